use std::time::Duration;

use super::Message;
use crate::base::scene::Size;
use crate::base::text::{Language, say, text};
use crate::games::catalog;
use crate::studio::editor::Command;
use crate::studio::request::Screen;
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;

fn choose_game(driver: &mut Driver, from: &str, to: &str) {
    let title = |name| catalog::game(name).unwrap().title().to_string();
    driver.press(&title(from)).press(&title(to));
}

#[test]
fn every_screen_of_every_game_is_a_page_whose_controls_have_names() {
    for game in catalog::usual_games() {
        let mut driver = Driver::start();
        driver.send(Message::ChooseGame(game.clone()));
        for screen in Screen::ALL {
            driver.press(&screen.title());
            assert!(driver.is_chosen(&screen.title()));
            driver.check_page(&format!("{}-{screen:?}", game.name).to_lowercase());
        }
    }
}

#[test]
fn the_shells_dialogs_hide_the_screen_until_escape_closes_them() {
    let mut driver = Driver::start();
    let game = catalog::default_game().title().to_string();
    for (opener, title, page) in [
        (say!("help"), say!("does-undo"), "help"),
        (say!("preferences"), say!("colours"), "preferences"),
        (game, say!("choose-game"), "games"),
    ] {
        driver.press(&opener).see(&title).see_no(&say!("screen-play")).check_page(page);
        driver.key(Shortcut::Go(1)).see(&title);
        driver.key(Shortcut::Edit(Command::Escape)).see_no(&title);
        assert!(driver.is_chosen(&say!("screen-build")));
    }
}

#[test]
fn two_studios_on_one_thread_each_speak_their_own_language() {
    let [english, german] = Language::ALL.map(|language| text!("screen-build").in_language(language));
    let mut first = Driver::start();
    let mut second = Driver::start();
    first.press(&say!("preferences")).press("Deutsch").key(Shortcut::Edit(Command::Escape));
    second.see(&english).see_no(&german);
    first.see(&german).see_no(&english);
    Driver::start_in(&first.folder, None).see(&german);
}

#[test]
fn a_zoom_is_offered_and_used_only_where_the_panels_fit() {
    let mut driver = Driver::start();
    driver.press(&say!("preferences")).press("150%");
    assert_eq!(driver.studio.zoom(), 1.5);
    driver.send(Message::Resized(Size { width: 1000.0 / 1.5, height: 600.0 / 1.5 })).see_no("150%");
    assert_eq!(driver.studio.zoom(), 1.0);
}

#[test]
fn a_toast_goes_once_it_has_been_read_and_a_later_one_stays() {
    let mut driver = Driver::start();
    let words = say!("paste-too-large");
    driver.send(Message::PastedTooMuch).wait(Duration::from_secs(3)).see(&words);
    driver.send(Message::PastedTooMuch).wait(Duration::from_millis(2000 + 60 * words.len() as u64)).see(&words);
    driver.wait(Duration::from_secs(2)).see_no(&words);
}

#[test]
fn a_scenario_that_is_applied_for_the_folder_is_there_at_the_next_start() {
    let mut driver = Driver::start();
    choose_game(&mut driver, "connect-four", "price-war");
    let usual = driver.studio.shown_game();
    driver.send(Message::EditScenario).check_page("scenario").type_into("Rounds", "many");
    assert!(!driver.is_enabled(&say!("rules-apply")));
    driver.type_into("Rounds", "7").press(&say!("scenario-payoffs")).check_page("payoffs");
    driver.press(&say!("scenario-for-folder"));
    let own = driver.studio.shown_game();
    assert!(own != usual && own.full_name().contains('7'), "{own:?}");
    assert_eq!(Driver::start_in(&driver.folder, None).studio.shown_game(), own);
}

#[test]
fn a_board_size_reaches_every_screen() {
    let mut driver = Driver::start();
    choose_game(&mut driver, "connect-four", "dots-and-boxes");
    let small = catalog::game("dots-and-boxes:2x2").unwrap();
    let usual_title = driver.studio.shown_game().listed_variant().unwrap().title;
    driver.press(&usual_title).check_page("sizes").press(&small.listed_variant().unwrap().title);
    assert_eq!([&driver.studio.shown_game(), &driver.studio.play.game, &driver.studio.tournament.game()], [&small; 3]);
}

#[test]
fn closing_with_nothing_unsaved_quits_at_once() {
    assert!(Driver::start().send(Message::Close).has_quit);
}
