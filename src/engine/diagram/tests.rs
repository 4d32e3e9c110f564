use super::*;
use crate::base::chance::Seed;
use crate::base::scene::point;
use crate::engine::game::property_tests::check;
use crate::engine::strategy::Graph;
use crate::engine::strategy::bundled;
use crate::engine::strategy::declaration::{BlockLibrary, Roles};
use crate::engine::strategy::flow::Flow;
use crate::engine::strategy::random::{Blocks, random_document};
use crate::testing::source;

fn laid_out(mut graph: Graph) -> Diagram {
    place_missing(&mut graph, BlockLibrary::bundled());
    Diagram::of(&graph, BlockLibrary::bundled())
}

#[test]
fn every_exit_has_a_word_of_its_own() {
    for block in BlockLibrary::bundled().iter() {
        let card = card::Card::new("a", &block.node(), BlockLibrary::bundled(), Default::default(), true);
        let words: std::collections::HashSet<_> = card.exits.iter().map(|tab| tab.word.trim_end_matches('…')).collect();
        assert!(words.len() == block.exits.len() && !words.contains(""), "{}", block.name);
    }
}

#[test]
fn a_tidy_graph_has_no_overlaps_and_its_frames_hold_just_their_blocks() {
    check(200, proptest::num::u64::ANY, |seed| {
        let mut graph = random_document(&mut Seed(seed).chance(), "connect-four", Blocks::Tame).main;
        tidy(&mut graph, BlockLibrary::bundled());
        let diagram = Diagram::of(&graph, BlockLibrary::bundled());
        let flow = Flow::of(&graph, BlockLibrary::bundled());
        for (index, card) in diagram.cards.iter().enumerate() {
            assert!(!diagram.cards[..index].iter().any(|other| other.area.overlaps(card.area)), "seed {seed}");
            let frames = diagram.frames.iter().filter(|frame| frame.overlaps(card.area)).count();
            assert!(
                !flow.reachable[index] || frames == flow.depth[index],
                "seed {seed}: {} lies in {frames} frames",
                card.id
            );
        }
        let mut running = diagram
            .wires
            .iter()
            .filter(|wire| wire.from.node().is_none_or(|id| diagram.card(id).unwrap().is_reachable));
        assert!(running.all(|wire| wire.curve.0[0].y < wire.curve.0[3].y), "seed {seed}: wires run downwards");
    });
}

#[test]
fn even_a_broken_graph_is_laid_out() {
    let broken = source(
        "start: gone\nnodes:\n  a: {block: nonsense, exits: {up: b, down: c}}\n  b: {block: veto, exits: {next: a}, at: [0, 0]}",
    );
    let diagram = laid_out(broken.document.main.clone());
    assert_eq!((diagram.wires.len(), diagram.cards[0].area.overlaps(diagram.cards[1].area)), (2, false));
}

#[test]
fn blocks_name_the_real_side_after_a_mock_throw_in() {
    let diagram = laid_out(bundled::all()["chaos-ai"].document.main.clone());
    let reads = |id| (diagram.card(id).unwrap().lines.join(" "), diagram.card(id).unwrap().roles);
    assert_eq!(reads("helps-them"), ("Would my opponent win here?".to_owned(), Roles::Swapped));
    assert_eq!(reads("threatens"), ("Would I win here?".to_owned(), Roles::Swapped));
    assert_eq!(reads("still-wins"), ("Would I win here?".to_owned(), Roles::Plain));
}

#[test]
fn where_both_sides_can_be_meant_neither_is_named() {
    let joined =
        source("start: a\nnodes:\n  a: {block: mock-throw-in, exits: {next: b, blocked: b}}\n  b: {block: would-win}");
    assert_eq!(laid_out(joined.document.main.clone()).cards[1].lines.join(" "), "Would the player to move win here?");
}

#[test]
fn what_is_drawn_is_what_is_hit() {
    let diagram = laid_out(bundled::all()["average-joe"].document.main.clone());
    let port = Port::exit("count", "two");
    assert_eq!(diagram.hit(diagram.socket(&port).unwrap(), 5.0), Hit::Port(port.clone()));
    assert_eq!(diagram.hit(diagram.card("count").unwrap().inlet() + point(0.0, 9.0), 5.0), Hit::Card("count".into()));
    let wire = diagram.wires.iter().find(|wire| wire.from == port).unwrap();
    assert_eq!(diagram.hit(wire.curve.at(0.6), 5.0), Hit::Wire(port));
    assert_eq!(diagram.hit(point(-500.0, 0.0), 5.0), Hit::Nothing);
}

#[test]
fn no_bundled_blocks_sentence_or_exit_is_cut_short() {
    for block in BlockLibrary::bundled().iter() {
        for roles in [Roles::Plain, Roles::Swapped] {
            let card = Card::new("a", &block.node(), BlockLibrary::bundled(), roles, true);
            assert!(
                !card
                    .lines
                    .iter()
                    .chain(card.exits.iter().map(|tab| &tab.word))
                    .any(|words| words.ends_with('…') && !block.is_comment),
                "{card:?}"
            );
        }
    }
}

#[test]
fn a_broken_home_made_block_is_not_called_unknown() {
    let source = crate::testing::source(include_str!("../../../tests/faults/nested-wording.yaml"));
    let library = BlockLibrary::bundled().clone().with_those_of(&source);
    let card = card::Card::new("a", &source.document.main.nodes["a"], &library, Default::default(), true);
    assert_eq!(card.lines.join(" "), "The home-made block “mine” cannot be read.");
}
