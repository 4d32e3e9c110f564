//! How a round is played and settled.

use std::sync::OnceLock;

use super::deal::{Deal, DealCodes};
use super::dial::Dial;
use super::economy::Economy;
use super::firm::{Deed, Firm, rivals_of};
use super::landmarks::Landmarks;
use super::scenario::Scenario;
use crate::base::chance::Seed;
use crate::engine::game::{
    Abilities, Batch, Bits, Game, HasHiddenInformation, HasLuck, HasNumberedMoves, HasPayoffs, Move, Notation, Outcome,
    PerSeat, Seat, Tactics,
};

/// What [`HasHiddenInformation::view`] shows in place of a waiting choice. No choice has this value.
const SEALED: u8 = u8::MAX;

pub struct Business {
    pub scenario: Scenario,
    pub economy: Economy,
    pub(super) rounds: [u16; 2],
    /// In ten thousand choices.
    mistakes: usize,
    pub(super) codes: DealCodes,
    pub(super) cash_in_cents: Option<i64>,
    landmarks: OnceLock<Landmarks>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Books {
    /// Those that are settled.
    pub(super) rounds: u16,
    pub(super) firms: PerSeat<Firm>,
    /// In the last round.
    pub(super) noise: i8,
    pub(super) is_over: bool,
}

impl Business {
    /// The scenario has passed its check.
    pub fn new(scenario: Scenario) -> Self {
        Self {
            economy: Economy::of(&scenario),
            rounds: scenario.rounds(),
            mistakes: (scenario.value(Dial::Mistakes) * 100.0).round() as usize,
            codes: scenario.deal_codes(),
            cash_in_cents: scenario.get(Dial::Cash).map(|cash| (cash * 100.0).round() as i64),
            landmarks: OnceLock::new(),
            scenario,
        }
    }

    /// They are worked out when a block first asks.
    pub(super) fn landmarks(&self) -> &Landmarks {
        self.landmarks.get_or_init(|| Landmarks::of(&self.economy))
    }

    fn has_luck(&self) -> bool {
        self.mistakes > 0 || self.codes.most_noise > 0 || self.rounds[0] < self.rounds[1]
    }

    /// Whether the coming move settles the round.
    fn is_closing(&self, books: &Books) -> bool {
        books.firms.iter().filter(|firm| has_yet_to_choose(firm)).count() <= 1
    }

    /// Whether luck decides if the round under way is the last.
    fn may_end_early(&self, books: &Books) -> bool {
        (self.rounds[0]..self.rounds[1]).contains(&(books.rounds + 1))
    }

    /// Every firm in business has a choice waiting.
    fn settle(&self, mut books: Books, deal: Deal) -> Books {
        let economy = &self.economy;
        let before = books.firms;
        let choices: PerSeat<Option<u8>> =
            before.iter().map(|firm| firm.waiting.map(|choice| choice.min(economy.choices - 1))).collect();
        let choice_of = |seat: usize| choices[seat].unwrap_or(economy.idle_choice());
        let past = (books.rounds > 0).then_some(&before[..]);
        books.rounds += 1;
        for (seat, firm) in Seat::ALL.into_iter().zip(&mut books.firms) {
            let mine = choice_of(seat.index());
            firm.cents_before_last = firm.last.cents;
            firm.last = economy.earnings(seat, books.rounds, &choices, deal.noise, past);
            firm.cents += firm.last.cents;
            firm.sat_out = firm.is_bust;
            firm.is_bust = self.cash_in_cents.is_some_and(|cash| cash + firm.cents < 0);
            firm.waiting = None;
            firm.last_choice = mine;
            firm.sum_of_choices += u32::from(mine);
            let mut deeds = 0;
            for (rival, earlier) in rivals_of(seat.index(), &before, |rival| !rival.is_bust) {
                let theirs = choice_of(rival);
                deeds |= Deed::bits(mine, theirs, if past.is_some() { earlier.last_choice } else { theirs });
            }
            firm.remember(deeds);
        }
        books.noise = deal.noise;
        books.is_over = deal.is_last || books.rounds == self.rounds[1] || books.firms.iter().all(|firm| firm.is_bust);
        books
    }
}

fn has_yet_to_choose(firm: &Firm) -> bool {
    !firm.is_bust && firm.waiting.is_none()
}

impl Game for Business {
    type State = Books;

    fn seats(&self) -> usize {
        self.economy.firms
    }

    fn start(&self) -> Books {
        Books { firms: (0..self.economy.firms).map(|_| Firm::default()).collect(), ..Books::default() }
    }

    fn mover(&self, books: &Books) -> Seat {
        Seat::ALL[books.firms.iter().position(has_yet_to_choose).unwrap_or(self.economy.firms - 1)]
    }

    fn outcome(&self, books: &Books) -> Option<Outcome> {
        books.is_over.then(|| Outcome::of_amounts(&books.firms.iter().map(|firm| firm.cents).collect::<PerSeat<_>>()))
    }

    fn legal_moves(&self, books: &Books, moves: &mut Vec<Move>) {
        if !books.is_over {
            moves.extend((0..self.code_count()).map(Move::at));
        }
    }

    fn is_legal(&self, books: &Books, candidate: Move) -> bool {
        let deal = self.codes.deal(candidate);
        let is_closing = self.is_closing(books);
        !books.is_over
            && deal.done() < self.economy.choices
            && deal.noise.unsigned_abs() <= if is_closing { self.codes.most_noise } else { 0 }
            && (!deal.is_last || (is_closing && self.may_end_early(books)))
    }

    fn play(&self, books: &Books, legal: Move) -> Books {
        let deal = self.codes.deal(legal);
        let mut after = *books;
        after.firms[self.mover(books).index()].waiting = Some(deal.done());
        if self.is_closing(books) { self.settle(after, deal) } else { after }
    }

    /// The settled rounds, which are the same for all.
    fn moves_made(&self, books: &Books, _: Seat) -> u32 {
        books.rounds.into()
    }

    fn most_plies(&self) -> u32 {
        self.economy.firms as u32 * u32::from(self.rounds[1])
    }

    /// Where firms can go bust, random prices might end every game within the opening.
    fn most_opening_plies(&self) -> u32 {
        if self.cash_in_cents.is_some() { 0 } else { self.economy.firms as u32 * u32::from(self.rounds[0]) - 1 }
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
        self.codes.deal(named).name(|choice| self.economy.choice_name(choice))
    }

    fn moves_meant_by(&self, _: &Books, word: &str) -> Vec<Move> {
        self.economy.choice_named(word).map(|choice| Move(choice.into())).into_iter().collect()
    }
}

impl Tactics for Business {
    /// No choice wins by itself, and an answer would give the rivals' away.
    fn would_win(&self, _: &Books, _: Seat, _: Move) -> bool {
        false
    }
}

impl HasHiddenInformation<Books> for Business {
    fn view(&self, books: &Books) -> Books {
        let mut seen = *books;
        for firm in &mut seen.firms {
            firm.waiting = firm.waiting.map(|_| SEALED);
        }
        seen
    }
}

impl HasLuck<Books> for Business {
    fn with_luck(&self, books: &Books, chosen: Move, luck: Seed) -> Move {
        // Each kind of luck has a stream of its own for each round, so that one seed is one market for everyone.
        let roll = |kind: usize, sides: usize| luck.with(books.rounds.into()).with(kind as u64).chance().below(sides);
        let mut deal = self.codes.deal(chosen);
        let seat = self.mover(books).index();
        // Streams 2 and 3 are the market's own.
        let slip = roll(if seat < 2 { seat } else { seat + 2 }, 20_000);
        if slip / 2 < self.mistakes {
            let goes_up = deal.meant == 0 || (slip % 2 == 0 && deal.meant + 1 < self.economy.choices);
            deal.slip = if goes_up { 1 } else { -1 };
        }
        if self.is_closing(books) {
            let most = self.codes.most_noise;
            deal.noise = (roll(2, 2 * usize::from(most) + 1) as i16 - i16::from(most)) as i8;
            // One in as many as there are lengths left, which makes every length as likely as any other.
            deal.is_last = self.may_end_early(books) && roll(3, (self.rounds[1] - books.rounds).into()) == 0;
        }
        self.codes.code(deal).unwrap_or(chosen)
    }

    fn without_luck(&self, played: Move) -> Move {
        Move(self.codes.deal(played).meant.into())
    }

    fn read_with_luck(&self, name: &str) -> Option<Move> {
        self.codes.code(Deal::parse(name, |name| self.economy.choice_named(name))?)
    }
}

impl HasPayoffs<Books> for Business {
    fn payoffs(&self, books: &Books) -> PerSeat<f64> {
        books.firms.iter().map(|firm| firm.cents as f64 / 100.0).collect()
    }
}

impl HasNumberedMoves<Books> for Business {
    #[inline]
    fn code_count(&self) -> usize {
        self.economy.choices.into()
    }

    #[inline]
    fn legal_from(&self, books: &Books, first: Move) -> Bits {
        let count = (self.code_count() - usize::from(first.0)).min(Batch::SIZE);
        Bits(if books.is_over { 0 } else { u64::MAX >> (Batch::SIZE - count) })
    }
}
