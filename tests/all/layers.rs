//! Holds the groups to the order in which `src/lib.rs` lists them, and their modules to imports that point one way.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::{files_under, project};

pub struct File {
    /// Below `src`, with forward slashes.
    pub path: String,
    /// Without comments and tests, which may reach anywhere.
    pub code: String,
}

impl File {
    fn group(&self) -> &str {
        self.path.split(['/', '.']).next().unwrap()
    }

    /// Such as `engine::strategy`.
    fn module(&self) -> String {
        self.path.split(['/', '.']).take(2).collect::<Vec<_>>().join("::")
    }
}

fn groups() -> Vec<String> {
    let list = std::fs::read_to_string(project("src/lib.rs")).unwrap();
    let names = list.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'));
    let mut groups: Vec<_> = names.map(str::to_owned).collect();
    groups.dedup();
    groups
}

pub fn files() -> Vec<File> {
    let mut files = Vec::new();
    for (path, content) in files_under(&project("src")) {
        let path = path.strip_prefix(project("src")).unwrap().to_string_lossy().replace('\\', "/");
        let is_test =
            path.ends_with("tests.rs") || ["/tests/", "/reference/", "testing/"].iter().any(|part| path.contains(part));
        if is_test || !path.ends_with(".rs") || ["lib.rs", "main.rs"].contains(&path.as_str()) {
            continue;
        }
        let lines = content.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let code = lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
        files.push(File { path, code });
    }
    files
}

/// The group and module after each `crate::`.
fn imports(code: &str) -> Vec<(&str, &str)> {
    let is_break = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let mut found = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let group = rest.split(is_break).next().unwrap();
        let rest = rest[group.len()..].strip_prefix("::").unwrap_or("");
        match rest.strip_prefix('{') {
            Some(list) => {
                for item in list.split('}').next().unwrap().split(',') {
                    found.push((group, item.trim().split(is_break).next().unwrap()));
                }
            }
            None => found.push((group, rest.split(is_break).next().unwrap())),
        }
    }
    found
}

#[test]
fn each_group_uses_only_those_above_it() {
    let (groups, files) = (groups(), files());
    assert_eq!(imports("use crate::a::b::C; use crate::d::{e, f};"), [("a", "b"), ("d", "e"), ("d", "f")]);
    assert!(files.len() > 100);
    for file in &files {
        let place = groups.iter().position(|group| group == file.group()).unwrap();
        for (group, _) in imports(&file.code) {
            assert!(groups[..=place].iter().any(|above| above == group), "{} uses {group}", file.path);
        }
    }
}

#[test]
fn the_modules_of_a_group_import_one_another_in_no_circle() {
    let mut uses = BTreeMap::<String, BTreeSet<String>>::new();
    for file in files().iter().filter(|file| ["engine", "games", "arena", "teach"].contains(&file.group())) {
        let others = imports(&file.code).into_iter().map(|(group, module)| format!("{group}::{module}"));
        uses.entry(file.module()).or_default().extend(others.filter(|other| *other != file.module()));
    }
    assert!(uses["engine::interpreter"].contains("engine::strategy"));
    assert_eq!(in_circles(uses), [""; 0]);
}

/// What remains once nothing more can be taken off the bottom is in a circle, or uses one.
pub fn in_circles<T: Clone + Ord>(mut uses: BTreeMap<T, BTreeSet<T>>) -> Vec<T> {
    while let Some((bottom, _)) = uses.iter().find(|(_, used)| used.iter().all(|other| !uses.contains_key(other))) {
        uses.remove(&bottom.clone());
    }
    uses.into_keys().collect()
}

#[test]
fn only_the_window_knows_iced_and_only_the_machines_that_learn_name_a_game() {
    for file in files() {
        assert!(file.group() == "window" || !file.code.contains("iced::"), "{} uses iced", file.path);
        let is_for_one_game = ["games/", "/learn/", "/lab/"].iter().any(|part| file.path.contains(part));
        let names_a_game = file.code.contains("TicTacToe") || file.code.contains("DotsAndBoxes");
        assert!(is_for_one_game || !names_a_game, "{} names a game", file.path);
        // `defined` is no game, but the language in which games are written.
        let is_a_game = |group: &str, module: &str| group == "games" && !["catalog", "defined"].contains(&module);
        let uses_a_game = imports(&file.code).iter().any(|(group, module)| is_a_game(group, module));
        assert!(is_for_one_game || !uses_a_game, "{} uses a game", file.path);
    }
}

/// Not as the end of a longer word, as `fs::` is in `payoffs::`.
fn names(code: &str, name: &str) -> bool {
    let starts_word = |at: usize| !code[..at].ends_with(|letter: char| letter.is_alphanumeric() || letter == '_');
    code.match_indices(name).any(|(at, _)| name.starts_with('.') || starts_word(at))
}

#[test]
fn nothing_below_the_hosts_asks_the_computer_for_anything() {
    const OF_THE_COMPUTER: [&str; 21] = [
        "fs::",
        "std::fs",
        "thread::",
        "std::thread",
        "env::",
        "std::env",
        "std::process",
        "std::net",
        "Instant",
        "SystemTime::now",
        ".elapsed()",
        ".is_dir()",
        ".canonicalize()",
        "path::absolute",
        "clap",
        "tempfile",
        "walkdir",
        "directories::",
        "gethostname",
        "sys_locale",
        "rayon",
    ];
    assert!(names("fs::read(path)", "fs::") && names("path.is_dir()", ".is_dir()") && !names("payoffs::of", "fs::"));
    let groups = groups();
    let below_hosts = &groups[..groups.iter().position(|group| group == "native").unwrap()];
    let mut found = Vec::new();
    for file in files().iter().filter(|file| below_hosts.iter().any(|group| group == file.group())) {
        for name in OF_THE_COMPUTER {
            if names(&file.code, name) {
                found.push(format!("{} names {name}", file.path));
            }
        }
    }
    assert!(below_hosts.len() > 5 && found.is_empty(), "{found:#?}");
}

/// Their last digit differs between systems, and with it a move, a tuned knob or a rating.
#[test]
fn results_use_none_of_the_systems_float_functions() {
    let inexact = ["ln", "ln_1p", "log2", "log10", "exp", "exp2", "powf", "sin", "cos", "tan", "tanh", "atan2", "cbrt"];
    for file in files().iter().filter(|file| ["engine", "games", "arena", "teach"].contains(&file.group())) {
        for name in inexact {
            let is_used = [".", "f32::", "f64::"].iter().any(|before| file.code.contains(&format!("{before}{name}(")));
            assert!(!is_used, "{} should take `{name}` from libm", file.path);
        }
    }
}
