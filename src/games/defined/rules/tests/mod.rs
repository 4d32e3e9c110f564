//! The compiled rules beside a plain reference, and beside what the engine expects of any game.

mod examples;
mod open_spiel;
mod promises;
mod reference;

use super::{Cause, DefinedGame};
use crate::base::chance::Seed;
use crate::engine::game::{Move, Notation, Playthrough, Seat};
use crate::games::defined::definition::{Condition, Rulebook};
use crate::games::defined::{bundled, random};
use reference::Plain;

/// So many, unless `RULEBOOKS` asks for a longer run. Each comes with the seed that made it.
fn random_games(count: u64) -> impl Iterator<Item = (u64, DefinedGame)> {
    let count = std::env::var("RULEBOOKS").map_or(count, |count| count.parse().unwrap());
    (0..count).map(|seed| (seed, DefinedGame::new(&random::rulebook(seed)).unwrap()))
}

fn random_moves(game: &DefinedGame, seed: u64) -> Vec<Move> {
    let (mut playthrough, mut chance) = (Playthrough::new(game), Seed(seed).chance());
    while let Some(next) = chance.pick(&playthrough.legal_moves(game)) {
        playthrough.play(game, next);
    }
    playthrough.moves().to_vec()
}

/// Gives the cause of the game's end, which a repetition lacks.
fn agrees_along_a_game(game: &DefinedGame, seed: u64) -> Option<Cause> {
    let (mut playthrough, mut plain) = (Playthrough::new(game), Plain::new(&game.rules));
    let (cells, mut chance): (Vec<_>, _) = (game.rules.board.cells().collect(), Seed(seed).chance());
    loop {
        let state = *playthrough.state();
        let place = || {
            let names: Vec<String> = playthrough.moves().iter().map(|played| game.name(*played)).collect();
            format!("seed {seed}, after {names:?} in {:?}", game.rules)
        };
        for &cell in &cells {
            assert_eq!(state.piece_at(game.layout.place(cell)), plain.table.at(cell), "{cell:?}, {}", place());
        }
        let counts = (Seat::BOTH.map(|seat| state.in_hand(seat)), Seat::BOTH.map(|seat| state.captured(seat)));
        let captured = plain.table.captured.map(|count| count.min(255) as u8);
        assert_eq!((state.mover(), counts), (plain.table.mover, (plain.table.in_hand, captured)), "{}", place());
        assert_eq!(playthrough.outcome(), plain.outcome(), "{}", place());
        let legal = playthrough.legal_moves(game);
        let Some(next) = chance.pick(&legal) else {
            assert!(playthrough.outcome().is_some(), "{}", place());
            return state.cause();
        };
        let mut names: Vec<String> = legal.iter().map(|legal| game.name(*legal)).collect();
        names.sort();
        assert_eq!(names, plain.legal(), "{}", place());
        plain.play(&game.name(next));
        playthrough.play(game, next);
    }
}

#[test]
fn random_rulebooks_give_the_references_moves_boards_and_results() {
    let (mut ends, mut widths) = (Vec::new(), Vec::new());
    for (seed, game) in random_games(500) {
        let Rulebook { endings, .. } = &game.rules;
        ends.push(match agrees_along_a_game(&game, seed) {
            Some(Cause::Ending(at, _)) => match endings[usize::from(at)].condition {
                Condition::Line(_) => "line",
                Condition::Connect(_) => "connect",
                Condition::Reach { .. } => "reach",
                Condition::Captured(_) => "captured",
                Condition::PiecesLeft(_) => "pieces left",
                Condition::NoMove => "no move",
                Condition::MostPieces => "most pieces",
            },
            Some(Cause::Stopped) => "stopped",
            Some(Cause::Longest) => "longest",
            None => "repetition",
        });
        widths.push((game.words, game.filling.is_some()));
    }
    ends.sort_unstable();
    ends.dedup();
    assert_eq!(ends.len(), 10, "only {ends:?} came up");
    assert!((1..=4).all(|words| widths.contains(&(words, true)) && widths.contains(&(words, false))));
}

#[test]
fn the_bundled_games_agree_with_the_reference() {
    for stem in bundled::stems() {
        let game = DefinedGame::new(&bundled::definition(stem).unwrap().rules).unwrap();
        agrees_along_a_game(&game, 1);
    }
}
