//! The class's latest tournament, for a team and for the leader.

use std::sync::Arc;

use super::report_and_show::{self, ReportAndShow};
use crate::arena::tournament::{Entrant, Results, System};
use crate::base::job::Job;
use crate::base::scene::Size;
use crate::base::text::{Text, say, text};
use crate::server::class::{Class, Team, User};
use crate::server::snapshot::Snapshot;
use crate::server::state::ServerState;
use crate::studio::reply::Reply;
use crate::studio::shortcut::Shortcut;
use crate::studio::tournament::{PlayedTournament, Spectator, Viewer, ViewerMessage};
use crate::studio::view::{
    Align, Gap, Length, Mood, Tint, View, body, centred, column, notice, quiet, row, small, strong,
};

/// A phone needs its height for the table, which tells the winner too.
const ROOM_FOR_HEADLINE: f32 = 500.0;

#[derive(Clone, Debug)]
pub enum Message {
    ClassChanged,
    Resized(Size),
    Key(Shortcut),
    Viewer(ViewerMessage),
    ReportAndShow(report_and_show::Message),
}

pub struct ClassResults {
    state: Arc<ServerState>,
    user: User,
    viewer: Option<Viewer>,
    report_and_show: ReportAndShow,
    width: f32,
}

impl ClassResults {
    pub fn new(state: Arc<ServerState>, user: User) -> Self {
        Self { state, user, viewer: None, report_and_show: ReportAndShow::default(), width: 1024.0 }
    }

    /// Only a team's reply has requests.
    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::ClassChanged => self.follow_class(),
            Message::Resized(size) => self.width = size.width,
            Message::Key(shortcut) => {
                if let Some(message) = self.viewer.as_ref().and_then(|viewer| viewer.key(shortcut)) {
                    return self.update(Message::Viewer(message));
                }
            }
            Message::ReportAndShow(message) => {
                return self.report_and_show.update(message, &self.state, self.user).map(Message::ReportAndShow);
            }
            Message::Viewer(message) => {
                // The graphs may have been hidden again a moment ago.
                self.follow_class();
                if let Some(viewer) = &mut self.viewer {
                    return viewer.update(message).map(Message::Viewer);
                }
            }
        }
        Reply::none()
    }

    fn follow_class(&mut self) {
        let snapshot = self.state.snapshot();
        let Some(latest) = snapshot.shown_tournament() else {
            self.viewer = None;
            return;
        };
        let results = if self.user == User::Leader { &latest.results } else { &latest.public };
        let spectator = self.spectator(&snapshot, results);
        let is_shown = |viewer: &Viewer| {
            Arc::ptr_eq(&viewer.played.results, results) && viewer.played.spectator.as_ref() == Some(&spectator)
        };
        if self.viewer.as_ref().is_some_and(is_shown) {
            return;
        }
        let played = Arc::new(PlayedTournament::watched(results.clone(), spectator));
        match &mut self.viewer {
            Some(viewer) => viewer.follow(played),
            None => self.viewer = Some(Viewer::new(played)),
        }
    }

    fn spectator(&self, snapshot: &Snapshot, results: &Results) -> Spectator {
        let class = &snapshot.class;
        let entrants = &results.lineup.entrants;
        let is_own = |entrant: &Entrant| class.team_of(entrant).map(User::Team) == Some(self.user);
        // A player that the leader has added from a file is never revealed.
        let may_read = |entrant: &Entrant| {
            !entrant.is_team() || class.team_of(entrant).is_some_and(|team| class.readable(team, self.user).is_ok())
        };
        Spectator {
            own: entrants.iter().position(is_own),
            readable: (0..entrants.len()).filter(|place| may_read(&entrants[*place])).collect(),
            removed: report_and_show::removed(class, results),
            has_editor: matches!(self.user, User::Team(_)),
            is_live: snapshot.running.is_some(),
        }
    }

    /// A team's record in the latest tournament.
    pub fn own_summary(&self) -> Option<View<'_, Message>> {
        Some(self.viewer.as_ref()?.own_summary()?.map(Message::Viewer))
    }

    /// It takes the height that it is given, and scrolls inside that.
    pub fn view(&self) -> View<'_, Message> {
        let snapshot = self.state.snapshot();
        let mut parts = column![snapshot.running.as_ref().map(progress)].width(Length::Fill).height(Length::Fill);
        match &self.viewer {
            Some(viewer) => {
                if !viewer.played.is_live() {
                    let results = &viewer.played.results;
                    let buttons = self.report_and_show.view(self.user, &viewer.played).map(Message::ReportAndShow);
                    parts = parts.push(outcome(&snapshot.class, results, buttons, self.width));
                }
                parts.push(viewer.view(self.width).map(Message::Viewer)).into()
            }
            None if snapshot.running.is_some() => parts.into(),
            None if snapshot.has_secret_results() && self.user == User::Leader => {
                self.report_and_show.view_of_secret(&snapshot).map(Message::ReportAndShow)
            }
            None => centred(body(why_no_results(&snapshot)).tint(Tint::Muted).align(Align::Centre)).into(),
        }
    }
}

pub fn why_no_results(snapshot: &Snapshot) -> Text {
    if snapshot.has_secret_results() {
        text!("show-is-secret")
    } else if snapshot.tournament.is_some() {
        text!("no-tournament-in-this-game")
    } else {
        text!("no-tournament-yet")
    }
}

pub fn share_done(job: &Job) -> f32 {
    let (done, total) = job.progress();
    (done as f32 / total.max(1) as f32).min(1.0)
}

/// Who has won a knockout.
pub fn winner(results: &Results) -> Option<Text> {
    let first = results.standings.first()?;
    let is_decided = results.is_complete && results.setup.system == System::Knockout;
    is_decided.then(|| text!("wins", name = results.name(first.entrant)))
}

/// Names those in the table who could not play under the rules as they are now.
pub fn outdated(class: &Class, results: &Results) -> Option<Text> {
    let has_played =
        |team: &Team| results.lineup.entrants.iter().any(|entrant| class.team_of(entrant) == Some(team.id));
    let left_out = class.teams.iter().filter(|team| team.is_left_out() && has_played(team));
    let names: Vec<&str> = left_out.map(|team| team.name.as_str()).collect();
    (!names.is_empty()).then(|| text!("table-before-new-rules", names = names.join(", ")))
}

fn progress<'a>(job: &Job) -> View<'a, Message> {
    column![strong(say!("playing")), View::Progress(share_done(job))].gap(Gap::Tight).into()
}

fn outcome<'a>(class: &Class, results: &Results, buttons: View<'a, Message>, width: f32) -> View<'a, Message> {
    let has_room = width >= ROOM_FOR_HEADLINE;
    column![
        winner(results).filter(|_| has_room).map(|words| notice(Mood::Good, strong(words)).width(Length::Fill)),
        outdated(class, results).map(|words| notice(Mood::Warning, small(words)).width(Length::Fill)),
        row![has_room.then(|| quiet(results.summary()).width(Length::Fill)), buttons],
    ]
    .gap(Gap::Tight)
    .into()
}
