//! The rules that are worth trying, with the numbers that the person's choices suggest.

use std::cmp::Reverse;
use std::hash::Hash;

use indexmap::IndexMap;

use super::agreement::Attempt;
use super::conduct::{Choice, Conduct};
use super::rule::{Anchor, Kind, Rule, value_of};
use crate::base::number;
use crate::games::catalog::{Dial, Economy};

/// For how many rounds a provocation may be remembered. 0 is for ever.
const MEMORIES: [usize; 4] = [1, 2, 3, 0];

/// For a market with one decision. Among equally good rules, the earlier is taken.
pub fn first_guesses(conduct: &Conduct<'_>, kind: Kind) -> Vec<Rule> {
    let options = || conduct.choices.iter().map(|choice| choice.option);
    let mut rules: Vec<Rule> = typical(options()).into_iter().map(Rule::Fixed).collect();
    rules.extend(margin(conduct).filter(|_| kind == Kind::Price).map(Rule::CostPlus));
    let anchors: &[Anchor] = match kind {
        Kind::Dilemma => &[Anchor::Average],
        _ if conduct.game.rules.seats() == 2 => &[Anchor::Average, Anchor::BestReply, Anchor::Own],
        _ => &[Anchor::Average, Anchor::Least, Anchor::Most, Anchor::BestReply, Anchor::Own],
    };
    let opening = options().next().unwrap_or_default();
    rules.extend(anchors.iter().map(|anchor| Rule::Follow { anchor: *anchor, steps: 0, opening, limit: None }));
    rules.extend(MEMORIES.into_iter().filter_map(|rounds| punisher(conduct, kind, rounds)));
    rules
}

/// A follower again, at each gap that the person often kept to its anchor.
pub fn with_gaps(attempt: &Attempt, conduct: &Conduct<'_>) -> Vec<Rule> {
    let Rule::Follow { anchor, opening, .. } = attempt.rule else { return Vec::new() };
    if anchor == Anchor::BestReply {
        return Vec::new();
    }
    let later = attempt.gaps.iter().zip(&conduct.choices).filter(|(_, choice)| choice.round > 0);
    let gaps = later.filter_map(|(gap, _)| gap.filter(|gap| *gap != 0));
    typical(gaps).into_iter().map(|steps| Rule::Follow { anchor, steps, opening, limit: None }).collect()
}

/// A follower again, which stops where the person most often refused to follow.
pub fn with_limit(attempt: &Attempt, conduct: &Conduct<'_>, kind: Kind) -> Option<Rule> {
    let Rule::Follow { anchor, steps, opening, .. } = attempt.rule else { return None };
    let is_gentler = |gap: i32| if kind == Kind::Price { gap > 0 } else { gap < 0 };
    let refusals = attempt.gaps.iter().zip(&conduct.choices).filter(|(gap, _)| gap.is_some_and(is_gentler));
    let limit = *by_frequency(refusals.map(|(_, choice)| choice.option)).first()?;
    let opens_within = if kind == Kind::Price { opening >= limit } else { opening <= limit };
    (opens_within && anchor != Anchor::BestReply).then_some(Rule::Follow { anchor, steps, opening, limit: Some(limit) })
}

/// Unless the cost changes, cost plus a margin is only a fixed price.
fn margin(conduct: &Conduct<'_>) -> Option<f64> {
    let scenario = &conduct.game.market()?.scenario;
    if scenario.value(Dial::ShockCost) == 0.0 {
        return None;
    }
    let economy = Economy::of(scenario);
    let margin = |choice: &Choice| {
        // The cost of the round before, since a shock comes as a surprise.
        let margin = value_of(conduct.game, choice.option) - economy.cost(conduct.seat, choice.round as u16);
        number::rounded(margin, 9).to_bits()
    };
    by_frequency(conduct.choices.iter().map(margin))
        .first()
        .map(|bits| f64::from_bits(*bits))
        .filter(|most| *most >= 0.0)
}

fn punisher(conduct: &Conduct<'_>, kind: Kind, rounds: usize) -> Option<Rule> {
    if kind == Kind::Dilemma {
        return Some(Rule::Punish { peace: 0, war: 1, rounds });
    }
    let is_harsher = |one: usize, other: usize| if kind == Kind::Price { one < other } else { one > other };
    let was_provoked_in = |round: usize| {
        let firms = &conduct.rounds[round];
        let Some(own) = &firms[conduct.seat.index()] else { return false };
        firms.iter().flatten().any(|rival| is_harsher(rival.options[0], own.options[0]))
    };
    let is_at_war = |choice: &Choice| {
        let first = if rounds == 0 { 0 } else { choice.round.saturating_sub(rounds) };
        (first..choice.round).any(was_provoked_in)
    };
    let usual = |at_war: bool| {
        let choices = conduct.choices.iter().filter(|choice| is_at_war(choice) == at_war);
        by_frequency(choices.map(|choice| choice.option)).first().copied()
    };
    let (peace, war) = (usual(false)?, usual(true)?);
    is_harsher(war, peace).then_some(Rule::Punish { peace, war, rounds })
}

/// The two most frequent values, and the median, which matters where hardly any comes twice.
fn typical<T: Copy + Ord + Hash>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut values: Vec<T> = values.collect();
    let mut typical = by_frequency(values.iter().copied());
    typical.truncate(2);
    values.sort_unstable();
    if let Some(median) = values.get(values.len() / 2)
        && !typical.contains(median)
    {
        typical.push(*median);
    }
    typical
}

/// Each value once, with the most frequent first.
fn by_frequency<T: Eq + Hash>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut counts: IndexMap<T, usize> = IndexMap::new();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    counts.sort_by_cached_key(|_, count| Reverse(*count));
    counts.into_keys().collect()
}
