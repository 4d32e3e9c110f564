//! With no threads, each tool can be stopped midway, and gives what it gives with threads.

use super::examples::{MIXED, four, graph, moves, three};
use crate::arena::analysis::{
    Gauntlet, Scorecard, compare, disagreement, exam, grade, knobs, meter, progress, prove, review, what_if, worth,
};
use crate::arena::tournament::{self, Lineup, Setup};
use crate::base::chance::Seed;
use crate::base::storage::Location;
use crate::engine::game::Seat;
use crate::engine::player::PlayerSpec;
use crate::games::catalog;
use crate::testing::pausing::check_pausing;
use crate::testing::{bundled, checked, file, user_of};

const PAIRS: usize = 10;

fn gauntlet() -> Gauntlet {
    Gauntlet { game: four(), opponents: vec![PlayerSpec::Random], rotations: PAIRS as u64, seed: Seed(1) }
}

fn load(path: &Location) -> (Setup, Lineup) {
    let (setup, candidates) = tournament::load(path).unwrap();
    let lineup = Lineup::new(&setup, candidates);
    (setup, lineup)
}

#[test]
fn a_gauntlet_pauses_after_each_pair_of_games() {
    check_pausing(PAIRS, async |job| gauntlet().play(&graph("starter"), job).await.unwrap());
}

#[test]
fn a_gauntlet_pauses_within_a_search() {
    let one_pair = Gauntlet { rotations: 1, ..gauntlet() };
    check_pausing(8, async |job| one_pair.play(&PlayerSpec::Mcts(1000), job).await.unwrap());
}

#[test]
fn weighing_pauses_for_each_variant() {
    let strategy = checked(MIXED);
    check_pausing(4 * PAIRS, async |job| worth::weigh(&strategy, &gauntlet(), job).await.unwrap());
}

#[test]
fn sweeping_and_tuning_pause_for_each_value() {
    let strategy = checked(MIXED);
    let all = knobs::chosen(strategy.document(), &[]).unwrap();
    check_pausing(4 * PAIRS, async |job| knobs::sweep(&strategy, &all[0], 3, &gauntlet(), job).await.unwrap());
    check_pausing(10 * PAIRS, async |job| knobs::tune(&strategy, &all, &gauntlet(), job).await.unwrap());
}

#[test]
fn a_comparison_pauses_in_the_duel_and_against_the_field() {
    let duel = Setup { games: 1000, ..compare::usual_setup(&three(), Seed(1)) };
    check_pausing(4, async |job| compare::compare(&duel, [graph("starter"), PlayerSpec::Random], job).await.unwrap());

    let market = Setup { games: 2, ..compare::usual_setup(&catalog::game("price-war:rounds=3").unwrap(), Seed(1)) };
    check_pausing(160, async |job| {
        compare::compare(&market, [PlayerSpec::Random, PlayerSpec::Random], job).await.unwrap()
    });
}

#[test]
fn the_meter_pauses_after_each_pair_of_games() {
    let game = catalog::game("price-war:rounds=3").unwrap();
    check_pausing(40 * catalog::rungs(&game).count(), async |job| {
        let mut latest = Scorecard::default();
        let watch = |so_far: &Scorecard| latest.clone_from(so_far);
        let has_finished = meter::measure(&game, &PlayerSpec::Random, job, watch).await.unwrap();
        has_finished.then_some(latest)
    });
}

#[test]
fn an_exam_is_made_and_graded_a_position_at_a_time() {
    check_pausing(10, async |job| exam::generate(&three(), 12, Seed(1), job).await.unwrap());
    let positions = exam::bundled(&three()).unwrap().len();
    check_pausing(positions, async |job| grade::grade(&three(), &graph("starter"), Seed(1), job).await.unwrap());
}

#[test]
fn the_coach_is_asked_a_position_at_a_time() {
    let pairs_of_games = 4 * Gauntlet::usual(&three(), &PlayerSpec::Random).opponents.len();
    check_pausing(2 * pairs_of_games + 2, async |job| {
        disagreement::find(&three(), &graph("starter"), Seed(1), job).await.unwrap()
    });
}

#[test]
fn a_proof_pauses_in_its_search_and_in_its_sparring() {
    let strategy = bundled("chaos-ai");
    check_pausing(2, async |job| prove::prove(&four(), &strategy, Seat::First, 1_500_000, job).await.unwrap());

    let safe = checked(
        "game: tic-tac-toe\nstart: a\nnodes:\n  b: {block: veto}
  a: {block: look-ahead, with: {plies: 6}, exits: {opponent: b}}",
    );
    check_pausing(30, async |job| prove::prove(&three(), &safe, Seat::Second, 1, job).await.unwrap());
}

#[test]
fn a_review_pauses_after_each_position() {
    let drawn = moves(&three(), "5 1 2 8 7 3 6 4 9");
    check_pausing(9, async |job| review::review(&three(), &drawn, job).await.unwrap());
}

#[test]
fn progress_pauses_for_each_team() {
    let folder = Location::in_memory();
    for name in ["a.yaml", "b.yaml"] {
        file(&folder, name, &format!("game: tic-tac-toe\n{}", user_of("starter")));
    }
    let saved = [load(&folder)];
    check_pausing(progress::GAMES_EACH as usize, async |job| progress::measure(&saved, job).await.unwrap());
}

#[test]
fn what_if_pauses_in_its_games_and_in_its_resamples() {
    let yaml = "game: price-war\nscenario: {rounds: 4}\nsystem: knockout\nplayers: [random, random, random]";
    let (setup, lineup) = load(&file(&Location::in_memory(), "cup.yaml", yaml));
    check_pausing(400, async |job| what_if::rerun(&setup, &lineup, job).await.unwrap());
    // This one is cancelled before any resample.
    check_pausing(8, async |job| what_if::rerun(&setup, &lineup, job).await.unwrap());
}
