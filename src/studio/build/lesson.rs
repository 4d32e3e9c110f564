//! A lesson under way: its hints, and the test of its goal.

use std::sync::Arc;

use crate::base::text::text;
use crate::engine::strategy::Document;
use crate::studio::editor::Editor;
use crate::studio::reply::Reply;
use crate::studio::request::{Request, Screen};
use crate::studio::running::Running;
use crate::studio::view::Mood;
use crate::teach::lessons::{Assessment, Lesson};

#[derive(Clone, Debug)]
pub enum Message {
    Hint,
    Test,
    Stop,
    Judged(Arc<Document>, Assessment),
    Next,
}

pub struct Exercise {
    pub lesson: Arc<Lesson>,
    pub hints_shown: usize,
    pub testing: Option<Running>,
    /// With the document that it is about.
    assessment: Option<(Arc<Document>, Assessment)>,
}

impl Exercise {
    pub fn new(lesson: Arc<Lesson>) -> Self {
        Self { lesson, hints_shown: 0, testing: None, assessment: None }
    }

    pub fn assessment_on(&self, document: &Arc<Document>) -> Option<&Assessment> {
        let (judged, assessment) = self.assessment.as_ref()?;
        Arc::ptr_eq(judged, document).then_some(assessment)
    }

    pub fn is_solved(&self, document: &Arc<Document>) -> bool {
        self.assessment_on(document).is_some_and(|assessment| assessment.is_solved)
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
                self.assessment = None;
            }
            Message::Test => return self.test(editor),
            Message::Stop => self.testing = None,
            Message::Judged(document, assessment) => {
                let is_solved = assessment.is_solved;
                self.testing = None;
                self.assessment = Some((document, assessment));
                if is_solved {
                    return Request::Solved(self.lesson.key.clone(), 0).into();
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
            let assessment = lesson.judge(&strategy, &job).await?;
            (!job.is_cancelled()).then_some(Message::Judged(document, assessment))
        })
    }
}
