//! The rules word for word, with the known mistakes as switches.

use std::cmp::Ordering;

use itertools::chain;
use lab_kit::{Board, Cell, Halt, Heading};

use crate::picture;
use crate::state::{name, Case, Die, Faces, Roll, Turn};
use Mistake::*;

lab_kit::mistakes! {
    FirstScoreUnmultiplied "first-score-unmultiplied"
        wrong: "The first move scores only the size of the region."
        right: "Every move scores the cell's number times the size of its region."
    BounceForgotten "bounce-forgotten"
        wrong: "A reversal at the edge lasts for one roll, and the turn starts from the old heading."
        right: "The heading stays reversed, and the turn starts from there."
    FacesRollOn "faces-roll-on"
        wrong: "At the edge the die moves back, but its faces roll along the old heading."
        right: "Reverse the heading first, then move the die and roll its faces along the new one."
    SwappedTurns "swapped-turns"
        wrong: "A bottom face above the cell's number turns the heading anticlockwise, and one below it clockwise."
        right: "A larger bottom face turns the heading clockwise: east, south, west, north."
    ReadsTop "reads-top"
        wrong: "The top face is compared with the cell's number."
        right: "The bottom face is compared with the cell's number."
    MirroredDie "mirrored-die"
        wrong: "The die starts with 5 facing north and 2 facing south."
        right: "The die starts with 1 on top, 3 facing east and 2 facing north."
    EqualTurns "equal-turns"
        wrong: "A bottom face equal to the cell's number turns the heading clockwise."
        right: "When the two are equal, the heading stays as it is."
    StraightRuns "straight-runs"
        wrong: "A region is only the straight runs north, south, east and west of the cell."
        right: "A region follows equal numbers round any number of corners."
    DiagonalRegions "diagonal-regions"
        wrong: "Equal numbers that touch at a corner are in one region."
        right: "A region joins only cells that share a side."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let map = &case.map;
    let (mut die, mut score) = (Die::new(run), 0);
    let mut regions = map.map(|_| None);
    run.scene(|| picture::scene(map));
    run.frame(0, "start", |frame| picture::start(frame, map, &die));
    run.state(|state| name(state, &die, score));

    for round in 1..=case.moves {
        let roll = die.roll(map, run);
        run.frame(round, "roll", |frame| picture::roll(frame, &die, score, roll));
        run.state(|state| name(state, &die, score));

        let number = map[die.cell];
        let region = regions[die.cell].get_or_insert_with(|| {
            run.work(map.values().len());
            region(map, die.cell, run)
        });
        let each = if round == 1 && run.makes(FirstScoreUnmultiplied) { 1 } else { number };
        score += each * region.len() as i64;
        run.frame(round, "score", |frame| picture::score(frame, &die, score, each, region));
        run.state(|state| name(state, &die, score));

        let turn = die.turn(number, run);
        run.frame(round, "turn", |frame| picture::turn(frame, &die, score, turn));
        run.state(|state| name(state, &die, score));
    }
    Ok(score.to_string())
}

impl Die {
    pub fn new(run: &Run) -> Die {
        let (north, south) = if run.makes(MirroredDie) { (5, 2) } else { (2, 5) };
        let faces = Faces { top: 1, bottom: 6, north, south, east: 3, west: 4 };
        Die { cell: Cell::new(1, 1), heading: Heading::East, faces }
    }

    pub fn roll(&mut self, map: &Board<i64>, run: &Run) -> Roll {
        let bounced = !map.contains(self.cell.step(self.heading));
        let along = if bounced { self.heading.back() } else { self.heading };
        self.cell = self.cell.step(along);
        self.faces = self.faces.tipped(if run.makes(FacesRollOn) { self.heading } else { along });
        if !run.makes(BounceForgotten) {
            self.heading = along;
        }
        Roll { along, bounced }
    }

    pub fn turn(&mut self, number: i64, run: &Run) -> Turn {
        let face = if run.makes(ReadsTop) { self.faces.top } else { self.faces.bottom };
        let from = self.heading;
        let order = if run.makes(SwappedTurns) { number.cmp(&face) } else { face.cmp(&number) };
        self.heading = match order {
            Ordering::Greater => from.right(),
            Ordering::Less => from.left(),
            Ordering::Equal if run.makes(EqualTurns) => from.right(),
            Ordering::Equal => from,
        };
        Turn { face, number, from }
    }
}

impl Faces {
    fn tipped(self, heading: Heading) -> Faces {
        let Faces { top, bottom, north, south, east, west } = self;
        match heading {
            Heading::East => Faces { east: top, bottom: east, west: bottom, top: west, ..self },
            Heading::West => Faces { west: top, bottom: west, east: bottom, top: east, ..self },
            Heading::South => {
                Faces { south: top, bottom: south, north: bottom, top: north, ..self }
            }
            Heading::North => {
                Faces { north: top, bottom: north, south: bottom, top: south, ..self }
            }
            _ => unreachable!("a die tips over an edge, never a corner"),
        }
    }
}

/// The cells that score when the die lands on `start`.
fn region(map: &Board<i64>, start: Cell, run: &Run) -> Vec<Cell> {
    let headings: &[_] = if run.makes(DiagonalRegions) { &Heading::ALL } else { &Heading::SIDES };
    let same = |cell: &Cell| map.get(*cell) == Some(&map[start]);
    if run.makes(StraightRuns) {
        let line = |&heading| (1..).map(move |steps| start.go(heading, steps)).take_while(same);
        return chain([start], headings.iter().flat_map(line)).collect();
    }
    let (mut region, mut seen, mut waiting) = (Vec::new(), map.map(|_| false), vec![start]);
    while let Some(cell) = waiting.pop() {
        if !std::mem::replace(&mut seen[cell], true) {
            region.push(cell);
            waiting.extend(headings.iter().map(|&heading| cell.step(heading)).filter(same));
        }
    }
    region
}
