//! Questions about a search tree, whose answers are paths from its root.

use crate::base::text::{Text, text};
use crate::engine::game::{Outcome, Seat};
use crate::engine::search::mcts::{Node, ROOT};

/// More would bury the screen.
const MOST_PATHS: usize = 30;
/// A share from fewer visits is luck, and counts only where no sibling has more.
const RELIABLE_VISITS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    All,
    Fastest,
    MostVisited,
    BestShare,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::All, Self::Fastest, Self::MostVisited, Self::BestShare];

    pub fn title(self) -> Text {
        match self {
            Self::All => text!("paths-all"),
            Self::Fastest => text!("paths-fastest"),
            Self::MostVisited => text!("paths-most-visited"),
            Self::BestShare => text!("paths-best-share"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    /// To where the game ends so.
    To(Outcome, Way),
    /// Always to the child with this seat's best share of wins, as far as the tree goes.
    BestFor(Seat),
}

#[derive(Debug, Default, PartialEq)]
pub struct Paths {
    /// Each is the nodes below the root.
    pub shown: Vec<Vec<usize>>,
    /// With those that are not shown.
    pub count: usize,
}

impl Query {
    pub fn answer(self, nodes: &[Node]) -> Paths {
        let share =
            |node: usize, outcome| (nodes[node].visits.min(RELIABLE_VISITS), (nodes[node].share(outcome) * 1e6) as u32);
        let (outcome, way) = match self {
            Self::To(outcome, way) => (outcome, way),
            Self::BestFor(seat) => {
                return descend(nodes, |child| (nodes[child].visits > 0).then(|| share(child, Outcome::Won(seat))));
            }
        };
        let plies = plies_to(nodes, outcome);
        match way {
            Way::Fastest => descend(nodes, |child| Some((u16::MAX - plies[child]?, nodes[child].visits))),
            Way::MostVisited => descend(nodes, |child| plies[child].map(|_| nodes[child].visits)),
            Way::BestShare => descend(nodes, |child| plies[child].map(|_| share(child, outcome))),
            Way::All => {
                Paths { shown: gather(nodes, &plies), count: plies.iter().filter(|plies| **plies == Some(0)).count() }
            }
        }
    }
}

/// For each node, how near below it the game ends so, if it does.
fn plies_to(nodes: &[Node], outcome: Outcome) -> Vec<Option<u16>> {
    let mut plies = vec![None; nodes.len()];
    for (place, node) in nodes.iter().enumerate().rev() {
        let below = node.children().filter_map(|child| plies[child]).min().map(|below: u16| below.saturating_add(1));
        plies[place] = if node.ending() == Some(outcome) { Some(0) } else { below };
    }
    plies
}

/// Always takes the child of the highest rank, among those that have one.
fn descend<R: Ord>(nodes: &[Node], rank: impl Fn(usize) -> Option<R>) -> Paths {
    let best = |node: &usize| {
        nodes[*node].children().filter_map(|child| Some((rank(child)?, child))).max().map(|(_, child)| child)
    };
    let path: Vec<usize> = std::iter::successors(best(&ROOT), best).collect();
    if path.is_empty() { Paths::default() } else { Paths { shown: vec![path], count: 1 } }
}

/// The most visited first.
fn gather(nodes: &[Node], plies: &[Option<u16>]) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    let mut waiting = vec![Vec::new()];
    while found.len() < MOST_PATHS
        && let Some(path) = waiting.pop()
    {
        let at = path.last().copied().unwrap_or(ROOT);
        let mut onwards: Vec<usize> = nodes[at].children().filter(|child| plies[*child].is_some()).collect();
        onwards.sort_by_key(|child| std::cmp::Reverse(nodes[*child].visits));
        waiting.extend(onwards.into_iter().rev().map(|child| [&path[..], &[child]].concat()));
        if plies[at] == Some(0) {
            found.push(path);
        }
    }
    found
}
