use crate::arena::workshop::Settings;
use crate::base::storage::Location;
use crate::studio::testing::Driver;
use crate::testing::file;

/// No game is played for it.
const OURS: &str = "\
begin: {based-on: gomoku, size: 6}
goal: {new: yes, keep: board}
wording:
  en: |
    name = Ours
    task = Make it new.
    hint-1 = Change the line.
";

fn open<'a>(studio: &'a mut Driver, lesson: &str) -> &'a mut Driver {
    studio.press("Lessons").press("Invent a game").check_page("series").press(lesson)
}

fn with_our_lesson() -> Location {
    let folder = Location::in_memory();
    file(&folder, "lessons/inventing/ours.yaml", OURS);
    folder
}

#[test]
fn the_first_step_is_solved_by_pressing_and_leads_to_the_second() {
    let mut studio = Driver::start();
    open(&mut studio, "Change one rule").see("Step 1 of 8").press("Hint").see("Hint 1 of 2").check_page("lesson");
    studio.press("4 (ending 1)").press("3").press("Test it").wait_for("Solved!*");
    assert!(Settings::load(&studio.folder).solved.contains("invent-1-change"));
    assert!(studio.folder.join("games/quick-drop.yaml").exists());

    studio.press("Next step").see("Step 2 of 8").see("Three").press("Lessons").see("1 of 8 solved");
    // The earlier work is still there.
    assert!(studio.press("Change one rule").see("Quick drop").offers("3 (ending 1)"));
}

#[test]
fn a_failed_try_says_what_is_missing_until_a_rule_changes() {
    let mut studio = Driver::start_in(&with_our_lesson(), None);
    open(&mut studio, "Ours").press("Test it").wait_for("Not yet. These are the rules of “Gomoku”.");
    studio.press("5 (ending 1)").press("3").see_no("Not yet*").press("Board").press("More: Rows");
    studio.press("Test it").wait_for("Not yet. The board is not as it began.").check_page("missing");
    assert!(Settings::load(&studio.folder).solved.is_empty());
    studio.press("Undo").press("Test it").wait_for("Solved!").press("More lessons").see("Solved");
}

#[test]
fn a_tab_returns_to_its_lesson_and_starting_over_loses_nothing() {
    let folder = with_our_lesson();
    open(&mut Driver::start_in_browser(&folder, "a"), "Ours").press("5 (ending 1)").press("3");
    let mut studio = Driver::start_in_browser(&folder, "a");
    assert!(studio.see("Make it new.").offers("3 (ending 1)"));
    assert!(studio.press("Hint").press("Start again").see("Ours 2").offers("5 (ending 1)"));
    assert!(folder.join("games/ours.yaml").exists());
    studio.press("Leave the lesson and keep the game").see_no("Make it new.").see("Ours 2");
}

#[test]
fn the_series_ends_in_build_and_a_broken_lesson_shows_its_mistake() {
    let folder = Location::in_memory();
    file(&folder, "lessons/inventing/ours.yaml", &OURS.replace("board", "bord"));
    let mut studio = Driver::start_in(&folder, None);
    studio.press("Lessons").see_no("Win at a new game").press("Invent a game");
    assert!(studio.words().iter().any(|words| words.contains("ours.yaml:2") && words.contains("“board”")));
    studio.press("Win at a new game").see("Would lose here?");
}
