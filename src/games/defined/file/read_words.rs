//! Reads a game file's lists of cells and directions, with or without brackets.

use crate::base::spelling::canonical;
use crate::base::text::text;
use crate::base::yaml::{Node, Reader, Value};
use crate::games::defined::definition::{Area, Board, Directions, Part, read_cell};

/// The items of a list, or of a line with commas. Cells need only spaces between them.
pub(super) fn words_in(node: &Node) -> Vec<Node> {
    let word = |typed: &str| Node { line: node.line, value: Value::Scalar(typed.trim().to_owned()) };
    match &node.value {
        Value::Empty => Vec::new(),
        Value::Scalar(typed) if typed.contains(',') => {
            typed.split(',').filter(|piece| !piece.trim().is_empty()).flat_map(|piece| words_in(&word(piece))).collect()
        }
        Value::Scalar(typed) if typed.split_whitespace().all(|piece| read_cell(&canonical(piece)).is_some()) => {
            typed.split_whitespace().map(word).collect()
        }
        Value::List(items) => {
            let split =
                |item: &Node| if matches!(item.value, Value::Scalar(_)) { words_in(item) } else { vec![item.clone()] };
            items.iter().flat_map(split).collect()
        }
        _ => vec![node.clone()],
    }
}

pub(super) fn area(reader: &mut Reader, node: &Node) -> Area {
    let most = usize::from(Board::LARGEST).pow(2);
    let mut words = words_in(node);
    words.retain(|word| !matches!(&word.value, Value::Scalar(typed) if canonical(typed) == "none"));
    if words.len() > most {
        reader.complain(node.line, text!("rules-too-many-cells", limit = most));
        return Area::default();
    }
    Area(words.iter().filter_map(|part| reader.parsed(part, Part::read)).collect())
}

pub(super) fn directions(reader: &mut Reader, node: Option<&Node>) -> Option<Directions> {
    let sets = words_in(node?).into_iter().filter_map(|word| {
        reader.parsed(&word, |typed| {
            let known = Directions::WORDS.into_iter().find(|(name, _)| *name == canonical(typed));
            known.map(|(_, set)| set).ok_or_else(|| text!("rules-unknown-direction", word = typed))
        })
    });
    sets.reduce(|some, more| Directions(some.0 | more.0))
}
