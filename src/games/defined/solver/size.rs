//! How large a game is, as far as its rules tell without any play.

use crate::engine::game::{Game, Seat};
use crate::games::defined::definition::{Capture, Condition, Effect, Forcing, Kind, MoveRule, Passing, Rulebook};
use crate::games::defined::rules::DefinedGame;

/// Sixteen cells have 43 million. The search visits only a small share.
const MOST_SEARCHED_BOARDS: f64 = 50e6;
/// Each comes with either side to move. Ten cells have 59,049.
const MOST_LISTED_BOARDS: f64 = 200e3;

/// Whether a solver is sure to get through it soon.
pub fn is_small(game: &DefinedGame) -> bool {
    let passes_freely = game.rules.passing == Passing::Always;
    if can_repeat(&game.rules) {
        // A position after a pass is one of its own.
        boards(game) * if passes_freely { 2.0 } else { 1.0 } <= MOST_LISTED_BOARDS
    } else {
        // The search also tells positions apart by how many passes led to them.
        let ways = if passes_freely { 4.0 * f64::from(game.layout.all.count()) } else { 1.0 };
        // Where moves may flip, their order matters, and the search seldom meets a position again.
        let may_flip = takes_by(&game.rules, Effect::Flip) && game.rules.forcing != Forcing::Always;
        boards(game) * ways.max(if may_flip { 8.0 } else { 1.0 }) <= MOST_SEARCHED_BOARDS
    }
}

/// False only if no position can ever come back.
pub fn can_repeat(rules: &Rulebook) -> bool {
    // With a limit, every piece that is added is a step towards the end.
    if adds_pieces(rules) && rules.in_hand.is_none() && captures(rules) {
        return true;
    }
    let always_captures = rules.forcing == Forcing::Always && !takes_by(rules, Effect::Flip);
    // A piece that is flipped turns round.
    let advances = |rule: &MoveRule| {
        let offsets = rule.directions.offsets(rules.board.shape, Seat::First);
        !takes_by(rules, Effect::Flip) && offsets.iter().all(|(_, up)| *up > 0)
    };
    let moves_on = |rule: &MoveRule| rule.way.adds_piece() || rule.capture == Capture::Must || advances(rule);
    !always_captures && !rules.moves.iter().all(moves_on)
}

/// The ways in which the pieces can stand, times the counts beside the board. Play may reach far fewer.
pub fn boards(game: &DefinedGame) -> f64 {
    let rules = &game.rules;
    let only_fills = !rules.moves_pieces() && rules.takings.is_empty() && rules.passing != Passing::Always;
    let mut boards = if only_fills && rules.only_drops() { stacks(game) } else { arrangements(game, only_fills) };
    if adds_pieces(rules) && captures(rules) {
        let hand = f64::from(rules.in_hand.unwrap_or(0)) + 1.0;
        // A pass lets the two hands drift apart.
        boards *= if rules.passing == Passing::Never { hand } else { hand * hand };
    }
    // Without new pieces and flips, the board shows how many were captured.
    if adds_pieces(rules) && rules.in_hand.is_none() || takes_by(rules, Effect::Flip) {
        boards *= Seat::BOTH.map(|seat| capture_counts(rules, seat)).iter().product::<f64>();
    }
    boards
}

/// Each column is filled from the bottom, to any height.
fn stacks(game: &DefinedGame) -> f64 {
    let empty = game.layout.all & !game.start().occupied();
    let in_column = |column: usize| {
        let height = empty.places().filter(|place| game.layout.cell(*place).column == column as i32).count();
        (0..height).fold(1.0, |lower, _| 1.0 + 2.0 * kinds(&game.rules) * lower)
    };
    (0..game.rules.board.columns.into()).map(in_column).product()
}

fn arrangements(game: &DefinedGame, only_fills: bool) -> f64 {
    let (rules, start) = (&game.rules, game.start());
    // Pieces that never move and are never taken are part of the board.
    let at_start = Seat::BOTH.map(|seat| if only_fills { 0 } else { start.pieces(seat).count() });
    let cells = game.layout.all.count() - if only_fills { start.occupied().count() } else { 0 };
    let added = if adds_pieces(rules) { rules.in_hand.map_or(cells, u32::from) } else { 0 };
    let is_possible = |counts: [u32; 2]| {
        if takes_by(rules, Effect::Flip) {
            return counts[0] + counts[1] <= at_start[0] + at_start[1] + 2 * added;
        }
        let least = |seat: usize| if captures(rules) { 0 } else { at_start[seat] };
        (0..2).all(|seat| (least(seat)..=at_start[seat] + added).contains(&counts[seat]))
    };
    let kinds = kinds(rules);
    let mut sum = 0.0;
    let mut ways_for_first = 1.0;
    for first in 0..=cells {
        let mut ways = ways_for_first;
        for second in 0..=cells - first {
            if is_possible([first, second]) {
                sum += ways;
            }
            ways *= kinds * f64::from(cells - first - second) / f64::from(second + 1);
        }
        ways_for_first *= kinds * f64::from(cells - first) / f64::from(first + 1);
    }
    sum
}

/// How many different numbers of pieces the player can have captured while the game goes on, where a rule counts them.
fn capture_counts(rules: &Rulebook, seat: Seat) -> f64 {
    let mut counts = None;
    for ending in &rules.endings {
        if let Condition::Captured(least) = ending.condition {
            let limit = if ending.player.is_none_or(|player| player == seat) { least } else { u8::MAX };
            counts = Some(limit.min(counts.unwrap_or(u8::MAX)));
        }
    }
    if captures(rules) { counts.unwrap_or(1).into() } else { 1.0 }
}

fn kinds(rules: &Rulebook) -> f64 {
    let is_added = |kind, rule: &MoveRule| rule.way.adds_piece() && rule.piece.unwrap_or(Kind::Token) == kind;
    let occurs = |kind: &Kind| {
        rules.start.iter().any(|placement| placement.kind == *kind)
            || rules.moves.iter().any(|rule| is_added(*kind, rule))
    };
    Kind::ALL.into_iter().filter(occurs).count() as f64
}

fn adds_pieces(rules: &Rulebook) -> bool {
    rules.moves.iter().any(|rule| rule.way.adds_piece())
}

fn takes_by(rules: &Rulebook, effect: Effect) -> bool {
    rules.takings.iter().any(|taking| taking.effect == effect)
}

fn captures(rules: &Rulebook) -> bool {
    let by_move = |rule: &MoveRule| !rule.way.adds_piece() && rule.capture != Capture::Never;
    takes_by(rules, Effect::Capture) || rules.moves.iter().any(by_move)
}
