//! The canvas, with the toolbar above it and the line of problems and hints below.

use iced::widget::{Row, center, column, container, row, stack};
use iced::{Center, Element, Fill, mouse};

use super::{Build, Message, Tab};
use crate::base::text::say;
use crate::engine::diagram::{Badge, Highlights, Hit};
use crate::studio::editor::{Command, View};
use crate::window::look::{self, GAP, TIGHT};
use crate::window::old::{
    Icon, Mood, Picture, Press, Tone, body, heading, list_item, quiet, rule_across, shaded, shortened, strong, tool,
};

pub fn toolbar<'a, M: 'a>(file_bar: Element<'a, M>, tools: Element<'a, M>) -> Element<'a, M> {
    container(row![file_bar, tools].spacing(GAP).align_y(Center))
        .padding([5, 8])
        .style(look::filled(|palette| palette.surface))
        .into()
}

impl Build {
    pub(super) fn tools(&self) -> Element<'_, Message> {
        let editor = &self.editor;
        let command =
            |icon, name, command, is_possible: bool| tool(icon, name, is_possible.then_some(Message::Command(command)));
        let has_selection = !editor.selection().is_empty() || editor.selected_wire().is_some();
        row![
            container(self.trail()).width(Fill).clip(true),
            command(Icon::Undo, say!("undo"), Command::Undo, editor.can_undo()),
            command(Icon::Redo, say!("redo"), Command::Redo, editor.can_redo()),
            command(Icon::Trash, say!("delete"), Command::Delete, has_selection && !editor.is_read_only()),
            command(Icon::Tidy, say!("tidy"), Command::Tidy, !editor.is_read_only()),
            self.is_roomy().then(|| command(Icon::Minus, say!("zoom-out"), Command::ZoomOut, true)),
            self.is_roomy().then(|| command(Icon::Plus, say!("zoom-in"), Command::ZoomIn, true)),
            command(Icon::Fit, say!("fit"), Command::Fit, true),
        ]
        .spacing(2)
        .align_y(Center)
        .into()
    }

    /// At a projector's size, the name and the board matter more than the zoom buttons and the panel.
    pub(super) fn is_roomy(&self) -> bool {
        self.editor.canvas_size().width > 500.0
    }

    /// The strategy's name, and the sub-strategies opened from it.
    fn trail(&self) -> Element<'_, Message> {
        const MOST_SHOWN: usize = 3;
        let names: Vec<String> = [self.editor.document().name.clone()]
            .into_iter()
            .chain(self.editor.trail().iter().map(View::title))
            .collect();
        let width = (self.editor.canvas_size().width - if self.is_roomy() { 400.0 } else { 260.0 }).max(0.0)
            / names.len().min(MOST_SHOWN) as f32;
        let mut trail = Row::new().align_y(Center).padding([0, 10]);
        for (length, name) in names.iter().enumerate().skip(names.len().saturating_sub(MOST_SHOWN)) {
            let name = strong(shortened(name, width.max(28.0))).wrapping(iced::widget::text::Wrapping::None);
            trail = match length + 1 < names.len() {
                true => trail
                    .push(
                        Press::new(shaded(name, Mood::Tip.shade()), Some(Message::BackTo(length)))
                            .tone(Tone::Quiet)
                            .padding([4, 4]),
                    )
                    .push(Icon::Forward.view()),
                false => trail.push(container(name).padding([4, 4])),
            };
        }
        trail.into()
    }

    pub(super) fn canvas(&self) -> Element<'_, Message> {
        let editor = &self.editor;
        let picture = Picture::new(Fill, Fill, move |_, palette, _| {
            let run = self.probe.highlights(editor);
            // The run fades all other blocks, which would get in the way of editing them.
            editor.scene(
                if self.tab == Tab::Why && self.strength.tool.is_none() {
                    run
                } else {
                    let badges = self.win_spoiler().map(|id| (id, Badge::Warning)).into_iter().collect();
                    Highlights {
                        breakpoints: run.breakpoints,
                        verdicts: self.verdicts(),
                        badges,
                        ..Highlights::default()
                    }
                },
                palette,
            )
        })
        .canvas(editor.canvas_size(), editor.is_gesturing())
        .on_pointer(|pointer, _| Some(Message::Pointer(pointer)))
        .cursor(move |at, _| match editor.hit(at) {
            Hit::Port(_) if !editor.is_read_only() => mouse::Interaction::Crosshair,
            Hit::Card(_) | Hit::Wire(_) => mouse::Interaction::Pointer,
            _ => mouse::Interaction::Idle,
        });
        let welcome = editor.graph().nodes.is_empty().then(|| {
            let words = column![heading(say!("empty-title")), quiet(say!("empty-about")).size(look::BODY).center()];
            center(words.align_x(Center).spacing(TIGHT).max_width(340))
        });
        let status = container(row![self.status(), self.meter()].align_y(Center))
            .height(32)
            .align_y(Center)
            .padding([0, 4])
            .clip(true)
            .style(look::filled(|palette| palette.surface));
        column![
            self.exercise.as_ref().map(|exercise| exercise.banner(editor)),
            stack![picture, welcome, self.missed_win_card()],
            rule_across(),
            status
        ]
        .into()
    }

    /// The worst problem, or else a hint for what the user is doing.
    fn status(&self) -> Element<'_, Message> {
        let editor = &self.editor;
        let room = editor.canvas_size().width - if self.is_roomy() { 230.0 } else { 165.0 };
        let findings = editor.report().findings.iter().filter(|finding| finding.problem.message.key() != "no-blocks");
        let worst = findings.clone().min_by_key(|finding| !finding.problem.is_error());
        let hint = match worst {
            _ if editor.wiring_from().is_some() => say!("hint-wiring"),
            _ if editor.is_read_only() => say!("hint-read-only"),
            Some(finding) => {
                let mood = if finding.problem.is_error() { Mood::Bad } else { Mood::Warning };
                let more = Some(findings.count() - 1)
                    .filter(|more| *more > 0)
                    .map(|more| quiet(say!("more-problems", count = more)));
                let words = body(shortened(&super::inspector::in_plain_words(finding), room - 40.0)).size(look::SMALL);
                let line = row![mood.sign(), words.wrapping(iced::widget::text::Wrapping::None).width(Fill), more]
                    .spacing(GAP)
                    .align_y(Center);
                let place = finding.place.clone().unwrap_or(crate::engine::strategy::Place::new(
                    None,
                    None,
                    crate::engine::strategy::Detail::Whole,
                ));
                return list_item(line, false, Message::ShowPlace(place)).into();
            }
            None => say!("hint-idle"),
        };
        let hint = crate::base::scene::Font::regular(look::SMALL).shortened(&hint, room - 24.0);
        container(quiet(hint).wrapping(iced::widget::text::Wrapping::None).width(Fill))
            .padding([0, 8])
            .width(Fill)
            .into()
    }
}
