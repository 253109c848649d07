//! The library carries this folder, and Cargo would not otherwise notice a file added to it.

fn main() {
    println!("cargo::rerun-if-changed=../grid-core/src");
}
