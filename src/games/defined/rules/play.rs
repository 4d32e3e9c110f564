//! Whole turns, with their passes, and random games to the end.

use super::compiled::{DefinedGame, in_words};
use super::filling::Filling;
use super::state::{End, State, Step};
use crate::base::chance::Chance;
use crate::engine::game::{Move, Outcome};
use crate::games::defined::definition::Passing;

impl DefinedGame {
    /// `None` for a pass, and for a move that is not legal.
    pub fn step(&self, state: &State, candidate: Move) -> Option<Step> {
        if state.end.is_some() {
            return None;
        }
        in_words!(self, W => {
            let Step { action, rule, to, captured } = self.legal_step(&state.resized::<W>(), candidate)?;
            Some(Step { action, rule, to, captured: captured.resized() })
        })
    }

    pub(super) fn may_pass(&self, state: &State) -> bool {
        state.end.is_none()
            && match self.rules.passing {
                Passing::Never => false,
                Passing::WhenStuck => in_words!(self, W => self.is_stuck(&state.resized::<W>())),
                Passing::Always => true,
            }
    }

    /// Adds a pass to the mover's other moves, which begin at `first`, if one is allowed.
    #[inline(always)]
    pub(super) fn list_pass(&self, moves: &mut Vec<Move>, first: usize) {
        if self.rules.passing == Passing::Always || self.rules.passing == Passing::WhenStuck && moves.len() == first {
            let place = first + moves[first..].partition_point(|listed| listed.0 < self.pass.0);
            moves.insert(place, self.pass);
        }
    }

    #[inline(always)]
    pub(super) fn after<const W: usize>(&self, state: &State, legal: Move) -> State {
        match &self.filling {
            Some(filling) => self.after_filling::<W>(filling, state, legal),
            None => self.after_any::<W>(state, legal),
        }
    }

    #[inline(always)]
    fn after_filling<const W: usize>(&self, filling: &Filling, state: &State, legal: Move) -> State {
        let open = filling.open::<W>(state);
        let cell = filling.landing(open, legal);
        if !open.overlaps(!cell) || state.plies + 1 >= self.rules.longest {
            return self.after_any::<W>(state, legal);
        }
        let mover = usize::from(state.plies & 1);
        let own = state.pieces[mover].resized() | cell;
        let mut next = *state;
        next.pieces[mover] = own.resized();
        next.plies += 1;
        next.end = filling.end_after(mover, own, cell);
        next
    }

    #[inline(never)]
    fn after_any<const W: usize>(&self, state: &State, legal: Move) -> State {
        let mut next = state.resized::<W>();
        let both_passed = self.make(&mut next, legal);
        next.end = self.end_of(&next, self.is_stuck(&next), both_passed);
        next.resized()
    }

    /// Makes a move and passes the turn, but does not ask whether the game is over. True for the second of two passes.
    #[inline(always)]
    fn make<const W: usize>(&self, state: &mut State<W>, legal: Move) -> bool {
        if let Some(step) = self.unforced_step(state, legal) {
            self.carry_out(state, &step);
        }
        let had_passed = state.has_passed;
        state.has_passed = legal.0 == self.pass.0 && self.rules.passing == Passing::Always;
        state.plies += 1;
        had_passed && state.has_passed
    }

    /// Of a game that is not over. Each legal move is as likely as any other.
    pub(super) fn play_out<const W: usize>(
        &self,
        state: &mut State,
        chance: &mut Chance,
        spare: &mut Vec<Move>,
    ) -> Outcome {
        if let Some(filling) = &self.filling {
            let outcome = self.processor.run(
                #[inline(always)]
                || filling.play_nearly_out::<W>(state, self.rules.longest, chance, spare),
            );
            if let Some(outcome) = outcome {
                return outcome;
            }
        }
        self.play_out_any(state.resized::<W>(), chance, spare).map_or(Outcome::Drawn, |(outcome, _)| outcome)
    }

    #[inline(never)]
    fn play_out_any<const W: usize>(
        &self,
        mut state: State<W>,
        chance: &mut Chance,
        spare: &mut Vec<Move>,
    ) -> Option<End> {
        spare.clear();
        self.list_steps(&state, spare);
        while state.end.is_none() {
            self.list_pass(spare, 0);
            let both_passed = self.make(&mut state, chance.pick(spare)?);
            spare.clear();
            self.list_steps(&state, spare);
            state.end = self.end_of(&state, spare.is_empty(), both_passed);
        }
        state.end
    }
}
