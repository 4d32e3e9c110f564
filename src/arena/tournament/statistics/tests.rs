use super::*;
use crate::arena::tournament::standings::standings;
use crate::arena::tournament::{Pairing, System};
use crate::base::chance::{Chance, Seed};
use crate::engine::game::{Outcome, Seat};
use crate::engine::player::{Ending, Fixture, Record};

/// `result` gives `a`'s half points in the game of a number.
fn pairing([a, b]: [usize; 2], games: u64, had_chance: bool, mut result: impl FnMut(u64) -> usize) -> Pairing {
    let mut pairing = Pairing::new(0, a, b);
    for number in 0..games {
        let seat = Seat::BOTH[number as usize % 2];
        let outcome = [Outcome::Won(seat.other()), Outcome::Drawn, Outcome::Won(seat)][result(number)];
        let players = Fixture::in_rotation(&[a, b], 0, Seed(0), number).players;
        pairing.count(&Record {
            players,
            moves: Vec::new(),
            takings: None,
            outcome,
            ending: Ending::PlayedOut,
            number,
            had_chance,
        });
    }
    pairing
}

fn statistics(entrants: usize, pairings: &[Pairing], is_paired: bool) -> Statistics {
    Statistics::of(System::AllVsAll, pairings, &standings(System::AllVsAll, entrants, pairings), is_paired)
}

/// A way for games to go. Whoever starts gains `edge`. An opening, if there is one, adds `swing` to it or takes it off.
#[derive(Clone, Copy, Debug)]
struct World {
    games: u64,
    draws: f64,
    edge: f64,
    swing: f64,
}

const WORLDS: [World; 6] = [
    World { games: 100, draws: 0.0, edge: 0.0, swing: 0.0 },
    World { games: 100, draws: 0.3, edge: 0.0, swing: 0.0 },
    World { games: 100, draws: 0.05, edge: 0.9, swing: 0.0 },
    World { games: 100, draws: 0.05, edge: 0.2, swing: 0.9 },
    World { games: 400, draws: 0.1, edge: 0.0, swing: 1.0 },
    World { games: 40, draws: 0.05, edge: 0.3, swing: 0.0 },
];

impl World {
    /// Games in which `a` expects `share` of the points.
    fn play(self, entrants: [usize; 2], share: f64, chance: &mut Chance) -> Pairing {
        let room = share.min(1.0 - share);
        let mut advantage = 0.0;
        pairing(entrants, self.games, true, |number| {
            advantage = match number % 2 {
                0 => room * (self.edge + [self.swing, -self.swing][chance.below(2)] * (1.0 - self.edge)),
                _ => -advantage,
            };
            let (own, dice) = (share + advantage, chance.below(1 << 30) as f64 / f64::from(1 << 30));
            let half_drawn = self.draws * own.min(1.0 - own);
            usize::from(dice < own - half_drawn) + usize::from(dice < own + half_drawn)
        })
    }
}

#[track_caller]
fn assert_covers(hits: Vec<bool>, world: World) {
    let covered = hits.iter().filter(|hit| **hit).count() as f64 / hits.len() as f64;
    println!("{world:?}: {:.1}%", covered * 100.0);
    assert!((0.93..=0.97).contains(&covered), "{world:?}: {covered}");
}

#[test]
fn a_pairings_interval_covers_the_true_share_95_times_in_100() {
    for world in WORLDS {
        let mut chance = Seed(1).chance();
        let hit = |trial: u32| {
            let share = 0.1 + 0.8 * f64::from(trial) / 4000.0;
            let Interval { low, high } =
                Interval::of(&world.play([0, 1], share, &mut chance), world.swing > 0.0).unwrap();
            (low..=high).contains(&share)
        };
        assert_covers((0..4000).map(hit).collect(), world);
    }
}

#[test]
fn a_ratings_interval_covers_the_true_rating_95_times_in_100() {
    let league = World { games: 2, draws: 0.05, edge: 0.3, swing: 0.0 };
    for (world, entrants) in WORLDS.map(|world| (world, 5)).into_iter().chain([(league, 20)]) {
        let elo: Vec<f64> =
            (0..entrants).map(|entrant| 1300.0 + 400.0 * entrant as f64 / (entrants - 1) as f64).collect();
        let (mut chance, mut hits) = (Seed(2).chance(), Vec::new());
        for _ in 0..4000 / entrants {
            let meetings = (0..entrants).flat_map(|a| (a + 1..entrants).map(move |b| [a, b]));
            let play = |[a, b]: [usize; 2]| {
                world.play([a, b], 1.0 / (1.0 + 10f64.powf((elo[b] - elo[a]) / 400.0)), &mut chance)
            };
            let ratings = statistics(entrants, &meetings.map(play).collect::<Vec<_>>(), world.swing > 0.0).ratings;
            hits.extend(
                ratings.iter().zip(&elo).map(|(rating, elo)| (rating.elo - elo).abs() <= rating.margin.unwrap()),
            );
        }
        assert_covers(hits, world);
    }
}

#[test]
fn three_wins_in_four_are_191_elo() {
    let ratings =
        statistics(2, &[pairing([0, 1], 40_000, true, |number| if number % 8 < 2 { 0 } else { 2 })], false).ratings;
    assert_eq!(ratings.iter().map(|rating| rating.elo.round()).collect::<Vec<_>>(), [1595.0, 1405.0]);
}

#[test]
fn winning_every_game_gives_finite_figures() {
    for (games, is_paired) in [(2, false), (100, false), (100, true), (1_000_000, false)] {
        let sweep = [[0, 1], [0, 2], [1, 2]].map(|entrants| pairing(entrants, games, true, |_| 2));
        let Statistics { ratings, lead_is_clear, .. } = statistics(3, &sweep, is_paired);
        assert!(
            ratings
                .iter()
                .all(|rating| (0.0..6000.0).contains(&rating.elo.abs())
                    && (50.0..1000.0).contains(&rating.margin.unwrap())),
            "{ratings:?}"
        );
        assert_eq!(lead_is_clear, games > 2);
        let Interval { low, high } = Interval::of(&sweep[0], is_paired).unwrap();
        assert!(low < 1.0 && high == 1.0);
    }
}

#[test]
fn without_chance_there_is_no_interval_and_any_lead_is_clear() {
    let exact = [pairing([0, 1], 2, false, |number| 1 + number as usize)];
    let figures = statistics(2, &exact, false);
    assert_eq!((Interval::of(&exact[0], false), figures.ratings[0].margin, figures.lead_is_clear), (None, None, true));
}

#[test]
fn a_small_lead_is_not_clear() {
    let lead_is_clear = |won: u64| {
        statistics(2, &[pairing([0, 1], 100, true, |number| if number < won { 2 } else { 0 })], false).lead_is_clear
    };
    assert_eq!([50, 56, 66].map(lead_is_clear), [false, false, true]);
}

#[test]
fn rock_paper_scissors_is_found() {
    let circle = |games, third| {
        let pairings = [([0, 1], 2), ([1, 2], 2), ([0, 2], third)]
            .map(|(entrants, result)| pairing(entrants, games, true, |_| result));
        statistics(3, &pairings, false).circle.map(|circle| (circle.entrants, circle.is_clear))
    };
    assert_eq!(
        [circle(100, 0), circle(2, 0), circle(100, 2)],
        [Some(([0, 1, 2], true)), Some(([0, 1, 2], false)), None]
    );
}
