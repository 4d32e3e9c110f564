//! Facts about a move in any game that is won at a stroke.

use super::counsel::Stance;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Outcome, Seat, Tactics};

/// The most urgent one.
pub fn remark<G: Tactics>(game: &G, state: &G::State, candidate: Move, stance: Stance) -> Option<Text> {
    let me = game.mover(state);
    let after = game.play(state, candidate);
    let them = me.other();
    let threats = wins(game, &after, me);
    let [dangers, left] = [state, &after].map(|state| winning_moves(game, state, them));
    let traps_me = |reply: Move| {
        let replied = game.play(&after, reply);
        wins(game, &replied, them) >= 2 && is_helpless(game, &replied, me)
    };
    if game.outcome(&after) == Some(Outcome::Won(me)) {
        Some(text!("remark-wins"))
    } else if game.outcome(&after) == Some(Outcome::Won(them)) {
        Some(text!("remark-loses"))
    } else if wins(game, state, me) > 0 {
        Some(text!("remark-misses-win"))
    } else if game.mover(&after) != them {
        None
    } else if dangers.len() > 1 && dangers.contains(&candidate) && is_helpless(game, state, me) {
        Some(text!("remark-cannot-stop"))
    } else if dangers.iter().any(|danger| *danger != candidate && left.contains(danger)) {
        Some(text!("remark-leaves-threat"))
    } else if !left.is_empty() {
        Some(text!("remark-lets-win"))
    } else if stance != Stance::Recommended && legal(game, &after).into_iter().any(traps_me) {
        Some(text!("remark-allows-double-threat"))
    } else if stance == Stance::Avoided {
        None
    } else if threats >= 2 && is_helpless(game, &after, them) {
        Some(text!("remark-double-threat"))
    } else if threats > 0 && must_lose_by_blocking(game, &after) {
        Some(text!("remark-forces-loss"))
    } else if !dangers.is_empty() && can_go_wrong(game, state) {
        // Where every move parries a threat, as after many a check, there is none to speak of.
        Some(text!("remark-blocks"))
    } else if threats > 0 && can_go_wrong(game, &after) {
        Some(text!("remark-threat"))
    } else {
        None
    }
}

fn legal<G: Tactics>(game: &G, state: &G::State) -> Vec<Move> {
    let mut moves = Vec::new();
    game.legal_moves(state, &mut moves);
    moves
}

fn winning_moves<G: Tactics>(game: &G, state: &G::State, seat: Seat) -> Vec<Move> {
    let mut moves = Vec::new();
    game.winning_moves(state, seat, &mut moves);
    moves
}

/// With how many moves `seat` would win at once.
fn wins<G: Tactics>(game: &G, state: &G::State, seat: Seat) -> usize {
    winning_moves(game, state, seat).len()
}

/// Whether the other side is to move after it, and can win at once.
fn lets_win<G: Tactics>(game: &G, state: &G::State, legal: Move) -> bool {
    let them = game.mover(state).other();
    let after = game.play(state, legal);
    game.mover(&after) == them && wins(game, &after, them) > 0
}

/// Whether the move loses, or lets the other side win with its answer.
pub fn loses_at_once<G: Tactics>(game: &G, state: &G::State, legal: Move) -> bool {
    let winner = game.outcome(&game.play(state, legal)).and_then(Outcome::winner);
    winner == Some(game.mover(state).other()) || lets_win(game, state, legal)
}

fn can_go_wrong<G: Tactics>(game: &G, state: &G::State) -> bool {
    legal(game, state).into_iter().any(|legal| lets_win(game, state, legal))
}

/// Whether the only moves that would stop a win lose at once themselves.
fn must_lose_by_blocking<G: Tactics>(game: &G, state: &G::State) -> bool {
    let (mover, answers) = (game.mover(state), legal(game, state));
    winning_moves(game, state, mover.other()).iter().any(|block| game.would_lose(state, mover, *block))
        && answers.iter().all(|answer| loses_at_once(game, state, *answer))
}

/// Whether `seat` is to move, and the other wins next whatever it does.
fn is_helpless<G: Tactics>(game: &G, state: &G::State, seat: Seat) -> bool {
    game.mover(state) == seat && legal(game, state).into_iter().all(|answer| lets_win(game, state, answer))
}
