//! How today's figures and a scenario's other settings go together.

use super::demand::DemandCurve;
use super::dial::Dial;
use super::scenario::Scenario;
use super::today::Today;
use super::trade::Trade;
use crate::base::number;
use crate::base::text::{Text, text};

impl Scenario {
    /// All at once, and checked. Where they bring in today's figures, prices that they leave open are suggested.
    pub fn with_settings(mut self, settings: &[(Dial, Option<f64>)]) -> Result<Self, (Dial, Text)> {
        let given = |dial: Dial| settings.iter().rfind(|(own, _)| *own == dial).and_then(|(_, value)| *value);
        let gives_today = Today::DIALS.into_iter().any(|dial| given(dial).is_some());
        if gives_today && let Some(dial) = DemandCurve::DIALS.into_iter().find(|dial| given(*dial).is_some()) {
            return Err((dial, text!("today-or-demand", key = dial.key())));
        }
        if self.trade == Trade::Venture && settings.contains(&(Dial::Cash, None)) {
            return Err((Dial::Cash, text!("venture-needs-cash")));
        }
        let had_today = self.today().is_some();
        // A setting of the demand ends the short way, so it must find the firms and the model as they will be.
        let (of_demand, others): (Vec<_>, Vec<_>) =
            settings.iter().copied().partition(|(dial, _)| DemandCurve::DIALS.contains(dial));
        for (dial, value) in others.into_iter().chain(of_demand) {
            self = self.with(dial, value);
        }
        self.check_today()?;
        if !had_today && let Some(suggested) = self.suggested_prices(Today::PRICE_DIALS.map(given)) {
            for (dial, value) in Today::PRICE_DIALS.into_iter().zip(suggested) {
                self = self.with(dial, Some(value));
            }
        }
        self.check().map(|()| self)
    }

    /// Values for [`Today::PRICE_DIALS`], if there are today's figures.
    pub fn suggested_prices(&self, given: [Option<f64>; 3]) -> Option<[f64; 3]> {
        Some(self.today()?.suggested_prices(self.demand_curve(), self.value(Dial::Cost), given))
    }

    fn check_today(&self) -> Result<(), (Dial, Text)> {
        if Today::DIALS.into_iter().all(|dial| self.get(dial).is_none()) {
            return Ok(());
        }
        let needed = [Dial::TodayPrice, Dial::TodaySales, Dial::Loses];
        if let Some(missing) = needed.into_iter().find(|dial| self.get(*dial).is_none()) {
            return Err((missing, text!("today-missing", key = missing.key())));
        }
        for (dial, value) in self.demand_curve().dials() {
            let [least, most] = dial.range();
            if !(least..=most).contains(&value) {
                let is_price = matches!(dial, Dial::Appeal | Dial::Spread);
                let (blamed, message) =
                    if is_price { (Dial::Loses, "today-too-flat") } else { (Dial::TodaySales, "today-too-large") };
                let value = number::show(number::rounded(value, 3));
                return Err((blamed, Text::new(message).with("name", dial.title()).with("value", value)));
            }
        }
        Ok(())
    }
}
