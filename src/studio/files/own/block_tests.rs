//! What is typed into a home-made block's form, with two devices and through interruptions.

use crate::base::storage::Location;
use crate::base::text::say;
use crate::studio::editor::Command;
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;
use crate::teach::lessons;
use crate::testing::file;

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
