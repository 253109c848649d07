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
fn runs_with_pieces_and_of_unequal_length_read_as_pinned() {
    Transcript::new()
        .file("a.in", "2 2 3\n1 5\n0 0\n0\n")
        .run("replay 23289 a.in --mistake strict-k")
        .pin("replay-unequal");
}
