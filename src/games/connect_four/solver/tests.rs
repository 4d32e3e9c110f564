use super::*;
use crate::base::chance::Seed;
use crate::game::{Course, Rules};

/// Plain minimax, in the same scores.
fn by_minimax(board: &Board, known: &mut std::collections::HashMap<Board, i32>) -> i32 {
    match (ConnectFour.outcome(board), known.get(board)) {
        (Some(Outcome::Drawn), _) => 0,
        (Some(Outcome::Won(winner)), _) => ConnectFour.moves_made(board, winner) as i32 - 22,
        (None, Some(score)) => *score,
        (None, None) => {
            let legal = (0..7).map(Move).filter(|candidate| ConnectFour.is_legal(board, *candidate));
            let score = legal.map(|candidate| -by_minimax(&ConnectFour.play(board, candidate), known)).max().unwrap();
            *known.entry(*board).or_insert(score)
        }
    }
}

/// After random moves that neither win nor let the other side win at once.
fn quiet_position(seed: u64, plies: u8) -> Option<Board> {
    let (mut board, mut chance) = (ConnectFour.start(), Seed(seed).chance());
    for _ in 0..plies {
        let legal = (0..7).map(Move).filter(|candidate| ConnectFour.is_legal(&board, *candidate));
        let next = legal.map(|candidate| ConnectFour.play(&board, candidate));
        let quiet: Vec<Board> =
            next.filter(|next| !next.is_won && threats(next.mine, next.all) & next.playable() == 0).collect();
        board = chance.pick(&quiet)?;
    }
    Some(board)
}

#[test]
fn scores_signs_and_moves_agree_with_plain_minimax() {
    let (solver, job) = (FourSolver { megabytes: 2, ..FourSolver::new(false) }, Job::default());
    let boards: Vec<Board> = (0..1500).filter_map(|seed| quiet_position(seed, 28 + (seed % 15) as u8)).collect();
    assert!(boards.len() > 300);
    for board in boards {
        let mut known = Default::default();
        let score = by_minimax(&board, &mut known);
        assert_eq!(
            (solver.sign(&board, &job), solver.score(&board, &job)),
            (Some(score.signum()), Some(score)),
            "{board:?}"
        );
        for best in solver.best_moves(&board, &job).into_iter().flatten() {
            assert_eq!(-by_minimax(&ConnectFour.play(&board, best), &mut known), score);
        }
    }
}

#[test]
fn a_finished_game_has_the_score_of_its_loser() {
    let board = *Course::after(&ConnectFour, &ConnectFour.read_moves("1212121").unwrap()).state();
    assert_eq!(FourSolver::new(false).score(&board, &Job::default()), Some(-18));
}

#[test]
fn a_cancelled_search_gives_no_answer() {
    let job = Job::default();
    job.cancel();
    assert_eq!(FourSolver::new(false).score(&ConnectFour.start(), &job), None);
}
