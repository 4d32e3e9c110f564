//! A lesson under way: its hints, the test of its goal, and what follows a win.

use std::sync::Arc;

use super::victory::Victory;
use crate::base::text::{say, text};
use crate::engine::diagram;
use crate::engine::strategy::{Document, free_name};
use crate::studio::campaign::Campaign;
use crate::studio::editor::{Command, Edit, Editor};
use crate::studio::reply::{Focus, Reply};
use crate::studio::request::{Intent, Request, Screen};
use crate::studio::running::{Running, Ticker};
use crate::studio::versions;
use crate::studio::view::Mood;
use crate::teach::lessons::{Assessment, Lesson};

/// The id of the group around the button that leads on after a win.
pub const NEXT_BUTTON: &str = "next-step";

/// In so many of a campaign's first steps, the next thing to press is pointed out.
const GUIDED_STEPS: usize = 2;

#[derive(Clone, Debug)]
pub enum Message {
    Hint,
    CloseHint,
    /// From the solution of the step before.
    StartOver,
    Test,
    Stop,
    Judged(Arc<Document>, Assessment),
    /// Time for the next move of the winning game.
    Move,
    Skip,
    Next,
    ToMap,
}

pub struct Exercise {
    pub lesson: Arc<Lesson>,
    /// In its campaign, as is the next.
    pub steps: usize,
    pub following: Option<Arc<Lesson>>,
    /// The place of the one on show.
    pub hint: Option<usize>,
    pub testing: Option<Running>,
    /// With the document that it is about.
    assessment: Option<(Arc<Document>, Assessment)>,
    pub victory: Option<Victory>,
    moves: Ticker,
}

impl Exercise {
    pub fn new(lesson: Arc<Lesson>, editor: &Editor) -> Self {
        let campaign = lesson.step.as_ref().and_then(|_| Campaign::of(&lesson.game, editor.folder()));
        let steps = campaign.map(|campaign| campaign.steps).unwrap_or_default();
        Self {
            following: lesson.step.as_ref().and_then(|step| steps.get(step.number)).cloned(),
            steps: steps.len(),
            lesson,
            hint: None,
            testing: None,
            assessment: None,
            victory: None,
            moves: Ticker::default(),
        }
    }

    /// The latest, whatever has been edited since.
    pub fn assessment(&self) -> Option<&Assessment> {
        self.assessment.as_ref().map(|(_, assessment)| assessment)
    }

    pub fn assessment_on(&self, document: &Arc<Document>) -> Option<&Assessment> {
        let (judged, assessment) = self.assessment.as_ref()?;
        Arc::ptr_eq(judged, document).then_some(assessment)
    }

    pub fn is_solved(&self, document: &Arc<Document>) -> bool {
        self.assessment_on(document).is_some_and(|assessment| assessment.is_solved)
    }

    pub fn onward_label(&self) -> String {
        match (&self.following, &self.lesson.step) {
            (Some(_), _) => say!("next-opponent"),
            (None, Some(_)) => say!("to-map"),
            (None, None) => say!("next-lesson"),
        }
    }

    /// Those that this step brings.
    pub fn new_blocks(&self) -> &[String] {
        self.lesson.step.as_ref().map_or(&[], |step| &step.unlocks)
    }

    /// A step that one tap solves.
    fn is_guided(&self) -> bool {
        self.new_blocks().len() == 1 && self.lesson.step.as_ref().is_some_and(|step| step.number <= GUIDED_STEPS)
    }

    pub fn block_to_point_out(&self, editor: &Editor) -> Option<&String> {
        let is_missing = |block: &&String| editor.document().main.nodes.values().all(|node| node.block != **block);
        self.new_blocks().first().filter(|block| self.is_guided() && is_missing(block))
    }

    pub fn points_out_match(&self, editor: &Editor) -> bool {
        let is_untried = self.assessment.is_none() && self.testing.is_none();
        self.is_guided() && is_untried && self.block_to_point_out(editor).is_none()
    }

    pub fn update(&mut self, message: Message, editor: &mut Editor) -> Reply<Message> {
        match message {
            // After the last comes the first again.
            Message::Hint => {
                self.hint = self.hint.map_or(0, |place| place + 1).checked_rem(self.lesson.hints().len());
                self.assessment = None;
            }
            Message::CloseHint => self.hint = None,
            Message::StartOver => return self.start_over(editor),
            Message::Test => return self.test(editor),
            Message::Stop => self.testing = None,
            Message::Judged(document, assessment) => return self.take_verdict(document, assessment),
            Message::Move => {
                self.moves.has_come();
                return self.go_on_with_victory(Victory::advance);
            }
            Message::Skip => return self.go_on_with_victory(Victory::celebrate),
            Message::Next | Message::ToMap => {
                self.victory = None;
                return match (message, &self.following) {
                    (Message::Next, Some(following)) => Request::Do(Intent::Lesson(following.clone())).into(),
                    _ => Request::Go(Screen::Lessons).into(),
                };
            }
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

    fn take_verdict(&mut self, document: Arc<Document>, assessment: Assessment) -> Reply<Message> {
        // The work of a lesson that has been left may end just then.
        if self.testing.take().is_none() {
            return Reply::none();
        }
        let (_, assessment) = self.assessment.insert((document, assessment));
        if !assessment.is_solved {
            return Reply::none();
        }
        let is_step = self.lesson.step.is_some();
        let solved = Request::Solved(self.lesson.key.clone(), if is_step { assessment.stars } else { 0 });
        self.victory = assessment.game_to_show().filter(|_| is_step).cloned().map(Victory::new);
        self.go_on_with_victory(|_| ()).and(solved)
    }

    fn go_on_with_victory(&mut self, change: fn(&mut Victory)) -> Reply<Message> {
        let Some(victory) = self.victory.as_mut().filter(|victory| victory.is_playing()) else { return Reply::none() };
        change(victory);
        if victory.is_playing() {
            self.moves.next(true, victory.time_per_move(), Message::Move)
        } else {
            Focus::Group(NEXT_BUTTON).into()
        }
    }

    /// Undo does not outlast the visit, so what was there is kept as a version first.
    fn start_over(&mut self, editor: &mut Editor) -> Reply<Message> {
        let folder = versions::folder(editor);
        let name = free_name(&say!("start-over-version"), |name| versions::is_taken(&folder, name));
        if let Err(error) = versions::keep(&folder, &editor.source(), &name) {
            return Reply::tell(Mood::Warning, error);
        }
        let mut solution = (*self.lesson.begin.document).clone();
        diagram::place_missing(&mut solution.main, editor.library());
        editor.edit(Edit::Restore(Arc::new(solution)));
        editor.command(Command::Fit);
        Reply::tell(Mood::Good, text!("started-over", name = name))
    }
}
