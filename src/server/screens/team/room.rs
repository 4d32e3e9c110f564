//! Tells the leader how the team is getting on, and does what the leader asks of all screens.

use std::sync::Arc;

use crate::base::text::say;
use crate::server::class::TeamId;
use crate::server::room::{Assignment, Shown};
use crate::server::state::ServerState;
use crate::studio::shell::{Activity, Studio};
use crate::studio::view::{Dialog, Gap, Mood, Tone, View, announcement, body, button, notice, row, small};

#[derive(Clone, Debug)]
pub enum Message {
    ClassChanged,
    AskForHelp(bool),
}

pub struct RoomLink {
    state: Arc<ServerState>,
    team: TeamId,
    reported: Option<Activity>,
}

impl RoomLink {
    pub fn new(state: Arc<ServerState>, team: TeamId) -> Self {
        Self { state, team, reported: None }
    }

    pub fn update(&mut self, message: Message, studio: &mut Studio) {
        let room = &self.state.room;
        match message {
            Message::ClassChanged => match room.take_assignment(self.team) {
                Some(Assignment::Lesson(lesson)) => studio.open_lesson(lesson),
                Some(Assignment::GameLesson(lesson)) => studio.open_game_lesson(lesson),
                Some(Assignment::Strategy(document)) => studio.open_as_own(document),
                None => {}
            },
            Message::AskForHelp(asks) => room.ask_for_help(self.team, asks),
        }
    }

    /// Call it after every change.
    pub fn watch(&mut self, studio: &Studio) {
        let activity = studio.activity();
        if self.reported.as_ref() == Some(&activity) {
            return;
        }
        let has_played = match self.reported.replace(activity.clone()) {
            Some(before) => before.play != activity.play,
            None => !activity.play.moves.is_empty(),
        };
        // Another of the team's devices may be in the middle of a game.
        let activity = match self.state.room.activity(self.team) {
            Some(known) if !has_played => Activity { play: known.play.clone(), ..activity },
            _ => activity,
        };
        self.state.room.report(self.team, Arc::new(activity));
    }

    pub fn tools(&self) -> View<'_, Message> {
        let room = &self.state.room;
        let sign = room.on_projector().filter(|shown| shown.team() == self.team).map(|shown| {
            let words = match shown {
                Shown::Graph(_) => say!("room-graph-shown"),
                Shown::Game(_) => say!("room-game-shown"),
            };
            notice(Mood::Tip, small(words).one_line()).padding(Gap::Tight, Gap::Normal)
        });
        let asks = room.asks_for_help(self.team);
        let help = if asks {
            button(say!("room-help-cancel"), Message::AskForHelp(false)).tone(Tone::Chosen)
        } else {
            button(say!("room-ask-for-help"), Message::AskForHelp(true))
        };
        let news = announcement(if asks { say!("room-help-asked") } else { String::new() });
        row![sign, help.small(), news].into()
    }

    pub fn is_paused(&self) -> bool {
        self.state.room.is_paused()
    }

    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        self.is_paused().then(|| Dialog {
            can_close: false,
            ..Dialog::new(say!("room-paused"), body(say!("room-paused-about")), Message::ClassChanged)
        })
    }
}
