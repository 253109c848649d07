//! The few lines that make a program print its board.

use bilingual::phrase;
use lab_host::Language;

/// They print to standard error, which the judge ignores. `PHASE` stands for a phase's name.
pub fn print_a_board(language: Option<Language>) -> &'static str {
    match language {
        Some(Language::C) => {
            r#"fprintf(stderr, "PHASE\n");
for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) fprintf(stderr, "%d ", board[r][c]);
    fprintf(stderr, "\n");
}"#
        }
        Some(Language::Cpp) => {
            r#"std::cerr << "PHASE\n";
for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) std::cerr << board[r][c] << ' ';
    std::cerr << '\n';
}"#
        }
        Some(Language::Java) => {
            r#"System.err.println("PHASE " + java.util.Arrays.deepToString(board));"#
        }
        Some(Language::Python | Language::Pypy) => {
            "import sys\nprint(\"PHASE\", board, file=sys.stderr)"
        }
        Some(Language::Node) => r#"console.error("PHASE", JSON.stringify(board));"#,
        Some(Language::Rust) => r#"eprintln!("PHASE {:?}", board);"#,
        None => phrase!(
            "print the line \"PHASE\"\nprint each row's numbers on a line, with spaces between",
            "\"PHASE\" 한 줄을 출력\n행마다 한 줄씩, 수를 공백으로 구분해 출력"
        )
        .current(),
    }
}
