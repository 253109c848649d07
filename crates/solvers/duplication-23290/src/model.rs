//! The rules word for word, with the known mistakes as switches.
//!
//! Its one liberty is to count the fish that share a cell and a direction instead of listing them.

use itertools::Itertools;
use lab_kit::Heading::{East, North, South, West};
use lab_kit::{Cell, Halt, Heading, Phase};

use crate::state::{schools, Case, Hunt, Round, Sea, Swim};
use crate::{phases, picture};
use Mistake::*;

lab_kit::mistakes! {
    NoRevisits "no-revisits"
        wrong: "The shark never takes a route that enters a cell twice."
               "상어가 같은 칸에 두 번 들어가는 경로는 고르지 않습니다."
        right: "A route may go back on itself, and such a route can win a tie."
               "왔던 칸으로 되돌아가는 경로도 가능하고, 그런 경로가 사전 순으로 앞설 수 있습니다."
    DoubleCounting "double-counting"
        wrong: "When routes are compared, a cell that is entered twice counts twice."
               "경로를 비교할 때 두 번 들어간 칸의 물고기를 두 번 셉니다."
        right: "The fish on a cell can be caught only once."
               "한 칸의 물고기는 한 번만 잡을 수 있습니다."
    StartCellWorthless "start-cell-worthless"
        wrong: "When routes are compared, fish on the shark's own cell count for nothing."
               "경로를 비교할 때 상어가 출발한 칸의 물고기는 세지 않습니다."
        right: "Fish on the starting cell are caught if the route comes back to it."
               "경로가 출발한 칸으로 돌아오면 그 칸의 물고기도 잡습니다."
    WrongTieOrder "wrong-tie-order"
        wrong: "Ties between routes are broken in the order up, down, left, right."
               "잡는 수가 같은 경로를 상, 하, 좌, 우의 순서로 고릅니다."
        right: "The order is up, left, down, right."
               "순서는 상, 좌, 하, 우입니다."
    ShortSmell "short-smell"
        wrong: "A smell blocks fish for one round."
               "냄새가 물고기를 연습 한 번 동안만 막습니다."
        right: "A smell left in round t blocks fish in rounds t + 1 and t + 2."
               "t번째 연습에서 생긴 냄새는 t + 1번째와 t + 2번째 연습에서 물고기를 막습니다."
    TrappedFishVanish "trapped-fish-vanish"
        wrong: "A fish with nowhere to go is lost."
               "갈 곳이 없는 물고기가 사라집니다."
        right: "A fish with nowhere to go keeps its cell and its direction."
               "갈 곳이 없는 물고기는 칸과 방향을 그대로 유지합니다."
    TurnForgotten "turn-forgotten"
        wrong: "A fish that turns to move keeps its old direction."
               "회전해서 이동한 물고기가 원래 방향을 유지합니다."
        right: "A fish faces the way that it last moved."
               "물고기의 방향은 마지막으로 이동한 방향입니다."
    SmellEverywhere "smell-everywhere"
        wrong: "Every cell on the shark's route gets a smell."
               "상어가 지나간 모든 칸에 냄새를 남깁니다."
        right: "Only a cell where fish were caught gets a smell."
               "물고기가 잡힌 칸에만 냄새가 남습니다."
    IdleShark "idle-shark"
        wrong: "The shark stays where it is when it can catch nothing."
               "잡을 물고기가 없으면 상어가 움직이지 않습니다."
        right: "The shark always takes three steps: the first route in order, if all catch 0."
               "상어는 항상 세 칸 이동하며, 어느 경로로도 못 잡으면 사전 순으로 첫 경로를 따릅니다."
    SmellNotRenewed "smell-not-renewed"
        wrong: "A cell that already smells gets no new smell."
               "이미 냄새가 있는 칸에는 냄새를 새로 남기지 않습니다."
        right: "Every catch leaves a fresh smell, which outlasts the old one."
               "물고기가 잡힐 때마다 새 냄새가 남고, 새 냄새는 이전 것보다 오래갑니다."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let mut sea = Sea::new(case);
    run.scene(picture::scene);
    run.phase(0, Phase::START, |frame| picture::start(frame, &sea));
    run.state(|state| sea.name(state));
    for round in 1..=case.s {
        // Only a mistake lets the fish multiply so far, and then programs overflow or run out of
        // memory, each in its own way.
        if sea.play_round(round, run).fish > i32::MAX.into() {
            return Err(Halt::Unknown);
        }
    }
    Ok(sea.total().to_string())
}

/// Rounds 1, 2, … by the true rules, whatever the case's S. Stop before the counts overflow.
pub(crate) fn true_rounds(case: &Case) -> impl Iterator<Item = Round> {
    let mut sea = Sea::new(case);
    (1..).map(move |round| sea.play_round(round, &mut Run::faithful()))
}

impl Sea {
    fn play_round(&mut self, round: i64, run: &mut Run) -> Round {
        let recorded = schools(&self.fish);
        // Each school tries up to eight ways, and the shark 64 routes of three steps.
        run.work(8 * recorded.len() + 64 * 3);

        let swim = self.swim(run);
        run.phase(round, phases::SWIM, |frame| picture::swim(frame, self, &swim));
        run.state(|state| self.name(state));

        let hunt = self.hunt(round, run);
        run.phase(round, phases::HUNT, |frame| picture::hunt(frame, self, &hunt));
        run.state(|state| self.name(state));

        let expired = round - if run.makes(ShortSmell) { 1 } else { 2 };
        let faded = self.smells.cells().filter(|&cell| self.smells[cell] == Some(expired));
        let faded = faded.collect_vec();
        faded.iter().for_each(|&cell| self.smells[cell] = None);
        if !faded.is_empty() {
            run.phase(round, phases::FADE, |frame| {
                picture::fade(frame, self, faded.len(), expired)
            });
            run.state(|state| self.name(state));
        }

        for &(cell, heading, count) in &recorded {
            self.fish[cell][heading as usize] += count;
        }
        run.phase(round, phases::COPY, |frame| picture::copy(frame, self, &recorded));
        run.state(|state| self.name(state));
        Round { fish: self.total(), swim, hunt }
    }

    fn swim(&mut self, run: &Run) -> Swim {
        let (mut after, mut swim) = (self.fish.map(|_| [0; 8]), Swim::default());
        for (cell, heading, count) in schools(&self.fish) {
            let is_open = |to: Cell| to != self.shark && self.smells.get(to) == Some(&None);
            let mut ways = (0..8).map(|eighths| heading.turned(-eighths));
            let Some(way) = ways.find(|&way| is_open(cell.step(way))) else {
                swim.trapped += count;
                if !run.makes(TrappedFishVanish) {
                    after[cell][heading as usize] += count;
                }
                continue;
            };
            *if way == heading { &mut swim.straight } else { &mut swim.turned } += count;
            let facing = if run.makes(TurnForgotten) { heading } else { way };
            after[cell.step(way)][facing as usize] += count;
        }
        self.fish = after;
        swim
    }

    fn hunt(&mut self, round: i64, run: &Run) -> Hunt {
        let mut hunt = Hunt { route: self.best_route(run), ..Hunt::default() };
        let start = self.shark;
        for &(_, cell) in &hunt.route {
            self.shark = cell;
            let caught: i64 = std::mem::take(&mut self.fish[cell]).iter().sum();
            let smelt = self.smells[cell].is_some();
            hunt.caught += caught;
            hunt.caught_at_start |= caught > 0 && cell == start;
            hunt.caught_on_smell |= caught > 0 && smelt;
            let keeps_the_old = smelt && run.makes(SmellNotRenewed);
            if (caught > 0 || run.makes(SmellEverywhere)) && !keeps_the_old {
                self.smells[cell] = Some(round);
                self.latest_smells[cell] = Some(round);
            }
        }
        hunt
    }

    fn best_route(&self, run: &Run) -> Vec<(Heading, Cell)> {
        let order = if run.makes(WrongTieOrder) {
            [North, South, West, East]
        } else {
            [North, West, South, East]
        };
        let mut worth = self.counts();
        if run.makes(StartCellWorthless) {
            worth[self.shark] = 0;
        }
        let mut best = (-1, Vec::new());
        for index in 0..64 {
            // Counting in base 4 lists the routes in dictionary order.
            let steps = [order[index / 16], order[index / 4 % 4], order[index % 4]];
            let mut cell = self.shark;
            let cells = steps.map(|step| {
                cell = cell.step(step);
                cell
            });
            let is_new = |step: usize| !cells[..step].contains(&cells[step]);
            if !cells.iter().all(|&cell| worth.contains(cell))
                || run.makes(NoRevisits) && !(0..3).all(is_new)
            {
                continue;
            }
            let counted = (0..3).filter(|&step| is_new(step) || run.makes(DoubleCounting));
            let catch: i64 = counted.map(|step| worth[cells[step]]).sum();
            if catch > best.0 {
                best = (catch, steps.into_iter().zip(cells).collect());
            }
        }
        match best {
            (0, _) if run.makes(IdleShark) => Vec::new(),
            (_, route) => route,
        }
    }
}
