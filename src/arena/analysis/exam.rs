//! The test positions for grading: taken from games between the bundled players, and solved.
//!
//! A line of an exam is the moves so far, a colon, and the moves that keep the game's value.

use std::collections::HashSet;

use crate::base::chance::Seed;
use crate::base::job::{self, Job};
use crate::base::limits;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Outcome};
use crate::engine::player::{Fixture, Oracle, PlayerSpec};
use crate::games::catalog::{self, AnyGame};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub moves: Vec<Move>,
    /// Some of the legal moves, and never all.
    pub good: Vec<Move>,
}

/// Its bundled exam, or why it has none.
pub fn applies_to(game: &AnyGame) -> Result<&'static str, Text> {
    game.coach().map_err(|_| text!("no-perfect-play", game = game.name))?;
    game.exam.ok_or_else(|| text!("no-exam", game = game.name))
}

pub fn bundled(game: &AnyGame) -> Result<Vec<Question>, Text> {
    let question = |line: &str| {
        let (moves, good) = line.split_once(':').unwrap_or((line, ""));
        let moves = game.rules.read_moves(moves)?;
        let is_good = |legal: &Move| good.split(' ').any(|name| name == game.rules.name(*legal));
        Ok(Question { good: game.rules.position(&moves).legal.into_iter().filter(is_good).collect(), moves })
    };
    applies_to(game)?.lines().map(question).collect()
}

pub fn to_lines(game: &AnyGame, questions: &[Question]) -> String {
    let names = |moves: &[Move]| game.rules.names(moves).join(" ");
    questions.iter().map(|question| format!("{}: {}\n", names(&question.moves), names(&question.good))).collect()
}

/// One position from each game, past the first fifth of the longest. A small game may have fewer than `count`.
pub fn generate(game: &AnyGame, count: usize, seed: Seed, job: &Job) -> Result<Vec<Question>> {
    let oracle = game.solver()?;
    let players: Vec<PlayerSpec> =
        catalog::rungs(game).filter(|rung| !rung.searches()).chain([100, 1000].map(PlayerSpec::Mcts)).collect();
    let (field, earliest) =
        (game.players.field(&players, limits::STEPS)?, game.rules.most_plies().min(42) as usize / 5);
    let hire = || {
        let (mut referee, players) = (field.referee(), players.len());
        move |number: u64| {
            let mut chance = seed.with(number).with_text("exam").chance();
            let fixture = Fixture::in_pairs(
                [(); 2].map(|()| chance.below(players)),
                (earliest as u32).max(4) / 2,
                seed,
                2 * number,
            );
            let moves = referee.play(&fixture, job).filter(|record| record.moves.len() > earliest)?.moves;
            solve(game, oracle, &moves[..earliest + chance.below(moves.len() - earliest)], job)
        }
    };
    let (mut questions, mut seen) = (Vec::new(), HashSet::new());
    job.announce(count as u64);
    job::finish(job.run_in_order(0..20 * count as u64, hire, |question: Option<Question>| {
        if let Some(question) = question.filter(|question| seen.insert(question.moves.clone())) {
            questions.push(question);
            job.advance(1);
        }
        questions.len() < count && !job.is_cancelled()
    }));
    Ok(questions)
}

/// `None` if the choice does not matter.
pub(super) fn solve(game: &AnyGame, oracle: &dyn Oracle, moves: &[Move], job: &Job) -> Option<Question> {
    let (position, mut good) = (game.rules.position(moves), Vec::new());
    let value = oracle.outcome(moves, job).filter(|value| *value != Outcome::Won(position.mover.other()))?;
    for legal in &position.legal {
        good.extend((oracle.outcome(&[moves, &[*legal]].concat(), job)? == value).then_some(*legal));
    }
    (good.len() < position.legal.len()).then(|| Question { moves: moves.to_vec(), good })
}
