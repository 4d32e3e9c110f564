//! A team's Class screen: handing in, versions, results, revealed graphs and devices.

use serde_json::json;

use super::{Class, SPINNING, Tab, hand_in, play, serve, teams};
use crate::support::{Place, assert_has, fond_of};

fn versions_on_disk(place: &Place) -> usize {
    std::fs::read_dir(place.path("work/.playgraph/class/versions")).map_or(0, Iterator::count)
}

/// A team that has handed these in, at its Class screen.
fn team_with(class: &Class, versions: &[&str]) -> Tab {
    let key = class.join("Ants");
    for version in versions {
        assert_eq!(hand_in(class, &key, version).0, 200);
    }
    let mut tab = class.team(&key);
    tab.press("Class");
    tab
}

#[test]
fn one_tap_hands_the_open_strategy_in_and_a_double_tap_makes_one_version() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut tab = class.team(&class.join("Ants"));
    tab.see("Ants").see("The leader can see your work.");
    let tap = tab.press_of("Hand in").unwrap();
    tab.send(tap.clone()).send(tap).see("is handed in, as version 1").press("Handed in");
    tab.press("Class").see("Version 1 is your entry").see("plays just like your entry");
    assert_eq!(versions_on_disk(&place), 1);
    assert_has(&place.read("work/hand-ins/team-1.yaml"), &["name: Ants"]);
}

#[test]
fn versions_have_names_and_dates_and_can_be_downloaded_and_opened() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut tab = team_with(&class, &[&fond_of(1, "First idea"), &fond_of(2, "<b>Second</b>")]);
    tab.see("Version 1: First idea").see("Version 2: <b>Second</b>").see("It is not handed in as it is now");
    let dated = tab.elements().into_iter().filter(|element| element.attributes.contains_key("data-moment"));
    assert_eq!(dated.filter(|time| time.words.contains("UTC")).count(), 2);

    tab.press("Download version 1");
    assert!(tab.commands.iter().any(|command| command["download"]["name"] == "team-1-1.yaml"), "{:?}", tab.commands);
    tab.press("Open a copy of version 1").press("Hand in").see("“First idea” is handed in, as version 3");
    tab.press("Class").see("Version 3: First idea");
}

#[test]
fn it_asks_before_a_working_entry_is_replaced_by_one_that_forfeits() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut tab = team_with(&class, &[SPINNING, &fond_of(1, "Works")]);
    tab.press("Open a copy of version 1").press("Hand in").see("it has not replaced version 2").press("Keep our entry");
    assert_eq!(versions_on_disk(&place), 2);
    tab.press("Hand in").press("Replace it anyway").see("as version 3, but it would forfeit games").press("OK");
    tab.press("Class").see("Version 3 is your entry").see("It fails in play");
}

#[test]
fn it_asks_before_an_entry_is_replaced_by_a_lesson() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut tab = team_with(&class, &[&fond_of(1, "Works")]);
    tab.press("Lessons").press("Never miss a win").press("Hand in").see("is a lesson").press("Keep our entry");
    tab.see_no("is a lesson");
    assert_eq!(versions_on_disk(&place), 1);
    tab.press("Hand in").press("Replace it anyway").see("is handed in, as version 2").see_no("is a lesson");
}

#[test]
fn a_tournament_takes_a_team_off_the_projector() {
    let place = Place::new();
    let class = serve(&place, "");
    teams(&class, ["Ants", "Bees"]);
    let mut cats = class.team(&class.join("Cats"));
    let mut leader = class.leader();
    leader.press("Cats").press("Put the graph on the projector").send(json!("dismiss"));
    cats.see("Your graph is on the projector");
    play(&mut leader, "League");
    cats.see_no("on the projector");
    class.projector().see("Standings");
}

#[test]
fn closed_hand_ins_and_new_rules_show_and_refuse() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut tab = team_with(&class, &[&fond_of(1, "Idea")]);
    let mut leader = class.leader();
    leader.press("Tournament").press("Close hand-ins");
    tab.see("Hand-ins are closed").press("Build").press("Hand in").see("Ask the leader to open them").press("OK");
    assert_eq!(versions_on_disk(&place), 1);

    place.write("work/house-rules.yaml", "forbid: [column-is]\n");
    tab.press("Class").see("Version 1 will be left out").see("It does not fit the game or the rules");
}

#[test]
fn the_studio_starts_in_the_game_of_the_class() {
    let place = Place::new();
    let class = serve(&place, "--game tic-tac-toe");
    class.team(&class.join("Ants")).see("Tic-tac-toe").press("Hand in").see("is handed in, as version 1");
}

#[test]
fn a_team_hears_of_a_tournament_and_stays_where_it_is() {
    let place = Place::new();
    let class = serve(&place, "");
    let [_, bees, _] = teams(&class, ["Ants", "Bees", "Cats"]);
    let mut tab = class.team(&bees);
    tab.press("Play").see("Swap seats");
    play(&mut class.leader(), "League");
    tab.see("New results under “Class”").see("Swap seats").press("Class").see("Standings").see_no("New results");
    let marked: Vec<_> = tab
        .elements()
        .into_iter()
        .filter(|row| row.attributes.get("aria-current").is_some_and(|value| value == "true"))
        .collect();
    assert!(marked.len() == 1 && marked[0].words.contains("Bees"), "{marked:?}");

    tab.press("Pairings and games").press("Ants – Cats").see("Game").press("To the start").see("starts");
    tab.press("Watch it").see("Move 1 of").press("Pause").press("Next game");
}

#[test]
fn no_way_leads_to_another_teams_graph_until_the_leader_reveals_it() {
    let place = Place::new();
    let class = serve(&place, "");
    let [ants, ..] = teams(&class, ["Ants", "Bees", "Cats"]);
    let mut leader = class.leader();
    play(&mut leader, "League");
    let mut tab = class.team(&ants);
    tab.press("Class").press("Results").press("Pairings and games").press("Bees – Cats");
    tab.press("Score of*").see("stay secret until the leader reveals them").see("Next game");
    assert!(tab.press_of("Why that move?").is_none() && tab.press_of("Everyone’s graphs").is_none());

    leader.press("Reveal the graphs");
    tab.press("Why that move?").see_no("Next game").press("Class").press("Everyone’s graphs");
    let look = tab.press_of("The graph of Bees").unwrap();
    tab.send(look.clone()).see("Version 1: Idea");
    let download = tab.press_of("Download version 1").unwrap();

    leader.press("Hide the graphs");
    tab.see_no("Everyone’s graphs").send(look);
    assert!(!tab.html().contains("The graph of Bees"));
    // The same press now finds the team's own version.
    tab.send(download);
    assert!(tab.commands.iter().all(|command| command["download"]["name"] != json!("team-2-1.yaml")));
}

#[test]
fn only_the_leader_reads_what_the_checker_says_of_the_entries() {
    let place = Place::new();
    let class = serve(&place, "");
    let [ants, _] = teams(&class, ["Ants", "Bees"]);
    place.write("work/hand-ins/broken.yaml", "name: Cats\nstart: a\nnodes: {a: {block: secret-idea}}\n");
    let mut leader = class.leader();
    play(&mut leader, "League");
    leader.see("secret-idea");
    assert!(!class.team(&ants).press("Class").press("Results").see("Pairings and games").shows("secret-idea"));
}

#[test]
fn a_new_name_is_in_the_results_at_once_and_replays_keep_their_scores() {
    let place = Place::new();
    let class = serve(&place, "");
    let [ants, _] = teams(&class, ["Ants", "Rude word"]);
    let mut leader = class.leader();
    play(&mut leader, "League");
    let mut tab = class.team(&ants);
    let mut projector = class.projector();
    tab.press("Class").press("Results").press("Pairings and games").see("Rude word");
    projector.see("Rude word");
    leader.press("Room").press("Rude word").press("Rename").fill("Team name", "Bees").press("Rename");
    tab.see("Bees").see_no("Rude word").see("Next game").press("Next game").press("Score of*");
    projector.see("Bees").see_no("Rude word");
}

#[test]
fn a_code_lets_another_device_in_and_signing_out_ends_only_this_one() {
    let place = Place::new();
    let class = serve(&place, "");
    let key = class.join("Ants");
    let mut tab = class.team(&key);
    tab.press("Class").press("Add a phone or computer").see("lets one phone or computer in as Ants");
    let words = tab.words();
    let code = words.lines().skip_while(|line| *line != "Join code").nth(1).unwrap();
    let (status, answer) = class.try_join(code, "");
    assert_eq!((status, &answer["name"]), (200, &json!("Ants")));

    tab.send(json!("dismiss")).press("Sign out").see("Sign this browser out?");
    let yes = tab.press_of("Yes, sign out").unwrap();
    assert_eq!(tab.post(&yes).notice("ended"), "signed-out");
    assert_eq!(hand_in(&class, &key, &fond_of(1, "Idea")).0, 401);
    assert_eq!(hand_in(&class, answer["token"].as_str().unwrap(), &fond_of(1, "Idea")).0, 200);
}
