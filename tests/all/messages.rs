//! The two languages and the code agree.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::{files_under, project};

/// Keys that the code puts together from a name.
const BUILT_KEYS: [&str; 14] = [
    "label-",
    "dial-",
    "face-mascot-",
    "face-colour-",
    "scenario-named-",
    "case-group-",
    "word-",
    "category-",
    "game-",
    "move-in-",
    "system-",
    "about-",
    "rule-card-",
    "piece-",
];

/// Each key with the names of its arguments.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let files = [project("locales"), project("src/games")].into_iter().flat_map(|folder| files_under(&folder));
    let source: String =
        files.filter(|(path, _)| path.ends_with(format!("{language}.ftl"))).map(|(_, content)| content).collect();
    let (mut messages, mut key) = (BTreeMap::<String, BTreeSet<String>>::new(), "");
    for line in source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with(' ') {
            key = line.split(" =").next().unwrap();
        }
        let names = line.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned());
        messages.entry(key.to_owned()).or_default().extend(names);
    }
    messages
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_arguments() {
    let (english, german) = (messages("en"), messages("de"));
    for key in english.keys().chain(german.keys()) {
        assert_eq!(english.get(key), german.get(key), "{key}");
    }
}

#[test]
fn every_message_in_the_code_exists_and_none_is_unused() {
    let code: String = files_under(&project("src")).into_iter().map(|(_, content)| content).collect();
    let (code, known) = (code.split_whitespace().collect::<String>(), messages("en"));
    let used: Vec<&str> = ["text!(\"", "say!(\""]
        .iter()
        .flat_map(|call| code.split(call).skip(1))
        .map(|rest| rest.split('"').next().unwrap())
        .collect();
    assert!(used.len() > 300);
    let missing: Vec<_> = used.iter().filter(|key| !known.contains_key(**key)).collect();
    let is_used =
        |key: &str| code.contains(&format!("\"{key}\"")) || BUILT_KEYS.iter().any(|start| key.starts_with(start));
    let unused: Vec<_> = known.keys().filter(|key| !is_used(key)).collect();
    assert_eq!((missing, unused), (vec![], vec![]));
}
