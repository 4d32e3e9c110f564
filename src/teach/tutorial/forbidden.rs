//! Moves that look possible and are not.

use super::change::{Action, Direction, Movement};
use super::illustration::Mark;
use super::observations::Observations;
use super::piece_map::PieceMap;
use super::walks::Preview;
use crate::engine::game::{Piece, Place, Seat};

/// Each with the kind of piece that it is about, where one picture would not do for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ban {
    Occupied(u8),
    /// The place is empty, and has been used in other games.
    NotYet(u8),
    NoJumping,
    NoCapturingSo(u8),
    OnlyToCapture(u8),
    NeverBackwards(u8),
    ExposesRoyal(u8),
}

/// What the first player might try here in vain, with the marks that show it.
pub fn bans(observations: &Observations, board: &PieceMap, legal: &[Preview]) -> Vec<(Ban, Vec<Mark>)> {
    let mut found = Vec::new();
    if let Some(placement) = legal.iter().find(|one| one.change.is_placement()) {
        found.extend(bans_on_placing(observations, board, legal, placement.change.landed[0].kind));
    }
    if legal.iter().any(|one| !one.change.is_placement()) {
        for piece in board.pieces().filter(|piece| piece.owner == Seat::First) {
            found.extend(bans_on_moving(observations, board, legal, piece));
        }
    }
    found
}

fn is_legal(legal: &[Preview], from: Option<Place>, to: Place) -> bool {
    legal.iter().any(|Preview { change, .. }| {
        change.lifted.first().map(|piece| piece.place) == from && change.landed[0].place == to
    })
}

fn bans_on_placing(
    observations: &Observations,
    board: &PieceMap,
    legal: &[Preview],
    kind: u8,
) -> Vec<(Ban, Vec<Mark>)> {
    let mut found = Vec::new();
    for place in board.places() {
        if !observations.placed.contains(&(kind, place)) || is_legal(legal, None, place) {
            continue;
        }
        let is_inner = place.0 > 0 && place.1 > 0 && place.0 < board.size.0 - 1 && place.1 < board.size.1 - 1;
        if board.at(place).is_some() {
            found.push((Ban::Occupied(kind), vec![Mark::Cross(place)]));
        } else if is_inner {
            found.push((Ban::NotYet(kind), vec![Mark::Cross(place)]));
        }
    }
    found
}

fn bans_on_moving(
    observations: &Observations,
    board: &PieceMap,
    legal: &[Preview],
    piece: Piece,
) -> Vec<(Ban, Vec<Mark>)> {
    const STEP_BACK: Movement = Movement { direction: Direction::Backwards, is_far: false };
    let moves = observations.moves_of(piece.kind);
    let captures = observations.captures_of(piece.kind);
    let mut found = Vec::new();
    for to in board.places() {
        if board.at(to).is_some_and(|other| other.owner == piece.owner) || is_legal(legal, Some(piece.place), to) {
            continue;
        }
        let movement = Movement::between(piece.place, to, piece.owner);
        let is_enemy = board.at(to).is_some();
        let ban = match (moves.contains(&movement), captures.contains(&movement)) {
            (true, _) if board.is_blocked(piece.place, to) => {
                (!is_enemy && !observations.jumps(piece.kind)).then_some(Ban::NoJumping)
            }
            (true, false) if is_enemy && !captures.is_empty() => Some(Ban::NoCapturingSo(piece.kind)),
            (false, true) if !is_enemy => Some(Ban::OnlyToCapture(piece.kind)),
            (false, false) if !is_enemy && movement == STEP_BACK && observations.only_advances(piece.kind) => {
                Some(Ban::NeverBackwards(piece.kind))
            }
            _ => None,
        };
        let attempt = Mark::Attempt(piece.place, to);
        if let Some(ban) = ban {
            found.push((ban, vec![attempt, Mark::Cross(to)]));
        } else if let Some(attacker) = attacker_after_step(observations, board, piece, to) {
            found.push((Ban::ExposesRoyal(piece.kind), vec![attempt, Mark::Cross(to), Mark::Ring(attacker)]));
        }
    }
    found
}

/// Where the attack comes from, if this is the royal piece stepping from safety into one.
fn attacker_after_step(observations: &Observations, board: &PieceMap, piece: Piece, to: Place) -> Option<Place> {
    let step = Action::Move(Movement::between(piece.place, to, piece.owner));
    let can_step = board.at(to).is_none() && observations.of(piece.kind).any(|(action, _)| action == step);
    if !can_step || observations.royal() != Some(piece.kind) {
        return None;
    }
    let (attacker, _) = *observations.attacks_on_royal(&board.moved(piece, to), piece.owner).first()?;
    observations.attacks_on_royal(board, piece.owner).is_empty().then_some(attacker)
}
