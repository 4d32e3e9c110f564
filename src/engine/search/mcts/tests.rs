use super::tree::MOST_NODES;
use super::*;
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::base::processor::Processor;
use crate::engine::game::toys::Sticks;
use crate::engine::game::{Game, Move, OpenGame, Outcome, Playthrough, Rules};
use crate::games::connect_four::ConnectFour;
use crate::games::tic_tac_toe::TicTacToe;

fn search<'a, G: OpenGame + Rules>(game: &'a G, moves: &str, simulations: u32) -> Search<'a, G> {
    let state = *Playthrough::after(game, &game.read_moves(moves).unwrap()).state();
    Search { game, judge: &Judge::Playouts, state, simulations }
}

fn advice<G: OpenGame + Rules>(game: &G, moves: &str, simulations: u32, seed: u64) -> Advice {
    finish(Tree::default().advise(&search(game, moves, simulations), &mut Seed(seed).chance(), &Job::default()))
        .unwrap()
}

fn best<G: OpenGame + Rules>(game: &G, moves: &str, simulations: u32, seed: u64) -> String {
    game.name(advice(game, moves, simulations, seed).best)
}

#[test]
fn it_wins_at_once_blocks_and_sets_a_double_threat() {
    for seed in 0..10 {
        assert_eq!(best(&ConnectFour, "121212", 1, seed), "1");
        assert_eq!(best(&ConnectFour, "12121", 100, seed), "1");
        assert!(["3", "6"].contains(&best(&ConnectFour, "4455", 2000, seed).as_str()));
    }
}

#[test]
fn proofs_agree_with_minimax() {
    fn value(state: &<TicTacToe as Game>::State) -> i8 {
        let mut moves = Vec::new();
        TicTacToe::Usual.legal_moves(state, &mut moves);
        let ended = if TicTacToe::Usual.outcome(state) == Some(Outcome::Drawn) { 0 } else { -1 };
        moves.iter().map(|legal| -value(&TicTacToe::Usual.play(state, *legal))).max().unwrap_or(ended)
    }
    let mut proofs = 0;
    for moves in ["5", "1 5", "1 2", "2 5 4", "1 5 9", "5 2 1"] {
        let state = *Playthrough::after(&TicTacToe::Usual, &TicTacToe::Usual.read_moves(moves).unwrap()).state();
        let advice = advice(&TicTacToe::Usual, moves, 30_000, 3);
        assert_eq!(-value(&TicTacToe::Usual.play(&state, advice.best)), value(&state), "after {moves}");
        for estimate in advice.estimates.iter().filter(|estimate| estimate.proven) {
            let exact = -value(&TicTacToe::Usual.play(&state, estimate.candidate));
            assert_eq!(estimate.shares[(1 - exact) as usize], 1.0, "after {moves}: {estimate:?}");
            proofs += 1;
        }
    }
    assert!(proofs > 25, "only {proofs} moves were proven");
}

#[test]
fn the_figures_add_up_and_follow_the_seed() {
    for moves in ["", "121212", "44556"] {
        let advice = advice(&ConnectFour, moves, 500, 1);
        assert_eq!(advice.simulations, 500);
        assert_eq!(advice.estimates.iter().map(|estimate| estimate.visits).sum::<u32>(), 500);
        assert!(advice.estimates.iter().all(|estimate| (estimate.shares.iter().sum::<f64>() - 1.0).abs() < 1e-9));
    }
    assert_eq!(advice(&ConnectFour, "", 500, 1), advice(&ConnectFour, "", 500, 1));
    assert_ne!(advice(&ConnectFour, "", 500, 1), advice(&ConnectFour, "", 500, 2));
}

#[test]
fn an_extra_turn_counts_for_the_one_who_earned_it() {
    let advice = advice(&Sticks(4), "", 200, 1);
    assert_eq!((advice.best, advice.estimates[2].shares), (Move(2), [1.0, 0.0, 0.0]));
}

#[test]
fn a_full_arena_stops_growing_and_keeps_searching() {
    assert!(size_of::<Node>() * MOST_NODES * 3 / 2 <= 256 << 20 && MOST_NODES < 1 << 24);
    let mut tree = Tree { most_nodes: 100, ..Tree::default() };
    let advice = finish(tree.advise(&search(&ConnectFour, "", 3000), &mut Seed(1).chance(), &Job::default()));
    assert_eq!(advice.unwrap().simulations, 3000);
    assert!(tree.nodes.len() <= 100);
}

#[test]
fn a_cancelled_search_gives_no_move() {
    let job = Job::default();
    job.cancel();
    assert_eq!(
        finish(Tree::default().choose(&search(&ConnectFour, "", 10_000_000), &mut Seed(1).chance(), &job)),
        None
    );
}

#[test]
fn every_processor_gives_the_same_figures() {
    let mut plain = Tree { processor: Processor::PLAIN, ..Tree::default() };
    let figures = finish(plain.advise(&search(&ConnectFour, "4453", 5000), &mut Seed(2).chance(), &Job::default()));
    assert_eq!(figures, Some(advice(&ConnectFour, "4453", 5000, 2)));
}

#[test]
fn mirrored_moves_share_a_node_and_its_visits() {
    for (moves, distinct) in [("", 3), ("5", 2), ("1 5 9", 2), ("1 2", 7)] {
        let mut tree = Tree::merging();
        let advice =
            finish(tree.advise(&search(&TicTacToe::Usual, moves, 301), &mut Seed(1).chance(), &Job::default()))
                .unwrap();
        assert_eq!(tree.nodes()[ROOT].children().len(), distinct, "after {moves}");
        let listed: Vec<Move> = advice.estimates.iter().map(|estimate| estimate.candidate).collect();
        assert_eq!(listed, TicTacToe::Usual.position(&TicTacToe::Usual.read_moves(moves).unwrap()).legal);
        assert_eq!(advice.estimates.iter().map(|estimate| estimate.visits).sum::<u32>(), 301);
    }
}

#[test]
fn a_watched_simulation_is_a_whole_game_and_counts_along_its_path() {
    let mut tree = Tree::merging();
    let mut chance = Seed(4).chance();
    let start = ConnectFour.start();
    tree.plant(&ConnectFour, &start, &mut chance).unwrap();
    for _ in 0..60 {
        let before = tree.clone();
        let Simulation { path, playout, outcome } = tree.step(&ConnectFour, &start, &mut chance);
        let moves: Vec<Move> = path.iter().map(|node| tree.nodes()[*node].arrived_by).chain(playout).collect();
        assert_eq!(ConnectFour.position(&moves).outcome, Some(outcome));
        for (place, node) in tree.nodes().iter().enumerate().skip(1) {
            let earlier = before.nodes().get(place).map_or(0, |node| node.visits);
            assert_eq!(node.visits, earlier + u32::from(path.contains(&place)));
        }
    }
}
