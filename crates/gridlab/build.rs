//! The binary carries this folder, and Cargo would not otherwise notice a file added to it.

fn main() {
    println!("cargo::rerun-if-changed=src/replay/page/script");
}
