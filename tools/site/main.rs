//! Builds the site into `target/site`. Run it as `cargo site`.

mod licences;
mod tools;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use lzma_rust2::{LzipOptions, LzipWriter};
use playgraph::site::files::{self, Built, Module};
use tools::{FEATURES, Project, Result, TARGET};

const USAGE: &str = "Usage: cargo site [--draft]

Builds the site into target/site. A draft is quick to build again, but large and slow.";

fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let built = match &arguments[..] {
        [] => build(false),
        [flag] if flag == "--draft" => build(true),
        _ => Err(USAGE.into()),
    };
    match built {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn build(is_draft: bool) -> Result {
    let project = Project::read()?;
    tools::check(&project)?;
    let compiled = compile(&project, is_draft)?;
    let bound = project.target_directory.join("wasm/bound");
    let program = bind(&compiled.join("program.wasm"), &bound, is_draft)?;
    let files = files::all(Built {
        packed_program: pack(&program.wasm, is_draft)?,
        program,
        unpacker: bind(&compiled.join("unpacker.wasm"), &bound, false)?,
        licences: licences::all(&project)?,
    });
    let site = project.target_directory.join("site");
    write(&site, files).map_err(|error| format!("{}: {error}", site.display()))?;
    println!("The site is in {0}. To try it: python3 -m http.server --directory {0}", site.display());
    Ok(())
}

/// Gives the folder with the WebAssembly files.
fn compile(project: &Project, is_draft: bool) -> Result<PathBuf> {
    let (profile, folder) = if is_draft { ("dev", "debug") } else { ("site", "site") };
    // The profile's own folder would otherwise be the site's.
    let built = project.target_directory.join("wasm");
    let mut compile = tools::cargo("build");
    compile.args(["--example=program", "--example=unpacker", "--target", TARGET, "--profile", profile]).args(FEATURES);
    compile.arg("--target-dir").arg(&built);
    let mut flags = flags_that_hide_paths(project)?;
    // The deepest script needs as much stack as on a computer. What only the other hosts call is unused here.
    flags.extend(["-Clink-arg=-zstack-size=8388608", "-Adead_code", "-Aunused_imports"].map(str::to_owned));
    tools::run(compile.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\u{1f}")))?;
    Ok(built.join(TARGET).join(folder).join("examples"))
}

fn bind(compiled: &Path, folder: &Path, keeps_names: bool) -> Result<Module> {
    let mut bind = Command::new("wasm-bindgen");
    bind.args(["--target=web", "--no-typescript"]);
    if !keeps_names {
        bind.args(["--remove-name-section", "--remove-producers-section"]);
    }
    tools::run(bind.arg("--out-dir").arg(folder).arg(compiled))?;
    let name = compiled.file_stem().unwrap_or_default().display();
    Ok(Module {
        wasm: fs::read(folder.join(format!("{name}_bg.wasm")))?,
        script: fs::read(folder.join(format!("{name}.js")))?,
    })
}

fn pack(program: &[u8], is_draft: bool) -> Result<Vec<u8>> {
    // Higher presets only have the browser set more memory aside.
    let mut writer = LzipWriter::new(Vec::new(), LzipOptions::with_preset(if is_draft { 0 } else { 7 }));
    writer.write_all(program)?;
    Ok(writer.finish()?)
}

/// A panic's message names its source file, whose path would tell of the computer that has built the site.
fn flags_that_hide_paths(project: &Project) -> Result<Vec<String>> {
    let toolchain = PathBuf::from(tools::output(Command::new("rustc").args(["--print", "sysroot"]))?.trim());
    let mut places = vec![(project.target_directory.as_path(), "target"), (toolchain.as_path(), "rust")];
    for package in project.packages.iter().filter(|package| package.source.is_some()) {
        places.extend(package.folder().parent().map(|registry| (registry, "crates")));
    }
    places.dedup();
    Ok(places.iter().map(|(path, name)| format!("--remap-path-prefix={}={name}", path.display())).collect())
}

fn write(site: &Path, files: Vec<files::File>) -> std::io::Result<()> {
    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    for (path, content) in files {
        let file = site.join(path);
        fs::create_dir_all(file.parent().unwrap_or(site))?;
        fs::write(file, content)?;
    }
    Ok(())
}
