//! Writing and deleting home-made blocks, with two devices and through interruptions.

use crate::base::storage::Location;
use crate::base::text::say;
use crate::games::catalog::HouseRules;
use crate::studio::editor::Command;
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;
use crate::teach::lessons;
use crate::testing::{file, user_of};

fn script(points: u32) -> String {
    format!("exits: [next]\nscript: score += {points};\n")
}

fn two_devices_in_one_form() -> [Driver; 2] {
    let folder = Location::in_memory();
    file(&folder, "blocks/bonus.yaml", &script(1));
    file(&folder, "ours.yaml", "start: a\nnodes: {a: {block: bonus}}");
    ["first", "second"].map(|tab| {
        let mut driver = Driver::start_in_browser(&folder, tab);
        driver.key(Shortcut::Edit(Command::SelectAll)).press("Open the script");
        driver
    })
}

#[test]
fn a_block_that_another_device_has_saved_since_is_not_overwritten() {
    let [mut one, mut other] = two_devices_in_one_form();
    one.type_into(&say!("block-file"), &script(2)).press("Save").tell(&mut other);
    other.type_into(&say!("block-file"), &script(3)).press("Save").see(&say!("block-changed-since"));
    other.type_into("Name", "mine").press("Save");
    let saved = ["bonus", "mine"].map(|name| one.folder.join(format!("blocks/{name}.yaml")).read_text().unwrap());
    assert_eq!(saved, [script(2), script(3)]);
}

#[test]
fn a_block_that_was_only_looked_at_opens_as_it_is_now() {
    let [mut one, mut other] = two_devices_in_one_form();
    other.key(Shortcut::Edit(Command::Escape));
    one.type_into(&say!("block-file"), &script(2)).press("Save").tell(&mut other);
    other.press("Open the script").see(&script(2));
}

#[test]
fn a_half_written_block_outlasts_a_restart_and_a_lesson_from_the_leader() {
    let folder = Location::in_memory();
    let open = || Driver::start_in_browser(&folder, "first");
    open().press("Write a block").type_into(&say!("block-file"), "half written");
    let lesson = lessons::all(&folder).remove(0).unwrap();
    open().see("half written").call(|studio| studio.open_lesson(lesson)).see_no("half written");
    open().press(&say!("leave-lesson")).press("Write a block").see("half written").press("Cancel");
    open().press("Write a block").see_no("half written");
}

fn using_bonus(name: &str) -> String {
    format!("name: {name}\nstart: a\nnodes: {{a: {{block: bonus}}}}\n")
}

fn ask_to_delete(driver: &mut Driver) -> &mut Driver {
    driver.press("My strategies").press("My blocks").press("Delete “bonus”").see("Delete this block?")
}

#[test]
fn the_question_names_each_strategy_that_needs_the_block_and_no_other() {
    let folder = Location::in_memory();
    let block = file(&folder, "blocks/bonus.yaml", &script(1));
    file(&folder, "direct.yaml", &using_bonus("Direct"));
    file(&folder, "indirect.yaml", &user_of("direct"));
    file(&folder, "faulty.yaml", "name: Faulty\nstart: a\nnodes: {a: {block: nonsense}, b: {block: bonus}}");
    file(&folder, "carrier.yaml", &(using_bonus("Carrier") + "blocks: {bonus: {exits: [next], script: score += 2;}}"));
    file(&folder, "other.yaml", "name: Other\nstart: a\nnodes: {a: {block: veto}}");
    let mut driver = Driver::start_in_browser(&folder, "first");
    let words = ask_to_delete(&mut driver).check_page("deleting a block").words();
    let named: Vec<&str> = words.iter().filter_map(|line| line.strip_prefix("• ")).collect();
    assert!(named.len() == 3 && named.contains(&"Direct") && named.contains(&"Faulty"), "{named:?}");
    assert!(!named.contains(&"Carrier") && !named.contains(&"Other"));
    driver.press("Cancel").see("For all your strategies");
    assert!(block.exists());
}

#[test]
fn a_deleted_block_leaves_every_devices_palette_and_the_rules() {
    let folder = Location::in_memory();
    let block = file(&folder, "blocks/bonus.yaml", &script(1));
    let [mut one, mut other] = ["first", "second"].map(|tab| Driver::start_in_browser(&folder, tab));
    other.see("bonus").press("My strategies").press("My blocks").see("For all your strategies");
    file(&folder, HouseRules::FILE, "forbid: [bonus, veto]");
    ask_to_delete(&mut one)
        .see("None of your strategies uses it.")
        .press("Delete")
        .see("The block “bonus” is deleted.");
    one.tell(&mut other);
    other.see("You have no block of your own yet.").press("Close").see_no("bonus");
    assert!(!block.exists());
    assert_eq!(HouseRules::of_folder(&folder).unwrap().forbid, ["veto"]);
}

#[test]
fn it_asks_again_if_another_device_has_begun_to_use_the_block_or_changed_it() {
    let folder = Location::in_memory();
    let block = file(&folder, "blocks/bonus.yaml", &script(1));
    let mut driver = Driver::start_in_browser(&folder, "first");
    ask_to_delete(&mut driver);
    file(&folder, "late.yaml", &using_bonus("Late"));
    driver.press("Delete").see(&say!("delete-block-again")).see("• Late");
    file(&folder, "blocks/bonus.yaml", &script(2));
    driver.press("Delete").see(&say!("delete-block-again"));
    assert!(block.exists());
    driver.press("Delete");
    assert!(!block.exists());
}

#[test]
fn a_block_inside_the_open_strategy_is_deleted_from_that_alone() {
    let folder = Location::in_memory();
    let block = file(&folder, "blocks/bonus.yaml", &script(1));
    let ours =
        file(&folder, "ours.yaml", &(using_bonus("Ours") + "blocks: {bonus: {exits: [next], script: score += 2;}}"));
    let mut driver = Driver::start_in_browser(&folder, "first");
    driver.press("My strategies").press("My blocks").press("Delete “bonus” from “Ours”");
    driver.see(&say!("delete-block-replaced")).see("• Ours").press("Delete").press("bonus").see(&script(1));
    assert!(block.exists() && !ours.read_text().unwrap().contains("script"));
}
