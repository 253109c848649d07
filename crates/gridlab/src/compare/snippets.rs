//! The few lines that make a program print its board.

use crate::program::Language;

/// They print to standard error, which the judge ignores, so they can stay in.
pub fn print_a_board(language: Option<Language>) -> &'static str {
    match language {
        Some(Language::C) => {
            r#"for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) fprintf(stderr, "%d ", board[r][c]);
    fprintf(stderr, "\n");
}
fprintf(stderr, "\n");"#
        }
        Some(Language::Cpp) => {
            r#"for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) std::cerr << board[r][c] << ' ';
    std::cerr << '\n';
}
std::cerr << '\n';"#
        }
        Some(Language::Java) => "System.err.println(java.util.Arrays.deepToString(board));",
        Some(Language::Python | Language::Pypy) => "import sys\nprint(board, file=sys.stderr)",
        Some(Language::Node) => "console.error(JSON.stringify(board));",
        Some(Language::Rust) => r#"eprintln!("{:?}", board);"#,
        None => {
            "for each row: print its numbers on one line, with spaces between\nprint an empty line"
        }
    }
}
