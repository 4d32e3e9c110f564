//! Turning a strategy's knobs: one through its range, or several in search of the best.

use std::sync::Arc;

use indexmap::IndexMap;

use super::estimate::{Estimate, Unit};
use super::gauntlet::Gauntlet;
use super::scorecard::Scorecard;
use super::variant::altered;
use crate::base::job::Job;
use crate::base::number;
use crate::base::problem::Result;
use crate::base::spelling::with_hint;
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{Document, Knob, Origin};
use crate::games::catalog::{self, AnyGame};

pub const USUAL_STEPS: usize = 11;
/// How far from its best value so far a knob is tried in each pass, as a share of its range.
const REACHES: [f64; 3] = [1.0, 0.25, 0.1];
const TRIES: usize = 5;
/// The final check plays so many times the games of one try.
const CHECK_LENGTH: u64 = 4;

/// Values for some knobs, by name.
pub type Setting = IndexMap<String, f64>;

/// A knob with no limits goes from 0 to twice its value.
pub fn range(Knob { value, min, max }: Knob) -> [f64; 2] {
    let reach = if value == 0.0 { 100.0 } else { value.abs() };
    [min.unwrap_or(value - reach), max.unwrap_or(value + reach)]
}

pub fn apply(setting: &Setting, document: &mut Document) {
    for (name, knob) in &mut document.knobs {
        knob.value = setting.get(name).copied().unwrap_or(knob.value);
    }
}

/// The knobs of these names, or all that are in use if there are no names.
pub fn chosen(document: &Document, names: &[String]) -> Result<Vec<(String, Knob)>, Text> {
    let Some(first) = document.knobs.keys().next() else { return Err(text!("no-knobs")) };
    if !names.is_empty() {
        return names.iter().map(|name| find(document, name)).collect();
    }
    let used: Vec<&String> = document.knobs.keys().filter(|name| is_used(document, name)).collect();
    if used.is_empty() {
        return Err(text!("knob-unused", name = first));
    }
    used.into_iter().map(|name| find(document, name)).collect()
}

fn find(document: &Document, typed: &str) -> Result<(String, Knob), Text> {
    let name = typed.trim_start_matches('$');
    match document.knobs.get(name) {
        Some(knob) if is_used(document, name) => Ok((name.to_owned(), *knob)),
        Some(_) => Err(text!("knob-unused", name = name)),
        None => Err(with_hint(text!("unknown-knob", name = name), name, document.knobs.keys().map(String::as_str))),
    }
}

fn is_used(document: &Document, name: &str) -> bool {
    let nodes = document.graphs().flat_map(|(_, graph)| graph.nodes.values());
    nodes.flat_map(|node| node.with.values()).any(|value| value.trim().strip_prefix('$') == Some(name))
}

/// `count` values from `low` to `high`, evenly spaced and with few digits.
pub(super) fn evenly_spaced([low, high]: [f64; 2], count: usize) -> Vec<f64> {
    // One digit finer than the step between two values.
    let unit = libm::pow(10.0, libm::log10((high - low) / count as f64).floor() - 1.0);
    let mut values = Vec::new();
    for step in 0..count {
        let exact = low + (high - low) * step as f64 / (count - 1).max(1) as f64;
        values.push(number::rounded((exact / unit).round() * unit, 12).max(low).min(high));
    }
    values
}

/// Up to `count` values that the strategy accepts for the knob. They are whole if it needs that.
async fn values_to_try(strategy: &Checked, name: &str, range: [f64; 2], count: usize, job: &Job) -> Vec<f64> {
    let works = |value: f64| turned(strategy, &Setting::from([(name.to_owned(), value)])).is_ok();
    let mut values = Vec::new();
    for value in evenly_spaced(range, count) {
        if works(value) {
            values.push(value);
        } else if works(value.round()) {
            values.push(value.round());
        }
        job.pause().await;
    }
    values.dedup();
    values
}

fn turned(strategy: &Checked, setting: &Setting) -> Result<PlayerSpec> {
    altered(strategy, |document| apply(setting, document))
}

async fn measure(strategy: &Checked, setting: &Setting, gauntlet: &Gauntlet, job: &Job) -> Result<Option<Scorecard>> {
    let played = gauntlet.play(&turned(strategy, setting)?, job).await?;
    Ok(played.map(|played| played.scorecard))
}

#[derive(Clone, Debug)]
pub struct Sweep {
    pub game: AnyGame,
    pub knob: String,
    pub now: f64,
    pub unit: Unit,
    /// Each value with its result.
    pub points: Vec<(f64, Estimate)>,
}

pub async fn sweep(
    strategy: &Checked,
    (name, knob): &(String, Knob),
    steps: usize,
    gauntlet: &Gauntlet,
    job: &Job,
) -> Result<Option<Sweep>> {
    let mut values = values_to_try(strategy, name, range(*knob), steps, job).await;
    if !values.contains(&knob.value) {
        values.insert(values.partition_point(|value| *value < knob.value), knob.value);
    }
    job.announce(values.len() as u64 * gauntlet.games());
    let mut points = Vec::new();
    for value in values {
        let setting = Setting::from([(name.clone(), value)]);
        let Some(scorecard) = measure(strategy, &setting, gauntlet, job).await? else { return Ok(None) };
        if let Some(result) = scorecard.mean() {
            points.push((value, result));
        }
    }
    Ok(Some(Sweep {
        game: gauntlet.game.clone(),
        unit: Unit::of(&gauntlet.game),
        knob: name.clone(),
        now: knob.value,
        points,
    }))
}

#[derive(Clone, Debug)]
pub struct Tuning {
    /// Only the knobs that changed.
    pub setting: Setting,
    /// Measured in games that the search has not seen, since it picks lucky settings too.
    pub gain: Estimate,
    pub games: u64,
}

/// Turns one knob at a time, in ever smaller steps.
pub async fn tune(
    strategy: &Arc<Checked>,
    knobs: &[(String, Knob)],
    gauntlet: &Gauntlet,
    job: &Job,
) -> Result<Option<Tuning>> {
    job.announce(gauntlet.games() * ((1 + REACHES.len() * knobs.len() * TRIES) as u64 + 2 * CHECK_LENGTH));
    let Some(setting) = search(strategy, knobs, gauntlet, job).await? else { return Ok(None) };
    if setting.is_empty() {
        return Ok(Some(Tuning { setting, gain: Estimate::default(), games: 0 }));
    }
    let rotations = gauntlet.rotations * CHECK_LENGTH;
    let fresh = Gauntlet { seed: gauntlet.seed.with_text("fresh"), rotations, ..gauntlet.clone() };
    let Some(tuned) = measure(strategy, &setting, &fresh, job).await? else { return Ok(None) };
    let Some(before) = measure(strategy, &Setting::new(), &fresh, job).await? else { return Ok(None) };
    Ok(Some(Tuning { setting, gain: tuned.gain_over(&before).unwrap_or_default(), games: fresh.games() }))
}

/// The knobs that did better at another value.
async fn search(
    strategy: &Checked,
    knobs: &[(String, Knob)],
    gauntlet: &Gauntlet,
    job: &Job,
) -> Result<Option<Setting>> {
    let mut setting = Setting::new();
    let Some(mut best) = measure(strategy, &setting, gauntlet, job).await? else { return Ok(None) };
    for reach in REACHES {
        for (name, knob) in knobs {
            let [low, high] = range(*knob);
            let now = setting.get(name).copied().unwrap_or(knob.value);
            let nearby = [low.max(now - reach * (high - low)), high.min(now + reach * (high - low))];
            let mut tries = values_to_try(strategy, name, nearby, TRIES, job).await;
            tries.retain(|value| *value != now);
            job.advance((TRIES - tries.len()) as u64 * gauntlet.games());
            for value in tries {
                let mut tried = setting.clone();
                tried.insert(name.clone(), value);
                let Some(scorecard) = measure(strategy, &tried, gauntlet, job).await? else { return Ok(None) };
                // A gain far within chance is no reason to leave a number that someone chose.
                if scorecard.gain_over(&best).is_some_and(|gain| gain.value > gain.margin / 2.0) {
                    setting = tried;
                    best = scorecard;
                }
            }
        }
    }
    setting.retain(|name, value| strategy.document().knobs[name].value != *value);
    Ok(Some(setting))
}

impl Tuning {
    pub fn is_confirmed(&self) -> bool {
        self.gain.value > 0.0 && self.gain.is_clear()
    }

    /// The tuned strategy, to be saved as `file`. In another folder, it takes along the files that it uses.
    pub fn document_for(&self, strategy: &Checked, file: &Location) -> Result<Document> {
        let mut document = match &strategy.source.origin {
            Origin::File(own) if own.folder().identity() == file.folder().identity() => strategy.document().clone(),
            _ => catalog::pack(&strategy.source)?,
        };
        apply(&self.setting, &mut document);
        Ok(document)
    }

    pub fn in_words(&self, game: &AnyGame) -> Text {
        let gain = self.gain.change_with_margin(game);
        if self.setting.is_empty() {
            text!("tune-nothing")
        } else if self.is_confirmed() {
            text!("tune-confirmed", gain = gain, games = self.games, unit = self.gain.unit.name())
        } else {
            text!("tune-unconfirmed", gain = gain, games = self.games, unit = self.gain.unit.name())
        }
    }
}
