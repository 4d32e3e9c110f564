use proptest::prelude::{prop_assert_eq, proptest};
use proptest::sample::select;

use super::declaration::{BlockLibrary, Kind};
use super::random::{Blocks, random_document};
use super::*;
use crate::base::chance::Seed;
use crate::base::storage::Location;
use crate::base::text::Language;
use crate::engine::explain::Account;
use crate::games::catalog;
use crate::testing::{cases, source};

/// Texts that YAML, or the reader's mending, might take for something else.
const AWKWARD: [&str; 24] = [
    "yes",
    "no",
    "null",
    "~",
    "007",
    "1.50",
    "1e3",
    "0x1f",
    "a: b",
    "#1",
    "- x",
    "[a]",
    "a, b",
    "0,5",
    "“Tim”",
    "it's",
    "\"q\"",
    "Füchse 🦊",
    "*a",
    "true",
    "-0",
    "a\\b",
    ".inf",
    "---",
];

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn saving_and_loading_changes_nothing(
        seed: u64,
        words in proptest::array::uniform13(select(&AWKWARD[..])),
        forfeits: bool,
        pin_names_game: bool,
        should_play: bool,
    ) {
        let mut document = random_document(&mut Seed(seed).chance(), "connect-four", Blocks::Wild);
        let mut words = words.into_iter();
        let mut word = || words.next().unwrap().to_owned();
        document.name = word();
        document.author = Some(word());
        document.about = Some(format!(" {}\n\t{} ", word(), word()));
        document.no_move = if forfeits { NoMove::Forfeit } else { NoMove::Random };
        document.knobs.insert(word(), Knob { value: -1.0 / 3.0, min: Some(-1e300), max: Some(1e-9) });
        let mut unfinished = Node { block: "no-such-block".to_owned(), ..Node::default() };
        unfinished.with.insert("value".to_owned(), word());
        unfinished.exits.insert("yes".to_owned(), word());
        unfinished.label = Some(word());
        document.main.nodes.insert(word(), unfinished);
        document.parts.insert(word(), Graph::default());
        let game = pin_names_game.then(&mut word);
        document.pins.push(Pin { game, moves: word(), candidate: word(), should_play });

        let yaml = to_yaml(&document);
        let read = source(&yaml);
        prop_assert_eq!((&*read.document, &read.problems[..]), (&document, &[][..]), "{}", yaml);
        prop_assert_eq!(to_yaml(&read.document), yaml);
    }
}

#[test]
fn a_saved_file_reads_like_the_examples() {
    let yaml = to_yaml(&bundled::all()["starter"].document);
    assert!(
        yaml.ends_with("start: centre\nnodes:\n  centre:\n    block: prefer-center\n    with: {points: 100}\n"),
        "{yaml}"
    );
}

#[test]
fn keys_and_blocks_may_be_spelled_otherwise() {
    let clean = source("name: A\nstart: a\nnodes:\n  a: {block: prefer-center, exits: {yes: a, game-over: a}}");
    let typed = source(
        "Name: A\nGAME: Connect Four\nstart: a\nNodes:\n  a: {Block: Prefer_Centre, exits: {true: a, Game Over: a}}",
    );
    assert_eq!(typed.document, clean.document);
}

#[test]
fn a_newer_format_is_refused() {
    let problem = Source::parse(Origin::File(Location::in_memory().at("a.yaml")), "format: 2\nnovelty: 1").unwrap_err();
    assert_eq!((problem.message.key(), problem.line), ("format-too-new", Some(1)));
}

#[test]
fn bundled_strategies_have_no_problem_at_all() {
    for source in bundled::all().values() {
        assert_eq!(catalog::check(source.clone()).problems(), []);
    }
}

#[test]
fn every_block_does_what_its_example_says_in_each_of_its_games() {
    for block in BlockLibrary::bundled().iter().filter(|block| !block.is_comment) {
        let example = block.example.as_ref().unwrap_or_else(|| panic!("{} has no example", block.name));
        let alone = |game: &catalog::AnyGame, node: Node| {
            let mut document = Document::new("Example", game.name);
            document.main = Graph { start: Some("a".into()), nodes: [("a".to_owned(), node)].into(), knowledge: None };
            catalog::check(source(&to_yaml(&document))).checked
        };
        let usual_games = catalog::usual_games();
        let games: Vec<_> = usual_games.iter().filter(|game| game.allows(block)).collect();
        let mut node = block.node();
        node.with.extend(example.with.clone());

        let strategy = &alone(games[0], node.clone()).unwrap_or_else(|| panic!("{}", block.name));
        let moves = games[0].rules.read_moves(&format!("{} {}", example.moves, example.rated)).unwrap();
        let (rated, moves) = moves.split_last().unwrap();
        let trace = &games[0].players.trace(strategy, moves, *rated, Seed(0)).unwrap();
        let exit = Account { strategy, trace }.exit(0);
        assert_eq!((exit, trace.score), (example.exit.as_deref(), example.score), "{}", block.name);

        for game in &games[1..] {
            if let Some(parameter) = block.strategy_parameter() {
                node.with.insert(parameter.name.clone(), catalog::ladder(game).next().unwrap().label());
            }
            let strategy = alone(game, node.clone()).or_else(|| alone(game, block.node())).unwrap();
            assert!(game.players.rate(&strategy, &[], Seed(0)).is_ok(), "{} has no code in {}", block.name, game.name);
        }
    }
}

#[test]
fn every_block_is_worded_in_both_languages() {
    for (block, language) in
        BlockLibrary::bundled().iter().flat_map(|block| Language::ALL.map(|language| (block, language)))
    {
        let choices = block.parameters.iter().flat_map(|parameter| match &parameter.kind {
            Kind::Choice(choices) => choices.clone(),
            _ => Vec::new(),
        });
        let words = block
            .exits
            .iter()
            .cloned()
            .chain(block.parameters.iter().map(|parameter| parameter.name.clone()))
            .chain(choices);
        for key in words.map(|word| format!("word-{word}")).chain(["name", "sentence", "help"].map(String::from)) {
            let is_shared = key.starts_with("word-") && language.phrases().say(&key, &Default::default()).is_some();
            assert!(is_shared || block.speaks(language, &key), "{} lacks {key} in {language:?}", block.name);
        }
    }
}
