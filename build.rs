//! Joins each language's messages into one file, and rebuilds when the data that is built in changes.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // The deepest script needs more than the 1 MB of stack that Windows gives the main thread.
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|tools| tools == "msvc");
        println!("cargo::rustc-link-arg-bins={}8388608", if is_msvc { "/STACK:" } else { "-Wl,--stack," });
    }
    for folder in ["blocks", "strategies", "tournaments", "lessons", "locales", "src/games", "src/web/assets"] {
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
