use super::{invent, press_all, saved, written};
use crate::base::text::Language;
use crate::games::defined::bundled;
use crate::studio::designer::model::{List, Phrase, Rule, Sentence};
use crate::studio::editor::Command;
use crate::studio::shell::Message;
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;
use crate::testing::file;

#[test]
fn y_is_made_by_pressing_and_won_at_once() {
    let mut studio = Driver::start();
    invent(&mut studio, "An empty board").type_into("Name of the game", "Y").check_page("board");
    press_all(&mut studio, &["Triangle", "Fewer: Cells along a side", "Fewer: Cells along a side", "Rules"]);
    studio.see("A line of 4 does not fit on this board*").see("This cannot be played yet.");
    studio.press("with a line (ending 1)").check_page("choices").press("with a chain").press("Save");
    let y = "shape: triangle\nsize: 3\nmoves: [place]\nends: [win: {connect: [bottom, left, right]}]";
    assert_eq!(saved(&studio.folder, "y").rules, written(y));

    press_all(&mut studio, &["A friend", "Cell a1", "Cell a2", "Cell b1", "Cell a3", "Cell c1"]);
    studio.see("The first player wins").press("In words").see("A player wins with a chain of pieces that joins*");
}

#[test]
fn konane_is_made_by_pressing() {
    let mut studio = Driver::start();
    invent(&mut studio, "An empty board").type_into("Name of the game", "Konane");
    press_all(&mut studio, &["More: Columns", "More: Rows", "Chequered", "Eraser", "Paint c3", "Paint d3", "Rules"]);
    press_all(&mut studio, &["Remove move 1", "Add a move", "Hop", "once (move 1)", "again and again"]);
    press_all(&mut studio, &["in any direction (move 1)", "along a row or column"]).check_page("directions");
    press_all(&mut studio, &["Add an ending", "No move", "Move ending 2 up", "Remove ending 2", "Save"]);
    let konane = "size: 6\nstart: {first: dark, second: light, empty: [c3, d3]}\n\
        moves: [hop: {directions: straight, capture: must, again: yes}]\nends: [lose: no-move]";
    assert_eq!(saved(&studio.folder, "konane").rules, written(konane));
}

#[test]
fn connect_four_gets_holes_an_opponent_and_a_strategy() {
    let mut studio = Driver::start();
    press_all(&mut studio, &["Connect-four", "Change the rules", "Board", "Hole", "The same on the other side"]);
    studio.press("Paint b2").type_into("Name of the game", "Swiss cheese").press("Try it out");
    studio.press("Column 2").see_no("Your turn").wait_for("Your turn").press("Take back");
    assert!(!studio.is_enabled("Take back"));

    studio.press("Build a strategy").see("Swiss cheese");
    assert_eq!(saved(&studio.folder, "swiss-cheese").rules, written("based-on: connect-four\nholes: [b2, f5]"));
    // The top bar takes later changes along.
    press_all(&mut studio, &["Invent", "4 (ending 1)", "5", "Play"]);
    assert_eq!(studio.studio.play().game.definition().unwrap().rules.line(), Some(5));
}

#[test]
fn a_fault_stands_at_its_rule_and_undo_brings_everything_back() {
    let mut studio = Driver::start();
    invent(&mut studio, "An empty board").type_quickly("Name of the game", "Kings").press("Rules");
    press_all(&mut studio, &["Add a move", "Step", "Any piece (move 2)", "A king"]);
    let words = studio.words();
    let place = |start: &str| words.iter().position(|words| words.starts_with(start)).unwrap();
    assert!((place("never captures")..place("After a move")).contains(&place("This rule is about")));
    assert!(!studio.is_enabled("Build a strategy"));

    studio.press("Undo").see("Your turn").key(Shortcut::Edit(Command::Redo)).see("This cannot be played yet.");
    press_all(&mut studio, &["Board", "King", "Paint c1", "Rules"]).see("Your turn");
    press_all(&mut studio, &["Undo", "Undo", "Undo"]).see("Kings").press("Undo").see("My game");
    assert!(!studio.is_enabled("Undo"));
}

#[test]
fn areas_are_painted_and_directions_switched_one_by_one() {
    let mut studio = Driver::start();
    invent(&mut studio, "An empty board").press("Rules");
    press_all(&mut studio, &["Add an ending", "A race", "the far row (ending 2)"]).check_page("marking");
    press_all(&mut studio, &["the centre", "Mark a1", "Done", "in any direction (ending 1)"]);
    press_all(&mut studio, &["Arrow forward: on", "Save"]);
    let expected =
        "size: 5\nmoves: [place]\nends: [win: {line: 4, directions: [diagonal, sideways]}, win: {reach: [centre, a1]}]";
    assert_eq!(saved(&studio.folder, "my-game").rules, written(expected));
}

#[test]
fn the_assessment_follows_the_rules() {
    let mut studio = Driver::start();
    invent(&mut studio, "An empty board");
    press_all(&mut studio, &["Fewer: Rows", "Fewer: Rows", "Fewer: Columns", "Fewer: Columns", "Rules"]);
    let waiting = crate::base::text::say!("assess-waiting");
    studio.see(&waiting).press("4 (ending 1)").press("3").see_no(&waiting);
}

#[test]
fn every_detail_of_a_file_is_on_show() {
    let mut studio = Driver::start();
    let content = "name: Court\nsize: 6\nin-hand: 3\nmust-take: if-possible\npass: always\nlongest: 77\n\
        start: {first: {king: e1, token: dark row 2}, second: 2 home rows}\n\
        moves: [place: {piece: star, onto: home row}, slide: {piece: king, directions: forward, capture: may}]\n\
        takes: [flip: enclosed-pair]\nends: [draw: {reach: corners, count: 2, piece: king, player: first}]";
    studio.send(Message::Dropped(file(&studio.folder.clone(), "games/court.yaml", content))).check_page("rules");
    for blank in [
        "a star (move 1)",
        "the home row (move 1)",
        "may capture (move 2)",
        "an enclosed pair (capture 1)",
        "The first player (ending 1)",
        "kings (ending 1)",
        "3 (pieces in hand)",
        "may pass at any time (passing)",
        "77 (longest game)",
    ] {
        studio.press(blank);
    }
}

#[test]
fn each_language_has_a_place_for_every_blank() {
    let mut rules = bundled::definition("own-game").unwrap().rules;
    for idea in List::ALL.into_iter().flat_map(List::ideas) {
        crate::studio::designer::model::Edit::Add(idea).apply(&mut rules);
    }
    let listed =
        List::ALL.into_iter().flat_map(|list| (0..list.length(&rules)).map(move |place| Rule::In(list, place)));
    for rule in listed.chain(Rule::SINGLE) {
        let [english, german] = Language::ALL.map(|language| {
            language.make_current();
            let phrases = Sentence::of(&rules, rule).unwrap().phrases();
            assert!(phrases.iter().all(|phrase| !matches!(phrase, Phrase::Words(words) if words.contains(['{', '@']))));
            phrases.iter().filter(|phrase| matches!(phrase, Phrase::Blank(..))).count()
        });
        assert!(english > 0 && english == german, "{rule:?}");
    }
}
