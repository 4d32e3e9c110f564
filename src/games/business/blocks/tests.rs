use super::Sight;
use crate::base::chance::Seed;
use crate::base::text::Language;
use crate::engine::game::{Game, Move};
use crate::engine::interpreter::best_moves;
use crate::engine::strategy::declaration::{BlockLibrary, Roles};
use crate::games::business::rules::Business;
use crate::games::business::{Scenario, Trade};
use crate::games::catalog;
use crate::testing::{checked, source};

const BAKERIES: &str = "price-war:three-bakeries";
/// The first firm is to move. It asked 3.00, and its rivals 2.60 and 3.20.
const ONE_ROUND: &str = "3.00 2.60 3.20";

fn best_of(game: &str, nodes: &str, moves: &str) -> Vec<String> {
    let game = catalog::game(game).unwrap();
    let strategy = checked(&format!("game: {}\nstart: a\nnodes: {{{nodes}}}", game.name));
    let ratings = game.players.rate(&strategy, &game.rules.read_moves(moves).unwrap(), Seed(0)).unwrap();
    let best = best_moves(&ratings).filter(|_| ratings.iter().any(|rating| rating.score != Some(0.0)));
    game.rules.names(&best.collect::<Vec<_>>())
}

fn decided(game: &str, with: &str, moves: &str) -> String {
    let block = if game.starts_with("price") { "set-price" } else { "set-quantity" };
    best_of(game, &format!("a: {{block: {block}, with: {{{with}}}}}"), moves).join(" ")
}

/// The choices for which the question says yes.
fn says_yes(game: &str, block: &str, with: &str, moves: &str) -> Vec<String> {
    let question = format!("a: {{block: {block}, with: {{{with}}}, exits: {{yes: b}}}}");
    best_of(game, &format!("{question}, b: {{block: change-score, with: {{value: 1}}}}"), moves)
}

#[test]
fn a_price_follows_rivals_cost_and_the_markets_own_figures() {
    let cases = [
        ("price: 2.80", "2.80"),
        ("price: '2,8'", "2.80"),
        ("to: rival-last", "2.90"),
        ("to: cheapest-rival, plus: -1, unit: steps", "2.50"),
        ("to: dearest-rival, plus: 0.3", "3.50"),
        ("to: my-last, plus: -10, unit: percent", "2.70"),
        ("to: my-cost, plus: 140, unit: percent", "2.40"),
        ("to: my-cost, plus: 50, unit: list-margin", "2.10"),
        ("to: best-reply", "2.60"),
        ("to: equilibrium", "2.50"),
        ("to: best-common", "3.50"),
        ("to: list-price", "3.20"),
        ("to: fighting-price", "2.50"),
        ("to: lowest, plus: 2, unit: steps", "2.20"),
        ("to: highest, plus: 99", "4.00"),
    ];
    for (with, price) in cases {
        assert_eq!(decided(BAKERIES, with, ONE_ROUND), price, "{with}");
    }
    let thousands = "price-war:lowest-price=800,highest-price=2000,price-step=50";
    assert_eq!(["price: 1200", "price: 1 200"].map(|with| decided(thousands, with, "")), ["1200"; 2]);
}

#[test]
fn in_the_first_round_a_number_is_the_price_and_a_figure_stands_in_for_the_past() {
    let opening = |first: &str| decided(BAKERIES, &format!("to: cheapest-rival, plus: -0.2, {first}"), "4.00");
    assert_eq!(["opening: 2.8", "first: list-price", "first: equilibrium"].map(opening), ["2.80", "3.00", "2.30"]);
}

#[test]
fn a_shock_moves_the_equilibrium_a_round_later_and_never_the_list_price() {
    let after = |rounds: usize| {
        let with = ["to: equilibrium", "to: best-common", "to: fighting-price", "to: list-price"];
        with.map(|with| decided("price-war:shock-round=2,shock-cost=2", with, &"66".repeat(rounds))).concat()
    };
    assert_eq!([after(1), after(2)], ["4646", "5766"]);
}

#[test]
fn a_rival_that_is_bust_no_longer_counts() {
    let game = "price-war:firms=3,cash=10,fixed-cost=20";
    assert_eq!(decided(game, "to: cheapest-rival", "4 2 5"), "5");
    assert!(!says_yes(game, "market-share", "is: equal, value: 50", "4 2 5 5 5").is_empty());
    assert!(!says_yes(game, "market-share", "is: equal, than: even-share", "4 2 5 5 5").is_empty());
}

#[test]
fn a_quantity_follows_rivals_and_the_markets_own_figures() {
    let cases = [
        ("quantity: 7", "7"),
        ("to: rival-last", "13"),
        ("to: smallest-rival, plus: 1", "9"),
        ("to: largest-rival, plus: -50, unit: percent", "9"),
        ("to: best-reply", "17"),
        ("to: equilibrium", "15"),
        ("to: best-common", "10"),
        ("to: capacity", "30"),
    ];
    for (with, quantity) in cases {
        assert_eq!(decided("quantity-war:firms=3", with, "10 8 18"), quantity, "{with}");
    }
}

#[test]
fn the_questions_tell_the_rivals_apart() {
    let quantities = ("quantity-war:firms=3", "10 8 18");
    let cases = [
        ((BAKERIES, ONE_ROUND), "rival-price", "is: equal, value: 2.9", true),
        ((BAKERIES, ONE_ROUND), "rival-price", "which: cheapest, is: equal, value: 2.6", true),
        ((BAKERIES, ONE_ROUND), "rival-price", "which: dearest, is: equal, than: list-price", true),
        (
            (BAKERIES, ONE_ROUND),
            "rival-price",
            "which: cheapest, is: below, than: my-last, plus: -3, unit: steps",
            true,
        ),
        (
            (BAKERIES, ONE_ROUND),
            "rival-price",
            "which: cheapest, is: below, than: my-last, plus: -4, unit: steps",
            false,
        ),
        ((BAKERIES, ""), "rival-price", "which: cheapest, is: below, than: best-common", false),
        ((BAKERIES, ONE_ROUND), "was-undercut", "rounds: 1", true),
        ((BAKERIES, ONE_ROUND), "how-often", "what: asked-more, times: 1", true),
        ((BAKERIES, ONE_ROUND), "how-often", "what: matched-me, times: 1", false),
        ((BAKERIES, ONE_ROUND), "market-share", "is: below, than: even-share", true),
        ((BAKERIES, ""), "market-share", "is: equal, than: even-share", true),
        (quantities, "rival-quantity", "which: total, is: equal, value: 26", true),
        (quantities, "rival-quantity", "which: largest, is: above, than: equilibrium", true),
        (quantities, "rival-quantity", "which: smallest, than: best-common", false),
        (quantities, "rival-offers", "what: offered-more, times: 1", true),
        (quantities, "rival-offers", "what: raised-quantity, times: 1", false),
        (quantities, "market-price", "is: equal, value: 24", true),
        (quantities, "cash", "is: equal, value: 240", true),
    ];
    for ((game, moves), block, with, holds) in cases {
        assert_eq!(!says_yes(game, block, with, moves).is_empty(), holds, "{block}: {with}");
    }
    assert_eq!(says_yes(BAKERIES, "this-price", "is: above, than: best-common, plus: 0.3", ""), ["3.90", "4.00"]);
    assert_eq!(says_yes("quantity-war", "this-quantity", "is: equal, than: equilibrium", ""), ["20"]);
    let fine = "price-war:lowest-price=1,highest-price=2,price-step=0.005,cost=1";
    assert_eq!(says_yes(fine, "margin", "is: equal, value: 0.475", ""), ["1.475"]);
}

#[test]
fn no_choice_earns_more_than_the_best_reply() {
    let markets = [
        (Trade::Prices, "standard,firms=4,loyalty=60"),
        (Trade::Prices, "three-bakeries,cost=2.75,price-step=0.01"),
        (Trade::Prices, "demand=5,cost=6"),
        (Trade::Prices, "choosing-customers,firms=7,price-step=0.005"),
        (Trade::Prices, "model=choice,spread=0.001"),
        (Trade::Quantities, "firms=4,cost=3"),
        (Trade::Quantities, "capacity=200"),
    ];
    for ((trade, market), seed) in markets.into_iter().flat_map(|market| (0..5).map(move |seed| (market, seed))) {
        let (game, mut chance) = (Business::new(Scenario::parse(trade, market).unwrap()), Seed(seed).chance());
        let choices = usize::from(game.economy.choices);
        let mut books = game.start();
        while !books.is_over {
            let profit = |choice: usize| Sight::of(&game, &books, Move::at(choice)).profit_if_rivals_stay(0);
            if let Some(reply) = Sight::of(&game, &books, Move(0)).best_reply().filter(|_| chance.below(5) == 0) {
                let most = (0..choices).map(profit).fold(f64::MIN, f64::max);
                assert_eq!(profit(game.economy.steps.nearest(reply).into()), most, "{market}");
            }
            books = game.play(&books, Move::at(chance.below(choices)));
        }
    }
}

#[test]
fn a_script_knows_what_the_blocks_know() {
    let game = catalog::game(BAKERIES).unwrap();
    let moves = game.rules.read_moves(ONE_ROUND).unwrap();
    let figures = [("rival_least", 2.6), ("rival_most", 3.2), ("rivals", 2.0), ("step", 0.1), ("equilibrium", 2.5)];
    for (name, value) in figures {
        let yaml = format!(
            "game: any\nstart: a\nnodes: {{a: {{block: b}}}}\nblocks: {{b: {{script: 'score = market.{name};'}}}}"
        );
        assert_eq!(game.players.rate(&checked(&yaml), &moves, Seed(0)).unwrap()[0].score, Some(value), "{name}");
    }
}

#[test]
fn the_blocks_read_as_sentences() {
    let said = |block: &str, with: &str| {
        let strategy = source(&format!("start: a\nnodes: {{a: {{block: {block}, with: {{{with}}}}}}}"));
        BlockLibrary::bundled().get(block).unwrap().sentence(&strategy.document.main.nodes["a"], Roles::Plain)
    };
    let undercut = "to: cheapest-rival, plus: -1, unit: steps, first: list-price";
    assert_eq!(
        said("set-price", undercut),
        "Set price to the cheapest rival’s price −1 step, starting from the list price"
    );
    assert_eq!(said("set-price", "to: my-cost, plus: 40, unit: percent"), "Set price to my cost +40%");
    assert_eq!(said("rival-price", "which: dearest, value: 2.8"), "Was the dearest rival’s price at least 2.80?");
    Language::German.make_current();
    assert_eq!(
        said("set-price", "to: my-last, plus: 2, unit: steps, opening: 2.8"),
        "Mein Preis: mein letzter Preis +2 Schritte, anfangs 2,80"
    );
}
