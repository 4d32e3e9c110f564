//! Tests against the known results in `../shared`, which a user's clone does not have.

use crate::support::{files_under, project};

#[test]
#[ignore = "reads ../shared"]
fn the_bundled_connectit_strategies_score_like_the_examples_in_every_benchmark_position() {
    let sets = files_under(&project("../shared/data/connect-four-benchmark"));
    let positions: Vec<&str> =
        sets.iter().flat_map(|(_, set)| set.lines()).filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(positions.len(), 6000);
    for stem in ["average-joe", "empathic-joe", "chaos-ai"] {
        let example = playgraph::Strategy::load(project(&format!("../shared/examples/{stem}.yaml"))).unwrap();
        let bundled = playgraph::Strategy::load(stem).unwrap();
        for moves in &positions {
            let scores = bundled.score(moves).unwrap();
            assert!(!scores.is_empty(), "the game goes on after {moves}");
            assert_eq!(scores, example.score(moves).unwrap(), "{stem} after {moves}");
        }
    }
}

/// A position's score says how soon its winner wins. The soonest is now, and needs no solver to see.
#[test]
#[ignore = "reads ../shared"]
fn a_win_at_once_is_seen_just_where_the_solver_saw_one() {
    let folder = crate::support::Place::new();
    folder.write("finisher.yaml", "start: a\nnodes: {a: {block: sudden-death}}");
    let finisher = playgraph::Strategy::load(folder.path("finisher.yaml")).unwrap();
    let can_win = |moves: &str| finisher.score(moves).unwrap().iter().any(|rated| rated.score != Some(0.0));
    let mut lost_next_move = 0;
    for (_, set) in files_under(&project("../shared/data/connect-four-benchmark")) {
        for (moves, score) in set.lines().map(|line| line.split_once(' ').unwrap()) {
            let (plies, score) = (moves.len() as i32, score.parse::<i32>().unwrap());
            assert_eq!(can_win(moves), score == (43 - plies) / 2 && score > 0, "{moves}");
            let all_lose =
                finisher.score(moves).unwrap().iter().all(|rated| can_win(&format!("{moves}{}", rated.name)));
            assert_eq!(all_lose, score == -(42 - plies) / 2 && score < 0, "{moves}");
            lost_next_move += u32::from(all_lose);
        }
    }
    assert!(lost_next_move > 0);
}
