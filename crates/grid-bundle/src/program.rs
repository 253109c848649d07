//! The user's side of a bundle.

use std::ops::Range;

use bilingual::text;
use syn::Item;
use syn::spanned::Spanned;

use super::outsiders;
use super::tokens::{self, Names};
use crate::Refusal;

pub struct Program {
    /// The source, changed only where it would not find grid-core as a module.
    pub text: String,
    /// Every name that it mentions, if it needs grid-core added.
    pub wants: Option<Names>,
}

impl Program {
    pub fn parse(source: &str) -> Result<Program, Refusal> {
        let has_shebang = source.starts_with("#!/");
        let mut text = format!("{}{source}", if has_shebang { "// " } else { "" });
        let file: syn::File = syn::parse2(tokens::lex(&text)?).map_err(|error| {
            tokens::refusal(
                error.span(),
                text!("this is not valid Rust: {error}", "올바른 Rust 코드가 아닙니다: {error}"),
            )
        })?;
        outsiders::check(&file)?;

        let names = tokens::names(&file);
        let has_it =
            file.items.iter().any(|item| matches!(item, Item::Mod(it) if it.ident == "grid_core"));
        let wants = (names.contains("grid_core") && !has_it).then_some(names);
        for (range, replacement) in file.items.iter().flat_map(redirections).rev() {
            let lost_lines = "\n".repeat(text[range.clone()].matches('\n').count());
            text.replace_range(range, &(replacement + &lost_lines));
        }
        if !text.ends_with('\n') {
            text.push('\n');
        }
        Ok(Program { text, wants })
    }
}

/// A crate can be named from anywhere, but a module only from beside it or through `crate::`.
fn redirections(item: &Item) -> Vec<(Range<usize>, String)> {
    if let Item::ExternCrate(it) = item
        && it.ident == "grid_core"
    {
        let alias =
            it.rename.as_ref().map(|(_, alias)| format!("use crate::grid_core as {alias};"));
        return vec![(item.span().byte_range(), alias.unwrap_or_default())];
    }
    let tokens = tokens::flatten(quote::ToTokens::to_token_stream(item));
    let is_word = |at: usize, word: &str| {
        tokens
            .get(at)
            .is_some_and(|it| matches!(it, proc_macro2::TokenTree::Ident(it) if it == word))
    };
    let roots: Vec<usize> = tokens::path_roots(&tokens).collect();
    let named = (0..tokens.len()).filter(|&at| is_word(at, "grid_core"));
    let from_outside =
        named.filter(|&at| roots.contains(&at) || is_word(at.wrapping_sub(1), "use"));
    let redirect = |at: usize| {
        let absolute = tokens::is_separator(&tokens, at.wrapping_sub(2));
        let start = tokens[if absolute { at - 2 } else { at }].span().byte_range().start;
        let prefix = if absolute { "crate" } else { "crate::" };
        (absolute || matches!(item, Item::Mod(_))).then(|| (start..start, prefix.into()))
    };
    from_outside.filter_map(redirect).collect()
}
