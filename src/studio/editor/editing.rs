//! Makes edits, and refuses those that would damage the strategy.

use std::sync::Arc;

use super::context::{Context, Outcome};
use super::edit::Edit;
use super::state::{Editor, Step};
use crate::base::text::{Text, text};
use crate::engine::strategy::check::{Finding, FindingKind, Report};
use crate::games::catalog;

/// What no further edit but its undoing could mend.
const DAMAGE: [FindingKind; 7] = [
    FindingKind::Cycle,
    FindingKind::InsideAndOutside,
    FindingKind::WireToNote,
    FindingKind::UsesItself,
    FindingKind::WrongGame,
    FindingKind::NestedTooDeep,
    FindingKind::TooManyBlocks,
];

impl Editor {
    /// Applies an edit as one undo step. If it is refused, the notice says why and nothing changes.
    pub fn edit(&mut self, edit: Edit) -> bool {
        match self.try_edit(edit) {
            Ok(()) => true,
            Err(refusal) => {
                self.notice = Some(refusal);
                false
            }
        }
    }

    /// Like [`Editor::edit`], for a caller that shows the refusal itself.
    pub fn try_edit(&mut self, edit: Edit) -> Result<(), Text> {
        if self.is_read_only() && edit.is_about_graph() {
            return Err(text!("read-only-graph"));
        }
        let typing = edit.typing_in();
        let can_be_refused = !edit.only_takes_away();
        let mut document = (*self.state.document).clone();
        let context = Context {
            part: if self.is_read_only() { None } else { self.shown_part() },
            library: &self.own_library,
            game: &self.game,
            source: &self.source(),
        };
        let outcome = edit.apply(&mut document, &context)?;
        if document == *self.state.document {
            return Ok(());
        }
        self.add_teams_face(&mut document);
        let document = Arc::new(document);
        let report = catalog::check(self.source_of(&document));
        if can_be_refused && let Some(refusal) = new_damage(&self.report, &report) {
            return Err(refusal);
        }
        match self.done.last_mut() {
            Some(step) if typing.is_some() && typing == self.typing => step.after = document.clone(),
            _ => self.done.push(Step { before: self.state.clone(), after: document.clone() }),
        }
        self.undone.clear();
        self.state.document = document;
        self.forget_oldest_steps();
        self.typing = typing;
        self.follow(outcome);
        self.take_report(report);
        Ok(())
    }

    fn follow(&mut self, outcome: Outcome) {
        if let Some(selection) = outcome.selection {
            self.state.selection = selection;
            self.selected_wire = None;
        }
        if let Some((old, new)) = outcome.renamed_part {
            for entry in &mut self.state.trail {
                if !entry.is_foreign() && entry.part.as_ref() == Some(&old) {
                    entry.part = Some(new.clone());
                }
            }
        }
        self.notice = outcome.notice;
    }
}

/// Why an edit is refused, if it has added to the damage.
pub(super) fn new_damage(before: &Report, after: &Report) -> Option<Text> {
    for kind in DAMAGE {
        let is_of_kind = |finding: &&Finding| finding.kind == kind;
        let count = |report: &Report| report.findings.iter().filter(is_of_kind).count();
        if count(after) > count(before) {
            return Some(match kind {
                FindingKind::Cycle => text!("refused-cycle"),
                FindingKind::InsideAndOutside => text!("refused-astride"),
                _ => after.findings.iter().rfind(is_of_kind)?.problem.message.clone(),
            });
        }
    }
    None
}
