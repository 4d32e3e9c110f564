//! What holds for any results, ranges and games.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::examples::three;
use crate::arena::analysis::mistake::followed_by;
use crate::arena::analysis::review::{self, Review};
use crate::arena::analysis::{Scorecard, exam, knobs};
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::player::{Ending, Record};
use crate::testing::cases;

/// For each of three opponents, how both games of each of `pairs` pairs ended.
fn outcomes(pairs: usize) -> impl Strategy<Value = Vec<Vec<[Outcome; 2]>>> {
    let outcome = select(vec![Outcome::Won(Seat::First), Outcome::Won(Seat::Second), Outcome::Drawn]);
    vec(vec(proptest::array::uniform2(outcome), pairs), 3)
}

/// The measured player starts the first game of each pair.
fn scorecard(outcomes: &[Vec<[Outcome; 2]>]) -> Scorecard {
    let record = |players: [usize; 2], outcome| Record {
        players: players.into_iter().collect(),
        moves: Vec::new(),
        outcome,
        ending: Ending::PlayedOut,
        takings: None,
        number: 0,
        had_chance: true,
    };
    let mut scorecard = Scorecard::new(&three(), outcomes.len());
    for (opponent, pairs) in outcomes.iter().enumerate() {
        for [first, second] in pairs {
            scorecard.add(opponent, &[record([0, 1 + opponent], *first), record([1 + opponent, 0], *second)]);
        }
    }
    scorecard
}

/// A whole game of tic-tac-toe.
fn random_game(seed: u64) -> Vec<Move> {
    let mut chance = Seed(seed).chance();
    let mut moves = Vec::new();
    loop {
        let legal = three().rules.position(&moves).legal;
        if legal.is_empty() {
            return moves;
        }
        moves.push(legal[chance.below(legal.len())]);
    }
}

fn value(moves: &[Move]) -> Outcome {
    finish(three().solver().unwrap().perfect_outcome(moves, &Job::default())).unwrap()
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn the_shares_of_both_sides_add_up_to_one(own in (1..20usize).prop_flat_map(outcomes)) {
        let swap_seats = |pairs: &Vec<[Outcome; 2]>| pairs.iter().map(|[first, second]| [*second, *first]).collect();
        let other: Vec<Vec<_>> = own.iter().map(swap_seats).collect();
        let [own, other] = [own, other].map(|outcomes| scorecard(&outcomes).mean().unwrap());
        prop_assert!((own.value + other.value - 1.0).abs() < 1e-9 && (own.margin - other.margin).abs() < 1e-9);
        let [low, high] = own.ends();
        prop_assert!(0.0 <= low && low <= own.value && own.value <= high && high <= 1.0 && low < high);
    }

    #[test]
    fn a_gain_is_the_difference_of_the_means_and_the_loss_of_the_other_side(a in outcomes(8), b in outcomes(8)) {
        let [a, b] = [scorecard(&a), scorecard(&b)];
        let gain = a.gain_over(&b).unwrap();
        let loss = b.gain_over(&a).unwrap();
        prop_assert!((gain.value - (a.mean().unwrap().value - b.mean().unwrap().value)).abs() < 1e-9);
        prop_assert_eq!((gain.value, gain.margin), (-loss.value, loss.margin));
        prop_assert!(!a.gain_over(&a).unwrap().is_clear());
    }

    #[test]
    fn the_values_of_a_knob_rise_evenly_within_its_range(low in -1e4..1e4, width in 1e-2..1e4, count in 2..=101usize) {
        let values = knobs::evenly_spaced([low, low + width], count);
        prop_assert_eq!(values.len(), count);
        let step: f64 = width / (count - 1) as f64;
        for (index, value) in values.into_iter().enumerate() {
            prop_assert!((low..=low + width).contains(&value));
            prop_assert!((value - (low + step * index as f64)).abs() <= step / 10.0, "{value}");
        }
    }

    #[test]
    fn a_review_names_the_last_move_that_changed_the_value_and_one_that_kept_it(seed: u64) {
        let moves = random_game(seed);
        let last_change = (0..moves.len()).rfind(|ply| value(&moves[..*ply]) != value(&moves));
        match finish(review::review(&three(), &moves, &Job::default())).unwrap().unwrap() {
            Review::Foregone(result) => prop_assert_eq!((last_change, result), (None, value(&[]))),
            Review::Turned(mistake, lost) => {
                prop_assert_eq!(last_change, Some(mistake.before.len()));
                prop_assert_eq!(mistake.played, moves[mistake.before.len()]);
                prop_assert_eq!([value(&mistake.before), value(&followed_by(&mistake.before, mistake.better))], [lost; 2]);
            }
        }
    }

    #[test]
    fn an_exam_is_read_as_it_was_written(seed: u64) {
        let game = three();
        let moves = random_game(seed);
        let solve = |plies| finish(exam::solve(&game, game.solver().unwrap(), &moves[..plies], &Job::default()));
        let positions: Vec<_> = (0..moves.len()).filter_map(solve).collect();
        prop_assert_eq!(exam::from_lines(&game, &exam::to_lines(&game, &positions)), Ok(positions));
    }
}
