//! The rules word for word, with the known mistakes as switches.

use itertools::Itertools;
use lab_kit::{Cell, Halt, Heading};

use crate::picture;
use crate::state::{facing, Case, Room, FACINGS};
use Mistake::*;

lab_kit::mistakes! {
    StickyProbes "sticky-probes"
        wrong: "A probe that once reached K stays satisfied."
        right: "A probe can cool again, so all must be at K or above in the same round."
    NeverStops "never-stops"
        wrong: "Rounds go on past 100 until the probes are warm, which may be never."
        right: "Stop after round 100 and print 101."
    EndlessWind "endless-wind"
        wrong: "Wind goes on at strength 0, -1, -2, … until something blocks it."
        right: "Wind ends on the cells that it reaches with strength 1."
    Cap99 "cap-99"
        wrong: "An answer of 100 is printed as 101."
        right: "Success in round 100 prints 100; only failure after it prints 101."
    OneWallPerCell "one-wall-per-cell"
        wrong: "A cell's second wall replaces its first."
        right: "The same (x, y) can have a wall on its top and another on its right."
    CornersTwice "corners-twice"
        wrong: "The corners cool twice."
        right: "Every cell on the rim cools by 1, corners included."
    ExchangeInPlace "exchange-in-place"
        wrong: "The exchange uses temperatures that it has already changed."
        right: "Work out every amount from the temperatures after the wind, then apply them together."
    HeatersBlock "heaters-block"
        wrong: "Wind neither warms a heater's cell nor passes through it."
        right: "A heater's cell warms and lets wind through like any other."
    ExchangeThroughWalls "exchange-through-walls"
        wrong: "Heat is exchanged through walls."
        right: "A wall stops the exchange as well as the wind."
    OneWayWalls "one-way-walls"
        wrong: "A wall blocks only the moves that start on its listed cell."
        right: "A wall blocks both ways, so record it for the cells on both sides."
    ForwardFirst "forward-first"
        wrong: "Diagonal wind goes forward first, then sideways."
        right: "Diagonal wind goes sideways first, then forward, and both moves must be open."
    NoSideCheck "no-side-check"
        wrong: "Diagonal wind ignores a wall on its sideways move."
        right: "Diagonal wind needs the sideways move to be open too."
    EveryRoute "every-route"
        wrong: "A cell warms once for each route that reaches it."
        right: "One heater warms a cell once, however many routes reach it."
    StrictK "strict-k"
        wrong: "Probes must be warmer than K."
        right: "A probe at exactly K is warm enough."
    AnyProbe "any-probe"
        wrong: "One warm probe is enough."
        right: "Every probe must be at K or above."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let mut room = Room::new(case, run);
    run.scene(|| picture::scene(case));
    run.frame(0, "start", |frame| picture::start(frame, case, &room.heat));
    run.state(|state| room.name(state));

    let probes = case.probes().collect_vec();
    let needed = if run.makes(StrictK) { case.k + 1 } else { case.k };
    let mut cold = probes.clone();
    let mut earlier = room.heat.clone();
    for round in 1.. {
        room.play_round(round, run);

        if !run.makes(StickyProbes) {
            cold.clone_from(&probes);
        }
        cold.retain(|&probe| room.heat[probe] < needed);
        let done = if run.makes(AnyProbe) { cold.len() < probes.len() } else { cold.is_empty() };
        run.frame(round, "check", |frame| picture::check(frame, case, &room.heat, &cold, done));
        run.state(|state| room.name(state));
        if done {
            let last_allowed = if run.makes(Cap99) { 99 } else { 100 };
            return Ok(if round > last_allowed { 101 } else { round }.to_string());
        }
        if round >= 100 && !run.makes(NeverStops) {
            break;
        }
        if round >= 100 {
            let mut hopeless = cold.iter().map(|&probe| room.is_out_of_reach(probe, run));
            let hopeless =
                if run.makes(AnyProbe) { hopeless.all(|it| it) } else { hopeless.any(|it| it) };
            if hopeless || room.heat == earlier {
                return Err(Halt::Endless);
            }
            // A cycle of any length shows within twice the rounds that it takes to appear.
            if (round as u64).is_power_of_two() {
                earlier.clone_from(&room.heat);
            }
            run.spend(1000)?;
        }
    }
    Ok("101".into())
}

impl Room {
    pub fn new(case: &Case, run: &Run) -> Room {
        let mut walls = case.codes.map(|_| Vec::new());
        for (index, &(cell, side)) in case.walls.iter().enumerate() {
            let replaced = || case.walls[index + 1..].iter().any(|&(later, _)| later == cell);
            if run.makes(OneWallPerCell) && replaced() {
                continue;
            }
            walls[cell].push(side);
            if !run.makes(OneWayWalls) {
                walls[cell.step(side)].push(side.back());
            }
        }
        let zeros = case.codes.map(|_| 0);
        let mut room = Room { heat: zeros.clone(), wind: zeros, walls };
        case.heaters().for_each(|(heater, facing)| room.trace_wind(case, heater, facing, run));
        room
    }

    /// The first three steps of a round.
    pub fn play_round(&mut self, round: i64, run: &mut Run) {
        // Blowing, exchanging with four sides, and cooling.
        run.work(6 * self.heat.values().len());
        self.heat.cells().for_each(|cell| self.heat[cell] += self.wind[cell]);
        run.frame(round, "blow", |frame| picture::blow(frame, &self.heat, &self.wind));
        run.state(|state| self.name(state));
        let moved = self.exchange(run);
        run.frame(round, "exchange", |frame| picture::exchange(frame, &self.heat, moved));
        run.state(|state| self.name(state));
        let cooled = self.cool(run);
        run.frame(round, "cool", |frame| picture::cool(frame, &self.heat, cooled));
        run.state(|state| self.name(state));
    }

    /// The cell that an open move leads to.
    fn open(&self, from: Cell, heading: Heading) -> Option<Cell> {
        self.beside(from, heading).filter(|_| !self.walls[from].contains(&heading))
    }

    fn beside(&self, from: Cell, heading: Heading) -> Option<Cell> {
        Some(from.step(heading)).filter(|&cell| self.heat.contains(cell))
    }

    fn trace_wind(&mut self, case: &Case, heater: Cell, forward: Heading, run: &Run) {
        // Each cell reached, with the number of routes that reach it.
        let mut reached = vec![(heater.step(forward), 1)];
        let weakest = if run.makes(EndlessWind) { -20 } else { 1 };
        for strength in (weakest..=5).rev() {
            if run.makes(HeatersBlock) {
                reached.retain(|&(cell, _)| facing(case.codes[cell]).is_none());
            }
            for &(cell, routes) in &reached {
                self.wind[cell] += if run.makes(EveryRoute) { strength * routes } else { strength };
            }
            let onward = reached.iter().flat_map(|&(cell, routes)| {
                let diagonal = |side| self.diagonal(cell, side, forward, run);
                let cells =
                    [self.open(cell, forward), diagonal(forward.left()), diagonal(forward.right())];
                cells.into_iter().flatten().map(move |cell| (cell, routes))
            });
            let merged = |a: (Cell, i64), b: (Cell, i64)| {
                if a.0 == b.0 {
                    Ok((a.0, a.1 + b.1))
                } else {
                    Err((a, b))
                }
            };
            reached = onward.sorted().coalesce(merged).collect();
        }
    }

    fn diagonal(&self, from: Cell, side: Heading, forward: Heading, run: &Run) -> Option<Cell> {
        let sideways = |from| {
            if run.makes(NoSideCheck) {
                self.beside(from, side)
            } else {
                self.open(from, side)
            }
        };
        if run.makes(ForwardFirst) {
            sideways(self.open(from, forward)?)
        } else {
            self.open(sideways(from)?, forward)
        }
    }

    fn conducts(&self, from: Cell, heading: Heading, run: &Run) -> Option<Cell> {
        if run.makes(ExchangeThroughWalls) {
            self.beside(from, heading)
        } else {
            self.open(from, heading)
        }
    }

    /// Returns how many degrees moved.
    fn exchange(&mut self, run: &Run) -> i64 {
        let before = self.heat.clone();
        let mut moved = 0;
        for cell in before.cells() {
            for heading in FACINGS {
                let Some(other) = self.conducts(cell, heading, run) else { continue };
                let seen = if run.makes(ExchangeInPlace) { &self.heat } else { &before };
                let amount = (seen[cell] - seen[other]).max(0) / 4;
                self.heat[cell] -= amount;
                self.heat[other] += amount;
                moved += amount;
            }
        }
        moved
    }

    /// Returns how many cells cooled.
    fn cool(&mut self, run: &Run) -> usize {
        let mut cooled = 0;
        for cell in self.heat.cells() {
            let in_outer_row = cell.row == 1 || cell.row == self.heat.rows();
            let in_outer_col = cell.col == 1 || cell.col == self.heat.cols();
            if (in_outer_row || in_outer_col) && self.heat[cell] >= 1 {
                let twice = in_outer_row && in_outer_col && run.makes(CornersTwice);
                self.heat[cell] = (self.heat[cell] - if twice { 2 } else { 1 }).max(0);
                cooled += 1;
            }
        }
        cooled
    }

    /// Whether no wind blows on any cell that could pass heat to `probe`.
    fn is_out_of_reach(&self, probe: Cell, run: &Run) -> bool {
        let feeds = |cell: Cell, other: Cell| {
            FACINGS.iter().any(|&to| self.conducts(other, to, run) == Some(cell))
        };
        self.heat.region(probe, feeds).iter().all(|&cell| self.wind[cell] <= 0)
    }
}
