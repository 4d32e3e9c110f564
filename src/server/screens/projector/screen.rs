//! What the projector keeps, and what each message does.

use std::sync::Arc;
use std::time::Duration;

use super::replay::{Replay, Scored};
use crate::base::text::Language;
use crate::server::screens::visitor::Visitor;
use crate::server::snapshot::Snapshot;
use crate::server::state::ServerState;
use crate::studio::editor::Command;
use crate::studio::host::Preferences;
use crate::studio::reply::{Effect, Reply};
use crate::studio::running::Ticker;
use crate::studio::shortcut::Shortcut;
use crate::studio::tournament::slideshow::Slideshow;

/// A replay makes one move in this time.
const BEAT: Duration = Duration::from_millis(900);
const BEATS_A_PAGE: usize = 8;

#[derive(Clone, Debug)]
pub enum Message {
    ClassChanged,
    Key(Shortcut),
    Show(Side),
    NextPage,
    NextSlide,
    Speak(Language),
    Beat,
    Scored(Scored),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    WayIn,
    Results,
}

pub struct Projector {
    pub(super) state: Arc<ServerState>,
    /// As it was last heard of.
    pub(super) snapshot: Snapshot,
    pub(super) language: Language,
    prefers_dark: Option<bool>,
    pub(super) side: Side,
    pub(super) replay: Option<Replay>,
    /// The leader's, as it was last heard of.
    pub(super) show: Option<Slideshow>,
    /// Of a live market's debrief. The leader turns them, and so can the projector's own keys.
    debrief_slide: usize,
    leaders_debrief_slide: usize,
    /// Since this side was turned to.
    beats: usize,
    ticker: Ticker,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::WayIn => Self::Results,
            Self::Results => Self::WayIn,
        }
    }
}

impl Projector {
    pub fn new(state: Arc<ServerState>, visitor: Visitor) -> Self {
        let snapshot = state.snapshot();
        Self {
            language: visitor.spoken(),
            prefers_dark: visitor.preferences.is_dark,
            side: if has_results(&snapshot) { Side::Results } else { Side::WayIn },
            replay: None,
            show: None,
            debrief_slide: 0,
            leaders_debrief_slide: 0,
            beats: 0,
            ticker: Ticker::default(),
            snapshot,
            state,
        }
    }

    /// How often a page has been turned. Only a debrief's do not turn by themselves.
    pub(super) fn turns(&self) -> usize {
        if self.snapshot.live_debrief().is_some() { self.debrief_slide } else { self.beats / BEATS_A_PAGE }
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect<Message>> {
        self.language.make_current();
        let mut reply = Reply::none();
        match message {
            Message::ClassChanged => self.follow_class(),
            Message::Key(Shortcut::Backward) if self.snapshot.live_debrief().is_some() => {
                self.debrief_slide = self.debrief_slide.saturating_sub(1);
            }
            Message::Key(Shortcut::Onward | Shortcut::Edit(Command::Confirm))
                if self.snapshot.live_debrief().is_some() =>
            {
                self.next_debrief_slide();
            }
            Message::NextSlide => self.next_debrief_slide(),
            Message::Key(Shortcut::Onward | Shortcut::Backward | Shortcut::Edit(Command::Confirm)) => {
                self.turn_to(self.side.other());
            }
            Message::Key(Shortcut::Edit(Command::Walk { .. })) | Message::NextPage => {
                self.beats = (self.turns() + 1) * BEATS_A_PAGE;
            }
            Message::Key(_) => {}
            Message::Show(side) => self.turn_to(side),
            Message::Speak(language) => {
                self.language = language;
                reply = Effect::KeepPreferences(Preferences::new(Some(language), self.prefers_dark)).into();
            }
            Message::Beat => {
                self.ticker.has_come();
                self.beats += 1;
                if let Some(replay) = &mut self.replay {
                    replay.go_on();
                }
            }
            Message::Scored(scored) => {
                if let Some(replay) = &mut self.replay {
                    replay.take_scores(scored);
                }
            }
        }
        let room = self.state.room.now();
        let has_turned = std::mem::replace(&mut self.leaders_debrief_slide, room.debrief_slide) != room.debrief_slide;
        if has_turned || self.snapshot.live_debrief().is_none() {
            self.debrief_slide = room.debrief_slide;
        }
        self.show = self.snapshot.tournament_for_show().and_then(|latest| room.show_of(&latest.public)).cloned();
        reply.and(self.keep_replaying()).and(self.ticker.next(true, BEAT, Message::Beat)).effects
    }

    /// After the last comes the first.
    fn next_debrief_slide(&mut self) {
        let slides = self.snapshot.live_debrief().map_or(0, |live| live.debrief().slides().len());
        self.debrief_slide = (self.debrief_slide + 1).checked_rem(slides).unwrap_or(0);
    }

    fn turn_to(&mut self, side: Side) {
        self.side = side;
        self.beats = 0;
        self.replay = None;
    }

    fn follow_class(&mut self) {
        let before = std::mem::replace(&mut self.snapshot, self.state.snapshot());
        let has_ended = before.running.is_some() && self.snapshot.running.is_none();
        let has_come = !has_results(&before) && has_results(&self.snapshot);
        if has_come || self.snapshot.has_begun_tournament_since(&before) || (has_ended && self.side == Side::Results) {
            self.turn_to(Side::Results);
        } else if has_results(&before) && !has_results(&self.snapshot) {
            self.turn_to(Side::WayIn);
        }
    }

    /// Games are worked out only while they are in view.
    fn keep_replaying(&mut self) -> Reply<Message> {
        let is_covered =
            self.show.is_some() || self.state.room.on_projector().is_some() || self.snapshot.class.shows_live();
        let is_in_view = self.side == Side::Results && !is_covered;
        let latest = self.snapshot.shown_tournament().filter(|_| is_in_view);
        let Some(results) = latest.map(|latest| &latest.public) else {
            self.replay = None;
            return Reply::none();
        };
        let number = match &self.replay {
            None => 0,
            Some(replay) if replay.is_over() || !replay.is_part_of(results) => replay.number + 1,
            Some(_) => return Reply::none(),
        };
        let (replay, scoring) = Replay::begin(results, number).unzip();
        self.replay = replay;
        scoring.map_or_else(Reply::none, |scoring| scoring.map(Message::Scored))
    }
}

fn has_results(snapshot: &Snapshot) -> bool {
    snapshot.running.is_some() || snapshot.tournament_for_show().is_some()
}
