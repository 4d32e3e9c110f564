use super::probe::{Probe, Stride};
use super::{Command, Edit, Editor, Heading, Property};
use crate::base::chance::{Chance, Seed};
use crate::base::limits;
use crate::base::scene::{Palette, Point, point};
use crate::base::storage::Location;
use crate::engine::diagram::{Highlights, Port};
use crate::engine::game::Move;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{Source, bundled, to_yaml};
use crate::games::catalog;
use crate::studio::view::{Grip, Pointer};
use crate::testing::source;

fn open(source: &Source) -> Editor {
    Editor::open(source, Location::in_memory(), &catalog::default_game())
}

fn editing(stem: &str) -> Editor {
    open(&bundled::all()[stem])
}

fn blank() -> Editor {
    open(&source("name: Blank"))
}

impl Editor {
    /// Where a point of the canvas is on the screen.
    fn on_screen(&self, at: Point) -> Point {
        self.camera.placement.point(at)
    }

    fn at_card(&self, id: &str) -> Point {
        self.on_screen(self.diagram.card(id).unwrap().inlet() + point(0.0, 12.0))
    }

    fn at_exit(&self, id: &str, exit: &str) -> Point {
        self.on_screen(self.diagram.socket(&Port::exit(id, exit)).unwrap())
    }

    fn at_wire(&self, id: &str, exit: &str) -> Point {
        self.on_screen(self.diagram.wires.iter().find(|wire| wire.from == Port::exit(id, exit)).unwrap().curve.at(0.55))
    }

    fn pull(&mut self, from: Point, to: Point, grip: Grip) {
        self.pointer(Pointer::Down(from, grip));
        self.pointer(Pointer::Moved(to));
        self.pointer(Pointer::Up(to));
    }

    fn commands(&mut self, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            self.command(command);
        }
    }

    fn click(&mut self, at: Point) {
        self.pull(at, at, Grip::Plain);
    }

    fn drop_block(&mut self, block: &str, at: Point) {
        self.carry(block);
        self.pointer(Pointer::Up(at));
    }

    fn leads_to(&self, id: &str, exit: &str) -> Option<&str> {
        self.shown.nodes[id].exits.get(exit).map(String::as_str)
    }

    fn refusal(&mut self) -> String {
        self.notice.take().unwrap().to_string()
    }

    fn scores(&self) -> Vec<Option<f64>> {
        let moves = self.game.rules.read_moves("4453145").unwrap();
        self.game
            .players
            .rate(self.report.checked.as_ref().unwrap(), &moves, Seed(0))
            .unwrap()
            .iter()
            .map(|rating| rating.score)
            .collect()
    }
}

#[test]
fn blocks_are_dragged_in_and_wired_and_the_first_is_the_start() {
    let mut editor = blank();
    editor.drop_block("sudden-death", point(400.0, 120.0));
    editor.drop_block("prefer-center", point(400.0, 300.0));
    editor.pull(editor.at_exit("sudden-death", "next"), editor.at_card("prefer-center"), Grip::Plain);
    assert_eq!(
        (editor.shown.start.as_deref(), editor.leads_to("sudden-death", "next")),
        (Some("sudden-death"), Some("prefer-center"))
    );
    assert_eq!((editor.done.len(), editor.scores()[3]), (3, Some(100.0)));
}

#[test]
fn clicking_the_exit_and_then_the_block_wires_them_and_a_join_is_accepted() {
    let mut editor = editing("average-joe");
    editor.click(editor.at_exit("count", "none"));
    editor.click(editor.at_card("single"));
    assert_eq!((editor.leads_to("count", "none"), editor.leads_to("count", "one")), (Some("single"), Some("single")));
}

#[test]
fn a_wire_dropped_on_nothing_asks_for_a_block_and_connects_it() {
    let mut editor = editing("average-joe");
    editor.pull(editor.at_exit("around", "done"), point(700.0, 40.0), Grip::Plain);
    assert!(editor.insertion.is_some());
    editor.add_block("prefer-center");
    assert_eq!((editor.leads_to("around", "done"), editor.done.len()), (Some("prefer-center"), 1));
}

#[test]
fn an_exit_that_was_clicked_takes_the_next_block_from_the_palette() {
    for drop_at in [point(-50.0, 100.0), point(700.0, 40.0)] {
        let mut editor = editing("average-joe");
        editor.click(editor.at_exit("around", "done"));
        editor.drop_block("veto", drop_at);
        assert_eq!(editor.leads_to("around", "done"), Some("veto"));
    }
}

#[test]
fn wrong_wires_are_refused_with_the_reason() {
    let mut editor = editing("average-joe");
    editor.pull(editor.at_exit("pair", "next"), editor.at_card("count"), Grip::Plain);
    assert!(editor.refusal().contains("For each direction"));
    editor.pull(editor.at_exit("around", "done"), editor.at_card("pair"), Grip::Plain);
    assert!(editor.refusal().contains("inside"));
    assert!(!editor.can_undo());
}

#[test]
fn deleting_reconnects_and_dropping_on_a_wire_inserts_and_undo_brings_every_wire_back() {
    let mut editor = editing("chaos-ai");
    let before = editor.document().clone();
    editor.click(editor.at_card("rows"));
    editor.command(Command::Delete);
    assert_eq!((editor.leads_to("opening", "no"), editor.done.len()), (Some("imagine"), 1));
    editor.drop_block("center-distance", editor.at_wire("finish", "next") - point(0.0, 6.0));
    assert_eq!(
        (editor.leads_to("finish", "next"), editor.leads_to("center-distance", "next")),
        (Some("center-distance"), Some("opening"))
    );
    assert!(
        !editor.diagram.card("center-distance").unwrap().area.overlaps(editor.diagram.card("opening").unwrap().area)
    );
    let after = editor.document().clone();
    editor.commands([Command::Undo, Command::Undo]);
    assert_eq!(*editor.document(), before);
    editor.commands([Command::Redo, Command::Redo]);
    assert_eq!(*editor.document(), after);
}

#[test]
fn typing_a_number_is_one_undo_step() {
    let mut editor = editing("average-joe");
    for value in ["2", "25", "250"] {
        editor.edit(Edit::SetParameter { node: "single".into(), name: "value".into(), value: value.into() });
    }
    assert_eq!((editor.scores()[4], editor.done.len()), (Some(1250.0), 1));
}

#[test]
fn a_block_that_is_switched_off_is_passed_by() {
    let mut editor = editing("empathic-joe");
    let with_attack = editor.scores();
    editor.click(editor.at_card("attack"));
    editor.command(Command::SwitchOnOrOff);
    assert_eq!(with_attack[4].unwrap() - editor.scores()[4].unwrap(), 1100.0);
}

#[test]
fn a_boxed_group_becomes_a_sub_strategy_whose_uses_follow_its_name() {
    let mut editor = editing("average-joe");
    let before = editor.scores();
    editor.pull(editor.at_card("count") - point(380.0, 5.0), point(799.0, 599.0), Grip::Select);
    assert_eq!(editor.selection().len(), 4);
    editor.command(Command::Group);
    assert!(editor.refusal().contains("loop"));

    editor.commands([Command::SelectAll, Command::Group]);
    let clipping = editor.copy().unwrap();
    editor.command(Command::Confirm);
    assert_eq!((editor.trail().len(), editor.graph().nodes.len(), editor.scores()), (1, 5, before.clone()));

    editor.edit(Edit::Tidy);
    editor.paste(&clipping);
    assert!(editor.refusal().contains("uses itself"));

    editor.edit(Edit::RenamePart { from: "part".into(), to: "rows".into() });
    assert_eq!(editor.trail()[0].title(), "rows");
    editor.command(Command::Escape);
    assert_eq!((editor.graph().nodes[0].with["strategy"].as_str(), editor.scores()), ("rows", before));
    assert!(!editor.edit(Edit::DeletePart("rows".into())));
}

#[test]
fn a_clipping_carries_its_parts_into_another_window() {
    let mut from = editing("empathic-joe");
    let mut to = blank();
    from.edit(Edit::Adopt("attack".into()));
    from.command(Command::SelectAll);
    to.paste(&from.copy().unwrap());
    assert_eq!((to.document().parts.len(), to.scores()), (1, editing("empathic-joe").scores()));
    to.paste("Dear diary");
    assert!(to.refusal().contains("no blocks"));
}

#[test]
fn other_strategies_and_graph_blocks_open_but_cannot_be_changed() {
    for (stem, id, title) in [("empathic-joe", "attack", "Average Joe"), ("fox", "gift", "Gives the cell above?")] {
        let mut editor = editing(stem);
        editor.pointer(Pointer::DoubleClick(editor.at_card(id)));
        assert_eq!(editor.trail()[0].title(), title);
        editor.commands([Command::SelectAll, Command::Delete]);
        assert!(editor.notice.is_some() && !editor.can_undo());
    }
}

#[test]
fn a_strategy_for_any_game_narrows_when_it_must() {
    let mut editor = editing("starter");
    editor.add_block("sudden-death");
    assert_eq!(editor.document().game, "any");
    editor.add_block("count-tokens");
    assert_eq!(editor.document().game, "connect-four");
    assert!(!editor.edit(Edit::Add { block: "rule-card".into(), at: None, after: None }));
}

#[test]
fn a_new_block_that_uses_a_strategy_names_one_that_plays_the_game() {
    for game in catalog::usual_games() {
        let mut editor = Editor::open(&source(&format!("game: {}", game.name)), Location::in_memory(), &game);
        editor.add_block("use-strategy");
        assert_eq!(editor.notice, None, "{}", game.name);
        let strategy = editor.report.checked.clone().unwrap_or_else(|| panic!("{:?}", editor.report.problems()));
        assert_eq!(game.players.admit(&PlayerSpec::Graph(strategy)), Ok(()), "{}", game.name);
    }
}

#[test]
fn a_strategy_is_built_by_keyboard_alone() {
    let mut editor = blank();
    editor.add_block("would-win");
    editor.add_block("change-score");
    editor.add_block("prefer-center");
    let [up, down] = [Heading::Up, Heading::Down].map(|heading| Command::Walk { heading, extend: false });
    editor.commands([up, up, Command::WireFrom(1), down, down, Command::Confirm]);
    assert_eq!(
        [editor.leads_to("would-win", "yes"), editor.leads_to("would-win", "no")],
        [Some("change-score"), Some("prefer-center")]
    );
}

#[test]
fn the_debugger_follows_a_run_into_sub_strategies_and_stops_at_breakpoints() {
    let mut editor = editing("empathic-joe");
    let mut probe = Probe::default();
    probe.set_position(editor.game.rules.read_moves("4453145").unwrap());
    probe.explained = Some(Move(4));
    probe.adopt(probe.query(&editor).unwrap().evaluate_at_once(limits::STEPS));
    let whole = probe.highlights(&editor);
    assert_eq!(whole.run.as_ref().unwrap()["attack"], 1100.0);
    assert!(
        whole.taken.contains(&Port::exit("around", "each")) && !whole.taken.contains(&Port::exit("count", "three"))
    );

    let mut stride = |stride, editor: &mut Editor| {
        probe.stride(stride, editor);
        (editor.trail().len(), probe.highlights(editor).current)
    };
    assert_eq!(stride(Stride::First, &mut editor), (0, Some("attack".into())));
    assert_eq!(stride(Stride::Forward, &mut editor), (1, Some("around".into())));
    assert_eq!(stride(Stride::Back, &mut editor), (0, Some("attack".into())));
    assert_eq!(stride(Stride::Over, &mut editor), (0, Some("around".into())));

    editor.open_node("attack");
    probe.toggle_breakpoint(&editor, "pair");
    probe.stride(Stride::First, &mut editor);
    probe.stride(Stride::Run, &mut editor);
    assert_eq!(
        (probe.highlights(&editor).current, probe.current_step().unwrap().direction),
        (Some("pair".into()), Some(3))
    );
    probe.stride(Stride::Run, &mut editor);
    assert_eq!((probe.step, editor.trail().len()), (None, 0));
}

fn somewhere(editor: &Editor, chance: &mut Chance) -> Point {
    let cards = editor
        .diagram
        .cards
        .iter()
        .flat_map(|card| card.exits.iter().map(|tab| tab.socket()).chain([card.inlet() + point(0.0, 12.0); 3]));
    let spots: Vec<Point> = cards.chain(editor.diagram.wires.iter().map(|wire| wire.curve.at(0.5))).collect();
    let anywhere = point(chance.below(900) as f32 - 50.0, chance.below(700) as f32 - 50.0);
    match chance.pick(&spots) {
        Some(spot) if chance.below(4) > 0 => editor.on_screen(spot),
        _ => anywhere,
    }
}

fn random_gesture(editor: &mut Editor, chance: &mut Chance, clipping: &mut String) {
    use Command::*;
    let (from, to) = (somewhere(editor, chance), somewhere(editor, chance));
    let heading = chance.pick(&[Heading::Up, Heading::Down, Heading::Left, Heading::Right]).unwrap();
    let walk = Walk { heading, extend: chance.below(2) == 0 };
    let commands = [
        Undo,
        Redo,
        Delete,
        SelectAll,
        Duplicate,
        SwitchOnOrOff,
        Group,
        Tidy,
        Fit,
        AskForBlock,
        walk,
        Nudge(heading),
        WireFrom(chance.below(3)),
        MakeStart,
        Confirm,
        Escape,
    ];
    let block = chance.pick(&BlockLibrary::bundled().names().collect::<Vec<_>>()).unwrap();
    match chance.below(14) {
        0..=2 => editor.pull(
            from,
            to,
            chance.pick(&[Grip::Plain, Grip::Plain, Grip::Plain, Grip::Select, Grip::Pan]).unwrap(),
        ),
        3 => editor.click(from),
        4 => editor.drop_block(block, to),
        5 => editor.add_block(block),
        6 => editor.pointer(Pointer::DoubleClick(from)),
        // Events also come out of turn, as when a key is pressed in the middle of a drag.
        7 => {
            editor.pointer(Pointer::Down(from, Grip::Plain));
            editor.pointer(Pointer::Moved(to));
        }
        8 => editor.pointer(
            chance.pick(&[Pointer::Up(to), Pointer::Zoom { at: from, notches: -1.0 }, Pointer::Moved(to)]).unwrap(),
        ),
        9 => *clipping = editor.copy().unwrap_or_default(),
        10 => editor.paste(clipping),
        _ => editor.command(chance.pick(&commands).unwrap()),
    }
}

#[test]
fn random_gestures_never_break_the_document_and_undo_returns_to_the_start() {
    // What an unfinished graph may lack, and a block that the palette would not offer. Anything else would be damage.
    const UNFINISHED: [&str; 5] = ["unreachable", "no-start", "no-blocks", "needs-loop", "block-never-fires"];
    let mut edits = 0;
    for seed in 0..60 {
        let mut chance = Seed(seed).chance();
        let mut clipping = String::new();
        let mut editor = editing(["chaos-ai", "fox", "starter"][seed as usize % 3]);
        let start = editor.document().clone();
        for _ in 0..120 {
            random_gesture(&mut editor, &mut chance, &mut clipping);
            let damage =
                editor.report.problems().into_iter().find(|problem| !UNFINISHED.contains(&problem.message.key()));
            assert_eq!(damage, None, "seed {seed}");
            assert!(editor.scene(Highlights::default(), &Palette::LIGHT).labels().all(|label| label.at.x.is_finite()));
        }
        assert_eq!(source(&to_yaml(editor.document())).document, *editor.document(), "seed {seed}");
        edits += editor.done.len();
        while editor.can_undo() {
            editor.command(Command::Undo);
        }
        assert_eq!(*editor.document(), start, "seed {seed}");
    }
    assert!(edits > 1000, "only {edits} gestures changed anything");
}

#[test]
fn a_pasted_part_keeps_its_meaning_beside_another_of_the_same_name() {
    let grouped = |value: u32| {
        let mut editor = open(&source(&format!("name: Mine\n{}", crate::testing::adding(value))));
        editor.command(Command::SelectAll);
        editor.command(Command::Group);
        editor
    };
    let clipping = grouped(7).copy().unwrap();
    let mut editor = grouped(1);
    editor.paste(&clipping);
    editor.command(Command::MakeStart);
    assert_eq!(editor.scores()[0], Some(7.0));
    editor.paste(&editor.copy().unwrap());
    assert_eq!(editor.document().parts.len(), 2);
}

#[test]
fn a_loop_put_before_a_block_that_needs_it_takes_that_block_in() {
    let mut editor = blank();
    editor.add_block("count-tokens");
    assert!(editor.edit(Edit::Add { block: "for-each-direction".into(), at: None, after: Some(Port::Start) }));
    assert_eq!(editor.leads_to("for-each-direction", "each"), Some("count-tokens"));

    let mut editor =
        open(&source("start: a\nnodes:\n  a: {block: for-each-direction, exits: {done: b}}\n  b: {block: veto}"));
    assert!(editor.edit(Edit::Connect { from: Port::exit("a", "each"), to: "b".into() }));
    assert_eq!([editor.leads_to("a", "each"), editor.leads_to("a", "done")], [Some("b"), None]);
}

#[test]
fn keystrokes_that_end_in_no_number_leave_the_old_one() {
    let mut editor = editing("average-joe");
    let before = editor.document().clone();
    for value in ["1", "1.5"] {
        editor.edit(Edit::SetParameter { node: "pair".into(), name: "value".into(), value: value.into() });
    }
    editor.take_back_typing(&before);
    assert_eq!((editor.scores()[4], editor.can_undo()), (Some(1100.0), false));
}

#[test]
fn an_arrow_key_during_a_drag_moves_no_other_block() {
    let pair = "start: a\nnodes:\n  a: {block: prefer-center, at: [0, 0]}\n  b: {block: veto, at: [0, 200]}";
    let mut editor = open(&source(pair));
    let from = editor.at_card("a");
    let to = from + point(120.0, 0.0);
    editor.pointer(Pointer::Down(from, Grip::Plain));
    editor.pointer(Pointer::Moved(to));
    for command in [Command::Walk { heading: Heading::Down, extend: false }, Command::ZoomOut] {
        editor.command(command);
    }
    editor.pointer(Pointer::Up(to));
    assert_eq!(editor.shown.nodes["b"].at, Some([0, 200]));
    assert!(editor.at_card("a").distance(to) < 10.0);
}

#[test]
fn the_longest_names_that_can_be_typed_are_saved_so_that_they_open() {
    let mut editor = open(&source("parts: {p: {start: a, nodes: {a: {block: veto}}}}"));
    let rename = |to: String| Edit::RenamePart { from: "p".to_owned(), to };
    assert!(!editor.edit(Edit::Describe(Property::Name, "🦊".repeat(limits::NAME + 1))));
    assert!(!editor.edit(rename("🦊".repeat(61))));
    assert!(
        editor.edit(Edit::Describe(Property::Name, "🦊".repeat(limits::NAME))) && editor.edit(rename("🦊".repeat(60)))
    );
    let saved = source(&to_yaml(editor.document()));
    assert_eq!((&saved.document, &saved.problems[..]), (editor.document(), &[][..]));
}

#[test]
fn a_price_rules_exit_with_no_wire_is_ringed() {
    let rule = "game: price-war\nstart: a\nnodes:\n  b: {block: set-price}\n  c: {block: set-price}\n  a: {block: turn-is, with: {turn: 1}, exits: {yes: b";
    let is_ringed = |end: &str| {
        let editor = open(&source(&format!("{rule}{end}")));
        let scene = editor.scene(Highlights::default(), &Palette::LIGHT);
        let mut shapes = scene.layers.iter().flat_map(|layer| &layer.shapes);
        shapes.any(|shape| {
            matches!(shape.outline, crate::base::scene::Outline::Circle { centre, .. } if centre == editor.at_exit("a", "no"))
                && matches!(shape.ink, crate::base::scene::Ink::Stroke { color, .. } if color == Palette::LIGHT.warning)
        })
    };
    assert_eq!(["}}", ", no: c}}"].map(is_ringed), [true, false]);
}

#[test]
fn a_damaged_clipping_is_pasted_or_refused() {
    let clipping = to_yaml(&bundled::all()["average-joe"].document);
    let mut refused = 0;
    for seed in 0..100 {
        let mut editor = blank();
        editor.paste(&String::from_utf8_lossy(&crate::testing::mutation::mutated(clipping.as_bytes(), seed)));
        assert!(editor.can_undo() || editor.notice.is_some(), "seed {seed}");
        refused += usize::from(!editor.can_undo());
    }
    assert!((1..100).contains(&refused));
}
