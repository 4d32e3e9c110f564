use super::{Message, Print};
use crate::base::text::say;
use crate::engine::game::Move;
use crate::games::catalog;
use crate::studio::shell;
use crate::studio::testing::Driver;
use crate::testing::{bundled, file};

fn learning_tic_tac_toe() -> Driver {
    let folder = crate::base::storage::Location::in_memory();
    let strategy = file(&folder, "a.yaml", "name: A\ngame: tic-tac-toe\nstart: a\nnodes: {a: {block: prefer-center}}");
    let mut driver = Driver::start_in(&folder, Some(strategy));
    driver.press("Lessons").press("How to play").see("Playing random games*");
    driver
}

fn square(number: u16) -> String {
    catalog::game("tic-tac-toe").unwrap().move_in_words(Move(number - 1)).to_string()
}

#[test]
fn each_picture_can_be_tried() {
    let mut driver = learning_tic_tac_toe();
    driver.check_page("how-to-play-learning").wait_for(&say!("try-any")).check_page("how-to-play");
    assert!(!driver.is_enabled("Try again"));
    driver.press(&square(5)).see(&say!("try-allowed")).press("Try again").see(&say!("try-any"));

    driver.press("Next").see(&say!("try-shown"));
    let game = catalog::game("tic-tac-toe").unwrap();
    let job = crate::base::job::Job::default();
    let tutorial = crate::base::job::finish(super::Tutorial::learn(&game, super::SEED, &job)).unwrap().unwrap();
    let second = tutorial.illustrations().nth(1).unwrap();
    for legal in game.rules.position(&second.moves).legal {
        let answer = if second.shown.contains(&legal) { say!("try-right") } else { say!("try-other") };
        driver.press(&game.move_in_words(legal).to_string()).see(&answer).press("Try again");
    }
    driver.press(&tutorial.illustrations().last().unwrap().words()).see(&say!("tree-final"));
    assert!(!driver.is_enabled("Next"));
}

#[test]
fn learning_can_be_cancelled_and_begun_again() {
    let mut driver = learning_tic_tac_toe();
    driver.press("Cancel").see_no("Playing random games*").finish_work();
    driver.press("How to play").see("Playing random games*").wait_for("Print the rules");
}

#[test]
fn what_is_printed_is_opened_unless_it_was_cancelled_or_cannot_be_saved() {
    let mut driver = learning_tic_tac_toe();
    let prints = driver.folder.join("prints");
    driver.wait_for("Print puzzles").press("Print puzzles").press("Cancel").finish_work();
    assert!(driver.opened.is_empty() && !prints.exists());

    file(&driver.folder, "prints", "");
    driver.press("Print the rules").finish_work().see_no("Saved as*");
    assert!(driver.opened.is_empty() && driver.words().iter().any(|words| words.contains("tutorial.html")));

    let mut driver = learning_tic_tac_toe();
    driver.wait_for("Print the rules").press("Print the rules").wait_for("Saved as*");
    driver.press("Print puzzles").finish_work();
    assert!(driver.opened[0].ends_with("tic-tac-toe-tutorial.pdf") && driver.opened[1].ends_with("puzzles.pdf"));
    assert_eq!(driver.folder.join("prints").entries().unwrap().len(), 4);
}

#[test]
fn a_poster_is_printed_from_any_screen() {
    let mut driver = Driver::start();
    driver.send(shell::Message::HowToPlay(Message::Print(Print::Poster(bundled("average-joe"))))).wait_for("Saved as*");
    assert!(driver.opened[0].ends_with("poster-average-joe.pdf"));
}

#[test]
fn a_poster_can_be_cancelled_where_it_was_asked_for() {
    let mut driver = Driver::start();
    driver.send(shell::Message::HowToPlay(Message::Print(Print::Poster(bundled("average-joe")))));
    driver.see("Making the pages*").press("Cancel the poster").finish_work().see_no("Making the pages*");
    assert!(driver.opened.is_empty());
}

const FIRST_CAPTION: &str = "The board is empty at the start.";

fn reopened(folder: &crate::base::storage::Location) -> Driver {
    let strategy = file(folder, "a.yaml", "name: A\ngame: tic-tac-toe\nstart: a\nnodes: {a: {block: prefer-center}}");
    let mut driver = Driver::start_in(folder, Some(strategy));
    driver.press("Lessons").press("How to play").wait_for("Reword");
    driver
}

#[test]
fn a_reworded_caption_survives_a_restart_is_printed_and_can_be_taken_back() {
    let folder = crate::base::storage::Location::in_memory();
    let mut driver = reopened(&folder);
    driver.press("Reword").type_into("Your words", &"x".repeat(243)).see("That is 3 letters too long.");
    assert!(!driver.is_enabled("Save"));
    driver.type_into("Your words", " Nine <b>empty</b>\nsquares ").check_page("rewording").press("Save");
    drop(driver);

    let mut driver = reopened(&folder);
    driver.see("Nine <b>empty</b> squares").see_no(FIRST_CAPTION);
    driver.press("Print the rules").finish_work().press("Print a poster").finish_work();
    for name in ["tic-tac-toe-tutorial.html", "tic-tac-toe-poster.html"] {
        assert!(folder.join("prints").join(name).read_text().unwrap().contains("Nine &lt;b&gt;empty"));
    }
    driver.press("Reword").press("Back to the original").see(FIRST_CAPTION);
    drop(driver);
    reopened(&folder).see(FIRST_CAPTION).see_no("Nine*");
}

#[test]
fn words_that_cannot_be_saved_stay_in_their_field() {
    let folder = crate::base::storage::Location::in_memory();
    file(&folder, "lessons/captions.json", "{");
    let mut driver = reopened(&folder);
    driver.press("Reword").type_into("Your words", "Nine squares").press("Save").see("Nine squares").see("Save");
    assert!(driver.words().iter().any(|words| words.contains("captions.json") && words.contains("damaged")));
}
