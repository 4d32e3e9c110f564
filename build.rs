//! Joins each language's messages into one file, converts the guides, and rebuilds when the data that is built in changes.

#[path = "tools/guides.rs"]
mod guides;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // The deepest script needs more than the 1 MB of stack that Windows gives the main thread.
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|tools| tools == "msvc");
        println!("cargo::rustc-link-arg-bins={}8388608", if is_msvc { "/STACK:" } else { "-Wl,--stack," });
    }
    for folder in ["blocks", "games", "strategies", "tournaments", "lessons", "locales", "src/games", "src/web/assets"]
    {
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
    fs::write(out.join("guides.rs"), all_guides()?)
}

/// In the order of `studio::guides::Guide`, and each in the order of the languages.
fn all_guides() -> io::Result<String> {
    let mut all = String::new();
    for name in ["first-hour", "leaders", "trainers"] {
        let mut languages = Vec::new();
        for file in [format!("docs/{name}.md"), format!("docs/de/{name}.md")] {
            println!("cargo::rerun-if-changed={file}");
            languages.push(guides::blocks_of(&fs::read_to_string(file)?));
        }
        all += &format!("[{}],\n", languages.join(",\n"));
    }
    Ok(format!("[{all}]"))
}
