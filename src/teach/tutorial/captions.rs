//! The captions. Each says only what the survey has seen.

use std::collections::BTreeSet;

use super::change::{Action, Direction, MoveKind, Movement};
use super::endings::{Ending, Slant};
use super::forbidden::Ban;
use super::observations::{MoveStats, Observations};
use crate::base::text::{Text, text};
use crate::engine::game::{Pieces, Rule};

pub struct Captions<'a> {
    pub observations: &'a Observations,
    pub pieces: &'a dyn Pieces,
}

/// "A, B or C".
fn either(mut items: Vec<Text>) -> Text {
    let last = items.pop().unwrap_or(text!("way-anywhere"));
    let others = items.into_iter().reduce(|list, item| text!("list-comma", first = list, second = item));
    others.map_or(last.clone(), |others| text!("list-or", first = others, second = last))
}

fn directions(movements: &BTreeSet<Movement>) -> Text {
    use Direction::*;
    let has = |wanted: &[Direction]| {
        wanted.iter().all(|direction| movements.iter().any(|movement| movement.direction == *direction))
    };
    let mut words = Vec::new();
    if has(&[Forwards, Backwards, Sideways]) {
        words.push(text!("way-straight"));
    } else {
        words.extend(has(&[Forwards]).then(|| text!("way-forwards")));
        words.extend(has(&[Backwards]).then(|| text!("way-backwards")));
        words.extend(has(&[Sideways]).then(|| text!("way-sideways")));
    }
    if has(&[DiagonallyForwards, DiagonallyBackwards]) {
        words.push(text!("way-diagonally"));
    } else {
        words.extend(has(&[DiagonallyForwards]).then(|| text!("way-diagonally-forwards")));
        words.extend(has(&[DiagonallyBackwards]).then(|| text!("way-diagonally-backwards")));
    }
    either(words)
}

impl Captions<'_> {
    /// With its article, as the subject of a sentence.
    pub fn one(&self, kind: u8) -> Text {
        Text::new(format!("piece-{}", self.pieces.kinds()[usize::from(kind)]))
    }

    fn many(&self, kind: u8) -> Text {
        Text::new(format!("piece-{}-many", self.pieces.kinds()[usize::from(kind)]))
    }

    /// With the rule's name in front, if the game has one for it.
    fn named(&self, rule: Rule, words: Text) -> Text {
        match self.pieces.rule_name(rule) {
            Some(name) => text!("rule-with-name", name = name, words = words),
            None => words,
        }
    }

    pub fn moving(&self, piece: u8) -> Text {
        let movements = self.observations.moves_of(piece);
        let name = self.one(piece);
        let leaps: Vec<[i8; 2]> = movements
            .iter()
            .filter_map(|movement| {
                if let Direction::Leap(aside, ahead) = movement.direction { Some([aside, ahead.abs()]) } else { None }
            })
            .collect();
        match leaps.first() {
            Some(_) if leaps.len() < movements.len() => text!("does-go-anywhere", piece = name),
            Some([a, b]) => text!("does-leap", piece = name, long = *a.max(b) as u32, short = *a.min(b) as u32),
            None if movements.iter().any(|movement| movement.is_far) => {
                text!("does-slide", piece = name, ways = directions(&movements))
            }
            None => text!("does-one-step", piece = name, ways = directions(&movements)),
        }
    }

    pub fn capturing(&self, piece: u8) -> Text {
        let moves = self.observations.moves_of(piece);
        let captures = self.observations.captures_of(piece);
        if captures.is_subset(&moves) && directions(&moves) == directions(&captures) {
            text!("does-capture-alike", piece = self.one(piece))
        } else {
            text!("does-capture", piece = self.one(piece), ways = directions(&captures))
        }
    }

    /// For a move that has a picture to itself.
    pub fn single(&self, MoveKind { piece, action, keeps_turn }: MoveKind, stats: &MoveStats) -> Text {
        let name = self.one(piece);
        let words = match action {
            Action::Placement(Some((count, extra))) => text!(
                "does-place-and-gain",
                piece = name,
                count = u32::from(count),
                one = self.one(extra),
                many = self.many(extra)
            ),
            Action::Placement(None) if !self.observations.moves_of(piece).is_empty() => {
                text!("does-place-at-first", piece = name, turns = stats.last_turn)
            }
            Action::Placement(None) => text!("does-place", piece = name),
            Action::Promotion(_) => {
                let kinds = self.observations.of(piece).filter_map(|(action, _)| {
                    if let Action::Promotion(kind) = action { Some(self.one(kind)) } else { None }
                });
                self.named(Rule::Promotion, text!("does-promote", piece = name, kinds = either(kinds.collect())))
            }
            Action::Together(other, steps) => {
                self.named(Rule::TwoPiecesMove, self.together(piece, other, steps, stats))
            }
            Action::CaptureInPassing(movement) => {
                self.named(Rule::CaptureInPassing, self.in_passing(piece, movement, stats))
            }
            Action::Move(movement) | Action::Jump(movement) | Action::Capture(movement) => {
                let ways = directions(&[movement].into());
                let words = text!("does-from-row", piece = name, steps = stats.farthest as u32, ways = ways);
                if movement.is_far && !self.observations.jumps(piece) {
                    text!("only-if-way-free", words = words)
                } else {
                    words
                }
            }
        };
        if keeps_turn { text!("and-again", words = words) } else { words }
    }

    fn together(&self, piece: u8, other: u8, [steps, more]: [i8; 2], stats: &MoveStats) -> Text {
        let mut words = text!(
            "does-move-together",
            piece = self.one(piece),
            other = self.one(other),
            steps = steps as u32,
            more = more as u32
        );
        if !stats.was_made_later {
            words = text!("only-if-unmoved", words = words);
        }
        if !stats.was_blocked {
            words = text!("only-if-nothing-between", words = words);
        }
        if !stats.was_attacked && self.observations.royal() == Some(piece) {
            words = text!("only-if-unattacked", words = words, piece = self.one(piece));
        }
        words
    }

    fn in_passing(&self, piece: u8, movement: Movement, stats: &MoveStats) -> Text {
        let words = text!("does-pass", piece = self.one(piece), ways = directions(&[movement].into()));
        match stats.passed.first() {
            Some(Some((other, steps))) if stats.passed.len() == 1 => {
                text!("only-after-steps", words = words, other = self.one(*other), steps = *steps as u32)
            }
            Some(Some(_)) => text!("only-at-once", words = words),
            _ => words,
        }
    }

    pub fn ban(&self, ban: Ban) -> Text {
        match ban {
            Ban::Occupied(piece) => text!("ban-occupied", piece = self.one(piece)),
            Ban::NotYet(piece) => text!("ban-not-yet", piece = self.one(piece)),
            Ban::NoJumping => text!("ban-jumping"),
            Ban::NoCapturingSo(piece) => text!("ban-capturing", piece = self.one(piece)),
            Ban::OnlyToCapture(piece) => text!("ban-moving", piece = self.one(piece)),
            Ban::NeverBackwards(piece) => text!("ban-backwards", piece = self.one(piece)),
            Ban::ExposesRoyal(piece) => self.named(Rule::Attacked, text!("ban-exposing", piece = self.one(piece))),
        }
    }

    pub fn ending(&self, ending: Ending) -> Text {
        let royal = || self.one(self.observations.royal().unwrap_or(0));
        match ending {
            Ending::Row { slant, wins } => {
                let length = self.observations.longest_harmless_row + 1;
                let slant = match slant {
                    Slant::Across => text!("slant-across"),
                    Slant::Upright => text!("slant-upright"),
                    Slant::Diagonal => text!("way-diagonally"),
                };
                if wins {
                    text!("end-row-wins", length = length, slant = slant)
                } else {
                    text!("end-row-loses", length = length, slant = slant)
                }
            }
            Ending::FarSide => text!("end-far-side"),
            Ending::NoPieces => text!("end-no-pieces"),
            Ending::Trapped => self.named(Rule::Trapped, text!("end-trapped", piece = royal())),
            Ending::MostPieces(kind) => text!("end-most", many = self.many(kind)),
            Ending::Unexplained => text!("end-unexplained"),
            Ending::Stuck => self.named(Rule::Stuck, text!("end-stuck", piece = royal())),
            Ending::Repetition => self.named(Rule::Repetition, text!("end-repetition")),
            Ending::Quiet(moves) => {
                let advancing =
                    (0..self.pieces.kinds().len() as u8).filter(|kind| self.observations.only_advances(*kind));
                let piece = either(advancing.map(|kind| self.one(kind)).collect());
                self.named(Rule::Quiet, text!("end-quiet", moves = moves, piece = piece))
            }
            Ending::TooFewPieces => self.named(Rule::TooFewPieces, text!("end-too-few")),
            Ending::AsManyPieces(kind) => text!("end-as-many", many = self.many(kind)),
            Ending::Full => text!("end-full"),
        }
    }
}
