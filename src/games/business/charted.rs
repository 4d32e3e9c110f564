//! Which charts and words a business game wants from its artist.

use crate::base::text::Text;
use crate::engine::game::{Game, MarketReplay, Marks, Move, Seat};
use crate::engine::market_picture::{MarketPicture, Timeline};

/// Only settled rounds may go into the charts.
pub trait Charted: Game {
    fn timeline(&self, replay: &MarketReplay<Self::State>) -> Timeline<'_>;

    fn picture<'a>(
        &self,
        replay: &MarketReplay<Self::State>,
        timeline: Timeline<'a>,
        marks: Marks,
    ) -> MarketPicture<'a>;

    /// The choices among these moves that came out wrong, with their rounds from 1.
    fn slips(&self, _timeline: &Timeline<'_>, _moves: &[Move]) -> Vec<(usize, Seat)> {
        Vec::new()
    }

    /// What an option would bring the mover, if the rivals stay as they were.
    fn prospect(&self, state: &Self::State, candidate: Move) -> Option<Text>;

    /// See [`Artist::gloss_of`](crate::engine::game::Artist::gloss_of).
    fn gloss(&self, named: Move) -> Option<Text>;

    fn draw_in_words(&self) -> Text;
}
