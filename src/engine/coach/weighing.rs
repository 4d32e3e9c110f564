//! From a search's figures to a recommendation, moves to avoid, and a reason for each.

use std::cmp::Reverse;

use super::coached::{Coached, Endgame};
use super::counsel::{NOISE, RESULTS, Stance, Tip};
use super::{line, threats};
use crate::base::job::Job;
use crate::base::number;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Seat};
use crate::engine::search::mcts::{Advice, Estimate};
use crate::engine::search::solver::Solver;

/// Guesses fill the moves to avoid up to so many, or to half of all moves.
const MOST_AVOIDED: usize = 4;
/// Sure mistakes are marked up to so many, which is all of them on a board of nine squares.
const MOST_MISTAKES: usize = 8;

pub struct Weighing {
    pub advice: Advice,
    pub tips: Vec<Tip>,
    pub unmarked_mistakes: usize,
}

struct Weighed {
    estimate: Estimate,
    /// By how many points the mover wins, in a solved endgame.
    margin: Option<i32>,
    /// The solver's for the mover, in a small game.
    score: Option<i32>,
    loses_at_once: bool,
    gain: i32,
    taste: i32,
}

/// Earlier fields count first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    margin: Option<i32>,
    score: Option<i32>,
    /// In thousandths. All moves that the search cannot tell from its own pick share the highest.
    chances: u32,
    holds_out: bool,
    gain: i32,
    taste: i32,
    is_picked: bool,
    visits: u32,
}

/// `None` if the job was cancelled.
pub async fn weigh<G: Coached>(
    game: &G,
    solver: Option<&dyn Solver<G>>,
    state: &G::State,
    advice: Advice,
    job: &Job,
) -> Option<Weighing> {
    let pick = advice.of(advice.best)?.clone();
    let endgame = game.endgame(state, job).await;
    let mut all = Vec::new();
    for estimate in advice.estimates {
        all.push(Weighed::of(game, solver, endgame.as_ref(), state, estimate, job).await?);
    }
    let mut ranked: Vec<&Weighed> = all.iter().collect();
    ranked.sort_by_key(|one| Reverse(one.standing(&pick)));
    let best = *ranked.first()?;
    let (mistakes, doubtful): (Vec<&Weighed>, Vec<&Weighed>) =
        ranked.iter().rev().copied().filter(|one| one.is_worse_than(best)).partition(|one| one.is_sure_mistake(best));
    let room = (all.len() / 2).min(MOST_AVOIDED).max(mistakes.len().min(MOST_MISTAKES));
    let avoided: Vec<Move> = mistakes.iter().chain(&doubtful).take(room).map(|one| one.estimate.candidate).collect();
    let unmarked_mistakes = mistakes.len().saturating_sub(room);
    let outlook = |one: &Weighed| Outlook::of(game, state, &one.estimate, endgame.as_ref());
    let mut tips = Vec::new();
    for one in ranked {
        // A remark can look three plies ahead.
        job.pause().await;
        let candidate = one.estimate.candidate;
        let stance = if candidate == best.estimate.candidate {
            Stance::Recommended
        } else if avoided.contains(&candidate) {
            Stance::Avoided
        } else {
            Stance::Neutral
        };
        let contrast = match stance {
            Stance::Avoided if one.only_loses_sooner_than(best) => Some(text!("contrast-longer")),
            Stance::Avoided => Some(outlook(best).into_contrast()),
            _ => None,
        };
        let fact = game.remark(state, candidate, stance);
        tips.push(Tip { candidate, stance, fact, outlook: outlook(one).into_words(), contrast });
    }
    let best = best.estimate.candidate;
    let estimates = all.into_iter().map(|one| one.estimate).collect();
    Some(Weighing { advice: Advice { best, simulations: advice.simulations, estimates }, tips, unmarked_mistakes })
}

/// With how many of its moves the side to move would throw its result away.
async fn traps<G: Coached>(game: &G, solver: &dyn Solver<G>, state: &G::State, job: &Job) -> Option<i32> {
    let value = solver.sign(state, job).await?;
    let mut moves = Vec::new();
    game.legal_moves(state, &mut moves);
    let mut traps = 0;
    for legal in moves {
        let after = game.play(state, legal);
        let sign = solver.sign(&after, job).await?;
        let kept = if game.mover(&after) == game.mover(state) { sign } else { -sign };
        if kept < value {
            traps += 1;
        }
    }
    Some(traps)
}

impl Weighed {
    async fn of<G: Coached>(
        game: &G,
        solver: Option<&dyn Solver<G>>,
        endgame: Option<&Endgame<G>>,
        state: &G::State,
        mut estimate: Estimate,
        job: &Job,
    ) -> Option<Self> {
        let candidate = estimate.candidate;
        let after = game.play(state, candidate);
        let for_mover = |seat: Seat, amount: i32| if seat == game.mover(state) { amount } else { -amount };
        let margin = endgame.map(|endgame| for_mover(Seat::First, endgame(&after)));
        let mut score = None;
        let mut taste = game.taste(state, candidate);
        if let Some(solver) = solver {
            score = Some(for_mover(game.mover(&after), solver.score(&after, job).await?));
            taste += traps(game, solver, &after, job).await?;
        }
        if let Some(lead) = margin.or(score) {
            estimate.shares = [lead > 0, lead == 0, lead < 0].map(f64::from);
            estimate.proven = true;
        }
        let loses_at_once = estimate.proven && threats::loses_at_once(game, state, candidate);
        Some(Self { estimate, margin, score, loses_at_once, gain: game.quick_gain(state, candidate), taste })
    }

    fn standing(&self, pick: &Estimate) -> Standing {
        let Self { estimate, margin, score, loses_at_once, gain, taste } = self;
        let is_level = match (estimate.proven, pick.proven) {
            (true, true) => estimate.shares == pick.shares,
            (false, false) => estimate.is_tried() && estimate.chances() > pick.chances() - NOISE,
            _ => false,
        };
        let chances = if is_level || margin.or(*score).is_some() {
            u32::MAX
        } else if estimate.is_tried() {
            (estimate.chances() * 1e3) as u32
        } else {
            // A move that was never tried is not known to be bad.
            500
        };
        Standing {
            margin: *margin,
            score: *score,
            chances,
            holds_out: !loses_at_once,
            gain: *gain,
            taste: *taste,
            is_picked: estimate.candidate == pick.candidate,
            visits: estimate.visits,
        }
    }

    /// Not if it is known to end the same, or if no more than the search's noise speaks against it.
    fn is_worse_than(&self, best: &Self) -> bool {
        let loss = best.estimate.chances() - self.estimate.chances();
        match (self.margin, self.estimate.proven) {
            (Some(_), _) => self.margin < best.margin,
            (None, true) => loss > 0.0 || self.only_loses_sooner_than(best),
            (None, false) => self.estimate.is_tried() && (loss > NOISE || self.gain < best.gain && loss > 0.0),
        }
    }

    /// Both lose against best play, but only after the best does the opponent still have to find the win.
    fn only_loses_sooner_than(&self, best: &Self) -> bool {
        self.margin.is_none() && self.loses_at_once && !best.loses_at_once && best.is_lost()
    }

    fn is_lost(&self) -> bool {
        self.estimate.proven && self.estimate.chances() == 0.0
    }

    /// Whether it is proven to throw the result away, or the last chance.
    fn is_sure_mistake(&self, best: &Self) -> bool {
        let is_sure = self.is_lost() || (self.estimate.proven && best.estimate.proven);
        (is_sure && self.estimate.chances() < best.estimate.chances()) || self.only_loses_sooner_than(best)
    }
}

enum Outlook {
    /// One of [`RESULTS`], with the mover's points and the other's in a game that has them.
    Sure(&'static str, Option<[String; 2]>),
    Guess(String),
    Untried,
}

impl Outlook {
    fn of<G: Coached>(game: &G, state: &G::State, estimate: &Estimate, endgame: Option<&Endgame<G>>) -> Self {
        let mover = game.mover(state);
        let after = game.play(state, estimate.candidate);
        let end = endgame.map(|endgame| line::best_play(game, after, endgame).last().map_or(after, |(_, end)| end));
        let score = end
            .and_then(|end| game.abilities().payoffs(&end))
            .map(|points| [mover, mover.other()].map(|seat| number::show(points[seat.index()])));
        match estimate.shares.iter().position(|share| *share == 1.0) {
            Some(result) if estimate.proven => Self::Sure(RESULTS[result], score),
            // Only a proof is sure.
            _ if estimate.is_tried() => Self::Guess(number::percent(estimate.chances().clamp(0.01, 0.99))),
            _ => Self::Untried,
        }
    }

    fn into_words(self) -> Text {
        match self {
            Self::Sure(result, Some([mine, theirs])) => {
                text!("outlook-score", result = result, mine = mine, theirs = theirs)
            }
            Self::Sure(result, None) => text!("outlook-proven", result = result),
            Self::Guess(chances) => text!("outlook-guess", chances = chances),
            Self::Untried => text!("outlook-untried"),
        }
    }

    fn into_contrast(self) -> Text {
        match self {
            Self::Sure(_, Some([mine, theirs])) => text!("contrast-score", mine = mine, theirs = theirs),
            Self::Sure(result, None) => text!("contrast-proven", result = result),
            Self::Guess(chances) => text!("contrast-guess", chances = chances),
            Self::Untried => text!("outlook-untried"),
        }
    }
}
