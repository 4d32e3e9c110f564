//! Links on the site.

use serde_json::json;

use super::screen::Hello;
use super::testing::{Database, Tab};
use crate::base::link::{Kind, Link};
use crate::games::catalog;
use crate::testing::adding;

const SITE: &str = "http://example.org/some/where/";

fn open(database: &Database) -> Tab {
    Tab::greeting(database, Hello { tab: "one".to_owned(), address: SITE.to_owned(), ..Hello::default() })
}

fn owl(kind: Kind) -> String {
    Link { kind, yaml: format!("name: Owl\ngame: connect-four\n{}", adding(1)) }.at("").unwrap()
}

fn strategies(database: &Database) -> usize {
    catalog::strategy_files(&database.files()).unwrap_or_default().len()
}

#[test]
fn a_game_from_a_link_goes_on_after_a_reload() {
    let database = Database::default();
    let mut tab = open(&database);
    tab.send(json!({"link": owl(Kind::Play)})).see("Can you beat “Owl”?");
    tab.send(json!({"key": {"key": "4"}})).see("Owl is thinking").see("Your turn");

    let mut tab = open(&database);
    tab.see("Can you beat “Owl”?").see("Move 2");
    assert_eq!(strategies(&database), 0);
}

#[test]
fn looking_inside_makes_one_copy_however_often_and_wherever_the_link_is_pasted() {
    let database = Database::default();
    let mut tab = open(&database);
    tab.send(json!({"link": owl(Kind::Look)})).see("your own copy of “Owl”");
    tab.press("Lab").send(json!({"key": {"key": "F1"}})).see("With fingers");
    tab.send(json!({"paste": owl(Kind::Look)})).see("Share").see_no("With fingers");
    assert_eq!(strategies(&database), 1);
}
