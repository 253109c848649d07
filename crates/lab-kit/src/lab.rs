use std::sync::Arc;

use crate::input::{Playable, Played};
use crate::{
    About, Dice, Halt, Input, Invalid, Mistake, MistakeInfo, Mistakes, Outcome, Parsed, Problem,
    Reader, Run, Writer,
};

/// One problem's input, parsed.
pub trait Case: Sized + Send + Sync + 'static {
    /// Reads a case and checks every limit and guarantee of the statement.
    fn read(input: &mut Reader) -> Result<Self, Invalid>;

    /// Writes the case in the official layout.
    fn write(&self, out: &mut Writer);

    /// This case with parts left out, boldest first. The shrinker discards the illegal ones, and
    /// lowers numbers by itself.
    fn cuts(&self) -> Vec<Self>;
}

/// A named generator of legal cases. Every problem has one called `max` and at least one whose
/// name does not start with `max`; those size their cases with [`Dice::grown`].
pub type Shape<C> = (&'static str, fn(&mut Dice) -> C);

/// The rules: the answer to a case, without a final line feed.
type Model<C, M> = fn(&C, &mut Run<M>) -> Result<String, Halt>;

/// Ties a problem's parts into a [`Problem`].
pub struct Lab<C: 'static, M> {
    about: About,
    shapes: &'static [Shape<C>],
    model: Model<C, M>,
}

impl<C: Case, M: Mistake> Lab<C, M> {
    /// The lab that generates cases with `shapes` and answers them with `model`.
    pub const fn new(about: About, shapes: &'static [Shape<C>], model: Model<C, M>) -> Lab<C, M> {
        Lab { about, shapes, model }
    }

    fn input(&self, case: C) -> Input {
        let Writer { text, numbers } = written(&case);
        Input { text: text.into(), numbers, case: Arc::new((case, self.model)) }
    }
}

impl<C: Case, M: Mistake> Problem for Lab<C, M> {
    fn about(&self) -> &About {
        &self.about
    }

    fn mistakes(&self) -> &'static [MistakeInfo] {
        M::ALL
    }

    fn shapes(&self) -> Vec<&'static str> {
        self.shapes.iter().map(|&(name, _)| name).collect()
    }

    fn parse(&self, text: &str) -> Result<Parsed, Invalid> {
        let mut reader = Reader::new(text);
        let input = self.input(C::read(&mut reader)?);
        Ok(Parsed { input, leftover: reader.leftover(), fields: reader.fields })
    }

    fn make(&self, shape: usize, dice: &mut Dice) -> Input {
        self.input(self.shapes[shape].1(dice))
    }
}

impl<C: Case, M: Mistake> Playable for (C, Model<C, M>) {
    fn play(&self, mistakes: Mistakes, wants_frames: bool) -> Played {
        let (case, model) = self;
        let mut run = Run::new(mistakes, wants_frames);
        let outcome =
            model(case, &mut run).map_or_else(Outcome::Halted, |it| Outcome::Answer(it + "\n"));
        Played { outcome, recording: run.recording, open_question: run.open_question }
    }

    fn cuts(&self) -> Box<dyn Iterator<Item = String>> {
        Box::new(self.0.cuts().into_iter().map(|cut| written(&cut).text))
    }
}

fn written(case: &impl Case) -> Writer {
    let mut out = Writer::default();
    case.write(&mut out);
    out
}
