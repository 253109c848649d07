//! 23289 Goodbye, Heater!: <https://www.acmicpc.net/problem/23289>
//!
//! Heaters and walls never move, so the wind is traced once and added each round. A wall becomes
//! a zero in a mask, which leaves the rounds as loops with no branches that the compiler does
//! eight cells at a time. O(100·R·C).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{set_bits, Dir, Grid, InputError, Pos, Scanner, Walls};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(room: Room) -> i32 {
    let wind = trace_wind(&room);
    let mut edges = [Dir::Right, Dir::Down].map(|dir| Edges::new(&room, dir));
    let rim = room
        .mask(|pos| [0, room.rows - 1].contains(&pos.row) || [0, room.cols - 1].contains(&pos.col));

    let mut heat = Grid::new(room.rows, room.cols, 0);
    for round in 1..=100 {
        add(heat.cells_mut(), wind.cells());
        exchange(heat.cells_mut(), &mut edges);
        cool(heat.cells_mut(), rim.cells());
        if room.probes.iter().all(|&probe| heat[probe] >= room.target) {
            return round;
        }
    }
    101
}

/// Wind brings a cell at most 55 a round from each of four facings, and the exchange takes no cell
/// more than 2 above the warmest, so a hundred rounds stay under 22,500.
type Heat = i16;

struct Room {
    rows: i32,
    cols: i32,
    target: Heat,
    heaters: Vec<(Pos, Dir)>,
    probes: Vec<Pos>,
    walls: Walls,
}

impl Room {
    /// For each cell, 1 where `holds` and 0 elsewhere.
    fn mask(&self, holds: impl Fn(Pos) -> bool) -> Grid<Heat> {
        Grid::from_fn(self.rows, self.cols, |pos| Heat::from(holds(pos)))
    }
}

/// What all the heaters together add to each cell in a round.
fn trace_wind(room: &Room) -> Grid<Heat> {
    let mut wind = Grid::new(room.rows, room.cols, 0);
    let (by_row, by_col) = open_moves(room);
    for &(heater, facing) in &room.heaters {
        let step = facing.delta();
        if step.col == 0 {
            let gust = Gust { line: heater.row, front: 1 << heater.col, step: step.row };
            gust.blow(&by_row, [facing, Dir::Left, Dir::Right], |row, col, strength| {
                wind[Pos::new(row, col)] += strength
            });
        } else {
            let gust = Gust { line: heater.col, front: 1 << heater.row, step: step.col };
            gust.blow(&by_col, [facing, Dir::Up, Dir::Down], |col, row, strength| {
                wind[Pos::new(row, col)] += strength
            });
        }
    }
    wind
}

/// For one row or column, and each direction: a bit for each cell from which that move is open.
type OpenMoves = [u32; 4];

fn open_moves(room: &Room) -> (Vec<OpenMoves>, Vec<OpenMoves>) {
    let mut by_row = vec![[0; 4]; room.rows as usize];
    let mut by_col = vec![[0; 4]; room.cols as usize];
    for (row, in_row) in (0..).zip(&mut by_row) {
        for (col, in_col) in (0..).zip(&mut by_col) {
            for dir in Dir::ALL {
                let open = u32::from(room.walls.is_open(Pos::new(row, col), dir));
                in_row[dir as usize] |= open << col;
                in_col[dir as usize] |= open << row;
            }
        }
    }
    (by_row, by_col)
}

/// One heater's wind. The cells of one strength lie on a line across it, so they fit in the bits of
/// a word, where a cell counts once however many routes reach it.
struct Gust {
    /// The row or column that the front is on.
    line: i32,
    front: u32,
    /// What moving forward adds to `line`.
    step: i32,
}

impl Gust {
    fn blow(mut self, lines: &[OpenMoves], dirs: [Dir; 3], mut warm: impl FnMut(i32, i32, Heat)) {
        for strength in (1..6).rev() {
            let [forward, to_lower, to_higher] =
                dirs.map(|dir| lines[self.line as usize][dir as usize]);
            // Sideways first, except out of the heater itself, and then forward.
            if strength < 5 {
                self.front |= (self.front & to_lower) >> 1 | (self.front & to_higher) << 1;
            }
            self.front &= forward;
            if self.front == 0 {
                return;
            }
            self.line += self.step;
            set_bits(self.front.into()).for_each(|at| warm(self.line, at as i32, strength));
        }
    }
}

/// The edges from every cell to its neighbour in one direction.
struct Edges {
    /// How much further on that neighbour is, in reading order.
    stride: usize,
    /// 0 for a wall, the room's own included; otherwise 1.
    open: Grid<Heat>,
    /// What crosses this round. Negative when it comes the other way.
    flow: Vec<Heat>,
}

impl Edges {
    fn new(room: &Room, dir: Dir) -> Edges {
        let open = room.mask(|pos| room.walls.is_open(pos, dir));
        let stride = open.stride(dir) as usize;
        Edges { stride, flow: vec![0; open.cells().len() - stride], open }
    }
}

/// Every flow is measured before any is applied, because they all happen at once.
fn exchange(heat: &mut [Heat], edges: &mut [Edges; 2]) {
    for edges in edges.iter_mut() {
        measure(&mut edges.flow, heat, &heat[edges.stride..], edges.open.cells());
    }
    for edges in edges.iter() {
        subtract(heat, &edges.flow);
        add(&mut heat[edges.stride..], &edges.flow);
    }
}

fn measure(flow: &mut [Heat], here: &[Heat], there: &[Heat], open: &[Heat]) {
    for (((flow, here), there), open) in flow.iter_mut().zip(here).zip(there).zip(open) {
        // Division rounds toward zero, so the amount is the same whichever side is warmer.
        *flow = (here - there) / 4 * open;
    }
}

/// One mask for the whole rim, so a corner cools once.
fn cool(heat: &mut [Heat], rim: &[Heat]) {
    for (heat, rim) in heat.iter_mut().zip(rim) {
        *heat = (*heat - rim).max(0);
    }
}

fn add(heat: &mut [Heat], amounts: &[Heat]) {
    heat.iter_mut().zip(amounts).for_each(|(heat, amount)| *heat += amount);
}

fn subtract(heat: &mut [Heat], amounts: &[Heat]) {
    heat.iter_mut().zip(amounts).for_each(|(heat, amount)| *heat -= amount);
}

fn read(input: &mut Scanner) -> Result<Room, InputError> {
    let (rows, cols) = (input.int("R", 2..=20)?, input.int("C", 2..=20)?);
    let target = input.int("K", 1..=1000)? as Heat;

    let codes: Grid<i16> = input.grid("cell", rows, cols, 0..=5)?;
    let (mut heaters, mut probes) = (Vec::new(), Vec::new());
    for pos in codes.positions() {
        match codes[pos] {
            0 => {}
            5 => probes.push(pos),
            code => heaters.push((pos, Dir::RIGHT_LEFT_UP_DOWN[code as usize - 1])),
        }
    }

    let mut walls = Walls::new(rows, cols);
    for _ in 0..input.int("W", 0..=rows * cols)? {
        let pos = input.pos("wall", rows, cols)?;
        match input.choice("t", 0, &[Dir::Up, Dir::Right])? {
            Dir::Up if pos.row == 0 => {
                return Err(input.reject("wall row", "2 or more when t = 0", 1))
            }
            Dir::Right if pos.col == cols - 1 => {
                return Err(input.reject("wall column", "less than C when t = 1", cols))
            }
            side => walls.build(pos, side),
        }
    }
    Ok(Room { rows, cols, target, heaters, probes, walls })
}
