//! Within a round that goes wrong, finds the phase, and what the program held when it ended.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};

use super::Study;
use super::sight::{Kind, Test};
use super::subject::{Facts, add, distance, project};
use super::trust::{Trust, Witness};

/// Landmarks are checked against this many states.
const MOST_INSTANCES: usize = 80;

/// A state that a variable has wrong.
#[derive(Clone, Copy)]
pub struct Blame {
    pub moment: usize,
    pub reading: usize,
    /// The variable is read just before this look.
    pub look: u32,
    /// The phase began no sooner than this one.
    pub since: u32,
    /// Whether the program is known to have got to the end of the phase.
    pub is_reached: bool,
}

/// One witness in one game.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub study: &'a Study<'a>,
    pub witness: &'a Witness<'a>,
    pub game: usize,
}

impl Scene<'_> {
    pub fn blame(self, round: usize) -> Option<Blame> {
        let Scene { study, witness, game } = self;
        let (facet, sight, clock) = (&witness.facet, &witness.sights[game], &study.clocks[game]);
        let (mut since, end) = clock.span(round).unwrap_or((u32::MAX, u32::MAX));
        let tests = sight.tests.iter().filter(|test| test.round == round).collect_vec();
        let held = *tests.last()?;
        let end_is_known = clock.is_counted && witness.trust(held.check) != Trust::Hidden;

        let moments = &study.games[game].moments;
        let phases = self.phases_that_change();
        let suspects = study.games[game].rounds[round].clone();
        let suspects = suspects.filter(|&at| phases.contains(moments[at].phase)).collect_vec();
        for &moment in &suspects {
            let test = tests.iter().find(|it| it.moment == moment && it.check.kind != Kind::Held);
            let blame =
                |(reading, look), is_reached| Blame { moment, reading, look, since, is_reached };
            if end_is_known && suspects.last() == Some(&moment) {
                let readings = 0..if sight.shows(moment) { 1 } else { facet.readings.len() };
                let written = readings.filter(|&it| it == 0 || self.takes_turns(it, since, end));
                let nearest = self.nearest(written.map(|reading| (reading, end)), moment)?;
                return (!held.is_met).then(|| blame(nearest, round < clock.count()));
            }
            let is_proven = sight.shows(moment) && test.is_some_and(|test| test.is_made_good);
            if let Some((reading, look)) = self.landmark(moment).filter(|_| !is_proven) {
                let digest = facet.readings[reading].tracks[game].digest_before(look);
                if digest != facet.prints[game][moment].digest {
                    return Some(blame((reading, look), true));
                }
                since = look;
            } else if let Some(test) = test.filter(|test| !test.is_met) {
                if let Some(nearest) = self.guess(test, since, end) {
                    return Some(blame(nearest, false));
                }
            } else if test.is_some() {
                let shown = sight.stays.iter().zip(&facet.readings);
                let shown =
                    shown.filter_map(|(stays, it)| Some(it.tracks[game].0[stays[moment]?].from));
                since = since.max(shown.min()? + 1);
            }
        }
        None
    }

    /// What the rules hold at `moment`, as far as the witness can show it.
    pub fn expected(self, moment: usize) -> Facts {
        let facet = &self.witness.facet;
        project(&self.study.games[self.game].facts[facet.index][moment], facet.mask)
    }

    /// Each look at which a reading changes, with its line and by how much it does.
    pub fn changes(self, reading: usize) -> Vec<(u32, u32, Facts)> {
        let (facet, game) = (&self.witness.facet, self.game);
        let reading = &facet.readings[reading];
        reading.lens.changes(&reading.table.logs[game], &self.study.games[game].limits[facet.index])
    }

    /// What a reading holds just before `look`.
    pub fn actual(self, reading: usize, look: u32) -> Facts {
        let mut facts = Facts::new();
        let changes = self.changes(reading).into_iter().take_while(|change| change.0 < look);
        changes.flat_map(|change| change.2).for_each(|(key, count)| add(&mut facts, key, count));
        facts
    }

    fn phases_that_change(self) -> HashSet<&'static str> {
        let games = self.study.games.iter().zip(self.witness.facet.prints.iter());
        let moments = games.flat_map(|(game, prints)| game.moments.iter().zip(prints));
        moments.filter(|(_, print)| print.is_new).map(|(moment, _)| moment.phase).collect()
    }

    /// Whether this reading, and not the first, is the buffer that this round wrote.
    fn takes_turns(self, reading: usize, since: u32, end: u32) -> bool {
        let is_written = |reading: usize| {
            let track = &self.witness.facet.readings[reading].tracks[self.game];
            track.before(since) != track.before(end)
        };
        let digests =
            self.witness.facet.readings.iter().map(|it| it.tracks[self.game].digest_before(end));
        is_written(reading)
            && !is_written(0)
            && digests.clone().all(|digest| {
                digest != self.witness.facet.prints[self.game].last().map_or(0, |it| it.digest)
            })
    }

    /// Where the phase of `moment` ends, going by the signals that mark the end of that phase
    /// wherever the program is right.
    pub fn landmark(self, moment: usize) -> Option<(usize, u32)> {
        let Scene { study, witness, game } = self;
        let facet = &witness.facet;
        let (phase, is_new) =
            (study.games[game].moments[moment].phase, facet.prints[game][moment].is_new);
        // A moment as its game, the span of its round, and its rank among its phase's in that.
        let locate = |game: usize, moment: usize| {
            let moments = &study.games[game].moments;
            let round = moments[moment].round as usize;
            let earlier = &moments[study.games[game].rounds[round].start..moment];
            let rank = earlier.iter().filter(|it| it.phase == phase).count();
            Some((game, study.clocks[game].span(round)?, rank))
        };
        let (mut instances, mut telling) = (Vec::new(), 0);
        for (index, (other, sight)) in study.games.iter().zip(&witness.sights).enumerate() {
            let (prints, lost) = (&facet.prints[index], sight.lost_in().unwrap_or(usize::MAX));
            for at in other.moments.iter().filter(|it| it.phase == phase).take(MOST_INSTANCES / 4) {
                let round = at.round as usize;
                let is_proven = round < lost
                    || sight.tests.iter().any(|it| it.moment == at.index && it.is_made_good);
                let is_inside = round <= other.last_round() && at.index < other.end_of(round);
                let print = prints[at.index];
                if is_proven && is_inside && sight.shows(at.index) && (print.is_new || !is_new) {
                    instances.extend(locate(index, at.index).map(|place| (place, print.digest)));
                    telling += usize::from(
                        print.is_new && print.digest != prints[other.end_of(round)].digest,
                    );
                }
            }
        }
        let fired = |signal: &[Vec<u32>],
                     (game, (start, end), rank): (usize, (u32, u32), usize)| {
            let looks = &signal[game];
            looks
                .get(looks.partition_point(|&look| look < start) + rank)
                .copied()
                .filter(|&it| it < end)
        };
        let (_, span, rank) = locate(game, moment).filter(|_| telling >= 2)?;
        facet.readings.iter().enumerate().find_map(|(reading, it)| {
            // A signal at the start of a repeated phase marks the end of the one before.
            let marks = iproduct!(&study.signals, 0..=1).filter(|&(signal, late)| {
                instances.iter().all(|&((game, span, rank), digest)| {
                    let look = fired(signal, (game, span, rank + late));
                    look.is_some_and(|look| it.tracks[game].digest_before(look) == digest)
                })
            });
            let looks = marks.map(|(signal, late)| fired(signal, (game, span, rank + late)));
            let looks = looks.sorted_by_key(|look| look.unwrap_or(u32::MAX)).collect_vec();
            Some((reading, (*looks.get(looks.len().checked_sub(1)? / 2)?)?))
        })
    }

    /// With no landmark, a phase is taken to end where one of the program's loops does: at the one
    /// that leaves the variable nearest to the rules. `None` if it seems fused with the next.
    fn guess(self, test: &Test, since: u32, end: u32) -> Option<(usize, u32)> {
        let Scene { study, witness, game } = self;
        let trust = witness.trust(test.check);
        if trust == Trust::Hidden || (test.is_made_good && trust == Trust::Unknown) {
            return None;
        }
        let shows_phase = |&reading: &usize| {
            witness.sights.iter().zip(study.games).any(|(sight, game)| {
                let tests =
                    sight.tests.iter().filter(|it| it.is_new && it.check.kind != Kind::Held);
                let mut tests =
                    tests.filter(|it| game.moments[it.moment].phase == test.check.phase);
                tests.any(|it| sight.stays[reading][it.moment].is_some())
            })
        };
        let all = 0..witness.facet.readings.len();
        let mut readings = all.clone().filter(shows_phase).collect_vec();
        if readings.is_empty() {
            readings.extend(all);
        }
        let rests = readings.iter().flat_map(|&reading| {
            let track = &witness.facet.readings[reading].tracks[game];
            let stays = track.0[track.before(since) + 1..].iter().take_while(|it| it.from < end);
            let stays = stays.collect_vec().into_iter().rev().unique_by(|stay| stay.line);
            stays.map(|stay| (reading, stay.from + 1)).collect_vec().into_iter().rev()
        });
        let Some(nearest) = self.nearest(rests, test.moment) else {
            return (trust == Trust::Shown || test.check.kind == Kind::Final)
                .then_some((readings[0], end));
        };
        if trust == Trust::Shown || test.check.kind == Kind::Final {
            return Some(nearest);
        }
        let prints = &witness.facet.prints[game];
        let next = (test.moment + 1..prints.len()).find(|&at| prints[at].is_new)?;
        let actual = self.actual(nearest.0, nearest.1);
        let [own, later] = [test.moment, next].map(|at| distance(&actual, &self.expected(at)));
        let track = &witness.facet.readings[nearest.0].tracks[game];
        let goes_on = track.before(nearest.1) < track.before(end);
        (own < later || (own == later && goes_on)).then_some(nearest)
    }

    fn nearest(
        self,
        rests: impl Iterator<Item = (usize, u32)>,
        moment: usize,
    ) -> Option<(usize, u32)> {
        let expected = self.expected(moment);
        let gap =
            |&(reading, look): &(usize, u32)| distance(&self.actual(reading, look), &expected);
        rests
            .take(64)
            .min_by_key(|rest| Some(gap(rest)).filter(|&gap| gap > 0).unwrap_or(usize::MAX))
    }
}
