//! The one list of labs. It is kept in this crate's `Cargo.toml`, and all else is derived from it.

use lab_kit::Problem;

/// Every lab.
pub static LABS: &[&dyn Problem] = include!(concat!(env!("OUT_DIR"), "/labs.rs"));

/// Every solver in the workspace, with a lab or without, by name.
pub static SOLVERS: &[Solver] = include!(concat!(env!("OUT_DIR"), "/solvers.rs"));

/// The name and the input of each of a lab's fixtures. Other solvers' are not carried.
pub fn fixtures(lab: &dyn Problem) -> impl Iterator<Item = (&'static str, &'static [u8])> {
    static ALL: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/fixtures.rs"));
    let own = ALL.iter().filter(|(owner, ..)| *owner == lab.about().name);
    own.map(|&(_, name, input)| (name, input))
}

/// The lab with this number or crate name.
pub fn find(name: &str) -> Option<&'static dyn Problem> {
    LABS.iter().copied().find(|lab| [lab.about().id(), lab.about().name].contains(&name))
}

/// A solver crate.
#[non_exhaustive]
pub struct Solver {
    /// The crate's name, such as `snake-3190`.
    pub name: &'static str,
    /// Its `main.rs`.
    pub source: &'static str,
    /// The first line of its README, such as `# 3190 Snake (뱀)`.
    heading: &'static str,
}

impl Solver {
    /// Its lab, if it has one.
    pub fn lab(&self) -> Option<&'static dyn Problem> {
        find(self.name)
    }

    /// The problem's English and Korean titles. A README that gives only one gives it as both.
    pub fn titles(&self) -> [&'static str; 2] {
        if let Some(lab) = self.lab() {
            return [lab.about().title, lab.about().korean_title];
        }
        let titles = self.heading.splitn(3, ' ').nth(2).unwrap_or(self.name).trim_end();
        let both = titles.strip_suffix(')').and_then(|it| it.rsplit_once(" ("));
        both.filter(|(_, korean)| !korean.is_ascii()).map_or([titles; 2], Into::into)
    }
}
