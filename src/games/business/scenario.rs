//! The settings of a business game.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::deal::DealCodes;
use super::demand::DemandCurve;
use super::dial::Dial;
use super::label::Label;
use super::steps::Steps;
use super::today::Today;
use super::trade::Trade;
use crate::base::currency::Currency;
use crate::base::spelling::{canonical, with_hint};
use crate::base::text::{Text, text};
use crate::base::yaml::{self, Reader};

pub const MOST_PRICES: u32 = 201;
/// That the rivals' prices can bring a firm. With more, a game's profit could outgrow what the books hold.
const MOST_WON_SALES: f64 = 1e7;
const MOST_QUARTERS: u16 = 100;
const STANDARD: &str = "standard";
const OWN: &str = "own";

#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub trade: Trade,
    /// Only what differs from the standard.
    changes: BTreeMap<Dial, f64>,
    /// None is empty.
    labels: BTreeMap<Label, String>,
    has_old_loyalty: bool,
}

impl Scenario {
    pub fn standard(trade: Trade) -> Self {
        Self { trade, changes: BTreeMap::new(), labels: BTreeMap::new(), has_old_loyalty: false }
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
        static VENTURE: LazyLock<Vec<(String, Scenario)>> =
            LazyLock::new(|| read_bundled(Trade::Venture, include_str!("venture-scenarios.yaml")));
        match trade {
            Trade::Prices => &PRICES,
            Trade::Quantities => &QUANTITIES,
            Trade::Dilemma => &DILEMMA,
            Trade::Venture => &VENTURE,
        }
    }

    pub fn named(trade: Trade, name: &str) -> Result<Self, Text> {
        let all = || Self::bundled(trade).iter();
        let found = all().find(|(known, _)| *known == canonical(name)).map(|(_, scenario)| scenario.clone());
        found.ok_or_else(|| with_hint(text!("unknown-scenario", name = name), name, all().map(|(name, _)| &**name)))
    }

    pub fn get(&self, dial: Dial) -> Option<f64> {
        if DemandCurve::DIALS.contains(&dial)
            && let Some(curve) = self.todays_curve()
            && let Some((_, value)) = curve.dials().into_iter().find(|(own, _)| *own == dial)
        {
            return Some(value);
        }
        self.changes.get(&dial).copied().or(dial.usual(self.trade))
    }

    /// A dial that is off counts as 0.
    pub fn value(&self, dial: Dial) -> f64 {
        self.get(dial).unwrap_or(0.0)
    }

    /// `value` is in the dial's range. Whether it goes with the others is for [`Scenario::check`] to say.
    ///
    /// Demand follows either from today's figures or from its own dials, whichever were set last.
    pub fn with(mut self, dial: Dial, value: Option<f64>) -> Self {
        if DemandCurve::DIALS.contains(&dial) {
            self = self.without_today();
        }
        match value {
            Some(value) if Some(value) != dial.usual(self.trade) => self.changes.insert(dial, value),
            _ => self.changes.remove(&dial),
        };
        if self.today().is_some() {
            self.changes.retain(|dial, _| !DemandCurve::DIALS.contains(dial));
        }
        self
    }

    /// With today's figures, the prices count even if they are the standard's. Otherwise they would be suggested anew.
    pub fn changes(&self) -> impl Iterator<Item = (Dial, f64)> {
        let mut changes = self.changes.clone();
        if self.today().is_some() {
            changes.extend(Today::PRICE_DIALS.map(|dial| (dial, self.value(dial))));
        }
        changes.into_iter()
    }

    pub fn today(&self) -> Option<Today> {
        let given = |dial: Dial| self.changes.get(&dial).copied();
        Some(Today {
            price: given(Dial::TodayPrice)?,
            sales: given(Dial::TodaySales)?,
            dearer_by: given(Dial::DearerBy).unwrap_or(Today::USUAL_DEARER_BY) / 100.0,
            loses: given(Dial::Loses)? / 100.0,
            to_rivals: given(Dial::ToRivals).unwrap_or(Today::USUAL_TO_RIVALS) / 100.0,
        })
    }

    fn todays_curve(&self) -> Option<DemandCurve> {
        let today = self.today()?;
        Some(if self.customers_choose() { today.choice(self.firms() as f64) } else { today.linear() })
    }

    /// The same market, with the demand that today's figures gave.
    pub fn without_today(mut self) -> Self {
        let Some(curve) = self.todays_curve() else { return self };
        self.changes.retain(|dial, _| !Today::DIALS.contains(dial));
        curve.dials().into_iter().fold(self, |scenario, (dial, value)| scenario.with(dial, Some(value)))
    }

    /// Of a price war, before any shock.
    pub fn demand_curve(&self) -> DemandCurve {
        let [demand, price_effect, rival_effect, customers, appeal, spread] =
            DemandCurve::DIALS.map(|dial| self.value(dial));
        if self.customers_choose() {
            DemandCurve::Choice { firms: self.firms() as f64, customers, appeal, spread }
        } else {
            DemandCurve::Linear { demand, price_effect, rival_effect }
        }
    }

    pub fn label(&self, label: Label) -> Option<&str> {
        self.labels.get(&label).map(String::as_str)
    }

    pub fn labels(&self) -> impl Iterator<Item = (Label, &str)> {
        self.labels.iter().map(|(label, words)| (*label, words.as_str()))
    }

    /// `words` come from [`Label::read`].
    pub fn with_label(mut self, label: Label, words: String) -> Self {
        self.labels.insert(label, words);
        self.labels.retain(|_, words| !words.is_empty());
        self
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
            Trade::Prices | Trade::Venture => {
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

    pub fn currency(&self) -> Currency {
        Currency(self.label(Label::Currency).unwrap_or_default().to_owned())
    }

    /// An amount of money, as every screen and page shows it.
    pub fn money(&self, amount: f64) -> String {
        self.currency().amount(amount)
    }

    /// A price, an average of prices or the cost of one sale. Unlike [`Scenario::money`], it keeps its decimals.
    pub fn price(&self, price: f64) -> String {
        let of_steps = self.steps().name(0).split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let decimals = if price.fract() == 0.0 { of_steps } else { of_steps.max(2) };
        self.currency().with_digits(&format!("{price:.decimals$}"))
    }

    /// Names a dial that does not go with the others.
    pub fn check(&self) -> Result<(), (Dial, Text)> {
        let has_shock = self.value(Dial::ShockDemand) != 0.0 || self.value(Dial::ShockCost) != 0.0;
        let [fewest, most] = self.rounds();
        if !(2..=MOST_PRICES).contains(&self.steps().count) {
            return Err((Dial::HighestPrice, text!("scenario-prices", most = MOST_PRICES)));
        }
        if self.value(Dial::RivalEffect) * self.value(Dial::HighestPrice) > MOST_WON_SALES {
            return Err((Dial::HighestPrice, text!("scenario-too-large")));
        }
        if self.trade == Trade::Venture && most.max(fewest) > MOST_QUARTERS {
            let dial = if fewest > MOST_QUARTERS { Dial::Rounds } else { Dial::MostRounds };
            return Err((dial, text!("venture-too-long", most = u32::from(MOST_QUARTERS))));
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

    /// A bundled scenario's, or else `own`.
    fn name(&self) -> &'static str {
        Self::bundled(self.trade)
            .iter()
            .find(|(_, bundled)| bundled.changes == self.changes && self.labels.is_empty())
            .map_or(OWN, |(name, _)| name)
    }

    pub fn is_own(&self) -> bool {
        self.name() == OWN
    }

    pub fn title(&self) -> Text {
        match self.label(Label::Name) {
            Some(name) => text!("verbatim", words = name),
            None => Text::new(format!("scenario-named-{}", self.name())),
        }
    }

    /// On one line: the story. An own scenario that has none lists its changes.
    pub fn about(&self) -> Text {
        if let Some(story) = self.label(Label::Story) {
            return text!("verbatim", words = story);
        }
        if self.trade == Trade::Venture && self.name() == STANDARD {
            return text!("venture-standard-about");
        }
        let changes: Vec<String> =
            self.changes().map(|(dial, value)| format!("{}: {}", dial.title(), dial.show(value))).collect();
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
