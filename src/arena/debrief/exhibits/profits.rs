//! What everyone earned.

use crate::arena::debrief::charts::{Bar, Bars, Content};
use crate::arena::debrief::exhibit::{Exhibit, paragraph};
use crate::arena::debrief::figures::{Debrief, Profit};
use crate::arena::debrief::participant::Role;
use crate::base::text::say;

/// So many participants have a bar.
pub const MOST_PROFITS: usize = 60;

pub fn exhibit(debrief: &Debrief, own: Option<usize>) -> Option<Exhibit> {
    let most = debrief.profits.iter().map(|profit| profit.amount).max_by(f64::total_cmp)?;
    let best: Vec<usize> = debrief.profits.iter().filter(|one| one.amount == most).map(|one| one.participant).collect();
    let (profit, average) = (debrief.money(most), debrief.money(debrief.average_profit()));
    let (names, count) = (debrief.names(&best, 2), best.len());
    let headline = if count == debrief.profits.len() {
        say!("debrief-profits-level", profit = profit)
    } else if most < 0.0 {
        say!("debrief-profits-losses", names = names, count = count, loss = debrief.money(-most))
    } else {
        say!("debrief-profits-headline", names = names, count = count, profit = profit, average = average)
    };
    let bars = debrief.profit_bars(own, MOST_PROFITS);
    let shown = bars.bars.len();
    let caption = paragraph([
        Some(if debrief.is_live { say!("debrief-profits-live") } else { say!("debrief-profits-about") }),
        bars.bars.iter().any(|bar| bar.margin > Some(0.0)).then(|| say!("debrief-profits-margins")),
        bars.bars.iter().any(|bar| bar.is_pale).then(|| say!("debrief-pale-bars")),
        debrief.lead.as_ref().map(ToString::to_string),
        (shown < debrief.profits.len()).then(|| say!("only-the-best", shown = shown, all = debrief.profits.len())),
    ]);
    Some(Exhibit { title: say!("debrief-profits"), headline, caption, content: Content::Bars(bars) })
}

impl Debrief {
    /// The best. The reader's own takes the last place if it is not among them.
    pub(in crate::arena::debrief) fn profit_bars(&self, own: Option<usize>, most: usize) -> Bars {
        let is_own = |profit: &Profit| Some(profit.participant) == own;
        let mut shown: Vec<&Profit> = self.profits.iter().take(most).collect();
        if let Some(own) = self.profits.iter().skip(most).find(|profit| is_own(profit)) {
            shown.pop();
            shown.push(own);
        }
        let bar = |profit: &Profit| {
            let name = self.name(profit.participant);
            Bar {
                name: profit.rank.map_or_else(|| name.clone(), |rank| format!("{rank}. {name}")),
                value: profit.amount,
                words: self.money(profit.amount),
                margin: profit.margin,
                is_pale: self.is_guest(profit.participant),
                is_own: is_own(profit),
            }
        };
        let mut marks = Vec::new();
        for (look, name, level) in self.named_yardsticks(false) {
            marks.push((look, say!("debrief-profit-at", name = name, profit = self.money(level.profit)), level.profit));
        }
        Bars::new(shown.into_iter().map(bar).collect(), marks)
    }

    /// Whether it is a bundled strategy among people or teams.
    pub(super) fn is_guest(&self, participant: usize) -> bool {
        self.participants[participant].role == Role::Bundled
            && self.participants.iter().any(|other| other.role != Role::Bundled)
    }
}
