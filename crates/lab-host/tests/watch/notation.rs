//! A trace in the words of the programs' comments.

use std::collections::HashMap;

use itertools::Itertools;
use lab_engine::follow::{Datum, Watched};

/// How each line last left each variable that it changed, and under `None` how each one ended.
pub fn replay(watched: &Watched) -> HashMap<(Option<u32>, String), String> {
    let mut values = vec![Datum::Nothing; watched.variables.len()];
    let mut left = HashMap::new();
    for change in &watched.changes {
        let whole = &mut values[change.variable];
        *change.path.iter().fold(&mut *whole, |part, &index| match part {
            Datum::List(items) => &mut items[index],
            Datum::Record { fields } => &mut fields[index].1,
            _ => panic!("{change:?} names a part that does not exist"),
        }) = change.value.clone();
        let variable = &watched.variables[change.variable];
        let name = variable.function.iter().chain([&variable.name]).join(":");
        left.extend([Some(change.line), None].map(|at| ((at, name.clone()), show(whole))));
    }
    left
}

fn show(datum: &Datum) -> String {
    match datum {
        Datum::Nothing => "_".into(),
        Datum::Int(number) => number.to_string(),
        Datum::Text(text) => format!("{text:?}"),
        Datum::List(items) => format!("[{}]", items.iter().map(show).join(",")),
        Datum::Record { fields } => {
            format!(
                "({})",
                fields.iter().map(|(name, it)| format!("{name}={}", show(it))).join(",")
            )
        }
        Datum::Map { entries } => {
            let entry = |(key, value): &(_, _)| format!("{}:{}", show(key), show(value));
            format!("{{{}}}", entries.iter().sorted().map(entry).join(","))
        }
    }
}
