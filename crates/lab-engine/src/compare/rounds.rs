//! Lines up the boards of a program that prints only some rounds, and numbers them.
//!
//! A number in a title is a claim to be tested. The boards are lined up with just the rounds that
//! the numbers name, counted in each likely way, and also with the whole run. The reading that
//! follows the rules furthest wins. Where several stop at the same board, the titles decide, unless
//! that board looks more like another reading's step: then both steps are given.

use std::collections::HashMap;

use itertools::Itertools;
use lab_kit::Phase;

use super::Numbering;
use super::align::{Alignment, FAR_NEARER, MARGIN, align};
use super::boards::Printed;
use super::expected::Moment;
use super::titles::{Number, Sense, Title};

/// The boards that a program printed, beside the run that they should show.
pub struct Printout<'a> {
    pub moments: &'a [Moment],
    pub boards: &'a [Printed<'a>],
    /// One for each board.
    pub titles: &'a [Title],
    pub answer_is_right: Option<bool>,
}

impl Printout<'_> {
    pub fn align(&self) -> (Alignment, Option<Numbering>) {
        let whole = self.among(&(0..self.moments.len()).collect_vec());
        let numbered = self.titles.iter().enumerate();
        let numbered = numbered.filter_map(|(at, title)| Some((at, title.number?))).collect_vec();
        let Some(&(first, number)) = numbered.first() else { return (whole, None) };
        let values = numbered.iter().map(|(_, number)| number.value).dedup().collect_vec();
        let prints_every_round =
            values.len() > 1 && values[0] <= 1 && values.windows(2).all(|it| it[1] == it[0] + 1);
        if prints_every_round || !values.is_sorted() || whole.stray.is_some_and(|it| it < first) {
            return (whole, None);
        }

        // A reading adds an offset to each number. Its step is a rival if nearer by its factor.
        let usual = i64::from(number.value == 0);
        let distance = |moment: &&Moment| moment.distance(self.boards[first]);
        let nearest = self.moments.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let by_contents = nearest.map(|moment| (moment.round - number.value, FAR_NEARER));
        let offsets = [usual, 1 - usual, -1].map(|it| (it, 1.0)).into_iter().chain(by_contents);
        let mut readings = offsets
            .unique_by(|&(offset, _)| offset)
            .filter_map(|(offset, factor)| Some((self.with_offset(number.value, offset)?, factor)))
            .collect_vec();
        let has_begun = |alignment: &Alignment| alignment.matched.iter().any(|it| it.0 >= first);
        let (place, factor) = match (number.sense, has_begun(&whole)) {
            (Sense::Bare, true) => (0, 1.0),
            (Sense::Bare, false) => (readings.len(), 1.0 / MARGIN),
            (_, true) => (readings.len(), 1.0),
            (_, false) => (readings.len(), FAR_NEARER),
        };
        readings.insert(place, (whole, factor));

        let furthest = readings.iter().max_set_by_key(|(it, _)| it.stray.unwrap_or(usize::MAX));
        let mut best = furthest[0].0.clone();
        if number.sense > Sense::Bare || place > 0 {
            self.add_rivals(&mut best, &furthest[1..]);
        }
        let numbering = self.contradiction(&best, usual).or_else(|| {
            let fits = |&moment: &usize| self.may_show(&self.titles[first], number.value, moment);
            let is_as_titled = !best.candidates.is_empty() && best.candidates.iter().all(fits);
            (best.stray == Some(first) && number.value > 1 && is_as_titled)
                .then_some(Numbering::Trusted { number: number.value })
        });
        (best, numbering)
    }

    /// Lined up with only the moments at `kept`.
    fn among(&self, kept: &[usize]) -> Alignment {
        let moments = kept.iter().map(|&it| &self.moments[it]).collect_vec();
        let mut alignment = align(&moments, self.boards, self.titles, self.answer_is_right);
        let matched = alignment.matched.iter_mut().map(|(_, moment)| moment);
        matched.chain(&mut alignment.candidates).for_each(|it| *it = kept[*it]);
        alignment
    }

    /// `None` if the run has no such rounds, or too few steps in them.
    fn with_offset(&self, first: i64, offset: i64) -> Option<Alignment> {
        // A board with no number is in the round of the one before. The first may be the start,
        // and the last may be in any later round.
        let mut by_round: HashMap<i64, Vec<&Title>> = HashMap::new();
        let mut round = 0;
        for title in self.titles {
            round = title.number.map_or(round, |number| number.value + offset);
            by_round.entry(round).or_default().push(title);
        }
        let is_open_ended = self.titles.last()?.number.is_none();
        let is_kept = |&at: &usize| {
            let own = self.moments[at].round;
            let shows = |round| {
                by_round.get(&round).into_iter().flatten().any(|it| self.may_show(it, round, at))
            };
            shows(own) || shows(own + 1) || (is_open_ended && own > round)
        };
        let kept = (0..self.moments.len()).filter(is_kept).collect_vec();
        if kept.is_empty() || !self.moments.iter().any(|it| it.round == first + offset) {
            return None;
        }
        let mut alignment = self.among(&kept);
        match (alignment.stray, alignment.candidates.first()) {
            (Some(stray), Some(&moment)) => {
                // So few steps have a beat for every board by chance.
                let phase = self.moments[moment].phase;
                alignment.is_backed &= self.titles[stray].names(phase)
                    || alignment.matched.iter().any(|it| self.moments[it.1].phase == phase);
            }
            (Some(_), None) if alignment.matched.last()?.1 + 1 < self.moments.len() => return None,
            _ => {}
        }
        Some(alignment)
    }

    /// Whether a board of `round` under `title` could show the moment `at`.
    fn may_show(&self, title: &Title, round: i64, at: usize) -> bool {
        let names_none = title.phases.iter().all(|&it| it == Phase::START.name);
        if !title.is_before {
            return self.moments[at].round == round && (round > 0 || names_none);
        }
        self.moments.get(at + 1).is_some_and(|next| {
            let opens_the_round = self.moments[at].round < round;
            next.round == round
                && (title.phases.contains(&next.phase) || (names_none && opens_the_round))
        })
    }

    fn add_rivals(&self, best: &mut Alignment, others: &[&(Alignment, f64)]) {
        let Some(stray) = best.stray else { return };
        let distance = |&moment: &usize| self.moments[moment].distance(self.boards[stray]);
        let Some(least) = best.candidates.iter().map(distance).reduce(f64::min) else { return };
        let last_matched = best.matched.last().map(|&(_, moment)| moment);
        for (other, factor) in others {
            let later = other.candidates.iter().filter(|&&it| Some(it) > last_matched);
            best.candidates.extend(later.filter(|it| factor * distance(it) < least));
        }
        best.candidates = best.candidates.iter().copied().sorted().dedup().collect();
    }

    /// The first board that is, or may be, outside the round that its title plainly states.
    fn contradiction(&self, alignment: &Alignment, usual: i64) -> Option<Numbering> {
        let strays = alignment.candidates.iter().filter_map(|&it| Some((alignment.stray?, it)));
        alignment.matched.iter().copied().chain(strays).find_map(|(board, moment)| {
            let title = &self.titles[board];
            let Number { value, .. } = title.number.filter(|it| it.sense > Sense::Bare)?;
            let fits = (value..=value + usual).any(|round| self.may_show(title, round, moment));
            let line = self.boards[board].line();
            (!fits).then_some(Numbering::Doubted { line, number: value })
        })
    }
}
