//! Facts about a move in any game that is won at a stroke.

use super::counsel::Stance;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Outcome, Seat, Tactics};

/// The most urgent one.
pub fn remark<G: Tactics>(game: &G, state: &G::State, candidate: Move, stance: Stance) -> Option<Text> {
    let (me, after) = (game.mover(state), game.play(state, candidate));
    let (them, threats) = (me.other(), wins(game, &after, me));
    let [dangers, left] = [state, &after].map(|state| winning_moves(game, state, them));
    let traps_me = |reply: Move| {
        let replied = game.play(&after, reply);
        wins(game, &replied, them) >= 2 && is_helpless(game, &replied, me)
    };
    Some(match () {
        _ if game.outcome(&after) == Some(Outcome::Won(me)) => text!("remark-wins"),
        _ if game.outcome(&after) == Some(Outcome::Won(them)) => text!("remark-loses"),
        _ if wins(game, state, me) > 0 => text!("remark-misses-win"),
        _ if game.mover(&after) != them => return None,
        _ if dangers.len() > 1 && dangers.contains(&candidate) => text!("remark-cannot-stop"),
        _ if dangers.iter().any(|danger| *danger != candidate && left.contains(danger)) => {
            text!("remark-leaves-threat")
        }
        _ if !left.is_empty() => text!("remark-lets-win"),
        _ if stance != Stance::Recommended && legal(game, &after).into_iter().any(traps_me) => {
            text!("remark-allows-double-threat")
        }
        _ if stance == Stance::Avoided => return None,
        _ if threats >= 2 && is_helpless(game, &after, them) => text!("remark-double-threat"),
        // Where every move parries a threat, as after many a check, there is none to speak of.
        _ if !dangers.is_empty() && can_go_wrong(game, state) => text!("remark-blocks"),
        _ if threats > 0 && can_go_wrong(game, &after) => text!("remark-threat"),
        _ => return None,
    })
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
    let (them, after) = (game.mover(state).other(), game.play(state, legal));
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

/// Whether `seat` is to move, and the other wins next whatever it does.
fn is_helpless<G: Tactics>(game: &G, state: &G::State, seat: Seat) -> bool {
    game.mover(state) == seat && legal(game, state).into_iter().all(|answer| lets_win(game, state, answer))
}
