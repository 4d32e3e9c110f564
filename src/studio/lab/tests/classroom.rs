//! Invented cards, duels, a person in evolution, and bags that start late.

use super::{at_bench, play_until_enabled, square};
use crate::studio::testing::Driver;

/// A card that always plays square 2.
fn invent(driver: &mut Driver, name: &str) {
    driver.press("Invent a card").press(&square(2)).press("Also when the board is turned or mirrored");
    driver.type_into("The card’s name", name).press("Keep the card");
}

fn restarted(driver: Driver) -> Driver {
    let folder = driver.folder.clone();
    drop(driver);
    let mut driver = Driver::start_in(&folder, None);
    driver.press("Lab");
    driver
}

#[test]
fn a_card_is_painted_and_named_before_it_can_be_kept() {
    let mut driver = at_bench("Rule cards");
    driver.press("Invent a card").see("Mark at least one square*").press(&square(3)).see("Give your card a name.");
    driver.see("In real games it would play here").check_page("lab-inventor");
    driver.type_into("The card’s name", " the CENTRE").see("Another card has that name.");
    assert!(!driver.is_enabled("Keep the card"));
    driver.press("My mark").press(&square(4)).press(&square(5)).press(&square(6)).see("No game ever looks like this*");
    driver.press(&square(6)).see_no("No game ever looks like this*").press("Cancel").see_no("Change");
}

#[test]
fn an_invented_card_plays_in_a_deck_is_kept_and_leaves_the_deck_when_thrown_away() {
    let mut driver = at_bench("Rule cards");
    invent(&mut driver, "<b>Top");
    driver.press("<b>Top").wait_for("In turn 2, no card fits this board.").type_into("The deck’s name", "Owl");

    let mut driver = restarted(driver);
    driver.press("Duel").see("Owl").press("Next move").see("It fits!").see("<b>Top").check_page("lab-duel");
    driver.press("Rule cards").press("Change “<b>Top”").type_into("The card’s name", "Roof").press("Keep the card");
    assert!(driver.is_enabled("Take out of turn 1: Roof"));
    driver.press("Change “Roof”").press("Throw the card away").see_no("Roof").see_no("Choice 2");
}

#[test]
fn a_deck_in_build_brings_its_invented_cards_back() {
    let mut driver = at_bench("Rule cards");
    invent(&mut driver, "Top");
    driver.press("Top").press("Open in Build").press("Lab").see_no("Lay out the deck in Build");
    driver.press("Change “Top”").press("Throw the card away").press("Lay out the deck in Build");
    assert!(driver.is_enabled("Take out of turn 1: Top"));
}

#[test]
fn two_decks_of_ones_own_play_ten_games() {
    let mut driver = at_bench("Rule cards");
    for turn in 1..=5 {
        driver.press(&format!("Turn {turn}")).press("Any free square");
    }
    driver.press("Another deck").press("The centre").press("Duel").press("My deck 2").press("Swap seats");
    driver.press("My deck").press("Play all ten games").see("My deck wins").see("My deck has lost none*");
    driver.see("In turn*").see("10").press("Game 3: My deck wins");
    assert!(!driver.is_enabled("Next game"));
    driver.press("Bags").press("Duel").see("My deck has lost none*");
    driver.press("Start again").see("Game 1 of 10").see_no("My deck has lost none*");
}

#[test]
fn invented_cards_join_an_evolution_that_has_not_begun_and_wait_for_one_that_has() {
    let mut driver = at_bench("Rule cards");
    invent(&mut driver, "Top");
    driver.press("Evolution").see("Top");
    let has_eleven = |words: &String| words.split(' ').all(|word| word.parse::<u8>().is_ok()) && words.contains("11");
    assert!(driver.words().iter().filter(|words| has_eleven(words)).count() > 1);

    driver.press("Next step").press("Next step").press("Next step").press("Rule cards");
    driver.press("Change “Top”").press("Throw the card away").press("Evolution").see("Generation 2").see("Top");
    driver.see("Your cards have changed*").press("Start again").see_no("Top").see_no("Your cards have changed*");
}

#[test]
fn a_person_plays_each_deck_of_a_generation_and_may_stop_in_between() {
    let mut driver = at_bench("Evolution");
    driver.press("You").see("Deck 1 of 6").see("It fits!").see_no("Next step").check_page("lab-round");
    for _ in 1..6 {
        play_until_enabled(&mut driver, "Next deck");
        driver.press("Next deck");
    }
    let mut driver = restarted(driver);
    driver.press("Evolution").press("Mutation").see("Deck 6 of 6");
    play_until_enabled(&mut driver, "See the whole generation");
    driver.press("See the whole generation").see("This generation won*");
    driver.press("Next step").press("Next step").press("Next step").see("Generation 2").see("Deck 1 of 6");
    driver.press("Let the computer play the rest").see("Generation 2").see("Deck 6:*");
}

#[test]
fn the_bags_learn_an_ending_first_and_then_the_turns_before_it() {
    let mut driver = at_bench("Bags");
    driver.press("Turn 4").press("Until it is done").wait_for("From this board, it cannot lose any more.");
    let mut driver = restarted(driver);
    driver.press("Bags").press("Start a turn earlier").see("It can still lose.");
    assert!(driver.is_chosen("Turn 3"));
}

#[test]
fn the_bags_start_from_a_board_that_is_set_up_unless_its_game_is_over() {
    let mut driver = at_bench("Bags");
    driver.press("My own board").check_page("lab-set-up");
    for number in [1, 4, 2, 5, 3] {
        driver.press(&square(number));
    }
    assert!(!driver.is_enabled("Start from here"));
    driver.press("Take back").press("Start from here").press("+100").see("Games: 100,*");
    assert!(driver.is_chosen("My own board"));
}

#[test]
fn the_count_above_the_bags_is_that_of_the_bags_below_it() {
    let mut driver = at_bench("Bags");
    for _ in 0..4 {
        let shown = driver.words().iter().filter(|words| words.starts_with("It drew")).count();
        driver.see(&format!("Bags in this game: {shown}"));
        assert_eq!(driver.words().iter().filter(|words| words.contains("Bags") && words.contains(':')).count(), 1);
        driver.press("+1");
    }
}

#[test]
fn each_bench_of_the_classroom_prints_its_sheets() {
    let mut driver = at_bench("Duel");
    driver.press("Print score sheets").finish_work().press("Evolution").press("Print score sheets").finish_work();
    driver.press("Bags").press("Print bag labels").finish_work();
    driver.press("Game tree").press(&square(5)).press(&square(1)).press("Print this tree").finish_work();
    assert_eq!(driver.opened.len(), 4);
    for name in ["duel.pdf", "evolution.pdf", "bags.pdf", "tree.pdf"] {
        assert!(driver.folder.join("prints").join(name).read_whole().unwrap().starts_with(b"%PDF"));
    }
}

#[test]
fn why_that_move_shows_a_decks_cards() {
    let mut driver = at_bench("Rule cards");
    driver.press("Block their row").press("The centre").press("Any corner").press("Play against it");
    driver.wait_for("Moves: 1").press("Why that move?").finish_work().check_page("why-cards");
    driver.see("“The centre” is the first card that fits. It plays square 5.").see("Does not fit").see("Not needed");
    driver.press("Show the blocks").see_no("It fits!");
}
