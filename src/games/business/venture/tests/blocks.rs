use super::{moves, venture};
use crate::base::chance::Seed;
use crate::engine::explain::Account;
use crate::engine::interpreter::best_moves;
use crate::testing::{checked, report};

/// The first firm turns customers away, and the second has few.
const FIRST_QUARTER: &str = "q3 p50 a12000 c400 b10000 q5 p70 a8000 c1000 b0";

fn graph(nodes: &str) -> String {
    format!("game: venture\nstart: a\nnodes: {{{nodes}}}")
}

/// The option that a graph plays, and why.
fn choice(nodes: &str, before: &str) -> (String, Vec<String>) {
    let game = venture("take-off=1");
    let (strategy, before) = (&*checked(&graph(nodes)), moves(&game, before));
    let best: Vec<_> = best_moves(&game.players.rate(strategy, &before, Seed(0)).unwrap()).collect();
    assert_eq!(best.len(), 1, "{nodes}");
    let trace = &game.players.trace(strategy, &before, best[0], Seed(0)).unwrap();
    let reasons = Account { strategy, trace }.reasons();
    assert_eq!(reasons.iter().map(|reason| reason.points).sum::<Option<f64>>(), trace.score);
    (game.rules.name(best[0]), reasons.into_iter().map(|reason| reason.words).collect())
}

#[test]
fn each_setting_aims_where_it_says() {
    for (block, with, decided, expected) in [
        ("quality", "to: best-rival, plus: -1", "", "q4"),
        ("quality", "to: my-last, plus: 9", "", "q5"),
        ("venture-price", "to: worth", "q5", "p64"),
        ("venture-price", "to: cheapest, percent: 80", "q3", "p56"),
        ("venture-price", "to: dearest, percent: 10, floor: 150", "q3", "p36"),
        ("venture-price", "to: my-last, percent: 120", "q3", "p60"),
        ("advertising", "to: revenue, percent: 50", "q3 p50", "a10000"),
        ("advertising", "to: awareness, percent: 100", "q3 p50", "a20000"),
        ("advertising", "to: awareness, percent: 10", "q3 p50", "a0"),
        ("capacity", "to: my-last, percent: 110", "q3 p50 a0", "c600"),
        ("capacity", "to: my-last, percent: 90", "q3 p50 a0", "c200"),
        ("capacity", "to: last-demand", "q3 p50 a0", "c1000"),
        ("capacity", "to: expected-demand", "q1 p80 a0", "c200"),
        ("capacity", "to: nothing", "q3 p50 a0", "c0"),
        ("loan", "to: need, reserve: 0", "q3 p50 a0 c400", "b0"),
        ("loan", "to: need, reserve: 0", "q3 p50 a0 c4000", "b50000"),
    ] {
        let node = format!("a: {{block: set-{block}, with: {{{with}}}}}");
        assert_eq!(choice(&node, &format!("{FIRST_QUARTER} {decided}")).0, expected, "{node}");
    }
}

#[test]
fn each_question_reads_its_own_figure() {
    for (block, what, value) in [
        ("my-finances", "cash", 41_900.0),
        ("my-finances", "debt", 10_000.0),
        ("my-finances", "credit-left", 40_000.0),
        ("my-finances", "profit", -11_100.0),
        ("my-finances", "runway", 3.46),
        ("my-sales", "capacity-used", 100.0),
        ("my-sales", "awareness", 52.94),
        ("my-sales", "lost-sales", 60.9),
        ("my-sales", "share", 65.57),
        ("venture-rivals", "average", 140.0),
        ("venture-rivals", "best-quality", 5.0),
        ("venture-rivals", "count", 1.0),
    ] {
        let nodes = format!(
            "a: {{block: {block}, with: {{what: {what}, is: equal, value: {value}}}, exits: {{yes: b}}}}, \
             b: {{block: set-quality, with: {{level: 1}}}}"
        );
        assert_eq!(choice(&nodes, FIRST_QUARTER).0, "q1", "{what}");
    }
}

#[test]
fn why_names_only_the_block_for_the_decision_that_is_due() {
    let nodes = "a: {block: in-market, exits: {no: b}}, b: {block: set-quality, exits: {next: c}}, \
                 c: {block: set-venture-price, with: {to: number, price: 40}}";
    assert_eq!(choice(nodes, "").1, ["Set quality to 3 (I am not in the market)"]);
    assert_eq!(choice(nodes, "q3").1, ["Set price to 40 (I am not in the market)"]);
}

#[test]
fn a_decision_that_no_block_makes_has_a_fallback_with_a_reason_and_no_warning() {
    let nodes = "a: {block: in-market, exits: {yes: b}}, b: {block: set-quality}";
    assert!(report(&graph(nodes)).problems().is_empty());
    let mut made = String::new();
    for (expected, reason) in [
        ("q3", "the middle quality"),
        ("p52", "the plainest product"),
        ("a12000", "until 60% of customers know me"),
        ("c1000", "my expected demand of 1"),
        ("b0", "2 × my fixed cost"),
    ] {
        let (name, reasons) = choice(nodes, &made);
        assert!(name == expected && reasons[0].contains(reason), "{name}: {reasons:?}");
        made = format!("{made} {name}");
    }
}

#[test]
fn a_script_can_rate_one_decision() {
    let nodes = "a: {block: mine}}\nblocks: {mine: {needs: [ventures], \
                 script: 'if market.decision == 2.0 && market.choice <= 2.0 * market.cost { score = market.choice; }'}";
    assert_eq!([choice(nodes, "").0, choice(nodes, "q3").0], ["q3", "p48"]);
}
