//! What the Class screen keeps, and what each message does.

use std::sync::Arc;

use super::hand_in::HandIn;
use super::message::{Message, Tab};
use crate::base::face::Face;
use crate::base::text::text;
use crate::engine::game::Seat;
use crate::engine::strategy::{Origin, Source};
use crate::games::catalog;
use crate::server::class::{TeamId, User};
use crate::server::refusal::Refusal;
use crate::server::screens::results::{self, ClassResults};
use crate::server::screens::versions::{self, Versions};
use crate::server::screens::visitor::Visitor;
use crate::server::snapshot::Snapshot;
use crate::server::state::ServerState;
use crate::studio::reply::{Effect, Reply};
use crate::studio::request::{Intent, Request, Screen};
use crate::studio::shell::{self, Studio};
use crate::studio::view::Mood;

pub(super) enum Shown {
    Graph(TeamId, Versions),
    /// The code that lets one more device in.
    DeviceCode(String),
    SignOutQuestion,
}

pub struct ClassScreen {
    pub(super) state: Arc<ServerState>,
    pub(super) team: TeamId,
    /// This device's.
    key: String,
    /// As it was last heard of.
    pub(super) snapshot: Snapshot,
    pub(super) tab: Tab,
    pub(super) hand_in: HandIn,
    pub(super) results: ClassResults,
    pub(super) versions: Versions,
    pub(super) shown: Option<Shown>,
    /// Whether a tournament has begun that the team has not looked at.
    pub(super) has_news: bool,
    was_in_view: bool,
    /// The studio's, as the class was last told.
    told_face: Option<Face>,
    pub(super) width: f32,
}

impl ClassScreen {
    pub fn new(state: Arc<ServerState>, team: TeamId, visitor: &Visitor) -> Self {
        let snapshot = state.snapshot();
        Self {
            team,
            key: visitor.key.clone(),
            tab: Tab::Team,
            hand_in: HandIn::new(state.clone(), team),
            results: ClassResults::new(state.clone(), User::Team(team)),
            versions: Versions::default(),
            shown: None,
            has_news: snapshot.running.is_some(),
            was_in_view: false,
            told_face: None,
            width: 1024.0,
            snapshot,
            state,
        }
    }

    pub fn update(&mut self, message: Message, studio: &mut Studio) -> Vec<Effect<Message>> {
        let reply = self.handle(message, studio).unwrap_or_else(|refusal| Reply::tell(Mood::Bad, refusal.message()));
        for request in reply.requests {
            studio.send(shell::Message::Request(without_servers_files(request)));
        }
        reply.effects
    }

    /// Call it after every change.
    pub fn watch(&mut self, studio: &mut Studio) {
        studio.set_team_name(self.snapshot.class.team(self.team).ok().map(|team| team.name.clone()));
        self.tell_face(studio);
        if self.has_news && studio.is_on(Screen::Class) && !self.was_in_view {
            self.tab = Tab::Results;
        }
        self.was_in_view = studio.is_on(Screen::Class);
        if self.was_in_view && self.tab == Tab::Results {
            self.has_news = false;
        }
    }

    fn tell_face(&mut self, studio: &Studio) {
        let Some(face) = studio.own_face().filter(|face| Some(*face) != self.told_face) else { return };
        let is_known = self.state.snapshot().class.team(self.team).is_ok_and(|team| team.chosen_face == Some(face));
        if !is_known {
            // A team that writes too often is heard after a later message.
            if self.state.expect_writing(self.team).is_err() {
                return;
            }
            // If the disk fails, the team's settings still hold the face, and its next session tells it again.
            let _ = self.state.change_blocking(|class, store| {
                *class.team_mut(self.team)? = store.give_face(class, class.team(self.team)?, face)?;
                Ok(())
            });
        }
        self.told_face = Some(face);
    }

    fn handle(&mut self, message: Message, studio: &mut Studio) -> Result<Reply<Message>, Refusal> {
        let user = User::Team(self.team);
        match message {
            Message::ClassChanged => return Ok(self.follow_class(studio)),
            Message::Resized(size) => {
                self.width = size.width;
                return Ok(self.tell_results(results::Message::Resized(size)));
            }
            Message::Key(shortcut) => {
                if studio.is_on(Screen::Class) && self.tab == Tab::Results {
                    return Ok(self.tell_results(results::Message::Key(shortcut)));
                }
            }
            Message::Tab(tab) => self.tab = tab,
            Message::HandIn(message) => {
                let reply = self.hand_in.update(message, studio).map(Message::HandIn);
                // The new version is to show together with the verdict.
                return Ok(self.follow_class(studio).and(reply));
            }
            Message::Results(message) => return Ok(self.tell_results(message)),
            Message::ToResults(message) => {
                self.tab = Tab::Results;
                return Ok(self.tell_results(message));
            }
            Message::ShowGraph(team) => {
                let mut versions = Versions::default();
                versions.follow(self.state.snapshot().class.readable(team, user)?, &self.state.store);
                self.shown = Some(Shown::Graph(team, versions));
            }
            Message::Download(team, number) => {
                return Ok(Effect::OpenFile(versions::file(&self.state, user, team, number)?, None).into());
            }
            Message::OpenCopy(team, number) => {
                let document = versions::source(&self.state, user, team, number)?.document.clone();
                self.shown = None;
                return Ok(Request::Do(Intent::OpenLearned(document, Screen::Build, Seat::First)).into());
            }
            Message::ChooseFace => return Ok(Request::ChooseFace.into()),
            Message::AddDevice => {
                self.state.expect_writing(self.team)?;
                let code = self.state.change_blocking(|class, _| class.invite(self.team, false))?;
                self.shown = Some(Shown::DeviceCode(code));
            }
            Message::AskToSignOut => self.shown = Some(Shown::SignOutQuestion),
            Message::SignOut => {
                self.shown = None;
                self.state.change_blocking(|class, _| {
                    class.sign_out(&self.key);
                    Ok(())
                })?;
            }
            Message::Close => self.shown = None,
        }
        Ok(Reply::none())
    }

    fn tell_results(&mut self, message: results::Message) -> Reply<Message> {
        self.results.update(message).map(Message::Results)
    }

    fn follow_class(&mut self, studio: &mut Studio) -> Reply<Message> {
        let before = std::mem::replace(&mut self.snapshot, self.state.snapshot());
        let class = self.snapshot.class.clone();
        // While a file of rules has a mistake, the last good ones hold.
        if let Ok(requirements) = self.state.requirements() {
            studio.follow_class(&requirements.game, &requirements.rules);
        }
        if let Ok(team) = class.team(self.team) {
            self.versions.follow(team, &self.state.store);
        }
        if let Some(Shown::Graph(id, versions)) = &mut self.shown {
            match class.readable(*id, User::Team(self.team)) {
                Ok(team) => versions.follow(team, &self.state.store),
                Err(_) => self.shown = None,
            }
        }
        if self.tab == Tab::Graphs && !class.is_revealed {
            self.tab = Tab::Team;
        }
        let reply = self.tell_results(results::Message::ClassChanged);
        if !self.snapshot.has_begun_tournament_since(&before) {
            return reply;
        }
        self.has_news = true;
        if studio.is_on(Screen::Class) {
            self.tab = Tab::Results;
            return reply;
        }
        reply.and(Reply::tell(Mood::Tip, text!("class-tournament-begun")))
    }
}

/// An entry of a tournament knows its file on the server. The editor gets only what is in it.
fn without_servers_files(mut request: Request) -> Request {
    if let Request::Do(Intent::Inspect { source, .. }) = &mut request
        && let Some(played) = source.take_if(|played| played.source.origin.folder().is_some())
    {
        *source = catalog::check(Arc::new(Source::new(Origin::Upload, played.source.document.clone()))).checked;
    }
    request
}
