//! A leader and teams, each in a browser of their own.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use crate::base::link::{Kind, Link};
use crate::games::catalog::HouseRules;
use crate::site::screen::Hello;
use crate::site::testing::{Database, Tab};

const SITE: &str = "http://example.org/playgraph/";
const PASTE: &str = "Paste the teams’ links";

fn open(database: &Database, name: &str) -> Tab {
    let hello = Hello { tab: name.to_owned(), random: name.to_owned(), address: SITE.to_owned(), ..Hello::default() };
    Tab::greeting(database, hello)
}

fn copy(tab: &mut Tab) -> String {
    tab.press("Copy link").commands.iter().rev().find_map(|command| command["copy"].as_str()).unwrap().to_owned()
}

fn class_link(yaml: &str) -> String {
    Link { kind: Kind::Class, yaml: yaml.to_owned() }.at(SITE).unwrap()
}

fn joined(database: &Database, name: &str, link: &str) -> Tab {
    let mut tab = open(database, name);
    tab.send(json!({"link": link})).press("Join");
    tab
}

fn first_hand_in(tab: &mut Tab, team: &str) -> String {
    copy(tab.press("Hand in").fill("Team name", team).press("Make the link"))
}

fn forbidden(database: &Database) -> Vec<String> {
    HouseRules::of_folder(&database.files()).unwrap().forbid
}

#[test]
fn the_leaders_link_gives_a_team_the_rules_and_the_lesson_until_it_leaves() {
    let mut leader = open(&Database::default(), "leader");
    leader.press("Tournament").press("Invite a class").press("Change the house rules").press("Fox").press("Apply");
    leader.press("Change the lesson").press("Never miss a win");
    let link = copy(&mut leader);
    assert!(link.starts_with(SITE));

    let database = Database::default();
    let mut team = open(&database, "team");
    team.press("My strategies").press("New strategy").press("Prefer the centre").fill("Points", "37").see("Add 37");
    team.send(json!({"link": link})).see("Forbidden: Fox.").see("Never miss a win").press("Not now").see_no("Hand in");
    assert!(forbidden(&database).is_empty());
    team.send(json!({"link": link})).press("Join").see("Never miss a win").see_no("Add 37");
    assert_eq!(forbidden(&database), ["fox"]);

    let mut reloaded = open(&database, "team");
    reloaded.see("Hand in").see("Never miss a win").press("My strategies").press("My strategy").see("Add 37");
    reloaded.press("Tournament").press("Change").see_no("For everyone").press("Cancel");
    reloaded.press("Class").press("Leave the class").press("Build").see_no("Hand in").see("Add 37");
    team.step(|_| ()).see_no("Hand in");
    assert!(forbidden(&database).is_empty());
}

#[test]
fn a_class_has_its_scenario_and_a_second_link_takes_the_firsts_place() {
    let database = Database::default();
    let mut team = joined(&database, "team", &class_link("game: price-war:recession"));
    team.see("Recession");
    open(&database, "another tab").see("Recession");
    team.send(json!({"link": class_link("game: chess")})).see("in a class already").press("Join").see("Chess");
    team.send(json!({"link": class_link("game: go")})).see("This link to a class cannot be opened.").see("Hand in");
}

#[test]
fn a_class_link_brings_the_markets_story() {
    let game = crate::games::catalog::game(r#"price-war:name=Kiosks,story="Eis, Tee: \"kalt\"\n冰 #1""#).unwrap();
    let invitation = super::invitation::Invitation { game, rules: HouseRules::default(), lesson: None };
    let mut team = joined(&Database::default(), "team", &class_link(&invitation.to_yaml()));
    team.press("Play").see("Kiosks").see("Eis, Tee:").see("冰 #1");
}

#[test]
fn teams_hand_in_links_and_files_and_the_newest_of_each_plays() {
    let link = class_link("game: connect-four");
    let mut owls = joined(&Database::default(), "owls", &link);
    let older = first_hand_in(&mut owls, "Owls");
    owls.send(json!("dismiss")).press("My strategies").press("New strategy");
    owls.press("Prefer the centre").fill("Points", "37").press("Hand in").see_no("Team name");
    let newer = copy(&mut owls);

    let mut namesakes = joined(&Database::default(), "namesakes", &link);
    first_hand_in(&mut namesakes, "Owls");
    let file = &namesakes.press("Download as a file").commands.last().unwrap()["download"];
    let content = String::from_utf8(STANDARD.decode(file["content"].as_str().unwrap()).unwrap()).unwrap();
    assert!(file["name"] == "owls.yaml" && content.starts_with("# hand-in: "), "{content}");

    let database = Database::default();
    let mut leader = open(&database, "leader");
    leader
        .press("Tournament")
        .press("Collect hand-ins")
        .fill(PASTE, &format!("{link} {newer} {older}"))
        .see("1 hand-in");
    let bytes = STANDARD.encode(&content);
    leader
        .send(json!({"upload": {"name": "owls.yaml", "size": content.len(), "offset": 0, "content": bytes}}))
        .see("plays as “Owls 2”");
    assert!(database.files().join("hand-ins/owls.yaml").read_text().unwrap().contains("points: 37"));
    leader.press("Done").press("Start as a show").see("Class tournament");
    leader.until("the full screen", |tab| tab.commands.contains(&json!({"fill-screen": true})).then_some(()));
    open(&database, "leader").see("No. 1 · 2 players").see("Owls 2");
}

#[test]
fn a_strategy_that_breaks_the_rules_or_has_no_name_is_not_handed_in() {
    let mut team = joined(&Database::default(), "team", &class_link("game: connect-four\nforbid: [fox]"));
    team.press("My strategies").press("Examples").press("Fox").press("Hand in");
    team.press("Make the link")
        .see("Type a name.")
        .fill("Team name", &"a".repeat(41))
        .press("Make the link")
        .see("40 letters");
    team.fill("Team name", "Foxes")
        .press("Make the link")
        .see("cannot be handed in yet")
        .see("“fox”")
        .see_no("Copy link");
}

#[test]
fn a_leader_who_tries_a_link_keeps_the_hand_ins_and_gets_the_own_rules_back() {
    let entry = first_hand_in(&mut joined(&Database::default(), "owls", &class_link("game: connect-four")), "Owls");
    let database = Database::default();
    let mut leader = open(&database, "leader");
    leader.send(json!({"link": entry})).see("1 hand-in").press("Done").press("Change").press("Fox").press("Apply");
    leader.send(json!({"link": class_link("game: connect-four\nforbid: [search]")})).press("Join");
    let own = first_hand_in(&mut leader, "Teacher");
    leader.send(json!({"link": own})).see("2 hand-ins").press("Done").press("Class").press("Leave the class");
    leader.see("Owls").see("Teacher").see("Forbidden: Fox.");
}

#[test]
fn a_download_in_a_class_holds_the_own_rules_too() {
    let mut tab = open(&Database::default(), "leader");
    tab.press("Tournament").press("Invite a class").press("Change the house rules").press("Fox").press("Apply");
    tab.send(json!({"link": class_link("game: connect-four\nforbid: [search]")})).press("Join");
    tab.press("No copy*").press("Download all");
    let zip = tab.until("the download", |tab| {
        tab.commands.iter().find_map(|command| STANDARD.decode(command["download"]["content"].as_str()?).ok())
    });
    assert!(String::from_utf8_lossy(&zip).contains("before-class/house-rules.yaml"));
}
