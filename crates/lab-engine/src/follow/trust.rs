//! Learns which checks this program meets while it is right, so that failing one means something.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::{Itertools, chain};

use super::bind::{Facet, Reading};
use super::clock::Clock;
use super::game::Game;
use super::sight::{Check, Kind, Sight, Test, sights};
use super::subject::Column;
use super::table::Table;

/// This many of the rules' amounts side by side in one variable are no accident.
const FAMILY: usize = 4;

/// A facet, with all that the games tell of it.
pub struct Witness<'a> {
    pub facet: Facet<'a>,
    /// One for each game.
    pub sights: Vec<Sight>,
    /// Whether it is believed even against a case that the program passes. Many slips change the
    /// state and leave the answer as it is.
    pub is_firm: bool,
    tallies: HashMap<Check, Tally>,
}

/// What is known of a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    /// The program meets it while it is right.
    Shown,
    /// It misses it even then: it fuses two phases, say.
    Hidden,
    /// It never got that far, or was always wrong there.
    Unknown,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    met: usize,
    /// Missed, and right again soon after.
    excused: usize,
    /// Missed for good, in a game that the program passes.
    doubted: usize,
}

/// The facets that can be believed, with the lead first. `None` if there is no lead.
pub fn witnesses<'a>(
    facets: Vec<Facet<'a>>,
    games: &[Game],
    clocks: &[Clock],
    main_is_scalar: bool,
) -> Option<Vec<Witness<'a>>> {
    let witness = |mut facet: Facet<'a>| {
        let mut sights = sights(&mut facet, games, clocks);
        // Rounds that are cut by a board's states say nothing of when a scalar should change.
        if facet.subject.is_scalar() && !main_is_scalar {
            let uncounted = sights.iter_mut().zip(clocks).filter(|(_, clock)| !clock.is_counted);
            uncounted.for_each(|(sight, _)| sight.tests.clear());
        }
        Witness { facet, sights, is_firm: false, tallies: HashMap::new() }
    };
    let mut all = facets.into_iter().map(witness).collect_vec();
    let amounts =
        all.iter().filter(|it| it.facet.subject.columns == [Column::Amount] && it.shows_starts());
    let families = amounts.map(Witness::source).unique().counts_by(|(table, _)| table);
    for witness in &mut all {
        let reading = &witness.facet.readings[0];
        let in_family = families.get(&witness.source().0).is_some_and(|&size| size >= FAMILY);
        witness.is_firm = match witness.facet.subject.is_scalar() {
            // One that takes all the right values can differ only in when it does.
            true if reading.likeness >= 0.9 => false,
            true => reading.is_close() || (in_family && witness.shows_starts()),
            false => witness.shows_starts() && 2 * witness.met() >= games.len(),
        };
    }
    let all = all.into_iter().filter(Witness::is_no_luck);
    // Each of the program's numbers is at most one of the rules' scalars.
    let all = all
        .sorted_by_key(|it| {
            (!it.is_firm && !it.facet.readings[0].is_close(), it.losses(), Reverse(it.met()))
        })
        .unique_by(|it| {
            (
                it.source(),
                (!it.facet.subject.is_scalar()).then_some((it.facet.index, it.facet.mask)),
            )
        });
    let mut all = all.sorted_by_key(|it| (it.facet.index, Reverse(it.width()))).collect_vec();
    let leads = all.iter().enumerate().rev().filter(|(_, it)| {
        (main_is_scalar || !it.facet.subject.is_scalar()) && it.covers_main_variable(games)
    });
    let (lead, _) =
        leads.max_by_key(|(_, it)| it.facet.readings.iter().map(|it| it.bits as i64).max())?;
    all[..=lead].rotate_right(1);
    all[0].is_firm |= !main_is_scalar;

    excuse_by_lesser_forms(&mut all);

    let lead_lost = all[0].sights.iter().map(Sight::lost_in).collect_vec();
    // What is mostly wrong while the lead is right was never the rules' variable.
    all.retain(|it| {
        let losses = it.sights.iter().map(Sight::lost_in).zip(&lead_lost);
        let early =
            losses.filter(|&(own, lead)| own.is_some() && lead.is_none_or(|it| Some(it) > own));
        it.is_firm || 2 * early.count() <= games.len()
    });
    for witness in &mut all {
        for (index, (game, lead_lost)) in games.iter().zip(&lead_lost).enumerate() {
            let lead_is_right =
                |round| lead_lost.is_none_or(|it| it > round || it == game.last_round());
            let is_alone = witness.sights[index].lost_in().is_some_and(lead_is_right);
            witness.tally(
                index,
                game,
                game.passes && (witness.is_firm || main_is_scalar || is_alone),
            );
        }
    }
    Some(all)
}

/// Where a column is not sure to be the rules' (a countdown that looks like a date for a round),
/// it is no fault to miss it in a round that ends with the other columns right.
fn excuse_by_lesser_forms(all: &mut [Witness]) {
    for (wide, lesser) in (0..all.len()).cartesian_product(0..all.len()) {
        let Ok([wide, lesser]) = all.get_disjoint_mut([wide, lesser]) else { continue };
        if wide.is_firm || wide.source().0 != lesser.source().0 || wide.width() <= lesser.width() {
            continue;
        }
        for (sight, other) in wide.sights.iter_mut().zip(&lesser.sights) {
            let lost = other.lost_in().unwrap_or(usize::MAX);
            sight.tests.iter_mut().for_each(|test| test.is_made_good |= test.round < lost);
        }
    }
}

impl Witness<'_> {
    pub fn trust(&self, check: Check) -> Trust {
        let tally = |is_last_round| {
            self.tallies.get(&Check { is_last_round, ..check }).copied().unwrap_or_default()
        };
        let (usual, last) = (tally(false), tally(true));
        let is_cut_short =
            check.is_last_round && last.doubted > last.met && usual.met > 3 * usual.doubted;
        // Where a phase repeats, the last time is like the others.
        let repeats = self.tallies.iter().filter(|(other, _)| {
            other.phase == check.phase && other.kind == Kind::Midway && check.kind != Kind::Midway
        });
        let met = usual.met + last.met + repeats.map(|(_, it)| it.met).sum::<usize>() / 2;
        let strikes = |it: Tally| it.excused + if self.is_firm { 0 } else { 2 * it.doubted };
        let last_strikes = if check.is_last_round || usual.met == 0 { strikes(last) } else { 0 };
        if is_cut_short || strikes(usual) + last_strikes > met {
            return Trust::Hidden;
        }
        // How a round's last state is kept hardly depends on which phase made it.
        let is_alike = |other: &Check| {
            other.kind == check.kind && (other.phase == check.phase || check.kind != Kind::Midway)
        };
        match self.tallies.iter().any(|(other, tally)| is_alike(other) && tally.met > 0) {
            true => Trust::Shown,
            false => Trust::Unknown,
        }
    }

    /// Counts a game's tests, as far as the round in which it is lost.
    fn tally(&mut self, index: usize, game: &Game, is_vouched: bool) {
        let (sight, prints) = (&self.sights[index], &self.facet.prints[index]);
        let lost = sight.lost_in().unwrap_or(usize::MAX);
        for test in sight.tests.iter().take_while(|test| test.round <= lost) {
            let tally = self.tallies.entry(test.check).or_default();
            let leaves_something = prints[game.end_of(test.round)].bits > 0.0;
            match test {
                Test { is_met: true, is_telling, .. } => tally.met += usize::from(*is_telling),
                Test { is_made_good: true, .. } => tally.excused += usize::from(leaves_something),
                _ => tally.doubted += usize::from(is_vouched),
            }
        }
    }

    /// Whether `other` is another form of all or part of this, so that it is right if this is.
    pub fn speaks_for(&self, other: &Witness) -> bool {
        let contents = |Witness { facet, .. }: &Witness| {
            let kept = facet.subject.columns.iter().zip(facet.mask).filter(|&(_, is_kept)| is_kept);
            let is_board = facet.subject.is_counted.then_some(Column::Amount);
            let columns = chain(kept.map(|(&column, _)| column), is_board);
            columns
                .filter(|it| ![Column::Row, Column::Col, Column::Index].contains(it))
                .collect_vec()
        };
        let mut prints =
            self.facet.prints.iter().flatten().zip(other.facet.prints.iter().flatten());
        let is_fuller = match self.facet.index == other.facet.index {
            true => self.width() > other.width(),
            false => !self.facet.subject.is_scalar() && !other.facet.subject.is_scalar(),
        };
        is_fuller
            && contents(other).iter().all(|column| contents(self).contains(column))
            && prints.all(|(own, theirs)| own.is_new || !theirs.is_new)
    }

    /// How often the program passes a game although it misses `check` for good.
    pub fn doubts(&self, check: Check) -> usize {
        let of = |is_last_round| self.tallies.get(&Check { is_last_round, ..check });
        [false, true].into_iter().filter_map(of).map(|tally| tally.doubted).sum()
    }

    /// How many columns it shows.
    pub fn width(&self) -> usize {
        self.facet.mask.iter().filter(|&&it| it).count()
    }

    /// How many new states it shows before it is lost.
    pub fn met(&self) -> usize {
        let of_game = |sight: &Sight| {
            let lost = sight.lost_in().unwrap_or(usize::MAX);
            let tests = sight.tests.iter().take_while(|test| test.round <= lost);
            tests
                .filter(|test| test.is_met && test.is_telling && test.check.kind != Kind::Held)
                .count()
        };
        self.sights.iter().map(of_game).sum()
    }

    fn losses(&self) -> usize {
        self.sights.iter().filter_map(Sight::lost_in).count()
    }

    /// Any variable matches a scalar for a step or two.
    fn is_no_luck(&self) -> bool {
        !self.facet.subject.is_scalar()
            || self.is_firm
            || self.facet.readings[0].is_close()
            || self.met() >= 2 * self.losses() + 3
    }

    /// Whether it holds something at the start of every game, and that is right.
    fn shows_starts(&self) -> bool {
        let mut games = self.sights.iter().zip(self.facet.prints.iter());
        games.all(|(sight, prints)| sight.shows(0) && prints[0].bits > 0.0)
    }

    /// The table and the column that its keeper reads first.
    fn source(&self) -> (*const Table, Option<usize>) {
        let Reading { table, lens, .. } = &self.facet.readings[0];
        (*table, lens.sources[0].map(|(column, _)| column))
    }

    /// Whether it changes nearly whenever the first variable that the lab names does.
    fn covers_main_variable(&self, games: &[Game]) -> bool {
        let changes = games.iter().zip(self.facet.prints.iter()).flat_map(|(game, prints)| {
            let pairs = game.facts[0].iter().tuple_windows().zip(&prints[1..]);
            pairs.filter(|((before, after), _)| before != after).map(|(_, print)| print.is_new)
        });
        let counts = changes.counts();
        counts.get(&true).unwrap_or(&0) >= &(4 * counts.get(&false).unwrap_or(&0))
    }
}
