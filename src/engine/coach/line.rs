//! "See why": how the game is expected to go on after a move.

use super::{Coached, Counsel, Endgame, NOISE};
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
        let (mut legal, sign) = (Vec::new(), if game.mover(state) == Seat::First { 1 } else { -1 });
        game.legal_moves(state, &mut legal);
        let after = legal.into_iter().map(|legal| (legal, game.play(state, legal)));
        after.max_by_key(|(legal, after)| (sign * endgame(after), game.quick_gain(state, *legal)))
    };
    std::iter::successors(next(&start), move |(_, state)| next(state))
}

/// With the best moves on both sides.
pub fn solved<G: Coached>(
    game: &G,
    solver: &dyn Solver<G>,
    counsel: &Counsel,
    candidate: Move,
    job: &Job,
) -> Option<Vec<Move>> {
    counsel.tip(candidate)?;
    let (mut course, mut line) = (Playthrough::after(game, &counsel.moves), vec![candidate]);
    course.play(game, candidate);
    let is_draw = solver.sign(course.state(), job)? == 0;
    while course.outcome().is_none() && !(is_draw && line.len() == LONGEST_DRAW) {
        let best = solver.best_moves(course.state(), job)?;
        let next = best.into_iter().max_by_key(|best| game.quick_gain(course.state(), *best))?;
        course.play(game, next);
        line.push(next);
    }
    Some(line)
}

/// What is proven is shown to the end, and a guess as far as the search has looked.
pub fn follow<G: Coached>(
    game: &G,
    judge: &Judge<G>,
    counsel: &Counsel,
    candidate: Move,
    job: &Job,
) -> Option<Vec<Move>> {
    let mut course = Playthrough::after(game, &counsel.moves);
    let (start, endgame) = (*course.state(), game.endgame(course.state()));
    counsel.tip(candidate)?;
    course.play(game, candidate);
    if let Some(endgame) = endgame {
        return Some(
            [candidate].into_iter().chain(best_play(game, *course.state(), &endgame).map(|(next, _)| next)).collect(),
        );
    }
    let mut stands_in = [0].into_iter().chain(game.mirrors_of(&start)).flat_map(|mirror| {
        let children = counsel.tree.nodes()[ROOT].children();
        children
            .filter(move |child| game.mirrored(mirror, counsel.tree.nodes()[*child].arrived_by) == candidate)
            .map(move |child| (mirror, child))
    });
    let (mirror, node) = stands_in.next()?;
    // The search hardly looks at a bad move, so the best reply to one needs a search of its own.
    if candidate == counsel.advice.best || counsel.tree.nodes()[node].proven.is_some() {
        go_down(game, &counsel.tree, node, mirror, &mut course);
    }
    let (mut tree, mut chance) = (Tree::merging(), counsel.seed.with(candidate.0.into()).chance());
    while course.outcome().is_none() && turns(game, start, &course.moves()[counsel.moves.len()..]) < LEAST_TURNS {
        let simulations = (counsel.advice.simulations / LATER_SHARE).max(200);
        tree.choose(&Search { game, judge, state: *course.state(), simulations }, &mut chance, job)?;
        let reply = next_node(game, &tree, ROOT, 0, course.state())?;
        course.play(game, tree.nodes()[reply].arrived_by);
        go_down(game, &tree, reply, 0, &mut course);
    }
    Some(course.moves()[counsel.moves.len()..].to_vec())
}

/// The search's pick, unless a move that it cannot tell from that one gains more at once.
fn next_node<G: Coached>(game: &G, tree: &Tree, parent: usize, mirror: usize, state: &G::State) -> Option<usize> {
    let (mover, nodes) = (game.mover(state), tree.nodes());
    let pick = tree.best_child(parent, mover)?;
    let is_level = |child: &usize| match (nodes[*child].proven, nodes[pick].proven) {
        (None, None) => {
            nodes[*child].visits > 0
                && nodes[*child].estimate(mover).chances() > nodes[pick].estimate(mover).chances() - NOISE
        }
        (own, picked) => own == picked,
    };
    nodes[parent]
        .children()
        .filter(is_level)
        .max_by_key(|child| (game.quick_gain(state, game.mirrored(mirror, nodes[*child].arrived_by)), *child == pick))
}

fn go_down<G: Coached>(game: &G, tree: &Tree, mut node: usize, mirror: usize, course: &mut Playthrough<G>) {
    let is_reliable = |node: usize| tree.nodes()[node].proven.is_some() || tree.nodes()[node].visits >= RELIABLE_VISITS;
    while course.outcome().is_none()
        && let Some(child) = next_node(game, tree, node, mirror, course.state()).filter(|child| is_reliable(*child))
    {
        course.play(game, game.mirrored(mirror, tree.nodes()[child].arrived_by));
        node = child;
    }
}

/// How often the turn has passed.
fn turns<G: Coached>(game: &G, start: G::State, moves: &[Move]) -> usize {
    let passes = |state: &mut G::State, next: &Move| {
        let before = std::mem::replace(state, game.play(state, *next));
        Some(game.mover(&before) != game.mover(state))
    };
    moves.iter().scan(start, passes).filter(|passed| *passed).count()
}
