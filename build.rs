//! Joins each language's messages into one file, and rebuilds when the data that is built in changes.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    for folder in ["blocks", "strategies", "tournaments", "lessons", "locales", "src/games"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    for file in ["en.ftl", "de.ftl"] {
        let mut sources = vec![Path::new("locales").join(file)];
        for game in fs::read_dir("src/games")? {
            sources.extend(Some(game?.path().join(file)).filter(|own| own.is_file()));
        }
        sources.sort();
        let messages: Vec<String> = sources.iter().map(fs::read_to_string).collect::<io::Result<_>>()?;
        fs::write(out.join(file), messages.join("\n"))?;
    }
    Ok(())
}
