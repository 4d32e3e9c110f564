//! Holds the modules to the order in which `src/lib.rs` lists them.

use crate::support::{files_under, project};

/// Each module from the top down, with its files' code. Tests may reach anywhere, and are left out.
fn modules() -> Vec<(String, Vec<(String, String)>)> {
    let list = std::fs::read_to_string(project("src/lib.rs")).unwrap();
    let names = list.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    let files = files_under(&project("src"));
    let own = |name: &str| {
        let own = files.iter().filter(|(path, _)| {
            path.starts_with(project("src").join(name)) || *path == project(&format!("src/{name}.rs"))
        });
        let product = own.filter(|(path, _)| {
            !path.ends_with("tests.rs") && !path.to_string_lossy().replace('\\', "/").contains("reference/")
        });
        let code = |content: &str| {
            let lines = content.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
        };
        product.map(|(path, content)| (path.display().to_string(), code(content))).collect()
    };
    names.filter(|name| *name != "testing").map(|name| (name.to_owned(), own(name))).collect()
}

/// The first name after each `crate::`, or all names of a `crate::{…}`.
fn imports(code: &str) -> Vec<&str> {
    let is_break = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let names = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(is_break).collect(),
        None => vec![rest.split(is_break).next().unwrap()],
    });
    names.collect()
}

#[test]
fn each_module_uses_only_those_above_it() {
    let modules = modules();
    assert!(modules.len() > 15 && modules.iter().all(|(_, files)| !files.is_empty()));
    assert_eq!(imports("use crate::a::b; use crate::{c,d};"), ["a", "c", "d"]);
    for (place, (_, files)) in modules.iter().enumerate() {
        for ((file, code), (later, _)) in
            files.iter().flat_map(|file| modules[place + 1..].iter().map(move |later| (file, later)))
        {
            assert!(!imports(code).contains(&later.as_str()), "{file} uses {later}");
        }
    }
}

#[test]
fn only_the_window_knows_iced_and_only_the_catalog_knows_the_games() {
    for (module, files) in modules() {
        for (file, code) in files {
            assert!(module == "gui" || !code.contains("iced::"), "{file} uses iced");
            let is_for_one_game =
                ["/games/", "/catalog/", "/learn/", "/lab/"].iter().any(|part| file.replace('\\', "/").contains(part));
            assert!(
                is_for_one_game || !code.contains("TicTacToe") && !code.contains("DotsAndBoxes"),
                "{file} names a game"
            );
            assert!(
                ["games", "catalog"].contains(&module.as_str()) || !imports(&code).contains(&"games"),
                "{file} uses a game"
            );
        }
    }
}
