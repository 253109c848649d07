//! The page's script: each file of `script/` is an ES module, held in an import map as a data URL.
//!
//! Nothing can be relative to a data URL, so modules import each other as `page/NAME.js`.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use include_dir::{Dir, include_dir};
use serde_json::json;

static SCRIPT: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/replay/page/script");

/// What the page's policy asks of a script; a module hands it on to those that it imports.
///
/// It is a hash of the users' text in the page, so that text cannot quote it, and the same replay
/// still makes the same file.
pub fn nonce(users_text: &str) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(users_text))
}

/// Writes the modules, and the element that starts them.
pub fn embed(nonce: &str, out: &mut dyn Write) -> io::Result<()> {
    let modules = SCRIPT.files().filter(|file| file.path().extension() == Some("js".as_ref()));
    let imports = modules.map(|file| {
        let name = format!("page/{}", file.path().display());
        // Stack traces then give the name, and not the whole URL.
        let source = [file.contents(), b"\n//# sourceURL=", name.as_bytes()].concat();
        (name, format!("data:text/javascript;base64,{}", STANDARD.encode(source)))
    });
    let map = json!({"imports": imports.collect::<BTreeMap<_, _>>()});
    writeln!(out, r#"<script type="importmap" nonce="{nonce}">{map}</script>"#)?;
    writeln!(out, r#"<script type="module" nonce="{nonce}">import "page/main.js";</script>"#)
}
