//! What a strategy has learned: tables of counts, which its blocks only read.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::ser::SerializeMap;

use crate::base::chance::Seed;
use crate::base::format::FORMAT;
use crate::base::text::text;
use crate::base::yaml::write::{FlowSeq, Word};
use crate::base::yaml::{self, Reader};
use crate::engine::game::{Cells, Seat, mirrored_in_grid};

/// Unless said otherwise, an entry counts the games that were won, drawn and lost by whoever made the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    /// Boards that are a sure win or loss for the player to move.
    SignificantStates,
    /// By the board after the move.
    MyMoves,
    TheirMoves,
    /// The same, for the opponent's first move only.
    Openings,
    /// By the place and the turn alone.
    Places,
    /// By the directions of its two rows.
    Forks,
    /// By the cells around the move.
    Patterns,
    /// For each Advisor: the expert's choices that it saw, those that it commented on, and those that it supported.
    Advisors,
    /// For each board, the copies of each card.
    CardBags,
    SquareBags,
}

pub const TABLES: [(&str, Table); 10] = [
    ("significant-states", Table::SignificantStates),
    ("my-moves", Table::MyMoves),
    ("their-moves", Table::TheirMoves),
    ("openings", Table::Openings),
    ("places", Table::Places),
    ("forks", Table::Forks),
    ("patterns", Table::Patterns),
    ("advisors", Table::Advisors),
    ("card-bags", Table::CardBags),
    ("square-bags", Table::SquareBags),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Knowledge([BTreeMap<String, Vec<u32>>; TABLES.len()]);

impl Table {
    pub fn width(self) -> usize {
        match self {
            Self::CardBags => 10,
            Self::SquareBags => 9,
            _ => 3,
        }
    }
}

impl Knowledge {
    /// The key is made only if the table has entries.
    pub fn get(&self, table: Table, key: impl FnOnce() -> String) -> Option<&[u32]> {
        let entries = &self.0[table as usize];
        if entries.is_empty() {
            return None;
        }
        entries.get(&key()).map(Vec::as_slice)
    }

    /// A new one is all zeros.
    pub fn entry(&mut self, table: Table, key: String) -> &mut [u32] {
        self.0[table as usize].entry(key).or_insert_with(|| vec![0; table.width()])
    }

    pub fn count(&self, table: Table) -> usize {
        self.0[table as usize].len()
    }

    pub fn fingerprint(&self) -> Seed {
        let entries =
            self.0.iter().zip(0..).flat_map(|(entries, table)| entries.iter().map(move |entry| (table, entry)));
        entries.fold(Seed(0), |print, (table, (key, counts))| {
            counts.iter().map(|count| u64::from(*count)).fold(print.with(table).with_text(key), Seed::with)
        })
    }

    pub(super) fn read(reader: &mut Reader, node: &yaml::Node) -> Self {
        let mut knowledge = Self::default();
        if let Err(problem) = reader.check_format(node) {
            reader.problems.push(problem);
            return knowledge;
        }
        let fields = reader.fields(node, &[&["format"], &TABLES.map(|(name, _)| name)[..]].concat());
        for (name, table) in TABLES {
            for entry in reader.entries(fields.get(name)) {
                let counts = reader
                    .list(Some(&entry.node))
                    .iter()
                    .filter_map(|count| reader.whole(Some(count), 0, u32::MAX.into()));
                let counts: Vec<u32> = counts.map(|count| count as u32).collect();
                if counts.len() == table.width() {
                    knowledge.entry(table, entry.key.clone()).copy_from_slice(&counts);
                } else {
                    reader.complain(entry.line, text!("knowledge-width", table = name, count = table.width()));
                }
            }
        }
        knowledge
    }
}

impl Serialize for Knowledge {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("format", &FORMAT)?;
        for ((name, _), entries) in TABLES.iter().zip(&self.0).filter(|(_, entries)| !entries.is_empty()) {
            let lines: BTreeMap<_, _> = entries.iter().map(|(key, counts)| (Word(key), FlowSeq(counts))).collect();
            map.serialize_entry(name, &lines)?;
        }
        map.end()
    }
}

/// Rows from the top, set apart by `/`. Of its first `mirrors` images, it is the one that sorts first.
pub fn grid_key((columns, rows): (usize, usize), mirrors: usize, letter: impl Fn(usize, usize) -> char) -> String {
    let letter = &letter;
    let image = |mirror: usize| {
        let row = move |row: usize| {
            let cells =
                (0..columns).map(move |column| mirrored_in_grid(mirror, (column, row), (columns - 1, rows - 1)));
            (row > 0).then_some('/').into_iter().chain(cells.map(|(column, row)| letter(column, row)))
        };
        (0..rows).flat_map(row)
    };
    image((0..mirrors).min_by(|a, b| image(*a).cmp(image(*b))).unwrap_or(0)).collect()
}

/// `m` for a token of mine, `t` for one of theirs, `.` for an empty cell, and `x` off the board. Rows count from the
/// top.
pub fn cell_letter(cells: &Cells, me: Seat, column: i64, row: i64) -> char {
    match cells.owner(column, i64::from(cells.rows) - 1 - row) {
        Some(Some(owner)) => {
            if owner == me {
                'm'
            } else {
                't'
            }
        }
        Some(None) => '.',
        None => 'x',
    }
}

pub fn board_key(cells: &Cells, me: Seat, mirrors: usize) -> String {
    grid_key((cells.columns.into(), cells.rows.into()), mirrors, |column, row| {
        cell_letter(cells, me, column as i64, row as i64)
    })
}
