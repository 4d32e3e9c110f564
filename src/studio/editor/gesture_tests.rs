//! Gestures as a browser reports them, and where blocks land that are added by a tap.

use super::{Command, Edit, Editor};
use crate::base::chance::Seed;
use crate::base::scene::{Palette, Point, point};
use crate::base::storage::Location;
use crate::engine::diagram::{Highlights, Port};
use crate::engine::game::property_tests::check;
use crate::engine::strategy::{Source, bundled};
use crate::games::catalog;
use crate::studio::view::canvas::World;
use crate::studio::view::{Act, Gesture, Key, Pointer, Spot};
use crate::testing::source;

const PAIR: &str = "start: a\nnodes:\n  a: {block: would-win, at: [0, 0]}\n  b: {block: change-score, at: [0, 200]}\n";

fn open(source: &Source) -> Editor {
    Editor::open(source, Location::in_memory(), &catalog::default_game())
}

fn tap(on: Spot) -> Act {
    Act::Tap { on, at: point(400.0, 300.0), adds: false }
}

impl Editor {
    fn seen(&self) -> World {
        self.world(Highlights::default(), &Palette::LIGHT)
    }

    fn gesture_of(&self, act: Act) -> Pointer {
        let World { key, camera, .. } = self.seen();
        Pointer::Finished(Gesture { world: key, scale: camera.scale, shift: camera.shift, act })
    }

    fn make(&mut self, act: Act) {
        self.pointer(self.gesture_of(act));
    }

    fn exit_key(&self, id: &str, exit: &str) -> Key {
        self.keys.port(&Port::exit(id, exit))
    }

    fn tap_block(&mut self, id: &str) {
        self.make(tap(Spot::Card(self.keys.block(id))));
    }

    fn tap_exit(&mut self, id: &str, exit: &str) {
        self.make(tap(Spot::Socket(self.exit_key(id, exit))));
    }

    fn moving(&self, id: &str, to: Point) -> Act {
        Act::Move { card: self.keys.block(id), to, with_selection: self.selection().contains(id), into: None }
    }

    fn wired(&self, id: &str) -> Vec<(&str, &str)> {
        self.shown.nodes[id].exits.iter().map(|(exit, to)| (exit.as_str(), to.as_str())).collect()
    }
}

#[test]
fn a_tap_on_an_exit_and_one_on_a_block_wire_them_though_the_view_moves_between() {
    let mut editor = open(&source(PAIR));
    editor.tap_exit("a", "no");
    editor.tap_exit("a", "yes");
    editor.make(Act::Look);
    assert_eq!(editor.seen().waiting.map(|(socket, _)| socket), Some(editor.exit_key("a", "yes")));
    editor.tap_block("b");
    assert_eq!((editor.wired("a"), editor.wiring_from()), (vec![("yes", "b")], None));
}

#[test]
fn a_wire_is_dragged_to_a_block_or_to_an_empty_place_and_is_tapped_to_be_deleted() {
    let mut editor = open(&source(PAIR));
    let [yes, no] = ["yes", "no"].map(|exit| editor.exit_key("a", exit));
    editor.make(Act::Wire { socket: yes, card: Some(editor.keys.block("b")), at: Point::default() });
    editor.make(Act::Wire { socket: no, card: None, at: point(404.0, 200.0) });
    editor.add_block("veto");
    assert_eq!(editor.wired("a"), [("yes", "b"), ("no", "veto")]);
    assert_eq!(editor.shown.nodes["veto"].at, Some([300, 200]));
    editor.make(tap(Spot::Wire(yes)));
    editor.command(Command::Delete);
    assert_eq!(editor.wired("a"), [("no", "veto")]);
}

#[test]
fn a_dropped_block_goes_into_the_wire_under_it_unless_it_has_no_exit() {
    let mut editor = open(&source(PAIR));
    for (block, start) in [("veto", "a"), ("sudden-death", "sudden-death")] {
        editor.carry(block);
        editor.make(Act::Drop { at: point(104.0, -40.0), into: Some(editor.keys.port(&Port::Start)) });
        assert_eq!((editor.shown.start.as_deref(), editor.shown.nodes[block].at), (Some(start), Some([0, -40])));
    }
    assert_eq!(editor.wired("sudden-death"), [("next", "a")]);
}

#[test]
fn several_blocks_are_selected_with_no_key_and_move_together() {
    let mut editor = open(&source(PAIR));
    editor.tap_block("a");
    editor.command(Command::SelectSeveral(true));
    editor.tap_block("b");
    editor.make(tap(Spot::Nothing));
    editor.make(editor.moving("b", point(50.0, 210.0)));
    assert_eq!([editor.shown.nodes["a"].at, editor.shown.nodes["b"].at], [Some([50, 10]), Some([50, 210])]);
    editor.command(Command::Delete);
    assert!(editor.shown.nodes.is_empty() && !editor.selects_several());
}

#[test]
fn a_move_that_is_heard_twice_or_after_another_ends_where_it_was_let_go() {
    let mut editor = open(&source(PAIR));
    let gesture = editor.gesture_of(editor.moving("b", point(300.0, 250.0)));
    editor.edit(Edit::Tidy);
    editor.pointer(gesture);
    editor.pointer(gesture);
    assert_eq!((editor.shown.nodes["b"].at, editor.done.len()), (Some([300, 250]), 2));
}

#[test]
fn a_gesture_on_a_block_that_has_gone_does_not_hit_the_one_with_its_name() {
    let mut editor = open(&source(PAIR));
    editor.add_block("veto");
    let veto = editor.keys.block("veto");
    let wire = Act::Wire { socket: editor.exit_key("a", "yes"), card: Some(veto), at: Point::default() };
    let late = [tap(Spot::Card(veto)), editor.moving("veto", point(9.0, 9.0)), wire].map(|act| editor.gesture_of(act));
    editor.command(Command::Delete);
    editor.add_block("veto");
    let document = editor.document().clone();
    for gesture in late {
        editor.pointer(gesture);
        assert_eq!(editor.notice.take().unwrap().key(), "gesture-too-late");
        editor.command(Command::Delete);
        assert_eq!(*editor.document(), document);
    }
}

#[test]
fn a_double_tap_opens_a_block_and_what_was_done_on_the_graph_before_is_not_done_inside() {
    let mut editor = open(&bundled::all()["empathic-joe"]);
    let mut late = editor.gesture_of(tap(Spot::Card(editor.keys.block("around"))));
    if let Pointer::Finished(gesture) = &mut late {
        gesture.scale = 2.0;
    }
    editor.make(Act::DoubleTap { on: Spot::Card(editor.keys.block("attack")), at: Point::default() });
    let camera = editor.seen().camera;
    editor.pointer(late);
    assert!(editor.shown.nodes.contains_key("around") && editor.is_read_only());
    assert_eq!((editor.selection().len(), editor.seen().camera), (0, camera));
    editor.make(editor.moving("around", point(9.0, 9.0)));
    assert!(!editor.can_undo());
}

#[test]
fn the_session_zooms_from_where_the_fingers_left_the_view() {
    let mut editor = open(&source(PAIR));
    let fitted = editor.seen().camera;
    let world = editor.seen().key;
    editor.pointer(Pointer::Finished(Gesture { world, scale: 0.4, shift: point(400.0, 300.0), act: Act::Look }));
    editor.command(Command::ZoomIn);
    assert_eq!((editor.seen().camera.scale, editor.seen().camera.shift), (0.5, point(400.0, 300.0)));
    editor.command(Command::Fit);
    assert_eq!(editor.seen().camera, fitted);
}

#[test]
fn blocks_added_to_a_blocks_exits_in_any_order_stand_in_the_exits_order_and_hide_no_wire() {
    check(48, proptest::num::u64::ANY, |seed| {
        let mut chance = Seed(seed).chance();
        let mut editor = open(&source("name: Blank"));
        editor.add_block("for-each-direction");
        editor.add_block("count-tokens");
        let exits = ["none", "one", "two", "three"];
        let mut order = exits;
        chance.shuffle(&mut order);
        for exit in order {
            editor.tap_exit("count-tokens", exit);
            editor.add_block(chance.pick(&["change-score", "would-win", "veto"]).unwrap());
        }
        let diagram = editor.diagram();
        let lefts = exits.map(|exit| diagram.card(&editor.shown.nodes["count-tokens"].exits[exit]).unwrap().area.x);
        assert!(lefts.is_sorted(), "{order:?}");
        for (place, card) in diagram.cards.iter().enumerate() {
            assert!(diagram.cards[..place].iter().all(|other| !other.area.overlaps(card.area)), "{order:?}");
            let mut points = diagram.wires.iter().flat_map(|wire| wire.curve.samples());
            assert!(points.all(|at| !card.area.grown(-1.0).contains(at)), "{order:?}: under {}", card.id);
        }
    });
}

#[test]
fn any_three_blocks_added_by_click_stand_in_reading_order_and_hide_no_wire() {
    check(64, proptest::num::u64::ANY, |seed| {
        let mut chance = Seed(seed).chance();
        let mut editor = open(&source("name: Blank"));
        let usable = editor.library().iter().filter(|block| editor.game.offers(block) && !block.exits.is_empty());
        let mut blocks: Vec<String> = usable.map(|block| block.name.clone()).collect();
        chance.shuffle(&mut blocks);
        blocks.truncate(3);
        for block in &blocks {
            editor.add_block(block);
        }
        let diagram = editor.diagram();
        assert_eq!(diagram.wires.len(), 3, "{blocks:?}");
        assert!(diagram.cards.is_sorted_by(|above, below| above.area.bottom() < below.area.y), "{blocks:?}");
        for at in diagram.wires.iter().flat_map(|wire| wire.curve.samples()) {
            assert!(diagram.cards.iter().all(|card| !card.area.grown(-1.0).contains(at)), "{blocks:?}");
        }
    });
}

#[test]
fn a_chain_of_blocks_with_one_way_on_stays_straight() {
    let mut editor = open(&source("name: Blank"));
    for block in ["change-score", "prefer-center", "change-score"] {
        editor.add_block(block);
    }
    assert!(editor.diagram().cards.is_sorted_by(|above, below| above.area.x == below.area.x));
}

#[test]
fn three_blocks_added_one_after_another_stand_from_top_to_bottom_and_the_last_is_in_view() {
    let mut editor = open(&source("name: Blank"));
    editor.pointer(Pointer::Resized(crate::base::scene::Size { width: 320.0, height: 260.0 }));
    for block in ["sudden-death", "would-win", "change-score"] {
        editor.add_block(block);
    }
    let cards = &editor.diagram().cards;
    assert!(cards.is_sorted_by(|above, below| above.area.bottom() < below.area.y));
    assert!(editor.camera.visible().contains(cards[2].area.centre()));
}

#[test]
fn of_a_huge_graph_only_the_blocks_near_the_view_are_drawn() {
    let nodes = (0..2000).map(|n| format!("  n{n}: {{block: veto, at: [{}, {}]}}\n", n % 40 * 230, n / 40 * 100));
    let mut editor = open(&source(&format!("nodes:\n{}", nodes.collect::<String>())));
    let last = editor.keys.block("n1999");
    assert!(editor.seen().far.iter().any(|(key, _)| *key == last));
    editor.select(["n1999".to_owned()]);
    editor.camera.follow(1.0, Point::default());
    editor.reveal_selection();
    let world = editor.seen();
    assert_eq!((world.cards.len(), world.far.len()), (251, 1750));
    assert!(world.cards.iter().any(|card| card.key == last));
}
