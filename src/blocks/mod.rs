//! The code of the blocks that work in every game. Their declarations are in `blocks/`.

mod memory;
mod search;

use crate::game::{Game, Outcome, Seat};
use crate::interpreter::{Block, Cursor, Run, Stop, Who, question, scoring};
use crate::strategy::declaration::Arguments;
use memory::Memory;
use search::{LookAhead, Playouts, winner_exit};

pub fn make<G: Game>(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<G>>> {
    let (who, points) = (Who::of(arguments), arguments.number("points"));
    Some(match name {
        "board-empty" => question(|game: &G, at| Seat::BOTH.iter().all(|seat| game.moves_made(&at.state, *seat) == 0)),
        "start-player" => question(|game: &G, at| game.mover(&at.state) == Seat::First),
        "turn-is" => {
            let turn = arguments.number("turn") as u32;
            question(move |game: &G, at| game.moves_made(&at.state, game.mover(&at.state)) + 1 == turn)
        }
        "would-win" => question(move |game: &G, at| game.would_win(&at.state, who.seat(game, &at.state), at.current)),
        "can-win" => Box::new(CanWin(who)),
        "sudden-death" => Box::new(SuddenDeath(points)),
        "prefer-center" => scoring(move |game: &G, at| if game.is_centre(at.current) { points } else { 0.0 }),
        "who-won" => Box::new(WhoWon),
        "chance" => Box::new(Luck { percent: arguments.number("percent") as usize }),
        "look-ahead" => Box::new(LookAhead { plies: arguments.number("plies") as u32 }),
        "playouts" => Box::new(Playouts { games: arguments.number("games") as u32, points }),
        _ => Box::new(Memory::of(name, arguments)?),
    })
}

struct CanWin(Who);

impl<G: Game> Block<G> for CanWin {
    fn run(&self, game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
        let (first, seat) = (run.moves.len(), self.0.seat(game, &at.state));
        game.legal_moves(&at.state, run.moves);
        let can_win = run.moves.drain(first..).any(|legal| game.would_win(&at.state, seat, legal));
        Ok(usize::from(!can_win))
    }
}

struct SuddenDeath(f64);

impl<G: Game> Block<G> for SuddenDeath {
    fn run(&self, game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
        let wins = game.would_win(&at.state, game.mover(&at.state), at.current);
        if wins {
            run.score = self.0;
        }
        Ok(usize::from(!wins))
    }
}

struct WhoWon;

impl<G: Game> Block<G> for WhoWon {
    fn run(&self, game: &G, at: &Cursor<G>, _: &mut Run<'_>) -> Result<usize, Stop> {
        Ok(winner_exit(game.outcome(&at.state).and_then(Outcome::winner), game.mover(&at.state)))
    }
}

struct Luck {
    percent: usize,
}

impl<G: Game> Block<G> for Luck {
    fn run(&self, _: &G, _: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
        Ok(usize::from(run.chance.below(100) >= self.percent))
    }

    fn is_simple(&self) -> bool {
        false
    }
}
