//! A palette in a terminal's 256 colours.

use anstyle::{Ansi256Color, Style};
use lab_kit::Palette;

use super::line::PLAIN;

const BLACK: Ansi256Color = Ansi256Color(16);

/// The style of a cell that holds `number`, on a board whose largest is `most`. Every background
/// is light and every digit black, whatever the terminal's own colours.
pub fn cell(palette: Palette, number: i32, most: i32) -> Style {
    let shade = |ramp: [u8; 5]| {
        (number > 0).then(|| ramp[(i64::from(number - 1) * 5 / i64::from(most)) as usize])
    };
    let colour = match palette {
        Palette::Heat => shade([224, 223, 216, 209, 203]),
        Palette::Earth => shade([230, 229, 222, 179, 172]),
        Palette::Distinct => {
            (number > 0).then(|| [117, 215, 114, 218, 228, 147][(number - 1) as usize % 6])
        }
        Palette::Terrain(kinds) => kinds.get(number as usize).and_then(|kind| pale(kind.1)),
        _ => shade([195, 153, 117, 75, 39]),
    };
    colour.map_or(PLAIN, |colour| BLACK.on(Ansi256Color(colour)))
}

/// A CSS colour of the form `#rgb` or `#rrggbb`, in the lighter half of the colour cube.
fn pale(css: &str) -> Option<u8> {
    let digits = css.strip_prefix('#').filter(|digits| matches!(digits.len(), 3 | 6))?;
    let mut channels = digits.chars().step_by(digits.len() / 3);
    let cube = channels.try_fold(0, |cube, digit| Some(cube * 6 + 2 + digit.to_digit(16)? / 4))?;
    Some(16 + cube as u8)
}
