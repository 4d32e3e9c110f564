//! Tries the edited strategy on one position: its scores, why, and the run step by step.

use std::collections::{HashMap, HashSet};
use std::pin::pin;
use std::sync::Arc;

use super::state::Editor;
use crate::arena::analysis::luck::Luck;
use crate::arena::pins::{self, PinError};
use crate::base::chance::{Chance, Seed};
use crate::base::job::{self, Job};
use crate::base::text::Text;
use crate::engine::diagram::{Highlights, Port};
use crate::engine::explain::Account;
use crate::engine::game::Move;
use crate::engine::interpreter::{Rating, Step, Trace};
use crate::engine::player::PlayerError;
use crate::engine::strategy::Origin;
use crate::engine::strategy::check::{Checked, CheckedGraph};
use crate::games::catalog::AnyGame;

/// All that an [`Evaluation`] depends on. It can be evaluated on any thread.
#[derive(Clone, Debug)]
pub struct Query {
    strategy: Arc<Checked>,
    game: AnyGame,
    moves: Vec<Move>,
    explained: Option<Move>,
    compared: Option<Move>,
    chance: Chance,
}

#[derive(Clone, Debug)]
pub struct Evaluation {
    pub query: Query,
    pub ratings: Result<Vec<Rating>, Text>,
    pub luck: Luck,
    /// For each pin: whether it holds, or why that cannot be told.
    pub pins: Vec<Result<bool, Text>>,
    /// Whether a higher step limit might tell more.
    pub ran_out_of_steps: bool,
    explained: Option<Trace>,
    compared: Option<Trace>,
}

impl PartialEq for Query {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.strategy, &other.strategy)
            && self.game == other.game
            && self.moves == other.moves
            && self.explained == other.explained
            && self.compared == other.compared
            && self.chance == other.chance
    }
}

impl Query {
    /// `None` if the job was cancelled.
    pub async fn evaluate(self, max_steps: u64, job: &Job) -> Option<Evaluation> {
        let ratings = self.game.players.ratings_with(&self.strategy, &self.moves, self.chance.clone(), max_steps);
        let mut explained = None;
        let mut compared = None;
        let mut luck = Luck::default();
        if let Ok(ratings) = &ratings {
            luck = Luck::of(&self.game, &self.strategy, &self.moves, ratings, max_steps, job).await;
            job.pause().await;
            explained = self.trace(self.explained);
            job.pause().await;
            compared = self.trace(self.compared);
        }
        let pins = pins::check(&self.strategy, max_steps, job).await?;
        let ran_out_of_steps = ratings.as_ref().is_err_and(PlayerError::is_out_of_steps)
            || pins.iter().any(|pin| pin.as_ref().is_err_and(PinError::is_out_of_steps));
        let ratings = ratings.map_err(Text::from);
        let pins = pins.into_iter().map(|pin| pin.map_err(Text::from)).collect();
        Some(Evaluation { query: self, ratings, luck, pins, ran_out_of_steps, explained, compared })
    }

    /// For a screen that cannot wait. `None` if that would take more than a few slices.
    pub fn evaluate_at_once(&self, max_steps: u64) -> Option<Evaluation> {
        const MOST_SLICES: usize = 100;
        let job = Job::default();
        let mut work = pin!(self.clone().evaluate(max_steps, &job));
        (0..MOST_SLICES).find_map(|_| job::run_slice(work.as_mut()))?
    }

    fn trace(&self, rated: Option<Move>) -> Option<Trace> {
        self.game.players.trace_with(&self.strategy, &self.moves, rated?, self.chance.clone()).ok()
    }
}

impl Evaluation {
    /// Of the explained move.
    pub fn account(&self) -> Option<Account<'_>> {
        Some(Account { strategy: &self.query.strategy, trace: self.explained.as_ref()? })
    }

    pub fn compared_account(&self) -> Option<Account<'_>> {
        Some(Account { strategy: &self.query.strategy, trace: self.compared.as_ref()? })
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
    Out,
}

/// A node in any graph.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Breakpoint {
    /// `None` for the edited document.
    origin: Option<Origin>,
    part: Option<String>,
    node: String,
}

impl Breakpoint {
    fn on_canvas(editor: &Editor, node: &str) -> Self {
        let part = editor.shown_part().map(str::to_owned);
        Self { origin: editor.shown_origin().cloned(), part, node: node.to_owned() }
    }

    fn at_step(editor: &Editor, account: Account<'_>, step: usize) -> Self {
        let graph = graph_of(account, step);
        let node = account.block(step).id.clone();
        Self { origin: editor.foreign_origin(graph).cloned(), part: graph.part.clone(), node }
    }
}

#[derive(Debug, Default)]
pub struct Probe {
    pub moves: Vec<Move>,
    pub explained: Option<Move>,
    /// A move to compare the explained one with.
    pub compared: Option<Move>,
    /// The step of the explained move's run at which the debugger stands.
    pub step: Option<usize>,
    /// The chance that a game had in this position, if it came from one.
    pub chance: Option<Chance>,
    /// The move that was made in that game.
    pub played: Option<Move>,
    breakpoints: HashSet<Breakpoint>,
    /// It may lag behind the query while a slow strategy is being worked out.
    pub evaluation: Option<Evaluation>,
}

impl Probe {
    /// `None` while the strategy has errors.
    pub fn query(&self, editor: &Editor) -> Option<Query> {
        Some(Query {
            strategy: editor.report().checked.clone()?,
            game: editor.game.clone(),
            moves: self.moves.clone(),
            explained: self.explained,
            compared: self.compared,
            chance: self.chance.clone().unwrap_or_else(|| Seed(0).chance()),
        })
    }

    /// Only the breakpoints stay.
    pub fn set_position(&mut self, moves: Vec<Move>) {
        *self = Self { moves, breakpoints: std::mem::take(&mut self.breakpoints), ..Self::default() };
    }

    pub fn adopt(&mut self, evaluation: Option<Evaluation>) {
        self.evaluation = evaluation;
        if self.current_step().is_none() {
            self.step = None;
        }
    }

    fn account(&self) -> Option<Account<'_>> {
        self.evaluation.as_ref()?.account()
    }

    pub fn current_step(&self) -> Option<&Step> {
        self.account()?.trace.steps.get(self.step?)
    }

    /// Moves the debugger, and brings its block onto the canvas.
    pub fn stride(&mut self, stride: Stride, editor: &mut Editor) {
        let Some(account) = self.account() else { return };
        let step = self.step_after(stride, account, editor);
        match step {
            Some(step) => {
                let mut inner_first: Vec<usize> = [step].into_iter().chain(account.around(step)).collect();
                inner_first.dedup_by_key(|step| account.trace.steps[*step].graph);
                let trail = inner_first.iter().rev().filter_map(|step| editor.entry_for(graph_of(account, *step)));
                editor.go_to(trail.collect());
                editor.reveal(&account.block(step).id);
            }
            None => editor.go_back_to(0),
        }
        self.step = step;
    }

    /// `None` is outside the run.
    fn step_after(&self, stride: Stride, account: Account<'_>, editor: &Editor) -> Option<usize> {
        let count = account.trace.steps.len();
        let mut later = self.step.map_or(0, |step| step + 1)..count;
        let step = match stride {
            Stride::First => 0,
            Stride::To(step) => step,
            Stride::Out => return None,
            Stride::Back => self.step.unwrap_or(count).checked_sub(1)?,
            Stride::Forward => later.next()?,
            Stride::Over => later.find(|step| account.around(*step).all(|outer| Some(outer) != self.step))?,
            Stride::Run => {
                later.find(|step| self.breakpoints.contains(&Breakpoint::at_step(editor, account, *step)))?
            }
        };
        (step < count).then_some(step)
    }

    pub fn has_breakpoint(&self, editor: &Editor, id: &str) -> bool {
        self.breakpoints.contains(&Breakpoint::on_canvas(editor, id))
    }

    pub fn toggle_breakpoint(&mut self, editor: &Editor, id: &str) {
        let breakpoint = Breakpoint::on_canvas(editor, id);
        if !self.breakpoints.remove(&breakpoint) {
            self.breakpoints.insert(breakpoint);
        }
    }

    /// The nodes on the canvas that have one.
    pub fn breakpoints_here(&self, editor: &Editor) -> HashSet<String> {
        let nodes = self.breakpoints.iter().map(|breakpoint| &breakpoint.node);
        nodes.filter(|node| self.has_breakpoint(editor, node)).cloned().collect()
    }

    /// The run, as far as the debugger has come, on the graph that the editor shows.
    pub fn highlights(&self, editor: &Editor) -> Highlights {
        let mut highlights = Highlights { breakpoints: self.breakpoints_here(editor), ..Highlights::default() };
        let Some(account) = self.account() else { return highlights };
        let is_shown: Vec<bool> = account.strategy.graphs.iter().map(|graph| editor.is_showing(graph)).collect();
        let is_here = |step: &usize| is_shown[account.trace.steps[*step].graph];
        let still_open: Vec<usize> = self.step.into_iter().flat_map(|step| account.around(step)).collect();
        let mut run: HashMap<String, f64> = HashMap::new();
        for step in 0..self.step.map_or(account.trace.steps.len(), |step| step + 1) {
            // Points earned inside a sub-strategy show on the block that uses it.
            if let Some(credited) = [step].into_iter().chain(account.around(step)).find(is_here) {
                *run.entry(account.block(credited).id.clone()).or_default() += account.share(step);
            }
            if !is_here(&step) {
                continue;
            }
            let block = account.block(step);
            highlights.taken.insert(Port::Start);
            let is_entering = self.step == Some(step) && !block.declaration.passes.is_empty();
            let has_left = !still_open.contains(&step) && !is_entering;
            if has_left && let Some(exit) = account.exit(step) {
                highlights.taken.insert(Port::exit(&block.id, exit));
            }
            if let Some(pass) = block.within {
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
