//! The quick answers of random rulebooks, beside what their legal moves and `play` say.

use super::{random_games, random_moves};
use crate::base::chance::Seed;
use crate::engine::game::{Batch, Game, HasGrid, Line, Move, OpenGame, Outcome, Playthrough, Rules, Seat, Tactics};
use crate::games::defined::definition::Condition;
use crate::games::defined::rules::{Cause, DefinedGame, State};

fn legal_in(game: &DefinedGame, state: &State) -> Vec<Move> {
    let mut legal = Vec::new();
    game.legal_moves(state, &mut legal);
    legal
}

/// The first, the last two, and some between.
fn some_states(game: &DefinedGame, moves: &[Move]) -> Vec<State> {
    let mut states = vec![game.start()];
    for next in moves {
        states.push(game.play(&states[states.len() - 1], *next));
    }
    let last = moves.len();
    [0, last / 3, 2 * last / 3, last - 1, last].map(|ply| states[ply]).to_vec()
}

#[test]
fn just_the_listed_moves_are_legal_and_their_names_read_back() {
    for (seed, game) in random_games(200) {
        let moves = random_moves(&game, seed);
        assert!(moves.len() as u32 <= Game::most_plies(&game), "seed {seed}");
        assert_eq!(game.read_moves(&game.names(&moves).join(" ")).unwrap(), moves, "seed {seed}");
        let states = some_states(&game, &moves);
        let mut candidates: Vec<Move> = (0..=256).chain([4000, u16::MAX]).map(Move).collect();
        for state in &states {
            candidates.extend(Seat::BOTH.into_iter().flat_map(|seat| legal_in(&game, &state.with_mover(seat))));
        }
        candidates.sort_by_key(|candidate| candidate.0);
        candidates.dedup();
        for state in &states {
            let legal = legal_in(&game, state);
            let allowed: Vec<Move> = candidates.iter().copied().filter(|any| game.is_legal(state, *any)).collect();
            assert_eq!(allowed, legal, "seed {seed}");
            if game.abilities().numbered_moves.is_some() {
                let batches = game.abilities().legal_batches(state);
                let batched = batches.flat_map(|batch| batch.places.map(move |place| batch.move_at(place)));
                assert_eq!(batched.collect::<Vec<_>>(), legal, "seed {seed}");
            }
            for &next in legal.iter().filter(|legal| **legal != game.pass).take(5) {
                let cell = game.landing(state, next).unwrap();
                assert_eq!(game.column_of(next), Some(cell.column), "seed {seed}");
                assert_eq!(game.owner(&game.play(state, next), cell), Some(state.mover()), "seed {seed}");
            }
        }
    }
}

#[test]
fn winning_moves_are_those_that_win_when_played() {
    for (seed, game) in random_games(300) {
        for state in some_states(&game, &random_moves(&game, seed)) {
            for seat in Seat::BOTH {
                let turn = state.with_mover(seat);
                let mut expected = legal_in(&game, &turn);
                expected.retain(|legal| game.outcome(&game.play(&turn, *legal)) == Some(Outcome::Won(seat)));
                let mut winning = Vec::new();
                game.winning_moves(&state, seat, &mut winning);
                assert_eq!(winning, expected, "seed {seed}");
                for batch in game.abilities().legal_batches(&turn) {
                    let wins = Batch { places: game.winning_among(&state, seat, batch), ..batch };
                    assert_eq!(wins.places, batch.places_where(|legal| expected.contains(&legal)), "seed {seed}");
                }
            }
        }
    }
}

/// The chances of a win for the first player, a draw and a loss, if every move is random.
fn exact_shares(game: &DefinedGame, state: &State, budget: &mut u32) -> Option<[f64; 3]> {
    let mut shares = [0.0; 3];
    if let Some(outcome) = game.outcome(state) {
        shares[outcome.place_for(Seat::First)] = 1.0;
    }
    let legal = legal_in(game, state);
    for next in &legal {
        *budget = budget.checked_sub(1)?;
        for (share, part) in shares.iter_mut().zip(exact_shares(game, &game.play(state, *next), budget)?) {
            *share += part / legal.len() as f64;
        }
    }
    Some(shares)
}

fn playout_shares(game: &DefinedGame, state: State, seed: u64, count: u32) -> [f64; 3] {
    let (mut shares, mut chance, mut spare) = ([0.0; 3], Seed(seed).chance(), vec![Move(0)]);
    for _ in 0..count {
        shares[game.playout(state, &mut chance, &mut spare).place_for(Seat::First)] += 1.0 / f64::from(count);
    }
    shares
}

#[test]
fn playouts_end_as_often_each_way_as_random_moves_do() {
    let mut open_ends = 0;
    for (seed, game) in random_games(300) {
        let moves = random_moves(&game, seed);
        let state = *Playthrough::after(&game, &moves[..moves.len().saturating_sub(5)]).state();
        let Some(exact) = exact_shares(&game, &state, &mut 1000) else { continue };
        open_ends += u32::from(exact.iter().all(|share| *share < 0.9));
        for (found, exact) in playout_shares(&game, state, seed, 400).into_iter().zip(exact) {
            // Five standard errors, and room for a rare end that did come up.
            let room = 5.0 * (exact * (1.0 - exact) / 400.0).abs().sqrt() + if exact > 0.0 { 0.01 } else { 0.0 };
            assert!((found - exact).abs() <= room, "seed {seed}: {found} for {exact}");
        }
    }
    assert!(open_ends >= 20, "{open_ends}");
}

/// A playout shuffles the open cells, so the same shuffle must give the same result move by move.
#[test]
fn filling_a_board_at_once_ends_as_filling_it_in_turns_does() {
    for (seed, game) in random_games(600).filter(|(_, game)| game.filling.is_some() && !game.only_drops) {
        for round in 0..4 {
            let chance = Seed(seed).with(round).chance();
            let mut order = legal_in(&game, &game.start());
            chance.clone().shuffle(&mut order);
            let in_turns = Playthrough::after(&game, &order);
            let at_once = game.playout(game.start(), &mut chance.clone(), &mut Vec::new());
            // A game's last allowed move is drawn anew.
            if in_turns.moves().len() < game.rules.longest.into() {
                assert_eq!(Some(at_once), in_turns.outcome(), "seed {seed}");
            }
        }
    }
}

#[test]
fn the_longest_opening_is_soon_found() {
    for (seed, game) in random_games(60) {
        let plies = Game::most_opening_plies(&game) as usize;
        assert!((1..200).any(|attempt| random_moves(&game, attempt).len() > plies), "seed {seed}");
    }
}

#[test]
fn a_mirrored_game_is_the_same_game() {
    let mut counts = Vec::new();
    for (seed, game) in random_games(400).filter(|(_, game)| game.abilities().mirrors() > 1) {
        let (moves, symmetry) = (random_moves(&game, seed), game.abilities().symmetry.unwrap());
        counts.push(symmetry.mirrors());
        for mirror in 0..symmetry.mirrors() {
            let mirrored: Vec<Move> = moves.iter().map(|played| symmetry.mirrored(mirror, *played)).collect();
            let [first, second] = [&moves, &mirrored].map(|moves| Playthrough::after(&game, moves));
            assert_eq!((second.moves().len(), second.outcome()), (moves.len(), first.outcome()), "seed {seed}");
            let is_same = game
                .rules
                .board
                .cells()
                .map(|cell| game.layout.place(cell))
                .all(|place| first.state().piece_at(place) == second.state().piece_at(place));
            assert_eq!(symmetry.is_symmetric(first.state(), mirror), is_same, "seed {seed}");
        }
    }
    assert!([2, 4, 8].iter().all(|count| counts.contains(count)), "{counts:?}");
}

#[test]
fn the_deciding_pieces_of_a_line_are_those_of_the_full_lines() {
    for (seed, game) in random_games(300) {
        let end = *Playthrough::after(&game, &random_moves(&game, seed)).state();
        let first = game.rules.endings.iter().position(|ending| matches!(ending.condition, Condition::Line(_)));
        let (Some(at), Some(Cause::Ending(_, seat))) = (first, end.cause()) else { continue };
        let own = end.pieces_of(seat, game.rules.endings[at].piece);
        let places = |line: &Line| line.cells.iter().map(|cell| game.layout.place(*cell)).collect();
        let mut lines: Vec<Vec<usize>> = game.abilities().lines.unwrap().lines().all().iter().map(places).collect();
        assert!(lines.iter().flatten().all(|place| game.layout.all.contains(*place)), "seed {seed}");
        lines.retain(|line| line.iter().all(|place| own.contains(*place)));
        assert_eq!(game.deciding_pieces(&end, at, seat), lines.concat().into_iter().collect(), "seed {seed}");
    }
}
