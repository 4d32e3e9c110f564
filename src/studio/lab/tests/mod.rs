mod classroom;

use std::time::Duration;

use super::Lab;
use crate::base::chance::Seed;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::engine::game::Move;
use crate::games::catalog;
use crate::studio::testing::Driver;
use crate::testing::file;

fn at_bench(name: &str) -> Driver {
    let mut driver = Driver::start();
    driver.press("Lab").press(name);
    driver
}

fn square(number: u16) -> String {
    catalog::game("tic-tac-toe").unwrap().move_in_words(Move(number - 1)).to_string()
}

/// Plays the first free square until the button can be pressed.
fn play_until_enabled(driver: &mut Driver, button: &str) {
    let any_square = square(1).replace('1', "*");
    for _ in 0..5 {
        if !driver.is_enabled(button) {
            driver.press(&any_square).finish_work();
        }
    }
    assert!(driver.is_enabled(button));
}

#[test]
fn the_benches_draw_their_chance_from_the_labs_seed() {
    let decks = |seed| Lab::new(Seed(seed)).work().evolution.latest;
    assert_eq!(decks(1), decks(1));
    assert_ne!(decks(1), decks(2));
}

#[test]
fn a_deck_is_proved_as_it_is_laid_out_and_opens_in_build() {
    let mut driver = at_bench("Rule cards");
    driver.see_no("Open in Build").press("The centre").wait_for("In turn 2, no card fits this board.");
    assert!(!driver.is_enabled("The centre"));
    driver.check_page("lab-cards").press("Take out of turn 1: The centre").see_no("In turn 2, no card*");

    for (pile, turn) in [&[6][..], &[3, 6], &[1, 2, 6], &[1, 2, 6, 5], &[1, 2, 5]].into_iter().zip(1..) {
        driver.press(&format!("Turn {turn}"));
        for card in pile {
            driver.press(&crate::games::tic_tac_toe::cards::card_title(*card));
        }
    }
    driver.wait_for("Nobody can beat this deck.").press("Open in Build").press("Lab").press("Start again");
    driver
        .see_no("Nobody can beat this deck.")
        .press("Lay out the deck in Build")
        .wait_for("Nobody can beat this deck.");
}

#[test]
fn printed_cards_open_and_never_replace_earlier_ones() {
    let mut driver = at_bench("Rule cards");
    driver.press("Print the cards").wait_for("Saved as*").press("The centre").press("Print the cards").finish_work();
    assert_eq!(driver.folder.join("prints").entries().unwrap().len(), 2);
    assert!(driver.opened.len() == 2 && driver.opened[0].ends_with("cards.pdf"));
}

#[test]
fn cards_that_cannot_be_saved_are_not_opened() {
    let mut driver = at_bench("Rule cards");
    file(&driver.folder, "prints", "");
    driver.press("Print the cards").finish_work().see_no("Saved as*");
    assert!(driver.opened.is_empty() && driver.words().iter().any(|words| words.contains("cards.pdf")));
}

#[test]
fn the_tree_counts_the_games_below_each_move() {
    let mut driver = at_bench("Game tree");
    driver.see("Counting …").wait_for("Games from here: 26830*").check_page("lab-tree");
    assert!(!driver.is_enabled(&say!("take-back")));
    // The count for the empty board is dropped, though it was begun.
    driver.press("Count mirror images once").press(&square(5)).finish_work().see("Games from here: 25872*");
    driver.press("2").finish_work().see("Games from here: 3270*").see("win");
    driver.press(&say!("take-back")).finish_work().see("Games from here: 25872*");
}

#[test]
fn evolution_goes_step_by_step_or_runs_until_it_is_paused_or_dies_out() {
    let mut driver = at_bench("Evolution");
    driver.see("Generation 1").check_page("lab-evolution").press("Next step").see("The decks are sorted*");
    driver.press("Next step").see("Neighbours pair up*").check_page("lab-splices").press("Next step");
    driver.see("Generation 2").press("Run 100").wait_for("Generation 6").press("Pause");
    driver.wait(Duration::from_secs(1)).see("Generation 6").press("Random").see("Generation 6");

    driver.press("Only two children for a pair").see("Generation 1").press("Run 100").wait_for("No pair is left*");
    driver.wait(Duration::from_secs(1));
    assert!(!driver.is_enabled("Run 100"));
    driver.press("Start again").press("Play against it").wait_for("Moves: 1");
}

#[test]
fn the_bags_learn_from_a_person_and_from_practice() {
    let mut driver = at_bench("Bags");
    driver.see("Your turn").see("Games: 0,*").see("It drew card*").check_page("lab-bags");
    play_until_enabled(&mut driver, "Play a game");
    driver.see("Games: 1,*").press("+100").see("Games: 101,*").press("Perfect").see("Games: 101,*");
    driver.press("Watchful").press("Squares").see("Games: 0,*");
    driver.press("Until it is done").wait_for("It cannot lose any more.");
    assert!(!driver.is_enabled("Until it is done"));
}

#[test]
fn hoyle_takes_its_test_and_can_be_paused_and_looked_at() {
    let mut driver = at_bench("Hoyle");
    driver.press("One game").press("Pause").finish_work().see("Games: 0. Draws*");
    driver.press("One game").finish_work().wait(Duration::from_secs(1)).see("Games: 1. Draws*");
    driver.press("Take the test").wait_for("Games: 2. Draws*").press("Pause").wait(Duration::from_secs(1));
    driver.see("Games: 2. Draws*").press("Take the test").wait_for("Seven draws in a row*");
    assert!(!driver.is_enabled("Take the test"));
    driver.press("Game 1: *").press(&say!("replay-first")).see("Game 1, after move 0 of*").check_page("lab-hoyle");
    driver.press("Open in Build").press("Lab").press("Test the one in Build").see("Games: 0. Draws*");
}

#[test]
fn a_person_takes_hoyles_test_from_each_seat() {
    let mut driver = at_bench("Hoyle");
    driver.press("You").see("Your turn").check_page("lab-own-test");
    for games in 1..=2 {
        play_until_enabled(&mut driver, "Next game");
        driver.see(&format!("Games: {games}. Draws*")).see_no("Your turn").press("Next game").finish_work();
    }
    driver.press("Start again").see("Games: 0. Draws*").see("Your turn");
}

#[cfg(feature = "train")]
#[test]
fn a_training_can_be_cancelled_and_leaves_a_damaged_net_alone() {
    use crate::arena::workshop::net_folder;
    use crate::teach::learn::net::NET_FILE;

    let mut driver = at_bench("Neural net");
    let folder = net_folder(&driver.folder, 2000);
    driver.press("2000").press("Train").press("20000").check_page("lab-net");
    assert!(driver.is_chosen("2000"));
    driver.wait(Duration::from_millis(20)).press("Cancel").finish_work().see("Train").see_no("The net is trained*");
    assert!(!folder.exists());

    folder.join(NET_FILE).write("no net").unwrap();
    driver.press("Train").finish_work().see("Train");
    assert!(driver.words().iter().any(|words| words.contains(NET_FILE)));
    assert_eq!(folder.join(NET_FILE).read_whole().unwrap(), b"no net");
}

#[test]
fn the_work_on_every_bench_is_there_at_the_next_start() {
    let mut driver = at_bench("Rule cards");
    driver.press("The centre").press("Evolution").press("Next step").press("Next step").press("Next step");
    driver.press("Bags").press("+100").press("Hoyle").press("One game").finish_work();
    let folder = driver.folder.clone();
    drop(driver);

    let mut driver = Driver::start_in(&folder, None);
    driver.press("Lab").wait_for("In turn 2, no card fits this board.").press("Evolution").see("Generation 2");
    driver.press("Bags").see("Games: 100,*").press("Hoyle").see("Games: 1. Draws*");
}

#[test]
fn damaged_work_is_named_and_the_lab_begins_afresh() {
    let folder = Location::in_memory();
    file(&crate::arena::workshop::personal_folder(&folder), "lab-1.json", "{");
    let mut driver = Driver::start_in(&folder, None);
    driver.press("Lab").see("Print the cards");
    assert!(driver.words().iter().any(|words| words.contains("lab-1.json") && words.contains("is damaged")));
}
