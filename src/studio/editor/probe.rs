//! Tries the edited strategy on one position: its scores, why, and the run step by step.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Editor;
use crate::arena::pins;
use crate::base::chance::Seed;
use crate::base::text::Text;
use crate::engine::diagram::{Highlights, Port};
use crate::engine::explain::Account;
use crate::engine::game::Move;
use crate::engine::interpreter::{Rating, Step, Trace};
use crate::engine::strategy::Origin;
use crate::engine::strategy::check::{Checked, CheckedGraph};
use crate::games::catalog::AnyGame;

/// All that an [`Evaluation`] depends on. It can be answered on any thread.
#[derive(Clone, Debug)]
pub struct Question {
    pub strategy: Arc<Checked>,
    pub game: AnyGame,
    pub moves: Vec<Move>,
    /// The move to explain, and one to compare it with.
    pub explained: [Option<Move>; 2],
    pub seed: Seed,
}

#[derive(Clone, Debug)]
pub struct Evaluation {
    pub question: Question,
    pub ratings: Result<Vec<Rating>, Text>,
    pub pins: Vec<Result<bool, Text>>,
    traces: [Option<Trace>; 2],
}

impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.strategy, &other.strategy)
            && (self.game.clone(), &self.moves, self.explained, self.seed)
                == (other.game.clone(), &other.moves, other.explained, other.seed)
    }
}

impl Question {
    pub fn answer(self, max_steps: u64) -> Evaluation {
        let Self { strategy, game, moves, explained, seed } = &self;
        let ratings = game.players.rate_within(strategy, moves, *seed, max_steps);
        let trace =
            |rated: Option<Move>| game.players.trace(strategy, moves, rated.filter(|_| ratings.is_ok())?, *seed).ok();
        Evaluation { traces: explained.map(trace), pins: pins::verdicts(strategy, max_steps), ratings, question: self }
    }
}

impl Evaluation {
    /// Whether a higher step limit might give a better answer.
    pub fn ran_out_of_steps(&self) -> bool {
        let failures = self.pins.iter().filter_map(|pin| pin.as_ref().err()).chain(self.ratings.as_ref().err());
        failures.into_iter().any(|failure| failure.key() == "too-many-steps")
    }

    /// Of the explained move, and of the one that it is compared with.
    pub fn accounts(&self) -> [Option<Account<'_>>; 2] {
        [0, 1].map(|side| self.traces[side].as_ref().map(|trace| Account { strategy: &self.question.strategy, trace }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stride {
    First,
    Back,
    /// Also into a loop or sub-strategy.
    Forward,
    /// Past all that runs inside this block.
    Over,
    /// To the next breakpoint, or out of the run if there is none.
    Run,
    To(usize),
}

/// A node in any graph: the other strategy that it is in, the part, and its key.
type Breakpoint = (Option<Origin>, Option<String>, String);

#[derive(Debug, Default)]
pub struct Probe {
    pub moves: Vec<Move>,
    pub explained: [Option<Move>; 2],
    /// The step of the explained move's run at which the debugger stands.
    pub step: Option<usize>,
    /// The chance that a game had in this position, if it came from one.
    pub seed: Option<Seed>,
    breakpoints: HashSet<Breakpoint>,
    /// It may lag behind the question while a slow strategy is being worked out.
    pub evaluation: Option<Evaluation>,
}

impl Probe {
    pub fn question(&self, editor: &Editor) -> Option<Question> {
        Some(Question {
            strategy: editor.report.checked.clone()?,
            game: editor.game.clone(),
            moves: self.moves.clone(),
            explained: self.explained,
            seed: self.seed.unwrap_or(Seed(0)),
        })
    }

    pub fn set_position(&mut self, moves: Vec<Move>) {
        (self.moves, self.explained, self.step, self.evaluation, self.seed) = (moves, [None; 2], None, None, None);
    }

    pub fn adopt(&mut self, evaluation: Option<Evaluation>) {
        self.evaluation = evaluation;
        self.step = self.step.filter(|step| self.account().is_some_and(|account| *step < account.trace.steps.len()));
    }

    pub fn account(&self) -> Option<Account<'_>> {
        self.evaluation.as_ref()?.accounts()[0]
    }

    pub fn current_step(&self) -> Option<&Step> {
        self.account()?.trace.steps.get(self.step?)
    }

    /// Moves the debugger, and brings its block onto the canvas.
    pub fn stride(&mut self, stride: Stride, editor: &mut Editor) {
        let Some(account) = self.account() else { return };
        let mut later = self.step.map_or(0, |step| step + 1)..account.trace.steps.len();
        let step = match stride {
            Stride::First => Some(0),
            Stride::To(step) => Some(step),
            Stride::Back => self.step.map_or(later.last(), |step| step.checked_sub(1)),
            Stride::Forward => later.next(),
            Stride::Over => later.find(|step| !account.around(*step).any(|outer| Some(outer) == self.step)),
            Stride::Run => later.find(|step| {
                self.breakpoints.contains(&breakpoint(editor, graph_of(account, *step), &account.block(*step).id))
            }),
        };
        let step = step.filter(|step| *step < account.trace.steps.len());
        let mut inner_first: Vec<usize> =
            step.into_iter().flat_map(|step| [step].into_iter().chain(account.around(step))).collect();
        inner_first.dedup_by_key(|step| account.trace.steps[*step].graph);
        editor.go_to(inner_first.iter().rev().filter_map(|step| editor.view_of(graph_of(account, *step))).collect());
        step.into_iter().for_each(|step| editor.reveal(&account.block(step).id));
        self.step = step;
    }

    pub fn has_breakpoint(&self, editor: &Editor, id: &str) -> bool {
        self.breakpoints.contains(&breakpoint_here(editor, id))
    }

    pub fn toggle_breakpoint(&mut self, editor: &Editor, id: &str) {
        if !self.breakpoints.remove(&breakpoint_here(editor, id)) {
            self.breakpoints.insert(breakpoint_here(editor, id));
        }
    }

    /// The run, as far as the debugger has come, on the graph that the editor shows.
    pub fn highlights(&self, editor: &Editor) -> Highlights {
        let here = self.breakpoints.iter().filter(|(_, _, id)| self.has_breakpoint(editor, id));
        let mut highlights =
            Highlights { breakpoints: here.map(|(_, _, id)| id.clone()).collect(), ..Highlights::default() };
        let Some(account) = self.account() else { return highlights };
        let is_shown: Vec<bool> = account.strategy.graphs.iter().map(|graph| editor.is_showing(graph)).collect();
        let is_here = |step: &usize| is_shown[account.trace.steps[*step].graph];
        let still_open: Vec<usize> = self.step.into_iter().flat_map(|step| account.around(step)).collect();
        let mut run: HashMap<String, f64> = HashMap::new();
        for step in 0..self.step.map_or(account.trace.steps.len(), |step| step + 1) {
            let id = &account.block(step).id;
            // Points earned inside a sub-strategy show on the block that uses it.
            if let Some(credited) = [step].into_iter().chain(account.around(step)).find(is_here) {
                *run.entry(account.block(credited).id.clone()).or_default() += account.share(step);
            }
            if !is_here(&step) {
                continue;
            }
            highlights.taken.insert(Port::Start);
            let is_entering = self.step == Some(step) && !account.block(step).declaration.passes.is_empty();
            let has_left = !still_open.contains(&step) && !is_entering;
            highlights.taken.extend(account.exit(step).filter(|_| has_left).map(|exit| Port::exit(id, exit)));
            if let Some(pass) = account.block(step).within {
                let looper = &graph_of(account, step).blocks[pass.looper];
                highlights.taken.insert(Port::exit(&looper.id, &looper.declaration.exits[pass.exit]));
            }
        }
        highlights.current = self.step.filter(is_here).map(|step| account.block(step).id.clone());
        Highlights { run: Some(run), ..highlights }
    }
}

fn graph_of<'a>(account: Account<'a>, step: usize) -> &'a CheckedGraph {
    &account.strategy.graphs[account.trace.steps[step].graph]
}

fn breakpoint(editor: &Editor, graph: &CheckedGraph, id: &str) -> Breakpoint {
    ((!editor.is_own(graph)).then(|| graph.source.origin.clone()), graph.part.clone(), id.to_owned())
}

fn breakpoint_here(editor: &Editor, id: &str) -> Breakpoint {
    let view = editor.trail().last();
    (view.and_then(|view| view.origin().cloned()), view.and_then(|view| view.part.clone()), id.to_owned())
}
