//! A venture's valley of death: the profit so far of firms that all enter at once and build for their demand.

use crate::base::scene::{Layer, Palette, Rect, Size};
use crate::base::text::{Text, say, text};
use crate::engine::game::Trading;
use crate::engine::market_picture::{Chart, Figure, MarketCharts, Timeline};
use crate::games::catalog::Scenario;

#[derive(Clone)]
pub struct Valley {
    course: Vec<Trading>,
}

impl Valley {
    pub fn of(scenario: &Scenario) -> Option<Self> {
        let course = scenario.plain_course();
        (!course.is_empty()).then_some(Self { course })
    }

    pub fn in_words(&self, scenario: &Scenario) -> Text {
        let (mut cents, mut lowest, mut bottom) = (0, 0, 0);
        for (quarter, trading) in (1u32..).zip(&self.course) {
            cents += trading.cents;
            if trading.went_bust {
                return text!("venture-course-bust", quarter = quarter);
            }
            if cents < lowest {
                (lowest, bottom) = (cents, quarter);
            }
        }
        let money = |cents: i64| scenario.money(cents as f64 / 100.0);
        if lowest == 0 {
            return text!("venture-course-flat", profit = money(cents));
        }
        text!("venture-course", loss = money(-lowest), quarter = bottom, profit = money(cents))
    }

    pub fn draw(&self, scenario: &Scenario, size: Size, palette: &Palette) -> Layer {
        let rounds = self.course.iter().map(|trading| vec![Some(trading.clone())]).collect();
        let timeline = Timeline {
            most_rounds: scenario.rounds()[1].into(),
            ..Timeline::new(1, Vec::new(), rounds, |amount| scenario.money(amount))
        };
        let chart = Chart { below_zero: Some(say!("venture-valley")), ..Figure::ProfitSoFar.into() };
        let mut layer = Layer::default();
        MarketCharts { timeline, charts: vec![chart] }.draw(&mut layer, Rect::of_size(size), palette);
        layer
    }
}

#[cfg(test)]
mod tests {
    use crate::base::storage::Location;
    use crate::games::catalog;
    use crate::studio::shell::Message;
    use crate::studio::testing::Driver;

    #[test]
    fn the_form_shows_how_deep_the_valley_is() {
        let mut driver = Driver::start_in(&Location::in_memory(), None);
        driver.send(Message::ChooseGame(catalog::game("venture").unwrap())).send(Message::EditScenario);
        driver
            .see("If all enter at once and build for their demand, each is 55,656 down by quarter 7*")
            .check_page("venture-form");
        driver.type_into("Starting cash", "1000").type_into("Credit limit", "0");
        driver.see("If all enter at once and build for their demand, they go bust in quarter 1.*");
    }
}
