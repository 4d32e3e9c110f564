//! What browsers have stored, and the links that classes have kept, still open. The samples never change.

use std::time::{Duration, UNIX_EPOCH};

use serde::Deserialize;
use serde_json::json;

use super::storage::{Piece, PieceKind};
use super::testing::{Database, Tab};
use crate::base::link;
use crate::games::catalog::HouseRules;

const PIECES: &str = include_str!("../../tests/formats/1-site/pieces.json");
const CLASS_LINK: &str = include_str!("../../tests/formats/1-site/class-link.txt");
const ENTRY_LINK: &str = include_str!("../../tests/formats/1-site/entry-link.txt");

/// As `Stored` in `database.js`, but with its bytes as text. The sample is in the order of revisions.
#[derive(Deserialize)]
struct Stored {
    path: String,
    kind: String,
    offset: u64,
    modified: u64,
    bytes: String,
}

fn stored_in_first_format() -> Database {
    let (database, mut revision) = (Database::default(), 0);
    for Stored { path, kind, offset, modified, bytes } in serde_json::from_str::<Vec<Stored>>(PIECES).unwrap() {
        let (kind, modified) = (PieceKind::named(&kind).unwrap(), UNIX_EPOCH + Duration::from_millis(modified));
        database.write(vec![Piece { path, kind, offset, bytes: bytes.into_bytes(), modified }], &mut revision);
    }
    database
}

fn rules_in(database: &Database) -> HouseRules {
    HouseRules::of_folder(&database.files()).unwrap()
}

#[test]
fn the_latest_work_opens_and_only_that_has_no_copy() {
    let database = stored_in_first_format();
    Tab::open(&database, "tab").see("37").press("No copy: 1").see("1 strategy");
    assert!(database.files().join("latest.yaml").read_text().unwrap().ends_with("{value: 37}}\n"));
    assert!(!database.files().join("gone.yaml").exists());
}

#[test]
fn a_team_is_still_in_its_class_under_its_name_and_gets_its_own_rules_back() {
    let database = stored_in_first_format();
    let mut tab = Tab::open(&database, "tab");
    tab.press("Hand in").see("“Latest” is ready to play for the team “Ants”").press("Copy link");
    let copied = tab.commands.iter().find_map(|command| command["copy"].as_str()).unwrap();
    assert!(link::find(copied).next().unwrap().unwrap().yaml.starts_with("# hand-in: 5eed "));
    assert_eq!(rules_in(&database).forbid, ["fox"]);
    tab.send(json!("dismiss")).press("Class").press("Leave the class");
    assert_eq!(rules_in(&database).forbid, ["search"]);
}

#[test]
fn an_entry_link_replaces_the_teams_earlier_hand_in() {
    let database = stored_in_first_format();
    Tab::open(&database, "tab").send(json!({"link": ENTRY_LINK})).see("1 hand-in");
    let hand_ins = database.files().join("hand-ins").yaml_files().unwrap();
    assert!(hand_ins.len() == 1 && hand_ins[0].read_text().unwrap().contains("value: 22"));
}

#[test]
fn a_class_link_brings_its_scenario_rules_and_lesson() {
    let database = Database::default();
    Tab::open(&database, "tab").send(json!({"link": CLASS_LINK})).press("Join").see("Our own lesson");
    assert_eq!(rules_in(&database), HouseRules { forbid: vec!["search".to_owned()], max_steps: 9000 });
    assert!(database.files().join(".playgraph/joined-class.yaml").read_text().unwrap().contains("price-war:cost=2.5"));
}
