use super::{CENTRE, editing, saved};
use crate::studio::build::outline::{OUTLINE, SELECTED_ENTRY};
use crate::studio::editor::{Command, Heading};
use crate::studio::reply::Focus;
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;

const CHAIN: &str = "start: a
nodes:
  c: {block: prefer-center, with: {points: 70}}
  b: {block: change-score, with: {how: increase, value: 5}, exits: {next: c}}
  a: {block: would-win, exits: {yes: b, no: c}}
";

fn in_outline(strategy: &str) -> Driver {
    let mut driver = editing("connect-four", strategy);
    driver.press("Outline");
    driver
}

fn add(driver: &mut Driver, button: &str, block: &str) {
    driver.press(button).type_into("Search blocks", block).submit("Search blocks");
    assert_eq!(driver.focus, Some(Focus::Group(SELECTED_ENTRY)));
}

#[test]
fn blocks_are_told_in_running_order_with_where_each_exit_leads() {
    let mut driver = in_outline(CHAIN);
    driver.see("Start with 1 (Would win here?).").see("2. Increase score by 5").see("3. Add 70 in the centre*");
    driver.see("If “yes”, go to 2 (Change score).").see("If “no”, go to 3 (Prefer the centre).");
    driver.see("Then go to 3 (Prefer the centre).").see("Then stop.").check_page("build-outline");
    assert_eq!(driver.focus, Some(Focus::Group(OUTLINE)));
    driver.see_no("If “error”*").press("Graph").see_no("Then stop.").see("Sudden death");
}

#[test]
fn loops_loose_blocks_notes_and_problems_are_told() {
    let mut driver = in_outline(
        "start: loop
nodes:
  note: {block: note, with: {text: Look here}}
  loose: {block: prefer-center, exits: {next: after}}
  after: {block: prefer-center, off: true}
  inner: {block: change-score}
  loop: {block: for-each-direction, exits: {done: after, each: inner}}
",
    );
    driver.see("For “each”, run 2 (Change score).").see("Afterwards go to 3 (Prefer the centre).");
    driver.see("Inside 1 (For each direction).").see("Then end this round.").see("Switched off.");
    driver.see("Blocks that never run").see("No wire leads to this block*").see("Notes").see("5. Look here");
}

#[test]
fn a_strategy_is_built_from_nothing() {
    let mut driver = in_outline("");
    add(&mut driver, "Add a block", "Sudden death");
    add(&mut driver, "Add a block at “next”", "Prefer the centre");
    driver.type_into("Points", "12").see("2. Add 12 in the centre*").check_page("build-outline-open");
    driver.see("If “win”, stop.").see("Otherwise go to 2 (Prefer the centre).");
    add(&mut driver, "Add a block", "Change score");
    let graph = saved(&mut driver).main;
    assert_eq!(graph.start.as_deref(), Some("sudden-death"));
    assert_eq!(graph.nodes["sudden-death"].exits["next"], "prefer-center");
    assert_eq!(graph.nodes["prefer-center"].exits["next"], "change-score");
}

#[test]
fn wires_are_led_elsewhere_or_removed_and_blocks_deleted() {
    let mut driver = in_outline(CHAIN);
    driver.press("1. *").press("If “no”*").see("Where does “no” lead?");
    assert!(driver.is_chosen("3. *"));
    driver.press("2. *").see("If “no”, go to 2 (Change score).");
    driver.press("If “yes”*").press("Nowhere*").see("If “yes”, stop.");
    driver.press("2. *").press("Delete").see("If “no”, go to 2 (Prefer the centre).");
    driver.press("Start with*").press("2. *").see("Start with 1 (Prefer the centre).").see("Blocks that never run");
}

#[test]
fn a_wire_that_would_run_in_a_circle_is_refused() {
    let mut driver = in_outline(CHAIN);
    driver.press("3. *").press("Then stop.").press("1. *");
    driver.see(&crate::base::text::say!("refused-cycle")).see("Then stop.");
}

#[test]
fn why_tells_which_blocks_ran_and_what_they_gave() {
    let mut driver = in_outline(CHAIN);
    driver.press("Why?").press("4").see("Runs for this move.").see("Does not run for this move.");
    driver.see("Runs for this move, and gives +70.").press("2. *");
    assert!(driver.is_chosen("Why?"));
}

#[test]
fn the_arrows_follow_the_list_and_a_digit_asks_for_a_wire() {
    let mut driver = in_outline(CHAIN);
    let down = Shortcut::Edit(Command::Walk { heading: Heading::Down, extend: false });
    assert!(driver.key(down).key(down).is_chosen("2. *"));
    assert!(driver.key(down).key(down).is_chosen("3. *"));
    driver.key(Shortcut::Digit(1)).see("Where does “next” lead?");
    driver.key(Shortcut::Edit(Command::Escape)).see_no("Where does*");
}

#[test]
fn a_pattern_is_told_square_by_square() {
    let mut driver = in_outline("start: a\nnodes:\n  a: {block: pattern, with: {pattern: .t/xm}}\n");
    driver.see("1 right: mine; 1 right, 1 up: theirs").press("1. *").press("2 left: anything");
    driver.see("2 left: mine; 1 right: mine*");
}

#[test]
fn a_lesson_opens_in_the_outline_and_is_solved_there() {
    let mut driver = in_outline(CENTRE);
    driver.press("Lessons").press("Never miss a win");
    add(&mut driver, "Add a block at the start", "Sudden death");
    driver.press("Start the match").wait_for("You beat*").press("Next opponent");
    driver.press("2. Add 100 in the centre\nThen stop.");
    add(&mut driver, "Add a block", "Would win");
    driver.press("my opponent");
    add(&mut driver, "Add a block at “yes”", "Change score");
    driver.type_into("Value", "10000").press("Start the match").wait_for("You beat*");
}
