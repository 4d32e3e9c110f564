//! The five things that a firm decides each quarter, and the moves that stand for their options.

use std::ops::{Index, IndexMut};

use crate::base::text::{Text, text};
use crate::engine::game::Move;

/// In the order in which they are made. Each can build on those before it, so the loan comes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Decision {
    #[default]
    Quality,
    Price,
    Advertising,
    Capacity,
    Loan,
}

impl Decision {
    pub const ALL: [Self; 5] = [Self::Quality, Self::Price, Self::Advertising, Self::Capacity, Self::Loan];
    /// Every option's code is below it.
    pub const CODES: u16 = 256;

    pub fn key(self) -> &'static str {
        ["quality", "price", "advertising", "capacity", "loan"][self as usize]
    }

    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|decision| decision.key() == key)
    }

    pub fn title(self) -> Text {
        match self {
            Self::Quality => text!("venture-quality"),
            Self::Price => text!("venture-price"),
            Self::Advertising => text!("venture-advertising"),
            Self::Capacity => text!("venture-capacity"),
            Self::Loan => text!("venture-loan"),
        }
    }

    /// It begins a move's name. A loan has `b` for borrowing, since `l` looks like a digit.
    pub fn letter(self) -> char {
        ['q', 'p', 'a', 'c', 'b'][self as usize]
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// There is room for 5 qualities, 11 budgets, 21 capacities and 11 loans. The prices have all the rest.
    fn first_code(self) -> u16 {
        [0, 48, 5, 16, 37][self as usize]
    }

    /// An option is a place among the decision's steps.
    pub fn move_for(self, option: u8) -> Move {
        Move(self.first_code() + u16::from(option))
    }

    /// The decision and option of a move with no luck in it. The scenario may not have that option.
    pub fn of(Move(code): Move) -> (Self, u8) {
        let begun = Self::ALL.into_iter().filter(|decision| decision.first_code() <= code);
        let decision = begun.max_by_key(|decision| decision.first_code()).unwrap_or_default();
        (decision, (code - decision.first_code()) as u8)
    }
}

/// One firm's option for each decision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plan(pub [u8; Decision::ALL.len()]);

impl Plan {
    /// A firm enters the market by building capacity, and leaves it by selling all of it.
    pub fn is_in_market(self) -> bool {
        self[Decision::Capacity] > 0
    }
}

impl Index<Decision> for Plan {
    type Output = u8;

    fn index(&self, decision: Decision) -> &u8 {
        &self.0[decision as usize]
    }
}

impl IndexMut<Decision> for Plan {
    fn index_mut(&mut self, decision: Decision) -> &mut u8 {
        &mut self.0[decision as usize]
    }
}
