//! A scenario as it is being typed.

use std::collections::BTreeMap;

use crate::base::number;
use crate::base::text::{Language, Text, text};
use crate::games::catalog::{DemandCurve, Dial, Label, Scenario, Today, Trade};

/// Without these, today's figures say too little.
const NEEDED_TODAY: [Dial; 4] = [Dial::TodayPrice, Dial::TodaySales, Dial::Cost, Dial::Loses];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    Label(Label),
    Dial(Dial),
}

impl Entry {
    pub fn title(self) -> Text {
        match self {
            Self::Label(label) => label.title(),
            Self::Dial(dial) => dial.title(),
        }
    }
}

/// Why a draft is no scenario.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Wrong(Entry, Text),
    /// Some of today's figures are still to come.
    Unfinished(Vec<Dial>),
}

pub struct Draft {
    pub trade: Trade,
    /// What a hidden field holds is kept, and counts again once it shows.
    typed: BTreeMap<Entry, String>,
    /// Whether demand is worked out from today's figures.
    pub is_from_today: bool,
}

impl Draft {
    pub fn of(scenario: &Scenario) -> Self {
        let mut draft =
            Self { trade: scenario.trade, typed: BTreeMap::new(), is_from_today: scenario.today().is_some() };
        for (label, words) in scenario.labels() {
            draft.set(Entry::Label(label), words.to_owned());
        }
        for dial in scenario.trade.dials() {
            draft.show(dial, scenario.get(dial));
        }
        // Prices that were suggested go on following the figures.
        if scenario.suggested_prices([None; 3]) == Some(Today::PRICE_DIALS.map(|dial| scenario.value(dial))) {
            draft.clear(&Today::PRICE_DIALS);
        }
        draft
    }

    /// For a market that starts from today's figures, where the trade has them.
    pub fn blank(trade: Trade) -> Self {
        let mut draft = Self::of(&Scenario::standard(trade));
        if draft.can_start_from_today() {
            draft.start_from_today();
            draft.clear(&[Dial::Cost]);
        }
        draft
    }

    pub fn can_start_from_today(&self) -> bool {
        self.trade.dials().any(|dial| dial == Dial::TodayPrice)
    }

    pub fn start_from_today(&mut self) {
        self.is_from_today = true;
        for (dial, usual) in [(Dial::DearerBy, Today::USUAL_DEARER_BY), (Dial::ToRivals, Today::USUAL_TO_RIVALS)] {
            if self.is_empty(dial) {
                self.show(dial, Some(usual));
            }
        }
        // Nobody has chosen the standard's prices, and they would hardly suit another product.
        if Today::PRICE_DIALS.into_iter().all(|dial| self.read_dial(dial) == Ok(dial.usual(self.trade))) {
            self.clear(&Today::PRICE_DIALS);
        }
    }

    /// The demand's own fields then hold what today's figures gave.
    pub fn set_demand_directly(&mut self) {
        if self.is_from_today
            && let Ok(scenario) = self.read()
        {
            for (dial, value) in scenario.demand_curve().dials() {
                self.show(dial, Some(number::rounded(value, 6)));
            }
            for dial in Today::PRICE_DIALS {
                self.show(dial, scenario.get(dial));
            }
        }
        self.is_from_today = false;
    }

    pub fn get(&self, entry: Entry) -> &str {
        self.typed.get(&entry).map_or("", String::as_str)
    }

    pub fn set(&mut self, entry: Entry, typed: String) {
        self.typed.insert(entry, typed);
    }

    pub fn show(&mut self, dial: Dial, value: Option<f64>) {
        self.set(Entry::Dial(dial), value.map(|value| in_field(dial, value)).unwrap_or_default());
    }

    fn clear(&mut self, dials: &[Dial]) {
        for dial in dials {
            self.show(*dial, None);
        }
    }

    fn is_empty(&self, dial: Dial) -> bool {
        self.get(Entry::Dial(dial)).trim().is_empty()
    }

    /// Those that apply to this kind of market, with this demand and so many firms.
    pub fn dials(&self) -> Vec<Dial> {
        let mut outline = Scenario::standard(self.trade);
        for dial in [Dial::Firms, Dial::DemandModel].into_iter().filter(|dial| !self.is_empty(*dial)) {
            outline = outline.with(dial, self.read_dial(dial).ok().flatten());
        }
        let applies = |dial: &Dial| match dial {
            _ if Today::DIALS.contains(dial) => self.is_from_today,
            _ if DemandCurve::DIALS.contains(dial) && self.is_from_today => false,
            _ => outline.uses(*dial),
        };
        self.trade.dials().filter(applies).collect()
    }

    /// What an empty field stands for. `scenario` is the draft's, if it is sound.
    pub fn placeholder(&self, dial: Dial, scenario: Option<&Scenario>) -> String {
        let value = match dial {
            Dial::DearerBy => Some(Today::USUAL_DEARER_BY),
            Dial::ToRivals => Some(Today::USUAL_TO_RIVALS),
            _ if self.is_from_today && NEEDED_TODAY.contains(&dial) => None,
            _ if self.is_from_today && Today::PRICE_DIALS.contains(&dial) => scenario.and_then(|own| own.get(dial)),
            _ => dial.usual(self.trade),
        };
        value.map_or_else(|| dial.when_off(), |value| in_field(dial, value))
    }

    fn read_dial(&self, dial: Dial) -> Result<Option<f64>, Text> {
        let typed = self.get(Entry::Dial(dial));
        // The currency may be one that only this market knows, such as "kr".
        let currency = self.get(Entry::Label(Label::Currency)).trim();
        let bare = typed.trim().strip_prefix(currency).or(typed.trim().strip_suffix(currency)).unwrap_or(typed);
        let is_amount = !dial.is_whole() && currency.contains(char::is_alphabetic);
        dial.read(if is_amount { bare } else { typed }, |typed| number::parse_field(typed, Language::current()))
    }

    pub fn read(&self) -> Result<Scenario, Fault> {
        let mut scenario = Scenario::standard(self.trade);
        for label in Label::ALL {
            let entry = Entry::Label(label);
            let words = label.read(self.get(entry)).map_err(|cause| Fault::Wrong(entry, cause))?;
            scenario = scenario.with_label(label, words);
        }
        let mut settings = Vec::new();
        for dial in self.dials().into_iter().filter(|dial| !self.is_empty(*dial)) {
            settings.push((dial, self.read_dial(dial).map_err(|cause| Fault::Wrong(Entry::Dial(dial), cause))?));
        }
        let missing: Vec<Dial> = NEEDED_TODAY.into_iter().filter(|dial| self.is_empty(*dial)).collect();
        if self.is_from_today && !missing.is_empty() {
            return Err(Fault::Unfinished(missing));
        }
        scenario.with_settings(&settings).map_err(|(dial, cause)| Fault::Wrong(Entry::Dial(dial), cause))
    }

    pub fn words(&self) -> [String; 4] {
        Label::ALL.map(|label| self.get(Entry::Label(label)).to_owned())
    }
}

impl Fault {
    pub fn in_words(&self) -> Text {
        match self {
            Self::Wrong(entry, cause) => text!("market-field-fault", field = entry.title(), cause = cause.clone()),
            Self::Unfinished(missing) => {
                let fields: Vec<String> = missing.iter().map(|dial| dial.title().to_string()).collect();
                text!("market-unfinished", fields = fields.join(" · "))
            }
        }
    }
}

/// A price of 2.8 shows as 2.80.
fn in_field(dial: Dial, value: f64) -> String {
    if let Some(word) = dial.word_for(value) {
        return word.to_owned();
    }
    let is_price = Today::PRICE_DIALS.contains(&dial) || [Dial::TodayPrice, Dial::Cost].contains(&dial);
    let has_one_decimal = number::exact(value).split_once('.').is_some_and(|(_, decimals)| decimals.len() == 1);
    number::show_in_field(value) + if is_price && has_one_decimal { "0" } else { "" }
}
