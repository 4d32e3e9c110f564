mod bundled_firms;
mod many_firms;

use super::rules::{Books, Business};
use super::*;
use crate::base::chance::{Chance, Seed};
use crate::base::job::Job;
use crate::base::scene::{Outline, Palette, Rect, Size};
use crate::engine::game::{Game, Marks, Move, Playthrough, Rules, Seat};
use crate::engine::interpreter::{Turn, best_moves};
use crate::engine::player::{Fixture, PlayerSpec, Record};
use crate::engine::strategy::random::{Blocks, random_strategy};
use crate::games::catalog::{self, AnyGame};
use crate::testing::{bundled, checked, mutated, report};

const STORMY: &str =
    "price-war:noise=30,mistakes=20,rounds=4,most-rounds=9,loyalty=30,second-cost=2.5,cash=60,fixed-cost=45";

fn game(name: &str) -> AnyGame {
    catalog::game(name).unwrap()
}

fn profits(name: &str, moves: &str) -> [f64; 2] {
    game(name).rules.position(&game(name).rules.read_moves(moves).unwrap()).payoffs.unwrap()[..].try_into().unwrap()
}

fn duel(game: &AnyGame, specs: [PlayerSpec; 2], seed: u64) -> Record {
    let ready = game.players.prepare(&specs, 100_000).unwrap();
    ready.referee().play(&Fixture::in_rotation(&[0, 1], 0, Seed(seed), 0), &Job::default()).unwrap()
}

/// One player for each seat.
fn table(game: &AnyGame, specs: &[PlayerSpec], seed: u64) -> Record {
    let fixture = Fixture { players: (0..specs.len()).collect(), ..Fixture::in_rotation(&[0, 1], 0, Seed(seed), 0) };
    game.players.prepare(specs, 100_000).unwrap().referee().play(&fixture, &Job::default()).unwrap()
}

fn random_game(game: &AnyGame, seed: u64) -> Vec<Move> {
    duel(game, [PlayerSpec::Random, PlayerSpec::Random], seed).moves
}

/// The moves that one block alone gives the most points, or for a question the prices for which it says yes.
fn answer(name: &str, block: &str, moves: &str) -> String {
    let game = game(name);
    let yes = if block.contains("set-price") || block.contains("expected") { "next" } else { "yes" };
    let yaml = format!(
        "game: {}\nstart: a\nnodes:\n  a: {{block: {block}, exits: {{{yes}: b}}}}\n  b: {{block: change-score, with: {{value: 1000}}}}",
        game.name
    );
    let ratings = game.players.rate(&checked(&yaml), &game.rules.read_moves(moves).unwrap(), Seed(0)).unwrap();
    let best = best_moves(&ratings).filter(|_| ratings.iter().any(|rating| rating.score != Some(0.0)));
    game.rules.names(&best.collect::<Vec<_>>()).concat()
}

#[test]
fn the_standard_market_has_the_contracts_figures() {
    assert_eq!(["4 4", "6 6", "5 6"].map(|round| profits("price-war", round)), [[60.0; 2], [80.0; 2], [105.0, 40.0]]);
    for (mine, theirs) in (2..=8).flat_map(|mine| (2..=8).map(move |theirs| (mine, theirs))) {
        let profit = f64::from((mine - 2) * (50 - 15 * mine + 10 * theirs).max(0));
        assert_eq!(profits("price-war", &format!("{mine} {theirs}"))[0], profit);
        assert!(theirs != 4 || mine == 4 || profit < 60.0, "{mine} gains against 4");
    }
    let standard = Scenario::standard(Trade::Prices);
    let both = |choice: u8| [[choice; 2].into_iter().collect(); 2];
    assert_eq!(standard.equilibrium(), Some(Yardstick { choices: both(2), profit: 1200.0, ends_in_ruin: false }));
    assert_eq!(standard.best_common(), Some(Yardstick { choices: both(4), profit: 1600.0, ends_in_ruin: false }));
    assert_eq!([random_game(&game("price-war"), 0).len(), random_game(&game("prisoners-dilemma"), 0).len()], [40, 400]);
}

#[test]
fn every_dilemma_pairing_scores_as_in_the_axelrod_library() {
    let stems = [
        "always-cooperate",
        "always-defect",
        "tit-for-tat",
        "grudger",
        "alternator",
        "win-stay-lose-shift",
        "tit-for-two-tats",
    ];
    // The row's score against the column in axelrod 4.14.0: `Match(players, turns=200).final_score()`.
    let known = [
        [600, 0, 600, 600, 300, 600, 600],
        [1000, 200, 204, 204, 600, 600, 208],
        [600, 199, 600, 600, 498, 600, 600],
        [600, 199, 600, 600, 597, 600, 600],
        [800, 100, 503, 107, 400, 450, 800],
        [600, 100, 600, 600, 450, 600, 600],
        [600, 198, 600, 600, 300, 600, 600],
    ];
    for (a, b) in (0..7).flat_map(|a| (0..7).map(move |b| (a, b))) {
        let record = duel(&game("prisoners-dilemma"), [a, b].map(|one| PlayerSpec::Graph(bundled(stems[one]))), 0);
        assert_eq!(
            record.takings().unwrap().profits()[..],
            [known[a][b], known[b][a]].map(f64::from),
            "{} {}",
            stems[a],
            stems[b]
        );
    }
}

#[test]
fn each_dial_does_what_it_says() {
    let cases = [
        ("second-cost=3", "6 6", [80.0, 60.0]),
        ("lowest-price=10,highest-price=12,demand=100,cost=9.5", "10 12", [35.0, 50.0]),
        ("noise=20", "6 6~-10", [60.0, 60.0]),
        // Of the ten customers who would switch for the cut, five stay, and then two and a half.
        ("loyalty=50", "6 6 5 6 5 6", [80.0 + 3.0 * (30.0 + 32.5), 80.0 + 4.0 * (15.0 + 12.5)]),
        ("loyalty=50", "5 6 6 6", [105.0 + 80.0, 40.0 + 80.0]),
        ("shock-round=2,shock-demand=-20,shock-cost=1", "6 6 6 6", [80.0 + 30.0; 2]),
        ("fixed-cost=7.5", "4 4", [52.5; 2]),
        ("mistakes=1", "6>5 6", [105.0, 40.0]),
        // The second firm is bust after one round, and the first goes on alone.
        ("cash=5,fixed-cost=50", "5 6 5 5", [55.0 + 2.0 * 115.0, -10.0]),
        ("cash=10,fixed-cost=50", "5 6 5 5", [55.0 + 25.0, -10.0 + 25.0]),
    ];
    for (dials, moves, expected) in cases {
        assert_eq!(profits(&format!("price-war:{dials}"), moves), expected, "{dials}");
    }
    assert_eq!(profits("prisoners-dilemma:temptation", "d c c c"), [12.0, 3.0]);
    let ruin = game("price-war:cash=0,fixed-cost=500");
    assert_eq!((random_game(&ruin, 0).len(), ruin.rules.most_opening_plies()), (2, 0));
}

#[test]
fn a_yardstick_is_what_its_prices_really_earn() {
    let recession = game("price-war:recession").market().unwrap().scenario.clone();
    let [equilibrium, common] = [recession.round_by_round().unwrap(), recession.best_common().unwrap()];
    assert!(equilibrium.ends_in_ruin && !common.ends_in_ruin);
    assert_eq!([equilibrium.profit; 2], profits("price-war:recession", &("44".repeat(5) + "33".repeat(7).as_str())));
    assert_eq!([common.profit; 2], profits("price-war:recession", &("66".repeat(5) + "55".repeat(15).as_str())));
    assert_eq!(
        game("price-war:rounds=10,most-rounds=20").market().unwrap().scenario.equilibrium().unwrap().profit.round(),
        900.0
    );
}

#[test]
fn luck_comes_as_often_as_set() {
    let game = game("price-war:mistakes=10,noise=2,rounds=3,most-rounds=6");
    let games: Vec<Vec<Move>> = (0..2000).map(|seed| random_game(&game, seed)).collect();
    let codes = game.market().unwrap().scenario.deal_codes();
    let deals = || games.iter().flatten().map(|played| codes.deal(*played));
    for rounds in 3..=6 {
        assert!((440..560).contains(&games.iter().filter(|moves| moves.len() == 2 * rounds).count()), "{rounds}");
    }
    assert!((0.09..0.11).contains(&(deals().filter(|deal| deal.slip != 0).count() as f64 / deals().count() as f64)));
    for noise in [-2, -1, 1, 2] {
        assert!(
            (0.09..0.11)
                .contains(&(deals().filter(|deal| deal.noise == noise).count() as f64 / deals().count() as f64))
        );
    }
}

#[test]
fn a_game_with_luck_replays_from_its_moves_alone() {
    for (game, seed) in [STORMY, "prisoners-dilemma:misunderstandings"]
        .map(game)
        .into_iter()
        .flat_map(|game| (0..40).map(move |seed| (game.clone(), seed)))
    {
        let record = duel(&game, [PlayerSpec::Random, PlayerSpec::Random], seed);
        let moves = game.rules.read_moves(&game.rules.names(&record.moves).join(" ")).unwrap();
        let end = game.rules.position(&moves);
        assert_eq!(
            (&moves, end.outcome, game.rules.takings_after(&moves)),
            (&record.moves, Some(record.outcome), record.takings())
        );
    }
    for impossible in ["5>6", "5 5~+1", "5 5!", "9", "5>7"] {
        assert_eq!(game("price-war").rules.read_moves(impossible).unwrap_err().key(), "move-illegal", "{impossible}");
    }
}

#[test]
fn no_graph_script_or_picture_shows_the_rivals_choice() {
    let script = "game: any\nstart: a\nnodes: {a: {block: spy}}\nblocks:\n  spy:\n    script: |\n      score = market.rival_last + 9.0 * market.rival_average + market.rival_cash + market.share + market.cash + market.last_profit;\n      if they_would_win || i_would_win { score = 0.0; }";
    for (game, seed) in ["price-war", STORMY, "prisoners-dilemma"]
        .map(game)
        .into_iter()
        .flat_map(|game| (0..60).map(move |seed| (game.clone(), seed)))
    {
        let mut chance = Seed(seed).chance();
        let strategy =
            if seed % 10 == 0 { checked(script) } else { random_strategy(&mut chance, game.name, Blocks::Tame) };
        let whole = random_game(&game, seed);
        let sealed: Vec<usize> =
            (1..whole.len()).filter(|plies| game.rules.position(&whole[..*plies]).is_sealed).collect();
        let before = &whole[..chance.pick(&sealed).unwrap() - 1];
        let seen = |choice: Move| {
            let moves = [before, &[choice]].concat();
            let board =
                game.artist.board(&moves, Marks { preview: Some(Move(0)), ..Marks::default() }, &Palette::LIGHT);
            (game.players.rate(&strategy, &moves, Seed(0)), board.layer, game.rules.position(&moves))
        };
        let choices = game.rules.position(before).legal;
        assert!(
            seen(choices[0]).0.is_ok() && choices.iter().all(|choice| seen(*choice) == seen(choices[0])),
            "seed {seed}"
        );
    }
}

#[test]
fn a_player_is_given_neither_the_last_move_nor_the_waiting_choice() {
    let game = Business::new(Scenario::standard(Trade::Prices));
    let chance: &mut Chance = &mut Seed(0).chance();
    let given = ["2", "5", "8"].map(|price| {
        let turn = Turn::next_in(&game, &Playthrough::after(&game, &game.read_moves(price).unwrap()), chance);
        (turn.state, turn.last, game.play(&turn.state, Move(0)))
    });
    assert!(given.iter().all(|one| *one == given[0] && one.1.is_none()));
}

#[test]
fn nothing_tells_a_short_game_from_a_long_one_before_it_ends() {
    let game = game("price-war:rounds=3,most-rounds=30");
    let records: Vec<Record> = (0..50)
        .map(|seed| duel(&game, ["matcher", "undercutter"].map(|stem| PlayerSpec::Graph(bundled(stem))), seed))
        .collect();
    let longest = records.iter().map(|record| &record.moves).max_by_key(|moves| moves.len()).unwrap();
    // A position is its moves and no more, so equal moves leave a strategy nothing to tell them apart by.
    assert!(records.iter().all(|record| longest.starts_with(&record.moves[..record.moves.len() - 1])));
    assert!(records.iter().any(|record| record.moves.len() < longest.len() / 2));
    let last_round = "round, with: {what: left, is: at-most, value: 1000}";
    assert_eq!(
        [answer("price-war:rounds=3", last_round, "5 5"), answer(&game.full_name(), last_round, "5 5")],
        ["2345678", ""]
    );
}

#[test]
fn whatever_looks_ahead_is_refused_with_the_reason() {
    for game in ["price-war", "prisoners-dilemma"].map(game) {
        let refusal = |spec: PlayerSpec| game.players.admit(&spec).unwrap_err().key().to_owned();
        assert_eq!(
            [PlayerSpec::Mcts(10), PlayerSpec::Perfect].map(refusal),
            ["engine-needs-open-game", "no-perfect-play"]
        );
        for block in ["mock-throw-in", "look-ahead", "playouts", "count-threats", "double-threat"] {
            let yaml = |game: &str| format!("game: {game}\nstart: a\nnodes: {{a: {{block: {block}}}}}");
            assert_eq!(report(&yaml(game.name)).problems()[0].message.key(), "block-needs-open-game");
            assert_eq!(refusal(PlayerSpec::Graph(checked(&yaml("any")))), "block-needs-open-game");
        }
        assert!(
            crate::engine::strategy::declaration::BlockLibrary::bundled()
                .iter()
                .all(|block| !block.searches || !game.allows(block))
        );
    }
}

#[test]
fn set_price_opens_follows_and_stays_in_range() {
    let cases = [
        ("to: number, price: 99", "", "8"),
        ("to: my-cost, plus: 2.5", "", "4"),
        ("to: rival-last, plus: -1, opening: 7", "", "7"),
        ("to: rival-last, plus: -1, opening: 7", "3", "7"),
        ("to: rival-last, plus: -1", "6 2", "2"),
        ("to: rival-last, plus: 1", "6 4 8", "7"),
        ("to: rival-average", "6 3 6 8 6 8", "6"),
        ("to: my-last, plus: -2", "7 3", "5"),
        ("to: my-cost, plus: 1.6", "", "4"),
    ];
    for (with, moves, price) in cases {
        assert_eq!(answer("price-war", &format!("set-price, with: {{{with}}}"), moves), price, "{with} after {moves}");
    }
    let cost_plus = |moves| answer("price-war:shock-round=2,shock-cost=3", "set-price, with: {to: my-cost}", moves);
    assert_eq!(["4 4", "4 4 4 4"].map(cost_plus), ["2", "5"], "a shock is known only afterwards");
}

#[test]
fn the_questions_count_settled_rounds() {
    let cases = [
        ("was-undercut", "", false),
        ("was-undercut", "6 5 6 6", false),
        ("was-undercut, with: {rounds: 2}", "6 5 6 6", true),
        ("was-undercut, with: {rounds: 0}", "6 5 6 6 6 6", true),
        ("how-often, with: {what: cut-price, times: 1}", "6 2", false),
        ("how-often, with: {what: raised-price, times: 1}", "6 8", false),
        ("how-often, with: {what: cut-price, times: 2}", "6 7 6 6 6 8 6 2", true),
        ("how-often, with: {what: matched-me, times: 1, rounds: 20}", "6 7", false),
        ("how-often, with: {what: asked-more, times: 2, rounds: 3}", "6 7 6 6 6 8", true),
        ("rival-price, with: {is: below, value: 99}", "", false),
        ("market-share, with: {is: below, value: 25}", "6 5", true),
        ("cash, with: {whose: rivals, is: equal, value: 40}", "5 6", true),
        ("round, with: {what: left, is: equal, value: 19}", "5 6", true),
        ("board-empty", "5", true),
    ];
    for (block, moves, holds) in cases {
        assert_eq!(!answer("price-war", block, moves).is_empty(), holds, "{block} after {moves}");
    }
    assert_eq!(answer("price-war:cost=2.1", "margin, with: {is: at-least, value: 2.9}", ""), "5678");
    assert_eq!(answer("price-war", "expected-profit", "6 4"), "4");
}

#[test]
fn a_scenario_is_read_back_and_its_faults_are_named() {
    assert_eq!(game(&game(STORMY).full_name()), game(STORMY));
    assert_eq!(
        game("Price War:Recession, Noise = 10 %, cash=none").full_name(),
        "price-war:noise=10,shock-round=6,shock-demand=-20,fixed-cost=50"
    );
    assert_eq!(game("price-war:cost=2"), game("price-war"));
    let faults = [
        ("price-war:recesion", "Did you mean “recession”"),
        ("price-war:loyality=5", "Did you mean “loyalty”"),
        ("price-war:cost=2,5", "decimal point"),
        ("price-war:cost=-1", "not between 0 and"),
        ("price-war:highest-price=2", "above the lowest"),
        ("price-war:highest-price=203", "at most 201"),
        ("price-war:most-rounds=19", "fewer than the 20"),
        ("price-war:shock-cost=1", "needs the round"),
        ("price-war:shock-round=21", "after the last round"),
        ("prisoners-dilemma:cost=1", "cost"),
        ("connect-four:cost=1", "no setting of this game"),
    ];
    for (name, part) in faults {
        let fault = catalog::game(name).unwrap_err().to_string();
        assert!(fault.contains(part), "{name}: {fault}");
    }
}

#[test]
fn the_most_extreme_scenario_plays_and_draws() {
    let game = game(
        "price-war:lowest-price=9980,highest-price=10000,demand=100000,rival-effect=1000,price-effect=0,cost=0,noise=100,rounds=1000,shock-round=1,shock-demand=300",
    );
    let moves = random_game(&game, 0);
    let board = game.artist.board(&moves, Marks::default(), &Palette::LIGHT);
    assert!(game.rules.position(&moves).payoffs.unwrap()[0] > 1e13);
    assert!(board.spots.len() == 21 && board.spots.iter().all(|spot| board.area.union(spot.target) == board.area));
}

#[test]
fn no_loyal_customer_ignores_the_price() {
    let last_round = |price: &str| profits("price-war:strong-brands", &("66".repeat(19) + price + "6"))[0];
    let equilibrium = game("price-war:strong-brands").market().unwrap().scenario.equilibrium().unwrap();
    assert_eq!([last_round("6"), last_round("8"), equilibrium.profit], [2720.0, 2692.0, 2720.0]);
    assert_eq!(profits("price-war:loyalty=95", "4 4 8 4")[0], 60.0, "nobody buys at 8");
}

/// The most that one firm can earn in the rest of the game, while its rival keeps to the plan.
fn best_course(game: &Business, books: &Books, seat: Seat, plan: &Yardstick) -> i64 {
    if books.is_over {
        return books.firms[seat.index()].cents;
    }
    let is_shocked = game.economy.shock_round.is_some_and(|shock| books.rounds + 1 >= shock);
    let planned = plan.choices[usize::from(is_shocked)][seat.other().index()];
    let choices = if game.mover(books) == seat { 0..game.economy.choices } else { planned..planned + 1 };
    choices.map(|choice| best_course(game, &game.play(books, Move(choice.into())), seat, plan)).max().unwrap()
}

#[test]
fn no_course_beats_what_is_called_an_equilibrium() {
    let dials: [(Dial, &[f64]); 9] = [
        (Dial::Loyalty, &[0.0, 50.0, 95.0]),
        (Dial::Demand, &[20.0, 50.0, 70.0]),
        (Dial::PriceEffect, &[2.0, 8.0, 15.0]),
        (Dial::RivalEffect, &[2.0, 10.0]),
        (Dial::SecondCost, &[2.0, 3.5, 7.0]),
        (Dial::ShockDemand, &[0.0, -40.0, 40.0]),
        (Dial::ShockCost, &[0.0, -2.0, 2.0]),
        (Dial::Cash, &[0.0, 60.0, 10_000.0]),
        (Dial::FixedCost, &[0.0, 50.0]),
    ];
    let mut confirmed = 0;
    let mut rightly_withheld = 0;
    for seed in 0..400 {
        let mut chance = Seed(seed).chance();
        let mut scenario = Scenario::parse(Trade::Prices, "rounds=4,shock-round=3,highest-price=6").unwrap();
        for (dial, values) in dials {
            scenario = scenario.with(dial, chance.pick(values));
        }
        let (game, Some(plan)) = (Business::new(scenario.clone()), scenario.round_by_round()) else { continue };
        let best: i64 = Seat::BOTH.map(|seat| best_course(&game, &game.start(), seat, &plan)).iter().sum();
        let holds = best == (200.0 * plan.profit).round() as i64;
        assert!(holds || scenario.equilibrium().is_none(), "{}", scenario.in_short());
        confirmed += usize::from(scenario.equilibrium().is_some());
        rightly_withheld += usize::from(!holds);
    }
    assert!(confirmed > 80 && rightly_withheld > 10, "{confirmed}, {rightly_withheld}");
}

#[test]
fn a_damaged_scenario_plays_and_reads_back_or_is_refused() {
    let mut played = 0;
    for seed in 0..400 {
        let typed = mutated(format!("{STORMY},shock-round=3,shock-cost=-1").as_bytes(), seed);
        if let Ok(damaged) = catalog::game(&String::from_utf8_lossy(&typed)) {
            assert_eq!(game(&damaged.full_name()), damaged);
            assert!(damaged.rules.position(&random_game(&damaged, seed)).outcome.is_some());
            assert!(damaged.market().unwrap().scenario.equilibrium().is_none_or(|found| found.profit.is_finite()));
            played += 1;
        }
    }
    assert!((20..380).contains(&played), "{played}");
    let long = |items: usize| catalog::game(&format!("price-war:{}cost=1", "cost=2.25,".repeat(items)));
    assert!(long(999).is_ok() && long(1000).unwrap_err().key() == "scenario-too-long");
}

#[test]
fn the_names_of_the_levels_are_clear_of_the_prices_and_of_other_words() {
    let game = game("price-war");
    let moves = game.rules.read_moves(&"28374655".repeat(5)).unwrap();
    for width in [360.0, 440.0, 520.0] {
        let marks = Marks { room: Some(Size { width, height: 430.0 }), ..Marks::default() };
        let layer = game.artist.board(&moves, marks, &Palette::LIGHT).layer;
        let legend = layer.labels.iter().find(|label| label.text.contains("equilibrium")).unwrap();
        let area = legend.area();
        let is_clear = |other: Rect| {
            other.y >= area.bottom() || other.bottom() <= area.y || other.x >= area.right() || other.right() <= area.x
        };
        assert!(layer.labels.iter().all(|label| label == legend || is_clear(label.area())), "{width}");
        for shape in &layer.shapes {
            if let Outline::Circle { centre, radius } = shape.outline {
                assert!(is_clear(Rect::around(centre, 2.0 * radius, 2.0 * radius)), "{width}");
            }
        }
    }
}
