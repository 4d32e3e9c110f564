//! The blocks that search. Every position that they visit is a step.

use crate::engine::game::{Game, Move, Outcome, Seat};
use crate::engine::interpreter::{Block, Change, Cursor, Run, Stop};

/// The exits `me`, `opponent` and `nobody`.
pub fn winner_exit(winner: Option<Seat>, me: Seat) -> usize {
    match winner {
        Some(winner) if winner == me => 0,
        Some(_) => 1,
        None => 2,
    }
}

pub struct LookAhead {
    pub plies: u32,
}

impl<G: Game> Block<G> for LookAhead {
    fn run(&self, game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
        let me = game.mover(&at.state);
        if game.is_legal(&at.state, at.current) {
            for seat in [me, me.other()] {
                if forces_win(game, &at.state, at.current, seat, self.plies, run)? {
                    return Ok(winner_exit(Some(seat), me));
                }
            }
        }
        Ok(winner_exit(None, me))
    }

    fn is_simple(&self) -> bool {
        false
    }
}

/// Whether `seat` wins within `plies`, of which `first` is the first, whatever the other does.
fn forces_win<G: Game>(
    game: &G,
    before: &G::State,
    first: Move,
    seat: Seat,
    plies: u32,
    run: &mut Run<'_>,
) -> Result<bool, Stop> {
    run.spend(1)?;
    let state = game.play(before, first);
    match game.outcome(&state) {
        Some(outcome) => return Ok(outcome == Outcome::Won(seat)),
        None if plies == 1 => return Ok(false),
        None => {}
    }
    // One good move settles it for whoever is to move: a win for `seat`, or an escape from it.
    let settling = game.mover(&state) == seat;
    let start = run.moves.len();
    game.legal_moves(&state, run.moves);
    let mut answer = Ok(!settling);
    for index in start..run.moves.len() {
        answer = forces_win(game, &state, run.moves[index], seat, plies - 1, run);
        if !answer.as_ref().is_ok_and(|wins| *wins != settling) {
            break;
        }
    }
    run.moves.truncate(start);
    answer
}

pub struct Playouts {
    pub games: u32,
    pub points: f64,
}

impl<G: Game> Block<G> for Playouts {
    fn run(&self, game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
        if game.is_legal(&at.state, at.current) {
            let me = game.mover(&at.state);
            let mut half_points = 0;
            for _ in 0..self.games {
                half_points += match play_out(game, at, run)? {
                    Outcome::Won(winner) if winner == me => 2u32,
                    Outcome::Drawn => 1,
                    Outcome::Won(_) => 0,
                };
            }
            Change::Add(self.points * (f64::from(half_points) / f64::from(2 * self.games))).apply(&mut run.score);
        }
        Ok(0)
    }

    fn is_simple(&self) -> bool {
        false
    }
}

fn play_out<G: Game>(game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<Outcome, Stop> {
    let mut state = at.state;
    let mut next = Some(at.current);
    let start = run.moves.len();
    for _ in 0..game.most_plies() {
        let Some(legal) = next else { break };
        run.spend(1)?;
        state = game.play(&state, legal);
        game.legal_moves(&state, run.moves);
        next = run.chance.pick(&run.moves[start..]);
        run.moves.truncate(start);
    }
    Ok(game.outcome(&state).unwrap_or(Outcome::Drawn))
}
