//! Tests against the known results in the folder `PLAYGRAPH_SHARED`, which a user's clone does not have.

use std::path::PathBuf;

use crate::support::files_under;

fn shared(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("PLAYGRAPH_SHARED").expect("PLAYGRAPH_SHARED is set")).join(path)
}

#[test]
#[ignore = "needs PLAYGRAPH_SHARED"]
fn the_bundled_connectit_strategies_score_like_the_examples_in_every_benchmark_position() {
    let sets = files_under(&shared("data/connect-four-benchmark"));
    let positions: Vec<&str> =
        sets.iter().flat_map(|(_, set)| set.lines()).filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(positions.len(), 6000);
    for stem in ["average-joe", "empathic-joe", "chaos-ai"] {
        let example = playgraph::Strategy::load(shared(&format!("examples/{stem}.yaml"))).unwrap();
        let bundled = playgraph::Strategy::load(stem).unwrap();
        for moves in &positions {
            let scores = bundled.score(moves).unwrap();
            assert!(!scores.is_empty(), "the game goes on after {moves}");
            assert_eq!(scores, example.score(moves).unwrap(), "{stem} after {moves}");
        }
    }
}

/// A position's score says who wins and how soon. Looking five plies ahead must see just the soonest wins.
#[test]
#[ignore = "needs PLAYGRAPH_SHARED"]
fn looking_ahead_agrees_with_the_solver() {
    const PLIES: i32 = 5;
    let folder = crate::support::Place::new();
    let blocks = format!(
        "a: {{block: look-ahead, with: {{plies: {PLIES}}}, exits: {{me: b, opponent: c}}}}, b: {{block: change-score, with: {{value: 1}}}}, c: {{block: change-score, with: {{value: -1}}}}"
    );
    folder.write("seer.yaml", format!("start: a\nnodes: {{{blocks}}}"));
    let seer = playgraph::Strategy::load(folder.path("seer.yaml")).unwrap();
    let mut decided = 0;
    for (_, set) in files_under(&shared("data/connect-four-benchmark")) {
        for (moves, score) in set.lines().map(|line| line.split_once(' ').unwrap()) {
            let (played, score) = (moves.len() as i32, score.parse::<i32>().unwrap());
            let winner_starts = (score > 0) == (played % 2 == 0);
            let last_ply = 2 * (22 - score.abs()) - i32::from(winner_starts);
            let expected = if last_ply - played <= PLIES { score.signum() } else { 0 };
            let seen = seer.score(moves).unwrap().iter().map(|rated| rated.score.unwrap() as i32).max();
            assert_eq!(seen, Some(expected), "{moves}");
            decided += expected.abs();
        }
    }
    assert!(decided > 500, "{decided}");
}

/// All of the hardest set takes over twenty minutes; `docs/performance.md` has the command.
#[test]
#[ignore = "needs PLAYGRAPH_SHARED"]
fn the_solver_gives_the_known_score_in_a_sample_of_every_set() {
    for (set, sample) in [("L3_R1", 1000), ("L2_R1", 1000), ("L2_R2", 200), ("L1_R1", 300), ("L1_R2", 25), ("L1_R3", 2)]
    {
        let all = std::fs::read_to_string(shared(&format!("data/connect-four-benchmark/Test_{set}"))).unwrap();
        let known: Vec<&str> = all.lines().take(sample).collect();
        let positions: String = known.iter().map(|line| format!("{}\n", line.split(' ').next().unwrap())).collect();
        let solved = crate::support::Place::new().fed("solve --no-book", &positions).stdout;
        assert_eq!(String::from_utf8(solved).unwrap().lines().collect::<Vec<_>>(), known, "{set}");
    }
}
