//! Finds puzzles in random games, each searched to have exactly one answer.

use super::defined::PuzzleGames;
use super::piece_map::PieceMap;
use super::walks::{count_pieces, play_randomly, walk_to};
use crate::base::chance::{Chance, Seed};
use crate::base::job::Job;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Outcome, Pieces, Seat, Walk};
use crate::games::defined::Definition;

const PUZZLES_PER_KIND: usize = 3;
const MOST_GAMES: u64 = 1500;
/// A position costs about the square of its moves to search. This bounds the sum, for boards with very many.
const MOST_WORK: usize = 20_000_000;
/// How far before a game's end a puzzle is looked for.
const MOST_PLIES_BACK: usize = 8;
/// With fewer, guessing would do.
const LEAST_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleKind {
    WinInOne,
    WinInTwo,
    StopTheThreat,
    MoveAgain,
    TakeMost,
    GiveNothing,
    /// Where a game can be lost by one's own move, or by a count, there need be no threat to stop.
    AvoidLoss,
    /// Captures or flips.
    TakePieces,
}

pub struct Puzzle {
    pub kind: PuzzleKind,
    pub moves: Vec<Move>,
    pub answer: Move,
    pub board: PieceMap,
}

/// Whether `seat` wins within so many plies, whatever the other does.
fn wins(walk: &mut dyn Walk, seat: Seat, plies: u32) -> bool {
    if walk.outcome().is_some() || plies == 0 {
        return walk.outcome() == Some(Outcome::Won(seat));
    }
    let mut legal = walk.legal().into_iter();
    if walk.mover() == seat {
        legal.any(|next| wins_after(walk, next, seat, plies))
    } else {
        legal.all(|next| wins_after(walk, next, seat, plies))
    }
}

fn wins_after(walk: &mut dyn Walk, next: Move, seat: Seat, plies: u32) -> bool {
    walk.play(next);
    let answer = wins(walk, seat, plies - 1);
    walk.take_back();
    answer
}

fn keeps_turn(walk: &mut dyn Walk, next: Move) -> bool {
    let mover = walk.mover();
    walk.play(next);
    let keeps = walk.outcome().is_none() && walk.mover() == mover;
    walk.take_back();
    keeps
}

/// The mover's.
fn pieces_after(walk: &mut dyn Walk, next: Move) -> usize {
    let mover = walk.mover();
    walk.play(next);
    let pieces = count_pieces(walk, mover);
    walk.take_back();
    pieces
}

/// How many pieces the other player loses.
fn taken_by(walk: &mut dyn Walk, next: Move) -> usize {
    let other = walk.mover().other();
    let before = count_pieces(walk, other);
    walk.play(next);
    let after = count_pieces(walk, other);
    walk.take_back();
    before.saturating_sub(after)
}

/// Whether the other player can then make a move that earns another.
fn gives_away(walk: &mut dyn Walk, next: Move) -> bool {
    walk.play(next);
    let gives = walk.legal().into_iter().any(|reply| keeps_turn(walk, reply));
    walk.take_back();
    gives
}

/// Takes an extra move if it can, and else gives none away if it can. Random games leave so much lying about that they
/// hold few clear puzzles.
fn play_carefully(walk: &mut dyn Walk, chance: &mut Chance) -> Option<Move> {
    let mut legal = walk.legal();
    chance.shuffle(&mut legal);
    let taking = legal.iter().find(|next| keeps_turn(walk, **next));
    let next = *taking.or_else(|| legal.iter().find(|next| !gives_away(walk, **next))).or(legal.first())?;
    walk.play(next);
    Some(next)
}

/// As in dots and boxes, where the last move seldom decides the game.
fn has_extra_moves(pieces: &dyn Pieces) -> bool {
    let mut walk = pieces.walk();
    let mut chance = Seed(0).chance();
    while let Some(next) = chance.pick(&walk.legal()) {
        if keeps_turn(&mut *walk, next) {
            return true;
        }
        walk.play(next);
    }
    false
}

impl PuzzleKind {
    const USUAL: [Self; 3] = [Self::WinInOne, Self::WinInTwo, Self::StopTheThreat];
    const WITH_EXTRA_MOVES: [Self; 3] = [Self::GiveNothing, Self::TakeMost, Self::MoveAgain];

    pub fn title(self) -> Text {
        match self {
            Self::WinInOne => text!("puzzle-one"),
            Self::WinInTwo => text!("puzzle-two"),
            Self::StopTheThreat => text!("puzzle-stop"),
            Self::MoveAgain => text!("puzzle-again"),
            Self::GiveNothing => text!("puzzle-give-nothing"),
            Self::AvoidLoss => text!("puzzle-avoid-loss"),
            Self::TakeMost | Self::TakePieces => text!("puzzle-take-most"),
        }
    }

    /// The move that solves it, if there is just one.
    fn answer(self, walk: &mut dyn Walk) -> Option<Move> {
        let me = walk.mover();
        let legal = walk.legal();
        if legal.len() < LEAST_MOVES || (self != Self::WinInOne && wins(walk, me, 1)) {
            return None;
        }
        let mut most = 0;
        if Self::WITH_EXTRA_MOVES.contains(&self) {
            // On a board that is nearly full, there is nothing to search for.
            if 2 * legal.len() < walk.moves().len() {
                return None;
            }
            let earning: Vec<Move> = legal.iter().copied().filter(|next| keeps_turn(walk, *next)).collect();
            if (self == Self::GiveNothing && !earning.is_empty()) || (self == Self::TakeMost && earning.len() < 2) {
                return None;
            }
            most = earning.into_iter().map(|next| pieces_after(walk, next)).max().unwrap_or(0);
        }
        if self == Self::TakePieces {
            most = legal.iter().map(|next| taken_by(walk, *next)).max().filter(|most| *most > 1)?;
        }
        let mut answers = legal.into_iter().filter(|next| match self {
            Self::WinInOne => wins_after(walk, *next, me, 1),
            Self::WinInTwo => wins_after(walk, *next, me, 3),
            Self::TakePieces => taken_by(walk, *next) == most,
            Self::StopTheThreat | Self::AvoidLoss => !wins_after(walk, *next, me.other(), 2),
            Self::MoveAgain => keeps_turn(walk, *next),
            Self::GiveNothing => !gives_away(walk, *next),
            Self::TakeMost => pieces_after(walk, *next) == most,
        });
        let answer = answers.next()?;
        answers.next().is_none().then_some(answer)
    }
}

/// A game may have no puzzle of some kind. `None` if the job was cancelled.
pub async fn find(pieces: &dyn Pieces, definition: Option<&Definition>, seed: Seed, job: &Job) -> Option<Vec<Puzzle>> {
    let mut found: Vec<Puzzle> = Vec::new();
    let has_extra_moves = has_extra_moves(pieces);
    let defined = definition.and_then(|definition| PuzzleGames::new(&definition.rules));
    let mut kinds = if has_extra_moves { PuzzleKind::WITH_EXTRA_MOVES } else { PuzzleKind::USUAL }.to_vec();
    if let Some(defined) = &defined {
        kinds[2] = if defined.is_won_by_threats() { PuzzleKind::StopTheThreat } else { PuzzleKind::AvoidLoss };
        kinds.extend(defined.takes_several().then_some(PuzzleKind::TakePieces));
    }
    let mut work = 0;
    job.announce(MOST_GAMES);
    for number in 0..MOST_GAMES {
        let is_wanted = |kind: &PuzzleKind| found.iter().filter(|one| one.kind == *kind).count() < PUZZLES_PER_KIND;
        let mut wanted: Vec<PuzzleKind> = kinds.iter().copied().filter(is_wanted).collect();
        if wanted.is_empty() || work > MOST_WORK {
            break;
        }
        let mut walk = pieces.walk();
        let mut chance = seed.with_text("puzzles").with(number).chance();
        let needs_care = wanted.iter().any(|kind| matches!(kind, PuzzleKind::GiveNothing | PuzzleKind::MoveAgain));
        if let Some(defined) = &defined {
            let mut moves = defined.play(&mut chance);
            // The middle of a game has more to take than its end.
            if wanted.contains(&PuzzleKind::TakePieces) && number.is_multiple_of(2) {
                moves.truncate(moves.len() / 2);
                wanted = vec![PuzzleKind::TakePieces];
            } else {
                wanted.retain(|kind| *kind != PuzzleKind::TakePieces);
            }
            walk = walk_to(pieces, &moves);
        } else if needs_care {
            while play_carefully(&mut *walk, &mut chance).is_some() {
                job.pause().await;
            }
        } else {
            while play_randomly(&mut *walk, &mut chance).is_some() {}
        }
        let plies_back = if has_extra_moves { walk.moves().len() } else { MOST_PLIES_BACK };
        // One puzzle from a game, so that none gives another away.
        if walk.outcome() != Some(Outcome::Drawn) {
            found.extend(new_puzzle(pieces, &mut *walk, plies_back, &wanted, &found, job).await);
        }
        work += plies_back * walk.legal().len().pow(2);
        if defined.is_some() {
            // Its games may be very long, and each move looks for a repetition.
            work += walk.moves().len().pow(2);
        }
        job.advance(1);
        job.pause().await;
        if job.is_cancelled() {
            return None;
        }
    }
    found.sort_by_key(|puzzle| puzzle.kind);
    Some(found)
}

/// Looks from the game's end backwards.
async fn new_puzzle(
    pieces: &dyn Pieces,
    walk: &mut dyn Walk,
    plies_back: usize,
    wanted: &[PuzzleKind],
    found: &[Puzzle],
    job: &Job,
) -> Option<Puzzle> {
    for _ in 0..plies_back {
        walk.take_back();
        let board = PieceMap::of(walk, pieces.size());
        if found.iter().any(|puzzle| puzzle.board == board) {
            continue;
        }
        for &kind in wanted {
            if let Some(answer) = kind.answer(walk) {
                return Some(Puzzle { kind, moves: walk.moves().to_vec(), answer, board });
            }
        }
        job.pause().await;
    }
    None
}
