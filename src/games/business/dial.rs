//! The numbers that a trainer can set. Files, the form and the report all read this one table.

use super::trade::Trade;
use crate::base::currency::without_currency;
use crate::base::number;
use crate::base::spelling::{canonical, with_hint};
use crate::base::text::{Text, say, text};
use crate::engine::game::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dial {
    Firms,
    LowestPrice,
    HighestPrice,
    PriceStep,
    Capacity,
    Cost,
    SecondCost,
    DemandModel,
    TodayPrice,
    TodaySales,
    DearerBy,
    Loses,
    ToRivals,
    Demand,
    PriceEffect,
    RivalEffect,
    Customers,
    Appeal,
    Spread,
    Noise,
    Loyalty,
    ShockRound,
    ShockDemand,
    ShockCost,
    Cash,
    FixedCost,
    Credit,
    Interest,
    QualityCost,
    MostCapacity,
    BuildCost,
    Upkeep,
    MostAdvertising,
    BrandForHalf,
    CustomersPerFirm,
    TakeOff,
    QualityAppeal,
    BothCooperate,
    LoneDefector,
    LoneCooperator,
    BothDefect,
    Rounds,
    MostRounds,
    Mistakes,
}

use Dial::*;

const MOST_ROUNDS: f64 = 1000.0;
/// With these, a game's profit stays far within what a float holds to the cent.
const MOST_PER_SALE: f64 = 10_000.0;
const MOST_CUSTOMERS: f64 = 100_000.0;
const MOST_MONEY: f64 = 1e12;
const MOST_BUDGET: f64 = 1e9;

impl Trade {
    /// In the form's groups, each with the key of its title.
    pub fn dial_groups(self) -> &'static [(&'static str, &'static [Dial])] {
        const PLAY: (&str, &[Dial]) = ("dials-rounds", &[Rounds, MostRounds, Mistakes]);
        const LUCK: (&str, &[Dial]) = ("dials-rounds", &[MostRounds, Mistakes]);
        const SHOCK: (&str, &[Dial]) = ("dials-shock", &[ShockRound, ShockDemand, ShockCost]);
        const MONEY: (&str, &[Dial]) = ("dials-cash", &[Cash, FixedCost]);
        match self {
            Self::Prices => &[
                ("dials-firms", &[Firms, Cost, Rounds, SecondCost]),
                (
                    "dials-customers",
                    &[
                        DemandModel,
                        TodayPrice,
                        TodaySales,
                        DearerBy,
                        Loses,
                        ToRivals,
                        Demand,
                        PriceEffect,
                        RivalEffect,
                        Customers,
                        Appeal,
                        Spread,
                        Noise,
                        Loyalty,
                    ],
                ),
                ("dials-prices", &[LowestPrice, HighestPrice, PriceStep]),
                LUCK,
                SHOCK,
                MONEY,
            ],
            Self::Quantities => &[
                ("dials-firms", &[Firms, Cost, Rounds, Capacity, SecondCost]),
                ("dials-customers", &[Demand, Noise]),
                LUCK,
                SHOCK,
                MONEY,
            ],
            Self::Dilemma => &[("dials-payoffs", &[BothCooperate, LoneDefector, LoneCooperator, BothDefect]), PLAY],
            Self::Venture => &[
                ("dials-firms", &[Firms, Cost, Rounds, FixedCost, QualityCost]),
                ("dials-customers", &[CustomersPerFirm, TakeOff, Appeal, QualityAppeal, Spread]),
                ("dials-cash", &[Cash, Credit, Interest]),
                ("dials-prices", &[LowestPrice, HighestPrice, PriceStep]),
                ("dials-capacity", &[MostCapacity, BuildCost, Upkeep]),
                ("dials-advertising", &[MostAdvertising, BrandForHalf]),
                ("dials-rounds", &[MostRounds, Noise]),
                SHOCK,
            ],
        }
    }

    pub fn dials(self) -> impl Iterator<Item = Dial> {
        self.dial_groups().iter().flat_map(|(_, dials)| dials.iter().copied())
    }
}

struct Facts {
    key: &'static str,
    /// `None` if the dial is off in the standard game.
    usual: Option<f64>,
    range: [f64; 2],
    is_whole: bool,
}

impl Dial {
    fn facts(self) -> Facts {
        let whole = |key, usual, range| Facts { key, usual, range, is_whole: true };
        let decimal = |key, usual, range| Facts { key, usual, range, is_whole: false };
        let money = [0.0, MOST_PER_SALE];
        let signed = [-MOST_PER_SALE, MOST_PER_SALE];
        let customers = [0.0, MOST_CUSTOMERS];
        let rounds = [1.0, MOST_ROUNDS];
        match self {
            Firms => whole("firms", Some(2.0), [2.0, Seat::MOST as f64]),
            PriceStep => decimal("price-step", Some(1.0), [0.0001, MOST_PER_SALE]),
            Capacity => whole("capacity", Some(30.0), [1.0, 200.0]),
            DemandModel => whole("model", Some(0.0), [0.0, 1.0]),
            TodayPrice => decimal("today-price", None, [0.01, MOST_PER_SALE]),
            TodaySales => decimal("today-sales", None, [1.0, MOST_CUSTOMERS]),
            DearerBy => decimal("dearer-by", None, [1.0, 100.0]),
            Loses => decimal("loses", None, [1.0, 99.0]),
            ToRivals => decimal("to-rivals", None, [1.0, 99.0]),
            Customers => decimal("customers", Some(100.0), customers),
            Appeal => decimal("appeal", Some(6.0), signed),
            Spread => decimal("spread", Some(1.0), [0.0001, MOST_PER_SALE]),
            LowestPrice => decimal("lowest-price", Some(2.0), money),
            HighestPrice => decimal("highest-price", Some(8.0), money),
            Cost => decimal("cost", Some(2.0), money),
            SecondCost => decimal("second-cost", None, money),
            Demand => decimal("demand", Some(50.0), customers),
            PriceEffect => decimal("price-effect", Some(15.0), customers),
            RivalEffect => decimal("rival-effect", Some(10.0), customers),
            Noise => whole("noise", Some(0.0), [0.0, 100.0]),
            Loyalty => decimal("loyalty", Some(0.0), [0.0, 95.0]),
            ShockRound => whole("shock-round", None, rounds),
            ShockDemand => decimal("shock-demand", Some(0.0), [-100.0, 300.0]),
            ShockCost => decimal("shock-cost", Some(0.0), signed),
            Cash => decimal("cash", None, [0.0, MOST_MONEY]),
            FixedCost => decimal("fixed-cost", Some(0.0), [0.0, MOST_MONEY / MOST_ROUNDS]),
            Credit => whole("credit", Some(50_000.0), [0.0, MOST_BUDGET]),
            Interest => decimal("interest", Some(5.0), [0.0, 50.0]),
            QualityCost => decimal("quality-cost", Some(500.0), [0.0, MOST_BUDGET]),
            MostCapacity => whole("most-capacity", Some(4000.0), [1.0, 10.0 * MOST_CUSTOMERS]),
            BuildCost => decimal("build-cost", Some(40.0), money),
            Upkeep => decimal("upkeep", Some(4.0), money),
            MostAdvertising => whole("most-advertising", Some(20_000.0), [1.0, MOST_BUDGET]),
            BrandForHalf => decimal("brand-for-half", Some(8000.0), [0.01, MOST_BUDGET]),
            CustomersPerFirm => decimal("customers-per-firm", Some(2000.0), customers),
            TakeOff => whole("take-off", Some(7.0), [0.0, 100.0]),
            QualityAppeal => decimal("quality-appeal", Some(3.0), money),
            BothCooperate => decimal("both-cooperate", Some(3.0), signed),
            LoneDefector => decimal("lone-defector", Some(5.0), signed),
            LoneCooperator => decimal("lone-cooperator", Some(0.0), signed),
            BothDefect => decimal("both-defect", Some(1.0), signed),
            Rounds => whole("rounds", Some(20.0), rounds),
            MostRounds => whole("most-rounds", None, rounds),
            Mistakes => decimal("mistakes", Some(0.0), [0.0, 50.0]),
        }
    }

    pub fn key(self) -> &'static str {
        self.facts().key
    }

    pub fn range(self) -> [f64; 2] {
        self.facts().range
    }

    pub fn is_whole(self) -> bool {
        self.facts().is_whole
    }

    pub fn usual(self, trade: Trade) -> Option<f64> {
        match (self, trade) {
            (Rounds, Trade::Dilemma) => Some(200.0),
            (Demand, Trade::Quantities) => Some(60.0),
            (Cost, Trade::Quantities) => Some(0.0),
            (Rounds, Trade::Venture) => Some(16.0),
            (LowestPrice | Cost, Trade::Venture) => Some(20.0),
            (HighestPrice, Trade::Venture) => Some(80.0),
            (PriceStep, Trade::Venture) => Some(2.0),
            (Appeal, Trade::Venture) => Some(52.0),
            (Spread | Noise, Trade::Venture) => Some(10.0),
            (Cash, Trade::Venture) => Some(60_000.0),
            (FixedCost, Trade::Venture) => Some(8000.0),
            _ => self.facts().usual,
        }
    }

    /// Some dials are set by a word. Their value is its place in this list.
    pub fn words(self) -> &'static [&'static str] {
        if self == DemandModel { &["linear", "choice"] } else { &[] }
    }

    /// The word for a value, if this dial has words.
    pub fn word_for(self, value: f64) -> Option<&'static str> {
        self.words().get(value as usize).copied()
    }

    /// A value of this dial, for reading.
    pub fn show(self, value: f64) -> String {
        match self.word_for(value) {
            Some(word) => Text::new(format!("dial-{}-{word}", self.key())).to_string(),
            None => number::show(value),
        }
    }

    pub fn is_percent(self) -> bool {
        matches!(self, Noise | Loyalty | Interest | ShockDemand | Mistakes | DearerBy | Loses | ToRivals)
    }

    pub fn title(self) -> Text {
        Text::new(format!("dial-{}", self.key()))
    }

    pub fn help(self) -> Text {
        Text::new(format!("dial-{}-help", self.key()))
    }

    /// What an empty field means, if it may be empty.
    pub fn when_off(self) -> String {
        match self {
            SecondCost => say!("dial-same"),
            MostRounds => say!("dial-fixed"),
            ShockRound => say!("dial-never"),
            Cash => say!("dial-unlimited"),
            _ => String::new(),
        }
    }

    /// `None` switches a dial off that can be. `parse` knows the decimal marks of a file or of a form.
    pub fn read(self, typed: &str, parse: impl Fn(&str) -> Result<f64, Text>) -> Result<Option<f64>, Text> {
        let Facts { usual, range: [least, most], is_whole, .. } = self.facts();
        let typed =
            if self.is_percent() { typed.trim().trim_end_matches('%') } else { without_currency(typed.trim()) }.trim();
        if !self.words().is_empty() {
            let place = self.words().iter().position(|word| *word == canonical(typed));
            let unknown = || with_hint(text!("unknown-choice", value = typed), typed, self.words().iter().copied());
            return place.map(|place| Some(place as f64)).ok_or_else(unknown);
        }
        if usual.is_none() && (typed.is_empty() || typed.eq_ignore_ascii_case("none")) {
            return Ok(None);
        }
        let with_cure = |cause: Text| {
            let has_digits = typed.contains(|letter: char| letter.is_ascii_digit());
            if has_digits && cause.key() == "not-a-number" { text!("dial-only-digits", cause = cause) } else { cause }
        };
        let value = if is_whole {
            number::parse_whole(typed, least as u64, most as u64)? as f64
        } else {
            parse(typed).map_err(with_cure)?
        };
        if !(least..=most).contains(&value) {
            return Err(text!("not-between", value = typed, least = number::show(least), most = number::show(most)));
        }
        Ok(Some(value))
    }
}
