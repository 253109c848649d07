//! Decides where a program's answer is, from what it printed on several cases.
//!
//! Looks come first: if one line alone could be an answer, it is the answer, right or wrong. Else
//! the right answers must keep turning up in one place. The places are tried from the most usual
//! on, and a later one never wins just by being right more often, for a debugging print may well be
//! right where the answer is wrong.

use std::cmp::Reverse;

use itertools::{Itertools, chain, iproduct};

use super::place::Shape;
use super::{Among, End, Place, lines, words};
use crate::judge::same_answer;

/// What a program printed on a case, past any label of the exam's.
pub struct Sample<'a> {
    pub output: &'a [u8],
    pub expected: &'a str,
}

/// A place that looks cannot settle must have held this many different right answers.
const EVIDENCE: usize = 3;

/// The answer's place, if that is plain. `usual` is the end to try first.
pub fn choose(samples: &[Sample], shape: &Shape, usual: End) -> Option<Place> {
    let noisy = samples.iter().filter(|it| !shape.fits(it.output)).collect_vec();
    let candidates = candidates(&noisy, shape, usual);
    let candidates = candidates.into_iter().map(|it| Candidate::new(it, &noisy)).collect_vec();
    let best = candidates.iter().min_by_key(|it| Reverse(it.hits()))?;

    let bare = |sample: &Sample| {
        lines(sample.output).filter(|it| shape.is_bare(it)).collect_vec().join(&b'\n')
    };
    let stands_alone = |it: &&Sample| shape.fits(&bare(it));
    if noisy.is_empty() || (shape.length.is_some() && noisy.iter().all(stands_alone)) {
        let takes_it = |it: &&Candidate| {
            noisy.iter().all(|sample| same_answer(it.place.answer(sample.output), bare(sample)))
        };
        let plain = candidates.iter().find(takes_it)?;
        let is_outdone = best.different >= EVIDENCE && 4 * plain.hits() < best.hits();
        return (!is_outdone).then(|| plain.place.clone());
    }

    // A place where no answer stood, on a case where the right one stood elsewhere, is not it.
    let is_possible = |it: &&Candidate| {
        4 * it.hits() > best.hits()
            && it.finds.iter().zip(&best.finds).all(|it| it != (&Find::Nothing, &Find::Right))
    };
    let first = candidates.iter().find(is_possible)?;
    let ends_with_an_answer = !candidates[0].finds.contains(&Find::Nothing);
    let is_plain = first.different >= EVIDENCE
        && 3 * first.hits() >= noisy.len()
        && 4 * first.hits() >= 3 * best.hits()
        && !(first.place.among == Among::Values && ends_with_an_answer);
    // Programs that forget to stop after the answer print more of the kind, but only sometimes.
    let runs_on = first.place.end == End::First
        && noisy.len() < samples.len()
        && noisy.iter().all(|it| lines(it.output).all(|line| shape.is_bare(line)));
    (is_plain && !runs_on).then(|| first.place.clone())
}

/// From the most usual on.
fn candidates(noisy: &[&Sample], shape: &Shape, usual: End) -> Vec<Place> {
    let place = |after, among, end| Place { after, among, end, shape: shape.clone() };
    let ends = [usual, if usual == End::Last { End::First } else { End::Last }];
    let plain = |(among, end)| place(None, among, end);
    if shape.length.is_none() {
        // The lines at one end may be just the last of several answers.
        return chain([(Among::BareLines, usual)], iproduct!([Among::Lines], ends))
            .map(plain)
            .collect();
    }
    let labels = noisy.iter().flat_map(|it| labels(it)).unique().take(8);
    chain!(
        iproduct!([Among::Lines, Among::BareLines], ends).map(plain),
        [plain((Among::Values, usual))],
        labels.map(|label| place(Some(label.into()), Among::Values, End::First)),
        [plain((Among::Values, ends[1]))]
    )
    .collect()
}

/// The texts, such as `answer:`, that begin a line which the start of the right answer ends.
fn labels<'a>(sample: &Sample<'a>) -> impl Iterator<Item = &'a [u8]> + use<'a> {
    let start = words(sample.expected.as_bytes()).next().unwrap_or_default();
    let labels = lines(sample.output).rev().filter_map(move |line| line.strip_suffix(start));
    labels.map(<[u8]>::trim_ascii).filter(|it| !it.is_empty() && !it.iter().any(u8::is_ascii_digit))
}

struct Candidate {
    place: Place,
    /// For each sample.
    finds: Vec<Find>,
    /// How many different right answers it found.
    different: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Find {
    /// Or nothing that looks like an answer.
    Nothing,
    Wrong,
    Right,
}

impl Candidate {
    fn new(place: Place, samples: &[&Sample]) -> Candidate {
        let find = |sample: &&Sample| match place.answer(sample.output) {
            answer if same_answer(&answer, sample.expected) => Find::Right,
            answer if !answer.is_empty() && place.shape.fits(&answer) => Find::Wrong,
            _ => Find::Nothing,
        };
        let finds = samples.iter().map(find).collect_vec();
        let right = samples.iter().zip(&finds).filter(|(_, find)| **find == Find::Right);
        let different = right.unique_by(|(sample, _)| sample.expected).count();
        Candidate { place, finds, different }
    }

    fn hits(&self) -> usize {
        self.finds.iter().filter(|&&find| find == Find::Right).count()
    }
}
