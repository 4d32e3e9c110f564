//! The ways into the game designer and out of it.

use super::message::Message;
use super::state::Studio;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::games::catalog::{AnyGame, game_file};
use crate::studio::designer::{self, Designer, Start};
use crate::studio::reply::Reply;
use crate::studio::request::Screen;
use crate::studio::view::Mood;

impl Studio {
    /// The designer comes into being when it is first needed.
    pub(super) fn with_designer(&mut self, act: impl FnOnce(&mut Designer) -> Reply<designer::Message>) {
        let (files, seed) = (&self.files, self.seed.with_text("designer"));
        let reply = act(self.designer.get_or_insert_with(|| Designer::new(&files.folder, files.is_in_browser, seed)));
        self.follow(reply, Message::Designer);
    }

    /// Lets it know whether it is on show, and whether its file has changed.
    pub(super) fn refresh_designer(&mut self) {
        let is_on_show = self.screen == Screen::Invent;
        if is_on_show || self.designer.is_some() {
            self.with_designer(|designer| designer.set_on_show(is_on_show));
        }
    }

    /// With no game, the user chooses one to start from.
    pub(super) fn invent(&mut self, from: Option<AnyGame>) {
        self.show_dialog(None);
        self.game_lesson = None;
        self.with_designer(|designer| match &from {
            Some(game) => designer.make_variant(game),
            None => designer.update(designer::Message::OfferGames),
        });
        self.go(Screen::Invent);
    }

    /// The other screens go into its game too.
    pub(super) fn open_game_file(&mut self, file: Location) {
        match game_file::load(&file) {
            Ok(game) => self.show_in_game(&game, self.screen),
            Err(error) => return self.tell(Mood::Bad, error),
        }
        self.with_designer(|designer| designer.update(designer::Message::Start(Start::File(file))));
        self.go(Screen::Invent);
    }

    /// For a press in the top bar. A studio that is in the designer's game takes its new rules along.
    pub(super) fn go_by_tab(&mut self, screen: Screen) {
        let is_outdated = self.designer.as_ref().is_some_and(|designer| designer.has_outdated(&self.build.editor.game));
        if is_outdated && self.screen == Screen::Invent && screen != Screen::Invent {
            self.handle(Message::Designer(designer::Message::LeadOn(screen)));
        } else {
            self.go(screen);
        }
    }

    /// On a computer, for each folder that the studio comes into. The last one's unsaved game stays there.
    pub(super) fn recover_design(&mut self) {
        if self.files.is_in_browser {
            return;
        }
        (self.designer, self.game_lesson) = (None, None);
        self.designer = Designer::recover(&self.files.folder, self.seed.with_text("designer"));
        if let Some(name) = self.designer.as_ref().map(Designer::name) {
            self.tell(Mood::Tip, say!("design-recovered", name = name));
        }
        self.refresh_designer();
    }
}
