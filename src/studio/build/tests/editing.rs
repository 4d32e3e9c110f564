use super::{CENTRE, CENTRE_CARD, editing, saved};
use crate::base::scene::{Point, point};
use crate::base::text::say;
use crate::studio::build;
use crate::studio::build::message::PART_FIELD;
use crate::studio::editor::Command;
use crate::studio::reply::Focus;
use crate::studio::shell::Message;
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;
use crate::studio::view::{Grip, Pointer};
use crate::testing::user_of;

fn drag(driver: &mut Driver, from: Point, to: Point) {
    driver.pointer(Pointer::Down(from, Grip::Plain)).pointer(Pointer::Moved(to)).pointer(Pointer::Up(to));
}

fn drop_block(driver: &mut Driver, block: &str, at: Point) {
    driver.send(Message::Build(build::Message::Carry(block.to_owned())));
    driver.pointer(Pointer::Moved(at)).pointer(Pointer::Up(at));
}

#[test]
fn blocks_are_dropped_on_the_canvas_and_count_once_they_are_wired() {
    let mut driver = editing("connect-four", "");
    driver.see("Drag a block here").check_page("build-empty");
    drop_block(&mut driver, "sudden-death", point(380.0, 150.0));
    drop_block(&mut driver, "prefer-center", point(380.0, 400.0));
    driver.see_no("Drag a block here").see("No wire leads to this block*").check_page("build-block");
    driver.key(Shortcut::Edit(Command::Escape)).see_no("100");
    let to = driver.place_of("Add 100 in the centre");
    let from = driver.place_of("next");
    drag(&mut driver, from, to);
    driver.key(Shortcut::Edit(Command::Escape)).see("100").see_no("No wire leads to this block*");
    assert_eq!(saved(&mut driver).main.nodes["sudden-death"].exits["next"], "prefer-center");
}

#[test]
fn a_search_narrows_the_palette_and_enter_adds_the_best_fit() {
    let mut driver = editing("connect-four", "");
    driver.type_into("Search blocks", "xyzzy").see("No block fits that.").see_no("Sudden death");
    driver
        .type_into("Search blocks", "prefer")
        .submit("Search blocks")
        .see("Add 100 in the centre")
        .see("Sudden death");
}

#[test]
fn a_wire_that_ends_on_nothing_asks_for_its_block() {
    let mut driver = editing("connect-four", CENTRE);
    let from = driver.place_of("next");
    drag(&mut driver, from, point(600.0, 500.0));
    driver.see("Which block goes here?").check_page("build-chooser").press("Change score").see("170");
    driver.key(Shortcut::Edit(Command::AskForBlock)).key(Shortcut::Edit(Command::Escape));
    driver.see_no("Which block goes here?");
    assert_eq!(saved(&mut driver).main.nodes.len(), 2);
}

#[test]
fn a_wire_in_a_circle_is_refused_with_the_reason() {
    let mut driver = editing("connect-four", CENTRE);
    driver.click_on_canvas(CENTRE_CARD).press("Change score").key(Shortcut::Digit(1)).see("Now choose the next*");
    driver.click_on_canvas(CENTRE_CARD).see(&say!("refused-cycle"));
    assert!(saved(&mut driver).main.nodes["change-score"].exits.is_empty());
}

#[test]
fn typing_a_number_changes_the_scores_and_is_one_step_to_undo() {
    let mut driver = editing("connect-four", CENTRE);
    assert!(!driver.is_enabled("Undo"));
    driver.click_on_canvas(CENTRE_CARD).type_into("Points", "4").type_into("Points", "45").see("Add 45 in the centre");
    driver.press("Undo").see(CENTRE_CARD).see_no("45");
    assert!(!driver.is_enabled("Undo"));
    driver.press("Redo").see("45").see_no("70");
}

#[test]
fn what_is_no_number_stays_in_the_field_with_the_reason_and_changes_nothing() {
    let mut driver = editing("connect-four", CENTRE);
    driver.click_on_canvas(CENTRE_CARD).type_into("Points", "1").type_into("Points", "1x");
    driver.see("1x").see("“1x” is not a number.").see(CENTRE_CARD);
    assert!(!driver.is_enabled("Undo"));
    driver.type_into("Points", "$nothing").see(CENTRE_CARD);
    driver.type_into("Points", "12").see_no("“1x” is not a number.").see("Add 12 in the centre");
}

#[test]
fn choices_patterns_and_used_strategies_are_set_by_pressing() {
    let mut driver = editing("connect-four", "");
    driver.press("Change score").press("decrease").see("Decrease score by 100");
    assert!(driver.is_chosen("decrease"));

    driver.press("Pattern").check_page("build-pattern");
    let pattern = |driver: &mut Driver| saved(driver).main.nodes["pattern"].with["pattern"].clone();
    let suggested = pattern(&mut driver);
    assert_eq!(pattern(driver.press("theirs").press("1 right: anything")), format!("{suggested}t"));
    assert_eq!(pattern(driver.press("1 right: theirs")), suggested);

    driver.press("Use a strategy").press("Starter").check_page("build-strategies").press("Average Joe");
    driver.see("Average Joe");
    assert!(!driver.words().iter().any(|words| words.contains("average-joe")));
    assert_eq!(saved(&mut driver).main.nodes["use-strategy"].with["strategy"], "average-joe");
}

#[test]
fn a_strategy_keeps_its_name_unless_it_gets_another() {
    let mut driver = editing("connect-four", CENTRE);
    driver.type_into("Name", " ").see("Type a name.").type_into("Made by", "Ada");
    let document = saved(&mut driver);
    assert_eq!((document.name.as_str(), document.author.as_deref()), ("Mine", Some("Ada")));
}

#[test]
fn blocks_are_cut_and_pasted_into_another_studio_and_other_text_is_refused() {
    let mut from = editing("connect-four", CENTRE);
    assert_eq!(from.key(Shortcut::Copy).clipboard, None);
    from.click_on_canvas(CENTRE_CARD).key(Shortcut::Cut).see("Drag a block here");

    let mut to = editing("connect-four", "");
    to.clipboard = Some("Dear diary".to_owned());
    to.key(Shortcut::Paste).see("There are no blocks on the clipboard.").see("Drag a block here");
    to.clipboard = from.clipboard.clone();
    to.key(Shortcut::Paste).see(CENTRE_CARD).key(Shortcut::Copy).key(Shortcut::Paste);
    assert_eq!(saved(&mut to).main.nodes.len(), 2);
}

#[test]
fn a_group_becomes_a_sub_strategy_that_is_named_opened_and_left() {
    let mut driver = editing("connect-four", CENTRE);
    driver.click_on_canvas(CENTRE_CARD).press("Change score").key(Shortcut::Edit(Command::SelectAll));
    driver.see("2 blocks").check_page("build-several").press("Group into a sub-strategy");
    assert_eq!(driver.focus, Some(Focus::Field(PART_FIELD)));
    driver.type_into("Name of this sub-strategy", "middle").see("170").see_no(CENTRE_CARD);
    driver.press("Look inside").see(CENTRE_CARD).check_page("build-part").press("Mine").see_no(CENTRE_CARD);
    assert!(saved(&mut driver).parts.contains_key("middle"));
}

#[test]
fn another_strategy_can_be_looked_at_and_is_changed_only_as_a_copy() {
    let mut driver = editing("connect-four", &user_of("average-joe"));
    driver.key(Shortcut::Edit(Command::SelectAll)).press("Look inside").see(&say!("foreign-about"));
    assert!(!driver.is_enabled("Sudden death") && !driver.is_enabled("Tidy up"));
    driver.press("Go back").key(Shortcut::Edit(Command::SelectAll)).press("Make my own copy").press("Look inside");
    assert!(driver.is_enabled("Sudden death"));
}

#[test]
fn a_sub_strategy_takes_its_whole_name_however_quickly_it_is_typed() {
    let mut driver = editing("connect-four", CENTRE);
    driver.click_on_canvas(CENTRE_CARD).press("Change score").key(Shortcut::Edit(Command::SelectAll));
    driver.press("Group into a sub-strategy").type_quickly("Name of this sub-strategy", "left");
    assert!(saved(&mut driver).parts.keys().eq(["left"]));
    driver.press("Look inside").type_quickly("Name of this sub-strategy", "right");
    assert!(saved(&mut driver).parts.keys().eq(["right"]));
}
