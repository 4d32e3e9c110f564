//! A move as it was carried out: the choice, and what luck made of it.
//!
//! Luck is drawn when a move is made and written into that move. So the moves alone replay a
//! game, and no state holds anything of the future that a strategy could peek at.

use crate::engine::game::Move;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deal {
    /// What the player meant. Five bits.
    pub meant: u8,
    /// How far from that it came out: -1, 0 or 1. Two bits.
    pub slip: i8,
    /// The game ends with this round, sooner than it had to. One bit.
    pub is_last: bool,
    /// The round's change in demand, in per cent. Eight bits.
    pub noise: i8,
}

impl Deal {
    pub fn of(Move(bits): Move) -> Self {
        Self {
            meant: bits as u8 & 31,
            slip: ((bits as i8) << 1) >> 6,
            is_last: bits & 128 != 0,
            noise: (bits >> 8) as i8,
        }
    }

    pub fn to_move(self) -> Move {
        let low = self.meant | (self.slip as u8 & 3) << 5 | u8::from(self.is_last) << 7;
        Move(u16::from_le_bytes([low, self.noise as u8]))
    }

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
            slip: done as i8 - meant as i8,
            is_last,
            noise: noise.parse().ok()?,
        })
    }
}
