//! Turning a strategy's knobs: one through its range, or several in search of the best.

use std::sync::Arc;

use indexmap::IndexMap;

use super::{Estimate, Gauntlet, Marks, Unit, altered};
use crate::base::job::Job;
use crate::base::number;
use crate::base::problem::Result;
use crate::base::spelling::with_hint;
use crate::base::text::{Text, text};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{Document, Knob};

pub const USUAL_STEPS: usize = 11;
/// How far from its best value so far a knob is tried in each pass, as a share of its range.
const REACHES: [f64; 3] = [1.0, 0.25, 0.1];
const TRIES: usize = 5;
/// The final check plays so many times the games of one try.
const CHECK_LENGTH: u64 = 4;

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

/// The knobs of these names, or all if there are none.
pub fn chosen(document: &Document, names: &[String]) -> Result<Vec<(String, Knob)>, Text> {
    if document.knobs.is_empty() {
        return Err(text!("no-knobs"));
    }
    let all = || document.knobs.keys().map(String::as_str);
    let is_used = |name: &str| {
        let mut values =
            document.graphs().flat_map(|(_, graph)| graph.nodes.values()).flat_map(|node| node.with.values());
        values.any(|value| value.trim().strip_prefix('$') == Some(name))
    };
    let find = |name: &str| {
        let name = name.trim_start_matches('$');
        let knob =
            document.knobs.get(name).ok_or_else(|| with_hint(text!("unknown-knob", name = name), name, all()))?;
        if is_used(name) { Ok((name.to_owned(), *knob)) } else { Err(text!("knob-unused", name = name)) }
    };
    if names.is_empty() {
        all().filter(|name| is_used(name) || !all().any(is_used)).map(find).collect()
    } else {
        names.iter().map(|name| find(name)).collect()
    }
}

/// Up to `count` values from `low` to `high`, with few digits, and whole if the strategy needs that.
fn values(strategy: &Checked, name: &str, [low, high]: [f64; 2], count: usize) -> Vec<f64> {
    let works = |value: f64| turned(strategy, &Setting::from([(name.to_owned(), value)])).is_ok();
    let even = (0..count).map(|step| low + (high - low) * step as f64 / (count - 1).max(1) as f64);
    // One digit finer than the step between two values.
    let unit = 10f64.powf(((high - low) / count as f64).log10().floor() - 1.0);
    let tidy = even.map(|value| number::rounded((value / unit).round() * unit, 12).max(low).min(high));
    let mut values: Vec<f64> =
        tidy.filter_map(|value| [value, value.round()].into_iter().find(|value| works(*value))).collect();
    values.dedup();
    values
}

fn turned(strategy: &Checked, setting: &Setting) -> Result<PlayerSpec> {
    altered(strategy, |document| apply(setting, document))
}

#[derive(Clone, Debug)]
pub struct Sweep {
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
    let (mut values, mut points) = (values(strategy, name, range(*knob), steps), Vec::new());
    if !values.contains(&knob.value) {
        values.insert(values.partition_point(|value| *value < knob.value), knob.value);
    }
    job.announce(values.len() as u64 * gauntlet.games());
    for value in values {
        let Some(passage) = gauntlet.run(&turned(strategy, &Setting::from([(name.clone(), value)]))?, job)? else {
            return Ok(None);
        };
        points.extend(passage.marks.mean().map(|result| (value, result)));
    }
    Ok(Some(Sweep { unit: Unit::of(&gauntlet.game), knob: name.clone(), now: knob.value, points }))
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
    let marks = |gauntlet: &Gauntlet, setting: &Setting| -> Result<Option<Marks>> {
        Ok(gauntlet.run(&turned(strategy, setting)?, job)?.map(|passage| passage.marks))
    };
    let mut setting = Setting::new();
    let Some(mut best) = marks(gauntlet, &setting)? else { return Ok(None) };
    for (reach, (name, knob)) in REACHES.into_iter().flat_map(|reach| knobs.iter().map(move |knob| (reach, knob))) {
        let ([low, high], now) = (range(*knob), setting.get(name).copied().unwrap_or(knob.value));
        let window = [low.max(now - reach * (high - low)), high.min(now + reach * (high - low))];
        let tries: Vec<f64> = values(strategy, name, window, TRIES).into_iter().filter(|value| *value != now).collect();
        job.advance((TRIES - tries.len()) as u64 * gauntlet.games());
        for value in tries {
            let mut tried = setting.clone();
            tried.insert(name.clone(), value);
            let Some(theirs) = marks(gauntlet, &tried)? else { return Ok(None) };
            // A gain far within chance is no reason to leave a number that someone chose.
            if theirs.gain_over(&best).is_some_and(|gain| gain.value > gain.margin / 2.0) {
                (setting, best) = (tried, theirs);
            }
        }
    }
    setting.retain(|name, value| strategy.document().knobs[name].value != *value);
    if setting.is_empty() {
        return Ok(Some(Tuning { setting, gain: Estimate::default(), games: 0 }));
    }
    let fresh =
        Gauntlet { seed: gauntlet.seed.with_text("fresh"), pairs: gauntlet.pairs * CHECK_LENGTH, ..gauntlet.clone() };
    let both = marks(&fresh, &setting)?.zip(marks(&fresh, &Setting::new())?);
    Ok(both.map(|(tuned, before)| Tuning {
        setting,
        gain: tuned.gain_over(&before).unwrap_or_default(),
        games: fresh.games(),
    }))
}

impl Tuning {
    pub fn is_confirmed(&self) -> bool {
        self.gain.value > 0.0 && self.gain.is_clear()
    }

    pub fn in_words(&self) -> Text {
        let gain = format!("{} {}", self.gain.signed(), self.gain.plus_minus());
        match self.setting.is_empty() {
            true => text!("tune-nothing"),
            false if self.is_confirmed() => {
                text!("tune-confirmed", gain = gain, games = self.games, unit = self.gain.unit.name())
            }
            false => text!("tune-unconfirmed", gain = gain, games = self.games, unit = self.gain.unit.name()),
        }
    }
}
