//! Lines printed boards up with the moments of a run.
//!
//! Most programs print after the same phases in every round. That rhythm says which moment even a
//! wrong board belongs to, so every rhythm is tried. Failing that, boards are matched freely, in
//! order, and a wrong one goes to the moment that it clearly resembles most.

use std::cmp::Reverse;

use itertools::Itertools;

use super::boards::Printed;
use super::expected::{Moment, Rigour};
use super::titles::Title;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Alignment {
    /// Each board that matched, with its moment.
    pub matched: Vec<(usize, usize)>,
    /// The first board that did not.
    pub stray: Option<usize>,
    /// The moments that the stray board may belong to: one if that is clear, none if the run is over.
    pub candidates: Vec<usize>,
    /// Whether a title, an earlier round or the number of boards backs that, besides resemblance.
    pub is_backed: bool,
    /// Boards before it that were passed over as something else.
    pub skipped: usize,
}

/// Other boards, such as a table of visited cells, that may come between two of the state.
const LOOKAHEAD: usize = 2;
/// How many boards from the stray one on are weighed in choosing a rhythm.
const WINDOW: usize = 6;
/// A rival whose distance is within this factor of the best is just as likely.
pub const MARGIN: f64 = 1.1;
/// A moment nearer by this factor is a rival to the one that an unbacked rhythm points at.
pub const FAR_NEARER: f64 = 3.0;

/// `answer_is_right` settles one doubt: whether boards that all match, but out of rhythm, are fine.
pub fn align(
    moments: &[&Moment],
    boards: &[Printed],
    titles: &[Title],
    answer_is_right: Option<bool>,
) -> Alignment {
    let mut alignment = as_titled(moments, boards, titles, answer_is_right);
    let (Some(stray), &[moment]) = (alignment.stray, &alignment.candidates[..]) else {
        return alignment;
    };
    if !titles[stray].names(moments[moment].phase) {
        return alignment;
    }
    // A phase's word may also stand for what follows it in the round, as in "after rotation 3".
    let is_covered = |&it: &usize| {
        moments[it].round == moments[moment].round
            && !titles.iter().any(|title| title.names(moments[it].phase))
    };
    let distance = |it: usize| moments[it].distance(boards[stray]);
    let rival = (moment + 1..moments.len())
        .take_while(is_covered)
        .filter(|&it| !moments[it].has_the_board_of(moments[moment]))
        .min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    if let Some(rival) = rival.filter(|&it| distance(it) <= distance(moment)) {
        let untitled = vec![Title::default(); boards.len()];
        let untitled = as_titled(moments, boards, &untitled, answer_is_right);
        if untitled.stray.is_none_or(|it| it > stray) {
            return untitled;
        }
        alignment.candidates.push(rival);
    }
    alignment
}

/// Takes each title at its word.
fn as_titled(
    moments: &[&Moment],
    boards: &[Printed],
    titles: &[Title],
    answer_is_right: Option<bool>,
) -> Alignment {
    let phases = moments.iter().map(|moment| moment.phase).unique().collect_vec();
    let lining = Lining { moments, boards, titles, phases: &phases };
    let free = lining.freely();
    let rhythms = phases.iter().copied().powerset().skip(1).map(|phases| lining.in_rhythm(&phases));
    let rhythms = rhythms.max_set_by_key(|rhythm| rhythm.evidence);
    let Some(best) = rhythms.iter().min_by(|a, b| a.distance.total_cmp(&b.distance)) else {
        return free;
    };
    let (Some(stray), Some(&moment)) = (best.alignment.stray, best.alignment.candidates.first())
    else {
        return if best.alignment.stray.is_some()
            && free.matched.len() >= best.alignment.matched.len()
        {
            free
        } else {
            best.alignment.clone()
        };
    };

    let is_firm = best.uses_every_board || titles[stray].names(moments[moment].phase);
    let gain = free.matched.len().saturating_sub(best.alignment.matched.len());
    let distance = |moment: usize| moments[moment].distance(boards[stray]);
    let nearest = free.candidates.first().filter(|_| free.stray == Some(stray));
    let is_nearer_by = |factor| nearest.is_some_and(|&it| factor * distance(it) < distance(moment));
    let prefers_free = match free.stray {
        None => !is_firm || (answer_is_right == Some(true) && free.skipped == 0),
        _ if is_firm => false,
        // One more match can be chance, unless that board only repeats the one before.
        _ if gain > 0 => gain > 1 || lining.repeats(stray, &best.alignment),
        // Two boards make no rhythm: the program may print once, at the end.
        Some(_) => best.alignment.matched.len() < 2 && boards.len() <= 2 && is_nearer_by(1.0),
    };
    if prefers_free {
        return free;
    }
    let is_backed = is_firm
        || best.alignment.matched.iter().any(|&(_, it)| moments[it].phase == moments[moment].phase);
    let close = rhythms.iter().filter(|rhythm| rhythm.distance <= best.distance * MARGIN);
    let mut candidates = close.flat_map(|it| it.alignment.candidates.clone()).collect_vec();
    if !is_backed && is_nearer_by(FAR_NEARER) {
        candidates.extend(&free.candidates);
    }
    let candidates = lining.distinct(candidates.into_iter());
    Alignment { candidates, is_backed, ..best.alignment.clone() }
}

struct Lining<'a> {
    moments: &'a [&'a Moment],
    boards: &'a [Printed<'a>],
    titles: &'a [Title],
    phases: &'a [&'static str],
}

struct Rhythm {
    alignment: Alignment,
    evidence: Evidence,
    /// Whether it has exactly as many beats as there are boards.
    uses_every_board: bool,
    /// How badly the boards from the stray one on fit it, and how unusual it is.
    distance: f64,
}

/// The weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    /// With one more if the titles up to the stray board's name their phases.
    matched: usize,
    skipped: Reverse<usize>,
    titles_contradicted: Reverse<usize>,
    titles_naming_the_phase: usize,
}

impl Lining<'_> {
    fn in_rhythm(&self, phases: &[&str]) -> Rhythm {
        let Lining { moments, boards, .. } = *self;
        let beats = moments.iter().positions(|moment| phases.contains(&moment.phase)).collect_vec();
        let mut alignment = Alignment::default();
        for at in 0..boards.len() {
            let beat = beats.get(alignment.matched.len()).copied();
            let matches = |&board: &Printed| {
                beat.is_some_and(|beat| moments[beat].matches(board, Rigour::Lenient))
            };
            if let Some(beat) = beat.filter(|_| matches(&boards[at])) {
                alignment.matched.push((at, beat));
                continue;
            }
            let mut next = boards[at + 1..].iter().take(LOOKAHEAD);
            let is_extra = match beat.map(|beat| moments[beat]) {
                None => self.repeats(at, &alignment),
                Some(_) if self.repeats(at, &alignment) => next.any(matches),
                Some(moment) => {
                    let is_likelier = |it: &Printed| {
                        matches(it)
                            || (pattern(it) != pattern(&boards[at]) && !moment.is_unrelated_to(*it))
                    };
                    self.is_unrelated(at, &alignment) && next.any(is_likelier)
                }
            };
            // With a beat for every board, this one is wrong even if a later phase hides that.
            if !is_extra || (at > 0 && boards.len() - alignment.skipped == beats.len()) {
                (alignment.stray, alignment.candidates) = (Some(at), Vec::from_iter(beat));
                break;
            }
            alignment.skipped += 1;
        }

        let after = (alignment.stray.unwrap_or(boards.len())..boards.len())
            .zip(beats[alignment.matched.len()..].iter().copied());
        let after = after.take(WINDOW).collect_vec();
        let distance =
            after.iter().map(|&(board, beat)| moments[beat].distance(boards[board])).sum::<f64>();
        let pairs = alignment.matched.iter().rev().take(WINDOW).rev().chain(&after);
        let is_named =
            |&(board, beat): &(usize, usize)| self.titles[board].names(moments[beat].phase);
        let titles_naming_the_phase = pairs.clone().filter(|pair| is_named(pair)).count();
        let pairs = pairs.map(|&(board, beat)| (boards[board], moments[beat])).collect_vec();
        // One more match can be chance: a phase that did nothing leaves the board of the one before.
        let mut placed = alignment.matched.iter().chain(after.first()).peekable();
        let titles_agree = placed.peek().is_some() && placed.all(is_named);
        let evidence = Evidence {
            matched: alignment.matched.len() + usize::from(titles_agree),
            skipped: Reverse(alignment.skipped),
            titles_contradicted: Reverse(contradictions(&pairs)),
            titles_naming_the_phase,
        };
        let uses_every_board = boards.len() - alignment.skipped == beats.len();
        let ends_rounds = |&beat: &usize| {
            beat > 0 && moments.get(beat + 1).is_none_or(|next| next.round > moments[beat].round)
        };
        let doubts = [
            // Programs seldom misread their input, so the start is seldom what is wrong.
            (after.first().is_some_and(|&(_, beat)| beat == 0), 4.0),
            // Those that print at all nearly always print at the end of a round.
            (!beats.iter().any(ends_rounds), 1.3),
            (!uses_every_board, 1.5),
        ];
        let doubt: f64 =
            doubts.iter().filter(|(applies, _)| *applies).map(|(_, factor)| factor).product();
        let distance = match (alignment.stray, after.len()) {
            (None, _) => 0.0,
            (_, 0) => f64::INFINITY,
            (_, count) => distance / count as f64 * doubt * (1 + opposite_trends(&pairs)) as f64,
        };
        Rhythm { alignment, evidence, uses_every_board, distance }
    }

    fn freely(&self) -> Alignment {
        let Lining { moments, boards, .. } = *self;
        let mut alignment = Alignment::default();
        for (at, &board) in boards.iter().enumerate() {
            let from = alignment.matched.last().map_or(0, |&(_, moment)| moment);
            let find = |board: Printed| {
                (from..moments.len()).find(|&it| moments[it].matches(board, Rigour::Strict))
            };
            if let Some(moment) = find(board) {
                alignment.matched.push((at, moment));
            } else if self.is_unrelated(at, &alignment)
                && boards[at + 1..]
                    .iter()
                    .take(LOOKAHEAD)
                    .any(|&it| find(it).is_some_and(|it| it > from))
            {
                alignment.skipped += 1;
            } else {
                let later = from + usize::from(!alignment.matched.is_empty())..moments.len();
                let distances = later.map(|it| (it, moments[it].distance(board))).collect_vec();
                let least =
                    distances.iter().map(|&(_, distance)| distance).fold(f64::MAX, f64::min);
                let close = distances.iter().filter(|&&(_, distance)| distance <= least * MARGIN);
                (alignment.stray, alignment.candidates) =
                    (Some(at), self.distinct(close.map(|&(it, _)| it)));
                break;
            }
        }
        alignment
    }

    /// Whether a board shows again the last moment that matched.
    fn repeats(&self, board: usize, so_far: &Alignment) -> bool {
        so_far.matched.last().is_some_and(|&(_, moment)| {
            self.moments[moment].matches(self.boards[board], Rigour::Strict)
        })
    }

    /// Whether a board resembles no moment of the round in progress or the next. The last board
    /// under a phase's name is the state, however it looks.
    fn is_unrelated(&self, board: usize, so_far: &Alignment) -> bool {
        let named = |at: usize| {
            let title = self.titles.get(at)?;
            self.phases.iter().find(|phase| title.names(phase))
        };
        if named(board).zip(named(board + 1)).is_some_and(|(this, next)| this != next) {
            return false;
        }
        let from = so_far.matched.last().map_or(0, |&(_, moment)| moment);
        let mut nearby =
            self.moments[from..].iter().take_while(|it| it.round <= self.moments[from].round + 1);
        nearby.all(|moment| moment.is_unrelated_to(self.boards[board]))
    }

    /// In order, and without those that show the same board as an earlier one.
    fn distinct(&self, moments: impl Iterator<Item = usize>) -> Vec<usize> {
        moments
            .sorted()
            .dedup_by(|&a, &b| self.moments[a].has_the_board_of(self.moments[b]))
            .collect()
    }
}

/// A title without its numbers: the same for every board that one statement prints.
fn pattern(board: &Printed) -> String {
    board.title.chars().filter(|c| c.is_alphabetic()).collect()
}

/// How often two boards from one print statement are not as many rounds apart as their titles say.
fn contradictions(pairs: &[(Printed, &Moment)]) -> usize {
    let number = |board: &Printed| -> Option<i64> {
        let digits =
            board.title.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        digits.exactly_one().ok()?.parse().ok()
    };
    let several_statements = !pairs.iter().map(|(board, _)| pattern(board)).all_equal();
    let is_contradicted = |at: &usize| -> Option<bool> {
        let (board, moment) = &pairs[*at];
        let (next, later) =
            pairs[at + 1..].iter().find(|(next, _)| pattern(next) == pattern(board))?;
        let stated = match number(board).zip(number(next)) {
            Some((one, other)) => Some(other - one).filter(|gap| (0..=1).contains(gap))?,
            None => (several_statements && !board.title.is_empty()).then_some(1)?,
        };
        Some(later.round - moment.round != stated)
    };
    (0..pairs.len()).filter(|at| is_contradicted(at) == Some(true)).count()
}

/// How often the printed total rises, holds or falls between two boards when the true one does not.
/// A wrong program's boards drift from the truth, but mostly keep this pulse.
fn opposite_trends(pairs: &[(Printed, &Moment)]) -> usize {
    let totals = pairs.iter().map(|(board, moment)| moment.totals(*board)).tuple_windows();
    totals
        .filter(|(before, after)| before[0].total_cmp(&after[0]) != before[1].total_cmp(&after[1]))
        .count()
}
