//! The error for a generator or a reference that failed.

use anstream::adapter::strip_str;
use anyhow::anyhow;
use bilingual::{Phrase, Text, phrase, text};
use itertools::{Itertools, chain};
use lab_engine::stress::{Case, Fault};
use lab_engine::{Ending, Excess, Execution};
use lab_host::Limits;
use user_files::text::escape;

use super::Helper;
use crate::{output, words};

/// `limits` are the helpers' own.
pub fn explain(
    fault: &Fault,
    reference: &Helper,
    generator: Option<&Helper>,
    limits: Limits,
) -> anyhow::Error {
    let helper = match (fault, generator) {
        (Fault::GeneratorFailed(..) | Fault::NotText(_), Some(generator)) => generator,
        _ => reference,
    };
    let (case, run) = match fault {
        Fault::GeneratorFailed(_, run) => (None, Some(run)),
        Fault::NotText(_) => (None, None),
        Fault::ReferenceFailed(case, run) => (Some(case), Some(run)),
        Fault::ReferenceWavers(case) => (Some(case), None),
    };
    let trouble = run.and_then(|run| words::trouble(run.ending, limits));
    let sentences = chain!([headline(fault, &helper.program.name)], trouble, run.and_then(advice));
    let input = case.map(|case| section(phrase!("Input", "입력"), &escape(&case.text)));
    let stderr = run.map(|run| helper.program.readable(&run.stderr)).filter(|it| !it.is_empty());
    let stderr = stderr.map(|text| section(phrase!("Standard error", "표준 에러"), &text));
    anyhow!(chain!(sentences.map(|it| it.to_string()), input, stderr).join("\n"))
}

/// An excerpt with no styles, since an error is escaped as a whole.
pub fn quoted(text: &str) -> String {
    strip_str(&output::excerpt(text)).to_string()
}

fn section(heading: Phrase, text: &str) -> String {
    format!("\n{heading}\n{}", quoted(text))
}

fn headline(fault: &Fault, name: &str) -> Text {
    match fault {
        Fault::GeneratorFailed(seed, _) => text!(
            "the generator {name} failed on seed {seed}.",
            "생성기 {name} 실행이 {seed}번 시드에서 실패했습니다."
        ),
        Fault::NotText(seed) => text!(
            "what the generator {name} printed for seed {seed} is not UTF-8 text.",
            "생성기 {name}의 {seed}번 시드 출력이 UTF-8 텍스트가 아닙니다."
        ),
        Fault::ReferenceFailed(Case { seed: Some(seed), .. }, _) => text!(
            "the reference {name} failed on the input of seed {seed}.",
            "기준 풀이 {name} 실행이 {seed}번 시드의 입력에서 실패했습니다."
        ),
        Fault::ReferenceFailed(..) => text!(
            "the reference {name} failed on this input.",
            "기준 풀이 {name} 실행이 이 입력에서 실패했습니다."
        ),
        Fault::ReferenceWavers(Case { seed: Some(seed), .. }) => text!(
            "the reference {name} gave two different answers to the input of seed {seed}.",
            "기준 풀이 {name}의 답이 {seed}번 시드의 입력에서 실행할 때마다 다릅니다."
        ),
        Fault::ReferenceWavers(_) => text!(
            "the reference {name} gave two different answers to this input.",
            "기준 풀이 {name}의 답이 이 입력에서 실행할 때마다 다릅니다."
        ),
    }
}

fn advice(run: &Execution) -> Option<Text> {
    let Ending { excess, elapsed, waited, .. } = run.ending;
    (excess == Some(Excess::Time) && waited <= elapsed / 2).then(|| {
        text!(
            "If it is only slow, generate smaller inputs, or give a --time-limit longer than that.",
            "느린 것뿐이라면 입력을 더 작게 생성하거나 --time-limit 값을 그보다 크게 지정하세요."
        )
    })
}
