//! The rules in markets of every size and kind, against the manual's formulas written out plainly.

use super::{game, table};
use crate::base::chance::Seed;
use crate::base::scene::Palette;
use crate::engine::game::{Marks, Move};
use crate::engine::player::{PlayerSpec, Record};
use crate::engine::strategy::random::{Blocks, random_strategy};
use crate::games::business::{Dial, Scenario, Trade};
use crate::games::catalog::AnyGame;
use crate::testing::checked;

/// Every second one has luck, a shock and too little cash.
fn some_market(seed: u64) -> AnyGame {
    let mut chance = Seed(seed).chance();
    let markets = [
        "price-war:cost=2",
        "price-war:lowest-price=2,highest-price=4,price-step=0.1,cost=1,demand=360,price-effect=140,rival-effect=80",
        "price-war:lowest-price=800,highest-price=2000,price-step=50,cost=700,price-effect=0.05,rival-effect=0.03",
        "price-war:model=choice,appeal=2,spread=0.25,cost=1,lowest-price=1.2,highest-price=2.2,price-step=0.005",
        "quantity-war:cost=0",
        "quantity-war:capacity=12,demand=90,cost=7.5",
    ];
    let trouble =
        ",noise=20,mistakes=20,most-rounds=8,shock-round=3,shock-demand=-30,shock-cost=0.5,cash=40,fixed-cost=15";
    let trouble = if seed.is_multiple_of(2) { trouble } else { "" };
    game(&format!("{},firms={},rounds=5{trouble}", chance.pick(&markets).unwrap(), 2 + chance.below(11)))
}

fn at_random(game: &AnyGame, seed: u64) -> Record {
    table(game, &vec![PlayerSpec::Random; game.rules.seats()], seed)
}

/// The price that firm `me` gets, and its sales. `size` is the share of the usual demand, and a bust firm has no choice.
fn plain_trading(scenario: &Scenario, choices: &[Option<f64>], me: usize, size: f64) -> [f64; 2] {
    let dial = |dial| scenario.value(dial);
    let mine = choices[me].unwrap();
    if scenario.trade == Trade::Quantities {
        return [(size * dial(Dial::Demand) - choices.iter().flatten().sum::<f64>()).max(0.0), mine];
    }
    if scenario.customers_choose() {
        let weight = |price: &f64| ((dial(Dial::Appeal) - price) / dial(Dial::Spread)).exp();
        let all: f64 = choices.iter().flatten().map(weight).sum();
        return [mine, size * dial(Dial::Customers) * weight(&mine) / (1.0 + all)];
    }
    let all: f64 = choices.iter().map(|price| price.unwrap_or(dial(Dial::HighestPrice))).sum();
    let rivals = (all - mine) / (choices.len() - 1) as f64;
    let sales = size * dial(Dial::Demand) - dial(Dial::PriceEffect) * mine + dial(Dial::RivalEffect) * rivals;
    [mine, sales.max(0.0)]
}

#[test]
fn every_round_comes_out_as_the_formulas_say() {
    let mut busts = 0;
    for seed in 0..300 {
        let game = some_market(seed);
        let scenario = &game.market().unwrap().scenario;
        let record = at_random(&game, seed);
        let mut names = game.rules.names(&record.moves).into_iter();
        let mut cents = vec![0; scenario.firms()];
        let mut is_bust = vec![false; scenario.firms()];
        for (round, settled) in (1..).zip(game.rules.market_rounds(&record.moves)) {
            // The names alone tell what was done: `5>6~-4!` is 6, with 4% less demand.
            let mut noise = 0.0;
            let mut choices = Vec::new();
            for is_bust in &is_bust {
                choices.push((!is_bust).then(|| {
                    let name = names.next().unwrap().replace('!', "");
                    let (choice, change) = name.split_once('~').unwrap_or((&name, "0"));
                    noise = change.parse().unwrap();
                    choice.rsplit('>').next().unwrap().parse::<f64>().unwrap()
                }));
            }
            let shock = |dial| if round >= 3 { scenario.value(dial) } else { 0.0 };
            let size = (1.0 + shock(Dial::ShockDemand) / 100.0) * (1.0 + noise / 100.0);
            for (firm, trading) in settled.iter().enumerate() {
                assert_eq!(trading.is_none(), choices[firm].is_none(), "seed {seed}");
                let Some(trading) = trading else { continue };
                let [price, sales] = plain_trading(scenario, &choices, firm, size);
                let margin = price - scenario.value(Dial::Cost) - shock(Dial::ShockCost);
                let profit = margin * sales - scenario.value(Dial::FixedCost);
                let found = [trading.price.unwrap(), trading.sales, trading.cents as f64 / 100.0];
                let is_close = found.iter().zip([price, sales, profit]).all(|(a, b)| (a - b).abs() < 0.00501);
                assert!(is_close, "seed {seed}: {found:?} against {price}, {sales}, {profit}");
                cents[firm] += trading.cents;
                is_bust[firm] = scenario.get(Dial::Cash).is_some_and(|cash| cents[firm] < -100 * cash as i64);
                busts += usize::from(is_bust[firm]);
            }
        }
        let takings = record.takings().unwrap();
        assert_eq!((&takings.cents[..], &takings.is_bust[..], names.next()), (&cents[..], &is_bust[..], None));
    }
    assert!(busts > 100, "{busts}");
}

#[test]
fn every_game_replays_from_the_names_of_its_moves() {
    for seed in 0..120 {
        let game = some_market(seed);
        let record = at_random(&game, seed);
        let again = super::game(&game.full_name());
        let moves = again.rules.read_moves(&game.rules.names(&record.moves).join(" ")).unwrap();
        assert_eq!((again.rules.takings_after(&moves), moves), (record.takings(), record.moves), "seed {seed}");
    }
}

#[test]
fn nothing_that_earlier_seats_chose_shows_before_the_round_is_settled() {
    let figures = "rival_last rival_least rival_most rival_average best_reply last_price share rivals rival_cash";
    let script: String = figures.split(' ').map(|name| format!("score = 1.5 * score + market.{name}; ")).collect();
    let spy = format!("game: any\nstart: a\nnodes: {{a: {{block: spy}}}}\nblocks: {{spy: {{script: '{script}'}}}}");
    for seed in 0..120 {
        let (game, mut chance) = (some_market(seed), Seed(seed).chance());
        let strategy =
            if seed % 5 == 0 { checked(&spy) } else { random_strategy(&mut chance, game.name, Blocks::Tame) };
        let whole = at_random(&game, seed).moves;
        let stages = game.rules.open_stages(&whole);
        let rounds: Vec<&[usize]> = stages.windows(2).filter(|round| round[1] - round[0] > 1).collect();
        let round = chance.pick(&rounds).unwrap();
        let waiting = 1 + chance.below(round[1] - round[0] - 1);
        let choices = game.rules.position(&[]).legal;
        let [one, other] = [(); 2].map(|()| {
            let mut moves: Vec<Move> = whole[..round[0]].to_vec();
            moves.extend((0..waiting).map(|_| chance.pick(&choices).unwrap()));
            let board =
                game.artist.board(&moves, Marks { preview: Some(Move(0)), ..Marks::default() }, &Palette::LIGHT);
            let ratings = game.players.rate(&strategy, &moves, Seed(0)).unwrap();
            (ratings, board.layer, game.rules.position(&moves), game.rules.market_rounds(&moves))
        });
        assert!(one == other, "seed {seed}");
    }
}

#[test]
fn a_firm_that_gives_up_comes_last_and_its_rivals_get_the_best_common_profit() {
    let game = game("quantity-war:firms=3,cost=6");
    let takings = game.rules.takings_after(&game.rules.read_moves("10 10 10 5").unwrap()).unwrap();
    assert_eq!(takings.profits()[..], [240.0 + 19.0 * 243.0, -19.0 * 180.0, 240.0 + 19.0 * 243.0]);
}
