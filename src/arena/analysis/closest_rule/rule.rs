//! The family of simple rules, and each rule in a sentence.

use std::sync::Arc;

use crate::arena::analysis::knobs::Setting;
use crate::base::number;
use crate::base::text::{Text, say, text};
use crate::engine::strategy::check::Checked;
use crate::games::catalog::{Ability, AnyGame};

/// A `usize` is a place among the options of the market's one decision.
#[derive(Clone, Debug)]
pub enum Rule {
    Fixed(usize),
    /// With this margin on each sale.
    CostPlus(f64),
    /// So many steps above the anchor. The limit is the least price, or the greatest quantity.
    Follow {
        anchor: Anchor,
        steps: i32,
        opening: usize,
        limit: Option<usize>,
    },
    /// It keeps up the war for so many rounds after a provocation. With 0, it never forgives.
    Punish {
        peace: usize,
        war: usize,
        rounds: usize,
    },
    /// With some of its knobs turned.
    Bundled(Arc<Checked>, Setting),
}

/// A figure from the last round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Average,
    Least,
    Most,
    Own,
    BestReply,
}

/// What the firms of a market decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Price,
    Quantity,
    Dilemma,
    Several,
}

impl Kind {
    pub fn of(game: &AnyGame) -> Self {
        if game.rules.market_decisions().len() != 1 {
            Self::Several
        } else if game.has(Ability::Dilemma) {
            Self::Dilemma
        } else if game.has(Ability::Quantities) {
            Self::Quantity
        } else {
            Self::Price
        }
    }

    /// For messages that select on it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Price => "price",
            Self::Quantity => "quantity",
            Self::Dilemma => "dilemma",
            Self::Several => "several",
        }
    }
}

impl Rule {
    /// In a game of 20 rounds, it must explain so many more than a fixed choice to be preferred.
    pub fn complexity(&self) -> f64 {
        match self {
            Self::Fixed(_) => 0.0,
            Self::CostPlus(_) => 0.5,
            Self::Follow { anchor, steps, limit, .. } => {
                // Its opening is fitted, and so explains one round for nothing.
                let base = if *anchor == Anchor::Own { 1.4 } else { 1.1 };
                base + if *steps == 0 { 0.0 } else { 0.5 } + if limit.is_some() { 0.8 } else { 0.0 }
            }
            Self::Punish { .. } => 1.8,
            Self::Bundled(_, setting) => 1.9 + setting.len() as f64,
        }
    }

    pub fn in_words(&self, game: &AnyGame) -> Text {
        let kind = Kind::of(game);
        let option = |place: usize| amount(game, value_of(game, place));
        let words = match *self {
            Self::Bundled(ref strategy, ref setting) => bundled_in_words(strategy, setting),
            Self::Fixed(place) if kind == Kind::Dilemma => text!("rule-always", defects = place),
            Self::Follow { opening, .. } if kind == Kind::Dilemma => text!("rule-copy", defects = opening),
            Self::Punish { rounds, .. } if kind == Kind::Dilemma => text!("rule-retaliate", rounds = rounds),
            Self::Fixed(place) => text!("rule-fixed", amount = option(place)),
            Self::CostPlus(margin) => text!("rule-cost-plus", margin = amount(game, margin)),
            Self::Punish { peace, war, rounds } => {
                text!("rule-punish", peace = option(peace), war = option(war), rounds = rounds)
            }
            Self::Follow { anchor, steps, opening, limit } => {
                let words = text!(
                    "rule-follow",
                    opening = option(opening),
                    target = target_in_words(game, anchor, steps),
                    limit = limit.map(option).unwrap_or_default()
                );
                words.with("limited", usize::from(limit.is_some()))
            }
        };
        words.with("kind", kind.name())
    }
}

/// The price or the quantity at this place among the options.
pub fn value_of(game: &AnyGame, place: usize) -> f64 {
    game.market().map_or(0.0, |market| market.scenario.steps().value_at(place as f64))
}

/// So many steps of the price or the quantity.
pub fn steps_in_words(game: &AnyGame, steps: usize) -> String {
    amount(game, number::rounded(value_of(game, steps) - value_of(game, 0), 9))
}

fn amount(game: &AnyGame, value: f64) -> String {
    match game.market() {
        Some(market) if Kind::of(game) == Kind::Price => market.scenario.price(value),
        _ => number::show(value),
    }
}

fn target_in_words(game: &AnyGame, anchor: Anchor, steps: i32) -> Text {
    let figure = match anchor {
        Anchor::Average if game.rules.seats() == 2 => text!("rule-the-rival"),
        Anchor::Average => text!("rule-average-rival"),
        Anchor::Least => text!("rule-least-rival"),
        Anchor::Most => text!("rule-greatest-rival"),
        Anchor::Own => text!("rule-own-last"),
        Anchor::BestReply => text!("rule-best-reply"),
    };
    let figure = figure.with("kind", Kind::of(game).name());
    let gap = steps_in_words(game, steps.unsigned_abs() as usize);
    match steps {
        0 => figure,
        1.. => text!("rule-plus", figure = figure, gap = gap),
        _ => text!("rule-minus", figure = figure, gap = gap),
    }
}

fn bundled_in_words(strategy: &Checked, setting: &Setting) -> Text {
    let document = strategy.document();
    let words = text!("rule-like", name = &document.name, about = strategy.source.about().unwrap_or_default());
    if setting.is_empty() {
        return words;
    }
    let change = |(name, value): (&String, &f64)| {
        say!("rule-knob", name = name, value = number::show(*value), usual = number::show(document.knobs[name].value))
    };
    text!("rule-turned", words = words, knobs = setting.iter().map(change).collect::<Vec<_>>().join(", "))
}
