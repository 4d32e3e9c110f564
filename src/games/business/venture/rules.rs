//! How a quarter is played and settled.

use std::sync::OnceLock;

use super::decision::{Decision, Plan};
use super::firm::{Books, Firm, Quarter};
use super::model::Model;
use super::outlook::Outlook;
use crate::base::chance::Seed;
use crate::engine::game::{
    Abilities, Batch, Bits, Game, HasHiddenInformation, HasLuck, HasNumberedMoves, HasPayoffs, Move, Outcome, PerSeat,
    Seat, Tactics,
};
use crate::games::business::deal::{Deal, DealCodes};
use crate::games::business::scenario::Scenario;

/// What [`HasHiddenInformation::view`] shows in place of a rival's waiting plan. No decision has this option.
const SEALED: Plan = Plan([u8::MAX; Decision::ALL.len()]);
/// The middle one.
const FIRST_QUALITY: u8 = 2;

pub struct Venture {
    pub(super) scenario: Scenario,
    pub(super) model: Model,
    /// The fewest that are played, and the most.
    pub(super) quarters: [u16; 2],
    firms: usize,
    /// Only a loan can settle a quarter, so only loans have luck written into them.
    loan_codes: DealCodes,
    /// It is worked out when a person first needs it.
    pub(super) first_offer: OnceLock<Plan>,
}

impl Venture {
    /// The scenario has passed its check.
    pub fn new(scenario: Scenario) -> Self {
        let model = Model::of(&scenario);
        let loans = model.steps(Decision::Loan).count as u8;
        Self {
            quarters: scenario.rounds(),
            firms: scenario.firms(),
            loan_codes: DealCodes { choices: loans, has_slips: false, ..scenario.deal_codes() },
            first_offer: OnceLock::new(),
            model,
            scenario,
        }
    }

    pub(super) fn outlook_in<'a>(&'a self, books: &'a Books) -> Outlook<'a> {
        Outlook { model: &self.model, books }
    }

    /// With the one under way. `None` if the end is uncertain.
    pub(super) fn quarters_left(&self, outlook: Outlook<'_>) -> Option<f64> {
        let [fewest, most] = self.quarters;
        (fewest == most).then(|| f64::from(most - outlook.books.quarters))
    }

    /// The deal's choice is the option.
    pub(super) fn deal(&self, played: Move) -> (Decision, Deal) {
        match played.0.checked_sub(Decision::CODES) {
            Some(code) => (Decision::Loan, self.loan_codes.deal(Move(code))),
            None => {
                let (decision, meant) = Decision::of(played);
                (decision, Deal { meant, ..Deal::default() })
            }
        }
    }

    /// `None` if the scenario has no such luck.
    fn loan_with_luck(&self, deal: Deal) -> Option<Move> {
        let Move(code) = self.loan_codes.code(deal)?;
        let has_luck = deal.noise != 0 || deal.is_last;
        Some(if has_luck { Move(Decision::CODES + code) } else { Decision::Loan.move_for(deal.meant) })
    }

    /// Whether the coming move settles the quarter.
    fn is_closing(&self, books: &Books) -> bool {
        books.due == Decision::Loan && next_in_business(books, books.mover + 1).is_none()
    }

    /// Whether luck decides if the quarter under way is the last.
    fn may_end_early(&self, books: &Books) -> bool {
        (self.quarters[0]..self.quarters[1]).contains(&(books.quarters + 1))
    }

    /// Every firm in business has its plan waiting.
    fn settle(&self, books: &mut Books, deal: Deal) {
        let model = &self.model;
        books.quarters += 1;
        let is_shocked = model.is_shocked(books.quarters);
        let customers = model.customers(books.quarters, is_shocked) * (1.0 + f64::from(deal.noise) / 100.0);
        let pulls: PerSeat<f64> = books.firms.iter().map(|firm| model.pull(firm, firm.waiting)).collect();
        for (firm, demand) in books.firms.iter_mut().zip(Model::demands(&pulls, customers)) {
            *firm = if firm.is_bust {
                Firm { last: Quarter::default(), sat_out: true, ..*firm }
            } else {
                model.after_quarter(firm, firm.waiting, demand, is_shocked)
            };
        }
        let first = next_in_business(books, 0);
        books.mover = first.unwrap_or(0);
        books.is_over = deal.is_last || books.quarters == self.quarters[1] || first.is_none();
    }
}

/// The place of the first firm from `place` on that is not bust.
pub fn next_in_business(books: &Books, place: usize) -> Option<usize> {
    (place..books.firms.len()).find(|place| !books.firms[*place].is_bust)
}

impl Game for Venture {
    type State = Books;

    fn seats(&self) -> usize {
        self.firms
    }

    fn start(&self) -> Books {
        let mut plan = Plan::default();
        plan[Decision::Quality] = FIRST_QUALITY;
        plan[Decision::Price] = self.model.steps(Decision::Price).nearest(self.model.appeal);
        let firm = Firm { plan, waiting: plan, cash: self.model.capital, ..Firm::default() };
        Books { firms: std::iter::repeat_n(firm, self.firms).collect(), ..Books::default() }
    }

    fn mover(&self, books: &Books) -> Seat {
        Seat::ALL[books.mover]
    }

    fn outcome(&self, books: &Books) -> Option<Outcome> {
        books.is_over.then(|| Outcome::of_amounts(&books.firms.iter().map(|firm| firm.profit).collect::<PerSeat<_>>()))
    }

    fn legal_moves(&self, books: &Books, moves: &mut Vec<Move>) {
        if !books.is_over {
            moves.extend((0..=self.model.last_option(books.due)).map(|option| books.due.move_for(option)));
        }
    }

    fn is_legal(&self, books: &Books, candidate: Move) -> bool {
        let (decision, deal) = self.deal(candidate);
        let is_closing = self.is_closing(books);
        !books.is_over
            && decision == books.due
            && deal.meant <= self.model.last_option(decision)
            && (candidate.0 < Decision::CODES || (is_closing && self.loan_with_luck(deal) == Some(candidate)))
            && (!deal.is_last || self.may_end_early(books))
    }

    fn play(&self, books: &Books, legal: Move) -> Books {
        let (decision, deal) = self.deal(legal);
        let mut after = *books;
        after.firms[books.mover].waiting[decision] = deal.meant;
        after.due = decision.next().unwrap_or_default();
        if decision == Decision::Loan {
            match next_in_business(books, books.mover + 1) {
                Some(next) => after.mover = next,
                None => self.settle(&mut after, deal),
            }
        }
        after
    }

    /// The settled quarters, which are the same for all.
    fn moves_made(&self, books: &Books, _: Seat) -> u32 {
        books.quarters.into()
    }

    fn most_plies(&self) -> u32 {
        (self.firms * Decision::ALL.len()) as u32 * u32::from(self.quarters[1])
    }

    /// Random decisions would ruin most firms within the opening.
    fn most_opening_plies(&self) -> u32 {
        0
    }

    #[inline(always)]
    fn abilities(&self) -> Abilities<'_, Books> {
        let has_luck = self.loan_codes.most_noise > 0 || self.loan_codes.has_early_end;
        Abilities {
            hidden_information: Some(self),
            luck: if has_luck { Some(self) } else { None },
            payoffs: Some(self),
            market: Some(self),
            several_decisions: Some(self),
            numbered_moves: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Tactics for Venture {
    /// No decision wins by itself, and an answer would give the rivals' away.
    fn would_win(&self, _: &Books, _: Seat, _: Move) -> bool {
        false
    }
}

impl HasHiddenInformation<Books> for Venture {
    fn view(&self, books: &Books) -> Books {
        let mut seen = *books;
        for firm in seen.firms[..books.mover].iter_mut().filter(|firm| !firm.is_bust) {
            firm.waiting = SEALED;
        }
        seen
    }
}

impl HasLuck<Books> for Venture {
    fn with_luck(&self, books: &Books, chosen: Move, luck: Seed) -> Move {
        if !self.is_closing(books) {
            return chosen;
        }
        // Each kind of luck has a stream of its own for each quarter, so that one seed is one market for everyone.
        let roll = |kind: u64, sides: usize| luck.with(books.quarters.into()).with(kind).chance().below(sides);
        let most = self.loan_codes.most_noise;
        let deal = Deal {
            noise: (roll(0, 2 * usize::from(most) + 1) as i16 - i16::from(most)) as i8,
            // One in as many as there are lengths left, which makes every length as likely as any other.
            is_last: self.may_end_early(books) && roll(1, (self.quarters[1] - books.quarters).into()) == 0,
            ..self.deal(chosen).1
        };
        self.loan_with_luck(deal).unwrap_or(chosen)
    }

    fn without_luck(&self, played: Move) -> Move {
        let (decision, deal) = self.deal(played);
        decision.move_for(deal.meant)
    }

    fn read_with_luck(&self, name: &str) -> Option<Move> {
        let loans = self.model.steps(Decision::Loan);
        self.loan_with_luck(Deal::parse(name.strip_prefix(Decision::Loan.letter())?, |name| loans.named(name))?)
    }
}

impl HasPayoffs<Books> for Venture {
    fn payoffs(&self, books: &Books) -> PerSeat<f64> {
        books.firms.iter().map(|firm| firm.profit as f64 / 100.0).collect()
    }
}

impl HasNumberedMoves<Books> for Venture {
    #[inline]
    fn code_count(&self) -> usize {
        usize::from(Decision::Price.move_for(self.model.last_option(Decision::Price)).0) + 1
    }

    #[inline]
    fn legal_from(&self, books: &Books, first: Move) -> Bits {
        let places_below = |Move(code): Move| {
            let count = usize::from(code.saturating_sub(first.0));
            if count < Batch::SIZE { (1 << count) - 1 } else { u64::MAX }
        };
        let [lowest, beyond] = [0, self.model.last_option(books.due) + 1].map(|option| books.due.move_for(option));
        Bits(if books.is_over { 0 } else { places_below(beyond) & !places_below(lowest) })
    }
}
