//! The artist of every business game.

use super::charted::Charted;
use super::rules::Business;
use super::venture::Venture;
use crate::base::scene::{Layer, Palette, Rect};
use crate::base::text::Text;
use crate::engine::game::{Artist, BoardPicture, Game, MarketReplay, Marks, Move, NamedCell, Outcome, Seat};
use crate::engine::market_picture::{self, MarketPicture, Timeline, firm_name};

fn picture_of<'a>(game: &'a impl Charted, moves: &[Move], marks: Marks) -> MarketPicture<'a> {
    let replay = MarketReplay::of(game, moves);
    let timeline = game.timeline(&replay);
    let slips = game.slips(&timeline, moves);
    game.picture(&replay, Timeline { viewer: marks.viewer, slips, ..timeline }, marks)
}

/// One `impl` for all that is [`Charted`] would clash with the one for all board games.
macro_rules! artist_for {
    ($game:ty) => {
        impl Artist for $game {
            fn board(&self, moves: &[Move], marks: Marks, palette: &Palette) -> BoardPicture {
                picture_of(self, moves, marks).board(marks, palette)
            }

            fn token(&self, seat: Seat, area: Rect, palette: &Palette) -> Layer {
                market_picture::token(seat, area, palette)
            }

            fn cells_after(&self, moves: &[Move], marks: Marks) -> Vec<Vec<NamedCell>> {
                picture_of(self, moves, marks).cells(marks)
            }

            fn recap_after(&self, moves: &[Move]) -> Option<Text> {
                let timeline = self.timeline(&MarketReplay::of(self, moves));
                timeline.round_in_words(timeline.rounds.len())
            }

            fn token_in_words(&self, seat: Seat) -> Text {
                firm_name(seat)
            }

            fn side_of(&self, seat: Seat) -> Option<Text> {
                Some(firm_name(seat))
            }

            fn gloss_of(&self, named: Move) -> Option<Text> {
                self.gloss(named)
            }

            fn comment_after(&self, moves: &[Move]) -> Option<Text> {
                let outcome = self.outcome(&MarketReplay::of(self, moves).now);
                (outcome == Some(Outcome::Drawn)).then(|| self.draw_in_words())
            }

            fn outlook(&self, moves: &[Move], candidate: Move) -> Option<Text> {
                self.prospect(&MarketReplay::of(self, moves).now, candidate)
            }
        }
    };
}

artist_for!(Business);
artist_for!(Venture);
