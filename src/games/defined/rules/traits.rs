//! What the engine asks of the game.

use super::compiled::{DefinedGame, in_words};
use super::state::{Action, State};
use crate::base::chance::Chance;
use crate::engine::game::{
    Abilities, Batch, Bits, Cell, Game, HasGrid, HasLines, HasNumberedMoves, HasPayoffs, HasSymmetry, Lines, Move,
    OpenGame, Outcome, PerSeat, Seat,
};
use crate::games::defined::cell_set::CellSet;
use crate::games::defined::definition::{Condition, Ending, Verdict};

impl Game for DefinedGame {
    type State = State;

    fn start(&self) -> State {
        self.start
    }

    #[inline]
    fn mover(&self, state: &State) -> Seat {
        state.mover()
    }

    #[inline]
    fn outcome(&self, state: &State) -> Option<Outcome> {
        state.end.map(|(outcome, _)| outcome)
    }

    fn legal_moves(&self, state: &State, moves: &mut Vec<Move>) {
        if state.end.is_none() {
            let first = moves.len();
            in_words!(self, W => self.list_steps(&state.resized::<W>(), moves));
            self.list_pass(moves, first);
        }
    }

    fn is_legal(&self, state: &State, candidate: Move) -> bool {
        if candidate == self.pass { self.may_pass(state) } else { self.step(state, candidate).is_some() }
    }

    fn play(&self, state: &State, legal: Move) -> State {
        in_words!(self, W => self.after::<W>(state, legal))
    }

    fn moves_made(&self, state: &State, seat: Seat) -> u32 {
        (u32::from(state.plies) + u32::from(seat == Seat::First)) / 2
    }

    fn most_plies(&self) -> u32 {
        self.longest_game()
    }

    fn most_opening_plies(&self) -> u32 {
        *self.longest_opening.get_or_init(|| self.try_openings())
    }

    fn is_repetition_draw(&self, earlier: &[State], state: &State) -> bool {
        self.frees_cells() && earlier.iter().filter(|before| state.repeats(before)).count() >= 2
    }

    fn with_clock_stopped(&self, state: &State, turns: u32) -> State {
        let last = turns.saturating_mul(2).saturating_add(u32::from(state.plies & 1));
        State { plies: last.min(state.plies.into()) as u16, ..*state }
    }

    #[inline(always)]
    fn abilities(&self) -> Abilities<'_, State> {
        Abilities {
            grid: Some(self),
            lines: if self.lines.is_some() { Some(self) } else { None },
            symmetry: if self.mirrors.count() > 1 { Some(self) } else { None },
            numbered_moves: if self.moves_pieces { None } else { Some(self) },
            payoffs: if self.counting_ending().is_some() { Some(self) } else { None },
            ..Abilities::NONE
        }
    }
}

impl OpenGame for DefinedGame {
    #[inline(always)]
    fn playout(&self, mut state: State, chance: &mut Chance, spare: &mut Vec<Move>) -> Outcome {
        match state.end {
            Some((outcome, _)) => outcome,
            None => in_words!(self, W => self.play_out::<W>(&mut state, chance, spare)),
        }
    }
}

impl HasGrid<State> for DefinedGame {
    fn columns(&self) -> u8 {
        self.layout.board.columns
    }

    fn rows(&self) -> u8 {
        self.layout.board.rows
    }

    fn owner(&self, state: &State, cell: Cell) -> Option<Seat> {
        let place = self.layout.place(cell);
        Seat::BOTH.into_iter().find(|seat| state.pieces(*seat).contains(place))
    }

    fn landing(&self, state: &State, candidate: Move) -> Option<Cell> {
        Some(self.layout.cell(self.step(state, candidate)?.to))
    }

    fn column_of(&self, candidate: Move) -> Option<i32> {
        match self.action(candidate) {
            Action::Drop { column } => Some(column as i32),
            Action::Place { to } | Action::Shift { to, .. } => Some(self.layout.cell(to).column),
            Action::Pass => None,
        }
    }

    fn contains(&self, cell: Cell) -> bool {
        self.layout.board.contains(cell)
    }

    fn has_hexagons(&self) -> bool {
        self.layout.board.shape.has_hexagons()
    }
}

impl HasLines for DefinedGame {
    fn lines(&self) -> &Lines {
        self.lines.as_ref().expect("only a game with lines offers them")
    }
}

impl HasNumberedMoves<State> for DefinedGame {
    fn code_count(&self) -> usize {
        usize::from(self.pass.0) + 1
    }

    fn legal_from(&self, state: &State, first: Move) -> Bits {
        if state.end.is_some() {
            return Bits(0);
        }
        let mut codes: CellSet = in_words!(self, W => {
            let state = state.resized::<W>();
            self.additions(&state, self.must_take(&state)).resized()
        });
        if self.only_drops {
            codes = codes.places().map(|place| place / self.layout.stride).collect();
        }
        if self.may_pass(state) {
            codes |= CellSet::single(self.pass.0.into());
        }
        Bits(codes.word(usize::from(first.0) / Batch::SIZE))
    }
}

impl HasSymmetry<State> for DefinedGame {
    fn mirrors(&self) -> usize {
        self.mirrors.count()
    }

    fn mirrored(&self, mirror: usize, original: Move) -> Move {
        let image = |place| self.mirrors.place(mirror, place);
        match self.action(original) {
            Action::Drop { column } => self.addition_on(image(column * self.layout.stride)),
            Action::Place { to } => self.addition_on(image(to)),
            Action::Shift { from, to } => self.code(Action::Shift { from: image(from), to: image(to) }),
            Action::Pass => original,
        }
    }

    fn is_symmetric(&self, state: &State, mirror: usize) -> bool {
        self.mirrors.keeps(mirror, state)
    }
}

impl DefinedGame {
    /// By which the player with the most pieces wins.
    fn counting_ending(&self) -> Option<&Ending> {
        self.rules
            .endings
            .iter()
            .find(|ending| ending.verdict == Verdict::Win && matches!(ending.condition, Condition::MostPieces))
    }
}

impl HasPayoffs<State> for DefinedGame {
    fn payoffs(&self, state: &State) -> PerSeat<f64> {
        let kind = self.counting_ending().and_then(|ending| ending.piece);
        Seat::BOTH.into_iter().map(|seat| state.pieces_of(seat, kind).count().into()).collect()
    }
}
