//! Alpha-beta with a null window and a transposition table. It keeps its own stack, so that it can pause anywhere.

use std::cmp::Reverse;
use std::sync::{Mutex, PoisonError};

use super::key::key_of;
use super::score::{BEYOND, Score, final_score, win_at};
use crate::base::job::Job;
use crate::engine::game::{Game, Move, Tactics};
use crate::games::defined::rules::{DefinedGame, State};

const MOVES_PER_SLICE: u64 = 30_000;
/// At 16 bytes each.
const MOST_ENTRIES: usize = 1 << 21;
const MERITS: usize = 1021;

pub struct Search {
    entries: usize,
    /// All who ask share it, a slice at a time. It takes no room until the first does.
    memory: Mutex<Memory>,
}

#[derive(Default)]
struct Memory {
    table: Vec<Bounds>,
    /// For each seat's moves: how often they have proved good enough.
    merits: Vec<[u64; 2]>,
}

#[derive(Clone, Copy)]
struct Bounds {
    key: u64,
    low: Score,
    high: Score,
}

/// One question: does a position reach a goal?
struct Test<'a> {
    game: &'a DefinedGame,
    /// From the position that was asked about down to the current one.
    stack: Vec<Frame>,
    /// The moves that are still to try, for one frame after another. The next is the last.
    untried: Vec<Move>,
    moves_listed: u64,
}

struct Frame {
    state: State,
    key: u64,
    goal: Score,
    best: Score,
    first_untried: usize,
    tried: Move,
    /// [`Test::moves_listed`] when it was opened.
    opened_at: u64,
}

/// A bound on a score, with the move that reaches the goal if one was found.
type Answer = (Score, Option<Move>);

impl Search {
    pub fn with_room_for(positions: f64) -> Self {
        Self { entries: (positions as usize).clamp(1024, MOST_ENTRIES).next_power_of_two(), memory: Mutex::default() }
    }

    /// A result of `goal` or more is a lower bound on the score, and any other an upper bound. Each move that is listed
    /// counts against the budget. `None` if that runs out, or the job is cancelled.
    pub async fn test(
        &self,
        game: &DefinedGame,
        state: &State,
        goal: Score,
        budget: &mut u64,
        job: &Job,
    ) -> Option<Score> {
        let mut test = Test { game, stack: Vec::new(), untried: Vec::new(), moves_listed: 0 };
        while *budget > 0 && !job.is_cancelled() {
            let before = test.moves_listed;
            let answer = self.run_slice(&mut test, state, goal);
            let listed = test.moves_listed - before;
            *budget = budget.saturating_sub(listed);
            job.think(listed);
            // An answer from the table is not worth a pause, and the coach asks for hundreds.
            if listed > MOVES_PER_SLICE / 100 {
                job.pause().await;
            }
            if answer.is_some() {
                return answer;
            }
        }
        None
    }

    fn run_slice(&self, test: &mut Test<'_>, state: &State, goal: Score) -> Option<Score> {
        let mut memory = self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        if memory.table.is_empty() {
            memory.table = vec![Bounds { key: 0, low: -BEYOND, high: BEYOND }; self.entries];
            memory.merits = vec![[0; 2]; MERITS];
        }
        let end = test.moves_listed + MOVES_PER_SLICE;
        let mut answer = if test.stack.is_empty() { test.open(*state, goal, &memory) } else { None };
        loop {
            answer = match answer {
                Some((score, _)) if test.stack.is_empty() => return Some(score),
                Some(answer) => test.hear(answer, &mut memory),
                None if test.moves_listed >= end => return None,
                None => test.try_next(&memory),
            };
        }
    }
}

impl Memory {
    fn slot(&self, key: u64) -> usize {
        key as usize & (self.table.len() - 1)
    }

    fn bounds(&self, key: u64) -> Bounds {
        let found = self.table[self.slot(key)];
        if found.key == key { found } else { Bounds { key, low: -BEYOND, high: BEYOND } }
    }
}

impl Test<'_> {
    /// Answers at once, or else puts the position on the stack.
    fn open(&mut self, state: State, goal: Score, memory: &Memory) -> Option<Answer> {
        if let Some(score) = final_score(self.game, &state) {
            return Some((score, None));
        }
        let key = key_of(&state);
        let soonest = win_at(state.plies() + 1);
        let known = memory.bounds(key);
        let (low, high) = (known.low.max(-soonest), known.high.min(soonest));
        if low >= goal || high < goal {
            return Some((if low >= goal { low } else { high }, None));
        }
        let (first_untried, opened_at) = (self.untried.len(), self.moves_listed);
        self.game.winning_moves(&state, state.mover(), &mut self.untried);
        let winning = self.untried.get(first_untried).copied();
        self.untried.truncate(first_untried);
        self.game.legal_moves(&state, &mut self.untried);
        self.moves_listed += (self.untried.len() - first_untried) as u64;
        if winning.is_some() || goal == soonest {
            self.untried.truncate(first_untried);
            return Some((if winning.is_some() { soonest } else { soonest - 1 }, winning));
        }
        let merit = |legal: &Move| memory.merits[usize::from(legal.0) % MERITS][state.mover().index()];
        self.untried[first_untried..].sort_unstable_by_key(|legal| (merit(legal), Reverse(legal.0)));
        self.stack.push(Frame { state, key, goal, best: -BEYOND, first_untried, tried: Move(0), opened_at });
        None
    }

    fn try_next(&mut self, memory: &Memory) -> Option<Answer> {
        let frame = self.stack.last_mut()?;
        frame.tried = self.untried.pop()?;
        let (after, goal) = (self.game.play(&frame.state, frame.tried), 1 - frame.goal);
        self.open(after, goal, memory)
    }

    /// Takes the answer for the move that was tried. Gives the current position's own, if that settles it.
    fn hear(&mut self, (score, reply): Answer, memory: &mut Memory) -> Option<Answer> {
        let frame = self.stack.last_mut()?;
        frame.best = frame.best.max(-score);
        let is_reached = frame.best >= frame.goal;
        let untried = &mut self.untried[frame.first_untried..];
        if !is_reached && !untried.is_empty() {
            // The opponent's good reply is often the move to make oneself.
            if let Some(place) = untried.iter().position(|legal| Some(*legal) == reply) {
                untried[place..].rotate_left(1);
            }
            return None;
        }
        let frame = self.stack.pop()?;
        self.untried.truncate(frame.first_untried);
        let (mut bounds, slot) = (memory.bounds(frame.key), memory.slot(frame.key));
        if is_reached {
            bounds.low = frame.best;
            let work = u64::from((self.moves_listed - frame.opened_at).ilog2());
            memory.merits[usize::from(frame.tried.0) % MERITS][frame.state.mover().index()] += work * work;
        } else {
            bounds.high = frame.best;
        }
        memory.table[slot] = bounds;
        Some((frame.best, is_reached.then_some(frame.tried)))
    }
}
