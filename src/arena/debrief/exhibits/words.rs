//! Words and lines that several topics share.

use crate::arena::debrief::charts::{Lines, Look, Series};
use crate::arena::debrief::figures::Debrief;
use crate::arena::debrief::subject::Subject;
use crate::arena::debrief::yardsticks::Level;
use crate::base::number;
use crate::base::scene::Font;
use crate::base::text::{printable, say};
use crate::games::catalog::{Dial, Label};

/// Within a sentence, in sizes of the type.
const LONGEST_NAME: f32 = 13.5;

impl Debrief {
    pub(in crate::arena::debrief) fn name(&self, participant: usize) -> String {
        printable(&self.participants[participant].name)
    }

    /// Up to `most` names, and how many more there are.
    pub(in crate::arena::debrief) fn names(&self, participants: &[usize], most: usize) -> String {
        let mut names: Vec<String> = participants
            .iter()
            .take(most)
            .map(|place| Font::regular(1.0).shortened(&self.name(*place), LONGEST_NAME))
            .collect();
        if participants.len() > most {
            return format!("{} {}", names.join(", "), say!("and-more", count = participants.len() - most));
        }
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { say!("debrief-and", others = names.join(", "), last = last) }
    }

    /// The market's name. A tournament's is often only that of its folder, which means nothing to participants.
    pub fn title(&self) -> String {
        printable(&self.own_name().map_or_else(|| self.game.title().to_string(), str::to_owned))
    }

    fn own_name(&self) -> Option<&str> {
        self.game.market()?.scenario.label(Label::Name)
    }

    /// What the title leaves to say of the game, and how much of it was played.
    pub(in crate::arena::debrief) fn occasion(&self) -> String {
        let scenario = self.game.subtitle().filter(|_| self.own_name().is_none());
        let game = scenario.unwrap_or_else(|| self.game.title());
        say!("debrief-occasion", game = game, markets = self.all_markets, firms = self.game.rules.seats())
    }

    /// As the trainer wrote it, in one paragraph.
    pub fn story(&self) -> Option<String> {
        let story = self.game.market()?.scenario.label(Label::Story)?;
        Some(printable(&story.split_whitespace().collect::<Vec<_>>().join(" ")))
    }

    /// Today's price and the cost of a sale before any shock, as far as the market has them.
    pub fn starting_figures(&self) -> Option<String> {
        let scenario = &self.game.market()?.scenario;
        let has_one_cost =
            scenario.trade.dials().any(|dial| dial == Dial::Cost) && scenario.get(Dial::SecondCost).is_none();
        let cost = has_one_cost.then(|| scenario.value(Dial::Cost));
        let mut figures = Vec::new();
        for (dial, amount) in [(Dial::TodayPrice, self.todays_price()), (Dial::Cost, cost)] {
            figures.extend(amount.map(|amount| format!("{}: {}", dial.title(), scenario.price(amount))));
        }
        (!figures.is_empty()).then(|| figures.join(" · "))
    }

    pub(in crate::arena::debrief) fn todays_line(&self, rounds: usize) -> Option<Series> {
        let values = vec![Some(self.todays_price()?); rounds];
        Some(Series { name: Some(Dial::TodayPrice.title().to_string()), values, look: Look::Today })
    }

    /// `None` if all markets are counted.
    pub fn note_on_sample(&self) -> Option<String> {
        self.is_sample().then(|| say!("debrief-sample", shown = self.markets.len(), all = self.all_markets))
    }

    /// An average price, or in the dilemma a share.
    pub(in crate::arena::debrief) fn show_price(&self, value: f64) -> String {
        match self.game.market() {
            Some(market) if self.subject != Subject::Cooperation => market.scenario.price(number::rounded(value, 9)),
            _ => number::percent(value),
        }
    }

    pub(in crate::arena::debrief) fn show_choice(&self, value: f64) -> String {
        if self.subject == Subject::Quantities { number::money(value) } else { self.show_price(value) }
    }

    /// Those that there are, with their names. `is_price` says that they stand for what customers pay.
    pub(in crate::arena::debrief) fn named_yardsticks(&self, is_price: bool) -> Vec<(Look, String, &Level)> {
        let yardsticks = &self.yardsticks;
        let subject = if is_price && self.subject == Subject::Quantities { Subject::Prices } else { self.subject };
        let equilibrium = if yardsticks.is_for_one_round {
            say!("debrief-equilibrium-of-round")
        } else {
            say!("debrief-equilibrium")
        };
        let all = [
            (Look::Common, say!("debrief-common", subject = subject.key()), &yardsticks.common),
            (Look::Equilibrium, equilibrium, &yardsticks.equilibrium),
        ];
        all.into_iter().filter_map(|(look, name, level)| Some((look, name, level.as_ref()?))).collect()
    }

    pub(in crate::arena::debrief) fn yardstick_lines(&self, is_price: bool, rounds: usize) -> Vec<Series> {
        let line = |(look, name, level): (Look, String, &Level)| {
            let values = self.yardsticks.by_round(if is_price { level.price } else { level.choice }, rounds);
            Series { name: Some(name), values, look }
        };
        self.named_yardsticks(is_price).into_iter().map(line).collect()
    }

    /// With the axis and the shock of this game.
    pub(in crate::arena::debrief) fn by_round(
        &self,
        series: Vec<Series>,
        also: &[f64],
        show: impl Fn(f64) -> String,
    ) -> Lines {
        let mut lines = Lines::new(series, also, show);
        lines.axis = say!("debrief-round", subject = self.subject.key());
        lines.shock_round = self.yardsticks.shock_round;
        lines
    }
}
