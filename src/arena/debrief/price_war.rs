//! Who started a market's price war.
//!
//! A war is a cut below all rivals and below the best common price, which at least half of the rivals follow within
//! three rounds, so that the average price falls. If that cut answered an earlier one, the earlier one started it.
//! The lowest opening can set one off too, but it is a cut only if it lies below today's price.
//! Offering more, and defecting, count as cuts too. Rounds count from 0 here.

use super::market::{Choice, Market};
use super::subject::Subject;

/// So many rounds after something has happened, a cut may be an answer to it.
pub const ANSWER_ROUNDS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct PriceWar {
    pub round: usize,
    pub cause: Cause,
    /// It began with the lowest opening, for which nobody lowered a price.
    pub is_opening: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The seats that cut, or opened lowest, on purpose.
    Firms(Vec<usize>),
    /// All cut at once.
    Everyone,
    /// A slip, or a random opening.
    Chance,
    /// A shock, or a firm that entered or left.
    Change,
    /// The computer, for a firm that had forfeited or a person who was absent.
    StandIn,
}

/// What a cut is judged against.
#[derive(Clone, Debug, Default)]
pub struct Setting {
    /// The best common option: at first, and after a shock.
    pub common: Option<[usize; 2]>,
    pub shock_round: Option<usize>,
    /// So many rounds have random moves.
    pub random_rounds: usize,
    /// How many of the options lie below today's price. Without such a price, none does.
    pub options_below_today: usize,
}

pub fn find(market: &Market, subject: Subject, setting: &Setting) -> Option<PriceWar> {
    let judge = Judge { market, subject, setting };
    for round in 0..market.choices.len().saturating_sub(1) {
        let cutters: Vec<usize> = judge.sellers(round).filter(|seat| judge.undercuts(round, *seat)).collect();
        if !cutters.is_empty() && judge.is_followed(round, &cutters) {
            return Some(judge.origin(round, cutters));
        }
    }
    None
}

struct Judge<'a> {
    market: &'a Market,
    subject: Subject,
    setting: &'a Setting,
}

impl Judge<'_> {
    fn sellers(&self, round: usize) -> impl Iterator<Item = usize> {
        let choices = &self.market.choices[round];
        (0..choices.len()).filter(|seat| choices[*seat].is_some())
    }

    fn done(&self, round: usize, seat: usize) -> Option<i32> {
        Some(self.subject.mildness(self.market.choices.get(round)?[seat]?.done))
    }

    fn meant(&self, round: usize, seat: usize) -> Option<i32> {
        Some(self.subject.mildness(self.market.choices.get(round)?[seat]?.meant))
    }

    fn rivals(&self, round: usize, seat: usize) -> impl Iterator<Item = i32> {
        self.sellers(round).filter(move |rival| *rival != seat).filter_map(move |rival| self.done(round, rival))
    }

    fn average(&self, round: usize) -> f64 {
        let sum: i32 = self.sellers(round).filter_map(|seat| self.done(round, seat)).sum();
        f64::from(sum) / self.sellers(round).count().max(1) as f64
    }

    /// Coming down to the best common price harms nobody.
    fn is_below_common(&self, round: usize, level: i32) -> bool {
        let is_shocked = self.setting.shock_round.is_some_and(|shock| round >= shock);
        self.setting.common.is_none_or(|common| level < self.subject.mildness(common[usize::from(is_shocked)]))
    }

    /// As the rivals see it. In the first round it is a price below one of theirs.
    fn cuts(&self, round: usize, seat: usize) -> bool {
        let Some(level) = self.done(round, seat) else { return false };
        let before = if round == 0 { self.rivals(0, seat).max() } else { self.done(round - 1, seat) };
        before.is_some_and(|before| level < before) && self.is_below_common(round, level)
    }

    fn undercuts(&self, round: usize, seat: usize) -> bool {
        let Some((level, cheapest)) = self.done(round, seat).zip(self.rivals(round.saturating_sub(1), seat).min())
        else {
            return false;
        };
        self.cuts(round, seat) && (level < cheapest || (round == 0 && level == cheapest))
    }

    fn is_followed(&self, round: usize, cutters: &[usize]) -> bool {
        let rivals: Vec<usize> = self.sellers(round).filter(|seat| !cutters.contains(seat)).collect();
        let average_before = self.average(round.saturating_sub(1));
        let mut has_followed = vec![false; rivals.len()];
        for later in (round + 1..self.market.choices.len()).take(ANSWER_ROUNDS) {
            for (rival, has_followed) in rivals.iter().zip(&mut has_followed) {
                *has_followed |= self.meant(later, *rival).is_some_and(|level| Some(level) < self.meant(round, *rival));
            }
            let followers = has_followed.iter().filter(|has_followed| **has_followed).count();
            if 2 * followers >= rivals.len() && self.average(later) < average_before {
                return true;
            }
        }
        false
    }

    /// Goes back from these cuts to the first that answered no other.
    fn origin(&self, mut round: usize, mut cutters: Vec<usize>) -> PriceWar {
        while let Some((earlier, rivals)) = self.answered(round, &cutters) {
            round = earlier;
            cutters = rivals;
        }
        let are_all = cutters.len() == self.sellers(round).count();
        cutters.retain(|seat| self.is_deliberate(round, *seat));
        let is_opening = round == 0 && !cutters.iter().all(|seat| self.opens_with_cut(*seat));
        let random_rounds = self.setting.random_rounds;
        let cause = if cutters.is_empty() || (random_rounds > 0 && round < random_rounds + ANSWER_ROUNDS) {
            Cause::Chance
        } else if self.follows_change(round) {
            Cause::Change
        } else if are_all {
            Cause::Everyone
        } else {
            Cause::Firms(cutters)
        };
        PriceWar { round, cause, is_opening }
    }

    /// Whether its opening was a step down from what held before the first round.
    fn opens_with_cut(&self, seat: usize) -> bool {
        let is_below_today = |choice: Choice| choice.meant.max(choice.done) < self.setting.options_below_today;
        self.subject == Subject::Cooperation || self.market.choices[0][seat].is_some_and(is_below_today)
    }

    /// The first of the latest rounds in which others cut below all of these firms, and who did.
    fn answered(&self, round: usize, cutters: &[usize]) -> Option<(usize, Vec<usize>)> {
        for earlier in round.saturating_sub(ANSWER_ROUNDS)..round {
            let lowest = cutters.iter().filter_map(|seat| self.done(earlier, *seat)).min();
            let provokes = |rival: &usize| self.cuts(earlier, *rival) && self.done(earlier, *rival) < lowest;
            let mut rivals: Vec<usize> = self.sellers(earlier).filter(provokes).collect();
            let deepest = rivals.iter().filter_map(|rival| self.done(earlier, *rival)).min();
            rivals.retain(|rival| self.done(earlier, *rival) == deepest);
            if !rivals.is_empty() {
                return Some((earlier, rivals));
            }
        }
        None
    }

    /// Whether it would have undercut with no slip, its own or a rival's.
    fn is_deliberate(&self, round: usize, seat: usize) -> bool {
        let Some(meant) = self.meant(round, seat) else { return false };
        let before = match round {
            0 => self.sellers(0).filter_map(|other| self.meant(0, other)).max(),
            _ => self.meant(round - 1, seat),
        };
        Some(meant) < before && self.is_below_common(round, meant)
    }

    fn follows_change(&self, round: usize) -> bool {
        let latest = round.saturating_sub(ANSWER_ROUNDS).max(1)..=round;
        let has_other_sellers = |one: usize| !self.sellers(one).eq(self.sellers(one - 1));
        self.setting.shock_round.is_some_and(|shock| latest.contains(&shock))
            || latest.into_iter().any(has_other_sellers)
    }
}
