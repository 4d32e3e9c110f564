use std::time::Duration;

use crate::arena::archive::PAGE;
use crate::arena::workshop::{Settings, Team};
use crate::base::storage::Location;
use crate::base::text::say;
use crate::engine::strategy::{Source, to_yaml};
use crate::studio::editor::Command;
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;
use crate::testing::{adding, bundled, file};

const DESK: &str = "Leader’s desk";

/// Tic-tac-toe is measured quickly.
fn workshop() -> Location {
    let folder = Location::in_memory();
    file(&folder, "tournament.yaml", "name: Cup\ngame: tic-tac-toe\ngames: 2\nplayers: [hand-ins/]");
    folder.join("hand-ins").make_folder().unwrap();
    folder
}

fn hand_in(folder: &Location, name: &str, graph: &str) -> Location {
    file(folder, &format!("hand-ins/{}.yaml", name.to_lowercase()), &format!("name: {name}\ngame: any\n{graph}"))
}

fn as_leader(folder: &Location) -> Driver {
    let mut driver = Driver::start_in(folder, None);
    driver.press(&say!("who-lead")).press("Tournament");
    driver
}

fn at_desk(folder: &Location) -> Driver {
    let mut driver = as_leader(folder);
    driver.press(DESK).finish_work();
    driver
}

fn as_team(folder: &Location, name: &str) -> Driver {
    Team::create(folder, name).unwrap();
    let mut driver = Driver::start_in(folder, None);
    driver.press(name).press("Build");
    driver
}

#[test]
fn the_desk_follows_the_folder_as_teams_begin_and_hand_in() {
    let folder = workshop();
    let mut leader = at_desk(&folder);
    leader.see("Teams appear here*");
    let mut ants = as_team(&folder, "Ants");
    leader.wait_for("One team, 0 handed in").see("Not handed in").see("No lesson solved yet");
    ants.press("Hand in").finish_work();
    leader.wait_for("Handed in just now").finish_work().check_page("desk");
    assert!(leader.words().iter().any(|words| words.ends_with('%')));
    ants.press("Tournament").see_no(DESK);
}

#[test]
fn a_card_has_the_teams_step_and_stars_as_they_come() {
    let folder = workshop();
    file(&folder, "tournament.yaml", "players: [hand-ins/]");
    let ants = Team::create(&folder, "Ants").unwrap();
    let mut leader = at_desk(&folder);
    Settings::default().change(&ants.folder, |settings| settings.note_solved("1-middle", 3)).unwrap();
    leader.wait_for("Step 2 of*");
    assert!(leader.words().iter().any(|words| words.ends_with("· 3 stars")));
    leader.press("Ants").see("This team has not saved*").key(Shortcut::Edit(Command::Escape)).see_no("Rename");
}

#[test]
fn a_team_that_is_renamed_while_it_works_loses_nothing() {
    let folder = workshop();
    let mut ants = as_team(&folder, "Ants");
    ants.press("Hand in").finish_work();
    let entry = folder.join("hand-ins/ants.yaml");
    let long_ago = folder.now() - Duration::from_secs(600);
    entry.set_modified(long_ago).unwrap();
    hand_in(&folder, "Bees", &adding(1));

    let mut leader = at_desk(&folder);
    leader.press("Ants").check_page("desk-team").press("Rename").type_into("Team name", "bees").submit("Team name");
    leader.see("Another team is called “Bees”.").type_into("Team name", "Antelopes").submit("Team name");
    leader.finish_work().see("Antelopes").see_no("Ants").see("2 teams, 2 handed in").see("Handed in 10 min ago");

    file(&folder, "teams/Ants/plan.yaml", &format!("name: Plan\ngame: any\n{}", adding(7)));
    ants.key(Shortcut::Open).press("Plan").press("Hand in").wait_for("“Antelopes” is handed in*");
    let document = Source::load(&entry).unwrap().document;
    assert_eq!((document.name.as_str(), document.main.nodes["a"].with["value"].as_str()), ("Antelopes", "7"));
    assert_eq!((folder.join("hand-ins").yaml_files().unwrap().len(), Team::all(&folder).len()), (2, 1));
}

#[test]
fn a_graph_with_a_mistake_opens_at_that_block() {
    let folder = workshop();
    let nodes = "a: {block: prefer-center, exits: {next: b}}, b: {block: change-score, with: {value: lots}}";
    hand_in(&folder, "Ants", &format!("start: a\nnodes: {{{nodes}}}"));
    let mut leader = at_desk(&folder);
    leader.see("Cannot play · just now").press("Ants").press("Open at the mistake").see("Delete");
    leader.call(|studio| assert_eq!(studio.activity().source.document.name, "Ants"));
}

#[test]
fn a_file_that_cannot_be_read_is_mended_at_its_line_and_the_original_is_kept() {
    let folder = workshop();
    let entry = hand_in(&folder, "Ants", "start: a\nnodes:\n  a: {block: prefer-center]\n");
    let broken = entry.read_text().unwrap();
    let mut leader = at_desk(&folder);
    leader.press("ants").check_page("desk-mending").press("Rename").submit("Team name").see("Its file has a mistake*");
    leader.finish_work().press("Cancel").type_into("Line 5", "  a: {block: prefer-center}");
    hand_in(&folder, "Bees", &adding(1));
    leader.wait(Duration::from_secs(3)).finish_work().submit("Line 5").finish_work().see("Open in Build");
    leader.press("Close").see("2 teams, 2 handed in");
    assert_eq!(folder.join("hand-ins/.playgraph/replaced/ants.yaml").read_text().unwrap(), broken);
}

#[test]
fn on_the_site_the_desk_has_the_collected_hand_ins() {
    let folder = workshop();
    hand_in(&folder, "Ants", &adding(1));
    let mut leader = Driver::start_in_browser(&folder, "tab");
    leader.press("Tournament").press(DESK).finish_work().see("Handed in just now").see_no("No lesson solved yet");
    leader.press("Collect hand-ins").press("Done").press("Ants").press("Rename");
    leader.type_into("Team name", "Owls").submit("Team name").finish_work().press("Owls").press("Open in Build");
    leader.call(|studio| assert_eq!(studio.activity().source.document.name, "Owls"));
}

#[test]
fn only_the_desk_says_which_entries_are_alike() {
    let folder = Location::in_memory();
    file(&folder, "tournament.yaml", "name: Cup\ngames: 2\nplayers: [hand-ins/]");
    file(&folder, "house-rules.yaml", "forbid: [fox]");
    let fox = to_yaml(bundled("fox").document());
    file(&folder, "hand-ins/cats.yaml", &fox.replace("name: Fox", "name: Cats"));
    file(&folder, "hand-ins/dogs.yaml", &fox.replace("name: Fox", "name: Dogs").replace("5000", "4999"));
    hand_in(&folder, "Ants", &adding(1));
    hand_in(&folder, "Bees", &adding(1));
    hand_in(&folder, "Eels", &crate::testing::user_of("ants"));
    let blames = |words: &str| {
        ["alike", "same moves", "a copy of “", "Much like", "another entrant"].iter().any(|one| words.contains(one))
    };

    let mut leader = as_leader(&folder);
    let mut shown = leader.see("The house rules do not allow it.").words();
    shown.extend(leader.press("Collect hand-ins").words());
    shown.extend(leader.press("Done").press(&say!("run")).finish_work().words());
    leader.press(&say!("open-report")).finish_work();
    let results = folder.join("results").entries().unwrap().remove(0);
    shown.push(results.join(PAGE).read_text().unwrap());

    // As an earlier release saved it.
    let saved = results.join("tournament.json");
    let old = r#""warnings": [["These play exactly alike: Ants & Bees.", "Diese spielen genau gleich: Ants & Bees."]]"#;
    assert!(saved.read_text().unwrap().contains(r#""warnings": []"#));
    saved.write(saved.read_text().unwrap().replace(r#""warnings": []"#, old)).unwrap();
    shown.extend(leader.press("Set-up").press("Cup").finish_work().see(&say!("start-show")).words());
    shown.extend(leader.press("Set-up").press(DESK).wait_for("Notes for the leader").words());
    assert_eq!(shown.iter().find(|words| blames(words)), None);

    leader.press("Notes for the leader").see("These play exactly alike: Ants & Bees*").see("Dogs: Much like*");
}
