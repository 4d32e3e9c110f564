//! Tries to solve a game of any size, and gives up when a budget is spent.

use super::listing::Listing;
use super::score::win_at;
use super::search::Search;
use super::size;
use crate::base::job::Job;
use crate::engine::game::{Game, Outcome, Seat};
use crate::games::defined::rules::DefinedGame;

/// In a large game. Each may lead to a new position, which waits in memory.
const MOST_LISTED_MOVES: u64 = 500_000;
/// A larger game is only searched for a quick win.
const MOST_BOARDS: f64 = 1e15;
const LONGEST_QUICK_WIN: u16 = 15;

/// How the game ends with perfect play. `None` if looking at `budget` moves does not tell, or the job is cancelled.
pub async fn try_to_solve(game: &DefinedGame, budget: u64, job: &Job) -> Option<Outcome> {
    let search = Search::with_room_for(budget as f64 / 8.0);
    if let Some(winner) = quick_winner(game, &search, budget / 4, job).await {
        return Some(Outcome::Won(winner));
    }
    let (start, mut budget) = (game.start(), budget - budget / 4);
    if size::can_repeat(&game.rules) {
        let budget = if size::is_small(game) { budget } else { budget.min(MOST_LISTED_MOVES) };
        let listing = Listing::of(game, budget, job).await?;
        Some(Outcome::of_lead(listing.score(game, &start).into()))
    } else if size::boards(game) > MOST_BOARDS {
        None
    } else if search.test(game, &start, 1, &mut budget, job).await? >= 1 {
        Some(Outcome::Won(Seat::First))
    } else {
        Some(Outcome::of_lead(search.test(game, &start, 0, &mut budget, job).await?.into()))
    }
}

/// Looks further and further ahead. The shortest way to a win never repeats a position, so repetition does not matter.
async fn quick_winner(game: &DefinedGame, search: &Search, mut budget: u64, job: &Job) -> Option<Seat> {
    let start = game.start();
    for win in (1..=LONGEST_QUICK_WIN).map(win_at) {
        if search.test(game, &start, win, &mut budget, job).await? >= win {
            return Some(Seat::First);
        }
        if search.test(game, &start, 1 - win, &mut budget, job).await? <= -win {
            return Some(Seat::Second);
        }
    }
    None
}
