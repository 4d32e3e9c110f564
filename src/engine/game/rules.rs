//! A game's rules for callers that are not generic. They name a position by the moves that led to it.

use super::{Game, Move, Outcome, Playthrough, Seat, Takings, typed};
use crate::base::chance::{Chance, Seed};
use crate::base::job::Job;
use crate::base::text::Text;

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub legal: Vec<Move>,
    pub mover: Seat,
    pub outcome: Option<Outcome>,
    pub payoffs: Option<[f64; 2]>,

    /// The number of the mover's coming move, from 1.
    pub turn: u32,
    /// The last move is still hidden from the mover.
    pub is_sealed: bool,
}

pub trait Rules: Send + Sync {
    fn position(&self, moves: &[Move]) -> Position;

    fn name(&self, named: Move) -> String;

    /// The most plies that a game can last.
    fn most_plies(&self) -> u32;

    fn most_opening_plies(&self) -> u32;

    /// See [`Game::takings`].
    fn takings_after(&self, moves: &[Move]) -> Option<Takings>;

    /// See [`Game::carry_out`].
    fn with_luck(&self, moves: &[Move], chosen: Move, luck: Seed) -> Move;

    fn without_luck(&self, carried_out: Move) -> Move;

    /// The numbers of plies, from 0 to all, after which no move is hidden or none follows.
    fn open_stages(&self, moves: &[Move]) -> Vec<usize>;

    /// Who made each of the moves.
    fn movers(&self, moves: &[Move]) -> Vec<Seat>;

    /// How many ways there are to play 1, 2, … `depth` plies on from `moves`.
    fn perft(&self, moves: &[Move], depth: usize, job: &Job) -> Vec<u64>;

    /// Reads moves set apart by spaces or commas, or run together where each is one character.
    fn read_moves(&self, typed: &str) -> Result<Vec<Move>, Text>;

    /// Moves to a position from the middle of a random game.
    fn random_position(&self, chance: &mut Chance) -> Vec<Move> {
        let mut moves = Vec::new();
        for _ in 0..2 + chance.below(self.most_plies().min(80) as usize / 2) {
            moves.extend(chance.pick(&self.position(&moves).legal));
            if self.position(&moves).outcome.is_some() {
                moves.pop();
            }
        }
        moves
    }

    fn names(&self, moves: &[Move]) -> Vec<String> {
        moves.iter().map(|named| self.name(*named)).collect()
    }
}

impl<G: Game> Rules for G {
    fn position(&self, moves: &[Move]) -> Position {
        let course = Playthrough::after(self, moves);
        Position {
            legal: course.legal_moves(self),
            mover: self.mover(course.state()),
            outcome: course.outcome(),
            payoffs: self.payoffs(course.state()),

            turn: self.moves_made(course.state(), self.mover(course.state())) + 1,
            is_sealed: self.view(course.state()) != *course.state(),
        }
    }

    fn name(&self, named: Move) -> String {
        self.move_name(named)
    }

    fn read_moves(&self, typed: &str) -> Result<Vec<Move>, Text> {
        typed::read_moves(self, typed)
    }

    fn movers(&self, moves: &[Move]) -> Vec<Seat> {
        moves
            .iter()
            .scan(self.start(), |state, next| Some(self.mover(&std::mem::replace(state, self.play(state, *next)))))
            .collect()
    }

    fn most_plies(&self) -> u32 {
        self.longest_game()
    }

    fn takings_after(&self, moves: &[Move]) -> Option<Takings> {
        self.takings(&moves.iter().fold(self.start(), |state, next| self.play(&state, *next)))
    }

    fn most_opening_plies(&self) -> u32 {
        self.longest_opening()
    }

    fn with_luck(&self, moves: &[Move], chosen: Move, luck: Seed) -> Move {
        self.carry_out(Playthrough::after(self, moves).state(), chosen, luck)
    }

    fn without_luck(&self, carried_out: Move) -> Move {
        self.intended(carried_out)
    }

    fn open_stages(&self, moves: &[Move]) -> Vec<usize> {
        let (mut state, mut stages) = (self.start(), Vec::new());
        for (plies, next) in moves.iter().enumerate() {
            stages.extend((self.view(&state) == state).then_some(plies));
            state = self.play(&state, *next);
        }
        stages.push(moves.len());
        stages
    }

    fn perft(&self, moves: &[Move], depth: usize, job: &Job) -> Vec<u64> {
        let mut counts = vec![0; depth];
        count_lines(self, &mut Playthrough::after(self, moves), &mut counts, &mut Vec::new(), job);
        counts
    }
}

fn count_lines<G: Game>(game: &G, course: &mut Playthrough<G>, counts: &mut [u64], stack: &mut Vec<Move>, job: &Job) {
    let Some((here, deeper)) = counts.split_first_mut() else { return };
    if course.outcome().is_some() || job.is_cancelled() {
        return;
    }
    let first = stack.len();
    game.legal_moves(course.state(), stack);
    *here += (stack.len() - first) as u64;
    if !deeper.is_empty() {
        for index in first..stack.len() {
            course.play(game, stack[index]);
            count_lines(game, course, deeper, stack, job);
            course.take_back();
        }
    }
    stack.truncate(first);
}
