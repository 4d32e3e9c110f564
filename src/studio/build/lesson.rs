//! A lesson under way: its task above the canvas, hints, and the test of its goal.

use std::sync::Arc;

use iced::widget::{column, container, row};
use iced::{Center, Element, Fill};

use super::Build;
use crate::base::text::{say, text};
use crate::engine::strategy::Document;
use crate::studio::editor::Editor;
use crate::studio::reply::Reply;
use crate::studio::request::{Request, Screen};
use crate::teach::lessons::{Lesson, Verdict};
use crate::window::look::{self, GAP, TIGHT};
use crate::window::old::background::{self, Running};
use crate::window::old::{Icon, Mood, body, button, heading, notice, progress, rule_across, tool};

#[derive(Clone, Debug)]
pub enum Message {
    Hint,
    Test,
    Tick,
    Stop,
    Judged(Arc<Document>, Option<Verdict>),
    Next,
    Leave,
}

pub struct Exercise {
    pub lesson: Arc<Lesson>,
    hints_shown: usize,
    testing: Option<Running>,
    /// With the document that it is about.
    verdict: Option<(Arc<Document>, Verdict)>,
}

fn wrap(message: Message) -> super::Message {
    super::Message::Lesson(message)
}

impl Exercise {
    pub fn new(lesson: Arc<Lesson>) -> Self {
        Self { lesson, hints_shown: 0, testing: None, verdict: None }
    }

    fn verdict_on(&self, document: &Arc<Document>) -> Option<&Verdict> {
        self.verdict.as_ref().filter(|(judged, _)| Arc::ptr_eq(judged, document)).map(|(_, verdict)| verdict)
    }

    pub fn is_solved(&self, document: &Arc<Document>) -> bool {
        self.verdict_on(document).is_some_and(|verdict| verdict.is_solved)
    }

    pub fn banner(&self, editor: &Editor) -> Element<'_, super::Message> {
        let hints = self.lesson.hints();
        let main = match &self.testing {
            Some(_) => button(say!("cancel"), wrap(Message::Stop)),
            None if self.is_solved(editor.document()) => button(say!("next-lesson"), wrap(Message::Next)).primary(),
            None => button(say!("test-it"), wrap(Message::Test)).primary(),
        };
        let hint = button(
            if self.hints_shown == 0 { say!("hint") } else { say!("next-hint") },
            (!hints.is_empty()).then_some(wrap(Message::Hint)),
        );
        let head = row![
            heading(self.lesson.title()).width(Fill),
            hint,
            main,
            tool(Icon::Close, say!("leave-lesson"), wrap(Message::Leave))
        ];
        let remark = match self.verdict_on(editor.document()) {
            Some(verdict) if verdict.is_solved => {
                Some((Mood::Good, say!("lesson-solved", detail = verdict.message.clone())))
            }
            Some(verdict) => Some((Mood::Bad, say!("lesson-not-yet", detail = verdict.message.clone()))),
            None => self
                .hints_shown
                .checked_sub(1)
                .and_then(|last| hints.get(last % hints.len().max(1)))
                .map(|hint| (Mood::Tip, hint.clone())),
        };
        let content = column![
            head.spacing(GAP).align_y(Center),
            body(self.lesson.task()),
            self.testing.as_ref().map(|testing| progress(testing.share_done())),
            remark.map(|(mood, words)| notice(mood, body(words)).width(Fill)),
        ];
        column![
            container(content.spacing(TIGHT + 2.0)).padding([8, 12]).style(look::filled(|palette| palette.surface)),
            rule_across()
        ]
        .into()
    }
}

impl Build {
    pub(super) fn lesson_message(&mut self, message: Message) -> Reply<super::Message> {
        let Some(exercise) = &mut self.exercise else { return Reply::none() };
        match message {
            Message::Hint => (exercise.hints_shown, exercise.verdict) = (exercise.hints_shown + 1, None),
            Message::Test => {
                let Some(strategy) = self.editor.report().checked.clone() else {
                    return Reply::tell(Mood::Warning, text!("why-needs-strategy"));
                };
                let (lesson, document, job) = (
                    exercise.lesson.clone(),
                    self.editor.document().clone(),
                    exercise.testing.insert(Running::default()).0.clone(),
                );
                let judged = background::work(move || {
                    wrap(Message::Judged(document, crate::base::job::finish(lesson.judge(&strategy, &job))))
                });
                return Reply::from(judged).and(background::after(background::TICK, wrap(Message::Tick)));
            }
            Message::Tick if exercise.testing.is_some() => {
                return background::after(background::TICK, wrap(Message::Tick)).into();
            }
            Message::Tick | Message::Judged(_, None) => {}
            Message::Stop => exercise.testing = None,
            Message::Judged(document, Some(verdict)) => {
                let solved = verdict.is_solved.then(|| Request::Solved(exercise.lesson.key.clone()));
                let evidence = verdict.evidence.clone();
                (exercise.testing, exercise.verdict) = (None, Some((document, verdict)));
                evidence.into_iter().for_each(|(moves, slip)| self.set_position(moves, Some(slip)));
                return solved.map_or_else(Reply::none, Reply::from);
            }
            Message::Next => return Request::Go(Screen::Lessons).into(),
            Message::Leave => {
                self.exercise = None;
                return Request::Opened.into();
            }
        }
        Reply::none()
    }
}
