//! Files that a program uses in place of the standard streams.
//!
//! Source text only suggests them. Whether one is really used is for a run to tell, in which the
//! case waits in [`INPUT`], inside the run's own folder.

use std::env;
use std::ops::Range;
use std::path::{self, Path};

use itertools::Itertools;
use regex_lite::Regex;

use crate::{Language, Launch, Source};

/// Where [`redirected`] makes a program read, and where most do anyway.
pub const INPUT: &str = "input.txt";
/// Where it makes it write.
pub const OUTPUT: &str = "output.txt";

/// Starts the name of a file that is the user's own, which the judge would not find either.
const ABSENT: &str = "not-on-the-judge/";

/// What a program does with a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is its own name")]
pub enum Use {
    Read,
    Write,
}

/// A call that opens a file.
struct Opening {
    purpose: Use,
    /// The expression that names the file.
    name: Range<usize>,
}

/// The numbers of the lines that open a file for this purpose. One under `#if` is most likely
/// switched off, and counts only if there is no other.
pub fn lines(source: &Source, purpose: Use) -> Vec<usize> {
    let (condition, end) = (pattern(r"(?m)^\s*#\s*if"), pattern(r"(?m)^\s*#\s*endif"));
    let openings = openings(source).into_iter().filter(|it| it.purpose == purpose);
    let before = openings.map(|it| &source.code[..it.name.start]);
    let surest =
        before.min_set_by_key(|it| condition.find_iter(it).count() > end.find_iter(it).count());
    surest.iter().map(|before| before.split('\n').count()).dedup().collect()
}

/// A copy that reads [`INPUT`] and writes [`OUTPUT`], whatever names it had or worked out. `None`
/// if it does so already.
pub fn redirected(source: &Source) -> Option<Source> {
    let mut text = source.text.clone();
    for Opening { purpose, name } in openings(source).into_iter().rev() {
        let file = if purpose == Use::Read { INPUT } else { OUTPUT };
        let old = &source.text[name.clone()];
        if old.trim().trim_matches(['"', '\'']).trim_start_matches("./") != file {
            text.replace_range(
                name,
                &format!("\"{file}\"{}", "\n".repeat(old.matches('\n').count())),
            );
        }
    }
    (text != source.text).then(|| source.changed(&text))
}

/// A copy in which every path that leads out of the run's folder leads nowhere, as it would on the
/// judge. Only a path that the source spells out is seen.
pub(super) fn confined(source: &Source) -> Source {
    if openings(source).is_empty() {
        return source.clone();
    }
    let strings = pattern(r#"" +"|' +'|` +`"#);
    let leaves = pattern(r"^([A-Za-z]:[\\/]|~?/[^\s/]|\\\\\S)|(^|[\\/])\.\.[\\/]");
    let is_harmless = pattern(r"dev/(std|fd|null)|^/proc/self/");
    let is_joined_or_included = pattern(r"(\+|#\s*include)\s*$");
    let mut text = source.text.clone();
    for string in strings.find_iter(&source.code).collect_vec().into_iter().rev() {
        let inside = string.start() + 1..string.end() - 1;
        let path = &source.text[inside.clone()];
        let before = source.code[..string.start()].rsplit('\n').next().unwrap_or_default();
        let is_whole = !is_joined_or_included.is_match(before) || path.contains("..");
        if leaves.is_match(path) && is_whole && !is_harmless.is_match(path) {
            text.replace_range(inside, &format!("{ABSENT}{}", path.replace("..", "__")));
        }
    }
    source.changed(&text)
}

/// A `--run` command, started in the run's own folder and not the user's. Words that name the
/// user's files still do.
pub fn relocated(command: &Launch) -> Launch {
    let words = command.words.iter().map(|word| {
        path::absolute(word)
            .ok()
            .filter(|_| Path::new(word).exists())
            .map_or(word.clone(), Into::into)
    });
    // Java looks for classes in the current folder.
    let classes = env::var_os("CLASSPATH").or(env::current_dir().ok().map(Into::into));
    Launch::default().args(words).env(classes.map(|it| ("CLASSPATH", it)))
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// In order. Each pattern ends where the name begins.
fn openings(source: &Source) -> Vec<Opening> {
    let code = &source.code;
    let calls = pattern(match source.language {
        Language::C | Language::Cpp => {
            r"\bf(re)?open\s*\(|\bf(re)?open_s\s*\([^,]+,|\b[io]?fstream\s*\w*\s*[({]|\b(?<stream>\w+)\s*\.\s*open\s*\("
        }
        Language::Java => {
            r"\bnew\s+(java\.io\.)?(File(Reader|Writer|InputStream|OutputStream)?|Print(Writer|Stream))\s*\(|\b(Paths\s*\.\s*get|Path\s*\.\s*of)\s*\("
        }
        Language::Python | Language::Pypy => r"(?m)(^|[^.\w]|\b(io|codecs)\.)open\s*\(|\bPath\s*\(",
        Language::Node => r"\b((read|write|append)File(Sync)?|create(Read|Write)Stream)\s*\(",
        Language::Rust => r"\b(File::(open|create)|fs::(read|write|read_to_string))\s*\(",
    });
    let is_a_stream = pattern(
        r#"^\s*([012]?|NULL|.*(fileno|FileDescriptor|\.fd\b).*|["'][./]*dev/std\w+["'])\s*$"#,
    );
    let (writer, mode) = (
        pattern("ofstream|[wW]rite|Output|Print|append|create\\b"),
        pattern(r#"["'][wax][bt+]*["']|::out\b"#),
    );
    let is_declared = |pattern_of_it: String| pattern(&pattern_of_it).is_match(code);
    let mut openings: Vec<Opening> = Vec::new();
    for found in calls.captures_iter(code) {
        let call = found.get(0).expect("the whole match");
        let name = call.end()..end_of_argument(code, call.end(), true);
        let rest = &source.text[name.end..end_of_argument(code, name.end, false)];
        let is_one = |kind| {
            found
                .name("stream")
                .map(|it| is_declared(format!(r"\b{kind}\b[^;]*\b{}\b", it.as_str())))
        };
        let is_no_file = is_a_stream.is_match(&source.text[name.clone()])
            || rest.contains("stderr")
            || is_one("[io]?fstream") == Some(false)
            || code[..call.start()].ends_with("def")
            // These mostly wrap another stream.
            || (call.as_str().contains("Print") && !code[name.clone()].trim().starts_with('"'))
            || openings.last().is_some_and(|outer| outer.name.end > name.start);
        if !is_no_file {
            let writes =
                is_one("ofstream").unwrap_or(writer.is_match(call.as_str())) || mode.is_match(rest);
            openings.push(Opening { purpose: if writes { Use::Write } else { Use::Read }, name });
        }
    }
    openings
}

/// Where the brackets that are open at `start` close, or where a comma between them comes first.
fn end_of_argument(code: &str, start: usize, stops_at_comma: bool) -> usize {
    let mut depth = 0;
    let is_end = |c| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        depth < 0 || (depth == 0 && c == ',' && stops_at_comma)
    };
    code[start..].find(is_end).map_or(code.len(), |at| start + at)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Language::*;
    use super::*;

    fn source(language: Language, text: &str) -> Source {
        Source::new("a".into(), language, text)
    }

    #[rstest]
    #[case(C, r#"freopen("C:\\나\\in.txt", "r", stdin);"#, r#"freopen("input.txt", "r", stdin);"#)]
    #[case(C, r#"freopen("a.out", "w", stdout);"#, r#"freopen("output.txt", "w", stdout);"#)]
    #[case(C, r#"freopen_s(&f,"a", "r", stdin);"#, r#"freopen_s(&f,"input.txt", "r", stdin);"#)]
    #[case(Cpp, "ifstream in(dir + name(1, 2));", r#"ifstream in("input.txt");"#)]
    #[case(Cpp, "ofstream a, o; o.open(p);", r#"ofstream a, o; o.open("output.txt");"#)]
    #[case(Java, r#"new FileReader(new File("a"))"#, r#"new FileReader("input.txt")"#)]
    #[case(Java, r#"new PrintStream("a")"#, r#"new PrintStream("output.txt")"#)]
    #[case(Python, "f = open(join(here,\n 'a'), 'rt')", "f = open(\"input.txt\"\n, 'rt')")]
    #[case(Python, "open(f'{n}.txt', mode='w')", r#"open("output.txt", mode='w')"#)]
    #[case(
        Node,
        "fs.readFileSync(__dirname + '/a', 'utf8')",
        r#"fs.readFileSync("input.txt", 'utf8')"#
    )]
    #[case(Node, "fs.createReadStream(p)", r#"fs.createReadStream("input.txt")"#)]
    #[case(Rust, r#"File::create("../a")"#, r#"File::create("output.txt")"#)]
    fn any_name_becomes_the_usual_one(
        #[case] language: Language,
        #[case] text: &str,
        #[case] changed: &str,
    ) {
        assert_eq!(redirected(&source(language, text)).unwrap().text, changed);
    }

    #[rstest]
    #[case(Cpp, "int main() {\n  freopen(\"in.txt\", \"r\", stdin);", &[2])]
    #[case(Cpp, "// freopen(\"in.txt\", \"r\", stdin);", &[])]
    #[case(Cpp, "#ifdef LOCAL\nfopen(\"a\", \"r\");\n#endif\nfopen(\"b\", \"r\");", &[4])]
    #[case(Cpp, "door.open(3);", &[])]
    #[case(Python, "import sys\n# a\nsys.stdin = open('input.txt')", &[3])]
    #[case(Python, "data = open(0).read()\ndef open(door): door.open(1)", &[])]
    #[case(Java, "new PrintWriter(System.out); new FileInputStream(FileDescriptor.in);", &[])]
    #[case(Node, "fs.readFileSync('/dev/stdin')", &[])]
    fn only_lines_that_open_a_file_are_named(
        #[case] language: Language,
        #[case] text: &str,
        #[case] numbers: &[usize],
    ) {
        let source = source(language, text);
        assert_eq!([Use::Read, Use::Write].map(|it| lines(&source, it)), [numbers, &[]]);
    }

    #[rstest]
    #[case(
        "p = '/home/me/out.txt'; open(p, 'w')",
        Some("p = 'not-on-the-judge//home/me/out.txt'; open(p, 'w')")
    )]
    #[case(r"open(r'C:\a.txt')", Some(r"open(r'not-on-the-judge/C:\a.txt')"))]
    #[case("open('../../a')", Some("open('not-on-the-judge/__/__/a')"))]
    #[case("open('data/a'); open('/dev/stdin'); open(here + '/a')", None)]
    #[case("print('/a')", None)]
    fn a_path_out_of_the_folder_leads_nowhere(#[case] text: &str, #[case] changed: Option<&str>) {
        assert_eq!(confined(&source(Python, text)).text, changed.unwrap_or(text));
    }
}
