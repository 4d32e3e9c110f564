//! The campaign as a pupil meets it: on the map and in Build.

use std::sync::Arc;

use crate::arena::workshop::Settings;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::engine::strategy::Source;
use crate::games::catalog;
use crate::studio::campaign::Campaign;
use crate::studio::host::Visit;
use crate::studio::request::Request;
use crate::studio::shell::Message;
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;
use crate::studio::view::Pointer;
use crate::teach::lessons::{Lesson, count_blocks};
use crate::testing::file;

const START: &str = "Start the match";

fn step(number: usize) -> Arc<Lesson> {
    Campaign::of(&catalog::default_game(), &Location::in_memory()).unwrap().steps.remove(number - 1)
}

fn arrive(folder: &Location, is_in_browser: bool) -> Driver {
    Driver::arrive(folder, is_in_browser.then(Visit::default))
}

fn pupil(folder: &Location, is_in_browser: bool) -> Driver {
    let mut driver = arrive(folder, is_in_browser);
    driver.press("I am a pupil").pointer(Pointer::Touched);
    driver
}

fn win(driver: &mut Driver) -> &mut Driver {
    driver.press(START).wait_for("You against*").press("Skip to the end").see("You beat*")
}

fn blocks_in(folder: &Location, number: usize) -> usize {
    count_blocks(&Source::load(&folder.join(format!("lesson-{}.yaml", step(number).key))).unwrap().document)
}

#[test]
fn a_new_pupil_beats_two_opponents_by_pressing_what_is_pointed_out() {
    let [block, start] = [say!("guide-block"), say!("guide-match")];
    for is_in_browser in [false, true] {
        let folder = Location::in_memory();
        let mut driver = pupil(&folder, is_in_browser);
        driver.see(&step(1).opponent_name()).see(&block).see_no(&start).see_no("Sudden death").check_page("step");
        driver.press("Prefer the centre").see_no(&block).see(&start);
        driver.press(START).wait_for("You against*").check_page("match").see_no("You beat*");
        driver.wait_for("You beat*").check_page("victory").press("Next opponent");

        driver.see(&step(2).opponent_name()).see("Add 100 in the centre").see("New!").see(&block);
        win(driver.press("Sudden death")).press("To the map").check_page("map").see("6 of*");
        assert_eq!([blocks_in(&folder, 1), blocks_in(&folder, 2)], [1, 2]);

        drop(driver);
        arrive(&folder, is_in_browser).press("Lessons").see("6 of*").press(&step(3).title()).see("Step 3 of*");
    }
}

#[test]
fn the_pupils_own_strategy_goes_on_and_more_blocks_earn_fewer_stars() {
    for is_in_browser in [false, true] {
        let folder = Location::in_memory();
        let mut driver = pupil(&folder, is_in_browser);
        driver.press("Prefer the centre").type_into("Points", "77").press("Prefer the centre");
        win(&mut driver).see("You used 2 blocks.*").press("Next opponent").see("Add 77 in the centre");
        assert_eq!(Settings::load(&folder).stars[&step(1).key], 2);

        // Work that is left half done is there on coming back, and nothing is asked.
        driver.press("Sudden death").press("Lessons").press(&step(1).title()).see("Step 1 of*");
        assert_eq!([blocks_in(&folder, 1), blocks_in(&folder, 2)], [2, 3]);
    }
}

#[test]
fn a_win_goes_on_to_the_next_step_whatever_it_was_saved_as() {
    let folder = Location::in_memory();
    let mut driver = pupil(&folder, false);
    driver.press("Prefer the centre").key(Shortcut::SaveAs).type_into("Name", "Mine").submit("Name");
    let saved = folder.join("mine.yaml").read_text().unwrap();
    win(driver.type_into("Points", "77")).press("Next opponent");
    assert_eq!(folder.join("mine.yaml").read_text().unwrap(), saved, "only a step's file is saved unasked");
    driver.press("Save").see("Step 2 of*").see("Add 77 in the centre");
}

#[test]
fn a_look_at_a_later_step_does_not_cut_the_pupils_strategy_off() {
    for is_in_browser in [false, true] {
        let mut driver = pupil(&Location::in_memory(), is_in_browser);
        driver.press("Lessons").press("Show everything").press(&step(2).title()).see("Add 100 in the centre");
        driver.press("Lessons").press(&step(1).title()).press("Prefer the centre").type_into("Points", "77");
        win(&mut driver).press("Next opponent").see("Add 77 in the centre");
    }
}

#[test]
fn neither_a_lesson_of_the_first_release_nor_an_empty_graph_is_carried_on() {
    let earlier = "start: a\nnodes: {a: {block: in-turn}}";
    for (progress, work) in [("solved: [1-middle]", earlier), ("solved: [1-middle]\nstars: {1-middle: 3}", "nodes: {}")]
    {
        let folder = Location::in_memory();
        Settings::path(&folder).write(progress).unwrap();
        let kept = file(&folder, "lesson-1-middle.yaml", work);
        arrive(&folder, true).press("Lessons").press(&step(2).title()).see("Add 100 in the centre");
        assert_eq!(kept.read_text().unwrap(), work);
    }
}

#[test]
fn a_pupil_who_is_stuck_starts_from_the_last_solution_and_loses_nothing() {
    let folder = Location::in_memory();
    let mut driver = pupil(&folder, true);
    win(driver.press("Prefer the centre").type_into("Points", "77")).press("Next opponent").press("Hint");
    while driver.shows("Next hint") {
        driver.see_no(&say!("start-over")).press("Next hint");
    }
    driver.press(&say!("start-over")).see("Add 100 in the centre").press("Undo").see("Add 77 in the centre");
    driver.press(&say!("start-over"));
    let versions = folder.join("versions").join(format!("lesson-{}", step(2).key)).yaml_files().unwrap();
    assert!(versions.len() == 2 && versions.iter().all(|version| version.read_text().unwrap().contains("77")));
    driver
        .press("Lessons")
        .press(&step(1).title())
        .press("Lessons")
        .press(&step(2).title())
        .see("Add 100 in the centre");
}

#[test]
fn work_of_the_first_release_with_a_later_block_opens_and_is_kept_on_starting_over() {
    let folder = Location::in_memory();
    file(
        &folder,
        "lesson-4-rules.yaml",
        "start: a\nnodes: {a: {block: in-turn, exits: {first: b}}, b: {block: prefer-center}}",
    );
    let mut driver = arrive(&folder, true);
    driver.press("Lessons").press(&step(4).title()).press(START).wait_for("Not yet. “Rules in turn” is not one of*");
    driver.press(&say!("start-over")).see_no("Not yet.*");
    assert_eq!(blocks_in(&folder, 4), count_blocks(&step(4).begin.document));
    assert!(folder.join("versions/lesson-4-rules/mine.yaml").read_text().unwrap().contains("in-turn"));
}

#[test]
fn later_opponents_wait_until_everything_is_shown() {
    let mut driver = pupil(&Location::in_memory(), true);
    let can_open = |driver: &Driver| driver.offers(&step(3).title());
    assert!(!can_open(driver.press("Lessons")));
    assert!(can_open(driver.press("Show everything")));
    assert!(!can_open(driver.press("Show everything")));
}

#[test]
fn a_beginner_meets_blocks_and_words_only_as_they_are_needed() {
    let hidden = ["Write a block", "Sudden death", "Pins", "Set a breakpoint"];
    let mut driver = pupil(&Location::in_memory(), true);
    driver.press("Prefer the centre").press("Tournament").see_no(&say!("field-seed"));
    driver.press("Build").press(&say!("leave-lesson"));
    for words in hidden {
        driver.see_no(words);
    }
    driver.type_into("Search blocks", "sudden").see("Sudden death").type_into("Search blocks", "");
    driver.press("Show everything");
    for words in hidden {
        driver.see(words);
    }
    driver.press("Tournament").see(&say!("field-seed"));
    driver.press(&say!("preferences")).press("Show everything").press("Close").see_no(&say!("field-seed"));
}

#[test]
fn a_beginner_sees_the_error_exit_only_if_it_has_a_wire() {
    let folder = Location::in_memory();
    Settings::default().change(&folder, |settings| settings.is_beginner = Some(true)).unwrap();
    let open = |exits: &str| {
        let nodes = format!("  a: {{block: change-score, exits: {{{exits}}}}}\n  b: {{block: prefer-center}}\n");
        let content = format!("format: 1\nname: Mine\ngame: connect-four\nstart: a\nnodes:\n{nodes}");
        Driver::start_in(&folder, Some(file(&folder, "mine.yaml", &content)))
    };
    open("error: b").see("error");
    open("next: b").see_no("error").press("Show everything").see("error");
}

#[test]
fn nothing_above_the_canvas_changes_during_a_step() {
    let mut driver = pupil(&Location::in_memory(), true);
    driver.press("Prefer the centre").type_into("Points", "-1");
    let above = |driver: &Driver| {
        let from_banner = driver.words().into_iter().skip_while(|words| *words != step(1).opponent_name());
        (from_banner.take_while(|words| words != "Start").take(4).collect::<Vec<_>>(), driver.place_of("Start"))
    };
    let before = above(&driver);
    assert_eq!(before.0.last(), Some(&step(1).task()));
    assert_eq!(above(driver.press("Hint")), before);
    assert_eq!(above(driver.press(START)), before);
    assert_eq!(above(driver.wait_for("Not yet.*")), before);
}

#[test]
fn a_teachers_lesson_is_beside_the_map_and_managers_get_a_plain_list() {
    let folder = Location::in_memory();
    file(&folder.join("lessons"), "own.yaml", "goal: {win: 50}\nwording:\n  en: |\n    name = Ours\n");
    let mut driver = Driver::start_in(&folder, None);
    driver.press("Lessons").see(&step(1).opponent_name()).press("Ours").see("Test it");

    let mut driver = arrive(&Location::in_memory(), false);
    driver.press("I train managers").press("Lessons").see("Match the rival").see_no("Show everything");
}

#[test]
fn a_teachers_opponent_speaks_and_a_beginner_gets_all_that_the_lesson_may_need() {
    let folder = Location::in_memory();
    Settings::default().change(&folder, |settings| settings.is_beginner = Some(true)).unwrap();
    let wording = "    name = Ours\n    opponent = Mr Smith\n    taunt = Never!\n    beaten = Ouch.\n";
    let begin = "begin: {start: a, nodes: {a: {block: change-score, with: {value: 1}}}}";
    file(
        &folder.join("lessons"),
        "own.yaml",
        &format!("{begin}\ngoal: {{win: 1, games: 20}}\nwording:\n  en: |\n{wording}"),
    );
    let mut driver = Driver::start_in(&folder, None);
    driver.press("Lessons").press("Ours").see("Mr Smith").see("“Never!”").see("error").see("Pins");
    driver.press("Test it").wait_for("“Ouch.”");
}

#[test]
fn a_long_strategy_opens_where_it_is_to_grow_and_one_tap_adds_to_its_end() {
    let mut driver = Driver::start_in_browser(&Location::in_memory(), "a");
    driver.press("Lessons").press(&step(10).title());
    assert!(driver.place_of("Start").y < 0.0);
    assert!(driver.press("Fit to view").place_of("Start").y > 0.0);
    win(driver.press("Lessons").press(&step(5).title()).press("Neighbours"));
}

#[test]
fn a_block_added_after_a_question_waits_below_it_and_the_pupil_is_told_how_to_wire_it() {
    const ADDED: &str = "Take off 10*";
    let [how, loose] = [say!("guide-wire-tap"), say!("match-loose-block")];
    let mut driver = pupil(&Location::in_memory(), true);
    driver.press("Lessons").press("Show everything").press(&step(4).title()).see_no(&how);
    driver.press("Distance from centre").see(&how);
    assert!(driver.place_of(ADDED).y > driver.place_of("no").y);
    driver.press(START).wait_for("Not yet.*").see(&loose);
    driver.click_on_canvas("no").click_on_canvas(ADDED).see_no(&how).see_no(&loose);
    win(&mut driver);
}

#[test]
fn the_bar_of_tools_gives_way_to_a_hint_and_to_a_verdict() {
    let mut driver = pupil(&Location::in_memory(), true);
    driver.press("Prefer the centre").type_into("Points", "-1").see("Select more");
    driver.press("Hint").see_no("Select more").press(&say!("hint-close")).see("Select more");
    driver.press(START).wait_for("Not yet.*").see_no("Select more");
}

#[test]
fn of_two_good_moves_the_words_name_the_one_that_is_marked() {
    let mut driver = pupil(&Location::in_memory(), true);
    driver.press("Lessons").press("Show everything").press(&step(4).title());
    driver.press(START).wait_for("The lit blocks*");
    let column = |words: String| Some(words.strip_prefix("Column ")?.split_once(" would")?.0.to_owned());
    let marked = driver.words().into_iter().find_map(column).unwrap();
    driver.click_on_canvas("no").press("Distance from centre");
    driver.wait_for(&format!("Yes! Now your strategy plays column {marked} here."));
}

#[test]
fn a_steps_title_is_not_offered_as_the_teams_name() {
    let mut driver = Driver::start();
    let offered = driver.folder.join("hand-ins");
    driver.press("Lessons").press("Always play the middle").press("Prefer the centre");
    driver.send(Message::Request(Request::Export(None)));
    driver.submit("Team name").finish_work();
    assert!(offered.yaml_files().unwrap_or_default().is_empty());
    driver.type_into("Team name", "Ants").submit("Team name").finish_work();
    assert_eq!(Source::load(&offered.join("ants.yaml")).unwrap().document.name, "Ants");
}
