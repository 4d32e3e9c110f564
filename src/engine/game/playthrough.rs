//! One game as it is played: its state, with the history beside it.

use super::core_rules::Game;
use super::moves::Move;
use super::seat::Outcome;

pub struct Playthrough<G: Game> {
    state: G::State,
    earlier: Vec<G::State>,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
}

impl<G: Game> Playthrough<G> {
    pub fn new(game: &G) -> Self {
        Self { state: game.start(), earlier: Vec::new(), moves: Vec::new(), outcome: None }
    }

    /// The playthrough after `moves`, up to the first that is not legal.
    pub fn after(game: &G, moves: &[Move]) -> Self {
        let mut playthrough = Self::new(game);
        for &next in moves {
            if playthrough.outcome.is_some() || !game.is_legal(&playthrough.state, next) {
                break;
            }
            playthrough.play(game, next);
        }
        playthrough
    }

    /// Begins again in the same memory.
    pub fn restart(&mut self, game: &G) {
        self.state = game.start();
        self.outcome = None;
        self.earlier.clear();
        self.moves.clear();
    }

    #[inline]
    pub fn play(&mut self, game: &G, legal: Move) {
        self.earlier.push(self.state);
        self.moves.push(legal);
        self.state = game.play(&self.state, legal);
        let repeated = || game.is_repetition_draw(&self.earlier, &self.state).then_some(Outcome::Drawn);
        self.outcome = game.outcome(&self.state).or_else(repeated);
    }

    pub fn take_back(&mut self) {
        if let Some(state) = self.earlier.pop() {
            self.state = state;
            self.outcome = None;
            self.moves.pop();
        }
    }

    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// Before the last move.
    pub fn state_before(&self) -> Option<&G::State> {
        self.earlier.last()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn legal_moves(&self, game: &G) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.outcome.is_none() {
            game.legal_moves(&self.state, &mut moves);
        }
        moves
    }
}
