//! The figures as the studio and the terminal both word them.

use super::figures::{Assessment, Finish, Rung};
use super::share::Share;
use crate::arena::tournament::statistics::Spread;
use crate::base::number;
use crate::base::text::{Text, text};
use crate::engine::game::{Outcome, Seat};
use crate::games::catalog::AnyGame;
use crate::games::defined::definition::Passing;
use crate::games::defined::{RuleInBook, sentences};

impl Assessment {
    /// Who played.
    pub fn source(&self) -> Text {
        let games = self.games.count();
        match self.simulations {
            0 => text!("assess-source-random", games = games),
            simulations if self.has_weak_engines() => {
                text!("assess-source-weak", games = games, simulations = simulations)
            }
            simulations => text!("assess-source", games = games, simulations = simulations),
        }
    }

    pub fn length_in_words(&self) -> Text {
        let (mean, range) = mean_and_range(&self.games.length);
        text!("assess-length", mean = mean, range = range)
    }

    pub fn choices_in_words(&self) -> Text {
        let (mean, range) = mean_and_range(&self.games.choices);
        text!("assess-choices", mean = mean, range = range)
    }

    /// `None` once it is solved.
    pub fn unsolved_in_words(&self) -> Option<Text> {
        self.solved.is_none().then(|| text!("assess-unsolved"))
    }

    /// What stands above the unused rules, or in their place. A game without a definition has nothing.
    pub fn use_of_rules(&self, game: &AnyGame) -> Option<Text> {
        game.definition().map(|_| text!("assess-unused", count = self.unused.len(), games = self.all_games))
    }

    pub fn unused_in_words(&self, game: &AnyGame) -> Vec<Text> {
        self.unused.iter().filter_map(|rule| rule_in_words(game, *rule)).collect()
    }
}

impl Finish {
    pub fn in_words(&self, game: &AnyGame) -> Text {
        match self {
            Self::Rule(index) => rule_in_words(game, RuleInBook::Ending(*index)).unwrap_or(text!("assess-finish-won")),
            Self::Stopped if game.definition().is_some_and(|game| game.rules.passing == Passing::Always) => {
                text!("assess-finish-stopped-or-passed")
            }
            Self::Stopped => text!("assess-finish-stopped"),
            Self::Longest => text!("assess-finish-longest"),
            Self::Repetition => text!("assess-finish-repetition"),
            Self::Won => text!("assess-finish-won"),
            Self::Drawn(reason) => reason.clone(),
        }
    }
}

impl Rung {
    pub fn in_words(&self) -> Text {
        text!("assess-rung", stronger = self.stronger, weaker = self.weaker)
    }
}

impl Share {
    /// Such as `42–61%`. It is rounded outwards.
    pub fn range(&self) -> String {
        format!("{:.0}–{:.0}%", (self.low * 100.0).floor(), (self.high * 100.0).ceil())
    }
}

/// Who gets the game.
pub fn player_in_words(outcome: Outcome) -> Text {
    match outcome {
        Outcome::Won(Seat::First) => text!("assess-first"),
        Outcome::Won(_) => text!("assess-second"),
        Outcome::Drawn => text!("draw"),
    }
}

fn mean_and_range(spread: &Spread) -> (String, String) {
    let (mean, margin) = (spread.mean(), spread.margin().unwrap_or(0.0));
    let scale = if mean < 20.0 { 10.0 } else { 1.0 };
    let (low, high) = (((mean - margin).max(0.0) * scale).floor(), ((mean + margin) * scale).ceil());
    let show = |scaled: f64| number::show(scaled / scale);
    (show((mean * scale).round()), format!("{}–{}", show(low), show(high)))
}

fn rule_in_words(game: &AnyGame, rule: RuleInBook) -> Option<Text> {
    let rules = &game.definition()?.rules;
    match rule {
        RuleInBook::Move(index) => rules.moves.get(index).map(sentences::move_rule),
        RuleInBook::Taking(index) => rules.takings.get(index).map(sentences::taking),
        RuleInBook::Forcing => sentences::forcing(rules.forcing),
        RuleInBook::Passing => sentences::passing(rules.passing),
        RuleInBook::Ending(index) => rules.endings.get(index).map(sentences::ending),
    }
}
