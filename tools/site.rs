//! Builds the site into `target/site`. Run it as `cargo site`.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const TARGET: &str = "wasm32-unknown-unknown";

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result {
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR"))?;
    // Slow to run, but quick to build again.
    let is_draft = std::env::args().any(|argument| argument == "--draft");
    let (profile, folder) = if is_draft { ("dev", "debug") } else { ("site", "site") };
    let mut compile = Command::new("cargo");
    compile.args(["rustc", "--locked", "--lib", "--crate-type=cdylib", "--no-default-features", "--features=train"]);
    compile.args(["--target", TARGET, "--target-dir", "target/wasm", "--profile", profile]);
    // The deepest script needs as much stack as on a computer. What only the other hosts call is unused here.
    compile.args(["--", "-Clink-arg=-zstack-size=8388608", "-Adead_code", "-Aunused_imports"]);
    run(&mut compile)?;

    let site = Path::new("target/site");
    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    let mut bind = Command::new("wasm-bindgen");
    bind.args(["--target=web", "--no-typescript", "--out-name=program", "--out-dir"]);
    run(bind.arg(site.join("assets/site/worker")).arg(format!("target/wasm/{TARGET}/{folder}/playgraph.wasm")))?;
    for (path, content) in playgraph::site::files::all() {
        let file = site.join(path);
        fs::create_dir_all(file.parent().unwrap_or(site))?;
        fs::write(file, content)?;
    }
    Ok(())
}

fn run(command: &mut Command) -> Result {
    let name = command.get_program().display().to_string();
    let status = command.status().map_err(|error| format!("{name}: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{name} has failed.").into()) }
}
