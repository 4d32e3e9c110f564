//! How a round is played and settled.

use std::cmp::Ordering;

use super::deal::Deal;
use super::dial::Dial;
use super::economy::Economy;
use super::firm::{self, Firm};
use super::scenario::Scenario;
use super::trade::Trade;
use crate::base::chance::Seed;
use crate::engine::game::{
    Abilities, Bits, Game, HasHiddenInformation, HasLuck, HasNumberedMoves, HasPayoffs, Move, Notation, Outcome, Seat,
    Tactics,
};

/// What [`HasHiddenInformation::view`] shows in place of the first firm's choice. No choice has this value.
const SEALED: u8 = u8::MAX;

pub struct Business {
    pub scenario: Scenario,
    pub economy: Economy,
    pub(super) rounds: [u16; 2],
    /// In ten thousand choices.
    mistakes: usize,
    noise: i8,
    pub(super) cash_in_cents: Option<i64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Books {
    /// Those that are settled.
    pub(super) rounds: u16,
    pub(super) firms: [Firm; 2],
    /// The first firm's choice, while the second has yet to make its own.
    pub(super) waiting: Option<u8>,
    pub(super) is_over: bool,
}

impl Business {
    /// The scenario has passed its check.
    pub fn new(scenario: Scenario) -> Self {
        Self {
            economy: Economy::of(&scenario),
            rounds: scenario.rounds(),
            mistakes: (scenario.value(Dial::Mistakes) * 100.0).round() as usize,
            noise: scenario.value(Dial::Noise) as i8,
            cash_in_cents: scenario.get(Dial::Cash).map(|cash| (cash * 100.0).round() as i64),
            scenario,
        }
    }

    fn has_luck(&self) -> bool {
        self.mistakes > 0 || self.noise > 0 || self.rounds[0] < self.rounds[1]
    }

    pub(super) fn choice_name(&self, choice: u8) -> String {
        match self.economy.trade {
            Trade::Prices => self.economy.price(choice).to_string(),
            Trade::Dilemma => if choice == 0 { "c" } else { "d" }.to_owned(),
        }
    }

    /// Whether the coming move settles the round.
    fn is_closing(&self, books: &Books) -> bool {
        books.waiting.is_some() || books.firms.iter().any(|firm| firm.is_bust)
    }

    /// Whether luck decides if the round under way is the last.
    fn may_end_early(&self, books: &Books) -> bool {
        (self.rounds[0]..self.rounds[1]).contains(&(books.rounds + 1))
    }

    fn settle(&self, before: &Books, choices: [u8; 2], deal: Deal) -> Books {
        let mut books = Books { rounds: before.rounds + 1, waiting: None, ..*before };
        for (seat, firm) in Seat::BOTH.into_iter().zip(&mut books.firms) {
            let both = [choices[seat.index()], choices[seat.other().index()]];
            let past = (before.rounds > 0).then(|| [seat, seat.other()].map(|seat| &before.firms[seat.index()]));
            let earned = (!firm.is_bust).then(|| self.economy.earnings(seat, books.rounds, both, deal.noise, past));
            firm.cents_before_last = firm.last.cents;
            firm.last = earned.unwrap_or_default();
            firm.cents += firm.last.cents;
            firm.is_bust = self.cash_in_cents.is_some_and(|cash| cash + firm.cents < 0);
            firm.recent.copy_within(..firm::MEMORY, 1);
            firm.recent[0] = both[0];
            firm.sum_of_choices += u16::from(both[0]);
        }
        let [first, second] = &mut books.firms;
        first.count_deeds(second, books.rounds);
        second.count_deeds(first, books.rounds);
        books.is_over = deal.is_last || books.rounds == self.rounds[1] || (first.is_bust && second.is_bust);
        books
    }
}

impl Game for Business {
    type State = Books;

    fn start(&self) -> Books {
        Books::default()
    }

    fn mover(&self, books: &Books) -> Seat {
        if books.waiting.is_some() || books.firms[0].is_bust { Seat::Second } else { Seat::First }
    }

    fn outcome(&self, books: &Books) -> Option<Outcome> {
        books.is_over.then(|| match books.firms[0].cents.cmp(&books.firms[1].cents) {
            Ordering::Greater => Outcome::Won(Seat::First),
            Ordering::Less => Outcome::Won(Seat::Second),
            Ordering::Equal => Outcome::Drawn,
        })
    }

    fn legal_moves(&self, books: &Books, moves: &mut Vec<Move>) {
        moves.extend(self.legal_from(books, Move(0)).map(Move::at));
    }

    fn is_legal(&self, books: &Books, candidate: Move) -> bool {
        let deal = Deal::of(candidate);
        let is_closing = self.is_closing(books);
        !books.is_over
            && deal.meant.max(deal.done()) < self.economy.choices
            && deal.slip.abs() <= i8::from(self.mistakes > 0)
            && deal.noise.unsigned_abs() <= if is_closing { self.noise as u8 } else { 0 }
            && (!deal.is_last || (is_closing && self.may_end_early(books)))
    }

    fn play(&self, books: &Books, legal: Move) -> Books {
        // To the customers, a firm that is bust is as good as one that asks the highest price.
        let deal = Deal::of(legal);
        let highest = self.economy.choices - 1;
        match self.mover(books) {
            Seat::Second => self.settle(books, [books.waiting.unwrap_or(highest).min(highest), deal.done()], deal),
            Seat::First if books.firms[1].is_bust => self.settle(books, [deal.done(), highest], deal),
            Seat::First => Books { waiting: Some(deal.done()), ..*books },
        }
    }

    /// The settled rounds, which are the same for both.
    fn moves_made(&self, books: &Books, _: Seat) -> u32 {
        books.rounds.into()
    }

    fn most_plies(&self) -> u32 {
        2 * u32::from(self.rounds[1])
    }

    /// Where firms can go bust, random prices might end every game within the opening.
    fn most_opening_plies(&self) -> u32 {
        if self.cash_in_cents.is_some() { 0 } else { 2 * u32::from(self.rounds[0]) - 1 }
    }

    #[inline(always)]
    fn abilities(&self) -> Abilities<'_, Books> {
        Abilities {
            hidden_information: Some(self),
            luck: if self.has_luck() { Some(self) } else { None },
            payoffs: Some(self),
            market: Some(self),
            numbered_moves: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Notation for Business {
    fn name(&self, named: Move) -> String {
        Deal::of(named).name(|choice| self.choice_name(choice))
    }
}

impl Tactics for Business {
    /// No choice wins by itself, and an answer would give the rival's away.
    fn would_win(&self, _: &Books, _: Seat, _: Move) -> bool {
        false
    }
}

impl HasHiddenInformation<Books> for Business {
    fn view(&self, books: &Books) -> Books {
        Books { waiting: books.waiting.map(|_| SEALED), ..*books }
    }
}

impl HasLuck<Books> for Business {
    fn with_luck(&self, books: &Books, chosen: Move, luck: Seed) -> Move {
        // Each kind of luck has a stream of its own for each round, so that one seed is one market for everyone.
        let roll = |kind: usize, sides: usize| luck.with(books.rounds.into()).with(kind as u64).chance().below(sides);
        let mut deal = Deal::of(chosen);
        let slip = roll(self.mover(books).index(), 20_000);
        if slip / 2 < self.mistakes {
            let goes_up = deal.meant == 0 || (slip % 2 == 0 && deal.meant + 1 < self.economy.choices);
            deal.slip = if goes_up { 1 } else { -1 };
        }
        if self.is_closing(books) {
            deal.noise = (roll(2, 2 * self.noise as usize + 1) as i16 - i16::from(self.noise)) as i8;
            // One in as many as there are lengths left, which makes every length as likely as any other.
            deal.is_last = self.may_end_early(books) && roll(3, (self.rounds[1] - books.rounds).into()) == 0;
        }
        deal.to_move()
    }

    fn without_luck(&self, played: Move) -> Move {
        Move(Deal::of(played).meant.into())
    }

    fn read_with_luck(&self, name: &str) -> Option<Move> {
        let choice_named = |name: &str| (0..self.economy.choices).find(|choice| self.choice_name(*choice) == name);
        Deal::parse(name, choice_named).map(Deal::to_move)
    }
}

impl HasPayoffs<Books> for Business {
    fn payoffs(&self, books: &Books) -> [f64; 2] {
        books.firms.map(|firm| firm.cents as f64 / 100.0)
    }
}

impl HasNumberedMoves<Books> for Business {
    #[inline]
    fn code_count(&self) -> usize {
        self.economy.choices.into()
    }

    #[inline]
    fn legal_from(&self, books: &Books, _: Move) -> Bits {
        Bits(if books.is_over { 0 } else { (1 << self.economy.choices) - 1 })
    }
}
