//! Random games, in styles that between them bring most rules about.

use crate::base::chance::Chance;
use crate::engine::game::{Cell, Game, HasGrid, Move, Playthrough, Seat};
use crate::games::defined::definition::{Condition, Rulebook, Verdict};
use crate::games::defined::{Action, DefinedGame, State};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Random,
    /// Pieces go beside others, which makes lines, chains and captures come soon.
    Close,
    /// It puts the end off, for the rules that come late.
    Lasting,
    /// The first player takes what it can, and the second nothing.
    Lopsided,
    /// Pieces go back to where they came from.
    Shuttling,
}

impl Style {
    pub const ALL: [Self; 5] = [Self::Close, Self::Random, Self::Lasting, Self::Lopsided, Self::Shuttling];
}

/// The moves of a whole game.
pub fn playout(game: &DefinedGame, style: Style, chance: &mut Chance) -> Vec<Move> {
    let mut played = Playthrough::new(game);
    loop {
        let legal = played.legal_moves(game);
        let tries = if style == Style::Random { 1 } else { (legal.len() / 3).clamp(3, 12) };
        let mut tried: Vec<Move> = (0..tries).filter_map(|_| chance.pick(&legal)).collect();
        if style == Style::Shuttling {
            tried.extend(way_back(game, played.moves()).filter(|back| legal.contains(back)));
        }
        // Of equals, the last one counts.
        let Some(next) = tried.into_iter().max_by_key(|next| appeal(game, played.state(), *next, style)) else {
            return played.moves().to_vec();
        };
        played.play(game, next);
    }
}

fn way_back(game: &DefinedGame, moves: &[Move]) -> Option<Move> {
    let Action::Shift { from, to } = game.action(*moves.iter().nth_back(1)?) else { return None };
    Some(game.code(Action::Shift { from: to, to: from }))
}

fn appeal(game: &DefinedGame, state: &State, next: Move, style: Style) -> i32 {
    let (after, mover) = (game.play(state, next), state.mover());
    let taken = state.pieces(mover.other()).count() as i32 - after.pieces(mover.other()).count() as i32;
    match style {
        Style::Random | Style::Shuttling => 0,
        Style::Close => game.landing(state, next).map_or(i32::MIN, |cell| closeness(game, state, cell)),
        Style::Lasting => i32::from(game.outcome(&after).and_then(|outcome| outcome.winner()).is_none()),
        Style::Lopsided if mover == Seat::First => taken,
        Style::Lopsided => -taken,
    }
}

/// A cell beside another piece is close enough, and the middle of the board is better than its rim.
fn closeness(game: &DefinedGame, state: &State, cell: Cell) -> i32 {
    let board = &game.layout.board;
    let around = (-1..=1).flat_map(|right| (-1..=1).map(move |up| cell.moved((right, up))));
    let has_neighbour = around.filter(|near| board.contains(*near)).any(|near| game.owner(state, near).is_some());
    let off_centre = |at: i32, size: u8| (2 * at + 1 - i32::from(size)).abs() / 6;
    4 * i32::from(has_neighbour) - off_centre(cell.column, board.columns).max(off_centre(cell.row, board.rows))
}

/// The games in which puzzles are looked for.
pub struct PuzzleGames(DefinedGame);

impl PuzzleGames {
    pub fn new(rules: &Rulebook) -> Option<Self> {
        DefinedGame::new(rules).ok().map(Self)
    }

    /// On a large board, random pieces would lie too far apart to bear on each other.
    pub fn play(&self, chance: &mut Chance) -> Vec<Move> {
        let is_large = self.0.layout.all.count() > 64 && !self.0.rules.moves_pieces();
        playout(&self.0, if is_large { Style::Close } else { Style::Random }, chance)
    }

    /// Whether only the winner's own move decides a game, by making a line, a chain or the like.
    pub fn is_won_by_threats(&self) -> bool {
        self.0.rules.endings.iter().all(|ending| {
            ending.verdict == Verdict::Win
                && !matches!(ending.condition, Condition::MostPieces | Condition::NoMove | Condition::PiecesLeft(_))
        })
    }

    pub fn takes_several(&self) -> bool {
        !self.0.rules.takings.is_empty() || self.0.rules.moves.iter().any(|rule| rule.again)
    }
}
