//! The licences of all that is built into the site. The font's comes with its crate.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use walkdir::WalkDir;

use crate::tools::{self, FEATURES, Package, Project, Result, TARGET};

const NAMES: [&str; 5] = ["licence", "license", "copying", "notice", "copyright"];

pub fn all(project: &Project) -> Result<String> {
    // The unpacker is an example, so what it uses counts as a dependency for development.
    let mut tree = tools::cargo("tree");
    tree.args(["--edges=normal,dev,no-proc-macro", "--prefix=none", "--target", TARGET]).args(FEATURES);
    let tree = tools::output(&mut tree)?;
    let is_used = |package: &&Package| {
        let version = format!("v{}", package.version);
        tree.lines().any(|line| line.split(' ').take(2).eq([&package.name, &version]))
    };
    let mut packages: Vec<_> = project.packages.iter().filter(is_used).collect();
    packages.sort_by_key(|package| package.source.is_some());

    let mut sections = Vec::new();
    // Most crates have the same few texts.
    let mut first_with: HashMap<String, &str> = HashMap::new();
    for package in packages {
        let [license, repository] = [&package.license, &package.repository].map(|text| text.as_deref().unwrap_or(""));
        sections.push(format!("=== {} {}: {license}\n{repository}", package.name, package.version));
        for file in licence_files(package) {
            let text = String::from_utf8_lossy(&fs::read(&file)?).replace("\r\n", "\n");
            let name = file.file_name().unwrap_or_default().display();
            if let Some(first) = first_with.get(&text) {
                sections.push(format!("--- {name}: the same text as under {first}, above."));
            } else {
                sections.push(format!("--- {name}\n\n{text}"));
                first_with.insert(text, &package.name);
            }
        }
    }
    Ok(sections.join("\n\n"))
}

fn licence_files(package: &Package) -> Vec<PathBuf> {
    let depth = if package.source.is_some() { 2 } else { 1 };
    let mut files = Vec::new();
    for entry in WalkDir::new(package.folder()).max_depth(depth).sort_by_file_name().into_iter().flatten() {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if entry.path().is_file() && NAMES.iter().any(|start| name.starts_with(start)) && !name.ends_with(".rs") {
            files.push(entry.into_path());
        }
    }
    files
}
