//! The window on a school's computer, and in a newcomer's hands.

use super::driver::Window;
use crate::support::{Place, assert_has, fond_of};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_no_gpu_the_words_on_the_panels_the_canvas_and_the_board_are_drawn() {
    let window = Window::open(Place::new());
    for words in ["Tournament", "Sudden death", "Increase score by 1000", "1100"] {
        window.wait_until(words, |window| window.colours_around(window.see(words)) > 8);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_a_home_that_cannot_be_written_it_works_and_says_where_it_cannot_save() {
    let mut window = Window::open(Place::new());
    // No folder can be made inside a file, not even by an administrator.
    window.place.write("locked", "");
    window.start_at_home("locked/home", "");
    window.click("New");
    window.click("Prefer the centre");
    window.click("Save");
    window.see("Unsaved work will not survive a crash.*");
    window.press("Return");
    window.see(&format!("{}*", window.place.path("locked/home/playgraph").display()));
    window.click("Cancel");
    for words in ["Tournament", "Chaos AI", "Start the tournament"] {
        window.click(words);
    }
    window.see("Standings");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_decimal_comma_is_taken_and_a_comma_that_may_mean_thousands_is_asked_about() {
    let place = Place::new();
    place.write("work/a.yaml", fond_of(2, "A").replace("value: 1", "value: 77"));
    let mut window = Window::open(place);
    window.kill_and_start("work/a.yaml");
    window.click("Increase score by 77");
    let (x, y) = window.see("Value");
    window.click_at((x, y + 26));
    for (typed, shown) in [("0,5", "Increase score by 0.5"), ("1,000", "“1,000” is ambiguous*")] {
        window.press("ctrl+a");
        window.type_word(typed);
        window.see(shown);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_leader_makes_a_workshop_and_works_in_it() {
    let mut window = Window::open(Place::new());
    for words in ["Tournament", "New workshop", "Create"] {
        window.click(words);
    }
    window.see("The workshop is in*");
    window.scroll_down("Watchdog");
    for words in ["Beep", "Save", "Replace it"] {
        window.click(words);
    }
    window.see("Saved as*");
    assert_has(&window.place.read("work/Workshop/tournament.yaml"), &["hand-ins/", "mcts:10"]);
    assert_has(&window.place.read("work/Workshop/examples/2-average-joe.yaml"), &["name: Average Joe"]);
    // A pupil hands in from this window, and another team from elsewhere while the list is in view.
    for words in ["Build", "New", "Prefer the centre", "Hand in"] {
        window.click(words);
    }
    window.see("One file with every*");
    window.type_word("Owls");
    window.press("Return");
    window.see("“Owls” is handed in*");
    assert_has(&window.place.read("work/Workshop/hand-ins/owls.yaml"), &["name: Owls"]);
    window.kill_and_start("work/Workshop/hand-ins/owls.yaml");
    for words in ["Bring it back", "Tournament"] {
        window.click(words);
    }
    window.see("Owls");
    window.place.write("work/Workshop/hand-ins/late.yaml", fond_of(1, "Late"));
    for words in ["3 players, 60 games", "Start the tournament", "Standings"] {
        window.click(words);
    }
    assert!(window.place.path("work/Workshop/results/001-workshop/games.jsonl").exists());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn grouped_blocks_are_named_by_typing_at_once() {
    let place = Place::new();
    place.write("work/a.yaml", fond_of(2, "A"));
    let mut window = Window::open(place);
    window.kill_and_start("work/a.yaml");
    window.press("ctrl+a");
    window.click("Group into a sub-strategy");
    window.see("Name of this sub-strategy");
    window.type_word("left");
    window.press("Return ctrl+s");
    window.see("Saved as*");
    window.click("Look inside");
    window.see("Go back");
    window.wait_until("its name in the trail", |window| window.colours_around(window.see("left")) > 8);
    assert_has(&window.place.read("work/a.yaml"), &["strategy: left"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn in_a_shared_workshop_settings_and_unsaved_work_are_each_users_own() {
    let place = Place::new();
    place.stdout("new work");
    let mut window = Window::open(place);
    for words in ["New", "Prefer the centre", "Strength", "Versions", "Keep"] {
        window.click(words);
    }
    window.wait_until("the version", |window| window.place.path("work/versions/my-strategy-by-leader").exists());
    for words in ["Settings", "Deutsch"] {
        window.click(words);
    }
    let own = window.place.path("work/.playgraph/users/leader");
    window.wait_until("the files", |_| own.join("unsaved-1.yaml").exists() && own.join("settings.yaml").exists());
    window.place.write("work/tournament.yaml", "format: 2");
    window.user = "pupil";
    window.kill_and_start("work");
    window.click("Tournament");
    window.see(&format!("{}:1: The file has format 2*", window.place.path("work/tournament.yaml").display()));
    window.user = "leader";
    window.kill_and_start("work");
    window.see("Zurückholen");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_workshop_opened_from_the_window_brings_its_settings_hand_ins_and_unsaved_work() {
    let place = Place::new();
    place.stdout("new work/club");
    for (file, name) in
        [("a", "Draft A"), ("b", "Draft B"), ("hand-ins/c", "C"), ("hand-ins/d", "D"), ("hand-ins/e", "E")]
    {
        place.write(&format!("work/club/{file}.yaml"), fond_of(2, name));
    }
    let own = "work/club/.playgraph/users/leader";
    place.write(&format!("{own}/settings.yaml"), "solved: [1-middle]\ndark: true");
    place.write(&format!("{own}/unsaved-1.yaml"), format!("# \n{}", fond_of(3, "Left")));
    let window = Window::open(place);
    for words in ["Open", "club", "I lead the workshop", "Later"] {
        window.click(words);
    }
    window.see("3 players, 60 games");
    window.click("Lessons");
    window.see("1 of 60 stars");
    for words in ["Settings", "Deutsch"] {
        window.click(words);
    }
    window.see("Sprache");
    assert_has(&window.place.read(&format!("{own}/settings.yaml")), &["language: de", "dark: true", "1-middle"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn changes_to_a_file_stay_beside_it_when_a_workshop_is_opened() {
    let place = Place::new();
    place.stdout("new work/club");
    place.write("work/a.yaml", fond_of(2, "Mine"));
    let mut window = Window::open(place);
    window.kill_and_start("work/a.yaml");
    window.click("Prefer the centre");
    window.wait_until("the autosave", |window| window.place.path("work/.playgraph/unsaved-1.yaml").exists());
    for words in ["Open", "club", "I lead the workshop"] {
        window.click(words);
    }
    window.see("Start the tournament");
    window.kill_and_start("work/a.yaml");
    window.click("Bring it back");
    window.press("ctrl+s");
    window.click("Replace it");
    window.see("Saved as*");
    assert_has(&window.place.read("work/a.yaml"), &["name: Mine", "prefer-center"]);
    for words in ["Open", "club", "I lead the workshop", "Build", "Veto", "Save", "Hand in"] {
        window.click(words);
    }
    window.press("Return");
    window.wait_until("the hand-in", |window| window.place.path("work/club/hand-ins/mine.yaml").exists());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_draft_moves_into_a_workshop_whole_and_is_told_if_the_tournament_would_leave_it_out() {
    let place = Place::new();
    place.stdout("new work/club --game chess");
    let window = Window::open(place);
    for words in ["New", "Prefer the centre", "Strength", "Versions", "Keep", "Open", "club", "I lead the workshop"] {
        window.click(words);
    }
    for moved in ["versions/my-strategy-by-leader", ".playgraph/users/leader/unsaved-1.yaml"] {
        window.wait_until(moved, |window| window.place.path("work/club").join(moved).exists());
    }
    for words in ["Build", "Hand in"] {
        window.click(words);
    }
    window.type_word("Owls");
    window.press("Return");
    window.see(&format!("Saved as {}. The workshop’s*", window.place.path("work/club/hand-ins/owls.yaml").display()));
    window.click("Hand in");
    window.press("Return");
    window.see("The workshop’s tournament would leave*");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn shortcuts_and_digits_work_on_russian_and_french_keyboards_and_the_number_pad() {
    // Keys go by their place here: 39 is S, 52 is Z, 13 is 4, and 77, 84 and 91 are the pad's Num Lock, 5 and point.
    let mut window = Window::unstarted(Place::new());
    window.place.write("work/a.yaml", fond_of(2, "A"));
    window.use_layout("ru");
    window.kill_and_start("work/a.yaml");
    window.click("Increase score by 1");
    window.click("Switch off");
    window.see("Switch on");
    window.press("37+52");
    window.see("Switch off");
    window.press("77 91 37+39");
    window.see("Saved as*");
    assert_has(&window.place.read("work/a.yaml"), &["change-score"]);

    window.use_layout("fr");
    window.kill_and_start("work");
    window.click("Play");
    for (key, moves) in [("13", 2), ("50+13", 4), ("84", 6)] {
        window.press(key);
        window.see(&format!("Moves: {moves}"));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn on_a_small_screen_at_125_per_cent_the_window_and_its_dialogs_fit() {
    let mut window = Window::unstarted(Place::new());
    window.environment.push(("WINIT_X11_SCALE_FACTOR", "1.25"));
    window.kill_and_start("work");
    assert_eq!(window.size(), (1366, 768));
    window.press("ctrl+o");
    assert!(f64::from(window.see("Cancel").1) < 768.0 / 1.25 - 40.0);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_dark_desktop_is_followed() {
    let mut window = Window::open(Place::new());
    window.wait_until("a light window", |window| window.brightness_at((700, 50)) > 200);
    window.place.write(".config/kdeglobals", "[General]\nColorScheme=BreezeDark");
    window.environment.push(("XDG_CURRENT_DESKTOP", "KDE"));
    window.kill_and_start("work");
    window.wait_until("a dark window", |window| (1..80).contains(&window.brightness_at((700, 50))));
}
