use crate::input::Playable;
use crate::log::Log;
use crate::{
    About, Dice, Halt, Input, Invalid, Mistake, MistakeInfo, Parsed, Problem, Reader, Run, Writer,
};

/// One problem's input, parsed.
pub trait Case: Sized + Send + Sync + 'static {
    /// Reads a case and checks every limit and guarantee of the statement.
    fn read(input: &mut Reader) -> Result<Self, Invalid>;

    /// Writes the case in the official layout.
    fn write(&self, out: &mut Writer);

    /// This case with parts left out, boldest first. The shrinker discards the illegal ones, and
    /// lowers numbers and symbols by itself.
    fn cuts(&self) -> Vec<Self>;

    /// Reads `text`, which must hold one legal case and nothing else.
    fn from_text(text: &str) -> Result<Self, Invalid> {
        let mut reader = Reader::new(text);
        let case = Self::read(&mut reader)?;
        reader.leftover().map_or(Ok(case), Err)
    }
}

/// A named generator of legal cases. Every problem has one called `max` and at least one whose
/// name does not start with `max`; those size their cases with [`Dice::grown`].
pub type Shape<C> = (&'static str, fn(&mut Dice) -> C);

/// The rules: the lines of the answer, with line feeds only between them. An empty string is an
/// answer of no lines.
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
        Input::new(Box::new((case, self.model)))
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
    fn play(&self, log: Log) -> (Result<String, Halt>, Log) {
        let (case, model) = self;
        let mut run = Run::new(log);
        (model(case, &mut run), run.log)
    }

    fn write(&self, out: &mut Writer) {
        self.0.write(out);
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
