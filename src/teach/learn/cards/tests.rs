use proptest::prelude::*;

use super::*;
use crate::base::chance::Seed;
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::interpreter::best_moves;
use crate::engine::strategy::random::random_moves;
use crate::engine::strategy::to_yaml;
use crate::games::tic_tac_toe::TicTacToe;
use crate::games::tic_tac_toe::invented::{InventedCard, Square};
use crate::teach::learn::any_game;
use crate::testing::{cases, checked};

fn invented() -> impl Strategy<Value = InventedCard> {
    use Square::{Any, Empty, Mine, Play, Theirs};
    let square = proptest::sample::select(vec![Any, Any, Any, Any, Any, Play, Play, Mine, Theirs, Empty]);
    let name = proptest::sample::select(vec!["Trap", "No. #1: \"x\"", "1,5", "yes", "$x", "<b>ä</b> {"]);
    (name, proptest::array::uniform9(square), any::<bool>()).prop_map(|(name, squares, turns)| InventedCard {
        name: name.to_owned(),
        squares,
        turns,
    })
}

#[test]
fn a_decks_graph_plays_as_the_deck_does_and_reads_back() {
    let game = any_game(TicTacToe::Usual);
    let piles = proptest::collection::vec((0..TURNS, 0..13_usize), 16);
    proptest!(cases(60), |(own in proptest::collection::vec(invented(), 3), piles in piles, seed: u64)| {
        let mut shelf = Shelf::default();
        let mut numbers: Vec<u8> = shelf.cards.numbers().collect();
        numbers.extend(own.iter().map(|card| shelf.cards.take_in(card).unwrap()));
        for (turn, card) in piles {
            shelf.decks[0].deck.add(turn, numbers[card]);
        }
        let deck = &shelf.decks[0].deck;
        let strategy = checked(&to_yaml(&shelf.contestant(0).to_document()));
        let read = Contestant::of(strategy.document()).unwrap();
        prop_assert_eq!(shelf.renumbered(&read), Some((deck.clone(), shelf.cards.clone())));
        let moves = random_moves(&mut Seed(seed).chance(), &*game.rules);
        let ratings = game.players.rate(&strategy, &moves, Seed(0)).unwrap();
        prop_assert!(best_moves(&ratings).eq(deck.squares(&grid_after(&moves), &shelf.cards).map(Move::at)));
    });
    let mut rewired = Deck::parse("6").unwrap().to_document("A", &CardSet::default());
    rewired.main.nodes["play-1-1"].is_off = true;
    assert_eq!(Deck::of(&rewired), None);
}

#[test]
fn a_pile_may_hold_every_card_of_a_full_set() {
    let mut shelf = Shelf::default();
    let card = |name: usize| InventedCard { name: name.to_string(), squares: [Square::Play; 9], turns: false };
    assert_eq!((0..25).filter_map(|name| shelf.cards.take_in(&card(name))).count(), 20);
    shelf.decks[0].deck.0[0] = shelf.cards.numbers().collect();
    let strategy = checked(&to_yaml(&shelf.contestant(0).to_document()));
    assert_eq!(Contestant::of(strategy.document()), Some(shelf.contestant(0)));
}

#[test]
fn a_card_that_no_game_can_fit_has_no_examples() {
    let mut card = InventedCard { name: String::new(), squares: [Square::Any; 9], turns: true };
    card.squares[4] = Square::Play;
    assert_eq!(boards_that_fit(&card).len(), 9);
    card.squares[..3].fill(Square::Mine);
    assert!(boards_that_fit(&card).is_empty());
}

#[test]
fn a_deck_with_no_card_that_fits_loses_its_duel_and_the_ready_made_ones_are_in_order() {
    let rivals = Contestant::ready_made();
    let short = Contestant { deck: Deck::parse("7").unwrap(), ..rivals[0].clone() };
    let mut chance = Seed(1).chance();
    let game = DuelGame::play([&short, &rivals[0]], &mut chance);
    assert_eq!((game.moves.len(), game.stuck, game.outcome), (2, Some(Seat::First), Outcome::Won(Seat::Second)));

    for pair in rivals.windows(2) {
        let mut lead = 0;
        for (sides, stronger) in [([&pair[0], &pair[1]], Seat::Second), ([&pair[1], &pair[0]], Seat::First)] {
            for _ in 0..200 {
                let winner = DuelGame::play(sides, &mut chance).outcome.winner();
                lead += winner.map_or(0, |winner| if winner == stronger { 1 } else { -1 });
            }
        }
        assert!(lead > 40, "{}: {lead}", pair[1].name);
    }
}
