use super::*;
use crate::games::defined::{Definition, bundled};

fn game(content: &str) -> Definition {
    read("games/mine.yaml", content, &bundled::definition).unwrap_or_else(|error| panic!("{content}\n{error}"))
}

/// Each with its line.
fn complaints(content: &str) -> Vec<String> {
    let error = read("mine.yaml", content, &bundled::definition).unwrap_err();
    error.problems.iter().map(|problem| format!("{}: {}", problem.line.unwrap(), problem.message)).collect()
}

const KONANE: &str = "size: 6
start: {first: dark, second: light, empty: [c3, d3]}
moves:
  - hop: {directions: straight, capture: must, again: yes}
ends:
  - lose: no-move
";

#[test]
fn every_bundled_game_is_short_and_reads_back_as_it_was_written() {
    for stem in bundled::stems() {
        let bundled = bundled::definition(stem).unwrap();
        let written = to_yaml(&bundled);
        assert_eq!(game(&written), bundled);
        assert!(written.lines().count() < 25, "{written}");
    }
}

#[test]
fn a_game_of_ones_own_is_written_as_a_person_would() {
    let expected = "format: 1\nname: mine\nshape: square\nsize: 6\nstart:\n  first: dark\n  second: light\n  empty: [c3, d3]\n\
        moves:\n  - hop: {directions: straight, capture: must, again: true}\nends:\n  - lose: no-move\n";
    assert_eq!(to_yaml(&game(KONANE)), expected);
}

#[test]
fn the_ways_in_which_people_type_a_rule_mean_the_same() {
    let typed = "Size: 6
start:
  first: Dark
  second: light
  empty: C3 d3
moves:
  - Hop:
    directions: forward, back, sideways
    capture: must
    again: true
takes: none
ends:
  lose: no move
";
    assert_eq!(game(typed), game(KONANE));
    assert_eq!(game(&KONANE.replace("[c3, d3]", "[c3 d3]")), game(KONANE));
}

#[test]
fn a_file_changes_only_what_it_says() {
    let (five, four) = (game("based-on: connect-four\nline: 5"), bundled::definition("connect-four").unwrap());
    assert_eq!((five.family, five.rules.line(), &five.rules.board), ("connect-four", Some(5), &four.rules.board));
    assert_eq!(game("based-on: connect-four\nholes: corners").rules.board.cells().count(), 38);
    assert_eq!(game("based-on: hex\nshape: hexagon\nsize: 3").rules.board.cells().count(), 19);
    assert_eq!(game("based-on: yavalath\nshape: triangle\nsize: 4").rules.board.cells().count(), 10);
}

#[test]
fn each_item_of_a_connection_is_one_area() {
    let joining = |areas| game(&format!("size: 3\nmoves: place\nends: [win: {{connect: {areas}}}]"));
    assert_eq!(joining("[a1 a2, c2 c3]"), joining("[[a1, a2], [c2, c3]]"));
}

#[test]
fn a_mistake_gets_its_line_and_cause() {
    for (right, wrong, expected) in [
        ("hop:", "jump:", "4: There is no rule “jump” here."),
        ("straight", "up", "4: “up” is no direction."),
        ("hop:", "step:", "4: “again” means nothing"),
        ("c3,", "g3,", "2: The board has no cell g3. Its cells go from a1 to f6."),
        ("first: dark", "first: [a1, a1]", "2: Two pieces start on a1."),
        ("first: dark", "first: row 7", "2: The board has no “row 7”."),
        ("{directions", "{piece: king, directions", "4: This rule is about a king, but"),
        ("lose: no-move", "win: line 4", "6: “line 4” is no way to end a game."),
        ("lose: no-move", "win: {line: 7}", "6: A line of 7 does not fit"),
        ("lose: no-move", "win: {line: 3, captured: 2}", "6: An ending needs exactly one"),
        ("lose: no-move", "lose: no-move\n  - win: {connect: top}", "7: A connection joins"),
        ("lose: no-move", "win: {connect: bottom, left}", "6: Put several areas into square brackets"),
        ("lose: no-move", "none", "6: Nothing says who wins."),
        ("size: 6", "size: 16", "1: "),
        ("size: 6", "size: 6\nin-hand: 3", "2: The players have pieces in hand"),
        (", empty: [c3, d3]", "", "4: The first player has no move"),
        ("lose: no-move", "lose: no-move\n  - win: {line: 3}", "7: This ending holds before the first move."),
    ] {
        let found = complaints(&KONANE.replace(right, wrong));
        assert!(found.len() == 1 && found[0].contains(expected), "{wrong}: {found:?}");
    }
    assert!(complaints("based-on: hex\nshape: triangle")[0].starts_with("2: A triangle has no top side."));
    assert!(complaints("based-on: connect-four\n\nshape: rhombus")[0].starts_with("3: Pieces can be dropped only"));
}
