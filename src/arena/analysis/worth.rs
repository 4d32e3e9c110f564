//! What each block is worth: the strategy plays the same games with it and without it.

use std::collections::HashSet;
use std::sync::Arc;

use super::estimate::Estimate;
use super::gauntlet::{Gauntlet, GauntletResult};
use super::variant::without_block;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::text::say;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::{Checked, CheckedBlock};
use crate::engine::strategy::declaration::Roles;
use crate::games::catalog::AnyGame;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contribution {
    /// How much more of the points the strategy takes with it.
    Adds(Estimate),
    /// Every game went the same without it.
    NoChoiceChanged,
    NeverRan,
}

#[derive(Clone, Debug)]
pub struct Worth {
    pub part: Option<String>,
    pub node: String,
    pub sentence: String,
    pub effect: Contribution,
}

/// Where a block is in a checked strategy.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct BlockIndex {
    graph: usize,
    block: usize,
}

/// Every block of the strategy's own file that gives points or never ran, the most valuable first.
pub async fn weigh(strategy: &Arc<Checked>, gauntlet: &Gauntlet, job: &Job) -> Result<Option<Vec<Worth>>> {
    let own = own_blocks(strategy);
    let scoring = own.iter().filter(|(_, block)| block.declaration.can_score()).count();
    job.announce(gauntlet.games() * (1 + scoring as u64));
    let Some(whole) = gauntlet.play(&PlayerSpec::Graph(strategy.clone()), job).await? else { return Ok(None) };
    let Some(idle) = idle_blocks(strategy, gauntlet, &whole, job).await else { return Ok(None) };
    let mut worths = Vec::new();
    for (index, block) in own {
        let graph = &strategy.graphs[index.graph];
        let has_run = !idle.contains(&index);
        let effect = if block.declaration.can_score()
            && let Ok(variant) = without_block(strategy, graph.part.as_deref(), &block.id)
        {
            let Some(without) = gauntlet.play(&variant, job).await? else { return Ok(None) };
            Contribution::of(&whole, &without, has_run)
        } else if has_run {
            continue;
        } else {
            Contribution::NeverRan
        };
        let node = graph.node(index.block).unwrap_or_default();
        let sentence = node.label.clone().unwrap_or_else(|| block.declaration.sentence(&node, Roles::Plain));
        worths.push(Worth { part: graph.part.clone(), node: block.id.clone(), sentence, effect });
    }
    worths.sort_by(|a, b| b.effect.sort_key().total_cmp(&a.effect.sort_key()));
    Ok(if job.is_cancelled() { None } else { Some(worths) })
}

fn own_blocks(strategy: &Checked) -> Vec<(BlockIndex, &CheckedBlock)> {
    let mut own = Vec::new();
    for (graph, checked) in strategy.graphs.iter().enumerate() {
        if checked.source.origin == strategy.source.origin {
            own.extend(checked.blocks.iter().enumerate().map(|(block, found)| (BlockIndex { graph, block }, found)));
        }
    }
    own
}

/// The strategy's own blocks that never ran in a sample of its games.
async fn idle_blocks(
    strategy: &Checked,
    gauntlet: &Gauntlet,
    played: &GauntletResult,
    job: &Job,
) -> Option<HashSet<BlockIndex>> {
    const ONE_GAME_IN: usize = 7;
    let game = &gauntlet.game;
    let mut idle: HashSet<BlockIndex> = own_blocks(strategy).into_iter().map(|(index, _)| index).collect();
    for record in played.games.iter().step_by(ONE_GAME_IN) {
        for ply in gauntlet.own_plies(record) {
            let moves = &record.moves[..ply];
            for rated in game.rules.position(moves).legal {
                let Ok(trace) = game.players.trace(strategy, moves, rated, Seed(record.number)) else { continue };
                // What a trace leaves out may have run.
                if trace.left_out > 0 {
                    idle.clear();
                }
                idle.retain(|index| {
                    trace.steps.iter().all(|step| (step.graph, step.block) != (index.graph, index.block))
                });
                if idle.is_empty() {
                    return Some(idle);
                }
            }
            job.pause().await;
            if job.is_cancelled() {
                return None;
            }
        }
    }
    Some(idle)
}

impl Contribution {
    fn of(with: &GauntletResult, without: &GauntletResult, has_run: bool) -> Self {
        if !without.moves().eq(with.moves()) {
            Self::Adds(with.scorecard.gain_over(&without.scorecard).unwrap_or_default())
        } else if has_run {
            Self::NoChoiceChanged
        } else {
            Self::NeverRan
        }
    }

    /// A block that changes nothing comes after any loss of a share, which is -1 at most.
    fn sort_key(self) -> f64 {
        match self {
            Self::Adds(gain) => gain.value,
            Self::NoChoiceChanged | Self::NeverRan => -2.0,
        }
    }

    pub fn in_words(self, game: &AnyGame) -> String {
        match self {
            Self::Adds(gain) => gain.change_with_margin(game),
            Self::NoChoiceChanged => say!("worth-no-choice"),
            Self::NeverRan => say!("worth-never-ran"),
        }
    }
}
