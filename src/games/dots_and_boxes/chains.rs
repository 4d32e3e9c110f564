//! What players look for in the drawn lines: boxes to take, safe lines, and chains.

use super::{DotsAndBoxes, Square};
use crate::engine::game::Bits;

/// The fewest boxes of a chain that cannot be given away without offering a double-deal.
const LONG: u32 = 3;

/// All that one player can close in a row.
pub struct Run {
    pub boxes: u32,
    pub lines: u32,
    /// A bit for each of the boxes.
    pub places: u32,
}

impl DotsAndBoxes {
    /// The open sides of all boxes that have just so many.
    #[inline]
    fn sides_where(&self, drawn: u64, open: u32) -> u64 {
        let sides = self.squares.iter().map(|square| square.open_sides(drawn));
        sides.filter(|sides| sides.count_ones() == open).fold(0, |all, sides| all | sides)
    }

    #[inline]
    pub(super) fn closing(&self, drawn: u64) -> Bits {
        Bits(self.sides_where(drawn, 1))
    }

    pub(super) fn third_sides(&self, drawn: u64) -> Bits {
        Bits(self.sides_where(drawn, 2))
    }

    /// The lines that neither close a box nor draw a third side.
    pub(super) fn safe(&self, drawn: u64) -> Bits {
        Bits(self.free(drawn).0 & !self.closing(drawn).0 & !self.third_sides(drawn).0)
    }

    /// Taking one box never spoils another, so the order makes no difference.
    #[inline]
    pub(super) fn run(&self, mut drawn: u64) -> Run {
        let mut run = Run { boxes: 0, lines: 0, places: 0 };
        let mut waiting = self.closing(drawn);
        while let Some(line) = waiting.next() {
            let places = run.places | self.closed_by(drawn, line);
            run = Run { boxes: places.count_ones(), lines: run.lines + 1, places };
            drawn |= 1 << line;
            let onwards =
                self.beside[line].iter().filter(|square| square.bit != 0).map(|square| square.open_sides(drawn));
            waiting.0 |= onwards.filter(|sides| sides.is_power_of_two()).sum::<u64>();
        }
        run
    }

    /// What the other player can close in a row after this line: nothing, if it keeps the turn.
    pub(super) fn given(&self, drawn: u64, line: usize) -> u32 {
        if self.closed_by(drawn, line) == 0 { self.run(drawn | 1 << line).boxes } else { 0 }
    }

    /// Whether the line declines the last two boxes of a chain, or four of a loop, and leaves them in pairs.
    pub(super) fn is_double_deal(&self, drawn: u64, line: usize) -> bool {
        if self.closing(drawn).0 == 0 || self.closed_by(drawn, line) != 0 || self.third_sides(drawn).0 >> line & 1 == 0
        {
            return false;
        }
        let (before, after) = (self.run(drawn), self.run(drawn | 1 << line));
        before.boxes == after.boxes && after.boxes == 2 * after.lines
    }

    /// Rows of boxes with two sides each. A loop is no chain, and nor is a row that has been opened.
    pub(super) fn long_chains(&self, drawn: u64) -> u32 {
        let is_link = |square: &Square| square.open_sides(drawn).count_ones() == 2;
        let closing = self.closing(drawn).0;
        let mut seen = 0;
        let mut chains = 0;
        for first in self.squares.iter().filter(|square| is_link(square)) {
            if seen & first.bit != 0 {
                continue;
            }
            let mut boxes = 0u32;
            let mut lines = 0;
            let mut waiting = Bits(first.open_sides(drawn));
            while let Some(line) = waiting.next() {
                lines |= 1 << line;
                for link in self.beside[line].iter().filter(|square| is_link(square)) {
                    boxes |= link.bit;
                    waiting.0 |= link.open_sides(drawn) & !lines;
                }
            }
            seen |= boxes;
            let is_loop = lines.count_ones() == boxes.count_ones();
            chains += u32::from(boxes.count_ones() >= LONG && !is_loop && lines & closing == 0);
        }
        chains
    }
}
