//! The learning study, from the leader's form to its CSV.

use std::cmp::Ordering;
use std::collections::HashMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::games::{cell_names, play_against, see_cell, with_stage};
use super::{CLASS_FILE, Class, Tab, ask_to_delete, delete, serve};
use crate::support::{Place, assert_has, files_under};

fn begin_study(class: &Class, phases: [&str; 3]) -> Tab {
    let mut leader = class.leader();
    leader.press("Study").press("Level 1*");
    for (phase, games) in ["Before", "With advice", "After"].into_iter().zip(phases) {
        leader.fill(phase, games);
    }
    leader.press("Begin the study").see("A study is open");
    leader
}

/// Returns how many moves the person made.
fn finish_game(tab: &mut Tab) -> usize {
    let is_over = |tab: &Tab| tab.shows("Next game") || tab.shows("Thank you");
    let mut moves = 0;
    while let Some(press) =
        tab.until("a turn", |tab| if is_over(tab) { Some(None) } else { tab.press_of("Line *").map(Some) })
    {
        tab.send(press);
        moves += 1;
    }
    moves
}

fn study_in(place: &Place) -> Value {
    serde_json::from_str::<Value>(&place.read(CLASS_FILE)).unwrap()["studies"][0].clone()
}

fn downloaded_csv(leader: &Tab) -> String {
    let download = leader.commands.iter().find_map(|command| command.get("download")).unwrap();
    String::from_utf8(STANDARD.decode(download["content"].as_str().unwrap()).unwrap()).unwrap()
}

#[test]
fn a_study_keeps_its_phases_records_each_game_once_and_gives_the_own_game_back() {
    let place = Place::new();
    let class = serve(&place, "--game dots-and-boxes:2x2");
    let ants = class.join("Ants");
    let mut tab = play_against(&class, &ants, "A person");
    tab.press("Line a1-b1").press("Build");
    let mut leader = begin_study(&class, ["1", "1", "1"]);
    tab.see("game 1 of 3").press("Go to the study");
    let mut watching = class.team(&ants);
    watching.press("Play");
    let mut own_moves = Vec::new();
    for (game, has_advice) in [false, true, false].into_iter().enumerate() {
        tab.see(&format!("game {} of 3", game + 1));
        assert_eq!(["Advice", "Search tree"].map(|name| tab.press_of(name).is_some()), [has_advice; 2]);
        assert!(["New game", "Swap seats", "Why that move?"].iter().all(|name| !tab.shows(name)));
        own_moves.push(finish_game(&mut tab));
        assert!(!tab.html().contains("Beep") && !tab.html().contains("Score of"));
        let onwards = if game < 2 { "Next game" } else { "Play as you like" };
        tab.press(onwards);
        watching.press(onwards);
    }
    see_cell(tab.see("Swap seats").see("Moves: 1"), "Line a1-b1: blue");

    leader.see("Finished: 1").press("End the study …").press("End the study").see_no("A study is open");
    let study = study_in(&place);
    let (pseudonym, games) = study["games"].as_object().unwrap().iter().next().unwrap();
    assert_eq!(games.as_array().unwrap().len(), 3);
    for ((game, moves), started) in games.as_array().unwrap().iter().zip(own_moves).zip([true, false, true]) {
        assert_eq!((game["milliseconds"].as_array().unwrap().len(), &game["started"]), (moves, &json!(started)));
        assert_eq!(game["score"][0].as_f64().unwrap() + game["score"][1].as_f64().unwrap(), 4.0);
        let naming_it = files_under(&place.path("work"))
            .into_iter()
            .filter(|(_, content)| content.contains(game["moves"].as_str().unwrap()));
        assert_eq!(naming_it.count(), 1, "only the class's list holds a study's game");
    }
    assert_eq!(place.read(CLASS_FILE).matches(pseudonym).count(), 1, "the link to the team is gone");
    assert!(!study.to_string().contains("seed"));
}

#[test]
fn after_a_restart_the_csv_has_a_row_for_each_game_and_names_nobody() {
    let place = Place::new();
    let class = serve(&place, "--game dots-and-boxes:2x2");
    let mut tab = class.team(&class.join("Ants"));
    let mut leader = begin_study(&class, ["1", "2", "1"]);
    tab.press("Go to the study");
    let own_moves = ["Next game", "Next game", "Next game", "Play as you like"].map(|onwards| {
        let moves = finish_game(&mut tab);
        tab.press(onwards);
        moves
    });
    leader.press("End the study …").press("End the study").see_no("A study is open");
    drop(class);

    let csv = downloaded_csv(serve(&place, "").leader().press("Study").press("Download as CSV"));
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let rows: Vec<HashMap<String, String>> = reader.deserialize().map(Result::unwrap).collect();
    let column = |name: &str| rows.iter().map(|row| row[name].as_str()).collect::<Vec<_>>();
    assert_eq!(column("phase"), ["1", "2", "2", "3"]);
    assert_eq!(column("advice"), ["0", "1", "1", "0"]);
    assert_eq!(column("number"), ["1", "2", "3", "4"]);
    assert_eq!(column("started"), ["1", "0", "1", "0"]);
    assert_eq!(column("opponent"), ["mcts:10"; 4]);
    assert_eq!(column("pseudonym"), [column("pseudonym")[0]; 4]);
    for (row, moves) in rows.iter().zip(own_moves) {
        let [mine, theirs] = ["score", "opponent_score"].map(|name| row[name].parse::<u32>().unwrap());
        let result = match mine.cmp(&theirs) {
            Ordering::Less => "loss",
            Ordering::Equal => "draw",
            Ordering::Greater => "win",
        };
        assert_eq!((mine + theirs, row["result"].as_str()), (4, result));
        assert_eq!(["milliseconds", "moves"].map(|name| row[name].split(' ').count()), [moves, 12]);
    }
    assert!(!csv.contains("Ants"));
}

#[test]
fn the_list_before_a_deletion_names_the_study_and_offers_its_games() {
    let place = Place::new();
    let class = serve(&place, "--game dots-and-boxes:2x2");
    let mut tab = class.team(&class.join("Ants"));
    let mut leader = begin_study(&class, ["1", "1", "1"]);
    finish_game(tab.press("Go to the study"));
    leader.see("Begun: 1");
    ask_to_delete(&mut leader).see("One study, with one game").press("Download the studies as CSV");
    assert_eq!(downloaded_csv(&leader).lines().count(), 2);
    delete(&mut leader);
    assert!(study_in(&place).is_null());
}

#[test]
fn a_studys_game_is_shared_by_two_devices_and_outlasts_a_restart() {
    let place = Place::new();
    let class = serve(&place, "");
    let ants = class.join("Ants");
    begin_study(&class, ["1", "1", "1"]);
    let [mut first, mut second] = [class.team(&ants), class.team(&ants)];
    first.press("Play");
    let stale = with_stage(second.press("Play").until("the board", |tab| tab.press_of("Column 7")), 0);
    first.press("Column 1");
    second.send(stale).see("Moves: 2");
    see_cell(&mut second, "Column 1, row 1: yellow");
    let board = cell_names(first.see("Moves: 2"));
    assert_eq!(board, cell_names(&second));
    drop(class);

    let class = serve(&place, "");
    let mut tab = class.team(&ants);
    assert_eq!(cell_names(tab.press("Play").see("Moves: 2")), board);
    assert_has(&study_in(&place)["unfinished"].to_string(), &["\"moves\":\"1 "]);
    class.leader().press("Study").press("End the study …").press("End the study");
    tab.see("Swap seats").see_no("Moves: 2");
    assert!(study_in(&place)["unfinished"].is_null());
}
