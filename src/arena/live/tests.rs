use proptest::prelude::*;

use super::*;
use crate::base::chance::Seed;
use crate::base::limits;
use crate::engine::player::PlayerSpec;
use crate::games::catalog;
use crate::testing::{bundled, cases};

const MARKETS: [&str; 6] = [
    "price-war:rounds=4",
    "price-war:firms=3,rounds=3,most-rounds=6,noise=20,mistakes=30",
    "price-war:firms=4,rounds=5,cash=30,fixed-cost=40",
    "price-war:firms=12,rounds=3,model=choice,price-step=0.5",
    "quantity-war:firms=5,rounds=4",
    "prisoners-dilemma:rounds=4",
];
const BY_CHANCE: Thinkers<'static> = Thinkers { find: &|_| Some(PlayerSpec::Random), max_steps: limits::STEPS };

fn begun(game: &str, people: u32, most_at_a_table: usize) -> LiveMarket {
    let stand_ins = ["a", "b", "c"].map(|stem| StandIn::Bundled(stem.to_owned())).into();
    let plan = Plan { people: (1..=people).collect(), most_at_a_table, stand_ins, seconds: None };
    LiveMarket::begin(1, 0, &catalog::game(game).unwrap(), &plan, Seed(people.into())).unwrap()
}

fn next_round(market: &mut LiveMarket) {
    market.close(market.round, &BY_CHANCE);
    market.open(market.round + 1);
}

/// What the team's firm did in each round.
fn options_of(market: &LiveMarket, team: TeamId) -> Vec<usize> {
    let (place, _) = market.seat_of(team).unwrap();
    market.tables[place.table].rounds().iter().map(|round| round[place.seat].as_ref().unwrap().options[0]).collect()
}

fn shock(round: u32, demand: f64) -> Shock {
    Shock { round, demand, cost: 0.5, news: "A strike".to_owned() }
}

#[test]
fn founders_who_never_choose_last_to_the_end() {
    let mut market = begun("venture", 2, 2);
    assert_eq!(market.choice_of(1), market.game.rules.first_offer().as_deref());
    while !market.has_ended() {
        next_round(&mut market);
    }
    assert_eq!((market.round, &market.tables[0].takings().is_bust[..]), (16, &[false; 2][..]));
}

/// Anything that a room can do, also at the wrong moment.
#[derive(Clone, Debug)]
enum Event {
    Choose(TeamId, Option<(usize, usize)>),
    Close,
    Open,
    Tick,
    Timer(Option<u32>),
    Pause(bool),
    Come(TeamId),
    Leave(TeamId),
    Spring(i8),
    CallOff,
    End,
}

fn event() -> impl Strategy<Value = Event> {
    prop_oneof![
        12 => (1..12_u32, prop::option::of((0..2_usize, 0..9_usize))).prop_map(|(team, change)| Event::Choose(team, change)),
        8 => Just(Event::Close),
        8 => Just(Event::Open),
        6 => Just(Event::Tick),
        2 => prop::option::of(1..3_u32).prop_map(Event::Timer),
        2 => prop::bool::weighted(0.3).prop_map(Event::Pause),
        3 => (1..12_u32).prop_map(Event::Come),
        2 => (1..12_u32).prop_map(Event::Leave),
        3 => any::<i8>().prop_map(Event::Spring),
        1 => Just(Event::CallOff),
        1 => Just(Event::End),
    ]
}

/// `round` is the one that its sender saw.
fn apply(market: &mut LiveMarket, event: &Event, round: u32) {
    match *event {
        Event::Choose(team, change) => drop(market.choose(team, round, change)),
        Event::Close => market.close(round, &BY_CHANCE),
        Event::Open => market.open(round + 1),
        Event::Tick => market.tick(&BY_CHANCE),
        Event::Timer(seconds) => market.set_timer(seconds),
        Event::Pause(is_paused) => market.pause(is_paused),
        Event::Come(team) => market.admit(team),
        Event::Leave(team) => market.let_go(|other| other == team),
        Event::Spring(demand) => drop(market.spring(shock(round + 1, demand.into()))),
        Event::CallOff => market.call_off_shock(),
        Event::End => market.end(),
    }
}

fn course() -> impl Strategy<Value = (LiveMarket, Vec<Event>)> {
    let market = (prop::sample::select(&MARKETS[..]), 1..8_u32, 1..5_usize);
    (market.prop_map(|(game, people, most)| begun(game, people, most)), prop::collection::vec(event(), 0..40))
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn everyone_is_dealt_one_seat_and_the_tables_are_even(people in 1..101_u32, firms in 2..13_usize, most in 1..13_usize) {
        let market = begun(&format!("price-war:firms={firms}"), people, most);
        let mut seated: Vec<TeamId> = market.people().map(|(_, manager)| manager.team).collect();
        seated.sort_unstable();
        prop_assert_eq!(seated, (1..=people).collect::<Vec<_>>());
        let at_table = |table: &Table| table.firms.iter().filter(|firm| firm.person().is_some()).count();
        let counts: Vec<usize> = market.tables.iter().map(at_table).collect();
        let (fewest, fullest) = (*counts.iter().min().unwrap(), *counts.iter().max().unwrap());
        prop_assert!(fewest >= 1 && fullest <= most && fullest - fewest <= 1, "{counts:?}");
        prop_assert!((counts.len() - 1) * most.min(firms) < people as usize, "a table too many: {counts:?}");
        prop_assert!(market.tables.iter().all(|table| table.firms.len() == firms));
    }

    #[test]
    fn its_file_holds_it_whole_after_anything((mut market, events) in course()) {
        for event in events {
            let round = market.round;
            apply(&mut market, &event, round);
            if !market.is_void() {
                prop_assert_eq!(&LiveMarket::from_json(1, market.to_json().as_bytes()).unwrap(), &market);
            }
        }
    }

    #[test]
    fn settled_rounds_never_change_and_no_move_is_sealed((mut market, events) in course()) {
        for event in events {
            let before = market.clone();
            apply(&mut market, &event, before.round);
            for (table, earlier) in market.tables.iter().zip(&before.tables) {
                // As the game has them now, with any shock.
                let rounds = market.game.rules.market_rounds(table.moves());
                prop_assert!(rounds.starts_with(earlier.rounds()) && rounds == table.rounds(), "{event:?}");
                prop_assert!(!market.game.rules.position(table.moves()).is_sealed);
                prop_assert!(table.is_over() || rounds.len() == market.rounds_settled() as usize);
            }
        }
    }

    #[test]
    fn whatever_comes_twice_acts_once((mut market, events) in course()) {
        for event in events.iter().filter(|event| !matches!(event, Event::Tick)) {
            let round = market.round;
            apply(&mut market, event, round);
            let once = market.clone();
            apply(&mut market, event, round);
            prop_assert_eq!(&market, &once, "{:?}", event);
        }
    }

    #[test]
    fn a_seat_is_kept_until_its_holder_leaves((mut market, events) in course()) {
        for event in events {
            let before = market.clone();
            apply(&mut market, &event, before.round);
            for (place, manager) in before.people() {
                if !matches!(event, Event::Leave(team) if team == manager.team) {
                    prop_assert_eq!(market.seat_of(manager.team).map(|(place, _)| place), Some(place));
                }
            }
        }
    }

    #[test]
    fn neither_a_strategy_nor_an_outlook_follows_a_sealed_choice(options in [0..7_usize, 0..7_usize], people in 2..5_u32) {
        let find = |_: &StandIn| Some(PlayerSpec::Graph(bundled("undercutter")));
        let [one, other] = options.map(|option| {
            let mut market = begun("price-war:firms=6", people, 6);
            next_round(&mut market);
            market.choose(1, 2, Some((0, option))).unwrap();
            let outlook = market.outlook(2).unwrap();
            market.close(2, &Thinkers { find: &find, max_steps: limits::STEPS });
            let table = &market.tables[0];
            let by_strategies = table.firms.iter().zip(&table.rounds()[1]).filter(|(firm, _)| firm.manager.is_none());
            (outlook, by_strategies.map(|(_, trading)| trading.clone().unwrap().options).collect::<Vec<_>>())
        });
        prop_assert_eq!(one, other);
    }
}

#[test]
fn someone_who_does_not_choose_keeps_the_last_choice_and_that_round_is_not_theirs() {
    let mut market = begun("price-war", 2, 2);
    let first = market.choice_of(2).unwrap()[0];
    assert!((1..6).contains(&first), "neither the cost nor the highest price");
    for change in [Some((0, 6)), Some((0, 1))] {
        market.choose(1, 1, change).unwrap();
    }
    next_round(&mut market);
    assert_eq!(market.choose(1, 1, Some((0, 3))).unwrap_err().key(), "live-too-late");
    next_round(&mut market);
    market.choose(1, 3, None).unwrap();
    next_round(&mut market);
    market.choose(1, 4, Some((0, 5))).unwrap();
    market.end();
    assert_eq!([options_of(&market, 1), options_of(&market, 2)], [[1; 3], [first; 3]]);
    assert_eq!(market.seat_of(1).unwrap().1.chosen_rounds, [1, 3]);
    // At 3 against the other's price, with none of a forfeit's penalty for the rounds that are left.
    let (place, _) = market.seat_of(1).unwrap();
    assert_eq!(market.tables[0].takings().cents[place.seat], 3 * 100 * (50 - 15 * 3 + 10 * (first as i64 + 2)));
}

#[test]
fn a_latecomer_takes_a_strategys_firm_as_it_stands_while_there_is_one() {
    let mut market = begun("price-war", 3, 2);
    next_round(&mut market);
    for team in [4, 5] {
        market.admit(team);
    }
    assert_eq!(market.seat_of(4).unwrap().1.first_round, 2);
    assert_eq!(market.choice_of(4).unwrap(), options_of(&market, 4));
    assert!(market.seat_of(5).is_none());
    market.let_go(|team| team == 1);
    market.admit(5);
    assert!(market.seat_of(5).is_some());
}

#[test]
fn a_strategy_that_fails_keeps_its_choice_and_the_table_goes_on() {
    let mut market = begun("price-war", 1, 1);
    let find = |_: &StandIn| Some(PlayerSpec::Graph(bundled("best-reply")));
    let first = market.choice_of(1).unwrap().to_vec();
    market.close(1, &Thinkers { find: &find, max_steps: 1 });
    assert!(market.tables[0].rounds()[0].iter().flatten().all(|trading| trading.options == first));
    assert_eq!(market.stage, Stage::Closed);
}

#[test]
fn a_timer_plays_the_whole_market_and_stands_still_in_a_pause() {
    let mut market = begun("price-war:rounds=3", 2, 2);
    market.set_timer(Some(10));
    market.pause(true);
    market.tick(&BY_CHANCE);
    assert_eq!((market.seconds_left, market.choose(1, 1, None).unwrap_err().key()), (Some(10), "live-is-paused"));
    market.pause(false);
    let mut seconds = 0;
    while !market.has_ended() {
        market.tick(&BY_CHANCE);
        seconds += 1;
    }
    assert_eq!((seconds, market.round), (3 * 10 + 2 * 5, 3));
}

#[test]
fn a_shock_is_a_secret_until_its_round_and_a_market_has_one() {
    let mut market = begun("price-war", 2, 2);
    market.spring(shock(2, -20.0)).unwrap();
    assert!(market.news().is_none() && *market.known_game() == catalog::game("price-war").unwrap());
    for team in [1, 2] {
        market.choose(team, 1, Some((0, 2))).unwrap();
    }
    next_round(&mut market);
    assert_eq!(market.news().unwrap().news, "A strike");
    assert_eq!(market.spring(shock(3, 10.0)).unwrap_err().key(), "live-shock-had");
    next_round(&mut market);
    // Both ask 4. Demand falls from 50 to 40, and the cost rises from 2 to 2.5.
    assert_eq!(market.averages(|trading| Some(trading.cents as f64)), [Some(6000.0), Some(3000.0)]);
    assert_eq!(begun("prisoners-dilemma", 2, 2).round_for_shock().unwrap_err().key(), "live-shock-impossible");
    assert_eq!(begun("price-war:rounds=1", 2, 2).round_for_shock().unwrap_err().key(), "live-shock-too-late");
}

#[test]
fn a_damaged_file_is_refused_with_the_cause() {
    let mut market = begun("price-war", 2, 2);
    next_round(&mut market);
    let sound: serde_json::Value = serde_json::from_str(&market.to_json()).unwrap();
    for (place, value, key) in [
        ("/format", 2.into(), "format-too-new"),
        ("/round", 0.into(), "live-damaged"),
        ("/round", 5.into(), "live-damaged"),
        ("/game", "chess".into(), "live-damaged"),
        ("/tables", serde_json::json!([]), "live-damaged"),
        ("/tables/0/moves", "4 4 4".into(), "live-damaged"),
        ("/tables/0/moves", "4 9".into(), "move-illegal"),
        ("/tables/0/firms/0/choice/0", 7.into(), "live-damaged"),
    ] {
        let mut damaged = sound.clone();
        *damaged.pointer_mut(place).unwrap() = value;
        assert_eq!(LiveMarket::from_json(1, damaged.to_string().as_bytes()).unwrap_err().key(), key, "{place}");
    }
}
