//! 15685 Dragon Curve: <https://www.acmicpc.net/problem/15685>
//!
//! No curve is walked. A curve is two curves of the generation before, laid from its two ends, so
//! each of the 44 shapes is two earlier ones put together. With a row of points as the bits of one
//! integer, laying a shape is a shift for each row. O((44 + N) · 101).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{Dir, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(curves: Vec<Points>) -> u32 {
    let mut marked = Points::NONE;
    curves.iter().for_each(|curve| marked.add(curve));
    marked.squares()
}

const SIDE: usize = 101;
const LAST_GENERATION: usize = 10;

/// Where every shape starts. None gets more than 42 rows or columns from its start.
const CENTRE: Pos = Pos::new(50, 50);

/// A curve that starts at the [`CENTRE`].
struct Shape {
    points: Points,
    /// From its first point to its last.
    span: Pos,
}

impl Shape {
    fn one_step(heading: Dir) -> Shape {
        let mut points = Points::NONE;
        points.insert(CENTRE);
        points.insert(CENTRE.step(heading));
        Shape { points, span: heading.delta() }
    }

    /// This shape and its `turned` copy, placed so that their last points meet.
    fn joined(&self, turned: &Shape) -> Shape {
        let span = self.span - turned.span;
        let mut points = turned.points.moved(span).expect("every shape fits round the centre");
        points.add(&self.points);
        Shape { points, span }
    }
}

/// For each generation, the shape for each first heading, in the order of `Dir::ALL`.
fn all_shapes() -> Vec<[Shape; 4]> {
    let mut shapes = Vec::with_capacity(LAST_GENERATION + 1);
    shapes.push(Dir::ALL.map(Shape::one_step));
    for generation in 0..LAST_GENERATION {
        let shape = |heading: Dir| -> &Shape { &shapes[generation][heading as usize] };
        let next = Dir::ALL.map(|heading| shape(heading).joined(shape(heading.turn_right())));
        shapes.push(next);
    }
    shapes
}

/// A set of the grid's points: an integer for each row, and in it a bit for each column.
struct Points([u128; SIDE]);

impl Points {
    const NONE: Points = Points([0; SIDE]);

    fn insert(&mut self, pos: Pos) {
        self.0[pos.row as usize] |= 1 << pos.col;
    }

    fn add(&mut self, other: &Points) {
        self.0.iter_mut().zip(&other.0).for_each(|(row, other)| *row |= other);
    }

    /// A curve's points moved by `delta`, which must keep its start on the grid; `None` if any
    /// other point leaves it.
    fn moved(&self, delta: Pos) -> Option<Points> {
        let mut moved = Points::NONE;
        for (row, bits) in (delta.row..).zip(&self.0).filter(|&(_, &bits)| bits != 0) {
            // A curve has no gaps, so to leave by either side it must cross the 27 spare bits.
            let bits = bits.rotate_left(delta.col.rem_euclid(128) as u32);
            if bits >> SIDE != 0 {
                return None;
            }
            *moved.0.get_mut(row as usize)? = bits;
        }
        Some(moved)
    }

    /// How many unit squares have all four corners in the set.
    fn squares(&self) -> u32 {
        let upright_sides = self.0.windows(2).map(|rows| rows[0] & rows[1]);
        upright_sides.map(|sides| (sides & sides >> 1).count_ones()).sum()
    }
}

/// The points of each curve.
fn read(input: &mut Scanner) -> Result<Vec<Points>, InputError> {
    let count = input.int("N", 1..=20)?;
    let shapes = all_shapes();
    let mut curves = Vec::with_capacity(count as usize);
    for _ in 0..count {
        // The column comes first.
        let col = input.int("x", 0..=100)?;
        let row = input.int("y", 0..=100)?;
        let heading = input.choice("d", 0, &[Dir::Right, Dir::Up, Dir::Left, Dir::Down])?;
        let generation = input.int("g", 0..=LAST_GENERATION as i32)?;
        let shape = &shapes[generation as usize][heading as usize];
        let curve = shape.points.moved(Pos::new(row, col) - CENTRE);
        curves.push(curve.ok_or_else(|| input.error("the curve leaves the grid"))?);
    }
    Ok(curves)
}
