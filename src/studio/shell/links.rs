//! Opens links, and the dialog that makes them.

use std::time::Duration;

use super::message::Message;
use super::state::Studio;
use crate::base::link::{self, Kind, Link};
use crate::base::text::{Text, printable, say, text};
use crate::engine::game::Seat;
use crate::engine::strategy::Origin;
use crate::games::catalog::{AnyGame, OwnGames, game_file};
use crate::studio::build;
use crate::studio::editor::clipboard;
use crate::studio::links::share::{self, Share, Site};
use crate::studio::links::shared::Shared;
use crate::studio::links::site_address;
use crate::studio::reply::Effect;
use crate::studio::request::{Intent, Request, Screen};
use crate::studio::view::Mood;

/// Dialogs may lie on top of one another.
const MOST_DIALOGS: usize = 4;

impl Studio {
    /// For a host that knows where the site is.
    pub fn know_site(&mut self, address: &str) {
        if let Ok(address) = site_address(address) {
            self.known_site = Some(address);
        }
    }

    /// `None` where no link could lead anywhere, and nobody can be asked.
    pub(super) fn site(&self) -> Option<Site> {
        match &self.known_site {
            Some(address) => Some(Site::Fixed(address.clone())),
            None if self.files.is_in_browser => None,
            None => Some(Site::Setting(self.settings.site.as_deref().and_then(|kept| site_address(kept).ok()))),
        }
    }

    pub(super) fn show_share(&mut self) {
        let Some(site) = self.site() else { return };
        let folder = (!self.files.is_in_browser).then(|| self.files.folder.clone());
        self.share = Some(Share::new(&self.build.editor.source_to_send(), &self.build.editor.game, site, folder));
    }

    pub(super) fn share_game(&mut self, game: &AnyGame) {
        let folder = (!self.files.is_in_browser).then(|| self.files.folder.clone());
        self.share = self.site().map(|site| Share::of_game(game, site, folder));
    }

    pub(super) fn update_share(&mut self, message: share::Message) {
        self.share.take_if(|_| matches!(message, share::Message::Close));
        let Some(share) = &mut self.share else { return };
        let reply = share.update(message);
        self.follow(reply, Message::Share);
    }

    /// A leader's Tournament screen takes pasted links as hand-ins.
    pub(super) fn screen_takes_links(&self) -> bool {
        self.screen == Screen::Tournament && self.tournament.takes_hand_ins()
    }

    /// Outside any field. Copied blocks stay blocks, even with a link in a note.
    pub(super) fn paste(&mut self, pasted: Option<String>) {
        let pasted = pasted.unwrap_or_default();
        if link::find(&pasted).next().is_some() && clipboard::read(&pasted).is_err() {
            self.open_link(&pasted);
        } else if self.screen == Screen::Build && self.dismissal().is_none() {
            self.handle(Message::Build(build::Message::Pasted(Some(pasted))));
        }
    }

    /// The first one in the text.
    pub(super) fn open_link(&mut self, text: &str) {
        let opened = match link::find(text).next().unwrap_or(Err(text!("link-damaged"))) {
            Ok(Link { kind: Kind::Play, yaml }) => self.play_against(&yaml).map_err(cannot_open),
            Ok(Link { kind: Kind::Look, yaml }) => self.open_copy(&yaml).map_err(cannot_open),
            Ok(Link { kind: Kind::Game, yaml }) => self.try_game(&yaml),
            Ok(Link { kind: Kind::Class | Kind::HandIn, .. }) => {
                self.effects.push(Effect::After(Duration::ZERO, Message::ClassLinks(text.to_owned())));
                Ok(())
            }
            Err(cause) => Err(cause),
        };
        if let Err(cause) = opened {
            self.tell(Mood::Bad, cause);
        }
    }

    fn play_against(&mut self, yaml: &str) -> Result<(), Text> {
        if self.play.set_game().is_some() {
            return Err(text!("link-during-set-game"));
        }
        self.play.receive_guest(yaml.into())?;
        self.clear_the_way();
        self.go(Screen::Play);
        Ok(())
    }

    /// It gets no file until the user keeps it.
    fn try_game(&mut self, yaml: &str) -> Result<(), Text> {
        if self.play.set_game().is_some() {
            return Err(text!("link-during-set-game"));
        }
        let game = game_file::read(&say!("chooser-unnamed"), yaml).map_err(|error| {
            let cause = error.problems.into_iter().next().map_or(text!("not-a-game"), |problem| problem.message);
            text!("link-game-cannot-open", cause = cause)
        })?;
        self.clear_the_way();
        self.play_game(&game);
        if game.is_own() && OwnGames::of(&self.files.folder).file_of(&game).is_none() {
            self.tell(Mood::Tip, say!("link-game", name = game.title()));
        }
        Ok(())
    }

    fn open_copy(&mut self, yaml: &str) -> Result<(), Text> {
        let Shared { source, game } = Shared::read(yaml)?;
        self.clear_the_way();
        // A scenario that the user has been in stays.
        if !self.games_used.iter().any(|used| used.is_version_of(&game)) {
            self.games_used.push(game);
        }
        self.grant(Request::Do(Intent::OpenLearned(source.document.clone(), Screen::Build, Seat::First)));
        match source.problems.first() {
            Some(problem) => self.tell(Mood::Warning, say!("link-in-part", cause = problem.message.clone())),
            // It waits for an answer about unsaved work.
            None if self.files.has_dialog() => {}
            None => self.tell(Mood::Good, say!("link-copy", name = printable(&source.document.name))),
        }
        Ok(())
    }

    /// Build's own dialogs stay, since they may hold a half-written block.
    pub(super) fn clear_the_way(&mut self) {
        self.leave_show();
        for _ in 0..MOST_DIALOGS {
            match self.dismissal() {
                Some(Message::Build(_)) | None => break,
                Some(dismiss) => self.handle(dismiss),
            }
        }
    }

    /// With the strategy in the editor, if that is the user's own and for the guest's game.
    pub(super) fn answer_guest(&mut self) {
        let game = self.play.game.clone();
        let editor = &self.build.editor;
        let is_example = matches!(editor.origin(), Origin::Bundled(_)) && !self.files.has_changes(&self.build);
        let is_guests = self.play.is_guest(editor.document());
        if editor.game.is_version_of(&game) && !is_example && !is_guests && self.site().is_some() {
            return self.show_share();
        }
        self.enter_game(&game);
        self.go(Screen::Build);
        self.tell(Mood::Tip, say!("guest-answer-how"));
    }

    /// Takes the editor there, unless it is in that game.
    pub(super) fn enter_game(&mut self, game: &AnyGame) {
        if !self.build.editor.game.is_version_of(game) {
            self.choose_game(game);
        }
    }

    /// Play returns to the editor's game.
    pub(super) fn send_guest_away(&mut self) {
        if self.play.has_guest() {
            let seed = self.next_seed();
            let reply = self.play.send_guest_away(&self.build.editor.game, seed);
            self.follow(reply, Message::Play);
            self.go(self.screen);
        }
    }
}

fn cannot_open(cause: Text) -> Text {
    text!("link-cannot-open", cause = cause)
}
