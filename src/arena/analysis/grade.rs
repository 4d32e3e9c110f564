//! A player's choices beside perfect play.

use super::exam::{self, Question};
use super::review::{Kind, Slip};
use crate::base::chance::Seed;
use crate::base::job::{self, Job};
use crate::base::number;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::engine::player::{Halt, PlayerSpec, Thought};
use crate::games::catalog::AnyGame;

#[derive(Clone, Debug, Default)]
pub struct Grade {
    pub positions: usize,
    /// The easiest to mend first. A kind that never happened is left out.
    pub mistakes: Vec<Mistakes>,
    /// The positions in which it gave no move, and why in the first.
    pub failures: Option<(usize, Text)>,
    /// What guessing would get.
    pub by_chance: f64,
}

#[derive(Clone, Debug)]
pub struct Mistakes {
    pub count: usize,
    /// The one with the emptiest board, which is the easiest to see.
    pub example: Slip,
}

pub async fn grade(game: &AnyGame, spec: &PlayerSpec, seed: Seed, job: &Job) -> Result<Option<Grade>> {
    let questions = exam::bundled(game)?;
    game.players.admit(spec)?;
    let guess =
        |question: &Question| question.good.len() as f64 / game.rules.position(&question.moves).legal.len() as f64;
    let by_chance = questions.iter().map(guess).sum::<f64>() / questions.len().max(1) as f64;
    let mut grade = Grade { by_chance, ..Grade::default() };
    job.announce(questions.len() as u64);
    let choose = |index: usize| {
        (&questions[index], game.players.think(spec, &questions[index].moves, seed.with(index as u64), job))
    };
    job::finish(job.run_in_order(
        0..questions.len(),
        || choose,
        |(question, thought): (&Question, Result<Thought, Text>)| {
            match thought.map_or_else(|cause| Err(Halt::Forfeit(cause)), |thought| thought.choice) {
                Err(Halt::Cancelled) => return false,
                Err(Halt::Forfeit(cause)) => grade.failures.get_or_insert((0, cause)).0 += 1,
                Ok(played) if question.good.contains(&played) => {}
                Ok(played) => {
                    let (before, kind) = (question.moves.clone(), Kind::of(game, &question.moves, played));
                    let at_once = |good: &&_| game.rules.position(&[&before[..], &[**good]].concat()).outcome.is_some();
                    let better = *question.good.iter().find(at_once).unwrap_or(&question.good[0]);
                    grade.note(Slip { before, played, better, kind });
                }
            }
            grade.positions += 1;
            job.advance(1);
            !job.is_cancelled()
        },
    ));
    grade.mistakes.sort_by_key(|mistakes| mistakes.example.kind as usize);
    Ok((!job.is_cancelled()).then_some(grade))
}

impl Grade {
    fn note(&mut self, slip: Slip) {
        match self.mistakes.iter_mut().find(|known| known.example.kind == slip.kind) {
            Some(known) if slip.before.len() < known.example.before.len() => {
                *known = Mistakes { count: known.count + 1, example: slip }
            }
            Some(known) => known.count += 1,
            None => self.mistakes.push(Mistakes { count: 1, example: slip }),
        }
    }

    pub fn accuracy(&self) -> f64 {
        let wrong =
            self.mistakes.iter().map(|mistakes| mistakes.count).chain(self.failures.as_ref().map(|(count, _)| *count));
        1.0 - wrong.sum::<usize>() as f64 / self.positions.max(1) as f64
    }

    pub fn in_words(&self) -> Text {
        text!("grade-summary", positions = self.positions, chance = number::percent(self.by_chance))
    }

    pub fn failures_in_words(&self) -> Option<Text> {
        self.failures.as_ref().map(|(count, cause)| text!("grade-failures", count = *count, cause = cause.clone()))
    }
}
