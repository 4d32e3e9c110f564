//! From a checked strategy to a program, in time linear in its blocks but for one sort.

use std::collections::HashMap;

use super::block::{BlockMaker, Change, DIRECTIONS};
use super::fuse;
use super::program::{Action, Answer, MOST_EXITS, Operation, Program, Region, Shortcut};
use super::scripted::Scripted;
use crate::base::text::{Text, text};
use crate::engine::game::{Game, Tactics};
use crate::engine::strategy::check::{Checked, CheckedBlock};
use crate::engine::strategy::declaration::Body;
use crate::engine::strategy::flow::Pass;

/// For a game that does not number its moves. It only decides how often long work pauses.
const GUESSED_MOVES: u64 = 64;

impl<G: Tactics> Program<G> {
    /// `makers` supply the blocks that are not the interpreter's own.
    pub fn compile(game: &G, checked: &Checked, makers: &[BlockMaker<G>], max_steps: u64) -> Result<Self, Text> {
        let layout = Layout::of(checked);
        let mut operations = Vec::with_capacity(layout.origins.len());
        let mut turn_tosses = 0;
        for &(graph, index) in &layout.origins {
            let block = &checked.graphs[graph].blocks[index];
            let mut targets = [layout.origins.len(); MOST_EXITS];
            for (target, wire) in targets.iter_mut().zip(&block.exits) {
                *target = wire.map_or(*target, |to| layout.places[graph][to]);
            }
            let pass = |exit| layout.region(graph, Some(Pass { looper: index, exit }));
            let used = layout.region(block.uses.unwrap_or(graph), None);
            operations.push(Operation {
                action: action(block, pass, used, turn_tosses, makers)?,
                targets,
                shortcut: Shortcut::None,
            });
            turn_tosses += usize::from(block.is_tossed_once);
        }
        let exits = |place: usize| {
            let (graph, index) = layout.origins[place];
            checked.graphs[graph].blocks[index].declaration.exits.len()
        };
        for place in 0..operations.len() {
            operations[place].shortcut = fuse::shortcut(&operations, place, exits);
        }
        let main = layout.region(checked.graphs.len() - 1, None);
        let most_moves = game.abilities().numbered_moves.map_or(GUESSED_MOVES, |moves| moves.code_count() as u64);
        let longest_way = longest_way(checked, &layout, &operations, most_moves);
        let has_tosses = operations.iter().any(|operation| matches!(operation.action, Action::Toss { .. }));
        Ok(Self {
            operations,
            origins: layout.origins,
            main,
            longest_way,
            most_moves,
            max_steps,
            has_tosses,
            turn_tosses,
        })
    }
}

/// Where each block goes in the program. Every graph is compiled once, however often it is used.
struct Layout {
    origins: Vec<(usize, usize)>,
    places: Vec<Vec<usize>>,
    regions: HashMap<(usize, Option<Pass>), Region>,
}

impl Layout {
    fn of(checked: &Checked) -> Self {
        let mut layout = Self { origins: Vec::new(), places: Vec::new(), regions: HashMap::new() };
        for (graph, blocks) in checked.graphs.iter().map(|graph| &graph.blocks).enumerate() {
            let mut order: Vec<usize> = (0..blocks.len()).collect();
            order.sort_by_key(|index| blocks[*index].within);
            let mut places = vec![0; blocks.len()];
            for index in order {
                let place = layout.origins.len();
                places[index] = place;
                layout.origins.push((graph, index));
                layout
                    .regions
                    .entry((graph, blocks[index].within))
                    .or_insert(Region { first: place, end: place })
                    .end += 1;
            }
            layout.places.push(places);
        }
        layout
    }

    fn region(&self, graph: usize, pass: Option<Pass>) -> Region {
        let empty = Region { first: self.origins.len(), end: self.origins.len() };
        self.regions.get(&(graph, pass)).copied().unwrap_or(empty)
    }
}

fn action<G: Tactics>(
    block: &CheckedBlock,
    pass: impl Fn(usize) -> Region,
    used: Region,
    earlier_turn_tosses: usize,
    makers: &[BlockMaker<G>],
) -> Result<Action<G>, Text> {
    let name = block.declaration.name.as_str();
    let arguments = &block.arguments;
    let exits = &block.declaration.exits;
    // A game may have code of its own for a bundled script or graph.
    let is_home_made = matches!(block.declaration.body, Body::Script { home_made: Some(_), .. });
    if !is_home_made && let Some(code) = makers.iter().find_map(|make| make(name, arguments)) {
        return Ok(Action::Block(code));
    }
    Ok(match name {
        _ if let Body::Script { script, .. } = &block.declaration.body => {
            Action::Block(Box::new(Scripted::new(&block.declaration, script, arguments)))
        }
        _ if let Body::Graph(_) = block.declaration.body => Action::Ask {
            graph: used,
            answer: if exits[0] == "yes" { Answer::YesOrNo } else { Answer::CountUpTo(exits.len() - 1) },
        },
        "change-score" => Action::Change(match (arguments.word("how"), arguments.number("value")) {
            ("decrease", value) => Change::Add(-value),
            ("set", value) => Change::Set(value),
            ("multiply", value) => Change::Multiply(value),
            (_, value) => Change::Add(value),
        }),
        "veto" => Action::Veto,
        "chance" => Action::Toss {
            percent: arguments.number("percent") as usize,
            of_turn: block.is_tossed_once.then_some(earlier_turn_tosses),
        },
        "mock-throw-in" => Action::Imagine,
        "take-back" => Action::TakeBack,
        "in-turn" => Action::InTurn((0..block.declaration.passes.len()).map(pass).collect()),
        "for-each-direction" => Action::EachDirection(pass(0)),
        "for-each-move" => Action::EachMove(pass(0)),
        "use-strategy" => Action::Use { graph: used, weight: arguments.number("weight") },
        _ => return Err(text!("block-without-code", name = name)),
    })
}

fn longest_way<G: Game>(
    checked: &Checked,
    layout: &Layout,
    operations: &[Operation<G>],
    most_moves: u64,
) -> Option<u64> {
    // The steps from each operation to the end of its region. The extra one is that end.
    let mut onwards = vec![0u64; operations.len() + 1];
    for (graph, places) in checked.graphs.iter().zip(&layout.places) {
        for (block, &place) in graph.blocks.iter().zip(places).rev() {
            let Operation { action, targets, .. } = &operations[place];
            let inside = match action {
                Action::EachDirection(pass) => onwards[pass.first].saturating_mul(DIRECTIONS.len() as u64),
                Action::EachMove(pass) => onwards[pass.first].saturating_mul(most_moves),
                Action::InTurn(passes) => passes.iter().map(|pass| onwards[pass.first]).fold(0, u64::saturating_add),
                Action::Use { graph, .. } | Action::Ask { graph, .. } => onwards[graph.first],
                Action::Block(block) if !block.is_simple() => return None,
                Action::Toss { .. } => return None,
                _ => 0,
            };
            let exits = block.declaration.exits.iter().zip(targets);
            let after = exits
                .filter(|(exit, _)| !block.declaration.begins_pass(exit))
                .map(|(_, target)| onwards[*target])
                .max();
            onwards[place] = inside.saturating_add(after.unwrap_or(0)).saturating_add(1);
        }
    }
    Some(onwards[layout.region(checked.graphs.len() - 1, None).first])
}
