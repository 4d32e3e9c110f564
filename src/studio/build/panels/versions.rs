//! Named versions: keep one, go back to one, compare with one, or let them all play.

use super::parts::run_button;
use crate::arena::analysis::compare::{Comparison, Verdict};
use crate::arena::tournament::Candidate;
use crate::base::text::{printable, say};
use crate::games::catalog;
use crate::studio::build::message::Message;
use crate::studio::build::state::Build;
use crate::studio::build::strength::{self, Analysis, AnalysisResult, Tool};
use crate::studio::editor::Edit;
use crate::studio::view::{
    Gap, Group, Icon, Length, Mood, View, body, button, choices, column, complaint, field, labelled, notice, quiet,
    row, shortened, small, strong, tool,
};

impl Build {
    pub(super) fn versions_tool(&self) -> Group<'_, Message> {
        let can_play = self.editor.report().checked.is_some();
        let keep = can_play.then_some(Message::Strength(strength::Message::KeepVersion));
        let on_input = |name| Message::Strength(strength::Message::VersionName(name));
        let name = field(say!("version-name"), &self.strength.typed_version_name, on_input)
            .placeholder(self.strength.version_name(&self.editor))
            .on_submit(keep.clone());
        let comparison = match self.strength.result(Tool::Versions, &self.editor) {
            Some(AnalysisResult::Comparison(found)) => Some(comparison(found)),
            _ => None,
        };
        let kept = &self.strength.kept_versions;
        let play = (!kept.is_empty()).then_some(Message::Strength(strength::Message::PlayVersions));
        let rungs = catalog::rungs(&self.editor.game)
            .map(|rung| (rung.name(), false, Message::Strength(strength::Message::Run(Analysis::Compare(rung)))));
        column![
            quiet(say!("versions-about")),
            row![name, button(say!("version-keep"), keep).primary()].gap(Gap::Tight),
            comparison,
            (!kept.is_empty()).then(|| Group::column(kept.iter().map(version_line)).gap(Gap::Tight)),
            button(say!("versions-play"), play),
            labelled(say!("compare-with-ladder"), choices(rungs)),
        ]
    }
}

fn version_line(Candidate { file, spec, .. }: &Candidate) -> View<'_, Message> {
    let Ok(spec) = spec else { return complaint(say!("player-has-errors", name = printable(file))).into() };
    let go_back = spec.checked().map(|strategy| Message::Edit(Edit::Restore(strategy.source.document.clone())));
    row![
        body(shortened(&spec.name(), 340.0)).width(Length::Fill),
        run_button(say!("version-compare"), Analysis::Compare(spec.clone())).small(),
        tool(Icon::Undo, say!("version-restore"), go_back),
    ]
    .gap(Gap::Tight)
    .into()
}

fn comparison(found: &Comparison) -> Group<'_, Message> {
    let mood = match found.verdict {
        Verdict::Better => Mood::Good,
        Verdict::Worse => Mood::Bad,
        Verdict::Undecided => Mood::Tip,
    };
    let words = column![strong(found.headline())].extend(found.details().into_iter().map(small));
    notice(mood, words.gap(Gap::Tight)).width(Length::Fill)
}
