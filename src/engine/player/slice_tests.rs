//! Long answers come in many slices, and can be taken in turns.

use std::sync::Arc;

use super::*;
use crate::base::chance::Seed;
use crate::base::job::{Job, finish, run_slice};
use crate::base::limits;
use crate::engine::coach::Coach;
use crate::engine::search::Sliced;
use crate::games::connect_four::ConnectFour;
use crate::games::dots_and_boxes::endgame::SmallBoards;
use crate::games::dots_and_boxes::{BoardSize, DotsAndBoxes};

fn connect_four() -> PlayerFactory<ConnectFour> {
    PlayerFactory::new("connect-four", Arc::new(ConnectFour), |_, _| None).with_engine()
}

/// The results of two equal pieces of work that take turns, and how many slices the first took.
fn in_turns<T>(mut first: Sliced<'_, T>, mut second: Sliced<'_, T>) -> (T, T, usize) {
    let mut slices = 1;
    loop {
        match (run_slice(first.as_mut()), run_slice(second.as_mut())) {
            (None, None) => slices += 1,
            (Some(one), Some(other)) => return (one, other, slices),
            (Some(one), None) => return (one, finish(second), slices),
            (None, Some(other)) => return (finish(first), other, slices),
        }
    }
}

#[test]
fn a_move_and_advice_come_in_slices_and_a_cancel_ends_them() {
    let players = connect_four();
    let job = Job::default();
    let engine = PlayerSpec::Mcts(5000);
    let decide = || players.decide(&engine, &[], Seed(1), limits::STEPS, &job);
    let (one, other, slices) = in_turns(decide(), decide());
    assert!(one == other && one.unwrap().choice.is_ok() && slices >= 20, "{slices}");

    let advise = || players.advise(&engine, &[], Seed(1), &job);
    let (one, other, slices) = in_turns(advise(), advise());
    assert!(one.unwrap().unwrap().tips == other.unwrap().unwrap().tips && slices >= 20, "{slices}");

    let mut work = decide();
    assert_eq!(run_slice(work.as_mut()), None);
    job.cancel();
    assert_eq!(run_slice(work.as_mut()).unwrap().unwrap().choice, Err(NoMoveMade::Cancelled));
}

#[test]
fn a_game_in_slices_is_the_same_game() {
    let players = connect_four().prepare(&[PlayerSpec::Mcts(1000), PlayerSpec::Random], limits::STEPS).unwrap();
    let fixture = Fixture::in_rotation(&[0, 1], 2, Seed(3), 0);
    let job = Job::default();
    let [mut one, mut other] = [players.referee(), players.referee()];
    let (record, _, slices) = in_turns(one.play_in_slices(&fixture, &job), other.play_in_slices(&fixture, &job));
    assert!(record.is_some() && record == one.play(&fixture, &job) && slices >= 8, "{slices}");
}

#[test]
fn two_who_ask_share_the_work_of_solving_a_small_board() {
    let game = Arc::new(DotsAndBoxes::new(BoardSize::parse("2x4").unwrap()));
    let oracle = SolverOracle { solver: SmallBoards::solver(game.clone()).unwrap(), game };
    let job = Job::default();
    let (one, other, slices) = in_turns(oracle.perfect_score(&[], &job), oracle.perfect_score(&[], &job));
    // Its table takes 32 slices.
    assert_eq!((one, other, slices), (Some(2), Some(2), 17));
}
