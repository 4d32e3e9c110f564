//! How a team is getting on, in a few words each.

use std::sync::Arc;
use std::time::Instant;

use crate::base::text::say;
use crate::engine::strategy::Source;
use crate::server::class::{EntryStatus, Team};
use crate::server::room::{RoomState, Stuck, TeamState};
use crate::studio::request::Screen;
use crate::studio::shell::Activity;
use crate::studio::view::{Paragraph, Tint, quiet, small};

/// What the class and the room know of one team.
#[derive(Clone, Copy)]
pub struct Status<'r> {
    pub team: &'r Team,
    /// `None` until it has connected.
    pub live: Option<&'r TeamState>,
}

impl<'r> Status<'r> {
    pub fn of(team: &'r Team, room: &'r RoomState) -> Self {
        Self { team, live: room.teams.get(&team.id) }
    }

    pub fn activity(self) -> Option<&'r Activity> {
        self.live?.activity.as_deref()
    }

    /// What it has open, or else its entry.
    pub fn strategy(self) -> Option<&'r Arc<Source>> {
        self.activity().map(|activity| &activity.source).or_else(|| Some(&self.team.strategy()?.source))
    }

    pub fn asked_for_help_at(self) -> Option<Instant> {
        self.live?.asked_for_help_at
    }

    pub fn stuck(self, now: Instant) -> Option<Stuck> {
        self.live?.stuck(now)
    }

    /// Why the leader might go over.
    pub fn need(self, now: Instant) -> Option<String> {
        if let Some(asked_at) = self.asked_for_help_at() {
            return Some(say!("leader-waiting", minutes = minutes_since(asked_at, now)));
        }
        Some(match self.stuck(now)? {
            Stuck::WithErrors { minutes } => say!("leader-stuck-with-errors", minutes = minutes),
            Stuck::InLesson { minutes } => say!("leader-stuck-in-lesson", minutes = minutes),
        })
    }

    pub fn doing(self) -> String {
        let is_connected = self.live.is_some_and(TeamState::is_connected);
        let Some(activity) = self.activity().filter(|_| is_connected) else { return say!("leader-not-connected") };
        if let (Screen::Invent, Some((lesson, is_solved))) = (activity.screen, &activity.game_lesson) {
            let lesson = lesson.title();
            return if *is_solved {
                say!("leader-has-solved", lesson = lesson)
            } else {
                say!("leader-in-lesson", lesson = lesson)
            };
        }
        match (activity.screen, &activity.lesson) {
            (Screen::Build, Some(lesson)) if activity.is_lesson_solved => {
                say!("leader-has-solved", lesson = lesson.title())
            }
            (Screen::Build, Some(lesson)) => say!("leader-in-lesson", lesson = lesson.title()),
            (Screen::Build, None) => say!("leader-builds", name = &activity.source.document.name),
            (screen, _) => say!("leader-on-screen", screen = screen.title()),
        }
    }

    pub fn has_errors(self) -> bool {
        self.activity().is_some_and(|activity| activity.has_errors)
    }

    pub fn strength(self) -> Option<String> {
        Some(self.live?.progress.strength?.in_words(&self.activity()?.play.game))
    }

    pub fn progress(self) -> Option<String> {
        Some(self.activity()?.progress.in_words().to_string())
    }

    pub fn last_progress(self, now: Instant) -> Option<String> {
        Some(say!("leader-last-progress", minutes = minutes_since(self.live?.progress.made_at?, now)))
    }

    /// How much its entry has of a forbidden strategy, if that is much.
    pub fn near_copy(self) -> Option<String> {
        let entry = self.team.entry.as_ref().filter(|_| !self.team.is_left_out())?;
        entry.near_copy.as_ref().map(ToString::to_string)
    }

    pub fn entry(self) -> Paragraph {
        if self.team.entry.is_none() {
            return quiet(say!("leader-no-entry"));
        }
        let version = self.team.versions.len();
        let flawed = |flaw: String| small(say!("leader-entry-flawed", version = version, flaw = flaw));
        match self.team.status() {
            Some(EntryStatus::LeftOut(_)) => flawed(say!("team-left-out")).tint(Tint::Bad),
            Some(EntryStatus::Forfeits(_)) => flawed(say!("team-forfeits")).tint(Tint::Bad),
            _ if self.near_copy().is_some() => flawed(say!("leader-near-copy")).tint(Tint::Warning),
            _ => small(say!("leader-entry", version = version)).tint(Tint::Good),
        }
    }
}

fn minutes_since(then: Instant, now: Instant) -> u64 {
    now.saturating_duration_since(then).as_secs() / 60
}
