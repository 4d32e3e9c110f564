//! A leader with no server collects hand-ins, and looks after the results.

use super::{CollectMessage, Message};
use crate::arena::tournament::{self, System};
use crate::base::link::{Kind, Link};
use crate::base::storage::Location;
use crate::studio::shell;
use crate::studio::testing::Driver;
use crate::testing::{adding, file, user_of};

const PASTE: &str = "Paste the teams’ links";

fn link_of(sender: &str, team: &str, time: u32, graph: &str) -> String {
    let yaml = format!("# hand-in: {sender} {time}\nname: {team}\n{graph}");
    Link { kind: Kind::HandIn, yaml }.at("https://example.org/").unwrap()
}

fn chat() -> String {
    format!("Ada: {}\nBob: ours! {} thanks", link_of("a", "Ants", 2, &adding(2)), link_of("b", "Bees", 1, &adding(1)))
}

fn on_site(folder: &Location) -> Driver {
    let mut driver = Driver::start_in_browser(folder, "tab");
    driver.press("Tournament");
    driver
}

fn with_hand_ins(folder: &Location) -> Driver {
    let mut driver = on_site(folder);
    driver.press("Collect hand-ins").type_into(PASTE, &chat()).see("2 teams are new.");
    driver
}

#[test]
fn a_pasted_chat_becomes_a_workshop_that_the_installed_program_plays() {
    let folder = Location::in_memory();
    let mut driver = with_hand_ins(&folder);
    driver.type_into(PASTE, &[chat(), link_of("a", "Ants", 1, &adding(1))].join(" ")).see("3 were nothing new.");
    driver.see("2 hand-ins").press("Done").press("Knockout").press("Start the tournament").wait_for("Start the show");
    let (setup, players) = tournament::load(&folder).unwrap();
    let files: Vec<_> = players.iter().map(|player| player.file.as_str()).collect();
    assert_eq!((setup.system, files), (System::Knockout, vec!["hand-ins/ants.yaml", "hand-ins/bees.yaml"]));
    assert!(on_site(&folder).see_no("Who is working here?").see("Handed in").is_chosen("Knockout"));
}

#[test]
fn a_broken_or_rule_breaking_hand_in_is_listed_with_its_cause_and_the_rest_play() {
    let folder = Location::in_memory();
    file(&folder, "house-rules.yaml", "forbid: [fox]");
    let cut_off = link_of("c", "Cats", 1, &adding(3));
    let pasted = format!("{}… {} {}", &cut_off[..50], link_of("d", "Dogs", 1, &user_of("fox")), chat());
    let mut driver = on_site(&folder);
    driver.press("Collect hand-ins").type_into(PASTE, "Hello").see("There is no link from playgraph in this.");
    driver
        .type_into(PASTE, &pasted)
        .see("Link 1 was not added. This link is cut off*")
        .see("Dogs")
        .see("It uses “fox”*");
    driver.press("Done").see("2 players*").press("Start the tournament").wait_for("Start the show");
}

#[test]
fn files_and_saved_chats_are_hand_ins_too() {
    let mut driver = on_site(&Location::in_memory());
    let files =
        [("7b/Cats.yaml.txt", adding(1)), ("chat.txt", chat()), ("a.yaml", "nodes: [".into()), ("a.docx", "?".into())];
    let mut files: Vec<_> = files.map(|(path, content)| (path.to_owned(), content.into_bytes())).into();
    files.push(("in.zip/.playgraph/replaced/old.yaml".to_owned(), adding(9).into_bytes()));
    driver.send(shell::Message::Tournament(Message::Collect(CollectMessage::Files { files, refusals: Vec::new() })));
    driver.see("3 hand-ins").see("Cats").see("“a.yaml” was not added.*");
    driver.see("“a.docx” was not added. It holds no strategy and no link.");
}

#[test]
fn a_removed_hand_in_comes_back_only_when_the_leader_wants_it() {
    let mut driver = with_hand_ins(&Location::in_memory());
    driver.press("Remove “Bees”").type_into(PASTE, &chat()).see("1 hand-in").see_no("2 hand-ins");
    driver.press("Add “Bees” again").see("2 hand-ins");
    driver.press("Remove all").press("Yes, remove all").see("No hand-ins").type_into(PASTE, &chat()).see("2 hand-ins");
}

#[test]
fn the_window_takes_pasted_links_too() {
    let folder = Location::in_memory();
    let mut driver = Driver::start_in(&folder, None);
    driver.press("Tournament").press("Collect hand-ins").type_into(PASTE, &chat()).press("Done").see("2 players*");
    assert!(folder.join("hand-ins/bees.yaml").exists() && !folder.join("tournament.yaml").exists());
}

#[test]
fn on_the_site_results_can_be_downloaded_and_deleted() {
    let folder = Location::in_memory();
    let mut driver = with_hand_ins(&folder);
    driver
        .press("Done")
        .press("Start the tournament")
        .wait_for("Start the show")
        .press("Tables")
        .press("Standings, as CSV");
    driver.see("Your browser is downloading standings.csv.");
    let mut driver = on_site(&folder);
    driver.press("Delete “001-class-tournament”").press("Delete").see("Every tournament is kept here*");
    assert_eq!(folder.join("results").entries().unwrap(), []);
}
