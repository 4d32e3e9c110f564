//! Random runs of edits, from every bundled game.

use crate::base::chance::{Chance, Seed};
use crate::base::storage::Location;
use crate::engine::game::{Cell, Seat};
use crate::games::defined::definition::{Kind, Rulebook, Shape};
use crate::games::defined::{bundled, file};
use crate::studio::designer::Draft;
use crate::studio::designer::model::painting::{self, Brush, Pattern};
use crate::studio::designer::model::{Design, Dimension, Edit, List, Phrase, Rule, Sentence};

fn any<T: Clone>(chance: &mut Chance, all: &[T]) -> T {
    all[chance.below(all.len())].clone()
}

fn any_cell(chance: &mut Chance, rules: &Rulebook) -> Cell {
    any(chance, &rules.plan().rows().concat())
}

fn any_brush(chance: &mut Chance) -> Brush {
    let piece = Brush::Piece(any(chance, &Seat::BOTH), any(chance, &Kind::ALL));
    any(chance, &[piece, piece, Brush::Hole, Brush::Empty])
}

fn any_edit(chance: &mut Chance, rules: &Rulebook) -> Edit {
    let list = any(chance, &List::ALL);
    let place = chance.below(list.length(rules) + 1);
    let rule = if chance.below(6) == 0 { any(chance, &Rule::SINGLE) } else { Rule::In(list, place) };
    let mut edits = vec![
        Edit::Shape(any(chance, &Shape::WORDS).1),
        Edit::Grow(
            if rules.board.shape.is_regular() { Dimension::Side } else { Dimension::Rows },
            any(chance, &[-1, 1]),
        ),
        Edit::Paint { cell: any_cell(chance, rules), brush: any_brush(chance), is_mirrored: chance.below(2) == 0 },
        Edit::Fill(any(chance, &Pattern::WORDS).1, any(chance, &Kind::ALL)),
        Edit::Add(any(chance, &list.ideas())),
        Edit::Remove(list, place),
        Edit::Swap(list, place),
        Edit::Mark(rule, 0, any_cell(chance, rules)),
        Edit::AddSide(rule),
        Edit::RemoveSide(rule, 0),
    ];
    for phrase in Sentence::of(rules, rule).map(|sentence| sentence.phrases()).unwrap_or_default() {
        if let Phrase::Blank(_, value) = phrase {
            edits.push(Edit::Set(rule, any(chance, &value.options(&rules.board))));
        }
    }
    any(chance, &edits)
}

#[test]
fn whatever_is_designed_comes_back_from_its_draft_and_its_file_and_can_be_undone() {
    let mut playable = 0;
    for stem in bundled::stems() {
        let (first, mut chance) = (bundled::definition(stem).unwrap(), Seed(1).with_text(stem).chance());
        let mut design = Design::new(first.clone());
        for _ in 0..60 {
            design.edit(any_edit(&mut chance, design.rules()));
            let definition = design.definition();
            let draft = Draft::new(&definition, None, true, &Location::in_memory());
            assert_eq!(draft.definition().as_ref(), Some(&definition));
            if design.game().is_some() {
                let read = file::read("test", &file::to_yaml(&definition), &bundled::definition).unwrap();
                assert_eq!(read.rules, definition.rules);
                playable += 1;
            }
        }
        while design.can_undo() {
            design.undo();
        }
        assert_eq!(design.definition(), first);
    }
    assert!(playable > 60, "{playable}");
}

#[test]
fn a_brush_changes_its_cell_and_no_other() {
    for stem in ["clobber", "reversi", "yavalath"] {
        let (mut rules, mut chance) = (bundled::definition(stem).unwrap().rules, Seed(2).with_text(stem).chance());
        for _ in 0..60 {
            let (before, cell, brush) = (rules.clone(), any_cell(&mut chance, &rules), any_brush(&mut chance));
            painting::paint(&mut rules, cell, brush, false);
            for other in rules.plan().rows().concat() {
                let old = painting::content(&before, other);
                let painted = if old == brush { Brush::Empty } else { brush };
                assert_eq!(painting::content(&rules, other), if other == cell { painted } else { old });
            }
            assert!(rules.faults().iter().all(|fault| fault.key != "start"));
        }
    }
}
