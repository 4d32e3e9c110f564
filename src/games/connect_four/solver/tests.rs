use super::*;
use crate::base::chance::Seed;
use crate::base::job::{finish, run_slice};
use crate::base::storage::Location;
use crate::engine::game::{Playthrough, Rules};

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
    let mut board = ConnectFour.start();
    let mut chance = Seed(seed).chance();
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
    let solver = FourSolver { megabytes: 2, ..FourSolver::new(false) };
    let job = Job::default();
    let boards: Vec<Board> = (0..1500).filter_map(|seed| quiet_position(seed, 28 + (seed % 15) as u8)).collect();
    assert!(boards.len() > 300);
    for board in boards {
        let mut known = Default::default();
        let score = by_minimax(&board, &mut known);
        assert_eq!(
            (finish(solver.sign(&board, &job)), finish(solver.score(&board, &job))),
            (Some(score.signum()), Some(score)),
            "{board:?}"
        );
        for best in finish(solver.optimal_moves(&board, &job)).into_iter().flatten() {
            assert_eq!(-by_minimax(&ConnectFour.play(&board, best), &mut known), score);
        }
    }
}

#[test]
fn a_finished_game_has_the_score_of_its_loser() {
    let board = *Playthrough::after(&ConnectFour, &ConnectFour.read_moves("1212121").unwrap()).state();
    assert_eq!(finish(FourSolver::new(false).score(&board, &Job::default())), Some(-18));
}

#[test]
fn a_search_of_many_slices_gives_the_books_scores() {
    let solver = FourSolver { megabytes: 16, ..FourSolver::new(false) };
    let mut most_slices = 0;
    for line in include_str!("book.txt").lines().rev().step_by(200).take(40) {
        let (moves, _) = line.split_once(' ').unwrap();
        let board = *Playthrough::after(&ConnectFour, &ConnectFour.read_moves(moves).unwrap()).state();
        let job = Job::default();
        let mut work = solver.score(&board, &job);
        let mut slices = 0;
        let score = loop {
            let before = job.searched();
            if let Some(score) = run_slice(work.as_mut()) {
                break score;
            }
            assert!(job.searched() - before <= 1 << 14);
            slices += 1;
        };
        assert_eq!(score, Book::bundled().get(&board).map(|(_, score)| score), "{line}");
        most_slices = most_slices.max(slices);
    }
    assert!(most_slices > 30, "{most_slices}");
}

#[test]
fn a_cancelled_search_gives_no_answer() {
    let job = Job::default();
    job.cancel();
    assert_eq!(finish(FourSolver::new(false).score(&ConnectFour.start(), &job)), None);
}

#[test]
fn the_book_wins_from_the_start_has_every_reply_and_agrees_with_itself() {
    fn follow(board: &Board) -> i32 {
        let (best, score) = Book::bundled().get(board).unwrap();
        let after = ConnectFour.play(board, best);
        let replies = (0..7)
            .map(Move)
            .filter(|reply| ConnectFour.is_legal(&after, *reply))
            .map(|reply| ConnectFour.play(&after, reply));
        if board.plies + 2 <= 10 && !after.is_won {
            let score_of = |next: Board| if next.is_won { next.plies.div_ceil(2) as i32 - 22 } else { follow(&next) };
            assert_eq!(replies.map(score_of).min(), Some(score), "{board:?}");
        }
        score
    }
    let start = ConnectFour.start();
    assert_eq!(follow(&start), 1);
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6].map(|first| follow(&ConnectFour.play(&start, Move(first)))),
        [2, 1, 0, -1, 0, 1, 2]
    );
}

#[test]
fn a_stopped_book_is_finished_and_no_other_file_is_touched() {
    let lines: Vec<&str> = include_str!("book.txt").split_inclusive('\n').collect();
    let folder = Location::in_memory();
    let last = lines.len() - 1;
    let path = crate::testing::file(&folder, "book.txt", &[&lines[..last].concat(), &lines[last][..4]].concat());
    assert_eq!(finish(book_builder::build_book(&path, 10, 16, &Job::default())), Ok(lines.len() - 1));
    assert!(path.read_text().unwrap() == lines.concat());
    let notes = crate::testing::file(&folder, "notes.txt", "no book");
    assert!(
        finish(book_builder::build_book(&notes, 0, 2, &Job::default())).is_err()
            && notes.read_bytes().unwrap() == b"no book"
    );
}
