//! The data folders are built into the binary, so a change in them must rebuild it.

fn main() {
    for folder in ["blocks", "strategies", "tournaments", "lessons", "scenarios"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
