//! What is known of each team, and what the leader has ordered.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use tokio::sync::watch;

use super::progress::{Progress, Stuck};
use crate::arena::tournament::Results;
use crate::engine::game::Seat;
use crate::engine::strategy::Document;
use crate::server::class::TeamId;
use crate::studio::request::Screen;
use crate::studio::shell::Activity;
use crate::studio::tournament::slideshow::Slideshow;
use crate::teach::game_lessons::GameLesson;
use crate::teach::lessons::Lesson;

/// What the leader has put on the projector. It follows the team's work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shown {
    Graph(TeamId),
    Game(TeamId),
}

impl Shown {
    pub fn team(self) -> TeamId {
        let (Self::Graph(team) | Self::Game(team)) = self;
        team
    }
}

/// What the leader sends to everyone.
#[derive(Clone, Debug)]
pub enum Assignment {
    Lesson(Arc<Lesson>),
    GameLesson(Arc<GameLesson>),
    /// With all that it uses inside.
    Strategy(Arc<Document>),
}

impl Assignment {
    pub fn title(&self) -> String {
        match self {
            Self::Lesson(lesson) => lesson.title(),
            Self::GameLesson(lesson) => lesson.title(),
            Self::Strategy(document) => document.name.clone(),
        }
    }
}

#[derive(Clone, Default)]
pub struct TeamState {
    /// From the device that changed last. `None` until one has connected.
    pub activity: Option<Arc<Activity>>,
    pub progress: Progress,
    pub asked_for_help_at: Option<Instant>,
    pub has_assignment: bool,
    pub(super) open_pages: usize,
}

impl TeamState {
    pub fn is_connected(&self) -> bool {
        self.open_pages > 0
    }

    pub fn stuck(&self, now: Instant) -> Option<Stuck> {
        self.progress.stuck(self.activity.as_deref().filter(|_| self.is_connected())?, now)
    }
}

/// What the show asks a team: who will win a featured game?
#[derive(Clone, Copy, PartialEq)]
pub struct Question {
    pub feature: usize,
    /// The entrants, by seat.
    pub players: [usize; 2],
    pub pick: Option<Seat>,
}

#[derive(Clone, Default)]
pub struct RoomState {
    pub teams: HashMap<TeamId, TeamState>,
    pub is_paused: bool,
    pub on_projector: Option<Shown>,
    /// The leader turns its slides, and the projector follows. Read it with [`RoomState::show_of`].
    pub(super) show: Option<Slideshow>,
    pub(super) show_changes: u64,
    /// Of a live market's debrief, from 0.
    pub debrief_slide: usize,
    /// The latest. It waits for those who have not had it.
    pub assignment: Option<Assignment>,
    pub(super) assignments_sent: u64,
}

impl RoomState {
    pub(super) fn team_mut(&mut self, team: TeamId) -> &mut TeamState {
        self.teams.entry(team).or_default()
    }

    pub fn is_connected(&self, team: TeamId) -> bool {
        self.teams.get(&team).is_some_and(TeamState::is_connected)
    }

    pub fn asks_for_help(&self, team: TeamId) -> bool {
        self.teams.get(&team).is_some_and(|team| team.asked_for_help_at.is_some())
    }

    /// A show ends with its results, so that a struck name is gone from it too.
    pub fn show_of(&self, results: &Arc<Results>) -> Option<&Slideshow> {
        self.show.as_ref().filter(|show| Arc::ptr_eq(&show.results, results))
    }

    pub(super) fn question(&self, team: TeamId) -> Option<Question> {
        let show = self.show.as_ref()?;
        let feature = show.open_question()?;
        Some(Question {
            feature,
            players: show.show.players_in(feature)?,
            pick: show.guesses.as_ref()?.pick(feature, team),
        })
    }

    pub(super) fn report(&mut self, team: TeamId, activity: Arc<Activity>, now: Instant) {
        let team = self.team_mut(team);
        team.progress.take_in(team.activity.as_deref(), &activity, now);
        team.activity = Some(activity);
    }

    /// Starts and stops each team's stopwatches. Call it after every change.
    pub(super) fn count_time(&mut self, now: Instant) {
        for team in self.teams.values_mut() {
            let can_work = team.is_connected() && !self.is_paused;
            let building = team.activity.as_deref().filter(|activity| can_work && activity.screen == Screen::Build);
            team.progress.count_time(building, now);
        }
    }
}

/// The one [`RoomState`] that all sessions share.
#[derive(Clone, Default)]
pub struct Room {
    pub(super) state: watch::Sender<RoomState>,
}

impl Room {
    pub fn now(&self) -> RoomState {
        self.state.borrow().clone()
    }

    pub fn is_paused(&self) -> bool {
        self.state.borrow().is_paused
    }

    pub fn on_projector(&self) -> Option<Shown> {
        self.state.borrow().on_projector
    }

    pub fn activity(&self, team: TeamId) -> Option<Arc<Activity>> {
        self.state.borrow().teams.get(&team)?.activity.clone()
    }

    pub fn asks_for_help(&self, team: TeamId) -> bool {
        self.state.borrow().asks_for_help(team)
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut RoomState)) {
        self.state.send_modify(|room| {
            change(room);
            room.count_time(Instant::now());
        });
    }

    pub fn report(&self, team: TeamId, activity: Arc<Activity>) {
        self.change(|room| room.report(team, activity, Instant::now()));
    }

    /// A team that asks twice keeps its place in the queue.
    pub fn ask_for_help(&self, team: TeamId, asks: bool) {
        self.change(|room| {
            let asked_at = &mut room.team_mut(team).asked_for_help_at;
            *asked_at = asks.then(|| asked_at.unwrap_or_else(Instant::now));
        });
    }

    /// The team no longer asks for help, and its minutes towards being stuck begin anew.
    pub fn mark_as_helped(&self, team: TeamId) {
        self.change(|room| {
            let team = room.team_mut(team);
            team.asked_for_help_at = None;
            team.progress.begin_anew();
        });
    }

    pub fn pause(&self, is_paused: bool) {
        self.change(|room| room.is_paused = is_paused);
    }

    pub fn put_on_projector(&self, shown: Option<Shown>) {
        self.change(|room| room.on_projector = shown);
    }

    /// It takes the place of a team's work on the projector.
    pub fn begin_show(&self, show: Slideshow) {
        self.change(|room| {
            room.show = Some(show);
            room.show_changes += 1;
            room.on_projector = None;
        });
    }

    pub fn turn_debrief_to(&self, slide: usize) {
        self.change(|room| room.debrief_slide = slide);
    }

    pub fn end_show(&self) {
        self.change(|room| room.show = None);
    }

    pub fn change_show(&self, change: impl FnOnce(&mut Slideshow)) {
        self.change(|room| {
            if let Some(show) = &mut room.show {
                change(show);
                room.show_changes += 1;
            }
        });
    }

    pub fn has_show_of(&self, results: &Arc<Results>) -> bool {
        self.state.borrow().show_of(results).is_some()
    }

    pub fn question(&self, team: TeamId) -> Option<Question> {
        self.state.borrow().question(team)
    }

    /// `None` keeps the last one from those who have not had it.
    pub fn send(&self, assignment: Option<Assignment>) {
        self.change(|room| {
            room.assignment = assignment;
            room.assignments_sent += 1;
            for team in room.teams.values_mut() {
                team.has_assignment = false;
            }
        });
    }

    /// Each team gets it once, however many of its sessions ask.
    pub fn take_assignment(&self, team: TeamId) -> Option<Assignment> {
        let mut taken = None;
        self.state.send_if_modified(|room| {
            if room.assignment.is_some() && !std::mem::replace(&mut room.team_mut(team).has_assignment, true) {
                taken = room.assignment.clone();
            }
            taken.is_some()
        });
        taken
    }

    pub fn forget(&self, team: TeamId) {
        self.change(|room| {
            room.teams.remove(&team);
            room.on_projector.take_if(|shown| shown.team() == team);
        });
    }

    pub fn clear(&self) {
        self.change(|room| *room = RoomState { assignments_sent: room.assignments_sent, ..RoomState::default() });
    }
}
