//! The record of how one move got its score.

use std::collections::HashSet;
use std::iter::successors;

use super::block::Cursor;
use super::walk::Observer;
use crate::base::text::Text;
use crate::engine::game::{Game, Move, Seat};

/// Nobody reads more, and a run may take ten million.
const MOST_STEPS: usize = 20_000;
/// What a move gets for breaking a tie as the game's fallback.
pub const FALLBACK_POINTS: f64 = 1.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    pub rated: Move,
    /// `None` is a veto.
    pub score: Option<f64>,
    /// In the order entered, so a loop or sub-strategy comes before what ran inside it.
    pub steps: Vec<Step>,
    /// Steps past the most that are recorded.
    pub left_out: u64,
    /// The reason, if the game's fallback broke a tie for this move. The score then holds [`FALLBACK_POINTS`].
    pub fallback: Option<Text>,
}

/// One block, entered once.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// Places in the checked strategy.
    pub graph: usize,
    pub block: usize,
    /// The step of the loop or sub-strategy that this one ran in.
    pub parent: Option<usize>,
    /// The mock throw-ins in force when it was entered.
    pub imagined: Vec<Move>,
    pub current: Move,
    pub direction: Option<u8>,
    pub me: Seat,
    /// The score of the graph that it is in: a sub-strategy counts from 0.
    pub before: f64,
    pub after: f64,
    /// `None` if a veto ended the run in it.
    pub exit: Option<usize>,
    /// A later block decided, and so threw this one's points away.
    pub is_overruled: bool,
    /// The block is meant for another decision, and did nothing.
    pub is_idle: bool,
}

impl Trace {
    /// `decides` picks the steps that replace their graph's score so far.
    pub fn mark_overruled(&mut self, decides: impl Fn(&Step) -> bool) {
        // Each run of a graph goes by the step that used it, and the main one by `None`.
        let mut decided: HashSet<Option<usize>> = HashSet::new();
        for index in (0..self.steps.len()).rev() {
            let steps = &self.steps;
            let user_of = |step: usize| {
                successors(steps[step].parent, |outer| steps[*outer].parent)
                    .find(|outer| steps[*outer].graph != steps[step].graph)
            };
            let own_run = user_of(index);
            let is_overruled = successors(Some(own_run), |run| run.map(user_of)).any(|run| decided.contains(&run));
            if decides(&steps[index]) {
                decided.insert(own_run);
            }
            self.steps[index].is_overruled = is_overruled;
        }
    }
}

pub struct Recorder<'a> {
    origins: &'a [(usize, usize)],
    is_recording: bool,
    /// The steps entered and not yet left. `None` stands for one that was left out.
    open: Vec<Option<usize>>,
    trace: Trace,
}

impl<'a> Recorder<'a> {
    pub fn new(origins: &'a [(usize, usize)], rated: Move) -> Self {
        let trace = Trace { rated, score: None, steps: Vec::new(), left_out: 0, fallback: None };
        Self { origins, is_recording: false, open: Vec::new(), trace }
    }

    pub fn finish(self, score: Option<f64>, fallback: Option<Text>) -> Trace {
        Trace { score, fallback, ..self.trace }
    }
}

impl<G: Game> Observer<G> for Recorder<'_> {
    fn begin(&mut self, rated: Move) {
        self.is_recording = rated == self.trace.rated;
    }

    fn enter(&mut self, game: &G, operation: usize, at: &Cursor<G>, mocks: &[Cursor<G>], score: f64) {
        if !self.is_recording || self.trace.steps.len() == MOST_STEPS {
            self.trace.left_out += u64::from(self.is_recording);
            self.open.push(None);
            return;
        }
        let (graph, block) = self.origins[operation];
        let earlier = std::iter::successors(Some(at), |at| mocks.get(at.before_mock? as usize));
        let mut imagined: Vec<Move> = earlier.skip(1).map(|before| before.current).collect();
        imagined.reverse();
        self.trace.steps.push(Step {
            graph,
            block,
            parent: self.open.last().copied().flatten(),
            imagined,
            current: at.current,
            direction: at.direction,
            me: game.mover(&at.state),
            before: score,
            after: score,
            exit: None,
            is_overruled: false,
            is_idle: false,
        });
        self.open.push(Some(self.trace.steps.len() - 1));
    }

    fn leave(&mut self, exit: Option<usize>, score: f64) {
        let Some(index) = self.open.pop().flatten() else { return };
        let step = &mut self.trace.steps[index];
        step.exit = exit;
        step.after = score;
    }
}
