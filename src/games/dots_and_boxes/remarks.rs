//! What the coach says about a line, in the five steps in which people learn the game: close a box,
//! give none away, lengthen my run, shorten theirs, and sacrifice for the long term.

use std::sync::Arc;

use super::endgame::{ENDGAME_LINES, EndgameTable};
use super::{DotsAndBoxes, Sheet};
use crate::base::job::Job;
use crate::base::text::{Text, text};
use crate::engine::coach::{Coached, Endgame, Stance};
use crate::engine::game::Move;

impl Coached for DotsAndBoxes {
    fn remark(&self, sheet: &Sheet, candidate: Move, stance: Stance) -> Option<Text> {
        let (drawn, line) = (sheet.drawn(), usize::from(candidate.0));
        let (closed, run, given) =
            (self.closed_by(drawn, line).count_ones(), self.run(drawn).boxes, self.given(drawn, line));
        let least = self.free(drawn).map(|other| self.given(drawn, other)).min()?;
        let is_recommended = stance == Stance::Recommended;
        Some(match () {
            _ if closed > 0
                && !is_recommended
                && let Some(left) = self.double_deal_in_place_of(drawn, line) =>
            {
                text!("remark-greedy", left = left)
            }
            _ if stance == Stance::Avoided && given == least => return None,
            _ if closed > 0 && run > closed => text!("remark-run", closed = closed, run = run),
            _ if closed > 0 => text!("remark-closes", closed = closed),
            _ if is_recommended && self.is_double_deal(drawn, line) => text!("remark-double-deal", given = given),
            _ if run > 0 => text!("remark-leaves", run = run, given = given),
            _ if is_recommended && given > least => text!("remark-sacrifice", given = given, least = least),
            _ if given == 0 => text!("remark-safe"),
            _ if least == 0 => text!("remark-gives", given = given),
            _ if given == least => text!("remark-gives-least", given = given),
            _ => text!("remark-gives-more", given = given, least = least),
        })
    }

    fn quick_gain(&self, sheet: &Sheet, candidate: Move) -> i32 {
        let (drawn, line) = (sheet.drawn(), usize::from(candidate.0));
        self.closed_by(drawn, line).count_ones() as i32 - self.given(drawn, line) as i32
    }

    async fn endgame(&self, sheet: &Sheet, job: &Job) -> Option<Endgame<Self>> {
        if self.free(sheet.drawn()).0.count_ones() > ENDGAME_LINES {
            return None;
        }
        let table = EndgameTable::of(self, sheet.drawn(), job).await;
        Some(Arc::new(move |later| table.lead(later)))
    }
}

impl DotsAndBoxes {
    /// The boxes that a double-deal would leave, if there is one now and none after `line`.
    fn double_deal_in_place_of(&self, drawn: u64, line: usize) -> Option<u32> {
        let find = |drawn: u64| self.free(drawn).find(|other| self.is_double_deal(drawn, *other));
        find(drawn).filter(|_| find(drawn | 1 << line).is_none()).map(|other| self.given(drawn, other))
    }
}
