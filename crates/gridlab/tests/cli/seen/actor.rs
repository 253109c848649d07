//! A stand-in for a user's program. It does what its arguments say, from left to right.

use std::io::{read_to_string, stdin};
use std::time::Duration;
use std::{env, fs, hint, process, thread};

fn main() {
    let mut words = env::args().skip(1);
    while let Some(action) = words.next() {
        let mut argument = || words.next().expect("an argument");
        match &*action {
            "say" => println!("{}", argument()),
            "warn" => eprintln!("{}", argument()),
            "show" => print!("{}", fs::read_to_string(argument()).unwrap()),
            "exit" => process::exit(argument().parse().unwrap()),
            "sleep" => thread::sleep(Duration::from_secs_f64(argument().parse().unwrap())),
            "eat" => drop(hint::black_box(vec![1u8; 80 << 20])),
            "flood" => print!("{}", "y\n".repeat(1 << 20)),
            "flood-stderr" => eprint!("{}", "y".repeat(65 << 20)),
            // Stops with no answer on an input that holds this number, and is right otherwise.
            "choke-on" => {
                let (number, input) = (argument(), read_to_string(stdin()).unwrap());
                if !input.split_whitespace().any(|word| word == number) {
                    solve(&input);
                }
            }
            _ => panic!("{action} is no action"),
        }
    }
}

fn solve(input: &str) {
    let mut gridlab = process::Command::new("gridlab");
    let mut child =
        gridlab.args(["solve", "17822"]).stdin(process::Stdio::piped()).spawn().unwrap();
    std::io::Write::write_all(&mut child.stdin.take().unwrap(), input.as_bytes()).unwrap();
    child.wait().unwrap();
}
