//! What one of a market's charts shows.

use super::timeline::Timeline;
use crate::base::number;
use crate::base::text::say;
use crate::engine::game::{Seat, Trading};

/// With more firms, only the viewer's line has a token for each round, and the others one at their end.
pub const FEW_FIRMS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// The option chosen for the decision in this place.
    Decision(usize),
    /// The same for a decision with two options, as a strip for each firm: the second option is a bar.
    EitherOr(usize),
    /// What each firm's customers paid.
    Price,
    /// The price, where it is the same for all firms.
    MarketPrice,
    Sales,
    Profit,
    ProfitSoFar,
    Cash,
}

#[derive(Clone, Debug)]
pub struct Chart {
    pub figure: Figure,
    /// With none, the figure names it.
    pub title: Option<String>,
    /// Named lines across it.
    pub levels: Vec<(f64, String)>,
    pub companion: Option<Companion>,
    /// With a name, the part below 0 is shaded.
    pub below_zero: Option<String>,
}

/// A second figure in the same unit, such as debt beside cash. It is dashed, and among many firms only the viewer's is drawn.
#[derive(Clone, Debug)]
pub struct Companion {
    pub name: String,
    /// By seat, and then by round.
    pub values: Vec<Vec<Option<f64>>>,
}

impl From<Figure> for Chart {
    fn from(figure: Figure) -> Self {
        Self { figure, title: None, levels: Vec::new(), companion: None, below_zero: None }
    }
}

impl Chart {
    pub(super) fn heading(&self, timeline: &Timeline<'_>) -> String {
        self.title.clone().unwrap_or_else(|| match self.figure {
            Figure::Decision(place) | Figure::EitherOr(place) => {
                timeline.decisions.get(place).map(|decision| decision.title.to_string()).unwrap_or_default()
            }
            Figure::Price | Figure::MarketPrice => say!("market-price"),
            Figure::Sales => say!("market-sales"),
            Figure::Profit => say!("market-profit"),
            Figure::ProfitSoFar => say!("market-so-far"),
            Figure::Cash => say!("market-cash"),
        })
    }

    /// For each round that the firm took part in. One with nothing on offer has no price.
    pub(super) fn values(&self, timeline: &Timeline<'_>, seat: Seat) -> Vec<Option<f64>> {
        let mut cents_so_far = 0;
        let value = |trading: &Trading| {
            cents_so_far += trading.cents;
            match self.figure {
                Figure::Decision(place) | Figure::EitherOr(place) => {
                    Some(timeline.decisions.get(place)?.options.get(*trading.options.get(place)?)?.value)
                }
                Figure::Price | Figure::MarketPrice => trading.price,
                Figure::Sales => Some(trading.sales),
                Figure::Profit => Some(trading.cents as f64 / 100.0),
                Figure::ProfitSoFar => Some(cents_so_far as f64 / 100.0),
                Figure::Cash => trading.cash_in_cents.map(|cents| cents as f64 / 100.0),
            }
        };
        timeline.tradings(seat).map(value).collect()
    }

    /// The firms' whose companion is drawn.
    pub(super) fn companions(&self, timeline: &Timeline<'_>) -> Vec<(Seat, &[Option<f64>])> {
        let is_shown = |seat: Seat| timeline.viewer.map_or(timeline.firms <= FEW_FIRMS, |viewer| viewer == seat);
        let all = self.companion.iter().flat_map(|companion| timeline.seats().zip(&companion.values));
        all.filter(|(seat, _)| is_shown(*seat)).map(|(seat, values)| (seat, &values[..])).collect()
    }

    /// A decision's chart with no companion spans its options. Any other spans 0 and what there is to show.
    pub(super) fn range(&self, timeline: &Timeline<'_>) -> [f64; 2] {
        if let Figure::Decision(place) | Figure::EitherOr(place) = self.figure
            && let Some([first, .., last]) = timeline.decisions.get(place).map(|decision| &decision.options[..])
            && first.value < last.value
            && self.companion.is_none()
        {
            return [first.value, last.value];
        }
        let values = timeline.seats().flat_map(|seat| self.values(timeline, seat)).flatten();
        let companions = self.companions(timeline).into_iter().flat_map(|(_, values)| values).flatten().copied();
        let all = values.chain(companions).chain(self.levels.iter().map(|(value, _)| *value));
        let [low, high] = all.fold([0.0, 0.0], |[low, high], one| [one.min(low), one.max(high)]);
        [tidy(low), tidy(if low < 0.0 { high } else { high.max(1.0) })]
    }

    pub(super) fn in_words(&self, timeline: &Timeline<'_>, value: f64) -> String {
        match self.figure {
            Figure::Decision(place) | Figure::EitherOr(place) => {
                let mut options = timeline.decisions.get(place).into_iter().flat_map(|decision| &decision.options);
                let option = options.find(|option| (option.value - value).abs() < 1e-9);
                option.map_or_else(|| number::brief(value), |option| option.label.clone())
            }
            Figure::Sales => number::sales(value),
            _ => (timeline.money)(value),
        }
    }

    /// The values that get a line across the chart, if it has room for them. The first two always do.
    pub(super) fn ticks(&self, timeline: &Timeline<'_>) -> [f64; 3] {
        let [low, high] = self.range(timeline);
        let middle = match self.figure {
            Figure::Decision(place) if self.companion.is_none() => {
                let options = timeline.decisions.get(place).map_or(&[][..], |decision| &decision.options);
                options.get(options.len() / 2).map_or(low, |option| option.value)
            }
            _ if low < 0.0 => 0.0,
            _ => (low + high) / 2.0,
        };
        [low, high, middle]
    }
}

/// The next round figure at or beyond this one, away from 0.
fn tidy(figure: f64) -> f64 {
    let unit = libm::pow(10.0, libm::log10(figure.abs().max(1.0)).floor());
    let tops = [0.0, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 10.0].map(|top| top * unit);
    tops.into_iter().find(|top| *top >= figure.abs()).unwrap_or(figure).copysign(figure)
}
