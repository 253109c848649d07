//! The parts of a lab that the tests' own small problems share.

use lab_kit::{About, Case, Invalid, Reader, Shape, Writer};

/// The one input that there is.
pub struct One;

impl Case for One {
    fn read(input: &mut Reader) -> Result<One, Invalid> {
        input.int("N", 1..=1).map(|_| One)
    }

    fn write(&self, out: &mut Writer) {
        out.line([1]);
    }

    fn cuts(&self) -> Vec<One> {
        Vec::new()
    }
}

pub const ABOUT: About = About::new("toy", ["Toy", "장난감"], "", "");
pub const SHAPES: &[Shape<One>] = &[("any", |_| One), ("max", |_| One)];
