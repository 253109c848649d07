//! The other places that say which problems have a lab are held to the catalog.

use std::collections::BTreeSet;
use std::path::Path;

use lab_catalog::{LABS, SOLVERS};

#[test]
fn the_readme_ticks_exactly_the_labs_under_their_titles() {
    let rows = include_str!("../../../README.md").lines().filter(|line| line.ends_with("| ✓ |"));
    let ticked: BTreeSet<_> =
        rows.map(|row| row.split(" | ").take(3).collect::<Vec<_>>().join(" | ")).collect();
    let row = |lab: &&dyn lab_kit::Problem| {
        let about = lab.about();
        let link = about.link().unwrap_or("https://www.acmicpc.net/problemset".into());
        let (id, name, title) = (about.id(), about.name, about.korean_title);
        format!("| [{id}]({link}) | [`{name}`](crates/solvers/{name}) | {title}")
    };
    let labs: BTreeSet<_> = LABS.iter().map(row).collect();
    assert_eq!(labs.len(), LABS.len());
    let differing: Vec<_> = ticked.symmetric_difference(&labs).collect();
    assert!(differing.is_empty(), "in only one of README.md and the catalog: {differing:#?}");
}

#[test]
fn every_crate_with_a_lab_is_in_the_catalog() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../solvers");
    let with_a_lab = SOLVERS.iter().filter(|it| folder.join(it.name).join("src/model.rs").exists());
    let listed: BTreeSet<_> = LABS.iter().map(|lab| lab.about().name).collect();
    assert_eq!(with_a_lab.map(|solver| solver.name).collect::<BTreeSet<_>>(), listed);
}
