use super::*;
use crate::base::chance::Seed;
use crate::base::limits;
use crate::engine::blocks;
use crate::engine::game::toys::Sticks;
use crate::engine::game::{Move, Playthrough, Seat, Tactics};
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::random::{Blocks, random_moves, random_strategy};
use crate::games::catalog;
use crate::games::tic_tac_toe;
use crate::testing::{bundled, checked};

pub fn rate<G: Tactics>(
    game: &G,
    makers: &[BlockMaker<G>],
    strategy: &Checked,
    moves: &[Move],
    max_steps: u64,
) -> Result<Vec<Option<f64>>, RunError> {
    let program = Program::compile(game, strategy, makers, max_steps).unwrap();
    let mut chance = Seed(0).chance();
    let mut scratch = Scratch::default();
    let ratings =
        program.rate(&mut Turn::next_in(game, &Playthrough::after(game, moves), &mut chance), &mut scratch)?;
    Ok(ratings.iter().map(|rating| rating.score).collect())
}

fn scores(strategy: &Checked, moves: &str) -> Vec<Option<f64>> {
    let game = catalog::game_of(&strategy.source).unwrap();
    game.players
        .rate(strategy, &game.rules.read_moves(moves).unwrap(), Seed(0))
        .unwrap()
        .iter()
        .map(|rating| rating.score)
        .collect()
}

#[test]
fn average_joe_gives_the_papers_1100() {
    assert_eq!(
        scores(&bundled("average-joe"), "4 4 5 3 1 4 5"),
        [0.0, 100.0, 300.0, 1000.0, 1100.0, 0.0, 0.0].map(Some)
    );
}

#[test]
fn chaos_ai_can_lose_its_two_known_games() {
    let game = catalog::default_game();
    let strategy = bundled("chaos-ai");
    for (moves, seat) in [("414344312223", Seat::First), ("2141513", Seat::Second)] {
        let moves = game.rules.read_moves(moves).unwrap();
        for ply in (seat.index()..moves.len()).step_by(2) {
            let ratings = game.players.rate(&strategy, &moves[..ply], Seed(0)).unwrap();
            assert!(best_moves(&ratings).any(|best| best == moves[ply]), "ply {ply}");
        }
        assert_eq!(game.rules.position(&moves).outcome.unwrap().winner(), Some(seat.other()));
    }
}

#[test]
fn a_score_that_would_overflow_stays_and_leaves_by_error() {
    let strategy = checked(
        "start: a\nnodes:\n  a: {block: change-score, with: {value: 1e308}, exits: {next: b}}
  b: {block: change-score, with: {how: multiply, value: 10}, exits: {error: c}}
  c: {block: change-score, with: {how: multiply, value: -1}}",
    );
    assert_eq!(scores(&strategy, "")[0], Some(-1e308));
}

#[test]
fn a_mock_throw_in_swaps_the_roles_unless_it_earns_an_extra_turn() {
    let strategy = checked(
        "game: any\nstart: a\nnodes:\n  a: {block: mock-throw-in, exits: {next: b, game-over: b}}
  b: {block: start-player, exits: {yes: c}}\n  c: {block: change-score, with: {value: 1}}",
    );
    assert_eq!(rate(&Sticks(5), &[blocks::make], &strategy, &[], 100).unwrap(), [0.0, 0.0, 1.0].map(Some));
    assert_eq!(scores(&strategy, "121212")[0], Some(0.0), "also when it ends the game");
}

#[test]
fn a_long_trace_is_cut_and_still_has_its_score() {
    let game = catalog::default_game();
    let trace = game.players.trace(&checked(&crate::testing::nested_loops(6)), &[], Move(0), Seed(0)).unwrap();
    assert_eq!(
        (trace.steps.len() as u64 + trace.left_out, trace.score),
        ((0..=6).map(|depth| 7u64.pow(depth)).sum(), Some(0.0))
    );
    assert!(trace.left_out > 0);
}

#[test]
fn searches_and_scripts_pay_a_step_for_all_that_they_do() {
    let rated = |block: &str, max_steps| {
        let strategy = checked(&format!("start: a\nnodes: {{a: {{block: {block}}}}}"));
        catalog::default_game().players.ratings(&strategy, &[], Seed(0), max_steps).is_ok()
    };
    for block in ["look-ahead, with: {plies: 5}", "playouts", "neighbours"] {
        assert_eq!((rated(block, 200), rated(block, 50_000)), (false, true), "{block}");
    }
    assert!(!rated("look-ahead, with: {plies: 20}", limits::STEPS));
}

fn best_by_seed(strategy: &Checked, seed: u64) -> Vec<String> {
    let game = catalog::game_of(&strategy.source).unwrap();
    let ratings = game.players.rate(strategy, &[], Seed(seed)).unwrap();
    best_moves(&ratings).map(|best| game.rules.name(best)).collect()
}

#[test]
fn a_toss_between_two_prices_gives_only_those_two() {
    let strategy = checked(include_str!("../../../tests/faults/coin-price.yaml"));
    let prices: Vec<Vec<String>> = (0..400).map(|seed| best_by_seed(&strategy, seed)).collect();
    let [low, high] = ["3", "7"].map(|price| prices.iter().filter(|best| **best == [price]).count());
    assert!(low + high == 400 && (170..=230).contains(&low), "{low} and {high}");
}

#[test]
fn a_toss_between_rules_holds_for_the_turn_and_one_for_points_is_made_for_each_move() {
    let ways = |nodes: &str| {
        let strategy = checked(&format!(
            "start: a\nnodes:\n  low: {{block: center-distance}}\n  no: {{block: veto}}
  more: {{block: change-score, with: {{value: 1}}}}\n  {nodes}"
        ));
        let game = catalog::default_game();
        let scores = |seed| format!("{:?}", game.players.rate(&strategy, &[], Seed(seed)).unwrap());
        (0..40).map(scores).collect::<std::collections::HashSet<_>>().len()
    };
    assert_eq!(ways("a: {block: chance, exits: {yes: low}}"), 2);
    assert_eq!(ways("a: {block: in-turn, exits: {first: b}}\n  b: {block: chance, exits: {yes: low, no: more}}"), 2);
    assert!(ways("a: {block: chance, exits: {yes: more}}") > 20);
    assert!(ways("a: {block: chance, exits: {yes: no, no: low}}") > 20);
    assert!(ways("a: {block: for-each-direction, exits: {each: b}}\n  b: {block: chance, exits: {yes: low}}") > 20);
}

#[test]
fn the_options_are_the_moves_that_some_seed_plays() {
    let game = &tic_tac_toe::TicTacToe::Usual;
    let makers = [tic_tac_toe::blocks::make, blocks::make];
    let mut with_tosses = 0;
    let mut all_seen = 0;
    for seed in 0..1500 {
        let mut chance = Seed(seed).chance();
        let strategy = random_strategy(&mut chance, "tic-tac-toe", Blocks::Wild);
        let program = Program::compile(game, &strategy, &makers, limits::STEPS).unwrap();
        if !program.has_tosses || strategy.blocks().any(|block| block.declaration.searches) {
            continue;
        }
        let playthrough = Playthrough::after(game, &random_moves(&mut chance, game));
        let mut scratch = Scratch::default();
        let mut turn = Turn::next_in(game, &playthrough, &mut chance);
        let mut runs = 0..2000;
        let options = program.options(&mut turn, &mut scratch, || runs.next().is_some()).unwrap();
        if options.is_cut_short {
            continue;
        }
        let mut unseen = options.best.clone();
        for _ in 0..100 {
            let best: Vec<Move> = best_moves(program.rate(&mut turn, &mut scratch).unwrap()).collect();
            assert!(best.iter().all(|best| options.best.contains(best)), "seed {seed}");
            assert!(options.can_veto_all || !best.is_empty(), "seed {seed}");
            unseen.retain(|option| !best.contains(option));
        }
        with_tosses += 1;
        all_seen += usize::from(unseen.is_empty());
    }
    assert!(with_tosses > 20 && all_seen * 10 >= with_tosses * 9, "{all_seen} of {with_tosses}");
}
