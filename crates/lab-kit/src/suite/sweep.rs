//! How many generated cases a claim is tried on.

use std::env;

/// Set to `long`, every sweep runs in full whatever it costs.
const SWEEP: &str = "GRID_SWEEP";

/// The [cost](crate::Input::cost) that one sweep may use up by default.
const ALLOWANCE: u64 = 12_000_000;

/// The cases of a sweep that its allowance pays for, and always the first `least`. For a cheap
/// model that is all of them.
pub(super) fn affordable<T>(
    cases: impl Iterator<Item = T>,
    least: usize,
    cost: impl Fn(&T) -> u64,
) -> impl Iterator<Item = T> {
    within(allowance(), cases, least, cost)
}

/// `0..count` in an order whose every beginning has both tiny and large cases, of all shapes.
pub(super) fn scattered(count: u64) -> impl Iterator<Item = u64> {
    // A prime above any count, so that each index comes once. Modulo the 128 sizes it is 79,
    // their golden section.
    const STRIDE: u64 = 4_294_967_759;
    (0..count).map(move |index| (u128::from(index) * u128::from(STRIDE) % u128::from(count)) as u64)
}

fn allowance() -> u64 {
    match env::var_os(SWEEP) {
        None => ALLOWANCE,
        Some(value) if value == "long" => u64::MAX,
        Some(value) => panic!("{SWEEP} is {value:?}: set it to long, or leave it unset"),
    }
}

fn within<T>(
    allowance: u64,
    mut cases: impl Iterator<Item = T>,
    least: usize,
    cost: impl Fn(&T) -> u64,
) -> impl Iterator<Item = T> {
    (0..).scan(0u64, move |spent, taken| {
        let case = cases.next()?;
        if taken >= least && *spent > allowance {
            eprintln!("a sweep stopped after {taken} cases; {SWEEP}=long runs the rest");
            return None;
        }
        *spent = spent.saturating_add(cost(&case));
        Some(case)
    })
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::cheap_cases_all_run(1, 100, 50)]
    #[case::dear_ones_stop_at_the_allowance(10, 100, 11)]
    #[case::but_not_before_the_least(1000, 100, 4)]
    #[case::a_long_sweep_never_stops(u64::MAX, u64::MAX, 50)]
    fn a_sweep_runs_what_it_can_pay_for(#[case] cost: u64, #[case] pay: u64, #[case] run: usize) {
        assert_eq!(within(pay, 0..50, 4, |_| cost).count(), run);
    }

    #[rstest]
    fn scattering_loses_no_case_and_starts_with_every_size(#[values(384, 400, 1024)] count: u64) {
        assert!(scattered(count).sorted().eq(0..count));
        assert_eq!(scattered(count).take(32).map(|index| index % 128 / 32).unique().count(), 4);
    }
}
