//! What one participant might think about, from their own markets.

use super::course::Course;
use super::figures::{Debrief, Profit};
use crate::base::number;
use crate::base::text::say;

/// One participant's firms, and those that they met.
#[derive(Default)]
pub struct OwnMarkets {
    pub own: Course,
    pub rivals: Course,
}

impl Debrief {
    pub(super) fn markets_of(&self, participant: usize) -> OwnMarkets {
        let mut found = OwnMarkets::default();
        for distinct in self.distinct.iter().filter(|one| one.record.players.contains(&participant)) {
            let market = self.replay(&distinct.record);
            for (seat, player) in distinct.record.players.iter().enumerate() {
                let course = if *player == participant { &mut found.own } else { &mut found.rivals };
                self.count_firm(course, &market, seat, distinct.times);
            }
        }
        found
    }

    /// Four at most.
    pub(super) fn questions(&self, profit: &Profit, markets: &OwnMarkets) -> Vec<String> {
        let mut questions = Vec::new();
        questions.extend(self.on_rivals(markets));
        questions.extend(self.on_price_war(profit.participant));
        questions.extend(self.on_outcome(profit, markets));
        questions.push(say!("debrief-ask-own-market"));
        questions
    }

    fn on_rivals(&self, markets: &OwnMarkets) -> Option<String> {
        let own = self.show_choice(markets.own.choice.value()?);
        let rivals = self.show_choice(markets.rivals.choice.value()?);
        let subject = self.subject.key();
        if own == rivals {
            return Some(say!("debrief-ask-alike", subject = subject, own = own));
        }
        let way = if markets.own.choice.value() < markets.rivals.choice.value() { "lower" } else { "higher" };
        Some(say!("debrief-ask-rivals", subject = subject, way = way, own = own, rivals = rivals))
    }

    fn on_price_war(&self, participant: usize) -> Option<String> {
        let starts = self.starts()[participant];
        let subject = self.subject.key();
        let share = |count: usize| match starts.markets {
            1 => say!("debrief-in-own-market"),
            all => say!("debrief-in-own-markets", share = number::percent(count as f64 / all as f64)),
        };
        let cuts = starts.started - starts.opened;
        if starts.markets == 0 {
            None
        } else if starts.opened > cuts {
            Some(say!("debrief-ask-opened", subject = subject, markets = share(starts.opened)))
        } else if cuts > 0 {
            Some(say!("debrief-ask-started", subject = subject, markets = share(cuts)))
        } else if starts.wars > 0 {
            Some(say!("debrief-ask-drawn-in", subject = subject, markets = share(starts.wars)))
        } else {
            Some(say!("debrief-ask-peace", subject = subject))
        }
    }

    fn on_outcome(&self, profit: &Profit, markets: &OwnMarkets) -> Option<String> {
        if markets.own.bust.value() > Some(0.0) {
            return Some(say!("debrief-ask-bust"));
        }
        let Some(common) = &self.yardsticks.common else {
            return markets.own.entry.value().map(|round| say!("debrief-ask-entry", round = round.round() as u64));
        };
        let (own, best) = (self.money(profit.amount), self.money(common.profit));
        Some(if profit.amount < common.profit && own != best {
            say!("debrief-ask-gap", own = own, best = best)
        } else {
            say!("debrief-ask-ahead", own = own, best = best)
        })
    }
}
