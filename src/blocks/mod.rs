//! The code of the blocks that work in every game. Their declarations are in `blocks/`.

use crate::game::{Game, Seat};
use crate::interpreter::{Block, Change, Cursor, Run, Stop, Who, question};
use crate::strategy::declaration::Arguments;

pub fn make<G: Game>(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<G>>> {
    let who = Who::of(arguments);
    Some(match name {
        "board-empty" => question(|game: &G, at| Seat::BOTH.iter().all(|seat| game.moves_made(&at.state, *seat) == 0)),
        "start-player" => question(|game: &G, at| game.mover(&at.state) == Seat::First),
        "turn-is" => {
            let turn = arguments.number("turn") as u32;
            question(move |game: &G, at| game.moves_made(&at.state, game.mover(&at.state)) + 1 == turn)
        }
        "would-win" => question(move |game: &G, at| game.would_win(&at.state, who.seat(game, &at.state), at.current)),
        "can-win" => Box::new(CanWin(who)),
        "sudden-death" => Box::new(SuddenDeath(arguments.number("points"))),
        "prefer-center" => Box::new(PreferCentre(arguments.number("points"))),
        _ => return None,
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

struct PreferCentre(f64);

impl<G: Game> Block<G> for PreferCentre {
    fn run(&self, game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
        if game.is_centre(at.current) {
            Change::Add(self.0).apply(&mut run.score);
        }
        Ok(0)
    }
}
