//! How often a rule chooses what the person chose.

use std::sync::Arc;

use super::conduct::Conduct;
use super::rule::Rule;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::engine::interpreter::possible_moves;
use crate::engine::player::{Effort, Fixture, Opinion, PlayerSpec};
use crate::engine::strategy::{Origin, Source};
use crate::games::catalog;

/// A rule that leaves more options than these to the lot has not chosen.
const MOST_TIED: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Agreement {
    pub same: usize,
    /// Within [`tolerance`], but not the same.
    pub near: usize,
    /// All of the person's decisions.
    pub all: usize,
}

/// In steps: a twentieth of the options. With few of them, nothing else is near.
pub fn tolerance(options: usize) -> usize {
    options / 20
}

/// A rule, run in the person's positions.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub rule: Rule,
    /// For each of the person's choices: how many steps it lay above the rule's. `None` where the rule made none.
    pub gaps: Vec<Option<i32>>,
    pub agreement: Agreement,
    /// About one for each choice that it explains, less its complexity.
    pub merit: f64,
}

impl Attempt {
    /// `None` if the rule is no strategy for this game, as with a fraction in a knob for whole numbers.
    pub async fn of(rule: Rule, conduct: &Conduct<'_>, job: &Job) -> Option<Self> {
        let gaps = gaps(&rule, conduct, job).await?;
        let mut agreement = Agreement { all: gaps.len(), ..Agreement::default() };
        // A longer game leaves more room for lucky hits.
        let mut merit = -rule.complexity() * (conduct.rounds_chosen() as f64 / 20.0).sqrt().max(1.0);
        for (gap, choice) in gaps.iter().zip(&conduct.choices) {
            let options = conduct.decisions[choice.decision].options.len();
            let distance = gap.map_or(options, |gap| gap.unsigned_abs() as usize);
            if distance == 0 {
                agreement.same += 1;
                merit += 1.0;
            } else if distance <= tolerance(options) {
                agreement.near += 1;
                merit += 0.5;
            }
            // Of two rules that miss equally often, the one that misses by less is closer.
            merit -= 0.25 * distance as f64 / options as f64;
        }
        Some(Self { rule, gaps, agreement, merit })
    }

    /// Whether it explains half of the choices, and clearly more of them than guessing would.
    pub fn fits(&self, conduct: &Conduct<'_>) -> bool {
        let Agreement { same, near, all } = self.agreement;
        let (mut expected, mut variance, mut has_fitted_number) = (0.0, 0.0, false);
        for choice in &conduct.choices {
            let options = conduct.decisions[choice.decision].options.len();
            let chance = (2 * tolerance(options) + 1) as f64 / options as f64;
            expected += chance;
            variance += chance * (1.0 - chance);
            has_fitted_number |= options > 2;
        }
        let by_guessing = expected + 2.2 * f64::sqrt(variance) + f64::from(has_fitted_number);
        same == all || (2 * (same + near) >= all && (same + near) as f64 >= by_guessing)
    }
}

async fn gaps(rule: &Rule, conduct: &Conduct<'_>, job: &Job) -> Option<Vec<Option<i32>>> {
    let game = conduct.game;
    let source = Source::new(Origin::Upload, Arc::new(rule.to_document(game, "rule")));
    let own = PlayerSpec::Graph(catalog::check(Arc::new(source)).checked?);
    // What the others thought is of no interest, and `random` is the quickest to ask.
    let mut specs = vec![&PlayerSpec::Random; game.rules.seats()];
    specs[conduct.seat.index()] = &own;
    let fixture = Fixture::in_rotation(&Vec::from_iter(0..specs.len()), 0, Seed(0), 0);
    let thoughts = game.players.replay(specs, &fixture, conduct.moves, Effort::ANY, job).await;
    let mut gaps = Vec::new();
    for choice in &conduct.choices {
        let Opinion::Scores(ratings) = &thoughts[choice.ply].opinion else { return None };
        let possible = possible_moves(ratings);
        let gap = |option: usize| choice.option as i32 - option as i32;
        let nearest = possible.iter().filter_map(|own| conduct.option_for(choice.decision, *own).map(gap));
        gaps.push(nearest.min_by_key(|gap| gap.abs()).filter(|_| possible.len() <= MOST_TIED));
    }
    Some(gaps)
}
