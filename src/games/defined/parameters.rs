//! A definition as what follows the colon in a game's name. That line is all that is needed to play the game again.

use serde_json::json;

use super::definition::{Definition, Words};
use super::{bundled, file};
use crate::base::text::{Text, text};
use crate::base::yaml;
use crate::games::family::{ParameterError, Parameters};

/// The keys that are written as `key=number`.
const NUMBERS: [&str; 4] = ["size", "rows", "columns", "line"];

impl Parameters for Definition {
    /// Numbers such as `rows=7,line=5`, or a game file's keys between braces.
    fn read_notation(&self, typed: &str) -> Result<Self, ParameterError> {
        let mut keys = typed.trim().to_owned();
        if !keys.starts_with('{') {
            let mut numbers = json!({});
            for setting in keys.split(',') {
                let known = setting.split_once('=').filter(|(key, _)| NUMBERS.contains(&key.trim()));
                let (key, value) =
                    known.ok_or_else(|| ParameterError::Invalid(text!("rules-setting", setting = setting)))?;
                numbers[key.trim()] = value.trim().into();
            }
            keys = numbers.to_string();
        }
        let root = yaml::parse("", &keys).map_err(|problem| ParameterError::Invalid(problem.message))?;
        file::read_over("", &root, self.clone()).map_err(|error| {
            let first = error.problems.into_iter().next();
            ParameterError::Invalid(first.map_or(text!("rules-setting", setting = typed), |problem| problem.message))
        })
    }

    fn notation(&self) -> String {
        match self.changed_numbers() {
            Some(numbers) => numbers.join(","),
            None => file::to_json(self).to_string(),
        }
    }

    fn own_title(&self) -> Option<Text> {
        self.name.text()
    }

    fn own_about(&self) -> Option<Text> {
        self.about.text().or(Words::same(" ").text())
    }

    fn subtitle(&self) -> Option<Text> {
        let numbers = self.changed_numbers().filter(|numbers| !numbers.is_empty())?;
        Words::same(&numbers.join(", ")).text()
    }

    fn is_in_files(&self) -> bool {
        true
    }
}

impl Definition {
    /// As `key=number`, if nothing else sets it apart from its family's game.
    fn changed_numbers(&self) -> Option<Vec<String>> {
        let mut usual = bundled::definition(self.family).ok()?;
        let (board, usual_board) = (&self.rules.board, &mut usual.rules.board);
        let mut numbers = Vec::new();
        match board.size() {
            Some(size) if board.shape.has_hexagons() => {
                numbers.extend((usual_board.size() != Some(size)).then(|| format!("size={size}")));
            }
            _ => {
                numbers.extend((usual_board.rows != board.rows).then(|| format!("rows={}", board.rows)));
                numbers.extend((usual_board.columns != board.columns).then(|| format!("columns={}", board.columns)));
            }
        }
        (usual_board.columns, usual_board.rows) = (board.columns, board.rows);
        if let Some(length) = self.rules.line().filter(|length| usual.rules.line() != Some(*length)) {
            usual.rules.set_line(length);
            numbers.push(format!("line={length}"));
        }
        (usual == *self).then_some(numbers)
    }
}
