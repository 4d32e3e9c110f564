//! The moves that a strategy might play, however its tosses fall and its ties are broken.

use super::error::RunError;
use super::program::Program;
use super::rate::Scratch;
use super::turn::{Turn, best_moves};
use super::walk::{Observer, Walker};
use crate::engine::game::{Game, Move};

/// Below every score, since scores are finite.
const VETO: f64 = f64::NEG_INFINITY;

#[derive(Debug, Default, PartialEq)]
pub struct Options {
    /// Each move that can have the highest score.
    pub best: Vec<Move>,
    pub can_veto_all: bool,
    /// Not all tosses were tried.
    pub is_cut_short: bool,
}

/// Goes through all the ways in which a run of tosses can fall, like an odometer.
#[derive(Default)]
struct Falls {
    tosses: Vec<bool>,
    used: usize,
}

impl Falls {
    fn toss(&mut self) -> bool {
        if self.used == self.tosses.len() {
            self.tosses.push(true);
        }
        self.used += 1;
        self.tosses[self.used - 1]
    }

    /// False once all have been tried. It then begins afresh.
    fn advance(&mut self) -> bool {
        self.used = 0;
        while let Some(last) = self.tosses.pop() {
            if last {
                self.tosses.push(false);
                return true;
            }
        }
        false
    }
}

#[derive(Default)]
struct Tosser {
    of_turn: Falls,
    of_move: Falls,
}

impl<G: Game> Observer<G> for Tosser {
    fn toss(&mut self, percent: usize, is_for_turn: bool) -> Option<bool> {
        Some(match percent {
            0 => false,
            100.. => true,
            _ if is_for_turn => self.of_turn.toss(),
            _ => self.of_move.toss(),
        })
    }
}

impl<G: Game> Program<G> {
    /// An error says why the strategy can fail. With tosses, `may_go_on` is asked before each run.
    pub fn options(
        &self,
        turn: &mut Turn<'_, G>,
        scratch: &mut Scratch<G>,
        mut may_go_on: impl FnMut() -> bool,
    ) -> Result<Options, RunError> {
        if !self.has_tosses {
            return self.sampled_options(turn, scratch);
        }
        let mut options = Options::default();
        let mut legal = Vec::new();
        turn.game.legal_moves(&turn.state, &mut legal);
        let mut walker = Walker::new(self, turn, &mut scratch.stacks, Tosser::default());
        loop {
            let Some(ranges) = self.score_ranges(&mut walker, &legal, &mut may_go_on)? else {
                return Ok(Options { is_cut_short: true, ..options });
            };
            // The moves' own tosses are independent: one can do its best while all others do their worst.
            let to_reach = ranges.iter().map(|[lowest, _]| *lowest).fold(VETO, f64::max);
            options.can_veto_all |= to_reach == VETO;
            for (candidate, [_, highest]) in legal.iter().zip(ranges) {
                if highest > VETO && highest >= to_reach && !options.best.contains(candidate) {
                    options.best.push(*candidate);
                }
            }
            if !walker.observer.of_turn.advance() {
                return Ok(options);
            }
            walker.tosses.fill(None);
        }
    }

    /// With the tosses as the turn's chance makes them fall.
    pub fn sampled_options(&self, turn: &mut Turn<'_, G>, scratch: &mut Scratch<G>) -> Result<Options, RunError> {
        let best: Vec<Move> = best_moves(self.rate(turn, scratch)?).collect();
        Ok(Options { can_veto_all: best.is_empty(), best, is_cut_short: false })
    }

    /// Each move's lowest and highest score, with the turn's tosses fixed. `None` if it may not go on.
    fn score_ranges(
        &self,
        walker: &mut Walker<'_, G, Tosser>,
        legal: &[Move],
        may_go_on: &mut impl FnMut() -> bool,
    ) -> Result<Option<Vec<[f64; 2]>>, RunError> {
        let mut ranges = Vec::new();
        let mut steps_left = self.max_steps;
        for &candidate in legal {
            let mut lowest = f64::INFINITY;
            let mut highest = VETO;
            let mut fewest_left = steps_left;
            loop {
                if !may_go_on() {
                    return Ok(None);
                }
                walker.run.steps_left = steps_left;
                let score = walker.rate(candidate)?.unwrap_or(VETO);
                (lowest, highest) = (lowest.min(score), highest.max(score));
                fewest_left = fewest_left.min(walker.run.steps_left);
                if !walker.observer.of_move.advance() {
                    break;
                }
            }
            ranges.push([lowest, highest]);
            steps_left = fewest_left;
        }
        Ok(Some(ranges))
    }
}
