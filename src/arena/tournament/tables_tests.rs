//! Tournaments in markets of more than two firms.

use super::*;
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::engine::game::{Outcome, PerSeat, Seat, Takings};
use crate::engine::player::{Effort, Ending, Fixture, Opinion, Record};
use crate::games::catalog;
use crate::testing::file;

/// It plays as `cost-plus` does, and gives up in the third round.
const QUITTER: &str = "name: Quitter\ngame: price-war\nno-move: forfeit\nstart: a\nnodes:
  a: {block: turn-is, with: {turn: 3}, exits: {yes: b, no: c}}
  b: {block: veto}\n  c: {block: use-strategy, with: {strategy: cost-plus}}";

#[derive(Default)]
struct Markets(Vec<Record>);

impl GameLog for Markets {
    fn keep(&mut self, _: usize, records: &[Record], _: bool) -> Result<()> {
        self.0.extend_from_slice(records);
        Ok(())
    }
}

fn prepare(yaml: &str) -> (Setup, Lineup) {
    let folder = Location::in_memory();
    file(&folder, "quitter.yaml", QUITTER);
    let (setup, candidates) = load(&file(&folder, "cup.yaml", &format!("game: price-war\n{yaml}"))).unwrap();
    let lineup = Lineup::new(&setup, candidates);
    assert_eq!(lineup.rejected, []);
    (setup, lineup)
}

fn play(yaml: &str, threads: usize) -> (Results, Vec<Record>) {
    let (setup, lineup) = prepare(yaml);
    let job = crate::native::threads::job(Some(threads));
    let mut markets = Markets::default();
    let results = finish(run(&setup, &lineup, &job, &mut markets)).unwrap();
    assert_eq!(job.progress(), (markets.0.len() as u64, markets.0.len() as u64));
    (results, markets.0)
}

#[test]
fn the_markets_depend_on_neither_the_threads_nor_the_order_of_players() {
    let start = "scenario: {firms: 3, rounds: 4, noise: 10, mistakes: 10}\ngames: 21\nopening: 1\nplayers:";
    let (_, markets) = play(&format!("{start} [random, matcher, premium, undercutter, cost-plus]"), 1);
    assert_eq!(markets.len(), 35);
    assert_eq!(play(&format!("{start} [cost-plus, undercutter, premium, random, matcher]"), 3).1, markets);
    assert_ne!(play(&format!("seed: 1\n{start} [random, matcher, premium, undercutter, cost-plus]"), 1).1, markets);
}

#[test]
fn the_standings_and_the_pairings_add_up_the_markets() {
    let yaml = "scenario: {firms: 4, rounds: 4}\ngames: 7\nplayers: [random, random, matcher, premium, undercutter]";
    let (results, markets) = play(yaml, 2);
    assert_eq!(results.notes()[0].key(), "tables-more-markets");
    let cents = |record: &Record, entrant: usize| {
        Some(record.takings()?.cents[record.players.iter().position(|player| *player == entrant)?])
    };
    for standing in &results.standings {
        let own: Vec<i64> = markets.iter().filter_map(|record| cents(record, standing.entrant)).collect();
        assert_eq!((own.len(), standing.tally.played()), (8, 8));
        assert_eq!(standing.points, own.iter().sum::<i64>() as f64 / 800.0);
    }
    assert!(results.standings.is_sorted_by(|a, b| a.points >= b.points));
    for pairing in &results.pairings {
        let shared = markets.iter().filter_map(|record| cents(record, pairing.a).zip(cents(record, pairing.b)));
        let won = shared.clone().filter(|(a, b)| a > b).count() as u64;
        assert_eq!((pairing.tally.won, pairing.tally.played()), (won, shared.count() as u64));
    }
    assert!(results.samples().eq(&markets));
}

#[test]
fn a_replay_finds_the_very_choices_of_a_market() {
    let (results, markets) = play("scenario: {firms: 3, rounds: 3}\ngames: 3\nplayers: [random, matcher, premium]", 1);
    let specs: Vec<_> = results.lineup.entrants.iter().map(|entrant| entrant.spec.clone()).collect();
    let players = results.setup.game.players.prepare(&specs, 100_000).unwrap();
    for record in &markets {
        assert_eq!(players.referee().play(&results.fixture_of(record), &Job::default()).as_ref(), Some(record));
    }
}

#[test]
fn too_few_entrants_and_a_knockout_are_refused_and_a_league_is_an_all_vs_all() {
    let refusal = |yaml: &str| {
        let (setup, lineup) = prepare(&format!("scenario: {{firms: 3, rounds: 2}}\n{yaml}"));
        lineup.check_playable(&setup).err().map(|cause| cause.key().to_owned())
    };
    assert_eq!(refusal("players: [matcher, premium]").unwrap(), "tables-too-few");
    assert_eq!(refusal("system: knockout\nplayers: [matcher, premium, random]").unwrap(), "tables-no-knockout");
    let three = "scenario: {firms: 3, rounds: 2}\nplayers: [matcher, premium, random]";
    assert_eq!(play(&format!("system: league\n{three}"), 1).1, play(three, 1).1);
}

#[test]
fn settings_follow_a_change_in_the_number_of_firms() {
    let [two, five] = ["price-war", "price-war:firms=5"].map(|name| catalog::game(name).unwrap());
    let moved = Setup::new("", &two, System::Knockout).moved_to(&five);
    assert_eq!((moved.system, moved.games), (System::AllVsAll, 100));
    assert_eq!(Setup { games: 7, ..moved }.moved_to(&two).games, 8);
}

#[test]
fn a_forfeit_earns_nothing_and_leaves_the_rivals_as_they_would_have_been() {
    let start = "scenario: {firms: 3, rounds: 6}\ngames: 6\nplayers: [cost-plus, cost-plus, ";
    let usual = play(&format!("{start}cost-plus]"), 1).0.standings[0].points;
    assert!(usual > 0.0);
    for rest in ["quitter.yaml]", "cost-plus, quitter.yaml, quitter.yaml]"] {
        let (results, markets) = play(&format!("{start}{rest}"), 2);
        for standing in &results.standings {
            let forfeits = results.forfeits[standing.entrant].as_ref().map(|forfeits| forfeits.count);
            if results.name(standing.entrant).starts_with("Quitter") {
                assert!(standing.points <= 0.0);
                assert_eq!((forfeits, standing.tally.lost), (Some(6), 6));
            } else {
                assert_eq!((standing.points, forfeits), (usual, None));
            }
        }
        let record = markets.iter().find(|record| !record.replaced().is_empty()).unwrap();
        let ply = record.replaced()[0].plies;
        assert_eq!((record.moves.len(), results.mover(record, ply).is_some()), (18, false));
        let opinions = finish(results.opinions(record, Effort::ANY, &Job::default()));
        assert!(opinions[ply - 1] != Opinion::None && opinions[ply] == Opinion::None);
    }
}

#[test]
fn a_market_in_which_all_forfeit_still_ends_and_nobody_wins_it() {
    let yaml = "scenario: {firms: 3, rounds: 4}\ngames: 3\nplayers: [quitter.yaml, quitter.yaml, quitter.yaml]";
    let (results, markets) = play(yaml, 1);
    assert!(markets.iter().all(|record| record.replaced().len() == 3 && record.outcome == Outcome::Drawn));
    assert!(results.standings.iter().all(|standing| standing.tally.lost == 3));
}

#[test]
fn only_a_field_that_plays_every_table_with_no_chance_is_exact() {
    let start = "scenario: {firms: 3, rounds: 3}\ngames: 12\nplayers: [cost-plus, premium, undercutter";
    let exact = play(&format!("{start}]"), 1).0;
    assert_eq!((exact.is_exact(), exact.statistics.profit_margins), (true, vec![None; 3]));
    for more in ["random", "premium, matcher"] {
        let results = play(&format!("{start}, {more}]"), 1).0;
        assert!(!results.is_exact() && results.statistics.profit_margins.iter().all(Option::is_some));
    }
}

/// Made-up profits whose true means are known. The first two entrants are equally good, and far ahead.
struct Model {
    /// How much the luck of a deal, and that of a single firm in a single market, can change a profit.
    luck: [i64; 2],
}

impl Model {
    const ENTRANTS: usize = 9;

    /// The toughest at a table sets the tone for all, and each rival takes something away.
    fn plain_cents(entrant: usize, table: &[usize]) -> i64 {
        let toughness = |one: &usize| (*one).max(1) as i64;
        let rivals: i64 = table.iter().filter(|one| **one != entrant).map(toughness).sum();
        let skill = if entrant < 2 { 100_000 } else { 50_000 };
        skill - 900 * table.iter().map(toughness).max().unwrap() - 300 * rivals
    }

    /// At tables of three.
    fn true_profit(entrant: usize) -> f64 {
        let pairs = (0..Self::ENTRANTS).flat_map(|b| (0..b).map(move |a| [entrant, a, b]));
        let tables: Vec<_> = pairs.filter(|table| !table[1..].contains(&entrant)).collect();
        tables.iter().map(|table| Self::plain_cents(entrant, table) as f64).sum::<f64>() / tables.len() as f64 / 100.0
    }
}

impl GameLog for Model {
    fn recall(&mut self, fixture: &Fixture) -> Option<Record> {
        let roll = |seed: Seed, most: i64| seed.chance().below(2 * most as usize + 1) as i64 - most;
        let cents = |(seat, entrant): (Seat, usize)| {
            // A good year does more for some than for others.
            let shared = roll(fixture.luck, self.luck[0]) * (1 + entrant as i64 % 2);
            Self::plain_cents(entrant, &fixture.players) + shared + roll(fixture.seed.with(seat as u64), self.luck[1])
        };
        let cents: PerSeat<i64> = Seat::ALL.into_iter().zip(fixture.players).map(cents).collect();
        Some(Record {
            players: fixture.players,
            moves: Vec::new(),
            outcome: Outcome::of_amounts(&cents),
            ending: Ending::PlayedOut,
            takings: Some(Box::new(Takings { cents, is_bust: cents.iter().map(|_| false).collect() })),
            number: fixture.number,
            had_chance: true,
        })
    }

    fn keep(&mut self, _: usize, _: &[Record], _: bool) -> Result<()> {
        Ok(())
    }
}

#[test]
fn intervals_hold_the_true_profit_and_equals_are_seldom_told_apart() {
    const RUNS: u64 = 200;
    let (setup, lineup) =
        prepare(&format!("scenario: {{firms: 3}}\nplayers: [{}]", ["random"; Model::ENTRANTS].join(",")));
    // With no luck, only the deals differ. They even each other out, so those intervals err on the wide side.
    for (luck, games, most_covered) in [([20_000, 0], 30, 0.985), ([5000, 10_000], 13, 0.985), ([0, 0], 24, 1.0)] {
        let (mut covered, mut told_apart) = (0, 0);
        for seed in 0..RUNS {
            let setup = Setup { games, seed: Seed(seed), ..setup.clone() };
            let results = finish(recount(&setup, &lineup, &Job::default(), &mut Model { luck })).unwrap();
            for Standing { entrant, points, .. } in results.standings {
                let margin = results.statistics.profit_margins[entrant].unwrap();
                covered += u32::from((points - Model::true_profit(entrant)).abs() <= margin + 1e-6);
            }
            told_apart += u64::from(results.statistics.lead_is_clear);
        }
        let covered = f64::from(covered) / (RUNS as f64 * Model::ENTRANTS as f64);
        println!("luck {luck:?}: {covered} covered, {told_apart} of {RUNS} told apart");
        assert!((0.92..=most_covered).contains(&covered), "luck {luck:?}: {covered}");
        assert!(told_apart <= RUNS / 11, "luck {luck:?}: {told_apart}");
    }
}
