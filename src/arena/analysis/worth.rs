//! What each block is worth: the strategy plays the same games with it and without it.

use std::collections::HashSet;
use std::sync::Arc;

use super::gauntlet::Passage;
use super::{Estimate, Gauntlet, altered};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::text::say;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::{Checked, CheckedBlock};
use crate::engine::strategy::declaration::Roles;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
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
    pub effect: Effect,
}

/// Every block of the strategy's own file that gives points or never ran, the most valuable first.
pub async fn weigh(strategy: &Arc<Checked>, gauntlet: &Gauntlet, job: &Job) -> Result<Option<Vec<Worth>>> {
    let graphs = strategy.graphs.iter().enumerate().filter(|(_, graph)| graph.source.origin == strategy.source.origin);
    let own: Vec<(usize, usize, &CheckedBlock)> = graphs
        .flat_map(|(index, graph)| graph.blocks.iter().enumerate().map(move |(place, block)| (index, place, block)))
        .collect();
    job.announce(
        gauntlet.games() * (1 + own.iter().filter(|(.., block)| block.declaration.can_score()).count() as u64),
    );
    let Some(whole) = gauntlet.run(&PlayerSpec::Graph(strategy.clone()), job)? else { return Ok(None) };
    let entered =
        entered(strategy, gauntlet, &whole, own.iter().map(|(graph, place, _)| (*graph, *place)).collect(), job);
    let mut worths = Vec::new();
    for (graph, place, block) in own {
        let (part, has_run) = (&strategy.graphs[graph].part, entered.contains(&(graph, place)));
        let switched_off = || {
            altered(strategy, |document| {
                document
                    .graph_mut(part.as_deref())
                    .and_then(|graph| graph.nodes.get_mut(&block.id))
                    .into_iter()
                    .for_each(|node| node.is_off = true)
            })
        };
        // Some blocks cannot be missed, such as the only one.
        let effect = match block.declaration.can_score().then(switched_off).and_then(Result::ok) {
            None if has_run => continue,
            None => Effect::NeverRan,
            Some(without) => match gauntlet.run(&without, job)? {
                None => return Ok(None),
                Some(without) if !without.moves().eq(whole.moves()) => {
                    Effect::Adds(whole.marks.gain_over(&without.marks).unwrap_or_default())
                }
                Some(_) if has_run => Effect::NoChoiceChanged,
                Some(_) => Effect::NeverRan,
            },
        };
        let node = strategy.graphs[graph].node(place).unwrap_or_default();
        let sentence = node.label.clone().unwrap_or_else(|| block.declaration.sentence(&node, Roles::Plain));
        worths.push(Worth { part: part.clone(), node: block.id.clone(), sentence, effect });
    }
    let size = |worth: &Worth| if let Effect::Adds(gain) = worth.effect { gain.value } else { -2.0 };
    worths.sort_by(|a, b| size(b).total_cmp(&size(a)));
    Ok((!job.is_cancelled()).then_some(worths))
}

/// Which of these blocks ran in a sample of the games, each as its graph and its place there.
fn entered(
    strategy: &Checked,
    gauntlet: &Gauntlet,
    passage: &Passage,
    blocks: HashSet<(usize, usize)>,
    job: &Job,
) -> HashSet<(usize, usize)> {
    const ONE_GAME_IN: usize = 7;
    let (game, mut waiting) = (gauntlet.game.clone(), blocks.clone());
    for record in passage.games.iter().step_by(ONE_GAME_IN).take_while(|_| !job.is_cancelled()) {
        for moves in
            (gauntlet.opening_of(record.number) as usize..record.moves.len()).map(|plies| &record.moves[..plies])
        {
            let position = game.rules.position(moves);
            if waiting.is_empty() || record.players[position.mover.index()] != 0 {
                continue;
            }
            for trace in position
                .legal
                .iter()
                .filter_map(|rated| game.players.trace(strategy, moves, *rated, Seed(record.number)).ok())
            {
                // What a trace leaves out may have run.
                waiting.retain(|block| {
                    trace.left_out == 0 && trace.steps.iter().all(|step| (step.graph, step.block) != *block)
                });
            }
        }
    }
    &blocks - &waiting
}

impl Effect {
    pub fn in_words(self) -> String {
        match self {
            Self::Adds(gain) => format!("{} {}", gain.signed(), gain.plus_minus()),
            Self::NoChoiceChanged => say!("worth-no-choice"),
            Self::NeverRan => say!("worth-never-ran"),
        }
    }
}
