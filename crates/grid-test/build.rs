//! rstest lists a solver's fixtures when its tests are compiled. Those tests depend on this crate,
//! so rebuilding it when a fixture is added makes the next `cargo test` list them again.

fn main() {
    println!("cargo::rerun-if-changed=../../fixtures");
    println!("cargo::rerun-if-env-changed=GRID_EXTRA_CASES");
    println!("cargo::rustc-check-cfg=cfg(extra_cases)");
    if std::env::var_os("GRID_EXTRA_CASES").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=extra_cases");
    }
}
