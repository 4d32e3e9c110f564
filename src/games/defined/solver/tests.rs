use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::score::{Score, final_score};
use super::{size, solver_for, try_to_solve};
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::engine::game::{Game, Move, Outcome, Seat};
use crate::engine::player::{LossSearch, PlayerSpec};
use crate::games::catalog::{self, AnyGame, game_file};
use crate::games::defined::random;
use crate::games::defined::rules::{DefinedGame, State};
use crate::testing::checked;
use crate::testing::pausing::check_pausing;

const FIRST: Outcome = Outcome::Won(Seat::First);
const SECOND: Outcome = Outcome::Won(Seat::Second);
const TIC_TAC_TOE: &str = "size: 3\nmoves: [place]\nends: [{win: {line: 3}}]";
/// Three pieces each are placed, and then step to any neighbouring cell.
const MORRIS: &str = "size: 3\nin-hand: 3\nmoves: [place, step]\nends: [{win: {line: 3}}]";
const HEXAPAWN: &str = "size: 3\nstart: {first: home-row, second: home-row}
moves: [{step: {directions: forward}}, {step: {directions: forward-diagonal, capture: must}}]
ends: [{win: {reach: far-row}}, {lose: no-move}]";

fn game(name_or_rules: &str) -> AnyGame {
    if name_or_rules.contains('\n') {
        game_file::read("small.yaml", &format!("format: 1\nname: Small\n{name_or_rules}")).unwrap()
    } else {
        catalog::game(name_or_rules).unwrap()
    }
}

fn compiled(name_or_rules: &str) -> Arc<DefinedGame> {
    Arc::new(DefinedGame::new(&game(name_or_rules).definition().unwrap().rules).unwrap())
}

fn value(game: &AnyGame, moves: &str) -> Outcome {
    let moves = game.rules.read_moves(moves).unwrap();
    finish(game.solver().unwrap().perfect_outcome(&moves, &Job::default())).unwrap()
}

fn legal(game: &DefinedGame, state: &State) -> Vec<Move> {
    let mut moves = Vec::new();
    game.legal_moves(state, &mut moves);
    moves
}

fn minimax(game: &DefinedGame, state: State, known: &mut HashMap<State, Score>) -> Score {
    if let Some(score) = final_score(game, &state).or(known.get(&state).copied()) {
        return score;
    }
    let best = legal(game, &state).into_iter().map(|next| -minimax(game, game.play(&state, next), known)).max();
    *known.entry(state).or_insert(best.unwrap())
}

fn tiny_games() -> impl Iterator<Item = Arc<DefinedGame>> {
    let tiny = (0..).map(random::rulebook).filter(|rules| rules.board.cells().count() <= 7);
    let games = tiny.map(|rules| Arc::new(DefinedGame::new(&rules).unwrap()));
    games.filter(|game| size::boards(game) < 5000.0).take(150)
}

#[test]
fn small_games_have_their_known_values() {
    for (name, known) in [
        (TIC_TAC_TOE, Outcome::Drawn),
        (HEXAPAWN, SECOND),
        ("hex:size=3", FIRST),
        ("hex:size=4", FIRST),
        ("connect-four:rows=4,columns=4", Outcome::Drawn),
        ("connect-four:rows=4,columns=5", Outcome::Drawn),
        ("gomoku:rows=3,columns=4,line=3", FIRST),
        ("reversi:size=4", SECOND),
        ("clobber:rows=2,columns=2", FIRST),
        ("clobber:rows=2,columns=3", SECOND),
    ] {
        assert_eq!(value(&game(name), ""), known, "{name}");
    }
}

#[test]
fn in_hex_on_four_by_four_only_the_short_diagonal_wins() {
    let hex = game("hex:size=4");
    let mut winning = hex.rules.names(&hex.rules.position(&[]).legal);
    winning.retain(|opening| value(&hex, opening) == FIRST);
    assert_eq!(winning, ["a4", "b3", "c2", "d1"]);
}

#[test]
fn achi_as_a_file_is_worth_what_the_hand_written_game_is() {
    let file = game("size: 3\nin-hand: 4\nmoves: [place, step]\nends: [{win: {line: 3}}]");
    assert!(size::can_repeat(&file.definition().unwrap().rules));
    assert_eq!(value(&file, "b2 a2"), value(&game("achi"), "5 4"));
}

#[test]
fn a_win_that_would_come_after_the_longest_game_is_a_draw() {
    assert_eq!(value(&game(MORRIS), "b2 a2"), FIRST);
    assert_eq!(value(&game(&format!("{MORRIS}\nlongest: 6")), "b2 a2"), Outcome::Drawn);
}

#[test]
fn scores_and_best_moves_are_those_of_minimax_in_random_games() {
    let (job, mut chance) = (Job::default(), Seed(1).chance());
    let mut kinds = HashSet::new();
    for game in tiny_games() {
        let solver = solver_for(&game).unwrap();
        let (mut state, mut known) = (game.start(), HashMap::new());
        let outcome = Outcome::of_lead(minimax(&game, state, &mut known).into());
        assert_eq!(finish(try_to_solve(&game, 400_000, &job)), Some(outcome), "{:?}", game.rules);
        kinds.insert((outcome, size::can_repeat(&game.rules)));
        while let Some(next) = chance.pick(&legal(&game, &state)) {
            let score = minimax(&game, state, &mut known);
            let mut best = legal(&game, &state);
            best.retain(|one| -minimax(&game, game.play(&state, *one), &mut known) == score);
            assert_eq!(finish(solver.sign(&state, &job)), Some(score.signum().into()), "{:?}", game.rules);
            assert_eq!(finish(solver.score(&state, &job)), Some(score.into()), "{:?}", game.rules);
            assert_eq!(finish(solver.optimal_moves(&state, &job)), Some(best), "{:?}", game.rules);
            state = game.play(&state, next);
        }
    }
    assert_eq!(kinds.len(), 6, "each result, by search and by listing");
}

#[test]
fn the_rules_never_make_a_game_look_smaller_than_it_is() {
    for game in tiny_games() {
        let mut seen = HashSet::from([game.start()]);
        let mut waiting = vec![game.start()];
        while let Some(state) = waiting.pop() {
            let children = legal(&game, &state).into_iter().map(|next| game.play(&state, next).without_clock());
            waiting.extend(children.filter(|child| game.outcome(child).is_none() && seen.insert(*child)));
        }
        // Either side may be to move, after a pass or not.
        assert!(seen.len() as f64 <= 4.0 * size::boards(&game), "{} in {:?}", seen.len(), game.rules);
    }
}

#[test]
fn a_large_game_is_refused_a_perfect_player() {
    let with_passes =
        "size: 4\nmoves: [place]\ntakes: [{flip: enclosed-row}]\npass: always\nends: [{win: most-pieces}]";
    for name in ["hex:size=5", "gomoku", "reversi:size=6", "clobber", with_passes, "connect-four:rows=5,columns=5"] {
        let refusal = game(name).players.admit(&PlayerSpec::Perfect).unwrap_err();
        assert!(refusal.to_string().contains("too large to solve"), "{name}");
        assert!(game(name).solver().is_err());
    }
}

#[test]
fn a_trial_finds_a_quick_win_on_a_large_board_and_keeps_to_its_budget() {
    let job = Job::default();
    assert_eq!(finish(try_to_solve(&compiled("connect-four:line=3"), 1_000_000, &job)), Some(FIRST));
    for name in ["hex:size=5", "gomoku", &MORRIS.replace("size: 3", "size: 9").replace("line: 3", "line: 4")] {
        let job = Job::default();
        assert_eq!(finish(try_to_solve(&compiled(name), 100_000, &job)), None);
        assert!(job.searched() < 200_000, "{name}");
    }
}

#[test]
fn both_methods_pause_and_can_be_cancelled() {
    for name in ["connect-four:rows=5,columns=4", &MORRIS.replace("size: 3", "columns: 4\nrows: 3")] {
        check_pausing(2, async |job| {
            let game = compiled(name);
            solver_for(&game).unwrap().score(&game.start(), job).await
        });
    }
}

#[test]
fn the_coach_is_exact_in_a_small_game() {
    let hex = game("hex:size=3");
    let job = Job::default();
    let counsel = finish(hex.coach().unwrap().advise(&PlayerSpec::Mcts(20), &[], Seed(0), &job)).unwrap().unwrap();
    let wins = counsel.advice.estimates.iter().filter(|estimate| estimate.proven && estimate.shares[0] == 1.0);
    let mut wins: Vec<_> = wins.map(|estimate| hex.rules.name(estimate.candidate)).collect();
    wins.sort();
    assert_eq!(wins, ["a2", "a3", "b2", "c1", "c2"]);
}

#[test]
fn a_search_for_a_loss_knows_a_position_again() {
    let walkers = game("size: 3\nstart: {first: a1, second: c3}\nmoves: [step]\nends: [{lose: no-move}]");
    let strategy = checked("format: 1\nname: Any\ngame: any\nstart: a\nnodes: {a: {block: sudden-death}}");
    let found = finish(walkers.players.find_loss(&strategy, Seat::First, 2000, &Job::default())).unwrap();
    assert!(matches!(found, LossSearch::Exhausted { .. }), "{found:?}");
}
