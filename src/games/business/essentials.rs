//! Which of a market's settings matter, and its main figures in a line.

use super::demand::DemandCurve;
use super::dial::Dial;
use super::label::Label;
use super::scenario::Scenario;
use super::today::Today;
use super::trade::Trade;
use crate::base::number;
use crate::base::text::say;

impl Dial {
    /// Most markets do without it, so the form folds it away.
    pub fn is_rare(self, trade: Trade) -> bool {
        use Dial::*;
        if trade == Trade::Venture
            && matches!(self, QualityCost | QualityAppeal | Spread | Interest | Upkeep | BrandForHalf | Noise)
        {
            return true;
        }
        let is_extra = matches!(
            self,
            SecondCost
                | Noise
                | Loyalty
                | ShockRound
                | ShockDemand
                | ShockCost
                | Cash
                | FixedCost
                | MostRounds
                | Mistakes
        );
        is_extra && self.usual(trade).is_none_or(|usual| usual == 0.0)
    }
}

impl Scenario {
    /// Whether the dial makes a difference in this market.
    pub fn uses(&self, dial: Dial) -> bool {
        if self.trade != Trade::Prices {
            return dial != Dial::SecondCost || self.firms() == 2;
        }
        match dial {
            Dial::SecondCost => self.firms() == 2,
            Dial::Loyalty => !self.customers_choose(),
            _ if Today::DIALS.contains(&dial) => self.today().is_some(),
            _ if DemandCurve::DIALS.contains(&dial) => self.demand_curve().dials().iter().any(|(own, _)| *own == dial),
            _ => true,
        }
    }

    /// The paragraphs of its story. A bundled market has one sentence.
    pub fn story_lines(&self) -> Vec<String> {
        match self.label(Label::Story) {
            Some(story) => story.lines().filter(|line| !line.is_empty()).map(str::to_owned).collect(),
            None if self.is_own() => Vec::new(),
            None => vec![self.about().to_string()],
        }
    }

    /// What every participant may know. It leaves out a shock, which is to come as a surprise.
    pub fn in_figures(&self) -> String {
        let has = |dial: Dial| self.trade.dials().any(|own| own == dial);
        let price = |dial: Dial| self.price(self.value(dial));
        let mut figures = Vec::new();
        if has(Dial::Firms) {
            figures.push(match self.label(Label::Product) {
                Some(product) => say!("figures-firms-sell", count = self.firms(), product = product),
                None => say!("figures-firms", count = self.firms()),
            });
        }
        if let Some(today) = self.today() {
            figures.push(say!("figures-today", sales = number::sales(today.sales), price = self.price(today.price)));
        }
        if has(Dial::LowestPrice) {
            let steps = self.steps();
            let [lowest, highest] = [0, steps.count - 1].map(|choice| self.price(steps.value(choice as u8)));
            figures.push(say!("figures-prices", lowest = lowest, highest = highest));
        }
        if self.trade == Trade::Quantities {
            figures.push(say!("figures-capacity", most = number::show(self.value(Dial::Capacity))));
        }
        if has(Dial::Cost) && self.get(Dial::SecondCost).is_none() {
            figures.push(say!("figures-cost", cost = price(Dial::Cost)));
        }
        if self.trade == Trade::Venture {
            let [cash, credit, fixed] =
                [Dial::Cash, Dial::Credit, Dial::FixedCost].map(|dial| self.money(self.value(dial)));
            figures.push(say!("figures-venture", cash = cash, credit = credit, fixed = fixed));
        }
        figures.push(match self.rounds().map(u32::from) {
            [fewest, most] if fewest < most => say!("figures-rounds-between", fewest = fewest, most = most),
            [count, _] => say!("figures-rounds", count = count),
        });
        figures.join(" · ")
    }
}
