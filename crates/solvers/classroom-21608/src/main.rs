//! 21608 Shark Elementary School: <https://www.acmicpc.net/problem/21608>
//!
//! Give each seat one number, its appeal, whose digits are the criteria from strongest to weakest.
//! The best seat is then a plain maximum, and nothing is recounted: a student changes the appeal
//! only of the seats beside their own and their four favourites'. O(N⁴), eight seats at a time.
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Class { side, students }: Class) -> i32 {
    let mut room = Room::new(side);
    let mut seats = vec![None; students.len()];
    for student in &students {
        let seat = room.best_seat(student.likes.map(|liked| seats[liked]));
        room.take(seat);
        seats[student.number] = Some(seat);
    }
    let seats: Vec<Pos> = seats.into_iter().flatten().collect();
    students.iter().map(|student| satisfaction(student, &seats)).sum()
}

struct Class {
    side: i32,
    students: Vec<Student>,
}

/// Students are numbered from 0.
struct Student {
    number: usize,
    likes: [usize; 4],
}

// What the criteria add to a seat's appeal. Each outweighs all that the weaker ones can add.
const LIKED_NEIGHBOUR: i16 = 5 * EMPTY_NEIGHBOUR;
const EMPTY_NEIGHBOUR: i16 = 512;
/// For the first seat in reading order; each later one gets 1 less.
const FIRST_SEAT: i16 = EMPTY_NEIGHBOUR - 1;
/// Even four liked neighbours leave this below any empty seat.
const TAKEN: i16 = -5 * LIKED_NEIGHBOUR;

struct Room {
    /// To a student who likes nobody in the room.
    appeal: Grid<i16>,
}

impl Room {
    fn new(side: i32) -> Room {
        let appeal =
            Grid::from_fn(side, side, |pos| FIRST_SEAT - (pos.row * side + pos.col) as i16);
        let mut room = Room { appeal };
        room.appeal.positions().for_each(|seat| room.add_around(seat, EMPTY_NEIGHBOUR));
        room
    }

    /// For a student whose favourites sit in `liked`, if they have come in yet.
    fn best_seat(&mut self, liked: [Option<Pos>; 4]) -> Pos {
        liked.iter().flatten().for_each(|&seat| self.add_around(seat, LIKED_NEIGHBOUR));
        let best = self.appeal.cells().iter().fold(0, |best, &appeal| appeal.max(best));
        liked.iter().flatten().for_each(|&seat| self.add_around(seat, -LIKED_NEIGHBOUR));

        // The last digit of an appeal says whose it is.
        let (offset, side) = (i32::from(FIRST_SEAT - best % EMPTY_NEIGHBOUR), self.appeal.cols());
        Pos::new(offset / side, offset % side)
    }

    fn take(&mut self, seat: Pos) {
        self.appeal[seat] = TAKEN;
        self.add_around(seat, -EMPTY_NEIGHBOUR);
    }

    fn add_around(&mut self, seat: Pos, change: i16) {
        self.appeal.neighbours(seat).for_each(|beside| self.appeal[beside] += change);
    }
}

fn satisfaction(student: &Student, seats: &[Pos]) -> i32 {
    let seat = seats[student.number];
    let beside = student.likes.iter().filter(|&&liked| seats[liked].distance(seat) == 1);
    [0, 1, 10, 100, 1000][beside.count()]
}

fn read(input: &mut Scanner) -> Result<Class, InputError> {
    let side = input.int("N", 3..=20)?;
    let count = side * side;
    let (mut students, mut listed) = (Vec::new(), vec![false; count as usize]);
    for _ in 0..count {
        let mut line = [0; 5];
        for at in 0..line.len() {
            let number = input.int("student", 1..=count)?;
            line[at] = number as usize - 1;
            if line[..at].contains(&line[at]) {
                return Err(input.error(format!("student {number} is on this line twice")));
            }
        }
        let [number, likes @ ..] = line;
        if std::mem::replace(&mut listed[number], true) {
            return Err(input.error(format!("student {} already has a line", number + 1)));
        }
        students.push(Student { number, likes });
    }
    Ok(Class { side, students })
}
