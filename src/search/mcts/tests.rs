use super::*;
use crate::base::chance::Seed;
use crate::game::toys::Sticks;
use crate::game::{Course, Game, Rules};
use crate::games::connect_four::ConnectFour;
use crate::games::tic_tac_toe::TicTacToe;

fn advice<G: OpenGame>(game: &G, moves: &str, simulations: u32, seed: u64) -> Advice {
    let course = Course::after(game, &game.read_moves(moves).unwrap());
    Tree::default()
        .advise(game, &Playouts, course.state(), simulations, &mut Seed(seed).chance(), &Job::default())
        .unwrap()
}

fn best<G: OpenGame>(game: &G, moves: &str, simulations: u32, seed: u64) -> String {
    game.move_name(advice(game, moves, simulations, seed).best)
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
        TicTacToe.legal_moves(state, &mut moves);
        let ended = if TicTacToe.outcome(state) == Some(Outcome::Drawn) { 0 } else { -1 };
        moves.iter().map(|legal| -value(&TicTacToe.play(state, *legal))).max().unwrap_or(ended)
    }
    let mut proofs = 0;
    for moves in ["5", "1 5", "1 2", "2 5 4", "1 5 9", "5 2 1"] {
        let state = *Course::after(&TicTacToe, &TicTacToe.read_moves(moves).unwrap()).state();
        let advice = advice(&TicTacToe, moves, 30_000, 3);
        assert_eq!(-value(&TicTacToe.play(&state, advice.best)), value(&state), "after {moves}");
        for estimate in advice.estimates.iter().filter(|estimate| estimate.proven) {
            let exact = -value(&TicTacToe.play(&state, estimate.candidate));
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
    assert!(size_of::<Node>() * MOST_NODES * 3 / 2 <= 256 << 20);
    let mut tree = Tree { most_nodes: 100, ..Tree::default() };
    let advice =
        tree.advise(&ConnectFour, &Playouts, &ConnectFour.start(), 3000, &mut Seed(1).chance(), &Job::default());
    assert_eq!(advice.unwrap().simulations, 3000);
    assert!(tree.nodes.len() <= 100);
}

#[test]
fn a_cancelled_search_gives_no_move() {
    let job = Job::default();
    job.cancel();
    assert_eq!(
        Tree::default().choose(&ConnectFour, &Playouts, &ConnectFour.start(), 10_000_000, &mut Seed(1).chance(), &job),
        None
    );
}
