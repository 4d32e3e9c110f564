//! The course of a game between people and machines, for the Play screen and the class server alike.
//!
//! Its owner says who sits where, draws the seeds, and runs a machine's thinking.

use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::text::Text;
use crate::engine::game::{Move, Outcome, Position, Seat};
use crate::engine::player::{Decision, NoMoveMade, Opinion, PlayerSpec};
use crate::games::catalog::AnyGame;

pub struct GameInProgress {
    game: AnyGame,
    moves: Vec<Move>,
    /// In the order of their plies. The last may be of a turn that was forfeited.
    opinions: Vec<MachineOpinion>,
    /// Why the mover has lost.
    forfeit: Option<Text>,
}

/// What a machine made of the position at one of its turns.
pub struct MachineOpinion {
    /// How many moves came before that turn.
    pub ply: usize,
    pub machine: PlayerSpec,
    pub opinion: Opinion,
}

/// All that a machine needs to choose its move, so that it can do so on another thread.
pub struct MachineTurn {
    game: AnyGame,
    machine: PlayerSpec,
    moves: Vec<Move>,
    seed: Seed,
}

impl MachineTurn {
    /// Fails if the machine cannot play this game.
    pub async fn decide(&self, max_steps: u64, job: &Job) -> Result<Decision, Text> {
        self.game.players.decide(&self.machine, &self.moves, self.seed, max_steps, job).await
    }
}

impl GameInProgress {
    pub fn new(game: &AnyGame) -> Self {
        Self::after(game, Vec::new())
    }

    /// The moves must be legal.
    pub fn after(game: &AnyGame, moves: Vec<Move>) -> Self {
        Self { game: game.clone(), moves, opinions: Vec::new(), forfeit: None }
    }

    /// With any that is still sealed.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The first `plies` moves, without those that are still sealed.
    pub fn open_moves(&self, plies: usize) -> &[Move] {
        &self.moves[..self.game.rules.open_plies(&self.moves[..plies])]
    }

    /// The first ply of the turn that this ply is in. Only a firm with several decisions has more than one.
    pub fn turn_start(&self, ply: usize) -> usize {
        ply - ply % self.game.rules.market_decisions().len().max(1)
    }

    pub fn position(&self) -> Position {
        self.game.rules.position(&self.moves)
    }

    pub fn mover(&self) -> Seat {
        self.position().mover
    }

    /// By the rules of the game, or by a forfeit.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        if self.forfeit.is_none() {
            return position.outcome;
        }
        Some(match self.game.rules.takings_after(&self.moves) {
            Some(takings) if takings.cents.len() > 2 => Outcome::of_amounts(&takings.cents),
            _ => Outcome::Won(position.mover.other()),
        })
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Why the mover has lost, if it has forfeited.
    pub fn forfeit(&self) -> Option<&Text> {
        self.forfeit.as_ref()
    }

    pub fn legal_move_named(&self, name: &str) -> Option<Move> {
        self.position().legal.into_iter().find(|legal| self.game.rules.name(*legal) == name)
    }

    pub fn opinions(&self) -> &[MachineOpinion] {
        &self.opinions
    }

    pub fn opinion_at(&self, ply: usize) -> Option<&MachineOpinion> {
        self.opinions.iter().find(|opinion| opinion.ply == ply)
    }

    pub fn forget_opinion_at(&mut self, ply: usize) {
        self.opinions.retain(|opinion| opinion.ply != ply);
    }

    pub fn forget_opinions_of(&mut self, is_meant: impl Fn(&PlayerSpec) -> bool) {
        self.opinions.retain(|opinion| !is_meant(&opinion.machine));
    }

    /// The move must be legal. `luck` decides what the game leaves to chance.
    pub fn play(&mut self, chosen: Move, luck: Seed) {
        self.moves.push(self.game.rules.with_luck(&self.moves, chosen, luck));
    }

    pub fn turn_for(&self, machine: &PlayerSpec, seed: Seed) -> MachineTurn {
        MachineTurn { game: self.game.clone(), machine: machine.clone(), moves: self.moves.clone(), seed }
    }

    /// Makes the machine's move, or lets it forfeit. A decision that was cancelled changes nothing.
    pub fn carry_out(&mut self, machine: &PlayerSpec, decision: Decision, luck: Seed) {
        let ply = self.moves.len();
        match decision.choice {
            Ok(chosen) => self.play(chosen, luck),
            Err(NoMoveMade::Forfeit(forfeit)) => self.give_up(forfeit.into()),
            Err(NoMoveMade::Cancelled) => return,
        }
        self.opinions.push(MachineOpinion { ply, machine: machine.clone(), opinion: decision.opinion });
    }

    /// The mover forfeits.
    pub fn give_up(&mut self, reason: Text) {
        self.forfeit = Some(reason);
    }

    /// Keeps the first `plies` moves, and undoes any forfeit.
    pub fn go_back_to(&mut self, plies: usize) {
        self.moves.truncate(plies);
        self.opinions.retain(|opinion| opinion.ply < plies);
        self.forfeit = None;
    }

    /// Undoes the last turn of one of these seats and all that followed, or every move if they have made none.
    pub fn take_back(&mut self, seats: &[Seat]) {
        let movers = self.game.rules.movers(&self.moves);
        self.go_back_to(self.turn_start(movers.iter().rposition(|mover| seats.contains(mover)).unwrap_or(0)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{job, limits};
    use crate::games::catalog;

    fn after(game: &str, moves: &str) -> GameInProgress {
        let game = catalog::game(game).unwrap();
        GameInProgress::after(&game, game.rules.read_moves(moves).unwrap())
    }

    #[test]
    fn taking_back_goes_by_who_moved_also_where_a_box_keeps_the_turn() {
        // The second player closes the box, and moves again.
        let moves = "a1-b1 a1-a2 b1-b2 a2-b2 b1-c1";
        for (seats, left) in [(&[Seat::First][..], 2), (&[Seat::Second], 4), (&Seat::BOTH, 4), (&[], 0)] {
            let mut current = after("dots-and-boxes:2x2", moves);
            current.take_back(seats);
            assert_eq!(current.moves().len(), left, "{seats:?}");
        }
    }

    #[test]
    fn a_sealed_move_is_not_open() {
        let market = after("price-war", "3 4 5");
        assert_eq!([1, 2, 3].map(|plies| market.open_moves(plies).len()), [0, 2, 2]);
        let market = after("price-war:firms=3", "3 4 5 6 7");
        assert_eq!([2, 3, 4, 5].map(|plies| market.open_moves(plies).len()), [0, 3, 3, 3]);
    }

    #[test]
    fn after_a_forfeit_the_richest_of_the_other_firms_has_won() {
        let mut market = after("price-war:firms=3", "4 8 5");
        market.give_up(Text::new("forfeit-secret"));
        assert_eq!(market.outcome(), Some(Outcome::Won(Seat::Third)));
    }

    #[test]
    fn a_net_moves_with_an_opinion_that_goes_when_the_move_is_taken_back() {
        let mut current = after("dots-and-boxes", "a1-b1");
        let net = PlayerSpec::Net(5, None);
        let decision = job::finish(current.turn_for(&net, Seed(1)).decide(limits::STEPS, &Job::default())).unwrap();
        current.carry_out(&net, decision, Seed(1));
        assert_eq!(current.mover(), Seat::First);
        assert!(matches!(current.opinion_at(1).unwrap().opinion, Opinion::Chances(_)));
        current.take_back(&[Seat::Second]);
        assert!(current.opinions().is_empty());
    }

    #[test]
    fn a_cancelled_decision_changes_nothing() {
        let mut current = after("connect-four", "4");
        let decision = Decision { choice: Err(NoMoveMade::Cancelled), opinion: Opinion::None };
        current.carry_out(&PlayerSpec::Random, decision, Seed(1));
        assert!(current.moves().len() == 1 && current.opinions().is_empty() && !current.is_over());
    }
}
