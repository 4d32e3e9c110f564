//! The closest rule, and how well it fits. It is worded only when asked, so it serves readers of any language.

use super::agreement::{Agreement, Attempt, tolerance};
use super::conduct::Conduct;
use super::rule::{Kind, Rule, steps_in_words};
use crate::base::text::{Text, say, text};
use crate::engine::strategy::Document;
use crate::games::catalog::AnyGame;

/// With fewer, some rule would fit anything.
pub const LEAST_ROUNDS: usize = 5;

#[derive(Clone, Debug)]
pub struct ClosestRule {
    game: AnyGame,
    rounds_chosen: usize,
    /// `None` if there were too few rounds.
    pub(super) rule: Option<Rule>,
    pub(super) agreement: Agreement,
    /// Whether it explains most of the play, and more than guessing would.
    pub fits: bool,
}

impl ClosestRule {
    pub(super) fn new(conduct: &Conduct<'_>, best: Option<Attempt>) -> Self {
        Self {
            game: conduct.game.clone(),
            rounds_chosen: conduct.rounds_chosen(),
            fits: best.as_ref().is_some_and(|best| best.fits(conduct)),
            agreement: best.as_ref().map(|best| best.agreement).unwrap_or_default(),
            rule: best.map(|best| best.rule),
        }
    }

    /// The rule, or else that none fits or that there were too few rounds. It addresses nobody in particular.
    pub fn in_words(&self) -> Text {
        match &self.rule {
            Some(rule) if self.fits => rule.in_words(&self.game),
            Some(_) => text!("rule-none-fits"),
            None => text!("rule-too-few", rounds = self.rounds_chosen, least = LEAST_ROUNDS),
        }
    }

    #[cfg(feature = "server")]
    pub fn has_too_few_rounds(&self) -> bool {
        self.rule.is_none()
    }

    /// For where many people's rules stand side by side. `None` unless it fits.
    #[cfg(feature = "server")]
    pub fn name(&self) -> Option<String> {
        let name = match self.rule.as_ref().filter(|_| self.fits)? {
            Rule::Bundled(strategy, _) => strategy.document().name.clone(),
            rule => rule.in_words(&self.game).to_string(),
        };
        Some(name.trim_end_matches('.').chars().take(crate::base::limits::NAME).collect())
    }

    /// What stands under [`ClosestRule::in_words`]: how well it fits, or which rule came closest all the same.
    pub fn fit_in_words(&self) -> Option<Text> {
        let rule = self.rule.as_ref()?;
        let Agreement { same, near, all } = self.agreement;
        let kind = Kind::of(&self.game);
        let fit = text!("rule-fit", same = same, all = all, kind = kind.name());
        let fit = match &self.game.rules.market_decisions()[..] {
            _ if near == 0 => text!("rule-fit-exactly", fit = fit),
            [only] => {
                let gap = steps_in_words(&self.game, tolerance(only.options.len()));
                text!("rule-fit-within", fit = fit, near = near, gap = gap)
            }
            _ => text!("rule-fit-nearly", fit = fit, near = near),
        };
        Some(if self.fits { fit } else { text!("rule-least-bad", rule = rule.in_words(&self.game), fit = fit) })
    }

    /// A strategy that Build can open. There is one also if it fits badly, but none after too few rounds.
    pub fn document(&self) -> Option<Document> {
        let rule = self.rule.as_ref()?;
        let about = Some(rule.in_words(&self.game).to_string());
        Some(Document { about, ..rule.to_document(&self.game, &say!("rule-name")) })
    }
}
