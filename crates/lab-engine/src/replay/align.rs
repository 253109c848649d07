//! Lining two runs up by round and phase.

use std::cmp::Ordering;

use lab_kit::Recording;

use super::difference::Tracker;

/// One place on the timeline.
#[derive(Clone, Copy)]
pub struct Step {
    /// The latest frame of each run.
    pub frames: [usize; 2],
    /// Whether that frame belongs to this step. If not, the run skips the phase or has ended.
    pub moves: [bool; 2],
    /// Whether the runs differ here.
    pub differs: bool,
}

/// The timeline of one run: a step for each frame.
pub fn single(run: &Recording) -> Vec<Step> {
    let step = |frame| Step { frames: [frame, 0], moves: [true, false], differs: false };
    (0..run.frames().len()).map(step).collect()
}

/// The common timeline of two runs of one input.
pub fn pair(right: &Recording, mistaken: &Recording) -> Vec<Step> {
    let labels = [right, mistaken]
        .map(|run| run.frames().map(|frame| (frame.round, frame.phase)).collect::<Vec<_>>());
    let mut tracker = Tracker::new(right, mistaken);
    let (mut steps, mut taken) = (Vec::new(), [0, 0]);
    while let Some(moves) = next_moves(&labels[0][taken[0]..], &labels[1][taken[1]..]) {
        taken = [0, 1].map(|run| taken[run] + usize::from(moves[run]));
        let frames = taken.map(|count| count - 1);
        let differs = tracker.advance(frames) || moves != [true, true];
        steps.push(Step { frames, moves, differs });
    }
    steps
}

/// A frame's round and phase.
type Label = (i64, &'static str);

/// Which runs take the next step, given the frames that each has left.
fn next_moves(right: &[Label], mistaken: &[Label]) -> Option<[bool; 2]> {
    let order = match (right.first(), mistaken.first()) {
        (None, None) => return None,
        (Some(_), None) => Ordering::Less,
        (None, Some(_)) => Ordering::Greater,
        // In one round, the run that reaches the other's phase sooner catches up. If neither
        // does, their phases are alternatives and share the step.
        (Some(one), Some(other)) => {
            (one.0.cmp(&other.0)).then_with(|| distance(right, other).cmp(&distance(mistaken, one)))
        }
    };
    Some([order.is_le(), order.is_ge()])
}

fn distance(frames: &[Label], wanted: &Label) -> usize {
    let mut round = frames.iter().take_while(|label| label.0 == wanted.0);
    round.position(|label| label == wanted).unwrap_or(usize::MAX)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rstest::rstest;

    use super::*;

    /// "1a" is phase a of round 1, and "-" is a run that has no part in the step.
    #[rstest]
    #[case::alike("1a 1b", "1a 1b", "1a/1a 1b/1b")]
    #[case::alternatives("1a 1b 2a", "1a 1c 2a", "1a/1a 1b/1c 2a/2a")]
    #[case::extra_phase("1a 1c", "1a 1b 1c", "1a/1a -/1b 1c/1c")]
    #[case::missing_last_phase("1a 1b 2a", "1a 2a", "1a/1a 1b/- 2a/2a")]
    #[case::fewer_repeats("1a 1b 1a 1b 1c", "1a 1b 1c", "1a/1a 1b/1b 1a/- 1b/- 1c/1c")]
    #[case::ends_early("1a 2a", "1a", "1a/1a 2a/-")]
    #[case::goes_on("1a", "1a 2a", "1a/1a -/2a")]
    fn runs_are_lined_up_by_round_and_phase(
        #[case] right: &'static str,
        #[case] mistaken: &'static str,
        #[case] expected: &str,
    ) {
        let label = |word: &'static str| (word[..1].parse().unwrap(), word);
        let mut runs = [right, mistaken].map(|run| run.split(' ').map(label).collect_vec());
        let mut steps = Vec::new();
        while let Some(moves) = next_moves(&runs[0], &runs[1]) {
            let taken = [0, 1].map(|run| if moves[run] { runs[run].remove(0).1 } else { "-" });
            steps.push(taken.join("/"));
        }
        assert_eq!(steps.join(" "), expected);
    }
}
