//! How the winner plays: a few of its real moves, each with the run of its graph.

use super::choice::winner_of_game;
use crate::arena::tournament::Results;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::engine::explain::Account;
use crate::engine::game::Move;
use crate::engine::interpreter::{Trace, best_moves};
use crate::engine::player::{Effort, Opinion, Record};
use crate::engine::scoreboard::{self, Score};

const MOST_EXAMPLES: usize = 3;
const GAMES_SEARCHED: usize = 3;
const MOVES_SEARCHED: usize = 60;
/// Only the winner's scores are needed, so an engine that it played against need not think.
const EFFORT: Effort = Effort { simulations: 1, ..Effort::ANY };

#[derive(Debug)]
pub struct Explanation {
    pub entrant: usize,
    pub examples: Vec<Example>,
}

#[derive(Debug)]
pub struct Example {
    /// The last one is the winner's.
    pub moves: Vec<Move>,
    pub scores: Vec<Score>,
    pub trace: Trace,
    /// The blocks that gave it points, by graph and place.
    scoring_blocks: Vec<(usize, usize)>,
}

impl Explanation {
    /// An engine has no graph, so then it is the next on the podium who has one.
    pub async fn of_winner(results: &Results, readable: &[usize], job: &Job) -> Option<Self> {
        let on_podium = results.standings.iter().filter(|standing| standing.rank.is_some_and(|rank| rank <= 3));
        let has_graph = |entrant: &usize| results.lineup.entrants[*entrant].spec.checked().is_some();
        let entrant = on_podium.map(|standing| standing.entrant).find(has_graph)?;
        if !readable.contains(&entrant) {
            return None;
        }
        let mut explanation = Self { entrant, examples: Vec::new() };
        // At tables, the firm that earns most overall may be ahead in no single market.
        let is_telling = |record: &&Record| {
            if results.setup.has_tables() {
                record.players.contains(&entrant)
            } else {
                winner_of_game(record) == Some(entrant)
            }
        };
        let games: Vec<&Record> = results.samples().filter(is_telling).take(GAMES_SEARCHED).collect();
        for record in games {
            let opinions = results.opinions(record, EFFORT, job).await;
            for (ply, opinion) in opinions.iter().enumerate().take(MOVES_SEARCHED) {
                if explanation.examples.len() == MOST_EXAMPLES || job.is_cancelled() {
                    return Some(explanation);
                }
                if let Some(example) = example(results, entrant, record, ply, opinion)
                    && explanation.is_new(&example)
                {
                    explanation.examples.push(example);
                }
                job.pause().await;
            }
        }
        Some(explanation)
    }

    /// Whether it shows a block at work that no example has shown yet.
    fn is_new(&self, example: &Example) -> bool {
        let is_known = |block| self.examples.iter().any(|earlier| earlier.scoring_blocks.contains(block));
        !example.scoring_blocks.iter().all(is_known)
    }
}

/// Only of a move that the entrant's graph chose, and no toss.
fn example(results: &Results, entrant: usize, record: &Record, ply: usize, opinion: &Opinion) -> Option<Example> {
    let game = &results.setup.game;
    let strategy = results.lineup.entrants[entrant].spec.checked()?;
    let Opinion::Scores(ratings) = opinion else { return None };
    let before = &record.moves[..ply];
    let played = game.rules.without_luck(*record.moves.get(ply)?);
    let is_own = record.players[game.rules.position(before).mover.index()] == entrant;
    if !is_own || !best_moves(ratings).eq([played]) {
        return None;
    }
    let trace = game.players.trace(strategy, before, played, Seed(0)).ok()?;
    // A graph that uses chance may have run differently in the game.
    if !ratings.iter().any(|rating| rating.candidate == played && rating.score == trace.score) {
        return None;
    }
    let reasons = Account { strategy, trace: &trace }.reasons();
    let steps = reasons.iter().filter_map(|reason| trace.steps.get(reason.step?));
    let scoring_blocks = steps.map(|step| (step.graph, step.block)).collect();
    Some(Example { moves: record.moves[..=ply].to_vec(), scores: scoreboard::scores(opinion), trace, scoring_blocks })
}
