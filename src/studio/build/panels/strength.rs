//! The frame around the strength tools, and the meter that is always in view.

use super::parts::gain;
use crate::arena::analysis::{exam, prove};
use crate::base::text::say;
use crate::games::catalog::Ability;
use crate::studio::build::message::Message;
use crate::studio::build::state::Build;
use crate::studio::build::strength::{self, Tool};
use crate::studio::running::Running;
use crate::studio::view::{
    Button, Gap, Group, Icon, Length, TypeSize, View, button, choices, column, heading, quiet, row, scrolling, small,
    strong, tool,
};

const TOOLS: [Tool; 7] = [Tool::Ladder, Tool::Versions, Tool::Beat, Tool::Grade, Tool::Coach, Tool::Worth, Tool::Knobs];

fn show(tool: Option<Tool>) -> Message {
    Message::Strength(strength::Message::Show(tool))
}

impl Build {
    /// A lesson has none.
    pub(super) fn meter(&self) -> Option<Button<'_, Message>> {
        if self.exercise.is_some() {
            return None;
        }
        let game = &self.editor.game;
        let version = self.strength.history.current();
        let mean = version.and_then(|version| version.scorecard.mean());
        let bar = || row![View::Progress(self.bar_length(mean.map(|mean| mean.value)))].width(56.0);
        let face = row![
            small(if game.has(Ability::Market) { say!("market-profit") } else { say!("tool-strength") }),
            self.is_roomy().then(bar),
            strong(mean.map_or_else(|| "–".to_owned(), |mean| mean.in_words(game))).size(TypeSize::Small),
            version.and_then(|version| version.gain()).map(|change| gain(change, game)),
        ];
        let toggle = match self.strength.tool {
            Some(_) => show(None),
            None => show(Some(self.strength.last_tool.unwrap_or(Tool::Ladder))),
        };
        Some(Button::new(face.gap(Gap::Snug), toggle).small())
    }

    pub(super) fn strength_panel(&self, chosen: Tool) -> Group<'_, Message> {
        let shown = if self.has_tool(chosen) { chosen } else { Tool::Ladder };
        let content = match shown {
            Tool::Ladder => self.ladder_tool(),
            Tool::Versions => self.versions_tool(),
            Tool::Beat => self.beat_tool(),
            Tool::Grade => self.grade_tool(),
            Tool::Coach => self.coach_tool(),
            Tool::Worth => self.worth_tool(),
            Tool::Knobs => self.knobs_tool(),
        };
        // The progress goes under the button that began it, unless a long list could push it out of view.
        let is_long =
            matches!(shown, Tool::Versions | Tool::Knobs) || self.strength.result(shown, &self.editor).is_some();
        let progress = self.strength.running_for(shown).map(progress);
        let (content, foot) = if is_long { (content, progress) } else { (content.push(progress), None) };
        let tools = TOOLS.into_iter().filter(|tool| self.has_tool(*tool));
        column![
            row![heading(say!("tool-title")).width(Length::Fill), tool(Icon::Close, say!("tool-close"), show(None))],
            choices(tools.map(|tool| (self.tool_name(tool), tool == shown, show(Some(tool))))),
            column![scrolling(content.gap(Gap::Wide)).height(Length::Fill)].padding(Gap::Tight, Gap::Zero),
            foot,
        ]
    }

    fn has_tool(&self, tool: Tool) -> bool {
        let game = &self.editor.game;
        match tool {
            Tool::Beat => prove::applies_to(game).is_ok(),
            Tool::Grade => exam::applies_to(game).is_ok(),
            Tool::Coach => game.coach.is_some(),
            Tool::Ladder | Tool::Versions | Tool::Worth | Tool::Knobs => true,
        }
    }

    fn tool_name(&self, tool: Tool) -> String {
        match tool {
            Tool::Ladder if self.editor.game.has(Ability::Market) => say!("tool-rivals"),
            Tool::Ladder => say!("tool-ladder"),
            Tool::Versions => say!("tool-versions"),
            Tool::Beat => say!("tool-beat"),
            Tool::Grade => say!("tool-grade"),
            Tool::Coach => say!("tool-coach"),
            Tool::Worth => say!("tool-worth"),
            Tool::Knobs => say!("tool-knobs"),
        }
    }
}

fn progress<'a>(running: &Running) -> Group<'a, Message> {
    let (_, expected) = running.job.progress();
    let state = if expected == 0 {
        quiet(running.job.search_in_words()).width(Length::Fill).into()
    } else {
        View::Progress(running.share_done())
    };
    row![state, button(say!("cancel"), Message::Strength(strength::Message::Cancel)).small()]
}
