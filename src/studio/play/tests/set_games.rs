use super::{A_WHILE, against_centrist};
use crate::base::chance::Seed;
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::engine::player::PlayerSpec;
use crate::games::catalog;
use crate::studio::editor::Command;
use crate::studio::play::{self, SetGame, coaching};
use crate::studio::request::Request;
use crate::studio::shell::Message;
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;

fn in_set_game(allows_coach: bool, moves: &str) -> Driver {
    let mut driver = against_centrist();
    let game = catalog::game("tic-tac-toe").unwrap();
    let moves = game.rules.read_moves(moves).unwrap();
    let opponent = PlayerSpec::Mcts(100);
    let set = SetGame { number: (1, 0), game, opponent, person: Seat::First, seed: Seed(3), allows_coach, moves };
    driver.studio.begin_set_game(set);
    driver.send(Message::Woken);
    driver
}

#[test]
fn a_set_game_takes_moves_and_nothing_else() {
    let mut driver = in_set_game(false, "");
    driver.press("Square 1").see("The computer is thinking …").wait_for("Moves: 2").check_page("play-set");
    let hidden = [
        "New game",
        "Swap seats",
        "Take*",
        "Advice",
        "Search tree",
        "Why that*",
        "Open this*",
        "mcts*",
        "The chances*",
    ];
    for words in hidden {
        driver.see_no(words);
    }
    let before = driver.studio.play().set_game().unwrap().moves;
    for message in [
        play::Message::NewGame,
        play::Message::SwapSeats,
        play::Message::Retry(0),
        play::Message::Level("mcts:10".to_owned()),
        play::Message::Choosing(Some(Seat::First)),
        play::Message::Inspect,
        play::Message::Coach(coaching::Message::Show(coaching::Tab::Tree)),
    ] {
        driver.send(Message::Play(message));
    }
    driver.key(Shortcut::Edit(Command::Undo)).send(Message::Request(Request::Challenge(Seat::First))).wait(A_WHILE);
    assert_eq!(driver.studio.play().set_game().unwrap().moves, before);
    driver.see("Your turn").see("Moves: 2").press(&say!("replay-back")).see_no("Play on from here");
    assert!(driver.studio.saved_game().moves.is_empty() && driver.studio.play().watched().moves.is_empty());
}

#[test]
fn the_coach_advises_where_it_is_allowed_and_no_review_follows_the_game() {
    in_set_game(true, "1 5").wait_for("Recommended*").see_no("New game");
    let mut driver = in_set_game(false, "1 4 2 5");
    driver.press("Square 3").see("You win!").wait(A_WHILE).see_no("The turning point");
    driver.studio.end_set_game();
    driver.send(Message::Woken).see("Centrist").press("Square 1").wait_for("Moves: 2").see("New game");
}
