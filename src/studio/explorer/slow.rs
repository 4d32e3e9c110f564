//! A search that grows one simulation at a time, each in its four steps.

use std::sync::Arc;

use crate::base::chance::Chance;
use crate::base::text::{Text, text};
use crate::engine::coach::Coach;
use crate::engine::game::{Move, Outcome};
use crate::engine::search::mcts::{ROOT, Simulation, Tree};
use crate::games::catalog::AnyGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Select,
    Expand,
    Simulate,
    BackUp,
}

impl Stage {
    pub const ALL: [Self; 4] = [Self::Select, Self::Expand, Self::Simulate, Self::BackUp];

    fn next(self) -> Self {
        match self {
            Self::Select => Self::Expand,
            Self::Expand => Self::Simulate,
            Self::Simulate => Self::BackUp,
            Self::BackUp => Self::Select,
        }
    }

    pub fn title(self) -> Text {
        match self {
            Self::Select => text!("stage-select"),
            Self::Expand => text!("stage-expand"),
            Self::Simulate => text!("stage-simulate"),
            Self::BackUp => text!("stage-back-up"),
        }
    }
}

pub struct Slow {
    pub stage: Stage,
    pub simulation: Simulation,
    /// With this simulation counted already.
    pub tree: Arc<Tree>,
    /// Its figures show until the result is backed up.
    pub before: Arc<Tree>,
    chance: Chance,
}

impl Slow {
    pub fn begin(coach: &dyn Coach, moves: &[Move], mut chance: Chance) -> Option<Self> {
        let tree = Arc::new(coach.plant(moves, &mut chance)?);
        let simulation = Simulation { path: Vec::new(), playout: Vec::new(), outcome: Outcome::Drawn };
        let mut slow = Self { stage: Stage::BackUp, simulation, before: tree.clone(), tree, chance };
        slow.step(coach, moves);
        Some(slow)
    }

    pub fn step(&mut self, coach: &dyn Coach, moves: &[Move]) {
        self.stage = self.stage.next();
        if self.stage == Stage::Select {
            self.before = self.tree.clone();
            self.simulation = coach.step(Arc::make_mut(&mut self.tree), moves, &mut self.chance);
        }
    }

    /// Runs so many more simulations, and stops at the end of the last.
    pub fn skip(&mut self, coach: &dyn Coach, moves: &[Move], count: u32) {
        for _ in 0..count {
            self.simulation = coach.step(Arc::make_mut(&mut self.tree), moves, &mut self.chance);
        }
        self.stage = Stage::BackUp;
        self.before = self.tree.clone();
    }

    pub fn number(&self) -> u32 {
        self.tree.nodes()[ROOT].visits
    }

    fn adds_node(&self) -> bool {
        self.simulation.path.last().is_some_and(|leaf| self.tree.nodes()[*leaf].visits == 1)
    }

    /// As much of the way down as this stage shows.
    pub fn path(&self) -> &[usize] {
        let path = &self.simulation.path;
        if self.stage == Stage::Select && self.adds_node() { &path[..path.len() - 1] } else { path }
    }

    pub fn caption(&self, game: &AnyGame) -> Text {
        let result = game.outcome_in_words(self.simulation.outcome);
        match self.stage {
            Stage::Select if self.path().is_empty() => text!("stage-select-root"),
            Stage::Select => text!("stage-select-about"),
            Stage::Expand if self.adds_node() => text!("stage-expand-about"),
            Stage::Expand => text!("stage-expand-nothing"),
            Stage::Simulate if self.simulation.playout.is_empty() => text!("stage-simulate-known", result = result),
            Stage::Simulate => text!("stage-simulate-about", moves = self.simulation.playout.len(), result = result),
            Stage::BackUp => text!("stage-back-up-about", result = result),
        }
    }
}
