use super::{A_WHILE, against, against_centrist, playing, two_people_after};
use crate::base::text::say;
use crate::studio::play::{self, SavedGame, coaching};
use crate::studio::shell::Message;
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;

/// As a host that has no time for the work.
fn refuse_work_of(driver: &mut Driver, message: Message) -> &mut Driver {
    drop(driver.studio.update(message));
    driver.send(Message::Play(play::Message::Tick))
}

fn resume<'d>(driver: &'d mut Driver, saved: &SavedGame) -> &'d mut Driver {
    driver.studio.resume_game(&serde_json::from_value(serde_json::to_value(saved).unwrap()).unwrap());
    driver.send(Message::Woken)
}

#[test]
fn a_machine_whose_work_is_refused_says_so_and_can_try_again() {
    let mut driver = against_centrist();
    refuse_work_of(&mut driver, Message::Key(Shortcut::Digit(1)))
        .see(&say!("thinking-stalled"))
        .check_page("play-stalled");
    driver.press("Try again").wait_for("Moves: 2").see_no(&say!("thinking-stalled"));

    refuse_work_of(&mut driver, Message::Key(Shortcut::Digit(2))).see(&say!("thinking-stalled"));
    driver.press("New game").see_no(&say!("thinking-stalled")).press("Square 2").wait_for("Moves: 2");
}

#[test]
fn a_coach_whose_work_is_refused_says_so_and_can_try_again() {
    let mut driver = two_people_after(&[1, 5]);
    let ask = Message::Play(play::Message::Coach(coaching::Message::Show(coaching::Tab::Advice)));
    refuse_work_of(&mut driver, ask).see(&say!("coach-stalled")).press("Try again").wait_for("Recommended*");
}

#[test]
fn a_saved_game_goes_on_against_the_same_player() {
    let saved = against("Pixel").press("Square 1").studio.saved_game();
    resume(&mut against_centrist(), &saved).wait_for("Moves: 2").see("Pixel").see("Your turn");

    let mut spoilt = saved.clone();
    spoilt.moves = "1 1".to_owned();
    resume(&mut against_centrist(), &spoilt).see("Centrist").see_no("Moves: *");
    resume(&mut playing("chess"), &saved).see_no("Moves: *");
}

#[test]
fn a_saved_market_keeps_its_scenario_and_holds_no_sealed_choice() {
    let mut driver = playing("price-war:rounds=3");
    driver.press(&say!("swap-seats")).wait(A_WHILE).press("Price 3").wait(A_WHILE);
    let saved = driver.studio.saved_game();
    assert_eq!(saved.moves.split(' ').count(), 2);
    resume(&mut playing("price-war"), &saved).wait(A_WHILE).see("Round 2 of 3").press("Price 3").see("Round 3 of 3");
}
