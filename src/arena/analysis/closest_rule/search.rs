//! Tries the rules, and takes the one with most merit.

use super::agreement::Attempt;
use super::conduct::Conduct;
use super::guesses::{first_guesses, with_gaps, with_limit};
use super::rule::{Anchor, Kind, Rule};
use super::verdict::{ClosestRule, LEAST_ROUNDS};
use crate::arena::analysis::knobs::{Setting, evenly_spaced, range};
use crate::base::job::Job;
use crate::engine::game::{Move, Seat};
use crate::games::catalog::{self, AnyGame};

/// Of so many bundled strategies, the knobs are turned.
const MOST_TUNED: usize = 3;
/// For each pass: how far from its value so far a knob is tried, as a share of its range, and at how many values.
const PASSES: [(f64, usize); 2] = [(1.0, 7), (0.1, 5)];

/// `moves` are a market's, finished or not. `chose_in` says of each round, from 0, whether the person in `seat` made
/// its choices. `None` if the job was cancelled.
pub async fn find(
    game: &AnyGame,
    moves: &[Move],
    seat: Seat,
    chose_in: impl Fn(usize) -> bool,
    job: &Job,
) -> Option<ClosestRule> {
    let conduct = Conduct::of(game, moves, seat, chose_in);
    let kind = Kind::of(game);
    let attempts = match kind {
        _ if conduct.rounds_chosen() < LEAST_ROUNDS => Vec::new(),
        Kind::Price | Kind::Quantity => simple_rules(&conduct, kind, job).await,
        Kind::Dilemma => try_all([first_guesses(&conduct, kind), bundled(game)].concat(), &conduct, job).await,
        Kind::Several => tuned_strategies(&conduct, job).await,
    };
    let best = attempts.into_iter().rev().max_by(|a, b| a.merit.total_cmp(&b.merit));
    (!job.is_cancelled()).then(|| ClosestRule::new(&conduct, best))
}

async fn try_all(rules: Vec<Rule>, conduct: &Conduct<'_>, job: &Job) -> Vec<Attempt> {
    let mut attempts = Vec::new();
    for rule in rules {
        if job.is_cancelled() {
            break;
        }
        attempts.extend(Attempt::of(rule, conduct, job).await);
    }
    attempts
}

async fn simple_rules(conduct: &Conduct<'_>, kind: Kind, job: &Job) -> Vec<Attempt> {
    let mut attempts = try_all(first_guesses(conduct, kind), conduct, job).await;
    let shifted = attempts.iter().flat_map(|attempt| with_gaps(attempt, conduct)).collect();
    attempts.extend(try_all(shifted, conduct, job).await);
    // "What you chose last round" describes anyone who seldom changes, but as a strategy it never leaves its opening.
    attempts.retain(|attempt| !matches!(attempt.rule, Rule::Follow { anchor: Anchor::Own, steps: 0, .. }));
    let limited = attempts.iter().filter_map(|attempt| with_limit(attempt, conduct, kind)).collect();
    attempts.extend(try_all(limited, conduct, job).await);
    attempts
}

fn bundled(game: &AnyGame) -> Vec<Rule> {
    catalog::rungs(game).filter_map(|rung| Some(Rule::Bundled(rung.checked()?.clone(), Setting::new()))).collect()
}

async fn tuned_strategies(conduct: &Conduct<'_>, job: &Job) -> Vec<Attempt> {
    let mut attempts = try_all(bundled(conduct.game), conduct, job).await;
    attempts.sort_by(|a, b| b.merit.total_cmp(&a.merit));
    attempts.truncate(MOST_TUNED);
    for best in &mut attempts {
        let Rule::Bundled(strategy, _) = best.rule.clone() else { continue };
        for (reach, count) in PASSES {
            for name in strategy.document().knobs.keys() {
                for attempt in try_all(turned(&best.rule, name, reach, count), conduct, job).await {
                    if attempt.merit > best.merit {
                        *best = attempt;
                    }
                }
            }
        }
    }
    attempts
}

/// A bundled rule with one knob at other values.
fn turned(rule: &Rule, name: &str, reach: f64, count: usize) -> Vec<Rule> {
    let Rule::Bundled(strategy, setting) = rule else { return Vec::new() };
    let knob = strategy.document().knobs[name];
    let [low, high] = range(knob);
    let now = setting.get(name).copied().unwrap_or(knob.value);
    let nearby = [low.max(now - reach * (high - low)), high.min(now + reach * (high - low))];
    let mut rules = Vec::new();
    for value in evenly_spaced(nearby, count) {
        // Whole numbers read better, where the range has enough of them.
        let value = if high - low >= count as f64 { value.round() } else { value };
        if value != now && value != knob.value {
            let mut setting = setting.clone();
            setting.insert(name.to_owned(), value);
            rules.push(Rule::Bundled(strategy.clone(), setting));
        }
    }
    rules
}
