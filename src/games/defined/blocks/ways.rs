//! The blocks about the way to a goal. They look for it once for a whole batch of moves.

use crate::engine::game::{Batch, Game, HasGrid, Move};
use crate::engine::interpreter::{Block, Change, Cursor, Exits, Run, Scores, Stop, Who, split, yes_or_no};
use crate::games::defined::rules::{DefinedGame, State};
use crate::games::defined::sight::Way;

pub struct OnShortestWay(pub Who);

impl OnShortestWay {
    /// The test for any move in this position.
    fn in_position(&self, game: &DefinedGame, state: &State) -> impl Fn(Move) -> bool {
        let cells = Way::of(game, state, self.0.seat(game, state)).map(|way| way.cells).unwrap_or_default();
        move |candidate| game.landing(state, candidate).is_some_and(|cell| cells.contains(game.layout.place(cell)))
    }
}

impl Block<DefinedGame> for OnShortestWay {
    fn run(&self, game: &DefinedGame, at: &Cursor<DefinedGame>, _: &mut Run<'_>) -> Result<usize, Stop> {
        Ok(yes_or_no(self.in_position(game, &at.state)(at.current)))
    }

    fn run_all(
        &self,
        game: &DefinedGame,
        at: &Cursor<DefinedGame>,
        batch: Batch,
        _: &mut Scores,
        _: &mut Run<'_>,
    ) -> Exits {
        split(batch, batch.places_where(self.in_position(game, &at.state)))
    }
}

pub struct NearerToGoal {
    pub who: Who,
    pub points: f64,
}

impl NearerToGoal {
    /// The change to the score for any move in this position.
    fn in_position(&self, game: &DefinedGame, state: &State) -> impl Fn(Move) -> Change {
        let seat = self.who.seat(game, state);
        // A goal that is out of reach is as far as the board has cells.
        let length = |way: Option<Way>| f64::from(way.map_or(game.layout.all.count(), |way| way.length));
        let before = Way::of(game, state, seat);
        let only_fills = !game.rules.moves_pieces() && game.rules.takings.is_empty();
        let is_exact = game.terrain().goals[seat.index()].iter().all(|goal| (2..=3).contains(&goal.sides().len()));
        // Then a piece beside all shortest ways changes nothing, and most moves need no search.
        let telling = before.filter(|_| only_fills && is_exact).map_or(game.layout.all, |way| way.cells);
        move |candidate| match game.landing(state, candidate) {
            Some(cell) if telling.contains(game.layout.place(cell)) => {
                let after = Way::of(game, &game.play(state, candidate), seat);
                Change::Add(self.points * (length(before) - length(after)))
            }
            _ => Change::Add(0.0),
        }
    }
}

impl Block<DefinedGame> for NearerToGoal {
    fn run(&self, game: &DefinedGame, at: &Cursor<DefinedGame>, run: &mut Run<'_>) -> Result<usize, Stop> {
        self.in_position(game, &at.state)(at.current).apply(&mut run.score);
        Ok(0)
    }

    fn run_all(
        &self,
        game: &DefinedGame,
        at: &Cursor<DefinedGame>,
        batch: Batch,
        scores: &mut Scores,
        _: &mut Run<'_>,
    ) -> Exits {
        let change = self.in_position(game, &at.state);
        for place in batch.places {
            change(batch.move_at(place)).apply(&mut scores[place]);
        }
        split(batch, batch.places)
    }
}
