//! The rules word for word, with the known mistakes as switches.

use itertools::Itertools;
use lab_kit::{Cell, Halt, Heading, Phase};

use crate::state::{facing, Case, Room, FACINGS};
use crate::{phases, picture};
use Mistake::*;

lab_kit::mistakes! {
    StickyProbes "sticky-probes"
        wrong: "A probe that once reached K stays satisfied."
               "한 번 K에 도달한 칸은 계속 조건을 만족한 것으로 봅니다."
        right: "A probe can cool again, so all must be at K or above in the same round."
               "온도는 다시 내려갈 수 있으므로, 조사하는 모든 칸이 같은 라운드에 K 이상이어야 합니다."
    NeverStops "never-stops"
        wrong: "Rounds go on past 100 until the probes are warm, which may be never."
               "100번을 넘겨도 온도가 찰 때까지 계속해서, 끝나지 않을 수 있습니다."
        right: "Stop after round 100 and print 101."
               "100번째 라운드까지만 하고 101을 출력합니다."
    EndlessWind "endless-wind"
        wrong: "Wind goes on at strength 0, -1, -2, … until something blocks it."
               "바람이 막힐 때까지 세기 0, -1, -2, …로 계속 나아갑니다."
        right: "Wind ends on the cells that it reaches with strength 1."
               "바람은 세기 1로 도착한 칸에서 끝납니다."
    Cap99 "cap-99"
        wrong: "An answer of 100 is printed as 101."
               "답이 100일 때 101을 출력합니다."
        right: "Success in round 100 prints 100; only failure after it prints 101."
               "100번째 라운드에 성공하면 100을 출력하고, 그때까지 실패해야 101을 출력합니다."
    OneWallPerCell "one-wall-per-cell"
        wrong: "A cell's second wall replaces its first."
               "한 칸의 두 번째 벽이 첫 번째 벽을 덮어씁니다."
        right: "The same (x, y) can have a wall on its top and another on its right."
               "같은 (x, y)의 위쪽과 오른쪽에 모두 벽이 있을 수 있습니다."
    CornersTwice "corners-twice"
        wrong: "The corners cool twice."
               "네 모서리 칸의 온도를 두 번 내립니다."
        right: "Every cell on the rim cools by 1, corners included."
               "가장 바깥쪽 칸은 모서리도 포함해 모두 1씩만 내려갑니다."
    ExchangeInPlace "exchange-in-place"
        wrong: "The exchange uses temperatures that it has already changed."
               "온도를 조절할 때 이미 바뀐 온도를 사용합니다."
        right: "Work out every amount from the temperatures after the wind, then apply them together."
               "바람이 나온 직후의 온도로 옮길 양을 모두 구한 다음 한꺼번에 반영합니다."
    HeatersBlock "heaters-block"
        wrong: "Wind neither warms a heater's cell nor passes through it."
               "온풍기가 있는 칸은 바람에 데워지지도 않고 바람이 지나가지도 못합니다."
        right: "A heater's cell warms and lets wind through like any other."
               "온풍기가 있는 칸도 다른 칸처럼 데워지고 바람이 지나갑니다."
    ExchangeThroughWalls "exchange-through-walls"
        wrong: "Heat is exchanged through walls."
               "벽을 사이에 둔 칸끼리도 온도를 조절합니다."
        right: "A wall stops the exchange as well as the wind."
               "벽은 바람뿐 아니라 온도 조절도 막습니다."
    OneWayWalls "one-way-walls"
        wrong: "A wall blocks only the moves that start on its listed cell."
               "벽이 입력에 적힌 칸에서 나가는 방향만 막습니다."
        right: "A wall blocks both ways, so record it for the cells on both sides."
               "벽은 양방향을 모두 막으므로 양쪽 칸에 다 기록합니다."
    ForwardFirst "forward-first"
        wrong: "Diagonal wind goes forward first, then sideways."
               "대각선 바람이 앞으로 먼저 간 다음 옆으로 갑니다."
        right: "Diagonal wind goes sideways first, then forward, and both moves must be open."
               "대각선 바람은 옆으로 먼저 간 다음 앞으로 가고, 두 곳 모두 벽이 없어야 합니다."
    NoSideCheck "no-side-check"
        wrong: "Diagonal wind ignores a wall on its sideways move."
               "대각선 바람이 옆으로 갈 때의 벽을 확인하지 않습니다."
        right: "Diagonal wind needs the sideways move to be open too."
               "대각선 바람은 옆으로 가는 길에도 벽이 없어야 합니다."
    EveryRoute "every-route"
        wrong: "A cell warms once for each route that reaches it."
               "바람이 도착하는 경로의 수만큼 한 칸을 여러 번 데웁니다."
        right: "One heater warms a cell once, however many routes reach it."
               "경로가 여럿이어도 온풍기 하나는 한 칸을 한 번만 데웁니다."
    StrictK "strict-k"
        wrong: "Probes must be warmer than K."
               "조사하는 칸의 온도가 K보다 높아야 한다고 봅니다."
        right: "A probe at exactly K is warm enough."
               "온도가 정확히 K여도 충분합니다."
    AnyProbe "any-probe"
        wrong: "One warm probe is enough."
               "조사하는 칸 중 하나만 K 이상이어도 끝냅니다."
        right: "Every probe must be at K or above."
               "조사하는 모든 칸이 K 이상이어야 합니다."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let mut room = Room::new(case, run);
    run.scene(|| picture::scene(case));
    run.phase(0, Phase::START, |frame| picture::start(frame, case, &room.heat));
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
        run.phase(round, phases::CHECK, |frame| {
            picture::check(frame, case, &room.heat, &cold, done)
        });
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
        run.phase(round, phases::BLOW, |frame| picture::blow(frame, &self.heat, &self.wind));
        run.state(|state| self.name(state));
        let moved = self.exchange(run);
        run.phase(round, phases::EXCHANGE, |frame| picture::exchange(frame, &self.heat, moved));
        run.state(|state| self.name(state));
        let cooled = self.cool(run);
        run.phase(round, phases::COOL, |frame| picture::cool(frame, &self.heat, cooled));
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
