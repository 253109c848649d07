//! Finds what a judge would not have: another crate, or another file.

use bilingual::text;
use proc_macro2::{Ident, TokenTree};
use syn::visit::{self, Visit};
use syn::{Item, UseTree};

use super::tokens::{self, Names, refusal};
use crate::Refusal;

/// Roots of paths that need no crate.
const ALWAYS: &str = "std core alloc crate self super grid_core clippy rustfmt diagnostic \
    bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";

/// What `use std::*` may bring in, or a `use` that only a macro can read.
const STD_MODULES: &str = "any arch array ascii borrow boxed cell clone cmp collections convert \
    default env error fmt fs hash hint io iter marker mem num ops option os panic path prelude \
    process ptr rc result slice string sync thread time vec";

pub fn check(file: &syn::File) -> Result<(), Refusal> {
    let mut survey = Survey::default();
    survey.declare(ALWAYS);
    survey.visit_file(file);
    let is_outside = |root: &&Ident| {
        let name = root.to_string();
        !survey.declared.contains(&name) && name.starts_with(|c: char| c.is_ascii_lowercase())
    };
    if let Some(root) =
        survey.roots.iter().filter(is_outside).min_by_key(|root| root.span().start())
    {
        let message = text!(
            "this needs the crate `{root}`, but a judge offers only std, and a bundle adds only grid_core",
            "`{root}` 크레이트가 필요하지만, 채점 서버에는 std만 있고 번들에는 grid_core만 들어갑니다"
        );
        return Err(refusal(root.span(), message));
    }
    survey.other_file.map_or(Ok(()), Err)
}

#[derive(Default)]
struct Survey {
    /// The first segment of every path.
    roots: Vec<Ident>,
    /// The names that the file brings into scope somewhere.
    declared: Names,
    other_file: Option<Refusal>,
}

impl Survey {
    fn declare(&mut self, names: &str) {
        self.declared.extend(names.split_whitespace().map(String::from));
    }

    fn needs_file(&mut self, word: &Ident, what: String) {
        let message = text!(
            "{what} needs another file, but a judge takes one; write its contents here",
            "{what}에는 다른 파일이 필요하지만 제출은 파일 하나만 됩니다. 그 내용을 여기에 직접 적으세요"
        );
        self.other_file.get_or_insert(refusal(word.span(), message));
    }

    fn import(&mut self, tree: &UseTree, parent: Option<&Ident>) {
        match tree {
            UseTree::Path(syn::UsePath { ident, .. })
            | UseTree::Name(syn::UseName { ident })
            | UseTree::Rename(syn::UseRename { ident, .. })
                if parent.is_none() =>
            {
                self.roots.push(ident.clone())
            }
            _ => {}
        }
        match (tree, parent) {
            (UseTree::Path(path), _) => self.import(&path.tree, Some(&path.ident)),
            (UseTree::Group(group), _) => group.items.iter().for_each(|it| self.import(it, parent)),
            (UseTree::Rename(it), _) => self.declare(&it.rename.to_string()),
            (UseTree::Name(it), Some(parent)) => {
                let is_root = self.roots.last().is_some_and(|root| root == parent);
                match it.ident == "self" {
                    true if is_root => {}
                    true => self.declare(&parent.to_string()),
                    false if is_root && it.ident == *parent => {}
                    false => self.declare(&it.ident.to_string()),
                }
            }
            (UseTree::Glob(_), Some(parent)) if parent == "std" => self.declare(STD_MODULES),
            _ => {}
        }
    }
}

impl Visit<'_> for Survey {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(syn::ItemMod { attrs, .. })
            | Item::Use(syn::ItemUse { attrs, .. })
            | Item::Fn(syn::ItemFn { attrs, .. })
                if tokens::is_test_only(attrs) =>
            {
                return;
            }
            Item::Use(it) => self.import(&it.tree, None),
            Item::ExternCrate(it) => {
                self.roots.push(it.ident.clone());
                it.rename.iter().for_each(|(_, alias)| self.declare(&alias.to_string()));
            }
            Item::Mod(it) if it.content.is_none() => {
                self.declare(&it.ident.to_string());
                self.needs_file(&it.ident, format!("`mod {};`", it.ident));
            }
            Item::Mod(syn::ItemMod { ident, .. })
            | Item::Type(syn::ItemType { ident, .. })
            | Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. }) => self.declare(&ident.to_string()),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.roots.push(path.segments[0].ident.clone());
        }
        visit::visit_path(self, path);
    }

    /// What a macro or an attribute such as `derive` is given.
    fn visit_token_stream(&mut self, stream: &proc_macro2::TokenStream) {
        let inside = tokens::flatten(stream.clone());
        for at in tokens::path_roots(&inside) {
            if let TokenTree::Ident(root) = &inside[at]
                && !STD_MODULES.split_whitespace().any(|it| root == it)
            {
                self.roots.push(root.clone());
            }
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let includes =
            |name: &&Ident| ["include", "include_str", "include_bytes"].iter().any(|it| name == it);
        if let Some(name) = call.path.get_ident().filter(includes) {
            self.needs_file(name, format!("`{name}!`"));
        }
        visit::visit_macro(self, call);
    }
}
