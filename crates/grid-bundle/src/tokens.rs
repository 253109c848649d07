//! Questions about raw tokens, which also see inside macro calls.

use std::collections::HashSet;

use bilingual::{Text, text};
use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use syn::parse::Parser;
use syn::punctuated::Punctuated;

use crate::Refusal;

pub type Names = HashSet<String>;

/// Far beyond any real program, and far within the parser's stack.
const DEEPEST: usize = 4000;

pub fn refusal(span: Span, message: Text) -> Refusal {
    Refusal::on_line(span.start().line, message)
}

/// The tokens of `source`, unless some expression is deep enough to overflow the parser's stack.
pub fn lex(source: &str) -> Result<TokenStream, Refusal> {
    let tokens: TokenStream = source.parse().map_err(|error: proc_macro2::LexError| {
        refusal(
            error.span(),
            text!("this is not Rust: a bracket, quote or comment is unbalanced, or a character is stray", "Rust 코드가 아닙니다. 괄호, 따옴표, 주석의 짝이 맞지 않거나 엉뚱한 문자가 있습니다"),
        )
    })?;
    // Each token of a statement may add a level, and a bracket starts at the level around it.
    let mut pending = vec![(tokens.clone(), 0)];
    while let Some((stream, base)) = pending.pop() {
        // A comma starts the count again, except inside `<…>` or `|…|`, which are not brackets here.
        let (mut depth, mut ended, mut openers) = (base, false, 0);
        for token in stream {
            let continues = matches!(&token, TokenTree::Ident(it) if it == "else" || it == "as");
            if ended && !continues && !matches!(&token, TokenTree::Punct(it) if it.as_char() != '#')
            {
                depth = base + openers;
            }
            depth += 1;
            if depth > DEEPEST {
                return Err(refusal(
                    token.span(),
                    text!(
                        "this expression is too deeply nested",
                        "식이 너무 깊게 중첩되어 있습니다"
                    ),
                ));
            }
            ended = matches!(&token, TokenTree::Group(it) if it.delimiter() == Delimiter::Brace);
            match token {
                TokenTree::Group(group) => pending.push((group.stream(), depth)),
                TokenTree::Punct(it) => match it.as_char() {
                    ';' => (depth, openers) = (base, 0),
                    ',' => depth = base + openers,
                    '<' | '|' => openers += 1,
                    _ => {}
                },
                _ => {}
            }
        }
    }
    Ok(tokens)
}

/// Every token in order, each bracket just before its contents.
pub fn flatten(tokens: TokenStream) -> Vec<TokenTree> {
    let (mut flat, mut open) = (Vec::new(), vec![tokens.into_iter()]);
    while let Some(innermost) = open.last_mut() {
        match innermost.next() {
            Some(TokenTree::Group(group)) => {
                open.push(group.stream().into_iter());
                flat.push(group.into());
            }
            Some(token) => flat.push(token),
            None => drop(open.pop()),
        }
    }
    flat
}

/// Every name that `code` mentions, those captured by a format string included. A name that may
/// be a member of a type is there a second time, as [`member`] spells it.
pub fn names(code: &impl quote::ToTokens) -> Names {
    let (tokens, mut names) = (flatten(code.to_token_stream()), Names::new());
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Ident(name) => {
                names.insert(name.to_string());
                names.extend(as_member(&tokens, at));
            }
            TokenTree::Literal(text) => {
                let text = text.to_string();
                let captures =
                    text.split('{').skip(1).filter_map(|rest| rest.split([':', '}']).next());
                names.extend(captures.map(String::from));
            }
            _ => {}
        }
    }
    // A macro can call a method whose name it is given, as in `self.$name()`.
    if (2..tokens.len())
        .any(|at| is_punct(tokens.get(at - 1), '$') && follows_an_owner(&tokens, at - 1))
    {
        names.extend(names.clone().iter().map(|name| member(name, None)));
    }
    names
}

/// How a member is spelled among [`Names`]: with the number of arguments of a method call, so that
/// a slice's `fill(0)` does not bring in the scanner's `fill`; or with none, which matches any.
pub fn member(name: &str, arguments: Option<usize>) -> String {
    arguments.map_or_else(|| format!("::{name}"), |count| format!(".{name}/{count}"))
}

fn as_member(tokens: &[TokenTree], at: usize) -> Option<String> {
    let name = follows_an_owner(tokens, at).then(|| tokens[at].to_string())?;
    if is_separator(tokens, at.wrapping_sub(2)) || is_separator(tokens, at + 1) {
        return Some(member(&name, None));
    }
    match tokens.get(at + 1)? {
        TokenTree::Group(call) if call.delimiter() == Delimiter::Parenthesis => {
            let arguments = Punctuated::<syn::Expr, syn::Token![,]>::parse_terminated;
            Some(member(&name, arguments.parse2(call.stream()).ok().map(|all| all.len())))
        }
        _ => None,
    }
}

fn follows_an_owner(tokens: &[TokenTree], at: usize) -> bool {
    is_punct(tokens.get(at.wrapping_sub(1)), '.') || is_separator(tokens, at.wrapping_sub(2))
}

pub fn is_punct(token: Option<&TokenTree>, wanted: char) -> bool {
    matches!(token, Some(TokenTree::Punct(it)) if it.as_char() == wanted)
}

/// The places in flattened `tokens` where a name starts a path, as `a` does in `a::b` and `::a::b`.
pub fn path_roots(tokens: &[TokenTree]) -> impl Iterator<Item = usize> {
    (0..tokens.len()).filter(|&at| {
        let back = |steps: usize| tokens.get(at.checked_sub(steps)?);
        let follows_a_segment = is_separator(tokens, at.wrapping_sub(2))
            && match back(3) {
                Some(TokenTree::Ident(it)) => !is_keyword(it),
                other => is_punct(other, '>') && !is_punct(back(4), '-') && !is_punct(back(4), '='),
            };
        matches!(tokens[at], TokenTree::Ident(_))
            && is_separator(tokens, at + 1)
            && !is_punct(tokens.get(at + 3), '<')
            && !is_punct(back(1), '$')
            && !follows_a_segment
    })
}

/// Whether `::` starts at `at`.
pub fn is_separator(tokens: &[TokenTree], at: usize) -> bool {
    matches!(tokens.get(at), Some(TokenTree::Punct(it)) if it.as_char() == ':' && it.spacing() == proc_macro2::Spacing::Joint)
        && is_punct(tokens.get(at + 1), ':')
}

/// A word that cannot be part of a path.
fn is_keyword(word: &proc_macro2::Ident) -> bool {
    let word = word.to_string();
    !["crate", "self", "Self", "super"].contains(&word.as_str())
        && syn::parse_str::<syn::Ident>(&word).is_err()
}

pub fn is_test_only(attributes: &[syn::Attribute]) -> bool {
    attributes.iter().any(|it| {
        it.path().is_ident("cfg") && it.parse_args::<syn::Ident>().is_ok_and(|it| it == "test")
    })
}
