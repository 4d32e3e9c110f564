use super::{A_WHILE, playing};
use crate::engine::game::Seat;
use crate::studio::testing::Driver;

const CAFES: &str = "price-war:firms=3,lowest-price=2,highest-price=4,price-step=0.1,cost=1,rounds=2";

fn moves(driver: &Driver) -> Vec<String> {
    driver.studio.play().game.rules.names(driver.studio.play().current.moves())
}

fn everything_said(driver: &Driver) -> String {
    format!("{:?} {}", driver.words(), driver.studio.play().news())
}

fn with_three_people() -> Driver {
    let mut driver = playing(CAFES);
    driver.press("Firm 2: *").press("A person").press("Firm 3: *").press("A person");
    driver
}

#[test]
fn one_firm_is_run_against_eleven_rivals_and_the_end_ranks_them_all() {
    let mut driver = playing("price-war:firms=12,rounds=2");
    driver.press("Draw rivals by lot").see("Your choice").check_page("play-twelve");
    let rivals =
        |driver: &Driver| Seat::up_to(12).skip(1).map(|seat| driver.studio.play().name(seat)).collect::<Vec<_>>();
    assert_eq!(rivals(&driver), ["Hidden rival"; 11]);
    driver.press("Price 8").wait(A_WHILE).see("Round 2 of 2");
    assert!(!driver.is_enabled("Why that move?"));
    driver.press("Price 8").wait(A_WHILE).see("Final standings").check_page("play-twelve-over");
    assert!(!rivals(&driver).contains(&"Hidden rival".to_owned()));
    let placings = driver.studio.play().placings();
    let rank = placings.iter().find(|placing| placing.seat == Seat::First).unwrap().rank;
    assert!(placings.len() == 12 && rank > 1);
    driver.see(&format!("You rank {rank} of 12")).press("Why? Firm 7").see("Firm 7 chooses").see("Step through it");
}

#[test]
fn a_price_is_set_with_the_slider_and_only_then_confirmed() {
    let mut driver = playing(CAFES);
    driver.type_into("Price", "7").press("Price: one step up").see("2.80").check_page("play-slider");
    assert!(moves(&driver).is_empty());
    assert!(everything_said(driver.press("Confirm").wait(A_WHILE)).contains("if the rivals stay"));
    driver.press("Confirm").wait(A_WHILE);
    assert_eq!([&moves(&driver)[0], &moves(&driver)[3]], ["2.80"; 2]);
    assert!(!driver.offers("Confirm"));
}

#[test]
fn people_at_one_device_see_nothing_of_the_choices_before_theirs() {
    let after = |first: &str, second: &str| {
        let mut driver = with_three_people();
        driver.type_into("Price", first).press("Confirm for Firm 1");
        let seen_by_second = everything_said(&driver);
        driver.type_into("Price", second).press("Confirm for Firm 2");
        assert!(driver.studio.play().watched().moves.is_empty() && driver.studio.saved_game().moves.is_empty());
        let seen_by_third = everything_said(&driver);
        [seen_by_second, seen_by_third, everything_said(driver.press("Take back"))]
    };
    assert_eq!(after("1", "19"), after("17", "4"));
}

#[test]
fn a_saved_market_of_many_comes_back_with_its_rivals() {
    let mut driver = playing(CAFES);
    driver.press("Firm 3: *").press("Premium").press("Confirm").wait(A_WHILE);
    let saved = driver.studio.saved_game();
    let mut later = playing("price-war");
    later.call(|studio| studio.resume_game(&saved)).see("Round 2 of 2").press("Confirm").wait(A_WHILE);
    assert_eq!(later.studio.play().name(Seat::Third), "Premium");
}

#[test]
fn the_person_keeps_a_firm_when_the_market_shrinks() {
    let mut driver = playing("price-war:firms=4");
    driver.press("Firm 4: *").press("A person").press("Firm 1: *").press("Premium");
    let mut saved = driver.studio.saved_game();
    saved.game = "price-war".to_owned();
    playing("price-war").call(|studio| studio.resume_game(&saved)).see("You").see("Your choice");
}

#[test]
fn a_founder_who_only_confirms_is_still_in_business_after_a_year() {
    let mut driver = playing("venture");
    for _ in 0..4 {
        driver.press("Confirm").wait(A_WHILE);
    }
    driver.see("Quarter 5 of*").see("Confirm");
    let play = driver.studio.play();
    let last = play.game.rules.market_rounds(play.current.moves()).remove(3).remove(0).unwrap();
    assert_eq!((Some(last.options), last.went_bust), (play.game.rules.first_offer(), false));
}

#[test]
fn a_ventures_quarter_is_set_on_one_panel_and_made_or_taken_back_as_a_whole() {
    let mut driver = playing("venture");
    driver.see("Quarter 1 of*").see("Expected cash after the quarter*").check_page("play-venture");
    driver.type_into("Capacity", "5").press("Confirm").wait(A_WHILE).see("Quarter 2 of*");
    let play = driver.studio.play();
    let rounds = play.game.rules.market_rounds(play.current.moves());
    assert_eq!((rounds.len(), rounds[0][0].as_ref().unwrap().options[3]), (1, 5));
    assert!(moves(driver.press("Take back").wait(A_WHILE)).is_empty());
}
