//! The graph as a numbered list of sentences, in the order in which its blocks run.

use super::pattern_words::square_in_words;
use super::state::{Editor, Insertion};
use crate::base::text::{printable, say};
use crate::engine::diagram::pattern::real;
use crate::engine::diagram::{Card, Diagram, Port};
use crate::engine::strategy::declaration::{BlockLibrary, Declaration};
use crate::engine::strategy::flow::Flow;
use crate::engine::strategy::{Graph, Node};

/// Nobody would listen to more blocks, and each costs a page time.
const MOST_IN_WORDS: usize = 250;

/// One block of the outline.
pub struct OutlineEntry<'a> {
    /// From 1.
    pub number: usize,
    pub card: &'a Card,
    pub title: String,
    pub sentence: String,
    /// How many loops are around it.
    pub depth: usize,
    /// Names the innermost of them.
    pub inside: Option<String>,
    pub exits: Vec<OutlineExit>,
}

pub struct OutlineExit {
    pub port: Port,
    pub word: String,
    /// Such as: If “yes”, go to 3 (Change score).
    pub sentence: String,
    /// It has no wire, and is not worth a sentence: a loop's round, or an error.
    pub is_unused: bool,
}

impl OutlineEntry<'_> {
    pub fn heading(&self) -> String {
        format!("{}. {}", self.number, self.sentence)
    }

    /// What the canvas shows by a card's place and look.
    pub fn facts(&self) -> Vec<String> {
        let card = self.card;
        let mut facts: Vec<String> = card.label.iter().chain(&self.inside).cloned().collect();
        if let Some(pattern) = &card.pattern {
            let squares =
                pattern.0.iter().map(|(offset, cell)| square_in_words(*offset, Some(real(*cell, card.roles))));
            facts.push(squares.collect::<Vec<_>>().join("; "));
        }
        if card.is_off {
            facts.push(say!("outline-is-off"));
        }
        facts
    }

    /// What other sentences call it.
    pub fn reference(&self) -> String {
        reference(self.number, &self.title)
    }
}

fn reference(number: usize, title: &str) -> String {
    format!("{number} ({title})")
}

impl Editor {
    pub fn outline(&self) -> Vec<OutlineEntry<'_>> {
        entries(&self.to_read(self.graph()), self.library(), self.diagram())
    }

    pub fn title_of(&self, node: &Node) -> String {
        title_of(node, self.library())
    }

    /// With `None`, nothing is selected.
    pub fn select_only(&mut self, id: Option<String>) {
        self.cancel_gesture();
        self.select(id.filter(|id| self.graph().nodes.contains_key(id)));
    }

    pub fn ask_for_block_after(&mut self, port: Port) {
        self.insertion = Some(Insertion { after: Some(port), at: None });
    }
}

/// For a graph that is only shown: where it starts, and then a line for each block. `diagram` must be the graph's.
pub fn outline_in_words(graph: &Graph, library: &BlockLibrary, diagram: &Diagram) -> Vec<String> {
    let entries = entries(graph, library, diagram);
    let first = entries.first().filter(|entry| entry.card.is_reachable);
    let mut lines = Vec::from_iter(first.map(|first| say!("outline-start", block = first.reference())));
    for entry in entries.iter().take(MOST_IN_WORDS) {
        let mut sentences = vec![entry.heading()];
        if !entry.card.is_reachable && !entry.card.is_comment {
            sentences.push(say!("outline-never-runs"));
        }
        sentences.extend(entry.facts());
        sentences.extend(entry.exits.iter().filter(|exit| !exit.is_unused).map(|exit| exit.sentence.clone()));
        lines.push(sentences.into_iter().map(with_full_stop).collect::<Vec<_>>().join(" "));
    }
    if entries.len() > MOST_IN_WORDS {
        lines.push(say!("and-more", count = entries.len() - MOST_IN_WORDS));
    }
    lines
}

/// So that a voice pauses there.
fn with_full_stop(words: String) -> String {
    if words.ends_with(['.', '?', '!']) { words } else { words + "." }
}

/// Blocks that never run come after the others, and notes last.
fn entries<'a>(graph: &Graph, library: &BlockLibrary, diagram: &'a Diagram) -> Vec<OutlineEntry<'a>> {
    let flow = Flow::of(graph, library);
    let cards = &diagram.cards;
    let mut order = running_order(&flow);
    order.sort_by_key(|node| cards[*node].is_comment);
    let mut numbers = vec![0; order.len()];
    for (place, node) in order.iter().enumerate() {
        numbers[*node] = place + 1;
    }
    let refer_to = |node: usize| reference(numbers[node], &title_of(&graph.nodes[node], library));

    let mut entries = Vec::new();
    for index in order {
        let node = &graph.nodes[index];
        let card = &cards[index];
        let block = library.get(&node.block).map(|block| &**block);
        let exits = card.exits.iter().map(|tab| {
            let target = node.exits.get(&tab.name).and_then(|id| graph.nodes.get_index_of(id));
            outline_exit(card, block, &tab.name, target.map(refer_to), flow.within[index].is_some())
        });
        let sentence = block.map(|block| block.sentence_in(node, card.roles, &library.terms));
        entries.push(OutlineEntry {
            number: numbers[index],
            card,
            title: title_of(node, library),
            // The card has words for an unknown block and for an empty note.
            sentence: sentence.filter(|words| !words.trim().is_empty()).unwrap_or_else(|| card.lines.join(" ")),
            depth: flow.depth[index],
            inside: flow.within[index].map(|pass| say!("outline-inside", block = refer_to(pass.looper))),
            exits: exits.collect(),
        });
    }
    entries
}

fn title_of(node: &Node, library: &BlockLibrary) -> String {
    library.get(&node.block).map_or_else(|| printable(&node.block), |block| block.title())
}

fn outline_exit(
    card: &Card,
    block: Option<&Declaration>,
    exit: &str,
    target: Option<String>,
    is_in_loop: bool,
) -> OutlineExit {
    let word = block.map_or_else(|| printable(exit), |block| block.word_for(exit, card.roles));
    let begins_round = block.is_some_and(|block| block.begins_pass(exit));
    let is_unused = (begins_round || exit == "error") && target.is_none();
    let is_only_way = card.exits.iter().all(|tab| tab.name == exit || (tab.name == "error" && !tab.is_wired));
    let action = match target {
        Some(target) if begins_round => say!("outline-run", block = target),
        Some(target) => say!("outline-go", block = target),
        None if begins_round => say!("outline-do-nothing"),
        None if is_in_loop => say!("outline-end-round"),
        None => say!("outline-stop"),
    };
    let sentence = match exit {
        _ if begins_round => say!("outline-for", exit = &word, action = action),
        "next" if is_only_way => say!("outline-then", action = action),
        "next" if card.exits[0].name != exit => say!("outline-otherwise", action = action),
        "next" => say!("outline-usually", action = action),
        "done" => say!("outline-afterwards", action = action),
        _ => say!("outline-if", exit = &word, action = action),
    };
    OutlineExit { port: Port::exit(&card.id, exit), word, sentence, is_unused }
}

/// Every node, after all that lead to it. A branch is followed as far as it goes before the next one begins.
fn running_order(flow: &Flow) -> Vec<usize> {
    let count = flow.wires.len();
    // A loose block's wire never runs, so a block that does run need not wait for it.
    let targets = |from: usize| {
        let targets = flow.wires[from].iter().map(|wire| wire.to);
        targets.filter(move |to| flow.reachable[from] == flow.reachable[*to])
    };
    let mut wires_to_come = vec![0_usize; count];
    for to in (0..count).flat_map(targets) {
        wires_to_come[to] += 1;
    }
    // Only a cycle leaves nodes over, once the start and the loose blocks with no wire to them have been followed.
    let (running, loose): (Vec<usize>, Vec<usize>) = flow.order.iter().partition(|node| flow.reachable[**node]);
    let loose_beginnings = (0..count).filter(|node| !flow.reachable[*node] && wires_to_come[*node] == 0);
    let beginnings: Vec<usize> = flow.start.into_iter().chain(running).chain(loose_beginnings).chain(loose).collect();

    let mut order = Vec::new();
    let mut is_placed = vec![false; count];
    for beginning in beginnings {
        let mut ready = vec![beginning];
        while let Some(node) = ready.pop() {
            if std::mem::replace(&mut is_placed[node], true) {
                continue;
            }
            order.push(node);
            for to in targets(node).rev() {
                wires_to_come[to] -= 1;
                if wires_to_come[to] == 0 {
                    ready.push(to);
                }
            }
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::source;

    proptest! {
        #[test]
        fn every_block_comes_once_and_after_all_running_blocks_that_lead_to_it(
            wires in prop::collection::vec([0..12_usize, 0..12_usize], 1..9),
        ) {
            let mut file = "start: n0\nnodes:\n".to_owned();
            for (node, [yes, no]) in wires.iter().enumerate() {
                file += &format!("  n{node}: {{block: would-win, exits: {{yes: n{yes}, no: n{no}}}}}\n");
            }
            let flow = Flow::of(&source(&file).document.main, BlockLibrary::bundled());
            let order = running_order(&flow);
            let mut sorted = order.clone();
            sorted.sort_unstable();
            prop_assert_eq!(sorted, (0..wires.len()).collect::<Vec<_>>());
            prop_assert_eq!(order[0], 0);
            prop_assert!(order.is_sorted_by_key(|node| !flow.reachable[*node]));
            let place = |node: usize| order.iter().position(|other| *other == node);
            for from in (0..wires.len()).filter(|node| flow.cycles.is_empty() && flow.reachable[*node]) {
                prop_assert!(flow.wires[from].iter().all(|wire| place(from) < place(wire.to)));
            }
        }
    }
}
