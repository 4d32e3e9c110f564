//! Play in a class: boards in the page, entries as opponents, and the study.

use serde_json::{Value, json};

use super::{Class, Tab, hand_in, serve};
use crate::support::{Place, assert_has, files_under, fond_of};

const CLASS_FILE: &str = "work/.playgraph/class/class.json";

fn cell_names(tab: &Tab) -> Vec<String> {
    let cells =
        tab.elements().into_iter().filter(|one| one.attributes.get("role").is_some_and(|role| role == "gridcell"));
    cells.map(|cell| cell.attributes["aria-label"].clone()).collect()
}

#[track_caller]
fn see_cell<'t>(tab: &'t mut Tab, name: &str) -> &'t mut Tab {
    tab.until(name, |tab| cell_names(tab).iter().any(|cell| cell.starts_with(name)).then_some(()));
    tab
}

fn play_against(class: &Class, key: &str, opponent: &str) -> Tab {
    let mut tab = class.team(key);
    tab.press("Play").see("Swap seats");
    let seat = tab
        .words()
        .lines()
        .skip_while(|line| !line.contains("second") && !line.contains("Second"))
        .nth(1)
        .unwrap()
        .to_owned();
    tab.press(&seat).see("Who plays?").press(opponent).see_no("Who plays?");
    tab
}

/// Bees, whose entry always plays column 7, and the key of Ants.
fn bees_and_ants(class: &Class) -> (String, String) {
    let bees = class.join("Bees");
    let entry = format!("about: Our trick\n{}", fond_of(7, "Idea")).replace("value: 1", "value: 987");
    assert_eq!(hand_in(class, &bees, &entry).0, 200);
    (bees, class.join("Ants"))
}

fn with_stage(mut press: Value, stage: usize) -> Value {
    press["picture"][1]["press"]["stage"] = stage.into();
    press
}

#[test]
fn a_board_is_a_grid_with_one_tab_stop_and_two_taps_on_one_position_make_one_move() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut tab = play_against(&class, &class.join("Ants"), "A person");
    let stops =
        tab.elements().into_iter().filter(|one| one.attributes.get("role").is_some_and(|role| role == "gridcell"));
    assert_eq!((cell_names(&tab).len(), stops.filter(|cell| cell.attributes["tabindex"] == "0").count()), (42, 1));
    let tap = with_stage(tab.press_of("Column 4, row 6: empty").unwrap(), 0);
    tab.send(tap.clone()).send(tap).see("Moves: 1");
    see_cell(&mut tab, "Column 4, row 1: yellow");
    see_cell(&mut tab, "Column 4, row 2: empty");
}

#[test]
fn a_move_is_sent_once_with_all_its_frames_and_odd_events_do_no_harm() {
    let place = Place::new();
    let class = serve(&place, "--game chess");
    let mut tab = play_against(&class, &class.join("Ants"), "A person");
    let board = tab.press_of("e2: a pawn*").unwrap()["picture"][0].clone();
    for (width, height) in [(1e38, -5.0), (0.0, 0.0), (600.0, 500.0)] {
        tab.send(json!({"picture": [board, {"resized": {"width": width, "height": height}}]}));
        tab.send(json!({"picture": [board, {"hover": {"x": width, "y": height}}]}));
    }
    tab.press("e2: a pawn*").press("e4: empty, move here");
    assert!(tab.html().contains("data-frames"));
    assert!(!tab.send(json!({"picture": [board, {"hover": null}]})).html().contains("data-frames"));
}

#[test]
fn an_entry_plays_under_its_teams_name_and_shows_nothing_else_until_the_graphs_are_revealed() {
    let place = Place::new();
    let class = serve(&place, "");
    let (_, ants) = bees_and_ants(&class);
    let mut tab = play_against(&class, &ants, "Bees");
    see_cell(tab.press("Column 1"), "Column 7, row 1: red");
    assert!(tab.press_of("Why that move?").is_none());
    let secrets = ["987", "Our trick", "Idea"];
    assert!(!secrets.iter().any(|secret| tab.words().contains(secret)) && !tab.html().contains("Score of"));
    assert!(!tab.press("Tournament").shows("Bees"));
    for (path, content) in files_under(&place.path("work/.playgraph")) {
        assert!(!content.contains("Our trick") || path.parent().unwrap().ends_with("versions"), "{path:?}");
    }

    class.leader().press("Tournament").press("Reveal the graphs");
    tab.press("Play").see_no("Its graph is hidden").press("Column 1").see("The scores that Bees gave");
    tab.press("Why that move?").see("987");
}

#[test]
fn a_game_outlasts_a_new_version_a_reload_and_a_restart() {
    let place = Place::new();
    let class = serve(&place, "");
    let (bees, ants) = bees_and_ants(&class);
    let mut tab = play_against(&class, &ants, "Bees");
    see_cell(tab.press("Column 1"), "Column 7, row 1: red");
    assert_eq!(hand_in(&class, &bees, &fond_of(5, "Better")).0, 200);
    let mut tab = Tab::resume(class.host(), "team", &ants, &tab.session);
    see_cell(tab.press("Column 1"), "Column 7, row 2: red");
    // The tab's record follows within a second.
    let is_stored = || files_under(&place.path("work")).iter().any(|(_, content)| content.contains("1 7 1 7"));
    assert!((0..300).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        is_stored()
    }));
    drop(class);

    let class = serve(&place, "");
    let mut tab = Tab::resume(class.host(), "team", &ants, &tab.session);
    see_cell(tab.see("Moves: 4").press("Column 2"), "Column 7, row 3: red");
    see_cell(tab.press("New game").press("Column 1"), "Column 5, row 1: red");
}

#[test]
fn a_removed_team_finishes_its_game_with_no_name() {
    let place = Place::new();
    let class = serve(&place, "");
    let (_, ants) = bees_and_ants(&class);
    let mut tab = play_against(&class, &ants, "Bees");
    see_cell(tab.press("Column 1"), "Column 7, row 1: red");
    class.leader().press("Bees").press("Remove …").press("Remove");
    see_cell(tab.see("Removed team 1").press("Column 1"), "Column 7, row 2: red");
    assert!(!tab.html().contains("Bees"));
    tab.press("New game").see("This opponent is no longer there");
}

#[test]
fn a_page_is_not_told_a_rivals_waiting_choice() {
    let place = Place::new();
    let class = serve(&place, "--game prisoners-dilemma");
    let ants = class.join("Ants");
    let pages = ["Always cooperate", "Always defect"].map(|rival| {
        let mut tab = play_against(&class, &ants, rival);
        tab.press("Swap seats").until("the rival's choice", |tab| tab.press_of("Cooperate"));
        assert!(!tab.html().contains(rival));
        // Each animation has a number of its own.
        let html = tab.html();
        html.split(" data-animation=")
            .map(|piece| piece.trim_start_matches(|sign: char| sign == '"' || sign.is_ascii_digit()))
            .collect::<String>()
    });
    assert_eq!(pages[0], pages[1]);
}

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
    serde_json::from_str::<Value>(&place.read(CLASS_FILE)).unwrap()["studies"][0].take()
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
        assert!(!tab.html().contains("level 1") && !tab.html().contains("Score of"));
        let onwards = if game < 2 { "Next game" } else { "Play as you like" };
        tab.press(onwards);
        watching.press(onwards);
    }
    see_cell(tab.see("Swap seats").see("Moves: 1"), "Line a1-b1: blue");

    leader.press("End the study …").press("End the study").see_no("A study is open");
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
