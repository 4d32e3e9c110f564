//! One open page in the room: it counts as connected, and hears of the changes that concern it.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::Instant;

use super::state::{Question, Room, RoomState, Shown};
use crate::server::class::User;
use crate::studio::shell::Activity;

/// The leader's and the projector's pages follow every edit, but no faster than this.
const BETWEEN_CHANGES: Duration = Duration::from_millis(330);

/// Keep it for as long as the page is connected.
pub struct Attendance {
    room: Room,
    user: Option<User>,
    changes: watch::Receiver<RoomState>,
    seen: Concern,
    /// Until then, changes gather.
    due: Option<Instant>,
}

/// As much of the room as a team's or the projector's page shows.
#[derive(Default, PartialEq)]
struct Concern {
    is_paused: bool,
    asks_for_help: bool,
    assignments_sent: u64,
    shown: Option<Shown>,
    shown_activity: Option<Arc<Activity>>,
    /// While there is a show.
    show_changes: Option<u64>,
    question: Option<Question>,
    debrief_slide: usize,
}

impl Concern {
    fn of(user: Option<User>, room: &RoomState) -> Self {
        match user {
            Some(User::Team(team)) => Self {
                is_paused: room.is_paused,
                asks_for_help: room.asks_for_help(team),
                assignments_sent: room.assignments_sent,
                shown: room.on_projector.filter(|shown| shown.team() == team),
                question: room.question(team),
                ..Self::default()
            },
            Some(User::Projector) => Self {
                is_paused: room.is_paused,
                shown: room.on_projector,
                shown_activity: room.on_projector.and_then(|shown| room.teams.get(&shown.team())?.activity.clone()),
                show_changes: room.show.as_ref().map(|_| room.show_changes),
                debrief_slide: room.debrief_slide,
                ..Self::default()
            },
            Some(User::Leader) | None => Self::default(),
        }
    }
}

impl Room {
    /// `None` has not joined, and hears nothing.
    pub fn attend(&self, user: Option<User>) -> Attendance {
        if let Some(User::Team(team)) = user {
            self.change(|room| room.team_mut(team).open_pages += 1);
        }
        let mut changes = self.state.subscribe();
        let seen = Concern::of(user, &changes.borrow_and_update());
        Attendance { room: self.clone(), user, changes, seen, due: None }
    }
}

impl Attendance {
    /// Returns once the page has something new to show. It may be dropped while it waits.
    pub async fn changed(&mut self) {
        if let Some(due) = self.due {
            tokio::time::sleep_until(due).await;
        }
        // It holds a sender itself, so the channel stays open.
        while self.changes.changed().await.is_ok() {
            let concern = Concern::of(self.user, &self.changes.borrow_and_update());
            if self.user == Some(User::Leader) || concern != self.seen {
                self.seen = concern;
                break;
            }
        }
        if !matches!(self.user, Some(User::Team(_))) {
            self.due = Some(Instant::now() + BETWEEN_CHANGES);
        }
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        let Some(User::Team(team)) = self.user else { return };
        self.room.change(|room| {
            // It may have been removed meanwhile.
            if let Some(team) = room.teams.get_mut(&team) {
                team.open_pages = team.open_pages.saturating_sub(1);
            }
        });
    }
}
