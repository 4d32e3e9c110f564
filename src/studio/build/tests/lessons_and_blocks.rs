use super::{editing, editing_in, saved};
use crate::base::storage::Location;
use crate::base::text::say;
use crate::studio::editor::Command;
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;
use crate::teach::lessons;

const START: &str = "Start the match";
const BLOCK_FILE: &str = "The block’s file";

fn in_first_lesson() -> Driver {
    let mut driver = Driver::start();
    driver.press("Lessons").press("Always play the middle");
    driver
}

fn adding(points: u32) -> String {
    format!("exits: [next]\nscript: |\n  score += {points};\n  \"next\"\n")
}

fn first_hints() -> Vec<String> {
    lessons::all(&Location::in_memory()).remove(0).unwrap().hints()
}

#[test]
fn a_lesson_offers_its_own_blocks_and_its_hints_in_turn() {
    let hints = first_hints();
    let mut driver = in_first_lesson();
    driver.see("Prefer the centre").see_no("Sudden death").see_no("Write a block").see_no("Strength");
    driver.press("Hint").see(&hints[0]).check_page("build-lesson");
    for hint in &hints[1..] {
        driver.see_no(hint).press("Next hint").see(hint);
    }
    driver.see_no("Next hint").press("Hint").see(&hints[0]).press("Close the hint").see_no(&hints[0]);
    driver.press(&say!("leave-lesson")).see("Sudden death").see("Strength").see_no(START);
}

#[test]
fn a_teachers_lesson_is_failed_with_a_position_to_look_at_and_then_solved() {
    let folder = Location::in_memory();
    let model = "{start: a, nodes: {a: {block: prefer-center}}}";
    let content = format!("palette: [prefer-center]\ngoal: {{like: {model}}}\nwording: {{en: name = Ours}}\n");
    crate::testing::file(&folder.join("lessons"), "ours.yaml", &content);
    let mut driver = Driver::start_in(&folder, None);
    driver.press("Lessons").press("Ours").press("Test it").see(&say!("why-needs-strategy"));
    driver.press("Prefer the centre").type_into("Points", "-1").press("Test it").wait_for("Not yet.*");
    assert!(driver.is_chosen("Why?"));
    driver.press("Block").type_into("Points", "1").see_no("Not yet.*");
    driver.press("Test it").press("Cancel").finish_work().see_no("Solved!*");
    driver.press("Test it").wait_for("Solved!*").press("More lessons").see("Solved");
    driver.press("Always play the middle").see("Saved as*");
    assert_eq!(folder.join("solved").yaml_files().unwrap().len(), 1);
}

#[test]
fn a_hint_stays_until_the_lesson_is_solved() {
    let hint = &first_hints()[0];
    let mut driver = in_first_lesson();
    driver.press("Hint").press("Prefer the centre").type_into("Points", "-1");
    driver.press(START).wait_for("Not yet.*").see(hint);
    driver.press("Undo").press(START).wait_for("You beat*").press("Close").see("Solved!*").see_no(hint);
}

#[test]
fn a_block_is_written_used_and_changed() {
    let mut driver = editing("connect-four", "");
    driver.press("Write a block").check_page("build-block-form");
    driver.type_into("Name", "bonus").type_into(BLOCK_FILE, &adding(31)).press("Save").see("Saved as*");
    driver.type_into("Search blocks", "bonus").submit("Search blocks").see("31");
    driver.press("Open the script").see(&adding(31)).type_into(BLOCK_FILE, &adding(32)).press("Save").see("32");
    assert_eq!(driver.folder.join("blocks").join("bonus.yaml").read_text().unwrap(), adding(32));
}

#[test]
fn a_block_with_a_fault_or_a_taken_name_is_not_saved() {
    let folder = Location::in_memory();
    let taken = crate::testing::file(&folder.join("blocks"), "taken.yaml", &adding(1));
    let mut driver = editing_in(&folder, "connect-four", "");
    driver.press("Write a block").type_into("Name", "taken").press("Save").see("The name “taken” is taken.");
    driver.type_into("Name", "broken").type_into(BLOCK_FILE, "exits: [next]\nscript: score +=\n").press("Save");
    driver.see("broken.yaml*");
    assert_eq!(folder.join("blocks").visible_entries().unwrap(), std::slice::from_ref(&taken));
    assert_eq!(taken.read_text().unwrap(), adding(1));
}

#[test]
fn a_form_that_is_closed_in_passing_comes_back_and_a_cancelled_one_does_not() {
    let mut driver = editing("connect-four", "");
    driver.press("Write a block").type_into("Name", "half-done").key(Shortcut::Edit(Command::Escape));
    driver.see_no("half-done").press("Write a block").see("half-done");
    driver.press("Cancel").press("Write a block").see_no("half-done");
}

#[test]
fn a_block_inside_the_strategy_is_changed_there() {
    let inside =
        "start: a\nnodes:\n  a: {block: bonus}\nblocks:\n  bonus: {exits: [next], script: 'score += 31; \"next\"'}\n";
    let mut driver = editing("connect-four", inside);
    driver.see("31").key(Shortcut::Edit(Command::SelectAll)).press("Open the script");
    driver.type_into(BLOCK_FILE, &adding(32)).press("Save").see("32");
    assert!(saved(&mut driver).blocks.contains_key("bonus") && !driver.folder.join("blocks").exists());
    driver.press("Undo").see("31");
}
