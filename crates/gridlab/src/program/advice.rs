//! Habits of real solutions that fail on the judge, and what to say about each.

use regex_lite::Regex;

use super::{Language, Source, java};

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// What the judge would refuse in a Java file that runs here.
pub fn java(outline: &java::Outline) -> Vec<String> {
    let package = outline
        .package
        .as_ref()
        .map(|name| format!("Before submitting, delete the line `package {name};`."));
    let main = outline.main_class.as_ref().filter(|&name| name != "Main");
    let public = outline.public_class.as_ref().filter(|&name| name != "Main");
    let class = match (main, public) {
        (Some(name), _) => Some(format!("Before submitting, rename class {name} to Main.")),
        (None, Some(name)) => {
            Some(format!("Before submitting, remove `public` from class {name}."))
        }
        (None, None) => None,
    };
    package.into_iter().chain(class).collect()
}

/// Hints for a C or C++ compiler's `message`.
pub fn compile_error(message: &str) -> Vec<String> {
    let errors = message
        .lines()
        .filter(|line| line.contains("error") || line.contains("undefined reference"));
    let errors = errors.collect::<Vec<_>>().join("\n");
    let microsoft = pattern(
        r"\b(\w+_s|__int64|_?getch|_itoa|_countof|(conio|windows|stdafx|pch|tchar|intrin)\.h)\b",
    );
    let microsoft = microsoft.find(&errors).map(|found| {
        let name = found.as_str();
        let instead = match name.strip_suffix("_s") {
            Some(plain) => format!("use {plain}"),
            None if name == "__int64" => "use long long".into(),
            None => "leave it out".into(),
        };
        format!("{name} exists only in Microsoft's compiler, and the judge uses GCC: {instead}.")
    });
    let no_bits = pattern(r"bits/stdc\+\+\.h.*(not found|No such file)").is_match(&errors).then(|| {
        "The judge's GCC has <bits/stdc++.h>, but this compiler does not (Apple's clang never has). \
         Include the standard headers by name, or install GCC."
            .into()
    });
    microsoft.into_iter().chain(no_bits).collect()
}

/// Names the first live line that reads or writes a file in place of the standard streams.
pub fn local_file(source: &Source) -> Option<String> {
    let opens = pattern(match source.language {
        Language::C | Language::Cpp => r#"\b(f(re)?open(_s)?\s*\(|[io]?fstream\s+\w+\s*[({]\s*")"#,
        Language::Java => {
            r"\bSystem\s*\.\s*set(In|Out)\b|\bnew\s+File(Reader|InputStream)?\s*\(\s*\x22"
        }
        Language::Python | Language::Pypy => {
            r#"\bopen\s*\(\s*[rf]?["']|stdin\s*=\s*open\s*\(\s*[^0\s]"#
        }
        Language::Node => r#"\breadFileSync\s*\(\s*["'`]"#,
        Language::Rust => r#"\b(File::open|fs::read_to_string)\s*\(\s*""#,
    });
    // Code under `#ifdef LOCAL` or `#ifndef ONLINE_JUDGE` is switched off, here as on the judge.
    let (condition, end) = (pattern(r"^\s*#\s*if"), pattern(r"^\s*#\s*endif"));
    let mut depth = 0;
    let is_live = |(code, text): (&str, &str)| {
        depth += i32::from(condition.is_match(code)) - i32::from(end.is_match(code));
        depth == 0 && opens.is_match(code) && !text.contains("/dev/std")
    };
    let number = source.code.lines().zip(source.text.lines()).position(is_live)? + 1;
    Some(format!(
        "Likely cause: line {number} uses a local file, but the judge uses standard input and output: {}",
        source.line(number)
    ))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Language::*;
    use super::*;

    #[rstest]
    #[case(Cpp, "int main() {\n  freopen(\"in.txt\", \"r\", stdin);", Some(2))]
    #[case(Cpp, "// freopen(\"in.txt\", \"r\", stdin);", None)]
    #[case(Cpp, "#ifndef ONLINE_JUDGE\nfreopen(\"a\", \"r\", stdin);\n#endif", None)]
    #[case(Python, "import sys\n# a\nsys.stdin = open('input.txt')", Some(3))]
    #[case(Python, "data = open(0).read()", None)]
    #[case(Java, "System.setIn(new FileInputStream(path));", Some(1))]
    #[case(Node, "fs.readFileSync('/dev/stdin')", None)]
    #[case(Node, "fs.readFileSync('./input.txt')", Some(1))]
    fn only_a_live_local_file_is_blamed(
        #[case] language: Language,
        #[case] text: &str,
        #[case] line: Option<u32>,
    ) {
        let cause = local_file(&Source::new("a".into(), language, text));
        let named = cause.map(|cause| cause.split(' ').nth(3).unwrap().parse().unwrap());
        assert_eq!(named, line);
    }

    #[rstest]
    #[case("a.cpp:1:10: fatal error: 'bits/stdc++.h' file not found", "install GCC")]
    #[case("a.cpp:4:3: error: 'scanf_s' was not declared in this scope", "use scanf.")]
    #[case("a.c:(.text+0x1): undefined reference to `printf_s'", "use printf.")]
    #[case("a.cpp:1:1: error: '__int64' does not name a type", "use long long")]
    fn compile_errors_get_a_hint(#[case] message: &str, #[case] hint: &str) {
        assert!(compile_error(message).concat().contains(hint));
    }
}
