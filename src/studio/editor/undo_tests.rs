use proptest::prelude::*;

use super::{Command, Edit, Editor, Property, merge};
use crate::base::chance::{Chance, Seed};
use crate::base::storage::Location;
use crate::engine::diagram::Port;
use crate::engine::strategy::random::{Blocks, random_document};
use crate::engine::strategy::{Document, bundled};
use crate::games::catalog;
use crate::testing::{cases, source};

/// Two editors on one strategy. Each takes in at once what the other does.
struct Pair([Editor; 2]);

impl Pair {
    fn editing(stem: &str) -> Self {
        Self([(); 2].map(|()| Editor::open(&bundled::all()[stem], Location::in_memory(), &catalog::default_game())))
    }

    fn act(&mut self, who: usize, act: impl FnOnce(&mut Editor)) {
        act(&mut self.0[who]);
        let document = Document::clone(self.0[who].document());
        self.0[1 - who].take_in(document);
    }

    fn edit(&mut self, who: usize, edit: Edit) {
        self.act(who, |editor| assert!(editor.edit(edit)));
    }

    fn undo(&mut self, who: usize) {
        self.act(who, |editor| editor.command(Command::Undo));
    }

    fn document(&self) -> &Document {
        self.0[0].document()
    }

    fn labels_of(&self, who: usize) -> Vec<String> {
        let labels = self.document().main.nodes.values().filter_map(|node| node.label.clone());
        labels.filter(|label| label.starts_with(&format!("{who}:"))).collect()
    }
}

fn add(block: &str) -> Edit {
    Edit::Add { block: block.to_owned(), at: None, after: None }
}

fn connect(from: &str, to: &str) -> Edit {
    Edit::Connect { from: Port::exit(from, "next"), to: to.to_owned() }
}

/// `mark` is a label that no other block has.
fn edit_at_random(editor: &mut Editor, chance: &mut Chance, mark: String) {
    let ids: Vec<String> = editor.graph().nodes.keys().cloned().collect();
    let mut any_block = || ids.get(chance.below(ids.len().max(1))).cloned().unwrap_or_default();
    let (one, other) = (any_block(), any_block());
    let edit = match chance.below(8) {
        0 => add("prefer-center"),
        1 => Edit::Add { block: "sudden-death".to_owned(), at: None, after: Some(Port::exit(&one, "next")) },
        2 => connect(&one, &other),
        3 => Edit::Disconnect(Port::exit(&one, "next")),
        4 => Edit::Delete([one].into_iter().collect()),
        5 => Edit::Tidy,
        _ => Edit::SetLabel { node: one, label: mark },
    };
    editor.edit(edit);
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn undo_never_takes_the_others_work_away_or_damages_the_strategy(seed: u64) {
        const UNFINISHED: [&str; 4] = ["unreachable", "no-start", "no-blocks", "needs-loop"];
        let mut chance = Seed(seed).chance();
        let mut pair = Pair::editing("starter");
        for number in 0..50 {
            let who = chance.below(2);
            match chance.below(6) {
                0 | 1 => {
                    let theirs = pair.labels_of(1 - who);
                    pair.undo(who);
                    let left = pair.labels_of(1 - who);
                    prop_assert!(theirs.iter().all(|label| left.contains(label)), "{theirs:?} became {left:?}");
                }
                2 => pair.act(who, |editor| editor.command(Command::Redo)),
                _ => pair.act(who, |editor| edit_at_random(editor, &mut chance, format!("{who}:{number}"))),
            }
            prop_assert_eq!(pair.0[0].document(), pair.0[1].document());
            let mut problems = pair.0[who].report().problems().into_iter();
            prop_assert_eq!(problems.find(|problem| !UNFINISHED.contains(&problem.message.key())), None);
        }
    }

    #[test]
    fn undo_takes_back_all_of_ones_own_work_where_the_other_changed_something_else(seed: u64) {
        let mut chance = Seed(seed).chance();
        let mut pair = Pair::editing("starter");
        let start = pair.document().clone();
        for number in 0..12 {
            pair.act(0, |editor| edit_at_random(editor, &mut chance, format!("0:{number}")));
            pair.edit(1, Edit::Describe(Property::About, number.to_string()));
        }
        let end = pair.document().clone();
        while pair.0[0].can_undo() {
            pair.undo(0);
        }
        prop_assert_eq!(pair.document(), &Document { about: end.about.clone(), ..start });
        while pair.0[0].can_redo() {
            pair.act(0, |editor| editor.command(Command::Redo));
        }
        prop_assert_eq!(pair.document(), &end);
    }

    #[test]
    fn where_only_one_side_has_changed_a_merge_gives_that_side(seed: u64) {
        let mut chance = Seed(seed).chance();
        let [base, changed] = [(); 2].map(|()| random_document(&mut chance, "connect-four", Blocks::Tame));
        for (current, wanted) in [(&base, &changed), (&changed, &base), (&changed, &changed)] {
            let merged = merge(&base, current, wanted);
            prop_assert_eq!((&merged.document, merged.has_conflict), (&changed, false));
        }
    }
}

#[test]
fn a_step_that_the_other_has_built_on_stays_and_the_one_before_can_still_be_undone() {
    let mut pair = Pair::editing("starter");
    pair.edit(0, Edit::Describe(Property::Author, "Ada".to_owned()));
    pair.edit(0, add("prefer-center"));
    let added = pair.0[0].selection()[0].clone();
    pair.edit(1, Edit::Connect { from: Port::Start, to: added.clone() });
    pair.undo(0);
    assert_eq!(pair.0[0].notice.take().unwrap().key(), "undo-changed-since");
    pair.undo(0);
    assert!(pair.document().main.nodes.contains_key(&added) && pair.document().author.as_deref() != Some("Ada"));
}

#[test]
fn two_blocks_that_were_added_under_one_id_are_both_kept_with_their_wires() {
    let [base, current, wanted] = [
        "nodes: {a: {block: veto}}",
        "nodes: {a: {block: veto}, b: {block: prefer-center}}",
        "start: b\nnodes: {a: {block: veto}, b: {block: sudden-death, exits: {next: a}}}",
    ]
    .map(|yaml| source(yaml).document.clone());
    let graph = merge(&base, &current, &wanted).document.main;
    assert_eq!(graph.nodes["b"].block, "prefer-center");
    assert_eq!(graph.nodes[graph.start.as_ref().unwrap()], wanted.main.nodes["b"]);
}

#[test]
fn a_huge_strategy_keeps_only_its_latest_steps_and_a_usual_one_hundreds() {
    let steps_kept = |about: String, edits| {
        let mut editor = Editor::open(&bundled::all()["fox"], Location::in_memory(), &catalog::default_game());
        editor.edit(Edit::Describe(Property::About, about));
        for _ in 0..edits {
            editor.edit(Edit::Move { ids: ["gift".to_owned()].into(), by: [10, 0], into: None });
        }
        let [x, y] = editor.document().main.nodes["gift"].at.unwrap();
        let kept = editor.done.len();
        editor.command(Command::Undo);
        assert_eq!(editor.document().main.nodes["gift"].at, Some([x - 10, y]));
        kept
    };
    assert_eq!(steps_kept("Short".to_owned(), 300), 301);
    assert_eq!(steps_kept("x".repeat(2 << 20), 40), 15);
}
