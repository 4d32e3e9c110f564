//! What a market's figures imply, for someone who has never seen a demand curve.

use super::chart::ProfitChart;
use super::valley::Valley;
use crate::arena::report::business::yardsticks_of_round;
use crate::base::number;
use crate::base::text::{Text, say, text};
use crate::games::catalog::{Dial, Label, Scenario};
use crate::studio::view::{Gap, Group, Length, Mood, Picture, column, notice, small, strong};

const CHART_HEIGHT: f32 = 220.0;

/// Worked out once for each change, since the yardsticks play whole games.
#[derive(Clone)]
pub struct Outlook {
    pub scenario: Scenario,
    chart: Option<ProfitChart>,
    valley: Option<Valley>,
    findings: Vec<Text>,
    oddities: Vec<Text>,
}

impl Outlook {
    pub fn of(scenario: Scenario) -> Self {
        let valley = Valley::of(&scenario);
        let course = valley.as_ref().map(|valley| valley.in_words(&scenario));
        let findings =
            today_in_words(&scenario).into_iter().chain(course).chain(yardsticks_of_round(&scenario)).collect();
        Self { chart: ProfitChart::of(&scenario), valley, findings, oddities: scenario.oddities(), scenario }
    }

    pub fn view<'a, M: 'a>(&'a self) -> Group<'a, M> {
        let chart = self.chart.as_ref().map(|chart| {
            Picture::new(Length::Fill, CHART_HEIGHT, move |surface| chart.draw(surface.size, surface.palette).into())
                .named(say!("market-chart"))
        });
        let valley = self.valley.as_ref().map(|valley| {
            Picture::new(Length::Fill, CHART_HEIGHT, move |surface| {
                valley.draw(&self.scenario, surface.size, surface.palette).into()
            })
            .named(say!("market-so-far"))
        });
        let oddities = self.oddities.iter().map(|words| notice(Mood::Warning, small(words)).width(Length::Fill));
        let findings = Group::column(self.findings.iter().map(small)).gap(Gap::Snug);
        column![strong(say!("market-outlook")), chart, valley].extend(oddities).push(findings).width(Length::Fill)
    }
}

/// The figures as the market has them, so that the trainer can see that they were understood.
fn today_in_words(scenario: &Scenario) -> Option<Text> {
    let today = scenario.today()?;
    let curve = scenario.demand_curve();
    let dearer = today.price * (1.0 + today.dearer_by);
    let profit = |price: f64| {
        let margin = price - scenario.value(Dial::Cost);
        scenario.money(margin * curve.sales(price, today.price) - scenario.value(Dial::FixedCost))
    };
    let sales = |price: f64| number::sales(curve.sales(price, today.price));
    Some(text!(
        "market-today",
        sales = sales(today.price),
        product = scenario.label(Label::Product).map_or_else(|| say!("market-units"), str::to_owned),
        price = scenario.price(today.price),
        profit = profit(today.price),
        dearer = scenario.price(dearer),
        fewer = sales(dearer),
        then = profit(dearer),
    ))
}
