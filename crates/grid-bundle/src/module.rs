//! One file of grid-core, cut into the parts that can be kept or left out.

use anyhow::{Result, bail};
use bilingual::text;
use itertools::Itertools;
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{ImplItem, Item, UseTree};

use super::tokens::{self, Names};
use crate::Refusal;

pub struct Module<'a> {
    pub name: &'a str,
    imports: Vec<Import>,
    blocks: Vec<Block<'a>>,
}

/// An item, or a member of an inherent impl.
pub struct Part<'a> {
    /// Code needs it if it mentions one of these. A trait impl has no such name.
    pub names: Vec<String>,
    /// The names in the header of the impl that it is, or is in.
    pub header: Names,
    pub mentions: Names,
    /// With the comments above it.
    text: &'a str,
}

/// A single item, or an inherent impl with its opening line.
struct Block<'a> {
    opening: Option<&'a str>,
    parts: Vec<Part<'a>>,
}

/// A `use` of some names from one place.
struct Import {
    /// Such as `pub use self::pos`.
    start: String,
    names: Vec<String>,
}

impl<'a> Module<'a> {
    pub fn parse(name: &'a str, source: &'a str) -> Result<Module<'a>> {
        let mut module = Module { name, imports: Vec::new(), blocks: Vec::new() };
        let mut done = 0;
        // Each part takes everything since the one before, through the end of its own last line.
        let mut through = |span: proc_macro2::Span| {
            let (start, end) = (done, span.byte_range().end);
            done = source[end..].find('\n').map_or(source.len(), |at| end + at + 1);
            source[start.min(done)..done].trim_start_matches('\n')
        };
        for item in syn::parse_file(source)?.items {
            let mut part = |names, header: &Names, code: &dyn ToTokens| Part {
                names,
                header: header.clone(),
                mentions: tokens::names(&code),
                text: through(code.span()),
            };
            match &item {
                Item::Use(it) => {
                    module.imports.push(Import::of(it)?);
                    through(item.span());
                }
                // Either lib.rs naming a file, or tests.
                Item::Mod(_) => drop(through(item.span())),
                Item::Impl(it) if it.trait_.is_none() => {
                    let header = tokens::names(&it.self_ty);
                    let opening = Some(through(it.brace_token.span.open()));
                    let parts = it.items.iter().map(|member| {
                        Ok(Part {
                            names: member_names(member)?,
                            header: header.clone(),
                            mentions: tokens::names(member),
                            text: through(member.span()),
                        })
                    });
                    module.blocks.push(Block { opening, parts: parts.collect::<Result<_>>()? });
                    through(item.span());
                }
                Item::Impl(it) => {
                    let header = tokens::names(&syn::ItemImpl { items: Vec::new(), ..it.clone() });
                    module
                        .blocks
                        .push(Block { opening: None, parts: vec![part(Vec::new(), &header, it)] });
                }
                _ => {
                    let parts = vec![part(vec![item_name(&item)?], &Names::new(), &item)];
                    module.blocks.push(Block { opening: None, parts });
                }
            }
        }
        Ok(module)
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part<'a>> {
        self.blocks.iter().flat_map(|block| &block.parts)
    }

    pub fn item_names(&self) -> impl Iterator<Item = String> {
        self.blocks
            .iter()
            .filter(|block| block.opening.is_none())
            .flat_map(|block| block.parts[0].names.clone())
    }

    /// The imports of the `wanted` names. What the module imports and never names is a trait that
    /// it calls through methods, and stays too.
    pub fn imports(&self, wanted: &Names) -> String {
        let is_hidden_trait = |import: &Import, name: &String| {
            import.start.starts_with("use std")
                && !self.parts().any(|part| part.mentions.contains(name))
        };
        let line = |import: &Import| {
            let names = import
                .names
                .iter()
                .filter(|&name| wanted.contains(name) || is_hidden_trait(import, name));
            match names.collect_vec()[..] {
                [] => String::new(),
                [name] if name != "self" => format!("{}::{name};\n", import.start),
                ref names => format!("{}::{{{}}};\n", import.start, names.iter().join(", ")),
            }
        };
        self.imports.iter().map(line).collect()
    }

    /// The module with only the parts that are kept, or `None` if none is.
    pub fn body(&self, is_kept: impl Fn(&Part) -> bool) -> Option<String> {
        let mut wanted: Names = self
            .parts()
            .filter(|part| is_kept(part))
            .flat_map(|part| part.mentions.union(&part.header).cloned())
            .collect();
        if wanted.is_empty() {
            return None;
        }
        wanted.insert("self".into());
        let block = |block: &Block| {
            let parts =
                block.parts.iter().filter(|part| is_kept(part)).map(|part| part.text).join("\n");
            match block.opening {
                Some(opening) if !parts.is_empty() => format!("{opening}{parts}}}\n"),
                _ => parts,
            }
        };
        let sections = [self.imports(&wanted)].into_iter().chain(self.blocks.iter().map(block));
        Some(sections.filter(|section| !section.is_empty()).join("\n"))
    }
}

impl Import {
    fn of(item: &syn::ItemUse) -> Result<Import> {
        let (mut path, mut tree) = (Vec::new(), &item.tree);
        while let UseTree::Path(step) = tree {
            path.push(&step.ident);
            tree = &step.tree;
        }
        let leaves = if let UseTree::Group(group) = tree {
            group.items.iter().collect()
        } else {
            vec![tree]
        };
        let name = |leaf: &UseTree| match leaf {
            UseTree::Name(leaf) => Ok(leaf.ident.to_string()),
            _ => bail!(tokens::refusal(
                leaf.span(),
                text!(
                    "the bundler follows only `use a::b` and `use a::{{b, c}}`",
                    "번들러는 `use a::b`와 `use a::{{b, c}}` 형태만 처리합니다"
                )
            )),
        };
        let public = if matches!(item.vis, syn::Visibility::Inherited) { "" } else { "pub " };
        let start = format!("{public}use {}", path.iter().join("::"));
        Ok(Import { start, names: leaves.into_iter().map(name).try_collect()? })
    }
}

fn item_name(item: &Item) -> Result<String> {
    match item {
        Item::Const(syn::ItemConst { ident, .. })
        | Item::Enum(syn::ItemEnum { ident, .. })
        | Item::Fn(syn::ItemFn { sig: syn::Signature { ident, .. }, .. })
        | Item::Struct(syn::ItemStruct { ident, .. })
        | Item::Type(syn::ItemType { ident, .. }) => Ok(ident.to_string()),
        _ => bail!(unknown(item)),
    }
}

fn member_names(member: &ImplItem) -> Result<Vec<String>> {
    let (name, arguments) = match member {
        ImplItem::Const(it) => (&it.ident, None),
        ImplItem::Fn(it) => (&it.sig.ident, it.sig.receiver().map(|_| it.sig.inputs.len() - 1)),
        _ => bail!(unknown(member)),
    };
    Ok([None, arguments].map(|arguments| tokens::member(&name.to_string(), arguments)).into())
}

fn unknown(item: &dyn Spanned) -> Refusal {
    tokens::refusal(
        item.span(),
        text!(
            "the bundler does not know this kind of item",
            "번들러가 처리하지 못하는 종류의 항목입니다"
        ),
    )
}
