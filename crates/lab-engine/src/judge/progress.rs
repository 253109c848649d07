//! What the engine tells of its work as it goes.

/// One piece of news.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A stage has begun. It has at most this many cases, if that is known.
    Began(Stage, Option<usize>),
    /// The program has been run once more.
    Ran,
}

/// The stages of a judgement, in order. Any may be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Running the user's own cases.
    Given,
    /// Running the small fixtures.
    Fixtures,
    /// Running generated cases.
    Generated,
    /// Running the largest cases.
    Largest,
    /// Looking for habits that can be set aside.
    Habits,
    /// Running several cases in one input.
    Together,
    /// Running a failure again.
    Repeating,
    /// Finding out whether a program that timed out is slow or stuck.
    MoreTime,
    /// Probing for known mistakes.
    Diagnosing,
    /// Making the failure small.
    Shrinking,
    /// Watching the program's variables.
    Following,
    /// Running a build that checks itself.
    Auditing,
}
