//! What a game states about itself, and what a block can need. Neither has to know the other's name.

use crate::base::spelling::{canonical, with_hint};
use crate::base::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    Turns,
    DecidingMoves,
    SharedMoves,
    Centre,
    Cells,
    Placing,
    Lines,
    WinningLines,
    Gravity,
    NineSquares,
    Boxes,
    Captures,
    GameFile,
    FlatBoard,
    Squares,
    Hexagons,
    MovingPieces,
    Takes,
    Mobility,
    LosingMoves,
    Goals,
    Connections,
    Market,
    Sales,
    Prices,
    Quantities,
    Dilemma,
    Ventures,
    FewPositions,
}

impl Ability {
    pub const ALL: [Self; 29] = [
        Self::Turns,
        Self::DecidingMoves,
        Self::SharedMoves,
        Self::Centre,
        Self::Cells,
        Self::Placing,
        Self::Lines,
        Self::WinningLines,
        Self::Gravity,
        Self::NineSquares,
        Self::Boxes,
        Self::Captures,
        Self::GameFile,
        Self::FlatBoard,
        Self::Squares,
        Self::Hexagons,
        Self::MovingPieces,
        Self::Takes,
        Self::Mobility,
        Self::LosingMoves,
        Self::Goals,
        Self::Connections,
        Self::Market,
        Self::Sales,
        Self::Prices,
        Self::Quantities,
        Self::Dilemma,
        Self::Ventures,
        Self::FewPositions,
    ];

    /// As a block's file writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Turns => "turns",
            Self::DecidingMoves => "deciding-moves",
            Self::SharedMoves => "shared-moves",
            Self::Centre => "center",
            Self::Cells => "cells",
            Self::Placing => "placing",
            Self::Lines => "lines",
            Self::WinningLines => "winning-lines",
            Self::Gravity => "gravity",
            Self::NineSquares => "nine-squares",
            Self::Boxes => "boxes",
            Self::Captures => "captures",
            Self::GameFile => "game-file",
            Self::FlatBoard => "flat-board",
            Self::Squares => "squares",
            Self::Hexagons => "hexagons",
            Self::MovingPieces => "moving-pieces",
            Self::Takes => "takes",
            Self::Mobility => "mobility",
            Self::LosingMoves => "losing-moves",
            Self::Goals => "goals",
            Self::Connections => "connections",
            Self::Market => "market",
            Self::Sales => "sales",
            Self::Prices => "prices",
            Self::Quantities => "quantities",
            Self::Dilemma => "dilemma",
            Self::Ventures => "ventures",
            Self::FewPositions => "few-positions",
        }
    }

    pub fn parse(typed: &str) -> Result<Self, Text> {
        let found = Self::ALL.into_iter().find(|ability| ability.name() == canonical(typed));
        found.ok_or_else(|| with_hint(text!("unknown-choice", value = typed), typed, Self::ALL.map(Self::name)))
    }

    /// It completes the words "a game in which".
    pub fn meaning(self) -> Text {
        match self {
            Self::Turns => text!("ability-turns"),
            Self::DecidingMoves => text!("ability-deciding-moves"),
            Self::SharedMoves => text!("ability-shared-moves"),
            Self::Centre => text!("ability-centre"),
            Self::Cells => text!("ability-cells"),
            Self::Placing => text!("ability-placing"),
            Self::Lines => text!("ability-lines"),
            Self::WinningLines => text!("ability-winning-lines"),
            Self::Gravity => text!("ability-gravity"),
            Self::NineSquares => text!("ability-nine-squares"),
            Self::Boxes => text!("ability-boxes"),
            Self::Captures => text!("ability-captures"),
            Self::GameFile => text!("ability-game-file"),
            Self::FlatBoard => text!("ability-flat-board"),
            Self::Squares => text!("ability-squares"),
            Self::Hexagons => text!("ability-hexagons"),
            Self::MovingPieces => text!("ability-moving-pieces"),
            Self::Takes => text!("ability-takes"),
            Self::Mobility => text!("ability-mobility"),
            Self::LosingMoves => text!("ability-losing-moves"),
            Self::Goals => text!("ability-goals"),
            Self::Connections => text!("ability-connections"),
            Self::Market => text!("ability-market"),
            Self::Sales => text!("ability-sales"),
            Self::Prices => text!("ability-prices"),
            Self::Quantities => text!("ability-quantities"),
            Self::Dilemma => text!("ability-dilemma"),
            Self::Ventures => text!("ability-ventures"),
            Self::FewPositions => text!("ability-few-positions"),
        }
    }

    /// A strategy for `any` game may count on these. It is refused only when it meets a game that lacks one.
    pub fn is_common(self) -> bool {
        use Ability::*;
        matches!(self, Turns | DecidingMoves | SharedMoves | Centre | Cells | Placing | Lines)
            || matches!(self, GameFile | FlatBoard | Takes | Mobility | LosingMoves | Goals | Connections)
    }
}

/// All that blocks and the checker know of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct GameProfile {
    /// Its family.
    pub name: &'static str,
    /// What messages call it.
    pub label: String,
    pub abilities: Vec<Ability>,
}

/// A toy game in a test takes every block that has code for it.
#[cfg(test)]
impl From<&'static str> for GameProfile {
    fn from(name: &'static str) -> Self {
        Self::new(name, &Ability::ALL)
    }
}

impl GameProfile {
    pub fn new(name: &'static str, abilities: &[Ability]) -> Self {
        Self { name, label: name.to_owned(), abilities: abilities.to_vec() }
    }

    pub fn has(&self, ability: Ability) -> bool {
        self.abilities.contains(&ability)
    }
}
