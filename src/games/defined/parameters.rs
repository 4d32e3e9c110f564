//! A definition as what follows the colon in a game's name. That line is all that is needed to play the game again.

use super::definition::{Board, Definition, OWN_GAME};
use super::{bundled, file, sentences};
use crate::base::spelling::{plain, shortened};
use crate::base::text::{Text, text};
use crate::base::yaml::{self, Entry, Node, Value};
use crate::games::family::{ParameterError, Parameters, Variant};

/// The keys that are written as `key=number`.
const NUMBERS: [&str; 4] = ["size", "rows", "columns", "line"];

/// What a menu offers for a bundled game, as rows and columns.
const BOARDS: [(&str, &[(u8, u8)]); 4] = [
    ("hex", &[(5, 5), (7, 7), (9, 9), (11, 11), (13, 13)]),
    ("reversi", &[(6, 6), (8, 8), (10, 10)]),
    ("gomoku", &[(9, 9), (11, 11), (13, 13), (15, 15)]),
    ("clobber", &[(3, 4), (4, 5), (5, 6), (6, 7), (8, 8)]),
];

impl Parameters for Definition {
    /// Numbers such as `rows=7,line=5`, or a game file's keys between braces.
    fn read_notation(&self, typed: &str) -> Result<Self, ParameterError> {
        let has_all_keys = typed.trim_start().starts_with('{');
        let root =
            if has_all_keys { yaml::parse("", typed).map_err(|problem| problem.message) } else { numbers(typed) };
        let root = root.map_err(ParameterError::Invalid)?;
        file::read_over("", &root, self.clone())
            .map_err(|error| {
                let Some(problem) = error.problems.into_iter().next() else { return unknown_setting(typed) };
                let entries = yaml::Reader::new("").entries(Some(&root));
                match entries.iter().find(|entry| !has_all_keys && Some(entry.line) == problem.line) {
                    Some(entry) => text!("game-parameter", key = &entry.key, cause = problem.message),
                    None => problem.message,
                }
            })
            .map_err(ParameterError::Invalid)
    }

    fn notation(&self) -> String {
        file::to_json(self).to_string()
    }

    fn short_name(&self) -> Option<String> {
        let (stem, usual) = self.bundled_original()?;
        let board = &self.rules.board;
        let mut numbers = Vec::new();
        if *board != usual.rules.board {
            numbers.push(board_notation(board));
        }
        numbers.extend(self.other_line(usual).map(|length| format!("line={length}")));
        Some(if numbers.is_empty() { stem.to_owned() } else { format!("{stem}:{}", numbers.join(",")) })
    }

    fn is_own(&self) -> bool {
        self.bundled_original().is_none()
    }

    fn own_title(&self) -> Option<Text> {
        self.name.text()
    }

    fn own_about(&self) -> Option<Text> {
        // With another length of line, a bundled game's own words would be untrue.
        let is_outdated = self.bundled_original().is_some_and(|(_, usual)| self.other_line(usual).is_some());
        let first_ending = || self.rules.endings.first().map(sentences::ending);
        self.about.text().filter(|_| !is_outdated).or_else(first_ending)
    }

    fn subtitle(&self) -> Option<Text> {
        let (_, usual) = self.bundled_original()?;
        let size = (self.rules.board != usual.rules.board).then(|| board_in_words(&self.rules.board));
        let line = self.other_line(usual).map(|length| text!("game-in-a-row", length = u32::from(length)));
        match (size, line) {
            (Some(size), Some(line)) => Some(text!("game-size-and-line", size = size, line = line)),
            (size, line) => size.or(line),
        }
    }

    fn listed(&self) -> Vec<Variant> {
        let stem = self.bundled_original().map(|(stem, _)| stem);
        let Some((_, sizes)) = BOARDS.into_iter().find(|(own, _)| Some(*own) == stem) else { return Vec::new() };
        let own = &self.rules.board;
        let mut sizes = sizes.to_vec();
        if !sizes.contains(&(own.rows, own.columns)) {
            sizes.push((own.rows, own.columns));
            sizes.sort_unstable();
        }
        let variant = |(rows, columns)| {
            let board = Board { rows, columns, ..own.clone() };
            Variant {
                title: format!("{rows} × {columns}"),
                notation: board_notation(&board),
                is_current: board == *own,
            }
        };
        sizes.into_iter().map(variant).collect()
    }

    fn is_in_files(&self) -> bool {
        true
    }
}

impl Definition {
    /// The bundled game from which nothing but numbers set it apart, with its stem.
    fn bundled_original(&self) -> Option<(&'static str, &'static Self)> {
        let is_namesake = |(stem, game): &(&str, &Self)| *stem != OWN_GAME && game.name == self.name;
        let (stem, usual) = bundled::all().find(is_namesake)?;
        let mut changed = usual.clone();
        (changed.rules.board.rows, changed.rules.board.columns) = (self.rules.board.rows, self.rules.board.columns);
        if let Some(length) = self.rules.line() {
            changed.rules.set_line(length);
        }
        (changed == *self).then_some((stem, usual))
    }

    fn other_line(&self, usual: &Self) -> Option<u8> {
        self.rules.line().filter(|length| usual.rules.line() != Some(*length))
    }
}

fn board_notation(board: &Board) -> String {
    match board.size() {
        Some(size) => format!("size={size}"),
        None => format!("rows={},columns={}", board.rows, board.columns),
    }
}

fn board_in_words(board: &Board) -> Text {
    match board.size() {
        Some(size) if board.shape.is_regular() => text!("game-sides-of", size = u32::from(size)),
        _ => Text::verbatim([(); 2].map(|()| format!("{} × {}", board.rows, board.columns))),
    }
}

/// As a file's keys, each on a line of its own, so that a problem's line says its key. `7x8` is rows and columns.
fn numbers(typed: &str) -> Result<Node, Text> {
    let lower = plain(typed).to_lowercase().replace('×', "x");
    let tight = lower.split('=').map(str::trim).collect::<Vec<_>>().join("=").replace(" x ", "x");
    let mut pairs = Vec::new();
    for setting in tight.split([',', ';', ' ', '\t']).filter(|setting| !setting.is_empty()) {
        match (setting.split_once('='), setting.split_once('x')) {
            (Some((key, value)), _) if NUMBERS.contains(&key) => pairs.push((key, value)),
            (None, Some((rows, columns))) if rows.parse::<u8>().is_ok() && rows == columns => {
                pairs.push(("size", rows))
            }
            (None, Some((rows, columns))) if rows.parse::<u8>().is_ok() => {
                pairs.extend([("rows", rows), ("columns", columns)]);
            }
            _ => return Err(unknown_setting(setting)),
        }
    }
    let entry = |(line, (key, value)): (u32, (&str, &str))| Entry {
        key: key.to_owned(),
        line,
        node: Node { line, value: Value::Scalar(value.to_owned()) },
    };
    Ok(Node { line: 1, value: Value::Map((2..).zip(pairs).map(entry).collect()) })
}

fn unknown_setting(typed: &str) -> Text {
    text!("rules-setting", setting = shortened(typed))
}
