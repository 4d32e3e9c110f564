//! The canvas, what lies over it, and the line of problems and hints below it.

use super::lesson;
use super::parts::{in_plain_words, mood_of};
use crate::base::scene::Font;
use crate::base::text::say;
use crate::engine::diagram::{Badge, Highlights, Hit};
use crate::engine::strategy::check::Finding;
use crate::engine::strategy::{Detail, Place};
use crate::studio::board::Board;
use crate::studio::build::message::{Message, Tab};
use crate::studio::build::state::Build;
use crate::studio::view::{
    Align, Canvas, Cursor, Frame, Gap, Group, Icon, Length, Mood, Picture, TypeSize, View, button, centred, column,
    heading, list_item, quiet, row, shortened, small, strong, tool,
};

impl Build {
    pub(super) fn canvas(&self) -> Group<'_, Message> {
        let editor = &self.editor;
        let welcome = editor.graph().nodes.is_empty().then(welcome);
        let status = row![self.status(), self.meter()].gap(Gap::Zero).bar().height(32.0).padding(Gap::Zero, Gap::Tight);
        column![
            self.exercise.as_ref().map(|exercise| lesson::banner(exercise, editor)),
            View::Layers(vec![self.graph().into(), welcome.into(), self.missed_win_card().into()]),
            View::Divider,
            status,
        ]
        .gap(Gap::Zero)
    }

    fn graph(&self) -> Picture<'_, Message> {
        let editor = &self.editor;
        let canvas = Canvas {
            size: editor.canvas_size(),
            follows_pointer: editor.is_gesturing(),
            on_pointer: Box::new(Message::Pointer),
            cursor: Box::new(move |at| match editor.hit(at) {
                Hit::Port(_) if !editor.is_read_only() => Cursor::Crosshair,
                Hit::Card(_) | Hit::Wire(_) => Cursor::Finger,
                _ => Cursor::Arrow,
            }),
        };
        Picture::new(Length::Fill, Length::Fill, move |surface| editor.scene(self.highlights(), surface.palette))
            .named(say!("canvas-name"))
            .canvas(canvas)
    }

    /// A run fades all other blocks, which would get in the way of editing them. So only "Why?" shows it.
    fn highlights(&self) -> Highlights {
        if self.tab == Tab::Why && self.strength.tool.is_none() {
            return self.probe.highlights(&self.editor);
        }
        Highlights {
            breakpoints: self.probe.breakpoints_here(&self.editor),
            verdicts: self.strength.worth_of_nodes(&self.editor),
            badges: self.missed_win.culprit(&self.editor).into_iter().map(|id| (id, Badge::Warning)).collect(),
            ..Highlights::default()
        }
    }

    fn missed_win_card(&self) -> Option<Group<'_, Message>> {
        if self.missed_win.is_closed {
            return None;
        }
        let missed = self.missed_win.found.as_ref()?;
        let game = &self.editor.game;
        let board =
            Board { preview: Some(missed.winning), tips: vec![missed.winning], ..Board::new(game, &missed.moves) };
        let head = row![
            Mood::Warning,
            strong(say!("missed-win")).width(Length::Fill),
            tool(Icon::Close, say!("close"), Message::CloseMissedWin),
        ];
        let why = button(say!("missed-win-why"), Message::SetPosition(missed.moves.clone(), Some(missed.winning)));
        let content = row![
            column![board.view(120.0, Message::Board)].width(130.0),
            column![head, small(missed.in_words(game)), why.small()].gap(Gap::Tight),
        ];
        let card = Group { frame: Some(Frame::Overlay(Mood::Warning)), ..content };
        let card = card.padding(Gap::Normal, Gap::Normal).max_width(500.0);
        Some(centred(card).align_x(Align::End).align_y(Align::End).padding(Gap::Normal, Gap::Normal))
    }

    /// The worst problem, or else a hint for what the user is doing.
    fn status(&self) -> View<'_, Message> {
        let taken_by_meter = if self.is_roomy() { 230.0 } else { 165.0 };
        let room = self.editor.canvas_size().width - taken_by_meter;
        let first_error = self.findings_to_show().find(|finding| finding.problem.is_error());
        let hint = if self.editor.wiring_from().is_some() {
            say!("hint-wiring")
        } else if self.editor.is_read_only() {
            say!("hint-read-only")
        } else if let Some(worst) = first_error.or_else(|| self.findings_to_show().next()) {
            return problem_line(worst, self.findings_to_show().count() - 1, room);
        } else {
            say!("hint-idle")
        };
        let hint = Font::regular(TypeSize::Small.points()).shortened(&hint, room - 24.0);
        row![quiet(hint).one_line().width(Length::Fill)].padding(Gap::Zero, Gap::Normal).into()
    }
}

fn welcome<'a>() -> Group<'a, Message> {
    let about = quiet(say!("empty-about")).size(TypeSize::Body).align(Align::Centre);
    centred(column![heading(say!("empty-title")), about].align_x(Align::Centre).gap(Gap::Tight).max_width(340.0))
}

fn problem_line<'a>(finding: &Finding, others: usize, room: f32) -> View<'a, Message> {
    let words = small(shortened(&in_plain_words(finding), room - 40.0)).one_line().width(Length::Fill);
    let more = (others > 0).then(|| quiet(say!("more-problems", count = others)));
    let place = finding.place.clone().unwrap_or(Place::new(None, None, Detail::Whole));
    list_item(row![mood_of(finding), words, more], false, Message::ShowPlace(place)).into()
}
