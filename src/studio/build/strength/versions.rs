//! Named versions: keep one, go back to one, compare with one, or let them all play.

use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill};

use super::view::ask;
use super::{Answer, Message, Test, Tool, wrap};
use crate::arena::analysis::compare::{Comparison, Verdict};
use crate::arena::tournament::Candidate;
use crate::base::text::{printable, say};
use crate::games::catalog;
use crate::studio::build::{Build, Message as Outer};
use crate::studio::editor::Edit;
use crate::window::look::{GAP, SMALL, TIGHT};
use crate::window::old::{
    Icon, Mood, body, button, choices, complaint, field, labelled, notice, quiet, shortened, strong, tool,
};

impl Build {
    /// As typed, or else the next number.
    pub(super) fn version_name(&self) -> String {
        let is_taken = |name: &String| {
            self.strength.versions.iter().any(|version| version.spec.as_ref().is_ok_and(|spec| spec.name() == *name))
        };
        let numbered =
            (1u32..).map(|number| format!("{} {number}", self.editor.document().name)).find(|name| !is_taken(name));
        Some(self.strength.version_name.clone())
            .filter(|typed| !typed.trim().is_empty())
            .or(numbered)
            .unwrap_or_default()
    }

    pub(super) fn versions_view(&self) -> Column<'_, Outer> {
        let keep = self.subject().map(|_| wrap(Message::KeepVersion));
        let name =
            field(&self.version_name(), &self.strength.version_name, false, |name| wrap(Message::VersionName(name)))
                .on_submit_maybe(keep.clone());
        let versions = &self.strength.versions;
        let rungs =
            catalog::rungs(&self.editor.game).map(|rung| (rung.name(), false, wrap(Message::Ask(Test::Compare(rung)))));
        column![
            quiet(say!("versions-about")),
            row![name, button(say!("version-keep"), keep).primary()].spacing(TIGHT).align_y(Center),
            if let Some(Answer::Compared(found)) = self.answer(Tool::Versions) {
                Some(comparison(found))
            } else {
                None
            },
            (!versions.is_empty()).then(|| Column::with_children(versions.iter().map(version)).spacing(TIGHT)),
            button(say!("versions-play"), (!versions.is_empty()).then(|| wrap(Message::PlayVersions))),
            labelled(say!("compare-with-ladder"), choices(rungs)),
        ]
    }
}

fn version(Candidate { file, spec, .. }: &Candidate) -> Element<'_, Outer> {
    let Ok(spec) = spec else { return complaint(say!("player-has-errors", name = printable(file))).into() };
    let back = spec.checked().map(|strategy| Outer::Edit(Edit::Restore(strategy.source.document.clone())));
    row![
        body(shortened(&spec.name(), 340.0)).width(Fill),
        ask(say!("version-compare"), Test::Compare(spec.clone())).padding([3, 9]),
        tool(Icon::Undo, say!("version-restore"), back)
    ]
    .spacing(TIGHT)
    .align_y(Center)
    .into()
}

fn comparison(found: &Comparison) -> Element<'_, Outer> {
    let mood = match found.verdict {
        Verdict::Better => Mood::Good,
        Verdict::Worse => Mood::Bad,
        Verdict::Undecided => Mood::Tip,
    };
    let details = found.details().into_iter().map(|words| body(words.to_string()).size(SMALL).into());
    notice(mood, column![strong(found.headline().to_string())].extend(details).spacing(GAP / 2.0)).width(Fill).into()
}
