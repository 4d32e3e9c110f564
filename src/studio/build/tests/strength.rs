use std::time::Duration;

use super::{CENTRE, CENTRE_CARD, editing, saved};
use crate::base::text::say;
use crate::studio::testing::Driver;

/// It sees that the opponent would win, and gives no points for stopping that.
const SHY: &str = "start: a
nodes:
  a: {block: sudden-death, exits: {next: b}}
  b: {block: would-win, with: {who: opponent}, exits: {yes: c}}
  c: {block: change-score, with: {value: 0}}
";

fn with_tool(strategy: &str, tool: &str) -> Driver {
    let mut driver = editing("tic-tac-toe", strategy);
    driver.press("Strength").press(tool);
    driver
}

#[test]
fn the_meter_measures_each_version_and_an_earlier_one_comes_back() {
    let mut driver = with_tool(CENTRE, "Ladder");
    driver.see("–").see("The figures are still sharpening*");
    driver.wait_for(&say!("strength-hint")).see_no("–").check_page("build-ladder");
    driver.click_on_canvas(CENTRE_CARD).type_into("Points", "-70").see("–").press("Strength");
    driver.wait_for(&say!("strength-hint")).press("At the start").see(CENTRE_CARD);
    // It was measured before, and is not again.
    driver.see(&say!("strength-hint")).see_no("–");
}

#[test]
fn the_history_forgets_a_version_that_was_only_a_keystroke() {
    let mut driver = editing("tic-tac-toe", CENTRE);
    driver.click_on_canvas(CENTRE_CARD).type_into("Points", "1").type_into("Points", "12");
    driver.wait(Duration::from_secs(1)).type_into("Points", "123").press("Strength");
    driver.see("At the start").see_no("Add 1 in the centre").see("Add 12 in the centre");
}

#[test]
fn a_version_is_kept_compared_with_and_brought_back() {
    let mut driver = with_tool(CENTRE, "Versions");
    assert!(!driver.is_enabled("Tournament of all versions"));
    driver.press("Keep").see("Mine 1");
    driver.type_into("Name of this version", "Mine 1").press("Keep").see("The name “Mine 1” is taken.");
    driver.click_on_canvas(CENTRE_CARD).type_into("Points", "-70").press("Strength").press("Compare");
    driver.wait_for("Mine is worse than Mine 1.").check_page("build-versions");
    driver.press("Go back to this version").see(CENTRE_CARD).see_no("Mine is worse than Mine 1.");
}

#[test]
fn the_versions_play_a_tournament_with_the_edited_strategy_among_them() {
    let mut driver = with_tool(CENTRE, "Versions");
    driver.press("Keep").click_on_canvas(CENTRE_CARD).type_into("Points", "-70");
    driver.press("Strength").press("Tournament of all versions").wait_for("Mine 1 is ahead of Mine 2*");
}

#[test]
fn a_lost_game_is_found_and_its_mistake_is_opened() {
    let mut driver = with_tool(CENTRE, "Beat it");
    driver.press("When it is second").wait_for("Show me the game").see("It can lose in*");
    driver.check_page("build-beat").press("Show me the game").wait_for("The lit blocks*");
}

#[test]
fn a_game_lost_by_forfeit_stops_where_the_strategy_failed() {
    let mut driver = with_tool("no-move: forfeit\nstart: a\nnodes:\n  a: {block: veto}", "Beat it");
    driver.press("When it is second").wait_for("It can lose: at move 2*").see_no("Cancel");
    driver.press("Show me the game").wait_for("Your strategy could not choose a move here*");
}

#[test]
fn a_grade_shows_mistakes_and_the_blocks_that_help() {
    let mut driver = with_tool(CENTRE, "Grade");
    driver.press("Grade my strategy").wait_for("right, in*").see("Blocks that help:").check_page("build-grade");
    driver.press("Why that move?").see("Step through it");
}

#[test]
fn the_coach_shows_where_it_disagrees() {
    let mut driver = with_tool(CENTRE, "Coach");
    driver.press("Where does the coach disagree?").wait_for("The coach clearly prefers*").check_page("build-coach");
    driver.press("Why that move?").see("Step through it");
}

#[test]
fn each_blocks_worth_is_listed_and_shown_on_the_canvas() {
    let mut driver = with_tool(SHY, "Worth");
    driver.press("Measure each block").wait_for("changed no move").see("worth +*").check_page("build-worth");
    driver.press("Increase score by 0").see("How good is it?");
    driver.press("Back to the position").see("Change score").type_into("Value", "5").see_no("worth +*");
}

#[test]
fn a_number_becomes_a_knob_that_is_charted_and_tuned() {
    let mut driver = with_tool(SHY, "Knobs");
    driver.see(&say!("knobs-none")).click_on_canvas("Increase score by 0").press("Make this a knob").press("$c");
    driver.type_into("From", "5").see("Past the value").type_into("From", "0").see_no("Past the value");
    driver.press("Chart*").finish_work().check_page("build-knobs");
    driver.press("Find better values").wait_for("These values are better*").press("Use these values");
    assert!(saved(&mut driver).knobs["c"].value > 0.0);
    driver.press("Make it a plain number again*").see(&say!("knobs-none")).see_no("Increase score by 0");
}

#[test]
fn an_analysis_ends_when_it_is_cancelled_or_the_strategy_changes() {
    let mut driver = with_tool(CENTRE, "Worth");
    driver.press("Measure each block").press("Cancel").see_no("Cancel").finish_work().see("Measure each block");
    driver.press("Measure each block").click_on_canvas(CENTRE_CARD).type_into("Points", "5").press("Strength");
    driver.see_no("Cancel").finish_work().see("Measure each block");
}

#[test]
fn an_analysis_needs_a_strategy_that_runs() {
    with_tool("", "Worth").press("Measure each block").see(&say!("why-needs-strategy")).see_no("Cancel");
}

#[test]
fn a_market_has_rivals_and_only_the_tools_that_apply() {
    let mut driver = editing("price-war", "start: a\nnodes:\n  a: {block: set-price}");
    driver.press("Profit").see("Rivals").see("Worth").see_no("Beat it").see_no("Grade").check_page("build-rivals");
}

#[test]
fn at_a_table_the_profit_is_in_money_and_the_poorest_game_opens() {
    let mut driver = Driver::start();
    let game = crate::games::catalog::game("price-war:firms=4,rounds=3,currency=€").unwrap();
    driver
        .send(crate::studio::shell::Message::ChooseGame(game))
        .press("Profit")
        .wait_for("€*")
        .see("Each bar is your profit at tables of 4 firms*");
    driver.press("Show me my poorest game against Undercutter").wait_for("In this game your strategy ran Firm*");
    driver.see("Step through it").see_no("Each bar is your profit*");
}
