//! The code of the blocks that work in every game. Their declarations are in `blocks/`.

pub mod advisors;
mod memory;
mod search;

use crate::engine::game::{Game, MoveSet, Outcome, Seat};
use crate::engine::interpreter::{
    Block, Cursor, Exits, Run, Scores, Stop, Who, about_position, scoring, split, yes_or_no,
};
use crate::engine::strategy::declaration::Arguments;
use memory::Memory;
use search::{LookAhead, Playouts, winner_exit};

pub fn make<G: Game>(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<G>>> {
    let (who, points) = (Who::of(arguments), arguments.number("points"));
    Some(match name {
        "board-empty" => about_position(|game: &G, state| {
            yes_or_no(Seat::BOTH.iter().all(|seat| game.moves_made(state, *seat) == 0))
        }),
        "start-player" => about_position(|game: &G, state| yes_or_no(game.mover(state) == Seat::First)),
        "turn-is" => {
            let turn = arguments.number("turn") as u32;
            about_position(move |game: &G, state| yes_or_no(game.moves_made(state, game.mover(state)) + 1 == turn))
        }
        "would-win" => Box::new(WouldWin { who, points: None }),
        "can-win" => Box::new(CanWin(who)),
        "sudden-death" => Box::new(WouldWin { who: Who::Me, points: Some(points) }),
        "prefer-center" => scoring(move |game: &G, at| if game.is_centre(at.current) { points } else { 0.0 }),
        "who-won" => about_position(|game: &G, state| {
            winner_exit(game.outcome(state).and_then(Outcome::winner), game.mover(state))
        }),
        "look-ahead" => Box::new(LookAhead { plies: arguments.number("plies") as u32 }),
        "playouts" => Box::new(Playouts { games: arguments.number("games") as u32, points }),
        _ if let Some(advisor) = advisors::make(name, arguments) => advisor,
        _ => Box::new(Memory::of(name, arguments)?),
    })
}

struct CanWin(Who);

impl<G: Game> Block<G> for CanWin {
    fn run(&self, game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
        let (first, seat) = (run.moves.len(), self.0.seat(game, &at.state));
        if let Some(moves) = game.move_set(&at.state) {
            return Ok(yes_or_no(game.winning_among(&at.state, seat, moves).0 != 0));
        }
        game.winning_moves(&at.state, seat, run.moves);
        Ok(yes_or_no(run.moves.drain(first..).next().is_some()))
    }

    fn run_all(&self, game: &G, at: &Cursor<G>, moves: MoveSet, _: &mut Scores, run: &mut Run<'_>) -> Exits {
        split(moves, if self.run(game, at, run) == Ok(yes_or_no(true)) { moves } else { MoveSet(0) })
    }
}

struct WouldWin {
    who: Who,
    /// Sudden death sets a winning move's score to these.
    points: Option<f64>,
}

impl<G: Game> Block<G> for WouldWin {
    fn run(&self, game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
        let wins = game.would_win(&at.state, self.who.seat(game, &at.state), at.current);
        if wins && let Some(points) = self.points {
            run.score = points;
        }
        Ok(yes_or_no(wins))
    }

    fn run_all(&self, game: &G, at: &Cursor<G>, moves: MoveSet, scores: &mut Scores, _: &mut Run<'_>) -> Exits {
        let winning = game.winning_among(&at.state, self.who.seat(game, &at.state), moves);
        if let Some(points) = self.points {
            winning.for_each(|place| scores[place] = points);
        }
        split(moves, winning)
    }
}
