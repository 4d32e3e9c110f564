//! Looks for a game that a strategy loses, over every reply, every toss and every tie-break.
//!
//! Both sides' choices are the searcher's, so a loss is any lost position that can be reached. A
//! search by levels finds the nearest.

use indexmap::IndexMap;
use indexmap::map::Entry;

use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::engine::game::{Game, Move, Outcome, Seat};
use crate::engine::interpreter::{Program, Scratch, Turn};
use crate::engine::strategy::NoMove;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::declaration::Body;

#[derive(Clone, Debug, PartialEq)]
pub enum LossSearch {
    /// If the game is not over after these moves, the strategy forfeits there.
    Lost {
        moves: Vec<Move>,
        is_shortest: bool,
    },
    Exhausted {
        positions: usize,
    },
    /// No game of up to so many plies is lost.
    OutOfBudget {
        plies: usize,
    },
    Cancelled,
}

/// Each position, with the last move and the turn as far as the strategy may look at them; and how it was first reached.
type Reached<S> = IndexMap<(S, Option<Move>, u16), (u32, Move)>;

/// The ways that tosses can fall count against the budget too: so many runs as one position.
const RUNS_PER_POSITION: usize = 20;
/// In one position. A few tosses in a row can fall in more ways than are worth trying.
pub const MOST_RUNS: usize = 10_000;

/// For a quick strategy. Any other gets a slice for each position.
const POSITIONS_PER_SLICE: usize = 1024;

/// `budget` is the most positions to keep.
pub async fn find_loss<G: Game>(
    game: &G,
    program: &Program<G>,
    strategy: &Checked,
    seat: Seat,
    budget: usize,
    job: &Job,
) -> LossSearch {
    let no_move = strategy.document().no_move;
    let last_turn = strategy.blocks().map(|block| block.arguments.find_number("turn").unwrap_or(0.0) as u32).max();
    let turn_in = |state: &G::State| game.moves_made(state, seat).min(last_turn.unwrap_or(0)) as u16;
    // A script can read the number of any turn.
    let has_scripts = strategy.blocks().any(|block| matches!(block.declaration.body, Body::Script { .. }));
    let turns_told_apart = if has_scripts { u32::MAX } else { last_turn.unwrap_or(0).max(1) };
    let mut reached = Reached::from([((game.start(), None, 0), (0, Move(0)))]);
    let mut scratch = Scratch::default();
    let mut moves = Vec::new();
    let mut plies = 0;
    let mut level_end = 1;
    // Once positions are left out, no longer game is known to be safe, or a lost one to be the shortest.
    let mut whole_levels = usize::MAX;
    let mut runs_left = budget.saturating_mul(RUNS_PER_POSITION);
    // Once there are too many tosses to try, it goes on with one fall of each. That can still find a loss.
    let mut sampled_from: Option<usize> = None;
    job.announce(budget as u64);
    for index in 0usize.. {
        let Some((&(state, last, _), _)) = reached.get_index(index) else { break };
        if index == level_end {
            plies += 1;
            level_end = reached.len();
        }
        if job.is_cancelled() {
            return LossSearch::Cancelled;
        } else if plies > whole_levels {
            return LossSearch::OutOfBudget { plies: sampled_from.unwrap_or(plies) };
        }
        moves.clear();
        if game.mover(&state) == seat {
            let view = game.abilities().view(&state);
            let last = if view == state { last } else { None };
            let mut turn = Turn { game, state: view, last, chance: &mut Seed(0).chance() };
            let mut runs = 0..if sampled_from.is_some() { 0 } else { runs_left.min(MOST_RUNS) };
            let mut options = program.options(&mut turn, &mut scratch, || runs.next().is_some() && !job.is_cancelled());
            runs_left -= runs.start;
            if options.as_ref().is_ok_and(|options| options.is_cut_short) {
                sampled_from.get_or_insert(plies);
                options = program.sampled_options(&mut turn, &mut scratch);
            }
            match options {
                Ok(options) if !options.can_veto_all => moves.extend(options.best),
                Ok(_) if no_move == NoMove::Random => {}
                _ => return LossSearch::Lost { moves: way_to(&reached, index), is_shortest: sampled_from.is_none() },
            }
        }
        if moves.is_empty() {
            game.legal_moves(&state, &mut moves);
        }
        for &next in &moves {
            let after = game.play(&state, next);
            match game.outcome(&after) {
                Some(outcome) if outcome == Outcome::Won(seat.other()) => {
                    let moves = [way_to(&reached, index), vec![next]].concat();
                    return LossSearch::Lost { moves, is_shortest: sampled_from.is_none() };
                }
                None => {
                    let after = game.with_clock_stopped(&after, turns_told_apart);
                    let is_full = reached.len() >= budget;
                    match reached.entry((after, (game.mover(&after) == seat).then_some(next), turn_in(&after))) {
                        Entry::Vacant(_) if is_full => whole_levels = plies,
                        place => _ = place.or_insert((index as u32, next)),
                    }
                }
                Some(_) => {}
            }
        }
        job.advance(1);
        if !program.is_quick() || index.is_multiple_of(POSITIONS_PER_SLICE) {
            job.pause().await;
        }
    }
    if let Some(plies) = sampled_from {
        LossSearch::OutOfBudget { plies }
    } else if whole_levels == plies {
        LossSearch::OutOfBudget { plies: plies + 1 }
    } else {
        LossSearch::Exhausted { positions: reached.len() }
    }
}

fn way_to<S>(reached: &Reached<S>, end: usize) -> Vec<Move> {
    let places =
        std::iter::successors(Some(end), |index| Some(reached[*index].0 as usize)).take_while(|index| *index > 0);
    let mut moves: Vec<Move> = places.map(|index| reached[index].1).collect();
    moves.reverse();
    moves
}
