use super::{CENTRE, CENTRE_CARD, editing, saved};
use crate::base::scene::{Palette, Size};
use crate::base::storage::Location;
use crate::base::text::say;
use crate::engine::diagram::Highlights;
use crate::engine::strategy::bundled;
use crate::games::catalog;
use crate::studio::build::{Build, Message, lesson};
use crate::studio::editor::Command;
use crate::studio::testing::Driver;
use crate::studio::view::{Pointer, View};
use crate::teach::lessons;

#[test]
fn a_touch_screen_is_told_to_tap_and_can_group_and_open_with_no_key() {
    let mut driver = editing("connect-four", CENTRE);
    driver.click_on_canvas(CENTRE_CARD).see_no("Select more").see_no(&say!("hint-tap-idle"));
    driver.pointer(Pointer::Touched).see(&say!("hint-tap-idle"));
    driver.press("Change score").press("Select more").click_on_canvas(CENTRE_CARD).see("2 blocks");
    driver.press("Group").see_no("Done").see_no(CENTRE_CARD).press("Look inside").see(CENTRE_CARD);
    assert_eq!(saved(&mut driver).parts.len(), 1);
}

#[test]
fn a_waiting_wire_is_given_up_or_removed_from_the_bar() {
    let mut driver = editing("connect-four", CENTRE);
    driver.pointer(Pointer::Touched).click_on_canvas("next").see(&say!("hint-tap-wiring")).see_no("Remove the wire");
    driver.press("Cancel").see_no(&say!("hint-tap-wiring"));
    driver.click_on_canvas("Start").press("Remove the wire");
    assert_eq!(saved(&mut driver).main.start, None);
}

#[test]
fn the_graph_stays_where_it_is_when_a_lesson_takes_room_for_a_hint() {
    let folder = Location::in_memory();
    let mut build = Build::new(&bundled::all()["average-joe"], folder.clone(), &catalog::default_game());
    build.begin_lesson(lessons::all(&folder).remove(0).unwrap());
    let camera = |build: &Build| build.editor.world(Highlights::default(), &Palette::LIGHT).camera;
    let before = camera(&build);
    let smaller = Size { height: 300.0, ..build.editor.canvas_size() };
    for message in [Message::Lesson(lesson::Message::Hint), Message::Pointer(Pointer::Resized(smaller))] {
        let _ = build.update(message);
    }
    assert_eq!(camera(&build), before);
}

#[test]
fn a_graph_in_the_middle_stays_there_when_the_tablet_is_turned() {
    let mut build = Build::new(&bundled::all()["average-joe"], Location::in_memory(), &catalog::default_game());
    build.editor.hold_view();
    let middle = |build: &Build| {
        let camera = build.editor.world(Highlights::default(), &Palette::LIGHT).camera;
        (build.editor.canvas_size().width / 2.0 - camera.shift.x) / camera.scale
    };
    let before = middle(&build);
    let _ = build.update(Message::Pointer(Pointer::Resized(Size { width: 320.0, height: 600.0 })));
    assert!((middle(&build) - before).abs() < 0.01);
}

#[test]
fn the_outlines_button_does_not_lie_over_the_canvas() {
    fn covers(view: &View<'_, crate::studio::shell::Message>, is_in_layers: bool) -> bool {
        match view {
            View::Button(button) => is_in_layers && button.accessible_name() == "Outline",
            _ => view.children().iter().any(|child| covers(child, is_in_layers || matches!(view, View::Layers(_)))),
        }
    }
    let driver = editing("connect-four", CENTRE);
    assert!(driver.is_enabled("Outline") && !covers(&driver.studio.view().screen, false));
}

#[test]
fn a_block_can_be_duplicated_in_one_place_with_a_mouse_with_fingers_and_in_the_outline() {
    let offers = |driver: &mut Driver| driver.words().iter().filter(|words| *words == "Duplicate").count();
    let mut driver = editing("connect-four", CENTRE);
    assert_eq!(offers(driver.click_on_canvas(CENTRE_CARD)), 1);
    assert_eq!(offers(driver.pointer(Pointer::Touched)), 1);
    assert_eq!(offers(driver.press("Outline")), 1);
}

#[test]
fn a_large_graph_opens_on_a_tablet_at_a_size_to_read_with_start_at_the_top() {
    let (folder, game) = (Location::in_memory(), catalog::default_game());
    let mut build = Build::new(&bundled::all()["starter"], folder.clone(), &game);
    let size = Size { width: 480.0, height: 560.0 };
    for event in [Pointer::Resized(size), Pointer::Touched] {
        let _ = build.update(Message::Pointer(event));
    }
    build.replace_document(&bundled::all()["chaos-ai"], folder, &game);
    let camera = |build: &Build| build.editor.world(Highlights::default(), &Palette::LIGHT).camera;
    let start = camera(&build).rect(build.editor.diagram().start);
    assert!(camera(&build).scale >= 0.6);
    assert!(start.x > 0.0 && start.right() < size.width && (0.0..60.0).contains(&start.y), "{start:?}");
    let _ = build.update(Message::Command(Command::Fit));
    assert!(camera(&build).scale < 0.6);
}
