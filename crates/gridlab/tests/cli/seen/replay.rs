use super::Transcript;

#[test]
fn a_replay_reads_as_pinned() {
    Transcript::new().run_both("replay 17822 a.in").pin("replay");
}

#[test]
fn a_replay_beside_a_mistake_reads_as_pinned() {
    Transcript::new().run_both("replay 17822 a.in --mistake floored-mean").pin("replay-mistake");
}

#[test]
fn a_korean_replay_reads_as_pinned() {
    Transcript::new()
        .file("notes.html", "mine")
        .run("replay 17822 a.in --locale ko")
        .run("replay 17822 a.in --locale ko --mistake floored-mean")
        .run("replay 17822 a.in --locale ko --round 3")
        .run("replay 17822 a.in --locale ko --html a.html")
        .run("replay 17822 a.in --locale ko --html notes.html")
        .pin("replay-ko");
}

#[test]
fn korean_runs_with_pieces_read_as_pinned() {
    Transcript::new()
        .file("a.in", "2 2 3\n1 5\n0 0\n0\n")
        .run("replay 23289 a.in --locale ko --mistake strict-k --round 2")
        .pin("replay-unequal-ko");
}

#[test]
fn letters_and_long_answers_read_as_pinned() {
    Transcript::new()
        .file("a.in", "1\n1\nB+\n")
        .run("replay 5373 a.in --mistake back-reversed")
        .run("replay 5373 a.in --mistake back-reversed --locale ko")
        .pin("replay-letters");
}

#[test]
fn a_search_reads_as_pinned() {
    Transcript::new()
        .file("a.in", "3 3\n2 0 0\n2 0 0\n0 0 0\n")
        .run("replay 14502 a.in")
        .run("replay 14502 a.in --locale ko")
        .pin("replay-search");
}

#[test]
fn runs_with_pieces_and_of_unequal_length_read_as_pinned() {
    Transcript::new()
        .file("a.in", "2 2 3\n1 5\n0 0\n0\n")
        .run("replay 23289 a.in --mistake strict-k")
        .pin("replay-unequal");
}
