use super::{CENTRE, CENTRE_CARD, editing, saved};
use crate::base::text::say;
use crate::studio::testing::Driver;
use crate::testing::nested_loops;

#[test]
fn a_score_is_explained_and_compared_with_another() {
    let mut driver = Driver::start();
    driver.press("Score of Column 5").see("two of mine to the south-west").check_page("build-why");
    driver.press("1").see("Column 5 beats Column 1 by*").check_page("build-comparison");
    driver.press("1").see_no("Column 5 beats*");
    driver.press("Score of Column 5").see(&say!("why-about"));
}

#[test]
fn the_debugger_steps_through_a_run_and_stops_at_a_breakpoint() {
    let mut driver = Driver::start();
    driver.click_on_canvas("Increase score by 1000").press("Set a breakpoint").see("Remove the breakpoint");
    driver.press("Score of Column 5").press("First step").see("Step 1 of*");
    driver.press("Step forward").see("Step 2 of*").press("Step back").see("Step 1 of*");
    driver.press("Run to the next breakpoint").see("from 100 to 1100").check_page("build-step");
    driver.press("Back to the sum").see("Step through it");
}

#[test]
fn moves_on_the_board_are_made_and_taken_back() {
    let mut driver = editing("connect-four", CENTRE);
    assert!(!driver.press("To the start").is_enabled("Take back"));
    for column in "1212121".chars() {
        driver.press(&format!("Column {column}"));
    }
    driver.see("has won").see_no("70").press("Take back").see("My turn").see("70");
    assert!(driver.press("To the start").press("Random position").is_enabled("Take back"));
}

#[test]
fn a_piece_is_picked_up_before_it_moves() {
    let mut driver = editing("breakthrough", "");
    driver.press("Pick up the piece of a2*");
    let game = crate::games::catalog::game("breakthrough").unwrap();
    let forward = game.rules.read_moves("a2a3").unwrap()[0];
    assert!(driver.press(&game.move_in_words(forward).to_string()).is_enabled("Take back"));
}

#[test]
fn a_pin_is_tested_after_every_edit_and_leads_back_to_its_position() {
    let mut driver = editing("connect-four", CENTRE);
    driver.press("To the start").press("Column 1").press("Score of Column 4").press("Should play here");
    driver.see("Pins 1/1").see("Holds · 1").check_page("build-pins").press("To the start");
    driver.click_on_canvas(CENTRE_CARD).type_into("Points", "-1").press("Pins 0/1").see("Does not hold · 1");
    assert!(driver.press("Column 4: should play here").is_enabled("Take back"));
    assert_eq!(saved(&mut driver).pins.len(), 1);
    driver.press("Pins 0/1").press("Remove the pin*").see("Pins");
}

#[test]
fn a_slow_strategy_is_worked_out_while_the_screen_goes_on() {
    let slow = nested_loops(6).replace("{block: board-empty}", "{block: change-score, with: {how: set, value: 77}}");
    let mut driver = editing("tic-tac-toe", &slow);
    driver.see("Working it out …").press("Why?").wait_for("My turn").see(&say!("why-about"));
}

#[test]
fn a_win_that_would_be_missed_is_shown_until_it_is_mended() {
    let rules = "start: a\nnodes:\n  a: {block: sudden-death, exits: {win: b}}\n  \
        b: {block: change-score, with: {how: set, value: -5}}\n";
    let mut driver = editing("tic-tac-toe", rules);
    let card = say!("missed-win");
    driver.wait_for(&card).check_page("build-missed-win").press("Show me why").see("Step through it");
    driver.click_on_canvas("Set score to*").type_into("Value", "5").see(&card).finish_work().see_no(&card);
    driver.press("Undo").wait_for(&card).press("Close").see_no(&card);
}
