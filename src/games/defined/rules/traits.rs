//! What the engine asks of the game.

use super::compiled::DefinedGame;
use super::state::{Action, State};
use crate::engine::coach::Coached;
use crate::engine::game::{
    Abilities, Bits, Cell, Game, HasGrid, HasLines, HasNumberedMoves, Lines, Move, Notation, OpenGame, Outcome, Seat,
    Tactics,
};
use crate::games::defined::definition::{Passing, cell_name};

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
        if state.end.is_some() {
            return;
        }
        let first = moves.len();
        moves.extend(self.steps(state).iter().map(|step| self.code(step.action)));
        if self.rules.passing == Passing::Always || self.rules.passing == Passing::WhenStuck && moves.len() == first {
            moves.push(self.pass);
            moves[first..].sort_by_key(|legal| legal.0);
        }
    }

    fn is_legal(&self, state: &State, candidate: Move) -> bool {
        let mut legal = Vec::new();
        self.legal_moves(state, &mut legal);
        legal.contains(&candidate)
    }

    fn play(&self, state: &State, legal: Move) -> State {
        let mut next = self.step(state, legal).map_or(*state, |step| self.carry_out(state, step));
        next.plies += 1;
        next.has_passed = legal == self.pass;
        next.end = self.end_of(&next, state.has_passed && next.has_passed);
        next
    }

    fn moves_made(&self, state: &State, seat: Seat) -> u32 {
        (u32::from(state.plies) + u32::from(seat == Seat::First)) / 2
    }

    fn most_plies(&self) -> u32 {
        let only_fills = !self.moves_pieces && self.rules.takings.is_empty() && self.rules.passing == Passing::Never;
        let empty = self.layout.all.count() - self.start.occupied().count();
        u32::from(self.rules.longest).min(if only_fills { empty } else { u32::MAX })
    }

    fn is_repetition_draw(&self, earlier: &[State], state: &State) -> bool {
        earlier.iter().filter(|before| before.without_clock() == state.without_clock()).count() >= 2
    }

    #[inline(always)]
    fn abilities(&self) -> Abilities<'_, State> {
        Abilities {
            grid: Some(self),
            lines: if self.lines.is_some() { Some(self) } else { None },
            numbered_moves: if self.moves_pieces { None } else { Some(self) },
            ..Abilities::NONE
        }
    }
}

impl OpenGame for DefinedGame {}

impl Coached for DefinedGame {}

impl Notation for DefinedGame {
    fn name(&self, named: Move) -> String {
        let name = |place| cell_name(self.layout.cell(place));
        match self.action(named) {
            Action::Drop { column } => (column + 1).to_string(),
            Action::Place { to } => name(to),
            Action::Shift { from, to } => format!("{}{}", name(from), name(to)),
            Action::Pass => "pass".to_owned(),
        }
    }
}

impl DefinedGame {
    /// The outcome if `seat` made the move now.
    fn outcome_after(&self, state: &State, seat: Seat, candidate: Move) -> Option<Outcome> {
        let state = state.with_mover(seat);
        if self.is_legal(&state, candidate) { self.outcome(&self.play(&state, candidate)) } else { None }
    }
}

impl Tactics for DefinedGame {
    fn would_win(&self, state: &State, seat: Seat, candidate: Move) -> bool {
        self.outcome_after(state, seat, candidate) == Some(Outcome::Won(seat))
    }

    fn would_lose(&self, state: &State, seat: Seat, candidate: Move) -> bool {
        self.outcome_after(state, seat, candidate) == Some(Outcome::Won(seat.other()))
    }

    fn winning_moves(&self, state: &State, seat: Seat, moves: &mut Vec<Move>) {
        let first = moves.len();
        self.legal_moves(&state.with_mover(seat), moves);
        moves.extract_if(first.., |legal| !self.would_win(state, seat, *legal)).for_each(drop);
    }

    fn is_centre(&self, candidate: Move) -> bool {
        match self.action(candidate) {
            Action::Drop { column } => (2 * column + 1).abs_diff(self.layout.board.columns.into()) <= 1,
            Action::Place { to } | Action::Shift { to, .. } => self.centre.contains(to),
            Action::Pass => false,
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
        Seat::BOTH.into_iter().find(|seat| state.pieces(*seat).contains(self.layout.place(cell)))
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
        let mut legal = Vec::new();
        self.legal_moves(state, &mut legal);
        let in_batch = legal.iter().filter(|legal| legal.0 / 64 == first.0 / 64);
        Bits(in_batch.fold(0, |bits, legal| bits | 1 << (legal.0 % 64)))
    }
}
