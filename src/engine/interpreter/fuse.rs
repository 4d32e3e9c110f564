//! Finds the tests that only hand out points, so that the sweeper can do test and sum in one step.

use super::block::{Change, Points};
use super::program::{Action, Operation, Shortcut, exit};
use crate::engine::game::Game;

/// Less than half the gap between the two largest numbers, so adding it to a score never overflows.
const SAFE_POINTS: f64 = 1e290;
/// Adding it changes no number, whereas `0.0` would turn `-0.0` into `0.0`.
const NOTHING: f64 = -0.0;

/// `exits` is the number of exits that the operation's block declares.
pub fn shortcut<G: Game>(operations: &[Operation<G>], place: usize, exits: impl Fn(usize) -> usize) -> Shortcut {
    let tally_at = |test: usize| tally(operations, operations.get(test)?, exits(test));
    match operations[place].action {
        Action::EachDirection(pass) => match tally_at(pass.first) {
            Some((points, next)) if next == operations.len() => Shortcut::TallyAround(points),
            _ => Shortcut::None,
        },
        _ => tally_at(place).map_or(Shortcut::None, |(points, next)| Shortcut::Tally { points, next }),
    }
}

/// The points of each exit, if all lead on to one operation, directly or by way of one addition.
fn tally<G: Game>(operations: &[Operation<G>], test: &Operation<G>, exits: usize) -> Option<(Points, usize)> {
    let Action::Block(_) = test.action else { return None };
    let addition = |place: usize| match operations.get(place)? {
        Operation { action: Action::Change(Change::Add(points)), targets, .. } if points.abs() < SAFE_POINTS => {
            Some((*points, targets[exit::NEXT]))
        }
        _ => None,
    };
    let targets = &test.targets[..exits];
    let (_, next) = targets.iter().find_map(|target| addition(*target))?;
    let mut points = Points::default().map(|_| NOTHING);
    for (points, &target) in points.iter_mut().zip(targets).filter(|(_, target)| **target != next) {
        *points = addition(target).filter(|(_, after)| *after == next)?.0;
    }
    Some((points, next))
}
