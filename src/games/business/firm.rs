//! What is known of one firm's past.

/// How many rounds a block can look back, short of the whole game.
pub const MEMORY: usize = 20;

/// One firm's round, in hundredths, so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Earnings {
    pub sales: i64,
    pub cents: i64,
    /// The rivals' loyal customers, whom this firm's price cuts have yet to win over.
    pub awaited: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Firm {
    /// As it was carried out.
    pub last_choice: u8,
    /// In the round under way, while later seats have yet to choose.
    pub waiting: Option<u8>,
    pub sum_of_choices: u32,
    /// For each round, the latest first: a bit for each [`Deed`] that a rival did.
    recent_deeds: [u8; MEMORY],
    /// For each [`Deed`], in how many rounds of the whole game a rival did it.
    deeds: [u16; Deed::ALL.len()],
    pub last: Earnings,
    pub cents_before_last: i64,
    pub cents: i64,
    pub is_bust: bool,
    /// It was bust before the last round.
    pub sat_out: bool,
}

/// What a firm can see a rival do. With quantities, to undercut is to offer less.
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
        Some(match word {
            "undercut-me" | "offered-less" => Self::Undercut,
            "matched-me" => Self::Matched,
            "asked-more" | "offered-more" => Self::AskedMore,
            "cut-price" | "cut-quantity" => Self::Cut,
            "raised-price" | "raised-quantity" => Self::Raised,
            "cooperated" => Self::Cooperated,
            "defected" => Self::Defected,
            _ => return None,
        })
    }

    /// A bit for each deed of a rival that chose `theirs` after `before`.
    pub fn bits(mine: u8, theirs: u8, before: u8) -> u8 {
        let mut bits = 0;
        for deed in Self::ALL {
            let is_done = match deed {
                Self::Undercut => theirs < mine,
                Self::Matched => theirs == mine,
                Self::AskedMore => theirs > mine,
                Self::Cut => theirs < before,
                Self::Raised => theirs > before,
                Self::Cooperated => theirs == 0,
                Self::Defected => theirs == 1,
            };
            bits |= u8::from(is_done) << deed as u8;
        }
        bits
    }
}

impl Firm {
    /// `bits` are its rivals' deeds in one round.
    pub fn remember(&mut self, bits: u8) {
        self.recent_deeds.copy_within(..MEMORY - 1, 1);
        self.recent_deeds[0] = bits;
        for deed in Deed::ALL {
            self.deeds[deed as usize] += u16::from(bits >> deed as u8 & 1);
        }
    }

    /// In how many of the latest `window` rounds a rival did it. A window of 0 is the whole game.
    pub fn times_seen(&self, deed: Deed, window: usize) -> usize {
        match window {
            0 => self.deeds[deed as usize].into(),
            _ => self.recent_deeds.iter().take(window).filter(|bits| *bits >> deed as u8 & 1 == 1).count(),
        }
    }
}

/// The rivals for which `is_in_business` holds. With none left it is all of them, which then count as idle.
pub fn rivals_of(
    me: usize,
    firms: &[Firm],
    is_in_business: fn(&Firm) -> bool,
) -> impl Iterator<Item = (usize, &Firm)> + Clone {
    let others = firms.iter().enumerate().filter(move |(seat, _)| *seat != me);
    let is_alone = !others.clone().any(|(_, firm)| is_in_business(firm));
    others.filter(move |(_, firm)| is_alone || is_in_business(firm))
}
