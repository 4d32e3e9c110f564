//! Runs the tools that the build needs, and says how to get those that are missing.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::Deserialize;

pub type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

pub const TARGET: &str = "wasm32-unknown-unknown";
pub const FEATURES: [&str; 2] = ["--no-default-features", "--features=train"];

/// As `cargo metadata` describes it.
#[derive(Deserialize)]
pub struct Project {
    pub target_directory: PathBuf,
    pub packages: Vec<Package>,
}

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    pub version: String,
    pub license: Option<String>,
    pub repository: Option<String>,
    /// playgraph itself has none.
    pub source: Option<String>,
    manifest_path: PathBuf,
}

impl Project {
    pub fn read() -> Result<Self> {
        let mut metadata = cargo("metadata");
        metadata.args(["--format-version=1", "--filter-platform", TARGET]).args(FEATURES);
        Ok(serde_json::from_str(&output(&mut metadata)?)?)
    }
}

impl Package {
    pub fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(&self.manifest_path)
    }
}

/// Names all that is missing at once, before the long compilation.
pub fn check(project: &Project) -> Result {
    let mut missing = Vec::new();
    let library = output(Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]))?;
    if !Path::new(library.trim()).is_dir() {
        missing.push(format!("Rust's library for WebAssembly is missing. Run:\n    rustup target add {TARGET}"));
    }
    // The program must be of exactly the crate's version.
    let bindings = project.packages.iter().find(|package| package.name == "wasm-bindgen");
    let wanted = &bindings.ok_or("Cargo.lock has no wasm-bindgen.")?.version;
    let install = format!("Run:\n    cargo install wasm-bindgen-cli --version {wanted}");
    let answer = output(Command::new("wasm-bindgen").arg("--version")).unwrap_or_default();
    match answer.split_whitespace().nth(1) {
        Some(found) if found == wanted => {}
        Some(found) => missing.push(format!("wasm-bindgen is version {found}, but must be {wanted}. {install}")),
        None => missing.push(format!("wasm-bindgen is missing. {install}")),
    }
    if missing.is_empty() { Ok(()) } else { Err(missing.join("\n").into()) }
}

pub fn cargo(subcommand: &str) -> Command {
    let mut command = Command::new("cargo");
    command.args([subcommand, "--locked", "--manifest-path", concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml")]);
    command
}

pub fn run(command: &mut Command) -> Result {
    output(command.stdout(Stdio::inherit())).map(drop)
}

pub fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output().map_err(|error| format!("{name}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{name} has failed.").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
