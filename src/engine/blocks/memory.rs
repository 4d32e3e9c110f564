//! The blocks that remember and compare numbers.

use std::cmp::Ordering;

use crate::engine::game::Game;
use crate::engine::interpreter::{Block, Change, Cursor, Run, Stop, comparison, yes_or_no};
use crate::engine::strategy::declaration::Arguments;

#[derive(Clone, Copy)]
pub enum Operand {
    Slot(usize),
    Score,
    Value(f64),
}

pub enum Memory {
    Change { slot: usize, change: Change },
    KeepScore { slot: usize },
    Recall { slot: usize, weight: f64 },
    Compare { sides: [Operand; 2], holds: fn(Ordering) -> bool },
}

fn slot(word: &str) -> Option<usize> {
    ["a", "b", "c", "d"].iter().position(|letter| *letter == word)
}

impl Memory {
    pub fn of(name: &str, arguments: &Arguments) -> Option<Self> {
        let own_slot = || slot(arguments.word("slot"));
        let value = || arguments.number("value");
        let operand = |parameter| match arguments.word(parameter) {
            "score" => Operand::Score,
            word => slot(word).map_or_else(|| Operand::Value(value()), Operand::Slot),
        };
        Some(match name {
            "remember" => match arguments.word("how") {
                "score" => Self::KeepScore { slot: own_slot()? },
                "set" => Self::Change { slot: own_slot()?, change: Change::Set(value()) },
                _ => Self::Change { slot: own_slot()?, change: Change::Add(value()) },
            },
            "recall" => Self::Recall { slot: own_slot()?, weight: arguments.number("weight") },
            "compare" => Self::Compare { sides: [operand("what"), operand("to")], holds: comparison(arguments) },
            _ => return None,
        })
    }
}

impl<G: Game> Block<G> for Memory {
    fn run(&self, _: &G, _: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
        match *self {
            Self::Change { slot, change } => change.apply(&mut run.memory[slot]),
            Self::KeepScore { slot } => Change::Set(run.score).apply(&mut run.memory[slot]),
            Self::Recall { slot, weight } => Change::Add(weight * run.memory[slot]).apply(&mut run.score),
            Self::Compare { sides, holds } => {
                let [left, right] = sides.map(|side| match side {
                    Operand::Slot(slot) => run.memory[slot],
                    Operand::Score => run.score,
                    Operand::Value(value) => value,
                });
                return Ok(yes_or_no(left.partial_cmp(&right).is_some_and(holds)));
            }
        };
        Ok(0)
    }

    fn is_simple(&self) -> bool {
        false
    }
}
