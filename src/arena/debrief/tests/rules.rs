use crate::arena::debrief::sentences::Sentences;
use crate::base::text::Language;
use crate::engine::strategy::declaration::Terms;
use crate::games::catalog;
use crate::testing::checked;

fn told(yaml: &str, shows_parts: bool, most: usize) -> Vec<String> {
    let lines = Sentences::of(&checked(&format!("game: price-war\nstart: a\n{yaml}")), shows_parts, Terms::PLAIN, None)
        .first(most);
    lines.iter().map(|line| format!("{}{}", "  ".repeat(line.depth), line.words)).collect()
}

const BRANCHES: &str = "
knobs: {high: {value: 7}}
nodes:
  a: {block: round, with: {value: 10}, exits: {yes: b, no: c}}
  b: {block: set-price, with: {price: 4}, exits: {next: e}}
  c: {block: round, with: {value: 5}, exits: {yes: d, no: e}}
  d: {block: set-price, with: {price: $high}, exits: {next: e}}
  e: {block: margin, with: {value: 1}, exits: {no: f}}
  f: {block: veto}";

#[test]
fn answers_stand_below_their_question_and_what_follows_all_is_told_once() {
    let sentences = [
        "Is the round at least 10?",
        "  If so: Set price to 4.",
        "Otherwise: Is the round at least 5?",
        "  If so: Set price to 7.",
        "Is my margin at this price at least 1?",
        "  If not: Never play this move.",
    ];
    assert_eq!(told(BRANCHES, true, 6), sentences);
    assert_eq!(told(BRANCHES, true, 3), [sentences[0], sentences[1], "… and 4 more blocks."]);
    Language::German.make_current();
    assert_eq!(told(BRANCHES, true, 6)[1], "  Wenn ja – Mein Preis: 4.");
}

#[test]
fn a_part_is_only_named_where_it_may_be_a_rivals() {
    let yaml = "nodes: {a: {block: use-strategy, with: {strategy: high}}}
parts: {high: {start: b, nodes: {b: {block: set-price, with: {price: 8}}}}}";
    assert_eq!(told(yaml, true, 9), ["Add the points of high.", "  Set price to 8."]);
    assert_eq!(told(yaml, false, 9), ["Add the points of high."]);
}

#[test]
fn a_graph_with_countless_ways_is_cut_short_and_says_so() {
    let node = |at: usize| {
        format!("  n{at}: {{block: round, with: {{value: {at}}}, exits: {{yes: n{}, no: n{}}}}}\n", at + 1, at + 2)
    };
    let nodes: String = (0..200).map(node).collect();
    let ends = "  n200: {block: veto}\n  n201: {block: set-price}";
    let lines = told(&format!("nodes:\n  a: {{block: set-price, exits: {{next: n0}}}}\n{nodes}{ends}"), true, 10);
    assert_eq!((lines.len(), lines[9].as_str()), (10, "… and 194 more blocks."));
}

#[test]
fn a_rule_reads_in_the_markets_currency_and_speaks_of_all_rivals() {
    let strategy = checked(
        "game: price-war\nstart: a\nnodes:
  a: {block: margin, with: {value: 0.5}, exits: {yes: b}}
  b: {block: set-price, with: {to: rival-last, plus: -0.1, opening: 2.8}}",
    );
    let terms = catalog::game("price-war:firms=3,currency=€").unwrap().terms();
    let told =
        || Sentences::of(&strategy, true, &terms, None).lines.into_iter().map(|line| line.words).collect::<Vec<_>>();
    assert_eq!(
        told(),
        [
            "Is my margin at this price at least €0.50?",
            "If so: Set price to the rivals’ last average price −€0.10, opening with €2.80."
        ]
    );
    Language::German.make_current();
    assert!(told()[1].ends_with("der Rivalen −0,10\u{a0}€, anfangs 2,80\u{a0}€."), "{:?}", told());
}
