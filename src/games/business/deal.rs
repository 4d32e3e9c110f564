//! A move as it was carried out: the choice, and what luck made of it.
//!
//! Luck is drawn when a move is made and written into that move. So the moves alone replay a
//! game, and no state holds anything of the future that a strategy could peek at.

use crate::engine::game::Move;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deal {
    /// What the player meant.
    pub meant: u8,
    /// How far from that it came out: -1, 0 or 1.
    pub slip: i8,
    /// The game ends with this round, sooner than it had to.
    pub is_last: bool,
    /// The round's change in demand, in per cent.
    pub noise: i8,
}

/// Numbers the deals that a scenario allows. A deal with no luck has the number of its choice.
#[derive(Clone, Copy, Debug)]
pub struct DealCodes {
    pub choices: u8,
    pub has_slips: bool,
    pub has_early_end: bool,
    pub most_noise: u8,
}

impl DealCodes {
    /// A code is written with these four digits, the lowest first.
    fn bases(self) -> [u32; 4] {
        let slips = if self.has_slips { 3 } else { 1 };
        [self.choices.into(), slips, 1 + u32::from(self.has_early_end), 1 + 2 * u32::from(self.most_noise)]
    }

    /// The most noise for which a move has room beside the rest.
    pub fn room_for_noise(self) -> u32 {
        let [choices, slips, ends, _] = self.bases();
        ((u32::from(u16::MAX) + 1) / (choices * slips * ends) - 1) / 2
    }

    /// A code that is too high gives more noise than the scenario has.
    #[inline]
    pub fn deal(self, Move(code): Move) -> Deal {
        if code < self.choices.into() {
            return Deal { meant: code as u8, ..Deal::default() };
        }
        let [choices, slips, ends, _] = self.bases();
        let code = u32::from(code);
        Deal {
            meant: (code % choices) as u8,
            slip: signed(code / choices % slips),
            is_last: code / choices / slips % ends == 1,
            noise: signed(code / choices / slips / ends),
        }
    }

    /// `None` if the scenario has no such deal.
    pub fn code(self, deal: Deal) -> Option<Move> {
        let digits = [deal.meant.into(), unsigned(deal.slip), deal.is_last.into(), unsigned(deal.noise)];
        let mut code = 0;
        for (digit, base) in digits.into_iter().zip(self.bases()).rev() {
            if digit >= base {
                return None;
            }
            code = code * base + digit;
        }
        code.try_into().ok().map(Move)
    }
}

/// Counts 0, -1, 1, -2, 2 and so on.
fn signed(digit: u32) -> i8 {
    let size = digit.div_ceil(2).min(i8::MAX as u32) as i8;
    if digit.is_multiple_of(2) { size } else { -size }
}

fn unsigned(amount: i8) -> u32 {
    2 * u32::from(amount.unsigned_abs()) - u32::from(amount < 0)
}

impl Deal {
    pub fn done(self) -> u8 {
        self.meant.wrapping_add_signed(self.slip)
    }

    /// Such as `5>6~-4!`: 5 was meant and 6 done, demand was 4% lower, and the game ended.
    pub fn name(self, choice_name: impl Fn(u8) -> String) -> String {
        let slip = (self.slip != 0).then(|| format!(">{}", choice_name(self.done())));
        let noise = (self.noise != 0).then(|| format!("~{:+}", self.noise));
        let end = self.is_last.then(|| "!".to_owned());
        [Some(choice_name(self.meant)), slip, noise, end].into_iter().flatten().collect()
    }

    pub fn parse(name: &str, choice_named: impl Fn(&str) -> Option<u8>) -> Option<Self> {
        let (name, is_last) = name.strip_suffix('!').map_or((name, false), |rest| (rest, true));
        let (name, noise) = name.split_once('~').unwrap_or((name, "0"));
        let (meant, done) = name.split_once('>').unwrap_or((name, name));
        let meant = choice_named(meant)?;
        let done = choice_named(done)?;
        (meant.abs_diff(done) <= 1).then_some(Self {
            meant,
            slip: done.wrapping_sub(meant) as i8,
            is_last,
            noise: noise.parse().ok()?,
        })
    }
}
