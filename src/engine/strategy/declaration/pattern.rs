//! What must lie around a move's landing cell. As text it is rows from the top, set apart by
//! `/`: `x` the landing cell, `m` mine, `t` theirs, `e` empty, `p` playable now, `.` anything.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use crate::base::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    Mine,
    Theirs,
    Empty,
    Playable,
}

impl Cell {
    pub const ALL: [Self; 4] = [Self::Mine, Self::Theirs, Self::Empty, Self::Playable];

    fn letter(self) -> char {
        ['m', 't', 'e', 'p'][self as usize]
    }
}

/// Cells by how far they lie to the right of the landing cell, and above it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern(pub BTreeMap<(i8, i8), Cell>);

impl Pattern {
    /// How far a cell may lie from the landing cell: the rest of a row of four.
    pub const REACH: i8 = 3;

    pub fn parse(typed: &str) -> Result<Self, Text> {
        let fault = || text!("bad-pattern", value = typed, reach = Self::REACH as u32);
        let lower = typed.to_lowercase();
        let rows = lower.split(|letter: char| letter == '/' || letter.is_whitespace()).filter(|row| !row.is_empty());
        let letters: Vec<(i64, i64, char)> = (0..)
            .zip(rows)
            .flat_map(|(down, row)| (0..).zip(row.chars()).map(move |(right, letter)| (right, down, letter)))
            .collect();
        let [(left, top, _)] = letters.iter().filter(|(_, _, letter)| *letter == 'x').copied().collect::<Vec<_>>()[..]
        else {
            return Err(fault());
        };
        let near = |offset: i64| i8::try_from(offset).ok().filter(|offset| offset.unsigned_abs() <= Self::REACH as u8);
        let cell = |&(right, down, letter): &(i64, i64, char)| {
            Some((
                (near(right - left)?, near(top - down)?),
                Cell::ALL.into_iter().find(|cell| cell.letter() == letter)?,
            ))
        };
        letters
            .iter()
            .filter(|(_, _, letter)| !"x.".contains(*letter))
            .map(cell)
            .collect::<Option<_>>()
            .map(Self)
            .ok_or_else(fault)
    }

    /// The offsets to the right, and upwards, that it spans with its landing cell.
    pub fn span(&self) -> [std::ops::RangeInclusive<i8>; 2] {
        [0, 1].map(|axis| {
            let offsets = self.0.keys().map(|(right, up)| [*right, *up][axis]);
            offsets.clone().fold(0, i8::min)..=offsets.fold(0, i8::max)
        })
    }

    /// Itself and its mirror image.
    pub fn mirrored(&self) -> BTreeSet<Self> {
        [self.clone(), self.moved(|right, up| (-right, up))].into()
    }

    /// Mirrored and in quarter turns. A straight row also lies along the diagonals.
    pub fn in_all_directions(&self) -> BTreeSet<Self> {
        let lines = [(1, 0), (0, 1), (1, 1), (1, -1)];
        let lies_on = |(across, upwards): &(i8, i8)| self.0.keys().all(|(right, up)| right * upwards == up * across);
        let shapes = match lines.iter().find(|line| lies_on(line)) {
            Some((across, _)) => {
                let along = |right: i8, up: i8| if *across == 1 { right } else { up };
                vec![
                    self.moved(|right, up| (along(right, up), 0)),
                    self.moved(|right, up| (along(right, up), along(right, up))),
                ]
            }
            None => vec![self.clone()],
        };
        let turns = |shape: Self| {
            std::iter::successors(Some(shape), |shape| Some(shape.moved(|right, up| (-up, right)))).take(4)
        };
        shapes.iter().flat_map(Self::mirrored).flat_map(turns).collect()
    }

    fn moved(&self, to: impl Fn(i8, i8) -> (i8, i8)) -> Self {
        Self(self.0.iter().map(|(&(right, up), cell)| (to(right, up), *cell)).collect())
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [across, upwards] = self.span();
        let letter = |at| if at == (0, 0) { 'x' } else { self.0.get(&at).map_or('.', |cell| cell.letter()) };
        let rows: Vec<String> =
            upwards.rev().map(|up| across.clone().map(|right| letter((right, up))).collect()).collect();
        out.write_str(&rows.join("/"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(patterns: BTreeSet<Pattern>) -> BTreeSet<String> {
        patterns.iter().map(ToString::to_string).collect()
    }

    #[test]
    fn a_pattern_is_written_without_its_blank_rim() {
        assert_eq!(Pattern::parse("..... .E... .mx.. ..t..").unwrap().to_string(), "e./mx/.t");
    }

    #[test]
    fn it_needs_one_landing_cell_and_known_letters_within_reach() {
        for typed in ["", "mm", "xx", "xq", "x...m"] {
            assert_eq!(Pattern::parse(typed).unwrap_err().key(), "bad-pattern", "{typed}");
        }
    }

    #[test]
    fn a_row_turns_eight_ways_and_a_corner_four() {
        let row = ["xm", "mx", "m/x", "x/m", ".m/x.", "m./.x", "x./.m", ".x/m."];
        assert_eq!(all(Pattern::parse("m./.x").unwrap().in_all_directions()), row.map(String::from).into());
        assert_eq!(Pattern::parse("m./xm").unwrap().in_all_directions().len(), 4);
        assert_eq!(all(Pattern::parse("mtx").unwrap().mirrored()), ["mtx", "xtm"].map(String::from).into());
    }
}
