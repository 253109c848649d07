//! The rules word for word, with the known mistakes as switches.

use std::iter::successors;

use itertools::Itertools;
use lab_kit::{Board, Cell, Halt, Heading, Phase};

use crate::state::{name, Case, Hunt, Shark, EMPTY, SHARK};
use crate::{phases, picture};
use Mistake::*;

lab_kit::mistakes! {
    FirstFound "first-found"
        wrong: "The shark takes the first prey met by a search that tries up, left, right, down."
               "상, 좌, 우, 하의 순서로 탐색하다가 처음 만난 물고기를 먹습니다."
        right: "No order of directions settles ties: compare all the nearest by row, then by column."
               "탐색 순서로는 우선순위를 맞출 수 없으므로, 가장 가까운 물고기를 모두 모아 행, 열의 순서로 비교합니다."
    StartStaysNine "start-stays-nine"
        wrong: "The starting cell keeps its 9 and acts as a fish of size 9."
               "시작 칸에 9를 남겨 두어 크기가 9인 물고기처럼 취급합니다."
        right: "The starting cell is empty water, so clear it after reading."
               "시작 칸은 빈 칸이므로 입력받은 뒤에 지웁니다."
    EatsItself "eats-itself"
        wrong: "The shark's own cell counts as a fish of size 9, so from size 10 it eats itself for ever."
               "아기 상어가 있는 칸을 크기가 9인 물고기로 보아, 크기가 10이 되면 자기 자신을 끝없이 먹습니다."
        right: "The shark can outgrow 9, so keep its position apart from the fish."
               "아기 상어는 9보다 커질 수 있으므로 위치를 물고기와 따로 저장합니다."
    WalledOffHangs "walled-off-hangs"
        wrong: "The hunt goes on while a smaller fish is left, and never ends if that fish is walled off."
               "더 작은 물고기가 남아 있는 동안 계속 찾아서, 거기까지 갈 수 없으면 끝나지 않습니다."
        right: "Stop as soon as no smaller fish can be reached."
               "갈 수 있는 곳에 더 작은 물고기가 없으면 바로 끝냅니다."
    WalledOffCrashes "walled-off-crashes"
        wrong: "The program expects to reach any smaller fish, and crashes if that fish is walled off."
               "더 작은 물고기에는 항상 갈 수 있다고 보아, 길이 막혀 있으면 런타임 에러가 납니다."
        right: "The search may find nothing although smaller fish are left; then stop."
               "더 작은 물고기가 남아 있어도 탐색에서 못 찾을 수 있고, 그러면 끝냅니다."
    EqualBlocks "equal-blocks"
        wrong: "A fish of the shark's own size blocks the way."
               "크기가 같은 물고기가 있는 칸을 지나가지 못합니다."
        right: "The shark swims through a fish of its own size; only a larger one blocks."
               "크기가 같은 물고기는 지나갈 수 있고, 더 큰 물고기만 길을 막습니다."
    EqualEdible "equal-edible"
        wrong: "The shark eats fish of its own size."
               "크기가 같은 물고기도 먹습니다."
        right: "Only a strictly smaller fish can be eaten."
               "자기보다 작은 물고기만 먹을 수 있습니다."
    MealsCarryOver "meals-carry-over"
        wrong: "The count of meals is kept when the shark grows."
               "크기가 커져도 먹은 수를 그대로 둡니다."
        right: "The count of meals returns to 0 each time the shark grows."
               "크기가 커질 때마다 먹은 수는 0으로 돌아갑니다."
    ColumnFirst "column-first"
        wrong: "Among the nearest prey the leftmost wins, and then the topmost."
               "가장 가까운 물고기 중 가장 왼쪽, 그다음 가장 위의 것을 고릅니다."
        right: "Among the nearest prey the topmost wins, and then the leftmost."
               "가장 가까운 물고기 중 가장 위, 그다음 가장 왼쪽의 것을 고릅니다."
    Manhattan "manhattan"
        wrong: "Reachable prey is ranked and timed by rows plus columns apart."
               "갈 수 있는 물고기까지의 거리와 시간을 행의 차와 열의 차의 합으로 계산합니다."
        right: "Distance is the length of the shortest way round the larger fish."
               "거리는 더 큰 물고기를 피해 가는 최단 경로의 길이입니다."
    StopsAtSix "stops-at-six"
        wrong: "The shark stops growing at size 6, so it never eats a fish of size 6."
               "크기가 6이 되면 더 커지지 않아서, 크기가 6인 물고기를 먹지 못합니다."
        right: "The shark's size has no limit."
               "아기 상어의 크기에는 제한이 없습니다."
    WalledOffGivesUp "walled-off-gives-up"
        wrong: "The hunt ends as soon as any smaller fish is out of reach, although others can be reached."
               "갈 수 없는 곳에 더 작은 물고기가 하나라도 있으면, 갈 수 있는 물고기가 남아 있어도 끝냅니다."
        right: "Fish that are out of reach do not count; stop only when none can be reached."
               "갈 수 없는 물고기는 따지지 않고, 갈 수 있는 물고기가 하나도 없을 때만 끝냅니다."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let mut sea = case.sea.clone();
    let start = sea.cells().find(|&cell| sea[cell] == SHARK).expect("a case has a shark");
    let mut shark = Shark { cell: start, prey: start, size: 2, meals: 0, clock: 0 };
    if !run.makes(StartStaysNine) {
        sea[start] = EMPTY;
    }
    run.scene(|| picture::scene(&sea));
    run.phase(0, Phase::START, |frame| picture::start(frame, &sea, &shark));
    run.state(|state| name(state, &sea, &shark));

    let mut round = 1;
    while let Some(hunt) = hunt(&sea, &shark, run)? {
        // The search looks at four sides of each cell.
        run.work(4 * sea.values().len());
        shark.prey = hunt.target;
        run.phase(round, phases::HUNT, |frame| picture::hunt(frame, &sea, &shark, &hunt));
        run.state(|state| name(state, &sea, &shark));

        shark.clock += hunt.steps;
        shark.cell = hunt.target;
        let fish = std::mem::replace(&mut sea[hunt.target], EMPTY);
        shark.meals += 1;
        run.phase(round, phases::EAT, |frame| picture::eat(frame, &sea, &shark, fish));
        run.state(|state| name(state, &sea, &shark));

        if shark.meals == shark.size && !(run.makes(StopsAtSix) && shark.size == 6) {
            shark.size += 1;
            if !run.makes(MealsCarryOver) {
                shark.meals = 0;
            }
            run.phase(round, phases::GROW, |frame| picture::grow(frame, &sea, &shark));
            run.state(|state| name(state, &sea, &shark));
        }
        round += 1;
    }

    let walled_off = sea.cells().filter(|&cell| shark.can_eat(sea[cell], run)).collect_vec();
    run.phase(round, phases::STOP, |frame| picture::stop(frame, &sea, &shark, &walled_off));
    run.state(|state| name(state, &sea, &shark));
    match walled_off[..] {
        [_, ..] if run.makes(WalledOffCrashes) => Err(Halt::Crash),
        [_, ..] if run.makes(WalledOffHangs) => Err(Halt::Endless),
        _ => Ok(shark.clock.to_string()),
    }
}

impl Shark {
    fn can_enter(&self, fish: i64, run: &Run) -> bool {
        fish < self.size || fish == self.size && !run.makes(EqualBlocks)
    }

    fn can_eat(&self, fish: i64, run: &Run) -> bool {
        fish != EMPTY && (fish < self.size || fish == self.size && run.makes(EqualEdible))
    }
}

fn hunt(sea: &Board<i64>, shark: &Shark, run: &Run) -> Result<Option<Hunt>, Halt> {
    if run.makes(EatsItself) && shark.can_eat(SHARK, run) {
        return Err(Halt::Endless);
    }
    let Search { found, steps_to } = search(sea, shark, run);
    let is_walled_off = |cell| shark.can_eat(sea[cell], run) && steps_to[cell].is_none();
    if run.makes(WalledOffGivesUp) && sea.cells().any(is_walled_off) {
        return Ok(None);
    }
    let distance = |cell: Cell| {
        if run.makes(Manhattan) {
            (cell.row - shark.cell.row).abs() + (cell.col - shark.cell.col).abs()
        } else {
            steps_to[cell].expect("the search found it")
        }
    };
    let prey = found.into_iter().filter(|&cell| shark.can_eat(sea[cell], run));
    let mut nearest = prey.min_set_by_key(|&cell| distance(cell));
    match () {
        () if run.makes(FirstFound) => {}
        () if run.makes(ColumnFirst) => nearest.sort_by_key(|cell| (cell.col, cell.row)),
        () => nearest.sort_by_key(|cell| (cell.row, cell.col)),
    }
    let one_step_back = |&cell: &Cell| {
        let fewer = steps_to[cell].map(|steps| steps - 1);
        cell.sides().into_iter().find(|&side| steps_to.get(side) == Some(&fewer))
    };
    Ok(nearest.split_first().map(|(&target, rivals)| Hunt {
        target,
        steps: distance(target),
        rivals: rivals.to_vec(),
        way_back: successors(Some(target), one_step_back).collect(),
    }))
}

struct Search {
    /// Every cell that the shark can reach, in the order found.
    found: Vec<Cell>,
    steps_to: Board<Option<i64>>,
}

fn search(sea: &Board<i64>, shark: &Shark, run: &Run) -> Search {
    let (mut found, mut steps_to) = (vec![shark.cell], sea.map(|_| None));
    steps_to[shark.cell] = Some(0);
    let mut searched = 0;
    while let Some(&from) = found.get(searched) {
        for heading in [Heading::North, Heading::West, Heading::East, Heading::South] {
            let to = from.step(heading);
            if steps_to.get(to) == Some(&None) && shark.can_enter(sea[to], run) {
                steps_to[to] = steps_to[from].map(|steps| steps + 1);
                found.push(to);
            }
        }
        searched += 1;
    }
    Search { found, steps_to }
}
