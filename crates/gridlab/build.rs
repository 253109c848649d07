//! The binary carries these folders, and Cargo would not otherwise notice a file added to one.

fn main() {
    println!("cargo::rerun-if-changed=../../fixtures");
    println!("cargo::rerun-if-changed=../grid-core/src");
}
