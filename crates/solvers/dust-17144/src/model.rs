//! The rules word for word, with the known mistakes as switches.

use lab_kit::Halt;

use crate::case::Case;
use crate::picture;
use Mistake::*;

lab_kit::mistakes! {
    BelowZero "below-zero"
        wrong: "A dry cell goes on losing water."
        right: "Only a cell that holds water loses any."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let mut water = case.water.clone();
    run.scene(|| picture::scene(&water));
    run.frame(0, "start", |frame| picture::start(frame, &water));

    for day in 1..=case.days {
        for cell in water.cells() {
            if water[cell] > 0 || run.makes(BelowZero) {
                water[cell] -= 1;
            }
        }
        run.frame(day, "dry", |frame| picture::dry(frame, &water));
    }
    Ok(water.values().iter().sum::<i64>().to_string())
}
