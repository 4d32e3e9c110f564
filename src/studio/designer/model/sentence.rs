//! A rule as a sentence with blanks. The language decides their order.

use super::rule::{Goal, Idea, List, Rule};
use super::value::{Count, Value};
use crate::base::text::{Text, say, text};
use crate::games::defined::definition::{Condition, Ending, Kind, MoveRule, Rulebook, Taking, Way};

/// It stands on both sides of a blank's name while the sentence is worded.
const MARK: char = '@';

/// Names a blank in a way that outlasts changes to its rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blank {
    name: &'static str,
    /// Among the sides of a connection.
    place: usize,
}

pub enum Phrase {
    Words(String),
    Blank(Blank, Value),
}

pub struct Sentence {
    wording: Text,
    blanks: Vec<(Blank, Value)>,
}

impl Sentence {
    /// `None` if there is no such rule.
    pub fn of(rules: &Rulebook, rule: Rule) -> Option<Self> {
        Some(match rule {
            Rule::In(List::Moves, place) => Self::of_move(rules.moves.get(place)?),
            Rule::In(List::Takings, place) => Self::of_taking(rules.takings.get(place)?),
            Rule::In(List::Endings, place) => Self::of_ending(rules.endings.get(place)?),
            Rule::InHand => Self::new(text!("design-in-hand"))
                .with("count", Value::Number(Count::InHand, rules.in_hand.unwrap_or(0).into())),
            Rule::Forcing => Self::new(text!("design-forcing")).with("forcing", Value::Forcing(rules.forcing)),
            Rule::Passing => Self::new(text!("design-passing")).with("passing", Value::Passing(rules.passing)),
            Rule::Longest => {
                Self::new(text!("design-longest")).with("count", Value::Number(Count::Plies, rules.longest))
            }
        })
    }

    fn new(wording: Text) -> Self {
        Self { wording, blanks: Vec::new() }
    }

    fn with(mut self, name: &'static str, value: Value) -> Self {
        let place = self.blanks.iter().filter(|(blank, _)| blank.name == name).count();
        if place == 0 {
            self.wording = self.wording.with(name, format!("{MARK}{name}{MARK}"));
        }
        self.blanks.push((Blank { name, place }, value));
        self
    }

    fn of_move(rule: &MoveRule) -> Self {
        let added = Value::Added(rule.piece.unwrap_or(Kind::Token));
        let moving = |wording| {
            Self::new(wording)
                .with("piece", Value::Mover(rule.piece))
                .with("directions", Value::Directions(rule.directions))
                .with("capture", Value::Capture(rule.capture))
        };
        let sentence = match rule.way {
            Way::Place => Self::new(text!("design-place")).with("piece", added),
            Way::Drop => Self::new(text!("design-drop")).with("piece", added),
            Way::Step | Way::Slide => moving(text!("design-step")),
            Way::Hop => moving(text!("design-hop")).with("again", Value::Again(rule.again)),
        };
        sentence.with("idea", Value::Idea(Idea::Move(rule.way))).with("area", Value::Area(0, rule.onto.clone()))
    }

    fn of_taking(taking: &Taking) -> Self {
        Self::new(text!("design-take"))
            .with("effect", Value::Effect(taking.effect))
            .with("idea", Value::Idea(Idea::Take(taking.victims)))
            .with("directions", Value::Directions(taking.directions))
    }

    fn of_ending(ending: &Ending) -> Self {
        let pieces = |count: u8| Value::Counted { kind: ending.piece, is_one: count == 1 };
        let counting = |wording, what, count: u8| Self::new(wording).with("count", Value::Number(what, count.into()));
        let directions = Value::Directions(ending.directions);
        let sentence = match &ending.condition {
            Condition::Line(length) => counting(text!("design-line"), Count::Line, *length)
                .with("piece", pieces(*length))
                .with("directions", directions),
            Condition::Connect(sides) => {
                let mut sentence = Self::new(text!("design-connect")).with("piece", pieces(2));
                for (place, side) in sides.iter().enumerate() {
                    sentence = sentence.with("area", Value::Area(place, side.clone()));
                }
                sentence.with("directions", directions)
            }
            Condition::Reach { area, count } => counting(text!("design-reach"), Count::Pieces, *count)
                .with("piece", pieces(*count))
                .with("area", Value::Area(0, area.clone())),
            Condition::Captured(count) => counting(text!("design-captured"), Count::Pieces, *count),
            Condition::PiecesLeft(count) => {
                counting(text!("design-pieces-left"), Count::Left, *count).with("piece", pieces(*count))
            }
            Condition::NoMove => Self::new(text!("design-no-move")),
            Condition::MostPieces => Self::new(text!("design-most-pieces")).with("piece", pieces(2)),
        };
        sentence
            .with("player", Value::Player(ending.player))
            .with("verdict", Value::Verdict(ending.verdict))
            .with("idea", Value::Idea(Idea::End(Goal::of(&ending.condition))))
    }

    pub fn value(&self, wanted: Blank) -> Option<&Value> {
        self.blanks.iter().find(|(blank, _)| *blank == wanted).map(|(_, value)| value)
    }

    /// Only a rule in a list has one.
    pub fn idea(&self) -> Option<Idea> {
        self.blanks.iter().find_map(|(_, value)| if let Value::Idea(idea) = value { Some(*idea) } else { None })
    }

    /// In the order in which they are read.
    pub fn phrases(&self) -> Vec<Phrase> {
        let mut phrases = Vec::new();
        for (number, part) in self.wording.to_string().split(MARK).enumerate() {
            let is_name = number % 2 == 1;
            if !is_name && !part.trim().is_empty() {
                phrases.push(Phrase::Words(part.trim().to_owned()));
            }
            for (blank, value) in self.blanks.iter().filter(|(blank, _)| is_name && blank.name == part) {
                if blank.place == 1 {
                    phrases.push(Phrase::Words(say!("design-chain-to")));
                } else if blank.place > 1 {
                    phrases.push(Phrase::Words(say!("design-and")));
                }
                phrases.push(Phrase::Blank(*blank, value.clone()));
            }
        }
        phrases
    }
}
