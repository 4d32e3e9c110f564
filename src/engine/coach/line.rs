//! "See why": how the game is expected to go on after a move.

use super::coached::{Coached, Endgame};
use super::counsel::{Counsel, NOISE};
use crate::base::job::Job;
use crate::engine::game::{Move, Playthrough, Seat};
use crate::engine::search::mcts::{Judge, ROOT, Search, Tree};
use crate::engine::search::solver::Solver;

/// With fewer visits, a node's most visited child is mere chance.
const RELIABLE_VISITS: u32 = 30;
/// The move, the reply, and one more of each, which is enough to show a double threat.
const LEAST_TURNS: usize = 4;
/// A later search gets this part of the first one's simulations.
const LATER_SHARE: u32 = 10;
/// Of a solved draw, which may go round in circles.
const LONGEST_DRAW: usize = 10;

/// Each move to the end, with the position after it.
pub fn best_play<G: Coached>(
    game: &G,
    start: G::State,
    endgame: &Endgame<G>,
) -> impl Iterator<Item = (Move, G::State)> {
    let next = |state: &G::State| {
        let sign = if game.mover(state) == Seat::First { 1 } else { -1 };
        let mut legal = Vec::new();
        game.legal_moves(state, &mut legal);
        let after = legal.into_iter().map(|legal| (legal, game.play(state, legal)));
        after.max_by_key(|(legal, after)| (sign * endgame(after), game.quick_gain(state, *legal)))
    };
    std::iter::successors(next(&start), move |(_, state)| next(state))
}

/// With the best moves on both sides.
pub async fn solved<G: Coached>(
    game: &G,
    solver: &dyn Solver<G>,
    counsel: &Counsel,
    candidate: Move,
    job: &Job,
) -> Option<Vec<Move>> {
    counsel.tip(candidate)?;
    let mut playthrough = Playthrough::after(game, &counsel.moves);
    let mut line = vec![candidate];
    playthrough.play(game, candidate);
    let is_draw = solver.sign(playthrough.state(), job).await? == 0;
    while playthrough.outcome().is_none() && !(is_draw && line.len() == LONGEST_DRAW) {
        let best = solver.optimal_moves(playthrough.state(), job).await?;
        let next = best.into_iter().max_by_key(|best| game.quick_gain(playthrough.state(), *best))?;
        playthrough.play(game, next);
        line.push(next);
    }
    Some(line)
}

/// What is proven is shown to the end, and a guess as far as the search has looked.
pub async fn follow<G: Coached>(
    game: &G,
    judge: &Judge<G>,
    counsel: &Counsel,
    candidate: Move,
    job: &Job,
) -> Option<Vec<Move>> {
    let mut playthrough = Playthrough::after(game, &counsel.moves);
    let start = *playthrough.state();
    counsel.tip(candidate)?;
    playthrough.play(game, candidate);
    if let Some(endgame) = game.endgame(&start, job).await {
        return Some(
            [candidate]
                .into_iter()
                .chain(best_play(game, *playthrough.state(), &endgame).map(|(next, _)| next))
                .collect(),
        );
    }
    let (node, mirror) = merged_node(game, &counsel.tree, &start, candidate)?;
    // The search hardly looks at a bad move, so the best reply to one needs a search of its own.
    if candidate == counsel.advice.best || counsel.tree.nodes()[node].proven.is_some() {
        go_down(game, &counsel.tree, node, mirror, &mut playthrough);
    }
    let mut tree = Tree::merging();
    let mut chance = counsel.seed.with(candidate.0.into()).chance();
    while playthrough.outcome().is_none()
        && turns(game, start, &playthrough.moves()[counsel.moves.len()..]) < LEAST_TURNS
    {
        let simulations = (counsel.advice.simulations / LATER_SHARE).max(200);
        tree.choose(&Search { game, judge, state: *playthrough.state(), simulations }, &mut chance, job).await?;
        let reply = next_node(game, &tree, ROOT, 0, playthrough.state())?;
        playthrough.play(game, tree.nodes()[reply].arrived_by);
        go_down(game, &tree, reply, 0, &mut playthrough);
    }
    Some(playthrough.moves()[counsel.moves.len()..].to_vec())
}

/// The root's child that stands for the move, and the mirror in which it does.
fn merged_node<G: Coached>(game: &G, tree: &Tree, root: &G::State, candidate: Move) -> Option<(usize, usize)> {
    for mirror in [0].into_iter().chain(game.abilities().mirrors_of(root)) {
        for child in tree.nodes()[ROOT].children() {
            if game.abilities().mirrored(mirror, tree.nodes()[child].arrived_by) == candidate {
                return Some((child, mirror));
            }
        }
    }
    None
}

/// The search's pick, unless a move that it cannot tell from that one gains more at once.
fn next_node<G: Coached>(game: &G, tree: &Tree, parent: usize, mirror: usize, state: &G::State) -> Option<usize> {
    let mover = game.mover(state);
    let nodes = tree.nodes();
    let pick = tree.best_child(parent, mover)?;
    let is_level = |child: &usize| match (nodes[*child].proven, nodes[pick].proven) {
        (None, None) => {
            nodes[*child].visits > 0
                && nodes[*child].estimate(mover).chances() > nodes[pick].estimate(mover).chances() - NOISE
        }
        (own, picked) => own == picked,
    };
    nodes[parent].children().filter(is_level).max_by_key(|child| {
        (game.quick_gain(state, game.abilities().mirrored(mirror, nodes[*child].arrived_by)), *child == pick)
    })
}

fn go_down<G: Coached>(game: &G, tree: &Tree, mut node: usize, mirror: usize, playthrough: &mut Playthrough<G>) {
    let is_reliable = |node: usize| tree.nodes()[node].proven.is_some() || tree.nodes()[node].visits >= RELIABLE_VISITS;
    while playthrough.outcome().is_none()
        && let Some(child) =
            next_node(game, tree, node, mirror, playthrough.state()).filter(|child| is_reliable(*child))
    {
        playthrough.play(game, game.abilities().mirrored(mirror, tree.nodes()[child].arrived_by));
        node = child;
    }
}

/// How often the turn has passed.
fn turns<G: Coached>(game: &G, mut state: G::State, moves: &[Move]) -> usize {
    let mut turns = 0;
    for &next in moves {
        let mover = game.mover(&state);
        state = game.play(&state, next);
        if game.mover(&state) != mover {
            turns += 1;
        }
    }
    turns
}
