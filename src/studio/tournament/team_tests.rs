use std::sync::Arc;

use super::played::{PlayedTournament, Spectator};
use super::results::{Message, Viewer};
use super::team_page;
use crate::arena::analysis::mistake::MistakeKind;
use crate::arena::analysis::team_record::{Advice, best_game, games};
use crate::base::job::{Job, finish};
use crate::base::storage::Location;
use crate::base::text::say;
use crate::studio::testing::Driver;
use crate::testing::file;

/// The Ants never take a win, and so lose every game to the Bees.
fn after_tournament() -> (Driver, Location) {
    after_tournament_with("name: Ants\nstart: a\nnodes:\n  a: {block: sudden-death, with: {points: -5}}")
}

fn after_tournament_with(ants: &str) -> (Driver, Location) {
    after_tournament_in(Location::in_memory(), ants)
}

fn after_tournament_in(folder: Location, ants: &str) -> (Driver, Location) {
    file(&folder, "hand-ins/ants.yaml", ants);
    let bees = "name: Bees\nstart: a\nnodes:\n  a: {block: use-strategy, with: {strategy: watchdog}}";
    file(&folder, "hand-ins/bees.yaml", bees);
    file(&folder, "tournament.yaml", "name: Cup\ngames: 4\nplayers: [hand-ins/, random]");
    let mut driver = Driver::start_in(&folder, None);
    if driver.shows(&say!("who-lead")) {
        driver.press(&say!("who-lead"));
    }
    driver.press(&say!("screen-tournament")).press(&say!("run")).finish_work();
    (driver, folder)
}

fn played(folder: &Location) -> PlayedTournament {
    let saved = folder.join("results").entries().unwrap().remove(0);
    finish(PlayedTournament::open(&saved, &Job::default())).unwrap()
}

#[test]
fn the_table_leads_to_a_teams_page_and_from_there_to_a_replay_and_to_build() {
    let (mut driver, _) = after_tournament();
    driver.press("Page of Ants").see("Place 3 of 3").see("8 lost").wait_for("What to try next");
    driver.see("Give a winning move more points than any other.").see("Turning points").check_page("team-page");
    driver.press("Watch (1)").see(&say!("pause")).press("Ants");
    driver.press("Fix it in Build (1)").wait_for("The lit blocks*").see("Lost to*").see("Ants");
}

#[test]
fn one_press_in_the_table_shows_a_lost_game_or_says_that_there_is_none() {
    let (mut driver, _) = after_tournament();
    driver.press("A lost game of Bees").wait_for("Bees won every game.*");
    driver.press("A lost game of Ants").wait_for("The lit blocks*").see("Lost to*");
}

#[test]
fn a_team_that_forfeits_before_any_move_has_a_page_and_a_lost_game() {
    let ants = "name: Ants\nno-move: forfeit\nstart: a\nnodes: {a: {block: veto}}";
    let (mut driver, _) = after_tournament_with(ants);
    driver.press("Page of Ants").see("8 lost").wait_for("Turning points").check_page("team-page-forfeits");
    driver.press("Watch (1)").press("Ants").press("Fix it in Build (1)").wait_for("Lost to*");
}

#[test]
fn whoever_has_not_played_in_a_stopped_tournament_has_no_page() {
    let mut played = played(&after_tournament().1);
    let results = Arc::make_mut(&mut played.results);
    results.standings = results.standings_from(&[0]);
    let waiting = results.standings[2].entrant;
    for entrant in 0..3 {
        assert_eq!(played.has_page(entrant), entrant != waiting);
    }
}

#[test]
fn the_best_game_is_a_win_against_the_best_placed_opponent() {
    let results = played(&after_tournament().1).results;
    let [first, second, last] = [0, 1, 2].map(|place| results.standings[place].entrant);
    let best = best_game(&results, first).unwrap();
    assert_eq!((best.opponent, best.played.is_won()), (second, true));
    let longest = games(&results, last).iter().map(|game| game.played.moves.len()).max();
    assert_eq!(best_game(&results, last).map(|game| game.played.moves.len()), longest);
}

#[test]
fn a_team_gets_neither_the_page_nor_the_graph_of_another() {
    let results = played(&after_tournament().1).results;
    let spectator =
        Spectator { own: Some(0), readable: vec![0], removed: Vec::new(), has_editor: true, is_live: false };
    let mut viewer = Viewer::new(Arc::new(PlayedTournament::watched(results, spectator)));
    let mut begins_work = |message| !viewer.update(Message::Team(message)).effects.is_empty();
    for entrant in [0, 1, usize::MAX] {
        assert_eq!(begins_work(team_page::Message::Open(entrant)), entrant == 0);
        assert_eq!(begins_work(team_page::Message::FindLost(entrant)), entrant == 0);
    }
}

#[test]
fn no_advice_names_the_search_that_a_workshop_forbids() {
    let results = played(&after_tournament().1).results;
    let blocks = Advice { kind: MistakeKind::DoubleThreat, games: 1 }.blocks(&results);
    assert_eq!(blocks, ["Double threat?", "Open lines"]);
}

#[test]
fn no_advice_names_a_block_that_the_folders_house_rules_forbid() {
    let folder = Location::in_memory();
    file(&folder, "house-rules.yaml", "forbid: [open-lines]");
    after_tournament_in(folder.clone(), "name: Ants\nstart: a\nnodes: {a: {block: prefer-center}}");
    let advised = || Advice { kind: MistakeKind::DoubleThreat, games: 1 }.blocks(&played(&folder).results);
    assert_eq!(advised(), ["Double threat?"]);

    let saved = folder.join("results").entries().unwrap().remove(0).join("tournament.json");
    let mut form: serde_json::Value = serde_json::from_str(&saved.read_text().unwrap()).unwrap();
    form["folder_forbid"] = serde_json::json!(["double-threat"]);
    saved.write(form.to_string()).unwrap();
    assert_eq!(advised(), ["Open lines"]);
}
