mod celebrating;
mod closest_rule;
mod entries;
mod markets;
mod recovering;
mod set_games;

use std::time::Duration;

use crate::base::chance::Seed;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::engine::game::{Outcome, Seat};
use crate::games::catalog;
use crate::studio::editor::{Command, Heading};
use crate::studio::shell::Message;
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;

const A_WHILE: Duration = Duration::from_secs(5);

fn strategy(name: &str, block: &str) -> String {
    format!("format: 1\nname: {name}\ngame: tic-tac-toe\nno-move: forfeit\nstart: a\nnodes:\n  a: {{block: {block}}}\n")
}

/// At tic-tac-toe, against the strategy in the editor.
fn against_centrist() -> Driver {
    let folder = Location::in_memory();
    folder.join("centrist.yaml").write(strategy("Centrist", "prefer-center")).unwrap();
    folder.join("quitter.yaml").write(strategy("Quitter", "veto")).unwrap();
    folder.join("broken.yaml").write(strategy("Broken", "no-such-block")).unwrap();
    let mut driver = Driver::start_in(&folder, Some(folder.join("centrist.yaml")));
    driver.press("Play");
    driver
}

fn against(player: &str) -> Driver {
    let mut driver = against_centrist();
    driver.press("Centrist").press(player);
    driver
}

/// Tic-tac-toe between two people, after these squares.
fn two_people_after(squares: &[usize]) -> Driver {
    let mut driver = against("A person");
    for square in squares {
        driver.key(Shortcut::Digit(*square));
    }
    driver
}

fn playing(game: &str) -> Driver {
    let mut driver = Driver::start();
    driver.send(Message::ChooseGame(catalog::game(game).unwrap())).press("Play");
    driver
}

#[test]
fn each_kind_of_machine_answers_and_those_with_an_opinion_show_it() {
    for (player, caption) in [
        ("Centrist", Some("The scores that Centrist gave*")),
        ("Pixel", Some("The chances that Pixel saw*")),
        ("Lucky", None),
        ("Stella", None),
    ] {
        let mut driver = against(player);
        driver.see("Your turn").press("Square 1").see(&format!("{player} is thinking …"));
        driver.wait_for("Moves: 2").see("Your turn").check_page("play");
        match caption {
            Some(caption) => driver.see(caption),
            None => driver.see_no("The scores*").see_no("The chances*"),
        };
        assert_eq!(driver.is_enabled("Why that move?"), player == "Centrist");
    }
}

#[test]
fn a_machine_that_has_decided_waits_for_its_pause_and_takes_no_move_from_the_person() {
    let mut driver = against_centrist();
    // Build's own work would use up the pause.
    driver.wait(A_WHILE).finish_work();
    driver.press("Square 1").finish_work().key(Shortcut::Digit(2)).wait(Duration::from_millis(400)).see("Moves: 1");
    driver.wait(Duration::from_millis(200)).see("Moves: 2");
}

#[test]
fn taking_back_returns_to_the_persons_turn_and_drops_a_reply_that_is_on_its_way() {
    let mut driver = against_centrist();
    assert!(!driver.is_enabled(&say!("take-back")));
    driver.press("Square 1").wait_for("Moves: 2").press("Square 2").wait_for("Moves: 4");
    driver.press(&say!("take-back")).see("Moves: 2").see("Your turn");
    driver.finish_work().press("Square 3").finish_work().see("Moves: 3");
    driver.key(Shortcut::Edit(Command::Undo)).wait(A_WHILE).see("Moves: 2");
}

#[test]
fn two_machines_play_on_their_own_and_wait_after_a_move_is_taken_back() {
    let mut driver = against_centrist();
    driver.press("You").check_page("play-players").press("Lucky").wait_for("Moves: 3");
    driver.press(&say!("take-back")).wait(A_WHILE).see("Moves: 2");
    driver.press(&say!("resume")).wait_for("Moves: 3").press(&say!("pause")).wait(A_WHILE).see("Moves: 3");
}

#[test]
fn a_forfeit_ends_the_game_until_another_player_takes_the_seat() {
    let mut driver = against("Quitter");
    driver.press("Square 1").wait_for("You win!").see("Quitter forfeits: Every move was vetoed.");
    driver.key(Shortcut::Digit(2)).see("Moves: 1");
    driver.press("Quitter").press("Centrist").wait_for("Moves: 2").see("Your turn");
}

#[test]
fn a_strategy_with_errors_is_listed_but_cannot_be_chosen_and_does_not_move() {
    let mut driver = against_centrist();
    driver.press("Centrist");
    assert!(!driver.is_enabled("broken.yaml"));
    driver.press("Quitter");
    driver.folder.join("quitter.yaml").write(strategy("Quitter", "no-such-block")).unwrap();
    driver.send(Message::Woken).press("Square 1").see("“quitter.yaml” cannot play yet*").wait(A_WHILE).see("Moves: 1");
}

#[test]
fn a_level_replaces_the_machine_and_leaves_the_person_in_their_seat() {
    let mut driver = against_centrist();
    driver.press(&say!("swap-seats")).wait_for("Moves: 1").press("Level 1").see("Beep").see("Your turn");
    assert!(driver.is_chosen("Level 1"));
}

#[test]
fn a_strategys_move_is_explained_in_build() {
    for control in ["Why that move?", "Score of Square 9"] {
        let mut driver = against_centrist();
        driver.press("Square 1").wait_for("Moves: 2").press(control);
        assert!(driver.is_chosen("Build"));
        driver.press("Play").see("Moves: 2");
    }
}

#[test]
fn an_earlier_position_takes_no_move_until_the_game_goes_on_from_it() {
    let mut driver = two_people_after(&[1, 2, 3]);
    driver.press(&say!("replay-back")).see("Move 2 of 3").check_page("play-earlier");
    driver.key(Shortcut::Digit(9)).see("Move 2 of 3");
    driver.press(&say!("play-on-from-here")).see("Moves: 2").press("Square 3").see("Moves: 3");
}

#[test]
fn the_review_marks_the_move_that_lost_and_goes_back_to_it() {
    let mut driver = two_people_after(&[5, 2, 1, 9, 7, 3, 4]);
    driver.see("The turning point").wait_for("[2]").check_page("play-review");
    driver.press(&say!("review-retry")).see("Moves: 1").see_no("The turning point");

    let mut driver = two_people_after(&[5, 2, 1, 9, 7, 3, 4]);
    driver.press(&say!("cancel")).see_no("The turning point");
}

#[test]
fn a_piece_is_picked_up_before_it_is_moved() {
    let game = catalog::game("breakthrough").unwrap();
    let forward = game.move_in_words(game.rules.read_moves("a2a3").unwrap()[0]).to_string();
    let mut driver = playing("breakthrough");
    driver.press("Pick up the piece of a2*").check_page("play-picked").see_no("Moves: 1");
    driver.press(&forward).see("Moves: 1").see("a2a3");
}

#[test]
fn in_a_market_the_rivals_choice_stays_sealed_and_the_last_round_brings_the_debrief() {
    let mut driver = playing("price-war:rounds=2");
    driver.press(&say!("swap-seats")).wait(A_WHILE).see("Your choice").check_page("play-market");
    assert!(!driver.is_enabled("Why that move?"));
    driver.press("Price 3").wait(A_WHILE).see_no(&say!("debrief"));
    assert!(driver.is_enabled("Why that move?"));
    driver.press("Price 3").see(&say!("debrief")).check_page("play-debrief");
}

#[test]
fn the_coach_recommends_a_move_and_plays_its_line_without_changing_the_game() {
    let mut driver = two_people_after(&[1, 5, 9, 2]);
    driver.press("Advice").see("The coach is thinking …").wait_for("Recommended: Square 8*").check_page("play-advice");
    driver.press("See why*").wait_for("Move 1 of*").check_page("play-line").wait_for("Move 2 of*");
    driver.key(Shortcut::Digit(8)).press(&say!("replay-first")).wait(A_WHILE).see("Move 0 of*");
    driver.press("Back to the game").press(&say!("tab-game")).see("Moves: 4");
}

#[test]
fn the_coach_drops_advice_on_a_position_that_has_gone_and_says_when_the_game_is_over() {
    let mut driver = two_people_after(&[1, 4, 2, 5]);
    driver.press("Advice").press("Square 3").finish_work().see("The game is over*").see_no("Recommended*");
}

#[test]
fn the_tree_opens_answers_queries_and_grows_in_slow_motion() {
    let mut driver = two_people_after(&[1, 5, 9, 2]);
    driver.press("Search tree").wait_for("Fastest").check_page("play-tree");
    let closed = driver.words().len();
    driver.press("8");
    assert!(driver.words().len() > closed);
    driver.press("Fastest").see("One path*");

    driver.press("Slow motion").see("Simulation 1").check_page("play-slow").press("+10").see("Simulation 11");
    driver.press("Next step").see("Simulation 12").press(&say!("slow-run")).wait_for("Simulation 13");
    driver.press(&say!("pause")).wait(A_WHILE).see("Simulation 13");
}

#[test]
fn an_arrow_key_does_not_rewind_the_game_while_the_computer_thinks() {
    let left = Shortcut::Edit(Command::Walk { heading: Heading::Left, extend: false });
    let mut driver = against_centrist();
    driver.press("Square 1").key(left).see("Centrist is thinking …").see_no("Move 0 of*");
    driver.wait_for("Your turn").key(left).see("Move 1 of 2");
}

#[test]
fn a_drawn_game_says_why() {
    two_people_after(&[1, 2, 3, 5, 4, 6, 8, 7, 9]).see("Draw").see("The board is full, and nobody has a row.");
    // Random games, until each has had a draw.
    for name in ["price-war:rounds=1", "connect-four", "dots-and-boxes:2x2"] {
        let game = catalog::game(name).unwrap();
        let mut chance = Seed(1).chance();
        let mut moves = Vec::new();
        while game.rules.position(&moves).outcome != Some(Outcome::Drawn) {
            match chance.pick(&game.rules.position(&moves).legal) {
                Some(next) => moves.push(next),
                None => moves.clear(),
            }
        }
        assert!(game.artist.comment_after(&moves).is_some(), "{name}");
    }
}

#[test]
fn the_last_move_and_the_result_are_announced() {
    let mut driver = against_centrist();
    assert_eq!(driver.studio.play().news(), "You play: cross\nYour turn");
    driver.press("Square 1").wait_for("Moves: 2");
    assert_eq!(driver.studio.play().news(), "Move 2, Centrist: Square 5\nYour turn");
    let driver = two_people_after(&[1, 4, 2, 5, 3]);
    assert_eq!(driver.studio.play().news(), "Move 5, Player 1: Square 3\nPlayer 1 wins");
}

#[test]
fn black_sits_at_the_bottom_of_the_board() {
    let mut driver = playing("chess");
    driver.press(&say!("swap-seats"));
    let words = driver.words();
    let place = |letter: &str| words.iter().position(|word| word == letter).unwrap();
    assert!(place("h") < place("a"));
}

#[test]
fn the_coachs_marks_never_share_the_board_with_scores() {
    let mut driver = against("Pixel");
    driver.press("Square 1").wait_for("Moves: 2");
    let has_chances = |driver: &Driver| driver.words().iter().any(|words| words.len() < 6 && words.ends_with('%'));
    assert!(has_chances(&driver));
    driver.press("Advice").wait_for("Recommended*");
    assert!(!has_chances(&driver));
}

#[test]
fn a_rival_from_the_list_has_no_name_and_no_reasons_until_the_market_closes() {
    let mut driver = playing("price-war:rounds=2");
    let edited = driver.studio.play().name(Seat::Second);
    driver.press(&edited).press("Undercutter").press("Price 3").wait(A_WHILE).see("Hidden rival");
    assert!(!format!("{:?}{}", driver.words(), driver.studio.play().news()).contains("Undercutter"));
    assert!(!driver.is_enabled("Why that move?"));
    driver.press("Hidden rival");
    assert!(!driver.is_chosen("Undercutter"));
    driver.key(Shortcut::Edit(Command::Escape)).press("Price 3").wait(A_WHILE).see("Undercutter");
    assert!(driver.is_enabled("Why that move?"));
}

#[test]
fn a_rival_from_the_list_is_hidden_even_if_it_is_the_strategy_in_build() {
    let mut driver = playing("price-war:rounds=2");
    let source = crate::engine::strategy::bundled::all()["cost-plus"].clone();
    driver.send(Message::OpenSent(crate::studio::request::Intent::OpenBundled(source))).press("Play");
    driver.press("Cost-plus").press("Cost-plus").see("Hidden rival");
    assert!(!format!("{:?}{}", driver.words(), driver.studio.play().news()).contains("Cost-plus"));
    driver.press("Price 3").wait(A_WHILE).press("Price 3").wait(A_WHILE).see("Cost-plus");
}
