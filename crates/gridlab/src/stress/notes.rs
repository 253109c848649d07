//! The remarks that end a report, and are `notes` in its JSON.

use bilingual::{Text, text};
use itertools::chain;
use lab_engine::stress::{Failure, Outcome, Seeds};

use super::Report;
use crate::judge::caveats;
use crate::output::time;
use crate::words;

impl Report<'_> {
    pub(super) fn notes(&self) -> Vec<Text> {
        let outcome = self.outcome.as_ref().ok();
        let on_failure = self.failure().into_iter().flat_map(on_failure);
        let advice = self.program.advice.iter().map(words::advice);
        chain!(on_failure, outcome.and_then(on_variety), outcome.and_then(on_budget), advice)
            .collect()
    }
}

fn on_failure(failure: &Failure) -> impl Iterator<Item = Text> {
    let unseeded = failure.seed_is_ignored.then(|| {
        text!(
            "Given the same seed again, the generator printed another input. Seed its random \
             numbers with its argument, and every run will try the same cases.",
            "같은 시드로 다시 실행하자 생성기가 다른 입력을 출력했습니다. 인자로 받은 시드로 난수를 \
             초기화하면 매번 같은 케이스로 채점합니다."
        )
    });
    chain(caveats::unsteady(failure.repeats), unseeded)
}

fn on_variety(&Outcome { generated, distinct, .. }: &Outcome) -> Option<Text> {
    match distinct {
        1 if generated > 1 => Some(text!(
            "The generator gave the same input for every seed, so only one input was tested. Seed \
             its random numbers with its argument.",
            "생성기가 모든 시드에서 같은 입력을 출력해서 입력 하나만 확인했습니다. 인자로 받은 시드로 \
             난수를 초기화하세요."
        )),
        2.. if distinct * 10 <= generated => Some(text!(
            "The {generated} seeds gave only {distinct} different inputs. If the generator can make \
             more, seed its random numbers with its argument, and not with the time.",
            "시드 {generated}개에서 나온 서로 다른 입력이 {distinct}개뿐입니다. 더 다양한 입력이 나와야 \
             한다면 현재 시각이 아니라 인자로 받은 시드로 난수를 초기화하세요."
        )),
        _ => None,
    }
}

fn on_budget(&Outcome { generated, stopped_short_of, .. }: &Outcome) -> Option<Text> {
    stopped_short_of.map(|planned| {
        text!(
            "It stopped after {generated} of {planned} seeds, because the three programs had used \
             {budget}. Give --count {planned} to run them all.",
            "세 프로그램의 실행 시간 합계가 한도({budget})를 넘어 시드 {planned}개 중 {generated}개만 \
             실행했습니다. 모두 실행하려면 --count {planned} 옵션을 쓰세요.",
            budget = time(Seeds::BUDGET)
        )
    })
}
