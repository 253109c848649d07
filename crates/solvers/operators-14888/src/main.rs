//! 14888 Inserting Operators: <https://www.acmicpc.net/problem/14888>
//!
//! The number on an operator's right is positive, so no operator reverses the order of two running
//! values. Of all the ways to be left with the same stock, then, only the least and the greatest
//! value matter. That is at most 144 stocks, in place of 25,200 arrangements.
//!
//! The file to paste into a judge is `submission.rs`.

use std::collections::BTreeMap;

use grid_core::{InputError, Scanner};

fn main() {
    grid_core::run_lines(|input| {
        solve(read(input)?).map_err(|value| {
            let limits = format!("a number from -{LIMIT} to {LIMIT} in every arrangement");
            input.error(format!("running value: expected {limits}, found {value}"))
        })
    });
}

/// The greatest and the least result; or, as the error, a running value that breaks the limit.
fn solve(Puzzle { numbers, stock }: Puzzle) -> Result<[i64; 2], i64> {
    let mut reached = BTreeMap::from([(stock, [numbers[0]; 2])]);
    for &number in &numbers[1..] {
        reached = take_in(&reached, number);
        if let Some(&value) = reached.values().flatten().find(|value| value.abs() > LIMIT) {
            return Err(value);
        }
    }
    Ok(reached[&[0; 4]])
}

/// No running value of a legal input is further from 0.
const LIMIT: i64 = 1_000_000_000;

/// Rust's division rounds toward zero, as the rules ask.
const OPERATORS: [fn(i64, i64) -> i64; 4] =
    [|a, b| a + b, |a, b| a - b, |a, b| a * b, |a, b| a / b];

/// How many of each of the `OPERATORS` are left.
type Stock = [u8; 4];

/// For each stock that can be left, the greatest and the least running value.
type Extremes = BTreeMap<Stock, [i64; 2]>;

struct Puzzle {
    numbers: Vec<i64>,
    stock: Stock,
}

/// Spends one more operator, in every possible way, with `number` on its right.
fn take_in(before: &Extremes, number: i64) -> Extremes {
    let mut after = Extremes::new();
    for (stock, values) in before {
        for kind in (0..OPERATORS.len()).filter(|&kind| stock[kind] > 0) {
            let mut left = *stock;
            left[kind] -= 1;
            let [greatest, least] = values.map(|value| OPERATORS[kind](value, number));
            let known = after.entry(left).or_insert([greatest, least]);
            *known = [known[0].max(greatest), known[1].min(least)];
        }
    }
    after
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let count = input.int("N", 2..=11)?;
    let mut numbers = vec![0; count as usize];
    input.fill("number", 1..=100, &mut numbers)?;
    let mut stock = [0; 4];
    for operators in &mut stock {
        *operators = input.int("operator count", 0..=count - 1)? as u8;
    }
    let total = i32::from(stock.iter().sum::<u8>());
    if total != count - 1 {
        return Err(input.reject("operators", &format!("{} in all", count - 1), total));
    }
    Ok(Puzzle { numbers, stock })
}
