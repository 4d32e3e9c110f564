//! The canvas, what lies over it, and the line of problems and hints below it.

use super::lesson;
use super::parts::{in_plain_words, mood_of};
use crate::base::scene::Font;
use crate::base::text::say;
use crate::engine::diagram::{Badge, Highlights, Hit};
use crate::engine::strategy::check::{Finding, FindingKind};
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
        let welcome = editor.graph().nodes.is_empty().then(|| welcome(editor.uses_fingers()));
        let height = height_of_status(editor.uses_fingers());
        let status =
            row![self.outline_tool(), self.status(), row![self.lost_game_button(), self.meter()].gap(Gap::Tight)]
                .gap(Gap::Zero)
                .bar()
                .height(height);
        let mut status = status.padding(Gap::Zero, Gap::Tight);
        if let Some(exercise) = &self.exercise {
            status = status.push(lesson::buttons(exercise, editor)).height(lesson::BUTTONS_HEIGHT);
        }
        let graph = if self.outline.is_shown {
            self.outline_view(&self.highlights(), self.missed_win_card().into()).into()
        } else {
            View::Layers(vec![
                self.graph().into(),
                welcome.into(),
                row![self.selection_announcement()].into(),
                self.over_the_foot().into(),
            ])
        };
        column![
            self.exercise.as_ref().map(lesson::banner),
            graph,
            self.exercise.as_ref().and_then(|exercise| lesson::feedback(exercise, editor)),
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
            world: Box::new(move |palette| editor.world(self.highlights(), palette)),
        };
        Picture::new(Length::Fill, Length::Fill, move |surface| editor.scene(self.highlights(), surface.palette))
            .named(say!("canvas-name"))
            .canvas(canvas)
    }

    /// A run fades all other blocks, which would get in the way of editing them. So only "Why?" and a lost game show it.
    fn highlights(&self) -> Highlights {
        let is_at_stop = self.tab == Tab::Lost && self.lost.shown.as_ref().is_some_and(|shown| shown.is_at_stop());
        if (self.tab == Tab::Why || is_at_stop) && self.strength.tool.is_none() {
            return self.probe.highlights(&self.editor);
        }
        Highlights {
            breakpoints: self.probe.breakpoints_here(&self.editor),
            verdicts: self.strength.worth_of_nodes(&self.editor),
            badges: self.missed_win.culprit(&self.editor).into_iter().map(|id| (id, Badge::Warning)).collect(),
            ..Highlights::default()
        }
    }

    fn over_the_foot(&self) -> Option<Group<'_, Message>> {
        // Both together would leave little of a small canvas.
        let (content, side) = match self.selection_bar() {
            Some(bar) => (bar, Align::Centre),
            None => (self.missed_win_card()?, Align::End),
        };
        Some(centred(content).align_x(side).align_y(Align::End).padding(Gap::Normal, Gap::Normal))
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
        Some(card.padding(Gap::Normal, Gap::Normal).max_width(500.0))
    }

    /// The worst problem, or else a hint for what the user is doing.
    fn status(&self) -> View<'_, Message> {
        let editor = &self.editor;
        let taken_by_meter = match self.exercise {
            Some(_) => lesson::BUTTONS_WIDTH,
            None if self.is_roomy() => 230.0,
            None => 165.0,
        };
        let room = editor.canvas_size().width - taken_by_meter - height_of_status(editor.uses_fingers());
        let first_error = self.findings_to_show().find(|finding| finding.problem.is_error());
        if let Some(worst) = first_error.or_else(|| self.findings_to_show().next())
            && editor.wiring_from().is_none()
            && !editor.is_read_only()
        {
            if self.exercise.is_some() && worst.kind == FindingKind::Unreachable && !self.outline.is_shown {
                return lesson::how_to_wire(editor).into();
            }
            return problem_line(worst, self.findings_to_show().count() - 1, room);
        }
        if editor.wiring_from().is_none()
            && let Some(guide) = self.exercise.as_ref().and_then(|exercise| lesson::guide(exercise, editor))
        {
            return guide.into();
        }
        if self.outline.is_shown {
            return View::Spacer;
        }
        let font = Font::regular(TypeSize::Small.points());
        let hint = if editor.uses_fingers() {
            quiet(font.wrapped(&self.hint_for_fingers(), room - 30.0, 2).join(" "))
        } else {
            quiet(font.shortened(&self.hint_for_mouse(), room - 24.0)).one_line()
        };
        row![hint.width(Length::Fill)].padding(Gap::Zero, Gap::Normal).into()
    }

    fn hint_for_mouse(&self) -> String {
        if self.editor.wiring_from().is_some() {
            say!("hint-wiring")
        } else if self.editor.is_read_only() {
            say!("hint-read-only")
        } else {
            say!("hint-idle")
        }
    }

    fn hint_for_fingers(&self) -> String {
        if self.editor.is_read_only() {
            say!("hint-tap-read-only")
        } else if self.editor.wiring_from().is_some() || self.editor.selects_several() {
            // The bar over the canvas says what to do.
            say!("hint-tap-view")
        } else {
            say!("hint-tap-idle")
        }
    }
}

/// The outline's button is as wide.
fn height_of_status(uses_fingers: bool) -> f32 {
    if uses_fingers { 46.0 } else { 34.0 }
}

fn welcome<'a>(uses_fingers: bool) -> Group<'a, Message> {
    let title = if uses_fingers { say!("empty-title-tap") } else { say!("empty-title") };
    let about = quiet(say!("empty-about")).size(TypeSize::Body).align(Align::Centre);
    let words = column![heading(title).align(Align::Centre), about];
    centred(words.align_x(Align::Centre).gap(Gap::Tight).max_width(340.0)).padding(Gap::Zero, Gap::Normal)
}

fn problem_line<'a>(finding: &Finding, others: usize, room: f32) -> View<'a, Message> {
    let words = small(shortened(&in_plain_words(finding), room - 40.0)).one_line().width(Length::Fill);
    let more = (others > 0).then(|| quiet(say!("more-problems", count = others)));
    let place = finding.place.clone().unwrap_or(Place::new(None, None, Detail::Whole));
    list_item(row![mood_of(finding), words, more], false, Message::ShowPlace(place)).into()
}
