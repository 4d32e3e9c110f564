//! The changes to a rulebook. Each leaves one that a file can hold, though it may have faults.

use super::painting::{self, Brush, Pattern};
use super::rule::{Goal, Idea, List, Rule, sides_of};
use super::value::Value;
use crate::engine::game::Cell;
use crate::games::defined::definition::{
    Area, Board, Capture, Condition, Directions, Effect, Ending, Kind, MoveRule, Region, Rulebook, Shape, Taking,
    Verdict, Victims, Way,
};

/// One about a rule that has gone changes nothing.
#[derive(Clone, Debug)]
pub enum Edit {
    Shape(Shape),
    /// By so many cells.
    Grow(Dimension, i8),
    Paint {
        cell: Cell,
        brush: Brush,
        is_mirrored: bool,
    },
    Fill(Pattern, Kind),
    Add(Idea),
    Remove(List, usize),
    /// With the next in its list.
    Swap(List, usize),
    Set(Rule, Value),
    /// Takes a cell into or out of the rule's area in this place.
    Mark(Rule, usize, Cell),
    AddSide(Rule),
    RemoveSide(Rule, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dimension {
    /// Of a triangle or a hexagon.
    Side,
    Columns,
    Rows,
}

impl Dimension {
    pub fn of(self, board: &Board) -> u8 {
        match self {
            Self::Side => board.size().unwrap_or(board.rows),
            Self::Columns => board.columns,
            Self::Rows => board.rows,
        }
    }

    /// `None` past the limits.
    pub fn grown(self, board: &Board, by: i8) -> Option<Board> {
        let count =
            self.of(board).checked_add_signed(by).filter(|count| (2..=board.shape.largest()).contains(count))?;
        Some(match self {
            Self::Side => Board::new(board.shape, count),
            Self::Columns => Board { columns: count, ..board.clone() },
            Self::Rows => Board { rows: count, ..board.clone() },
        })
    }
}

impl Edit {
    pub fn apply(self, rules: &mut Rulebook) -> Option<()> {
        match self {
            Self::Shape(shape) => painting::move_onto(rules, reshaped(&rules.board, shape)),
            Self::Grow(dimension, by) => painting::move_onto(rules, dimension.grown(&rules.board, by)?),
            Self::Paint { cell, brush, is_mirrored } => painting::paint(rules, cell, brush, is_mirrored),
            Self::Fill(pattern, kind) => pattern.fill(rules, kind),
            Self::Add(idea) if idea.list().length(rules) < Rulebook::MOST_RULES => add(rules, idea),
            Self::Remove(list, place) if place < list.length(rules) => match list {
                List::Moves => drop(rules.moves.remove(place)),
                List::Takings => _ = rules.takings.remove(place),
                List::Endings => drop(rules.endings.remove(place)),
            },
            Self::Swap(list, place) if place + 1 < list.length(rules) => match list {
                List::Moves => rules.moves.swap(place, place + 1),
                List::Takings => rules.takings.swap(place, place + 1),
                List::Endings => rules.endings.swap(place, place + 1),
            },
            Self::Add(_) | Self::Remove(..) | Self::Swap(..) => return None,
            Self::Set(rule, value) => set(rules, rule, value)?,
            Self::Mark(rule, place, cell) => {
                let board = rules.board.clone();
                painting::mark(area(rules, rule, place)?, &board, cell);
            }
            Self::AddSide(rule) => {
                let mut unused = sides_of(rules.board.shape).iter().map(|side| Area::of(*side));
                let sides = sides(rules, rule).filter(|sides| sides.len() < Rulebook::MOST_SIDES)?;
                sides.push(unused.find(|side| !sides.contains(side)).unwrap_or(Area::of(Region::Centre)));
            }
            Self::RemoveSide(rule, place) => {
                sides(rules, rule).filter(|sides| sides.len() > place.max(2))?.remove(place);
            }
        }
        Some(())
    }
}

/// About as wide as it was.
fn reshaped(board: &Board, shape: Shape) -> Board {
    let across = board.columns.max(board.rows);
    match shape {
        Shape::Square | Shape::Rhombus => Board { shape, ..board.clone() },
        Shape::Triangle => Board::new(shape, across),
        Shape::Hexagon => Board::new(shape, across.div_ceil(2).max(2)),
    }
}

/// With the details that most games of its kind have.
fn add(rules: &mut Rulebook, idea: Idea) {
    match idea {
        Idea::Move(way) => {
            let capture = if way == Way::Hop { Capture::Must } else { Capture::Never };
            rules.moves.push(MoveRule { capture, ..MoveRule::new(way) });
        }
        Idea::Take(victims) => {
            let effect = if victims == Victims::EnclosedRow { Effect::Flip } else { Effect::Capture };
            rules.takings.push(Taking { effect, victims, directions: victims.usual_directions() });
        }
        Idea::End(goal) => {
            let verdict = if matches!(goal, Goal::NoMove | Goal::PiecesLeft) { Verdict::Lose } else { Verdict::Win };
            rules.endings.push(Ending::new(verdict, goal.condition(&rules.board)));
        }
    }
}

fn set(rules: &mut Rulebook, rule: Rule, value: Value) -> Option<()> {
    match (rule, value) {
        (_, Value::Area(place, new)) => *area(rules, rule, place)? = new,
        (Rule::In(List::Moves, place), value) => set_in_move(rules.moves.get_mut(place)?, value),
        (Rule::In(List::Takings, place), value) => set_in_taking(rules.takings.get_mut(place)?, value),
        (Rule::In(List::Endings, place), value) => set_in_ending(rules.endings.get_mut(place)?, value, &rules.board),
        (Rule::InHand, Value::Number(_, count)) => rules.in_hand = u8::try_from(count).ok().filter(|count| *count > 0),
        (Rule::Longest, Value::Number(_, plies)) => rules.longest = plies,
        (Rule::Forcing, Value::Forcing(forcing)) => rules.forcing = forcing,
        (Rule::Passing, Value::Passing(passing)) => rules.passing = passing,
        _ => return None,
    }
    Some(())
}

fn set_in_move(rule: &mut MoveRule, value: Value) {
    match value {
        Value::Idea(Idea::Move(way)) => rule.way = way,
        Value::Added(kind) => rule.piece = (kind != Kind::Token).then_some(kind),
        Value::Mover(kind) => rule.piece = kind,
        Value::Directions(set) => rule.directions = set,
        Value::Capture(capture) => rule.capture = capture,
        Value::Again(again) => rule.again = again,
        _ => {}
    }
    // A file refuses the details that mean nothing for a rule.
    rule.again &= rule.way == Way::Hop;
    if rule.way.adds_piece() {
        (rule.directions, rule.capture) = (Directions::ALL, Capture::Never);
    }
}

fn set_in_taking(taking: &mut Taking, value: Value) {
    match value {
        Value::Idea(Idea::Take(victims)) => {
            if taking.directions == taking.victims.usual_directions() {
                taking.directions = victims.usual_directions();
            }
            taking.victims = victims;
        }
        Value::Effect(effect) => taking.effect = effect,
        Value::Directions(set) => taking.directions = set,
        _ => {}
    }
}

fn set_in_ending(ending: &mut Ending, value: Value, board: &Board) {
    match value {
        Value::Idea(Idea::End(goal)) if goal != Goal::of(&ending.condition) => ending.condition = goal.condition(board),
        Value::Player(seat) => ending.player = seat,
        Value::Verdict(verdict) => ending.verdict = verdict,
        Value::Counted { kind, .. } => ending.piece = kind,
        Value::Directions(set) => ending.directions = set,
        Value::Number(what, number) if what.range().contains(&number) => match &mut ending.condition {
            Condition::Line(length) => *length = number.clamp(2, Board::LARGEST.into()) as u8,
            Condition::Reach { count, .. } | Condition::Captured(count) => *count = number.max(1) as u8,
            Condition::PiecesLeft(count) => *count = number as u8,
            _ => {}
        },
        _ => {}
    }
    let goal = Goal::of(&ending.condition);
    if !matches!(goal, Goal::Line | Goal::Connect) {
        ending.directions = Directions::ALL;
    }
    if matches!(goal, Goal::Captured | Goal::NoMove) {
        ending.piece = None;
    }
}

fn condition(rules: &mut Rulebook, rule: Rule) -> Option<&mut Condition> {
    let Rule::In(List::Endings, place) = rule else { return None };
    Some(&mut rules.endings.get_mut(place)?.condition)
}

fn sides(rules: &mut Rulebook, rule: Rule) -> Option<&mut Vec<Area>> {
    if let Condition::Connect(sides) = condition(rules, rule)? { Some(sides) } else { None }
}

fn area(rules: &mut Rulebook, rule: Rule, place: usize) -> Option<&mut Area> {
    if let Rule::In(List::Moves, number) = rule {
        return Some(&mut rules.moves.get_mut(number)?.onto);
    }
    match condition(rules, rule)? {
        Condition::Connect(sides) => sides.get_mut(place),
        Condition::Reach { area, .. } => Some(area),
        _ => None,
    }
}
