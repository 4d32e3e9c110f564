//! Which charts a venture shows, and its words. Only settled quarters go into them.

use super::decision::Decision;
use super::firm::{Books, Firm};
use super::model::amount;
use super::rules::Venture;
use crate::base::number;
use crate::base::text::{Text, say, text};
use crate::engine::game::{Game, HasMarket, MarketReplay, Marks, Move, Seat};
use crate::engine::market_picture::{Chart, Companion, Figure, MarketCharts, MarketPicture, Timeline, firm_name};
use crate::games::business::charted::Charted;

impl Charted for Venture {
    fn timeline(&self, replay: &MarketReplay<Books>) -> Timeline<'_> {
        let shock = self.model.shock_quarter.filter(|shock| *shock <= replay.now.quarters);
        Timeline {
            most_rounds: self.quarters[1].into(),
            shocks: shock.into_iter().map(usize::from).collect(),
            ..Timeline::new(self.seats(), self.decisions(), replay.rounds(self), |amount| self.scenario.money(amount))
        }
    }

    fn picture<'a>(&self, replay: &MarketReplay<Books>, timeline: Timeline<'a>, marks: Marks) -> MarketPicture<'a> {
        let MarketReplay { now: books, settled } = replay;
        let prospect = marks.preview.and_then(|candidate| self.prospect(books, candidate));
        MarketPicture {
            charts: MarketCharts { timeline, charts: self.charts(settled, books.is_over) },
            title: self.title(books, marks),
            note: prospect.map(|words| words.to_string()).or_else(|| self.situation(books, settled)),
            mover: (!books.is_over).then(|| self.mover(books)),
            due: books.due as usize,
        }
    }

    fn prospect(&self, books: &Books, candidate: Move) -> Option<Text> {
        if !self.is_legal(books, candidate) {
            return None;
        }
        let (decision, deal) = self.deal(candidate);
        let mut imagined = *books;
        imagined.firms[books.mover].waiting[decision] = deal.meant;
        let outlook = self.outlook_in(&imagined);
        let (plan, scenario) = (outlook.me().waiting, &self.scenario);
        let cash = || scenario.money(amount(outlook.expected_cash(plan, outlook.expected_demand())));
        Some(match decision {
            Decision::Quality => text!(
                "venture-if-quality",
                worth = scenario.price(self.model.worth(plan)),
                cost = scenario.money(self.model.cost_of_quality(plan))
            ),
            Decision::Price => {
                let margin = self.model.value(plan, Decision::Price) - outlook.unit_cost();
                text!("venture-if-price", margin = scenario.price(margin))
            }
            Decision::Advertising => text!(
                "venture-if-advertising",
                share = number::percent(outlook.expected_awareness()),
                demand = outlook.expected_demand()
            ),
            Decision::Capacity => text!("venture-if-capacity", demand = outlook.expected_demand(), cash = cash()),
            Decision::Loan => text!("venture-if-loan", cash = cash()),
        })
    }

    fn gloss(&self, named: Move) -> Option<Text> {
        Some(self.move_in_words(named))
    }

    fn draw_in_words(&self) -> Text {
        text!("market-shared-lead")
    }
}

impl Venture {
    /// Above a row of options it names their decision.
    fn title(&self, books: &Books, marks: Marks) -> String {
        if books.is_over {
            return say!("venture-after", quarters = u32::from(books.quarters));
        }
        let [fewest, most] = self.quarters.map(u32::from);
        let quarter = books.quarters + 1;
        let when = if fewest == most {
            say!("venture-quarter-of", quarter = u32::from(quarter), quarters = most)
        } else {
            say!("venture-quarter", quarter = u32::from(quarter))
        };
        if marks.hides_choices || marks.is_bare { when } else { format!("{when} · {}", books.due.title()) }
    }

    /// The starting cash, last quarter's news, or else how far the market has grown.
    fn situation(&self, books: &Books, settled: &[Books]) -> Option<String> {
        let share = number::percent(self.model.maturity(books.quarters + 1));
        if settled.is_empty() {
            let cash = self.scenario.money(amount(self.model.capital));
            return Some(say!("venture-at-start", cash = cash, share = share));
        }
        news(settled).or_else(|| (!books.is_over).then(|| say!("venture-market-at", share = share)))
    }

    fn charts(&self, settled: &[Books], is_over: bool) -> Vec<Chart> {
        let companion = |name: String, figure: &dyn Fn(&Firm) -> Option<f64>| {
            let of_firm = |place: usize| {
                let quarters = settled.iter().map(|books| &books.firms[place]);
                quarters.take_while(|firm| !firm.sat_out).map(figure).collect()
            };
            Some(Companion { name, values: (0..self.seats()).map(of_firm).collect() })
        };
        let debt = |firm: &Firm| Some(self.model.value(firm.plan, Decision::Loan));
        let demand = |firm: &Firm| firm.plan.is_in_market().then_some(f64::from(firm.last.demand));
        let mut charts = vec![
            Chart { companion: companion(say!("venture-debt"), &debt), ..Figure::Cash.into() },
            Chart {
                companion: companion(say!("venture-demand"), &demand),
                ..Figure::Decision(Decision::Capacity as usize).into()
            },
            Figure::Price.into(),
            Figure::Decision(Decision::Quality as usize).into(),
        ];
        // The last charts may find no room. While firms decide, they need the rivals' prices more than the valley.
        let valley = Chart { below_zero: Some(say!("venture-valley")), ..Figure::ProfitSoFar.into() };
        charts.insert(if is_over { 0 } else { 3 }, valley);
        charts
    }
}

/// Who went bust in the last quarter, or else who entered or left. The title's line has room for only one of these.
fn news(settled: &[Books]) -> Option<String> {
    let (now, earlier) = settled.split_last()?;
    let (mut went_bust, mut entered, mut left) = (Vec::new(), Vec::new(), Vec::new());
    for (seat, firm) in Seat::ALL.into_iter().zip(&now.firms).filter(|(_, firm)| !firm.sat_out) {
        let was_in_market = earlier.last().is_some_and(|before| before.firms[seat.index()].is_in_market());
        if firm.is_bust {
            went_bust.push(seat);
        } else if firm.is_in_market() && !was_in_market {
            entered.push(seat);
        } else if was_in_market && !firm.is_in_market() {
            left.push(seat);
        }
    }
    let item = |words: Text, seats: Vec<Seat>| {
        Some(words.with("firm", firm_name(*seats.first()?)).with("count", seats.len()).to_string())
    };
    let items = [
        item(text!("venture-went-bust"), went_bust),
        item(text!("venture-entered"), entered),
        item(text!("venture-left"), left),
    ];
    items.into_iter().flatten().next()
}
