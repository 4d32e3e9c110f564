//! A player's choices beside perfect play.

use super::exam::{self, TestPosition};
use super::mistake::{Mistake, followed_by};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::base::{limits, number};
use crate::engine::game::Move;
use crate::engine::player::{Decision, NoMoveMade, PlayerSpec};
use crate::games::catalog::AnyGame;

#[derive(Clone, Debug, Default)]
pub struct Grade {
    pub positions: usize,
    /// The easiest to mend first. A kind that never happened is left out.
    pub mistakes: Vec<Mistakes>,
    failures: Option<Failures>,
    /// What guessing would get.
    pub by_chance: f64,
}

/// All of one kind.
#[derive(Clone, Debug)]
pub struct Mistakes {
    pub count: usize,
    /// The one with the emptiest board, which is the easiest to see.
    pub example: Mistake,
}

/// The positions in which the player gave no move.
#[derive(Clone, Debug)]
struct Failures {
    count: usize,
    first_cause: Text,
}

pub async fn grade(game: &AnyGame, spec: &PlayerSpec, seed: Seed, job: &Job) -> Result<Option<Grade>> {
    let positions = exam::bundled(game)?;
    game.players.admit(spec)?;
    let mut grade = Grade { by_chance: accuracy_of_guessing(game, &positions), ..Grade::default() };
    let decide = async |index: usize| {
        let moves = &positions[index].moves;
        (index, game.players.decide(spec, moves, seed.with(index as u64), limits::STEPS, job).await)
    };
    let deliver = |(index, decision): (usize, Result<Decision, Text>)| {
        match decision.map(|decision| decision.choice) {
            Ok(Ok(played)) => grade.count_move(game, &positions[index], played),
            Ok(Err(NoMoveMade::Cancelled)) => return false,
            Ok(Err(NoMoveMade::Forfeit(forfeit))) => grade.count_failure(forfeit.into()),
            Err(cause) => grade.count_failure(cause),
        }
        job.advance(1);
        !job.is_cancelled()
    };
    job.announce(positions.len() as u64);
    job.run_in_order(0..positions.len(), || decide, deliver).await;
    grade.mistakes.sort_by_key(|mistakes| mistakes.example.kind);
    Ok(if job.is_cancelled() { None } else { Some(grade) })
}

fn accuracy_of_guessing(game: &AnyGame, positions: &[TestPosition]) -> f64 {
    let chance = |test: &TestPosition| test.good.len() as f64 / game.rules.position(&test.moves).legal.len() as f64;
    positions.iter().map(chance).sum::<f64>() / positions.len().max(1) as f64
}

impl Grade {
    fn count_move(&mut self, game: &AnyGame, test: &TestPosition, played: Move) {
        self.positions += 1;
        if test.good.contains(&played) {
            return;
        }
        let ends_game = |good: &Move| game.rules.position(&followed_by(&test.moves, *good)).outcome.is_some();
        let better = test.good.iter().copied().find(ends_game).unwrap_or(test.good[0]);
        let mistake = Mistake::new(game, &test.moves, played, better);
        let Some(known) = self.mistakes.iter_mut().find(|known| known.example.kind == mistake.kind) else {
            return self.mistakes.push(Mistakes { count: 1, example: mistake });
        };
        known.count += 1;
        if mistake.before.len() < known.example.before.len() {
            known.example = mistake;
        }
    }

    fn count_failure(&mut self, cause: Text) {
        self.positions += 1;
        self.failures.get_or_insert(Failures { count: 0, first_cause: cause }).count += 1;
    }

    pub fn accuracy(&self) -> f64 {
        let mistakes: usize = self.mistakes.iter().map(|mistakes| mistakes.count).sum();
        let failures = self.failures.as_ref().map_or(0, |failures| failures.count);
        1.0 - (mistakes + failures) as f64 / self.positions.max(1) as f64
    }

    pub fn in_words(&self) -> Text {
        text!("grade-summary", positions = self.positions, chance = number::percent(self.by_chance))
    }

    pub fn failures_in_words(&self) -> Option<Text> {
        let Failures { count, first_cause } = self.failures.clone()?;
        Some(text!("grade-failures", count = count, cause = first_cause))
    }
}
