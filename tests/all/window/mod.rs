//! Walks through the real window. They need Xvfb and xdotool.

mod class;
mod driver;
mod faults;
mod lab;
mod market;
mod results;
mod school;
mod teams;

use serde_json::json;

use crate::support::{Place, assert_has, fond_of};
use driver::Window;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_the_mouse_alone_a_strategy_is_built_saved_played_and_entered_in_a_league() {
    let window = Window::open(Place::new());
    window.see("1100");
    window.click("New");
    window.drag(window.see("Sudden death"), (560, 300));
    window.drag(window.see("Prefer the centre"), (640, 480));
    window.see("No wire leads to this block*");
    window.drag(window.see("next"), (640, 480));
    window.see("100");
    window.click("Save");
    window.see("Give your strategy a name");
    window.click_rightmost("Save");
    window.see("Saved as*");
    let best = |moves: &str| window.place.json(&format!("score work/my-strategy.yaml --moves {moves}"))["best"].clone();
    assert_eq!([best("1"), best("121212")], [json!(["4"]), json!(["1"])]);

    window.click("Play");
    for (column, moves) in [(1, 2), (1, 4), (2, 6), (2, 8)] {
        window.click(&format!("Column {column}"));
        window.see(&format!("Moves: {moves}"));
    }
    window.see("My strategy wins");

    for words in ["Tournament", "League", "Chaos AI"] {
        window.click(words);
    }
    window.scroll_down("Chaos AI");
    for words in ["Bolt", "3 players, 6 games", "Start the tournament"] {
        window.click(words);
    }
    window.see("Standings");
    window.click("Pairings and games");
    window.click("To the start");
    window.click("One move on");
    window.see("Move 1 of*");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn work_done_by_keyboard_survives_a_kill() {
    let mut window = Window::open(Place::new());
    window.press("ctrl+n a");
    window.see("Which block goes here?");
    window.type_word("prefer");
    window.press("Return");
    window.see("100");
    window.wait_until("the autosave", |window| window.place.path("work/.playgraph/unsaved-1.yaml").exists());
    window.kill_and_start("work");
    window.click("Bring it back");
    window.press("ctrl+s");
    window.see("Give your strategy a name");
    window.type_word("CON");
    window.press("Return");
    window.see("Saved as*");
    assert_has(&window.place.read("work/con-strategy.yaml"), &["name: CON", "prefer-center"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_file_that_changed_or_was_wiped_costs_no_work() {
    let place = Place::new();
    place.write("work/team.yaml", fond_of(2, "Team"));
    let mut window = Window::open(place);
    window.kill_and_start("work/team.yaml");
    window.click("Increase score by 1");
    window.click("Switch off");
    window.place.write("work/team.yaml", fond_of(3, "Team"));
    window.click("Save");
    window.click("Replace it");
    window.see("Saved as*");
    window.place.write("work/team.yaml", [0; 200]);
    window.kill_and_start("work/team.yaml");
    window.click("Open that version");
    window.see("off");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_score_is_explained_and_a_lesson_is_solved() {
    let window = Window::open(Place::new());
    window.click("Score of Column 5");
    window.see("two of mine to the south-west");
    window.click("Should play here");
    window.see("Pins 1/1");
    for words in ["Lessons", "Always play the middle", "Don’t save"] {
        window.click(words);
    }
    window.drag(window.see("Prefer the centre"), (600, 420));
    for words in ["Start the match", "Skip to the end", "To the map", "Never miss a win"] {
        window.click(words);
    }
    window.see("Add 100 in the centre");
    assert!(window.place.read("work/lesson-1-middle.yaml").contains("prefer-center"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_leader_shows_the_hand_ins_saves_the_tournament_and_replays_it_after_the_files_are_gone() {
    let place = Place::new();
    for (column, name) in [(1, "Ants"), (4, "Bees"), (5, "Cats")] {
        place.write(&format!("work/hand-ins/{name}.yaml"), fond_of(column, name));
    }
    place.write("work/hand-ins/seer.yaml", "start: a\nnodes:\n  a: {block: look-ahead}");
    let mut window = Window::open(place);
    for words in
        ["Tournament", "4 players, 600 games", "Change", "Usual for a workshop", "Apply", "3 players, 300 games"]
    {
        window.click(words);
    }
    window.press("ctrl+s");
    window.see("Save the tournament");
    window.press("Return");
    window.see("Saved as*");
    assert_has(&window.place.read("work/all-vs-all.yaml"), &["games: 100", "- hand-ins/"]);
    window.kill_and_start("work/all-vs-all.yaml");
    window.click("Start as a show");
    window.click("Next");
    window.press("space");
    window.see("Pause");
    window.press("Escape");
    window.see("Left out: hand-ins/seer.yaml:3*");
    std::fs::remove_dir_all(window.place.path("work/hand-ins")).unwrap();
    window.kill_and_start("work/results/001-all-vs-all");
    window.click("Pairings and games");
    window.click("Why that move?");
    window.see("This is a copy of the strategy as it played.");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_harmful_number_is_found_tuned_and_compared_with_its_earlier_version() {
    let place = Place::new();
    place.write("work/shy.yaml", "name: Shy\nstart: a\nnodes:\n  a: {block: sudden-death, exits: {next: b}}\n  b: {block: would-win, with: {who: opponent}, exits: {yes: c}}\n  c: {block: change-score, with: {value: 0}}");
    let mut window = Window::open(place);
    window.kill_and_start("work/shy.yaml");
    for words in [
        "Increase score by 0",
        "Make this a knob",
        "Strength",
        "Versions",
        "Keep",
        "Knobs",
        "Find better values",
        "Use these values",
        "Versions",
        "Compare",
    ] {
        window.click(words);
    }
    window.see("Shy is better than Shy 1.");
    for words in ["Keep", "Ladder", "At the start", "Worth", "Measure each block"] {
        window.click(words);
    }
    window.see("changed no move");
    for words in ["Grade", "Grade my strategy", "Why that move?", "Strength", "Versions", "Tournament of all versions"]
    {
        window.click(words);
    }
    window.see("Shy 2 is ahead of Shy 1*");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_strategy_that_is_beaten_by_forfeit_gets_no_complaint_about_an_unfinished_game() {
    let place = Place::new();
    place.write("work/mute.yaml", "no-move: forfeit\nstart: a\nnodes:\n  a: {block: veto}");
    let mut window = Window::open(place);
    window.kill_and_start("work/mute.yaml");
    for words in ["Strength", "Beat it", "When it is second"] {
        window.click(words);
    }
    window.see("It can lose: at move 2*");
    window.click("Show me the game");
    window.see("The game");
    assert!(!window.shows("This game is not over yet."));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_trainer_sets_a_market_plays_in_it_and_debriefs_a_field() {
    let window = Window::open(Place::new());
    for words in ["Connect-four", "Price war", "Standard", "Cost shock", "Apply for the folder", "Play", "Swap seats"] {
        window.click(words);
    }
    // The matcher has chosen by now, and nothing says what.
    window.see("Your choice");
    window.click("Why that move?");
    window.click("Price 3");
    window.see("Round 2");
    window.click("Why that move?");
    window.see("Set price to the rival’s last price, starting from the list price");

    for words in ["Tournament", "Premium", "Undercutter", "Start the tournament"] {
        window.click(words);
    }
    window.see("Price war: Cost shock*");
    window.see("The average price*");
    window.scroll_far_down("The average price*");
    window.click("Rerun it in other markets");
    window.see("Mostly tough");
    assert_has(&window.place.read("work/.playgraph/settings.yaml"), &["price-war:", "shock-cost=2"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_coach_advises_shows_why_opens_its_tree_and_disagrees_with_a_strategy() {
    let window = Window::open(Place::new());
    for words in ["Connect-four", "Dots and boxes", "Play", "Line a1-a2"] {
        window.click(words);
    }
    window.see("Moves: 2");
    window.click("Advice");
    window.see("Recommended: Line*");
    window.click("See why");
    window.see("Your opponent: Line*");
    for words in ["Back to the game", "Search tree", "Fastest"] {
        window.click(words);
    }
    window.see("The search has not reached such an end*");
    for words in ["Slow motion", "Next step", "Next step"] {
        window.click(words);
    }
    window.see("Random moves");
    for words in ["Build", "Strength", "Coach", "Where does the coach disagree?", "Why that move?"] {
        window.click(words);
    }
    window.see("Step through it");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn each_bench_of_the_lab_runs_and_its_work_opens_as_a_strategy() {
    let window = Window::open(Place::new());
    window.click("Lab");
    window.click("The centre");
    window.see("In turn 2, no card fits this board.");
    window.click("Game tree");
    window.see("Games from here: 26830*");
    for words in ["Evolution", "Next step", "Next step", "Next step"] {
        window.click(words);
    }
    window.see("Generation 2");
    for words in ["Bags", "Squares", "Until it is done"] {
        window.click(words);
    }
    window.see("It cannot lose any more.");
    window.click("Perfect");
    window.see("It cannot lose any more.");
    window.click("Hoyle");
    window.click("Take the test");
    window.see("Seven draws in a row*");
    window.click("Open in Build");
    window.press("ctrl+s");
    window.see("Give your strategy a name");
    window.press("Return");
    window.see("Saved as*");
    assert_has(&window.place.read("work/my-hoyle.yaml"), &["knowledge:", "their-moves:"]);
    for words in ["Lab", "Evolution", "Play against it"] {
        window.click(words);
    }
    window.see("Moves: 1");
    window.click("Lab");
    window.click("Rule cards");
    window.see("Lay out the deck in Build");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_piece_is_picked_up_and_moved_and_the_rules_can_be_tried() {
    let window = Window::open(Place::new());
    for words in ["Connect-four", "Breakthrough", "Play"] {
        window.click(words);
    }
    let (piece, behind) = (window.see("Pick up the piece of a2*"), window.see("Pick up the piece of b2*"));
    window.click_at(piece);
    window.click_at((piece.0, piece.1 - (behind.0 - piece.0)));
    window.see("a2a3");
    window.click("How to play");
    window.click("A piece captures diagonally forwards.");
    window.see("Try it: make the marked move.");
    window.click("Print the rules");
    window.wait_until("the PDF", |window| window.place.path("work/prints/breakthrough-tutorial.pdf").exists());
}
