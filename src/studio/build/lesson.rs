//! A lesson under way: its hints, and the test of its goal.

use std::sync::Arc;

use crate::base::text::text;
use crate::engine::strategy::Document;
use crate::studio::editor::Editor;
use crate::studio::reply::Reply;
use crate::studio::request::{Request, Screen};
use crate::studio::running::Running;
use crate::studio::view::Mood;
use crate::teach::lessons::{Lesson, Verdict};

#[derive(Clone, Debug)]
pub enum Message {
    Hint,
    Test,
    Stop,
    Judged(Arc<Document>, Verdict),
    Next,
}

pub struct Exercise {
    pub lesson: Arc<Lesson>,
    pub hints_shown: usize,
    pub testing: Option<Running>,
    /// With the document that it is about.
    verdict: Option<(Arc<Document>, Verdict)>,
}

impl Exercise {
    pub fn new(lesson: Arc<Lesson>) -> Self {
        Self { lesson, hints_shown: 0, testing: None, verdict: None }
    }

    pub fn verdict_on(&self, document: &Arc<Document>) -> Option<&Verdict> {
        let (judged, verdict) = self.verdict.as_ref()?;
        Arc::ptr_eq(judged, document).then_some(verdict)
    }

    pub fn is_solved(&self, document: &Arc<Document>) -> bool {
        self.verdict_on(document).is_some_and(|verdict| verdict.is_solved)
    }

    /// After the last comes the first again.
    pub fn hint(&self) -> Option<String> {
        let hints = self.lesson.hints();
        let index = self.hints_shown.checked_sub(1)?.checked_rem(hints.len())?;
        Some(hints[index].clone())
    }

    pub fn update(&mut self, message: Message, editor: &Editor) -> Reply<Message> {
        match message {
            Message::Hint => {
                self.hints_shown += 1;
                self.verdict = None;
            }
            Message::Test => return self.test(editor),
            Message::Stop => self.testing = None,
            Message::Judged(document, verdict) => {
                let is_solved = verdict.is_solved;
                self.testing = None;
                self.verdict = Some((document, verdict));
                if is_solved {
                    return Request::Solved(self.lesson.key.clone()).into();
                }
            }
            Message::Next => return Request::Go(Screen::Lessons).into(),
        }
        Reply::none()
    }

    fn test(&mut self, editor: &Editor) -> Reply<Message> {
        let Some(strategy) = editor.report().checked.clone() else {
            return Reply::tell(Mood::Warning, text!("why-needs-strategy"));
        };
        let lesson = self.lesson.clone();
        let document = editor.document().clone();
        let running = self.testing.insert(Running::default());
        Reply::work(&running.job, move |job| async move {
            let verdict = lesson.judge(&strategy, &job).await?;
            (!job.is_cancelled()).then_some(Message::Judged(document, verdict))
        })
    }
}
