use proptest::prelude::any;

use super::super::Venture;
use super::{moves, played, venture};
use crate::base::chance::Seed;
use crate::engine::game::property_tests::check;
use crate::engine::game::{Game, Move, Playthrough, Rules, Seat};
use crate::engine::interpreter::Turn;
use crate::engine::player::PlayerSpec;
use crate::games::business::{Scenario, Trade};
use crate::games::catalog;
use crate::testing::bundled;

const OUTSIDE: &str = "q1 p20 a0 c0 b0";

#[test]
fn the_manuals_quarter_comes_out_as_worked_there() {
    let game = venture("take-off=1");
    let round = &game.rules.market_rounds(&moves(&game, &format!("q3 p52 a8000 c800 b10000 {OUTSIDE}")))[0];
    let firm = round[0].as_ref().unwrap();
    assert_eq!((firm.price, firm.sales), (Some(52.0), 800.0));
    assert_eq!((firm.cash_in_cents, firm.cents), (Some(4_190_000), -610_000));
    let outsider = round[1].as_ref().unwrap();
    assert_eq!((outsider.price, outsider.cents, outsider.cash_in_cents), (None, 0, Some(6_000_000)));
    let unhindered = game.rules.market_rounds(&moves(&game, &format!("q3 p52 a8000 c1200 b0 {OUTSIDE}")));
    assert_eq!(unhindered[0][0].as_ref().unwrap().sales, 953.0);
}

#[test]
fn a_firm_that_is_bust_loses_its_assets_keeps_its_debt_and_decides_no_more() {
    let game = venture("noise=0");
    let made = moves(&game, &format!("q1 p20 a0 c4000 b50000 {OUTSIDE} {OUTSIDE}"));
    let rounds = game.rules.market_rounds(&made);
    let ruined = rounds[0][0].as_ref().unwrap();
    // It built for 160,000, and paid upkeep, fixed cost and interest.
    assert_eq!((ruined.went_bust, ruined.cents), (true, -100 * (160_000 + 16_000 + 8_000 + 2_500)));
    assert_eq!((rounds.len(), &rounds[1][0], game.rules.position(&made).mover), (2, &None, Seat::Second));
}

#[test]
fn no_trick_in_the_last_quarter_pays() {
    let game = venture("noise=0");
    let record = played(&game, &[0, 1].map(|_| PlayerSpec::Graph(bundled("steady-grower"))), 0);
    let honest = record.takings().unwrap().cents[0];
    let names = game.rules.names(&record.moves);
    let last_quarter = names.len() - 10;
    let profit_with = |decision: usize, name: &str| {
        let mut names = names.clone();
        names[last_quarter + decision] = name.to_owned();
        game.rules.takings_after(&moves(&game, &names.join(" "))).unwrap().cents[0]
    };
    assert_eq!(profit_with(4, "b50000"), honest - 250_000);
    for (decision, trick) in [(0, "q1"), (1, "p80"), (2, "a0"), (3, "c0"), (3, "c4000")] {
        assert!(profit_with(decision, trick) < honest, "{trick}");
    }
}

#[test]
fn giving_up_never_pays_and_leaves_no_rival_in_the_valley() {
    let game = venture("noise=0");
    let made = moves(&game, "q3 p52 a12000 c200 b0 q3 p52 a12000 c200 b0");
    assert!(game.rules.position(&made).payoffs.unwrap()[1] < 0.0);
    let cents = game.rules.takings_after(&made).unwrap().cents;
    assert!(cents[0] == -11_000_000 && cents[1] > 0, "{cents:?}");
}

#[test]
fn any_game_keeps_its_books_hides_its_plans_and_reads_back() {
    let scenarios = [
        "firms=12,rounds=3,cash=400000",
        "firms=3,noise=60,rounds=2,most-rounds=6,cash=500000,shock-round=2,shock-demand=-100,shock-cost=-90",
        "rounds=4,credit=0,lowest-price=2,highest-price=4,price-step=0.01,most-capacity=7,spread=0.0001,most-advertising=3",
    ];
    check(18, (0..scenarios.len(), any::<u64>()), |(scenario, seed)| {
        let listed = venture(scenarios[scenario]);
        let game = Venture::new(Scenario::parse(Trade::Venture, scenarios[scenario]).unwrap());
        let record = played(&listed, &vec![PlayerSpec::Random; Game::seats(&game)], seed);
        assert_eq!(game.read_moves(&game.names(&record.moves).join(" ")).unwrap(), record.moves);
        let rounds = game.market_rounds(&record.moves);
        for (seat, cents) in record.takings().unwrap().cents.into_iter().enumerate() {
            assert_eq!(rounds.iter().flat_map(|round| &round[seat]).map(|firm| firm.cents).sum::<i64>(), cents);
        }
        let decisions = game.market_decisions();
        let mut playthrough = Playthrough::new(&game);
        for (ply, next) in record.moves.iter().enumerate() {
            let (state, legal) = (*playthrough.state(), playthrough.legal_moves(&game));
            assert!(decisions[ply % 5].options.iter().map(|option| option.stands_for).eq(legal.clone()));
            assert!((0..256).map(Move).filter(|any| game.is_legal(&state, *any)).eq(legal.clone()));
            let batches = game.abilities().legal_batches(&state);
            assert!(batches.flat_map(|batch| batch.places.map(move |place| batch.move_at(place))).eq(legal));
            playthrough.play(&game, *next);
        }
    });
}

#[test]
fn a_later_seat_sees_the_same_whatever_an_earlier_one_decided() {
    let game = Venture::new(Scenario::standard(Trade::Venture));
    let seen = |typed: &str| {
        let playthrough = Playthrough::after(&game, &game.read_moves(typed).unwrap());
        let mut chance = Seed(0).chance();
        let turn = Turn::next_in(&game, &playthrough, &mut chance);
        (turn.state, turn.last)
    };
    for own in ["", "q2 p30"] {
        assert_eq!(seen(&format!("{OUTSIDE} {own}")), seen(&format!("q5 p80 a20000 c4000 b50000 {own}")));
    }
}

#[test]
fn moves_may_leave_out_their_letters_and_faults_are_named() {
    let game = venture("standard");
    assert_eq!(moves(&game, "3 52 4000 600 0"), moves(&game, "Q3 p52.0 a4000 c600 b0"));
    for wrong in ["p52", "q6", "q3 p53", "q3 p52 a0 c0 b0~+4", &format!("{OUTSIDE} {OUTSIDE}~+11")] {
        assert!(game.rules.read_moves(wrong).unwrap_err().to_string().contains("is not legal"), "{wrong}");
    }
    assert_eq!(game.move_in_words(moves(&game, "3 52 4000 600")[3]).to_string(), "Capacity 600");
    assert!(catalog::game("venture:cash=none").unwrap_err().to_string().contains("cannot be unlimited"));
    assert!(catalog::game("venture:rounds=101").unwrap_err().to_string().contains("at most 100 quarters"));
}
