//! The settings of a business game: read, checked and written.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::Value;

use super::deal::DealCodes;
use super::dial::Dial;
use super::steps::Steps;
use super::trade::Trade;
use crate::base::number;
use crate::base::spelling::{canonical, with_hint};
use crate::base::text::{Text, text};
use crate::base::yaml::{self, Node, Reader};

pub const MOST_PRICES: u32 = 201;
/// Of a scenario as one line. It has room for every setting with the longest of numbers.
const MOST_BYTES: usize = 10_000;
const STANDARD: &str = "standard";
const OWN: &str = "own";
pub const BASED_ON: &str = "based-on";

#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub trade: Trade,
    /// Only what differs from the standard.
    changes: BTreeMap<Dial, f64>,
    has_old_loyalty: bool,
}

impl Scenario {
    pub fn standard(trade: Trade) -> Self {
        Self { trade, changes: BTreeMap::new(), has_old_loyalty: false }
    }

    /// Under the first edition of the rules, a share of last round's sales came again at any price.
    /// Only saved games are replayed in that way, so no file or text can ask for it.
    pub fn with_old_loyalty(self) -> Self {
        Self { has_old_loyalty: self.value(Dial::Loyalty) > 0.0, ..self }
    }

    pub fn under_todays_rules(self) -> Self {
        Self { has_old_loyalty: false, ..self }
    }

    pub fn has_old_loyalty(&self) -> bool {
        self.has_old_loyalty
    }

    /// The standard and the bundled ones, by name.
    pub fn bundled(trade: Trade) -> &'static [(String, Self)] {
        static PRICES: LazyLock<Vec<(String, Scenario)>> =
            LazyLock::new(|| read_bundled(Trade::Prices, include_str!("price-war-scenarios.yaml")));
        static DILEMMA: LazyLock<Vec<(String, Scenario)>> =
            LazyLock::new(|| read_bundled(Trade::Dilemma, include_str!("dilemma-scenarios.yaml")));
        static QUANTITIES: LazyLock<Vec<(String, Scenario)>> =
            LazyLock::new(|| read_bundled(Trade::Quantities, include_str!("quantity-war-scenarios.yaml")));
        match trade {
            Trade::Prices => &PRICES,
            Trade::Quantities => &QUANTITIES,
            Trade::Dilemma => &DILEMMA,
        }
    }

    fn named(trade: Trade, name: &str) -> Result<Self, Text> {
        let all = || Self::bundled(trade).iter();
        let found = all().find(|(known, _)| *known == canonical(name)).map(|(_, scenario)| scenario.clone());
        found.ok_or_else(|| with_hint(text!("unknown-scenario", name = name), name, all().map(|(name, _)| &**name)))
    }

    pub fn get(&self, dial: Dial) -> Option<f64> {
        self.changes.get(&dial).copied().or(dial.usual(self.trade))
    }

    /// A dial that is off counts as 0.
    pub fn value(&self, dial: Dial) -> f64 {
        self.get(dial).unwrap_or(0.0)
    }

    /// `value` is in the dial's range. Whether it goes with the others is for [`Scenario::check`] to say.
    pub fn with(mut self, dial: Dial, value: Option<f64>) -> Self {
        match value {
            Some(value) if Some(value) != dial.usual(self.trade) => self.changes.insert(dial, value),
            _ => self.changes.remove(&dial),
        };
        self
    }

    pub fn changes(&self) -> impl Iterator<Item = (Dial, f64)> {
        self.changes.iter().map(|(dial, value)| (*dial, *value))
    }

    /// The fewest rounds that are played, and the most.
    pub fn rounds(&self) -> [u16; 2] {
        let fewest = self.value(Dial::Rounds);
        [fewest, self.get(Dial::MostRounds).unwrap_or(fewest)].map(|rounds| rounds as u16)
    }

    pub fn firms(&self) -> usize {
        self.value(Dial::Firms) as usize
    }

    /// Whether customers choose among the firms. Otherwise demand is linear.
    pub fn customers_choose(&self) -> bool {
        Dial::DemandModel.word_for(self.value(Dial::DemandModel)) == Some("choice")
    }

    pub fn steps(&self) -> Steps {
        match self.trade {
            Trade::Prices => {
                Steps::new(self.value(Dial::LowestPrice), self.value(Dial::HighestPrice), self.value(Dial::PriceStep))
            }
            Trade::Quantities => Steps::new(0.0, self.value(Dial::Capacity), 1.0),
            Trade::Dilemma => Steps::new(0.0, 1.0, 1.0),
        }
    }

    pub(super) fn deal_codes(&self) -> DealCodes {
        let [fewest, most] = self.rounds();
        DealCodes {
            choices: self.steps().count as u8,
            has_slips: self.value(Dial::Mistakes) > 0.0,
            has_early_end: fewest < most,
            most_noise: self.value(Dial::Noise) as u8,
        }
    }

    /// An amount of money, as every screen and page shows it.
    pub fn money(&self, amount: f64) -> String {
        number::money(amount)
    }

    /// Names a dial that does not go with the others.
    pub fn check(&self) -> Result<(), (Dial, Text)> {
        let has_shock = self.value(Dial::ShockDemand) != 0.0 || self.value(Dial::ShockCost) != 0.0;
        let [fewest, most] = self.rounds();
        if !(2..=MOST_PRICES).contains(&self.steps().count) {
            return Err((Dial::HighestPrice, text!("scenario-prices", most = MOST_PRICES)));
        }
        if most < fewest {
            return Err((Dial::MostRounds, text!("scenario-rounds", fewest = u32::from(fewest))));
        }
        if self.firms() > 2 && self.get(Dial::SecondCost).is_some() {
            return Err((Dial::SecondCost, text!("scenario-second-cost")));
        }
        if self.customers_choose() && self.value(Dial::Loyalty) > 0.0 {
            return Err((Dial::Loyalty, text!("scenario-loyalty")));
        }
        let room = self.deal_codes().room_for_noise();
        if self.value(Dial::Noise) > f64::from(room) {
            return Err((Dial::Noise, text!("scenario-noise", most = room)));
        }
        match self.get(Dial::ShockRound) {
            None if has_shock => Err((Dial::ShockRound, text!("scenario-shock-when"))),
            Some(round) if round > f64::from(most) => {
                Err((Dial::ShockRound, text!("scenario-shock-late", most = u32::from(most))))
            }
            _ => Ok(()),
        }
    }

    /// A bundled scenario's name, settings such as `cost=3`, or the one and then the others, with commas between.
    pub fn parse(trade: Trade, typed: &str) -> Result<Self, Text> {
        if typed.len() > MOST_BYTES {
            return Err(text!("scenario-too-long", most = MOST_BYTES));
        }
        let mut scenario = Self::standard(trade);
        for (place, item) in typed.split(',').enumerate() {
            scenario = match item.split_once('=') {
                None if place == 0 => Self::named(trade, item)?,
                None => return Err(text!("scenario-item", item = item.trim())),
                Some((key, value)) => {
                    let unknown = || with_hint(text!("unknown-key", key = key), key, trade.dials().map(Dial::key));
                    let dial = trade.dials().find(|dial| dial.key() == canonical(key)).ok_or_else(unknown)?;
                    scenario.with(dial, read_dial(dial, value)?)
                }
            };
        }
        scenario.check().map_err(|(_, cause)| cause).map(|()| scenario)
    }

    /// What [`Scenario::parse`] reads back. It names no bundled scenario, since those may change.
    pub fn in_short(&self) -> String {
        let written = |dial: Dial, value| dial.word_for(value).map_or_else(|| number::exact(value), str::to_owned);
        let items = self.changes().map(|(dial, value)| format!("{}={}", dial.key(), written(dial, value)));
        items.collect::<Vec<_>>().join(",")
    }

    /// From a file's `scenario`: a name, or a map of changes to this one. After a complaint it is this one.
    pub fn read(self, reader: &mut Reader, node: &Node) -> Self {
        let trade = self.trade;
        let problems_before = reader.problems.len();
        if matches!(node.value, yaml::Value::Scalar(_)) {
            return reader.parsed(node, |typed| Self::parse(trade, typed)).unwrap_or(self);
        }
        let fields = reader.fields(node, &trade.dials().map(Dial::key).chain([BASED_ON]).collect::<Vec<_>>());
        let base = fields.get(BASED_ON).and_then(|node| reader.parsed(node, |name| Self::named(trade, name)));
        let mut scenario = base.unwrap_or_else(|| self.clone());
        for dial in trade.dials() {
            if let Some(value) =
                fields.get(dial.key()).and_then(|node| reader.parsed(node, |typed| read_dial(dial, typed)))
            {
                scenario = scenario.with(dial, value);
            }
        }
        match scenario.check() {
            _ if reader.problems.len() > problems_before => {}
            Ok(()) => return scenario,
            Err((dial, cause)) => reader.complain(fields.get(dial.key()).unwrap_or(node).line, cause),
        }
        self
    }

    /// What [`Scenario::read`] reads back.
    pub fn to_json(&self) -> Value {
        let written = |dial: Dial, value| dial.word_for(value).map_or_else(|| number::json(value), Value::from);
        Value::Object(self.changes().map(|(dial, value)| (dial.key().to_owned(), written(dial, value))).collect())
    }

    /// A bundled scenario's, or else `own`.
    fn name(&self) -> &'static str {
        Self::bundled(self.trade)
            .iter()
            .find(|(_, bundled)| bundled.changes == self.changes)
            .map_or(OWN, |(name, _)| name)
    }

    pub fn is_own(&self) -> bool {
        self.name() == OWN
    }

    pub fn title(&self) -> Text {
        Text::new(format!("scenario-named-{}", self.name()))
    }

    /// The bundled firms name prices from the standard range.
    pub fn caveat(&self) -> Option<Text> {
        self.changes()
            .any(|(dial, _)| matches!(dial, Dial::LowestPrice | Dial::HighestPrice))
            .then(|| text!("scenario-other-prices"))
    }

    /// An own scenario lists its changes.
    pub fn about(&self) -> Text {
        let changes: Vec<String> =
            self.changes().map(|(dial, value)| format!("{}: {}", dial.title(), number::show(value))).collect();
        Text::new(format!("scenario-named-{}-about", self.name())).with("changes", changes.join(" · "))
    }
}

fn read_bundled(trade: Trade, file: &str) -> Vec<(String, Scenario)> {
    let root = yaml::parse("", file).expect("the scenarios are valid");
    let mut reader = Reader::new("");
    let mut all = vec![(STANDARD.to_owned(), Scenario::standard(trade))];
    for entry in reader.entries(Some(&root)) {
        all.push((entry.key.clone(), Scenario::standard(trade).read(&mut reader, &entry.node)));
    }
    reader.finish(all).expect("the scenarios are valid")
}

fn read_dial(dial: Dial, typed: &str) -> Result<Option<f64>, Text> {
    dial.read(typed, number::parse).map_err(|cause| text!("bad-parameter", name = dial.key(), cause = cause))
}
