//! What a game is. Hot loops are generic over [`Game`]; front ends use [`Rules`] and [`Artist`].

mod mirror;
mod picture;
mod pieces;
mod playthrough;
mod rules;
mod takings;
#[cfg(test)]
pub mod toys;
mod typed;

use std::fmt::Debug;
use std::hash::Hash;

pub use mirror::{grid_mirrors, mirrored_in_grid};
pub use picture::{Artist, BoardPicture, Marks, Pictured, Spot};
pub use pieces::{Piece, Pieced, Pieces, Place, Rule, Walk};
pub use playthrough::Playthrough;
pub use rules::Rules;
pub use takings::Takings;

use crate::base::chance::{Chance, Seed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    #[inline]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    #[inline]
    pub fn index(self) -> usize {
        self as usize
    }

    /// 1 or 2, as files and commands write it.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Won(Seat),
    Drawn,
}

impl Outcome {
    /// A win, a draw and a loss.
    pub fn seen_by(seat: Seat) -> [Self; 3] {
        [Self::Won(seat), Self::Drawn, Self::Won(seat.other())]
    }

    /// Its place in [`Outcome::seen_by`].
    pub fn place_for(self, seat: Seat) -> usize {
        self.winner().map_or(1, |winner| if winner == seat { 0 } else { 2 })
    }

    /// By the first seat's points less the second's.
    #[inline]
    pub fn of_lead(lead: i32) -> Self {
        [Self::Won(Seat::Second), Self::Drawn, Self::Won(Seat::First)][(lead.signum() + 1) as usize]
    }

    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) => Some(seat),
            Self::Drawn => None,
        }
    }
}

/// A move in a game's own code. One type for all games keeps records and front ends free of generics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(pub u16);

impl Move {
    /// The move that a bit of a [`MoveSet`] stands for.
    #[inline]
    pub fn at(place: usize) -> Self {
        Self(place as u16)
    }
}

/// Some of one position's legal moves, a bit each. It iterates over the set bits' places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveSet(pub u64);

impl Iterator for MoveSet {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        (self.0 != 0).then(|| {
            let place = self.0.trailing_zeros() as usize;
            self.0 &= self.0 - 1;
            place
        })
    }
}

/// A board of up to 8 × 8 cells, as scripts see it. Columns count from the left and rows from the bottom.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cells {
    pub columns: u8,
    pub rows: u8,
    /// For each seat, bit `8 * column + row`.
    pub tokens: [u64; 2],
    /// Where the move in question would land.
    pub landing: Option<(u8, u8)>,
}

impl Cells {
    /// `None` outside the board.
    pub fn owner(&self, column: i64, row: i64) -> Option<Option<Seat>> {
        let is_inside = (0..self.columns.into()).contains(&column) && (0..self.rows.into()).contains(&row);
        is_inside.then(|| Seat::BOTH.into_iter().find(|seat| self.tokens[seat.index()] >> (8 * column + row) & 1 == 1))
    }
}

/// The rules of a two-player game. The value holds what is fixed, such as the board's size.
///
/// Nothing assumes that turns alternate. Where both choose at once, the first seat's choice
/// waits in the state, and [`Game::view`] hides it.
pub trait Game: Send + Sync + 'static {
    type State: Copy + Debug + Eq + Hash + Send + Sync;

    fn start(&self) -> Self::State;

    /// Who is to move. Once the game is over: who would have been.
    fn mover(&self, state: &Self::State) -> Seat;

    /// `None` while the game goes on. Draws by repetition are [`Playthrough`]'s business.
    fn outcome(&self, state: &Self::State) -> Option<Outcome>;

    /// Appends the legal moves in notation order: at least one, or none if the game is over.
    fn legal_moves(&self, state: &Self::State, moves: &mut Vec<Move>);

    /// Takes any move of this game, also one that came from another position.
    fn is_legal(&self, state: &Self::State, candidate: Move) -> bool;

    /// The state after a legal move.
    fn play(&self, state: &Self::State, legal: Move) -> Self::State;

    fn moves_made(&self, state: &Self::State, seat: Seat) -> u32;

    /// Whether the move is legal, and would win at once if `seat` made it now.
    fn would_win(&self, state: &Self::State, seat: Seat, candidate: Move) -> bool;

    /// Appends the moves with which `seat` would win at once, if it were its turn.
    /// A game whose sides have different moves must override it.
    fn winning_moves(&self, state: &Self::State, seat: Seat, moves: &mut Vec<Move>) {
        let first = moves.len();
        self.legal_moves(state, moves);
        moves.extract_if(first.., |legal| !self.would_win(state, seat, *legal)).for_each(drop);
    }

    fn is_centre(&self, candidate: Move) -> bool;

    /// The move in the notation of files and commands, in lower case.
    fn move_name(&self, named: Move) -> String;

    /// The legal moves that a word may mean, where players have other ways to write a move than its name.
    fn moves_meant_by(&self, _state: &Self::State, _word: &str) -> Vec<Move> {
        Vec::new()
    }

    /// A typed word without what players write around a move, such as its number. Nothing may be left.
    fn without_notes<'a>(&self, word: &'a str) -> &'a str {
        word
    }

    /// The most plies that a game can last.
    fn longest_game(&self) -> u32;

    /// The most random plies after which the game can still be going on.
    fn longest_opening(&self) -> u32 {
        self.longest_game() - 1
    }

    /// The state with all that the mover may not know taken out. Players get nothing else.
    /// While anything is hidden it differs from the state, whatever the hidden value.
    fn view(&self, state: &Self::State) -> Self::State {
        *state
    }

    /// Each seat's points or profit so far, in games that have them.
    fn payoffs(&self, _state: &Self::State) -> Option<[f64; 2]> {
        None
    }

    /// Only in games whose players are ranked by profit. Before the end: as they stand if the mover forfeits.
    fn takings(&self, _state: &Self::State) -> Option<Takings> {
        None
    }

    /// Whether [`Game::carry_out`] can change a move.
    fn has_luck(&self) -> bool {
        false
    }

    /// The move to play for a chosen one, with the game's own luck written into it. One seed serves a whole game.
    fn carry_out(&self, _state: &Self::State, chosen: Move, _luck: Seed) -> Move {
        chosen
    }

    /// The move as it was chosen.
    fn intended(&self, carried_out: Move) -> Move {
        carried_out
    }

    /// The move of this name, if it is one with luck in it. It need not be legal.
    fn move_with_luck(&self, _name: &str) -> Option<Move> {
        None
    }

    /// Named numbers for scripts, as the mover knows them.
    fn figures(&self, _state: &Self::State, _candidate: Move) -> Vec<(&'static str, f64)> {
        Vec::new()
    }

    /// Whether `state`, reached after all of `earlier`, is drawn by repetition.
    fn is_repetition_draw(&self, _earlier: &[Self::State], _state: &Self::State) -> bool {
        false
    }

    /// The board for scripts, with the landing cell of `candidate`. A game with no such board has no cells.
    fn cells(&self, _state: &Self::State, _candidate: Move) -> Cells {
        Cells::default()
    }

    /// How many ways there are to turn or flip the board without changing the rules, as [`mirrored_in_grid`] counts
    /// them.
    fn mirrors(&self) -> usize {
        1
    }

    /// The rows that win, in the bits of [`Cells`].
    fn rows(&self) -> &[u64] {
        &[]
    }

    /// Whether the move is legal, and would lose at once if `seat` made it now.
    fn would_lose(&self, _state: &Self::State, _seat: Seat, _candidate: Move) -> bool {
        false
    }

    /// The legal moves, if their codes are below 64 and in notation order. Strategies then rate all at once.
    fn move_set(&self, _state: &Self::State) -> Option<MoveSet> {
        None
    }

    /// Those of `moves` for which [`Game::would_win`] holds. Override it where all at once is faster.
    #[inline]
    fn winning_among(&self, state: &Self::State, seat: Seat, moves: MoveSet) -> MoveSet {
        MoveSet(moves.filter(|place| self.would_win(state, seat, Move::at(*place))).map(|place| 1 << place).sum())
    }
}

/// A game with nothing hidden, which may therefore be searched.
pub trait OpenGame: Game {
    fn mirrored(&self, _mirror: usize, original: Move) -> Move {
        original
    }

    /// Whether the position looks the same in the mirror.
    fn is_symmetric(&self, _state: &Self::State, _mirror: usize) -> bool {
        false
    }

    /// The mirrors, from 1, in which the position looks the same.
    fn mirrors_of(&self, state: &Self::State) -> impl Iterator<Item = usize> {
        (1..self.mirrors()).filter(move |mirror| self.is_symmetric(state, *mirror))
    }

    /// The move and those that are the same but for a mirror, by their codes.
    fn twins(&self, state: &Self::State, original: Move) -> Vec<Move> {
        let mut twins: Vec<Move> = self.mirrors_of(state).map(|mirror| self.mirrored(mirror, original)).collect();
        twins.push(original);
        twins.sort_unstable_by_key(|twin| twin.0);
        twins.dedup();
        twins
    }

    /// Plays random moves to the end. `spare` is room for the legal moves.
    fn playout(&self, mut state: Self::State, chance: &mut Chance, spare: &mut Vec<Move>) -> Outcome {
        for _ in 0..self.longest_game() {
            spare.clear();
            self.legal_moves(&state, spare);
            let Some(next) = chance.pick(spare) else { break };
            state = self.play(&state, next);
        }
        self.outcome(&state).unwrap_or(Outcome::Drawn)
    }
}
