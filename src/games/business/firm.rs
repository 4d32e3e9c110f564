//! What is known of one firm's past.

/// How many rounds a block can look back, short of the whole game.
pub const MEMORY: usize = 20;

/// One firm's round, in hundredths, so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Earnings {
    pub sales: i64,
    pub cents: i64,
    /// The rival's loyal customers, whom this firm's price cuts have yet to win over.
    pub awaited: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Firm {
    /// Its choices as they were carried out, the latest first.
    pub recent: [u8; MEMORY + 1],
    pub sum_of_choices: u16,
    /// For each [`Deed`], how often it was done in the whole game.
    deeds: [u16; Deed::ALL.len()],
    pub last: Earnings,
    pub cents_before_last: i64,
    pub cents: i64,
    pub is_bust: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Undercut,
    Matched,
    AskedMore,
    Cut,
    Raised,
    Cooperated,
    Defected,
}

impl Deed {
    pub const ALL: [Self; 7] =
        [Self::Undercut, Self::Matched, Self::AskedMore, Self::Cut, Self::Raised, Self::Cooperated, Self::Defected];

    pub fn named(word: &str) -> Option<Self> {
        let words = ["undercut-me", "matched-me", "asked-more", "cut-price", "raised-price", "cooperated", "defected"];
        Self::ALL.into_iter().find(|deed| words[*deed as usize] == word)
    }
}

impl Firm {
    /// After both firms' `recent` have taken the round in.
    pub fn count_deeds(&mut self, rival: &Self, rounds: u16) {
        for deed in Deed::ALL {
            self.deeds[deed as usize] += u16::from(self.did(deed, rival, 0, rounds));
        }
    }

    /// So many rounds before the latest of `rounds`.
    fn did(&self, deed: Deed, rival: &Self, ago: usize, rounds: u16) -> bool {
        let own = self.recent[ago];
        let other = rival.recent[ago];
        let before = if ago + 1 < rounds.into() { self.recent[ago + 1] } else { own };
        match deed {
            Deed::Undercut => own < other,
            Deed::Matched => own == other,
            Deed::AskedMore => own > other,
            Deed::Cut => own < before,
            Deed::Raised => own > before,
            Deed::Cooperated => own == 0,
            Deed::Defected => own == 1,
        }
    }

    /// In the latest `window` of the `rounds` so far. A window of 0 is the whole game.
    pub fn times(&self, deed: Deed, rival: &Self, window: usize, rounds: u16) -> usize {
        match window {
            0 => self.deeds[deed as usize].into(),
            _ => (0..window.min(MEMORY).min(rounds.into())).filter(|ago| self.did(deed, rival, *ago, rounds)).count(),
        }
    }
}
