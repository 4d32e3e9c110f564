//! Facts about a move in any game that is won at a stroke.

use super::Stance;
use crate::base::text::{Text, text};
use crate::game::{Game, Move, Outcome, Seat};

/// The most urgent one.
pub fn remark<G: Game>(game: &G, state: &G::State, candidate: Move, stance: Stance) -> Option<Text> {
    let (me, after) = (game.mover(state), game.play(state, candidate));
    let (them, threats) = (me.other(), wins(game, &after, me));
    let traps_me = |reply: Move| {
        let replied = game.play(&after, reply);
        wins(game, &replied, them) >= 2 && is_helpless(game, &replied, me)
    };
    Some(match () {
        _ if game.outcome(&after) == Some(Outcome::Won(me)) => text!("remark-wins"),
        _ if game.outcome(&after) == Some(Outcome::Won(them)) => text!("remark-loses"),
        _ if wins(game, state, me) > 0 => text!("remark-misses-win"),
        _ if game.mover(&after) != them => return None,
        _ if wins(game, state, them) > 1 && game.would_win(state, them, candidate) => text!("remark-cannot-stop"),
        _ if wins(game, &after, them) > 0 && wins(game, state, them) > 0 && !game.would_win(state, them, candidate) => {
            text!("remark-leaves-threat")
        }
        _ if wins(game, &after, them) > 0 => text!("remark-lets-win"),
        _ if stance != Stance::Recommended && legal(game, &after).into_iter().any(traps_me) => {
            text!("remark-allows-double-threat")
        }
        _ if stance == Stance::Avoided => return None,
        _ if threats >= 2 && is_helpless(game, &after, them) => text!("remark-double-threat"),
        _ if wins(game, state, them) > 0 => text!("remark-blocks"),
        _ if threats > 0 => text!("remark-threat"),
        _ => return None,
    })
}

fn legal<G: Game>(game: &G, state: &G::State) -> Vec<Move> {
    let mut moves = Vec::new();
    game.legal_moves(state, &mut moves);
    moves
}

/// With how many moves `seat` would win at once.
fn wins<G: Game>(game: &G, state: &G::State, seat: Seat) -> usize {
    let state = &game.with_moves_of(state, seat);
    legal(game, state).into_iter().filter(|legal| game.would_win(state, seat, *legal)).count()
}

/// Whether `seat` is to move, and the other wins next whatever it does.
fn is_helpless<G: Game>(game: &G, state: &G::State, seat: Seat) -> bool {
    let loses = |answer: Move| {
        let answered = game.play(state, answer);
        game.mover(&answered) != seat && wins(game, &answered, seat.other()) > 0
    };
    game.mover(state) == seat && legal(game, state).into_iter().all(loses)
}
