//! How a scenario goes for founders with no strategy, so that a trainer can see how deep its valley is.

use super::rules::Venture;
use crate::engine::game::{Game, HasMarket, HasSeveralDecisions, Trading};
use crate::games::business::scenario::Scenario;
use crate::games::business::trade::Trade;

impl Scenario {
    /// One firm's quarters, if all play the fallbacks and there is no luck. Only a venture has any.
    pub fn plain_course(&self) -> Vec<Trading> {
        let mut course = Vec::new();
        if self.trade != Trade::Venture {
            return course;
        }
        let game = Venture::new(self.clone());
        let mut books = game.start();
        while !books.is_over {
            let settled = books.quarters;
            books = game.play(&books, game.fallback(&books));
            if books.quarters > settled {
                course.extend(game.last_round(&books).swap_remove(0));
            }
        }
        course
    }
}
