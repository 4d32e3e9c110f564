//! The panel's frame, and the meter that is always in view.

use iced::widget::{Column, column, container, keyed_column, row};
use iced::{Center, Element, Fill};

use super::{Message, Test, Tool, wrap};
use crate::arena::analysis::{Estimate, exam, prove};

use crate::base::text::say;
use crate::games::catalog::{self, Ability, Scenario};
use crate::studio::build::{Build, Message as Outer};
use crate::window::look::{GAP, SMALL, TIGHT, WIDE};
use crate::window::old::{
    Icon, Mood, Press, body, button, choices, heading, panel, progress, quiet, scrolling, shaded, strong, tool,
};

/// A change in strength, coloured only if it is more than chance.
pub(super) fn gain<'a>(gain: Estimate) -> iced::widget::Text<'a> {
    match gain.is_clear() {
        true => {
            shaded(strong(gain.signed()).size(SMALL), if gain.value > 0.0 { Mood::Good } else { Mood::Bad }.shade())
        }
        false => quiet(gain.signed()),
    }
}

pub(super) fn ask<'a>(label: String, request: Test) -> Press<'a, Outer> {
    button(label, wrap(Message::Ask(request)))
}

impl Build {
    pub(super) fn with_caveat(&self, about: String) -> String {
        let leaves_some_out = catalog::rungs(&self.editor.game).any(|rung| rung.searches());
        if leaves_some_out { format!("{about} {}", say!("quick-opponents")) } else { about }
    }

    /// From 0 to 1. A profit fills the bar at half as much again as the best common choice brings.
    pub(super) fn bar_length(&self, result: Option<f64>) -> f32 {
        let common = self.editor.game.scenario().and_then(Scenario::best_common);
        (result.unwrap_or(0.0) / common.map_or(1.0, |common| 1.5 * common.profit.abs().max(1.0))) as f32
    }

    pub(in crate::studio::build) fn meter(&self) -> Option<Element<'_, Outer>> {
        let version = self.strength.history.current();
        let share = version.and_then(|version| version.marks.mean());
        let face = row![
            body(if self.editor.game.has(Ability::Market) { say!("market-profit") } else { say!("tool-strength") })
                .size(SMALL),
            self.is_roomy().then(|| container(progress(self.bar_length(share.map(|share| share.value)))).width(56)),
            strong(share.map_or_else(|| "–".to_owned(), Estimate::show)).size(SMALL),
            version.and_then(|version| version.gain()).map(gain),
        ];
        let other = if self.strength.tool.is_some() { None } else { self.strength.last_tool.or(Some(Tool::Ladder)) };
        let meter = Press::new(face.spacing(6).align_y(Center), Some(wrap(Message::Show(other)))).padding([3, 9]);
        self.exercise.is_none().then(|| meter.into())
    }

    pub(in crate::studio::build) fn strength_panel(&self, shown: Tool) -> Element<'_, Outer> {
        let tools = [
            (
                Tool::Ladder,
                if self.editor.game.has(Ability::Market) { say!("tool-rivals") } else { say!("tool-ladder") },
            ),
            (Tool::Versions, say!("tool-versions")),
            (Tool::Beat, say!("tool-beat")),
            (Tool::Grade, say!("tool-grade")),
            (Tool::Coach, say!("tool-coach")),
            (Tool::Worth, say!("tool-worth")),
            (Tool::Knobs, say!("tool-knobs")),
        ];
        let game = self.editor.game.clone();
        let applies = |tool: Tool| match tool {
            Tool::Beat => prove::applies_to(&game).is_ok(),
            Tool::Grade => exam::applies_to(&game).is_ok(),
            Tool::Coach => game.coach.is_some(),
            _ => true,
        };
        let (tools, shown) =
            (tools.into_iter().filter(|(tool, _)| applies(*tool)), if applies(shown) { shown } else { Tool::Ladder });
        let content: Column<'_, Outer> = match shown {
            Tool::Ladder => self.ladder_view(),
            Tool::Versions => self.versions_view(),
            Tool::Coach => self.disagreements_view(),
            Tool::Beat => self.beat_view(),
            Tool::Grade => self.grade_view(),
            Tool::Worth => self.worth_view(),
            Tool::Knobs => self.knobs_view(),
        };
        let work = self.strength.work.as_ref().filter(|work| work.tool == shown).map(|work| {
            let state = match work.running.0.progress() {
                (_, 0) => quiet(work.running.0.search_in_words().to_string()).width(Fill).into(),
                _ => progress(work.running.share_done()),
            };
            row![state, button(say!("cancel"), wrap(Message::Cancel)).padding([3, 9])].spacing(GAP).align_y(Center)
        });
        let frame = column![
            row![
                heading(say!("tool-title")).width(Fill),
                tool(Icon::Close, say!("tool-close"), wrap(Message::Show(None)))
            ]
            .align_y(Center),
            choices(tools.map(|(tool, name)| (name, tool == shown, wrap(Message::Show(Some(tool)))))),
            // Keyed, so that each tool starts at its top.
            container(keyed_column([(shown, scrolling(content.spacing(WIDE)).height(Fill).into())]))
                .padding([TIGHT, 0.0]),
            work,
        ];
        panel(frame.spacing(GAP), 348).into()
    }
}
