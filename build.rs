//! Joins each language's messages into one file, and rebuilds when the data that is built in changes.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    for folder in ["blocks", "strategies", "tournaments", "lessons", "locales", "src/games"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    for file in ["en.ftl", "de.ftl"] {
        let mut sources = Vec::new();
        for folder in fs::read_dir("locales")?.chain(fs::read_dir("src/games")?) {
            let source = folder?.path().join(file);
            if source.is_file() {
                sources.push(source);
            }
        }
        sources.sort();
        let messages: Vec<String> = sources.iter().map(fs::read_to_string).collect::<io::Result<_>>()?;
        fs::write(out.join(file), messages.join("\n"))?;
    }
    Ok(())
}
