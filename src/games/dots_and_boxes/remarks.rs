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
        let drawn = sheet.drawn();
        let line = usize::from(candidate.0);
        let closed = self.closed_by(drawn, line).count_ones();
        let run = self.run(drawn).boxes;
        let given = self.given(drawn, line);
        let least = self.free(drawn).map(|other| self.given(drawn, other)).min()?;
        let is_recommended = stance == Stance::Recommended;
        if closed > 0
            && !is_recommended
            && let Some(left) = self.double_deal_in_place_of(drawn, line)
        {
            Some(text!("remark-greedy", left = left))
        } else if stance == Stance::Avoided && given == least {
            None
        } else if closed > 0 && run > closed {
            Some(text!("remark-run", closed = closed, run = run))
        } else if closed > 0 {
            Some(text!("remark-closes", closed = closed))
        } else if is_recommended && self.is_double_deal(drawn, line) {
            Some(text!("remark-double-deal", given = given))
        } else if run > 0 {
            Some(text!("remark-leaves", run = run, given = given))
        } else if is_recommended && given > least {
            Some(text!("remark-sacrifice", given = given, least = least))
        } else if given == 0 {
            Some(text!("remark-safe"))
        } else if least == 0 {
            Some(text!("remark-gives", given = given))
        } else if given == least {
            Some(text!("remark-gives-least", given = given))
        } else {
            Some(text!("remark-gives-more", given = given, least = least))
        }
    }

    fn quick_gain(&self, sheet: &Sheet, candidate: Move) -> i32 {
        let drawn = sheet.drawn();
        let line = usize::from(candidate.0);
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
        let deal = find(drawn)?;
        find(drawn | 1 << line).is_none().then(|| self.given(drawn, deal))
    }
}
