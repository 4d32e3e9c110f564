use std::cmp::Ordering;
use std::collections::HashSet;
use std::sync::Arc;

use super::bags::{self, Bags};
use super::cards::{CardSet, Deck};
use super::evolution::{self, Evolution};
use super::game_tree::GameCounts;
use super::hoyle::Hoyle;
use super::sparring::{best_squares, legal_squares};
use super::*;
use crate::arena::analysis::prove::{Proof, prove};
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::base::storage::Location;
use crate::engine::blocks::advisors::{ALL, Advisor};
use crate::engine::game::{Game, Move, Outcome, Playthrough, Seat};
use crate::engine::player::PlayerSpec;
use crate::engine::search::solver::{Exhaustive, Solver};
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::knowledge::{Knowledge, Table};
use crate::engine::strategy::{Document, Source, pack, to_yaml};
use crate::games::catalog;
use crate::games::tic_tac_toe::cards::Slips;
use crate::games::tic_tac_toe::{Grid, TicTacToe};
use crate::teach::testing::assert_stops_midway;
use crate::testing::{checked, file, report};

fn saved(document: &Document) -> Arc<Checked> {
    checked(&to_yaml(document))
}

fn proof(document: &Document, seat: Seat) -> Proof {
    finish(prove(&catalog::game(&document.game).unwrap(), &saved(document), seat, 100_000, &Job::default()))
        .unwrap()
        .unwrap()
}

fn deck(typed: &str) -> Deck {
    Deck::parse(typed).unwrap()
}

#[test]
fn the_known_decks_have_their_known_proofs() {
    assert!(matches!(
        proof(&deck("[6] [3,6] [1,2,6] [1,2,6,5] [1,2,5]").to_document("A", &CardSet::default()), Seat::First),
        Proof::NeverLoses { .. }
    ));
    let second = proof(&deck("7 6 / 2 9 6 / 1 2 6 / 1 2 5").to_document("B", &CardSet::default()), Seat::Second);
    assert!(matches!(second, Proof::CanLose { moves, .. } if moves.len() == 7));
    assert!(["11", "0", "a", "1/1/1/1/1/1"].iter().all(|typed| Deck::parse(typed).is_err()));
}

#[test]
fn the_tree_has_the_known_numbers_of_games() {
    let games = |merges| {
        let branches = finish(game_tree::branches(&any_game(TicTacToe::Usual), &[], merges, &Job::default())).unwrap();
        assert!(branches.iter().all(|branch| branch.value == Outcome::Drawn));
        let mut games = GameCounts::default();
        for branch in branches {
            games += branch.games.unwrap();
        }
        games
    };
    assert_eq!(games(false), GameCounts { first_wins: 131_184, draws: 46_080, second_wins: 77_904 });
    assert_eq!(games(true).total(), 26_830);
}

#[test]
fn the_units_worked_splice_comes_out() {
    let [one, other] = ["3 5 / 5 / 8 / 7 9 2 8 / 5", "5 / 7 6 / 2 / 4 1 8 / 8"].map(deck);
    let children = [one.spliced(&other, 3), other.spliced(&one, 3)];
    assert_eq!(children, [deck("3 5 / 5 / 8 / 4 1 8 / 8"), deck("5 / 7 6 / 2 / 7 9 2 8 / 5")]);
}

#[test]
fn losers_never_breed_the_classroom_dies_out_and_a_refilled_population_improves() {
    for seed in (0..5).map(Seed) {
        let mut classroom =
            Evolution::new(evolution::Settings { refills: false, ..Default::default() }, CardSet::default(), seed);
        let mut usual = Evolution::new(evolution::Settings::default(), CardSet::default(), seed);
        for _ in 1..50 {
            let generation = &classroom.latest;
            let parents: Vec<u32> = generation
                .splices
                .iter()
                .flat_map(|splice| splice.parents)
                .map(|parent| generation.played[parent].fitness)
                .collect();
            assert!(parents.is_sorted_by(|a, b| a >= b) && !parents.contains(&0));
            for played in &generation.played {
                let outcome = Playthrough::after(&TicTacToe::Usual, &played.moves).outcome();
                assert_eq!(played.fitness == 4, outcome == Some(Outcome::Won(Seat::First)) && played.moves.len() == 5);
            }
            classroom.advance();
            usual.advance();
        }
        assert!(classroom.has_died_out() && usual.history.iter().all(|stats| stats.decks == 24));
        assert!(usual.fresh_fitness(&usual.latest, seed) > usual.fresh_fitness(&usual.first, seed));
    }
}

#[test]
fn the_curve_shows_whether_the_decks_got_better() {
    for seed in (0..3).map(Seed) {
        let mut evolution = Evolution::new(evolution::Settings::default(), CardSet::default(), seed);
        for _ in 1..20 {
            evolution.advance();
        }
        let [won, lost] = [0, 1].map(|line| evolution.curve().lines[line].values.clone());
        for (place, generation) in [(0, &evolution.first), (19, &evolution.latest)] {
            let decks = &generation.played;
            let exact = |played: &evolution::Individual| exact_shares(&played.deck, &TicTacToe::Usual.start(), 0);
            for (line, shown) in [won[place], lost[place]].into_iter().enumerate() {
                let truth = decks.iter().map(|played| exact(played)[line]).sum::<f64>() / decks.len() as f64;
                assert!((shown.unwrap() - truth).abs() < 0.05, "{seed:?}, generation {place}: {shown:?}, {truth}");
            }
        }
        assert!(lost[19] < lost[0]);
    }
}

/// The deck's chances to win and to lose against random moves.
fn exact_shares(deck: &Deck, grid: &Grid, ply: usize) -> [f64; 2] {
    let game = TicTacToe::Usual;
    if let Some(outcome) = game.outcome(grid) {
        return Seat::BOTH.map(|seat| f64::from(outcome == Outcome::Won(seat)));
    }
    let moves = if ply.is_multiple_of(2) { deck.squares(grid, &CardSet::default()) } else { legal_squares(game, grid) };
    let mut shares = if moves.count() == 0 { [0.0, 1.0] } else { [0.0; 2] };
    for place in moves {
        let after = exact_shares(deck, &game.play(grid, Move::at(place)), ply + 1);
        shares = [0, 1].map(|line| shares[line] + after[line] / moves.count() as f64);
    }
    shares
}

fn trained(game: TicTacToe, slips: Slips, seat: Option<Seat>, rewards: bool) -> Bags {
    let mut machine = Bags::new(bags::Settings { game, slips, seat, rewards, opponent: Opponent::Watchful }, Seed(1));
    while machine.safety() == bags::Safety::CanLose {
        for _ in 0..5000 {
            machine.practise();
        }
        assert!(machine.games < 5_000_000);
    }
    machine
}

#[test]
fn trained_bags_cannot_be_beaten_but_no_cards_are_safe_for_the_second_player() {
    for (game, slips, seat, rewards) in [
        (TicTacToe::Usual, Slips::Cards, Some(Seat::First), false),
        (TicTacToe::Usual, Slips::Squares, None, false),
        (TicTacToe::Usual, Slips::Squares, None, true),
        (TicTacToe::Lose, Slips::Squares, None, false),
    ] {
        let document = trained(game, slips, seat, rewards).to_document("Bags");
        for seat in seat.map_or(Seat::BOTH.to_vec(), |seat| vec![seat]) {
            assert!(matches!(proof(&document, seat), Proof::NeverLoses { .. }), "{game:?} {slips:?} {seat:?}");
        }
    }
    assert_eq!(trained(TicTacToe::Usual, Slips::Cards, Some(Seat::Second), false).safety(), bags::Safety::Hopeless);
}

#[test]
fn bags_that_start_late_learn_only_that_ending_and_keep_it_when_they_start_earlier() {
    let game = any_game(TicTacToe::Usual);
    let read = |moves| game.rules.read_moves(moves).unwrap();
    let (slips, seat) = (Slips::Cards, Some(Seat::First));
    let rules = bags::Settings { game: TicTacToe::Usual, slips, seat, rewards: false, opponent: Opponent::Watchful };
    let mut machine = Bags::new(rules, Seed(1));
    let late = read("5 2 1 9 3 7");
    assert!(!machine.start_from(&read("1 4 2 5 3")) && machine.start_from(&late));
    for _ in 0..300 {
        assert!(machine.practise().0.starts_with(&late));
    }
    let bag = machine.bag(&cards::grid_after(&late));
    assert_eq!((machine.safety(), bag), (bags::Safety::Safe, [0, 1, 0, 0, 0, 0, 0, 0, 0, 0]));
    assert!(machine.start_from(&late[..4]));
    assert_eq!((machine.safety(), machine.bag(&cards::grid_after(&late))), (bags::Safety::CanLose, bag));

    // The opponent can win before the machine has moved, which leaves it nothing to learn.
    assert!(machine.start_from(&read("1 4 2 5 9")));
    while machine.safety() == bags::Safety::CanLose && machine.games < 20_000 {
        machine.practise();
    }
    assert_eq!(machine.safety(), bags::Safety::Hopeless);
}

#[test]
fn an_emptied_bag_costs_the_slip_before_it() {
    let rules = bags::Settings {
        game: TicTacToe::Usual,
        slips: Slips::Squares,
        seat: None,
        rewards: false,
        opponent: Opponent::Random,
    };
    let mut machine = Bags::new(rules, Seed(1));
    let start = TicTacToe::Usual.start();
    let first = machine.draw(&start).unwrap();
    let later = TicTacToe::Usual.play(&start, Move(0));
    for slip in 1..=9 {
        assert_eq!(machine.bag(&start).iter().sum::<u8>(), 9);
        machine.conclude(&[first, bags::DrawnSlip { grid: later, slip, ..first }], true);
    }
    assert_eq!((machine.bag(&start)[usize::from(first.slip) - 1], machine.draw(&later)), (0, None));
}

fn after_test(name: &str, learns: bool, seed: u64) -> Hoyle {
    let mut hoyle = Hoyle::new(&catalog::game(name).unwrap(), catalog::hoyle().clone(), learns, Seed(seed));
    while !hoyle.test.is_passed() && hoyle.test.contests.len() < 100 {
        finish(hoyle.contest(&Job::default())).unwrap();
    }
    hoyle
}

#[test]
fn hoyle_passes_its_test_but_not_without_learning() {
    for name in ["tic-tac-toe", "lose-tic-tac-toe", "achi"] {
        assert!(after_test(name, true, 1).test.is_passed(), "{name}");
    }
    assert!(!after_test("lose-tic-tac-toe", false, 1).test.is_passed());
}

#[test]
fn hoyle_resigns_a_sure_loss_in_its_test_and_plays_on_elsewhere() {
    let test = after_test("lose-tic-tac-toe", true, 2).test;
    assert!(test.contests.iter().any(|contest| test.game.rules.position(&contest.moves).outcome.is_none()));

    let (game, job) = (catalog::default_game(), Job::default());
    let lost = game.rules.read_moves("44443534332154551113351577777761").unwrap();
    let hoyle = crate::testing::bundled("hoyle");
    assert!(game.players.rate(&hoyle, &lost, Seed(0)).unwrap().iter().all(|rated| rated.score.is_none()));
    let decision = finish(game.players.decide(&PlayerSpec::Graph(hoyle), &lost, Seed(0), 1_000_000, &job));
    assert!(decision.unwrap().choice.is_ok());
}

#[test]
fn every_significant_state_is_true() {
    let mut found = 0;
    for name in ["lose-tic-tac-toe", "achi"] {
        let test = after_test(name, true, 2).test;
        for before in
            test.contests.iter().flat_map(|contest| (0..contest.moves.len()).map(|plies| &contest.moves[..plies]))
        {
            let (position, comments) =
                (test.game.rules.position(before), test.advisors().unwrap().comments(&test.knowledge, before));
            for (place, legal) in position.legal.iter().enumerate() {
                let truth =
                    finish(test.game.solver().unwrap().perfect_score(&[before, &[*legal]].concat(), &Job::default()))
                        .unwrap();
                assert!(comments[Advisor::Win as usize][place] == 0.0 || truth < 0);
                assert!(
                    [Advisor::DontLose, Advisor::Lookahead, Advisor::Resign]
                        .iter()
                        .all(|one| comments[*one as usize][place] == 0.0)
                        || truth > 0
                );
                found += usize::from(comments[Advisor::DontLose as usize][place] != 0.0);
            }
        }
    }
    assert!(found > 0);
}

#[test]
fn one_lost_contest_gives_each_learning_advisor_something_to_say() {
    let game = any_game(TicTacToe::Usual);
    let mut knowledge = Knowledge::default();
    let advisors = game.advisors.as_ref().unwrap();
    let read = |moves| game.rules.read_moves(moves).unwrap();
    finish(advisors.learn(
        &mut knowledge,
        &read("1 5 9 3 7 4 8"),
        Seat::Second,
        Outcome::Won(Seat::First),
        &Job::default(),
    ));
    let signs = |advisor: Advisor, moves| {
        let comments = &advisors.comments(&knowledge, &read(moves))[advisor as usize];
        comments
            .iter()
            .map(|strength| match strength.partial_cmp(&0.0).unwrap() {
                Ordering::Less => '-',
                Ordering::Equal => '.',
                Ordering::Greater => '+',
            })
            .collect::<String>()
    };
    assert_eq!([Advisor::Start, Advisor::Copycat].map(|advisor| signs(advisor, "")), ["+.+...+.+"; 2]);
    assert_eq!(
        [Advisor::Fork, Advisor::NotAgain, Advisor::DontLose].map(|advisor| signs(advisor, "3 5 7")),
        ["-....-"; 3]
    );
    assert_eq!([signs(Advisor::Win, "1 5 9 3"), signs(Advisor::Leery, "2")], ["...+.", "...-...."]);
    assert!(signs(Advisor::Patsy, "1").contains('-') && signs(Advisor::Again, "1") == "........");
    assert!(ALL.iter().enumerate().all(|(place, (advisor, _))| *advisor as usize == place));
}

#[test]
fn knowledge_is_saved_whole_travels_in_a_packed_strategy_and_is_checked() {
    let folder = Location::in_memory();
    let hoyle = after_test("lose-tic-tac-toe", true, 3);
    assert_eq!(saved(&hoyle.to_document()).document().main.knowledge.as_deref(), Some(&hoyle.test.knowledge));
    assert!(hoyle.test.knowledge.count(Table::SignificantStates) > 0);
    file(&folder, "taught.yaml", &to_yaml(&hoyle.to_document()));
    let user = "game: lose-tic-tac-toe\nstart: a\nnodes:\n  a: {block: use-strategy, with: {strategy: taught}, exits: {next: b}}\n  b: {block: advisor-again}";
    let source = Arc::new(Source::load(&file(&folder, "user.yaml", user)).unwrap());
    let scores = |strategy: &Checked| hoyle.test.game.players.rate(strategy, &[], Seed(0)).unwrap();
    let own = scores(&catalog::check(source.clone()).into_checked().unwrap());
    assert!(own[4].score > Some(100.0) && own == scores(&saved(&pack(&source).unwrap())));
    for (section, key) in
        [("{format: 2}", "format-too-new"), ("{forks: {a: [1]}}", "knowledge-width"), ("{fork: {}}", "did-you-mean")]
    {
        let problems =
            report(&format!("{}knowledge: {section}", crate::testing::adding(1))).into_checked().unwrap_err().problems;
        assert_eq!(problems[0].message.key(), key);
    }
}

#[test]
fn the_perfect_opponent_has_the_solvers_best_moves_in_every_position() {
    for game in [TicTacToe::Usual, TicTacToe::Lose] {
        let solver = Exhaustive::new(Arc::new(game));
        let mut seen = HashSet::new();
        let mut waiting = vec![game.start()];
        while let Some(grid) = waiting.pop() {
            if game.outcome(&grid).is_none() && seen.insert(grid) {
                let best: Vec<Move> = best_squares(game, &grid).map(Move::at).collect();
                assert_eq!(Some(best), finish(solver.optimal_moves(&grid, &Job::default())), "{grid:?}");
                waiting.extend(legal_squares(game, &grid).map(|place| game.play(&grid, Move::at(place))));
            }
        }
        assert!(seen.len() > 4000);
    }
}

#[test]
fn the_tree_and_hoyles_contests_can_stop_midway() {
    let game = any_game(TicTacToe::Usual);
    assert_stops_midway(20, async |job| game_tree::branches(&game, &[Move(4)], false, job).await.is_some());
    assert_stops_midway(8, async |job| {
        let mut hoyle = Hoyle::new(&game, catalog::hoyle().clone(), true, Seed(1));
        let is_played = hoyle.contest(job).await.unwrap();
        assert_eq!(hoyle.test.contests.len(), usize::from(is_played));
        assert_eq!(hoyle.test.knowledge != Knowledge::default(), is_played);
        is_played
    });
}
