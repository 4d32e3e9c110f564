//! Holds the files of the program to imports that point one way.

use std::collections::{BTreeMap, BTreeSet};

use crate::layers::{files, in_circles};

/// A module's names from the crate's root.
type Path = Vec<String>;

/// Where things hold others of their own kind: a view holds views, and a strategy holds blocks made of strategies.
const RECURSIVE: [&str; 4] = ["studio/view", "web/paint", "window/paint", "engine/strategy"];

struct Import {
    path: Path,
    is_public: bool,
}

/// `a::{b, c::d}` stands for `a::b` and `a::c::d`.
fn expand(tree: &str) -> Vec<Path> {
    let mut paths = Vec::new();
    let mut prefixes = vec![Path::new()];
    for piece in format!("{tree},").split_inclusive(['{', ',', '}']) {
        let (words, mark) = piece.split_at(piece.len() - 1);
        let names = words.split("::").filter_map(|name| name.split_whitespace().next()).map(str::to_owned);
        let path: Path = prefixes.last().unwrap().iter().cloned().chain(names).collect();
        if mark == "{" {
            prefixes.push(path);
        } else if !words.trim().is_empty() {
            paths.push(path);
        }
        if mark == "}" {
            prefixes.pop();
        }
    }
    paths
}

fn imports(code: &str) -> Vec<Import> {
    let mut found = Vec::new();
    for (start, is_public) in
        [("\nuse ", false), ("\npub use ", true), ("\npub(super) use ", true), ("\npub(crate) use ", true)]
    {
        for rest in code.split(start).skip(1) {
            found.extend(expand(rest.split(';').next().unwrap()).into_iter().map(|path| Import { path, is_public }));
        }
    }
    found
}

/// The module that defines what `from` imports. `None` if that is in another crate.
fn resolve(modules: &BTreeMap<Path, String>, from: &Path, import: &[String]) -> Option<Path> {
    let mut at = from.clone();
    for (place, name) in import.iter().enumerate() {
        let inner = [&at[..], std::slice::from_ref(name)].concat();
        if name == "crate" {
            at.clear();
        } else if name == "super" {
            at.pop();
        } else if modules.contains_key(&inner) {
            at = inner;
        } else if place == 0 {
            return None;
        } else {
            let offered = imports(modules.get(&at)?);
            return match offered.iter().find(|import| import.is_public && import.path.last() == Some(name)) {
                Some(passed_on) => resolve(modules, &at, &passed_on.path),
                None => Some(at),
            };
        }
    }
    Some(at)
}

fn entangled(modules: &BTreeMap<Path, String>) -> Vec<String> {
    let mut uses = BTreeMap::<Path, BTreeSet<Path>>::new();
    for (module, code) in modules {
        if RECURSIVE.iter().any(|folder| module.join("/").starts_with(folder)) {
            continue;
        }
        let mut used: BTreeSet<Path> =
            imports(code).iter().filter_map(|import| resolve(modules, module, &import.path)).collect();
        // A module needs no import to use its children.
        let is_used_child = |other: &&Path| {
            other[..other.len() - 1] == module[..] && code.contains(&format!(" {}::", other[module.len()]))
        };
        used.extend(modules.keys().filter(is_used_child).cloned());
        used.remove(module);
        uses.insert(module.clone(), used);
    }
    in_circles(uses).iter().map(|module| module.join("/")).collect()
}

fn module_of(file: &str) -> Path {
    file.trim_end_matches(".rs").trim_end_matches("/mod").split('/').map(str::to_owned).collect()
}

#[test]
fn a_circle_is_found_through_a_parent_and_through_its_exports() {
    let found =
        |files: [(&str, &str); 3]| entangled(&files.map(|(file, code)| (module_of(file), format!("\n{code}"))).into());
    let parent = ("a/mod.rs", "pub use b::B;\npub use c::C;\npub struct A;");
    assert!(found([parent, ("a/b.rs", "use super::{C, c::D};"), ("a/c.rs", "use std::fmt;")]).is_empty());
    assert_eq!(found([parent, ("a/b.rs", "use super::C;"), ("a/c.rs", "use crate::a::B;")]), ["a", "a/b", "a/c"]);
    assert_eq!(found([parent, ("a/b.rs", "use super::A;"), ("a/c.rs", "")]), ["a", "a/b"]);
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    let modules = files().into_iter().map(|file| (module_of(&file.path), file.code)).collect();
    assert_eq!(entangled(&modules), [""; 0]);
}
