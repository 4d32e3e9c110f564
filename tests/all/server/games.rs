//! Play in a class: boards in the page, entries as opponents, and the coach.

use serde_json::{Value, json};

use super::{Class, Tab, hand_in, serve};
use crate::support::{Place, files_under, fond_of};

pub fn cell_names(tab: &Tab) -> Vec<String> {
    let cells =
        tab.elements().into_iter().filter(|one| one.attributes.get("role").is_some_and(|role| role == "gridcell"));
    cells.map(|cell| cell.attributes["aria-label"].clone()).collect()
}

#[track_caller]
pub fn see_cell<'t>(tab: &'t mut Tab, name: &str) -> &'t mut Tab {
    tab.until(name, |tab| cell_names(tab).iter().any(|cell| cell.starts_with(name)).then_some(()));
    tab
}

pub fn play_against(class: &Class, key: &str, opponent: &str) -> Tab {
    let mut tab = class.team(key);
    tab.press("Play").see("Swap seats");
    let seat = tab
        .words()
        .lines()
        .skip_while(|line| !line.contains("second") && !line.contains("Firm 2"))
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

pub fn with_stage(mut press: Value, stage: usize) -> Value {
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

#[test]
fn the_coach_advises_and_shows_a_line() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut tab = play_against(&class, &class.join("Ants"), "A person");
    for column in [4, 4, 5, 5] {
        tab.press(&format!("Column {column}"));
    }
    tab.press("Advice").see("Recommended").see("A double threat");
    tab.press("See why: Column 3").see("If you play: Column 3").see("You win.");
}
