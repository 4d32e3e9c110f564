//! The frame around the screens: the top bar, dialogs and the toast.

use super::message::{Message, ShellDialog};
use super::state::{SMALLEST_SIZE, Studio};
use crate::base::scene::Palette;
use crate::base::text::say;
use crate::studio::class::leader::Leader;
use crate::studio::class::member::Member;
use crate::studio::files::{self, who};
use crate::studio::guides::Guide;
use crate::studio::preferences;
use crate::studio::request::{Request, Screen};
use crate::studio::view::{
    Button, ButtonSize, Dialog, Gap, Group, Icon, LOGO_SIZE, Page, Picture, Tint, View, body, button, column, heading,
    logo, notice, row, shortened, strong, tabs, tabs_with_icons, tool,
};
use crate::studio::welcome;

/// What a class server puts into the frame. `M` is its own message.
pub struct Additions<'a, M> {
    pub class_screen: Box<dyn FnOnce() -> View<'a, M> + 'a>,
    /// In Build's toolbar.
    pub hand_in: View<'a, M>,
    /// In the top bar.
    pub tools: View<'a, M>,
    /// Below the top bar.
    pub banner: View<'a, M>,
}

impl Studio {
    /// Its pictures are worded as they are drawn, so paint it before this thread serves another studio.
    pub fn view(&self) -> Page<'_, Message> {
        self.language.make_current();
        let additions = Additions {
            class_screen: Box::new(|| View::Nothing),
            hand_in: self.member.as_ref().map(|member| member.button().map(Message::Member)).into(),
            tools: View::Nothing,
            banner: View::Nothing,
        };
        self.view_with(additions, std::convert::identity)
    }

    pub fn view_with<'a, M: 'a>(&'a self, additions: Additions<'a, M>, wrap: fn(Message) -> M) -> Page<'a, M> {
        self.language.make_current();
        let Additions { class_screen, hand_in, tools, banner } = additions;
        let screen = match self.tournament.stage() {
            Some(stage) => stage.map(Message::Tournament).map(wrap),
            None => {
                let screen = match self.screen {
                    Screen::Build => {
                        let files = files::bar(&self.files, &self.build).map(Message::Files).map(wrap);
                        let bar = row![row![files].folding(1), self.share_button().map(wrap), hand_in];
                        self.build.view(bar, move |message| wrap(Message::Build(message)))
                    }
                    Screen::Play => self.play.view().map(Message::Play).map(wrap),
                    Screen::Tournament => self.tournament.view(self.width).map(Message::Tournament).map(wrap),
                    Screen::Lessons => {
                        self.with_rules(self.lessons.view(&self.settings, self.width).map(Message::Lessons)).map(wrap)
                    }
                    Screen::HowToPlay => self.with_rules(self.how_to_play.view().map(Message::HowToPlay)).map(wrap),
                    Screen::Lab => self.lab.view().map(Message::Lab).map(wrap),
                    Screen::Invent => self.designer_with_lesson().map(wrap),
                    Screen::Class => class_screen(),
                    Screen::Welcome => welcome::view(self.is_in_class, self.width).map(Message::Welcome).map(wrap),
                };
                let not_saved = self.files.save_warning().map(Message::Files).map(wrap);
                let poster = self.how_to_play.poster_progress().map(Message::HowToPlay).map(wrap);
                column![self.top_bar(tools, wrap), View::Divider, not_saved, banner, poster, screen]
                    .gap(Gap::Zero)
                    .into()
            }
        };
        let toast = self.toast.as_ref().map(|(mood, words)| {
            let close = tool(Icon::Close, say!("close"), wrap(Message::Expire(self.toasts_shown)));
            notice(*mood, row![column![body(words)].max_width(620.0), close]).into()
        });
        Page { screen, dialog: self.dialog().map(|dialog| dialog.map(wrap)), toast }
    }

    fn share_button(&self) -> View<'_, Message> {
        let share = button(say!("sharing"), Message::Request(Request::Share)).quiet().size(ButtonSize::Menu);
        // A page folds its toolbar. A small window has it only under "More".
        let has_room = self.files.is_in_browser || self.width > 1.15 * SMALLEST_SIZE.width;
        (has_room && self.site().is_some()).then(|| row![share].folding(3)).into()
    }

    /// A board game has its rules beside the lessons.
    fn with_rules<'a>(&self, screen: View<'a, Message>) -> View<'a, Message> {
        if self.build.editor.game.pieces.is_none() {
            return screen;
        }
        let screens = [(say!("lessons-building"), Screen::Lessons), (say!("how-to-play"), Screen::HowToPlay)];
        let bar = row![tabs(screens.map(|(name, screen)| (name, screen == self.screen, Message::Go(screen))))].bar();
        column![bar, View::Divider, screen].gap(Gap::Zero).into()
    }

    /// In the same order as `dismissal`.
    fn dialog(&self) -> Option<Dialog<'_, Message>> {
        if let Some(dialog) = self.files.dialog(&self.build) {
            return Some(dialog.map(Message::Files));
        }
        if let Some(dialog) = self.leader.as_ref().and_then(|leader| leader.dialog(&self.shown_game())) {
            return Some(dialog.map(Message::Leader));
        }
        if let Some(dialog) = self.member.as_ref().and_then(Member::dialog) {
            return Some(dialog.map(Message::Member));
        }
        if let Some(share) = &self.share {
            return Some(share.dialog().map(Message::Share));
        }
        if let Some(form) = &self.scenario_form {
            return Some(form.dialog().map(Message::Scenario));
        }
        let close = Message::Show(None);
        match (self.dialog, self.screen) {
            (Some(ShellDialog::Games), _) => Some(self.chooser.as_ref()?.dialog(self.width).map(Message::Chooser)),
            (Some(ShellDialog::Face(tried)), _) => Some(self.face_dialog(tried)),
            (Some(ShellDialog::Sizes), _) => Some(self.sizes_dialog()),
            (Some(ShellDialog::Preferences), _) => Some(preferences::dialog(
                &self.settings,
                self.largest_zoom,
                self.files.is_in_browser,
                Message::Prefer,
                close,
            )),
            (Some(ShellDialog::Guide(guide)), _) => Some(guide.dialog(open_guide, close)),
            (Some(ShellDialog::Help), _) => Some(self.help_dialog()),
            (None, Screen::Build) => Some(self.build.dialog()?.map(Message::Build)),
            (None, Screen::Play) => Some(self.play.dialog()?.map(Message::Play)),
            (None, Screen::Tournament) => Some(self.tournament.dialog()?.map(Message::Tournament)),
            (None, Screen::Invent) => Some(self.designer.as_ref()?.dialog()?.map(Message::Designer)),
            (None, Screen::Welcome | Screen::Lessons | Screen::HowToPlay | Screen::Lab | Screen::Class) => None,
        }
    }

    fn help_dialog(&self) -> Dialog<'_, Message> {
        let help = preferences::help(self.files.is_in_browser, open_guide, Message::Show(None));
        // The installed program has them in its folder.
        let is_on_site = self.files.is_in_browser && !self.is_in_class;
        if is_on_site { help.button(button(say!("site-licences"), Message::ShowLicences).quiet()) } else { help }
    }

    fn top_bar<'a, M: 'a>(&'a self, added_tools: View<'a, M>, wrap: fn(Message) -> M) -> Group<'a, M> {
        let chosen = if self.screen == Screen::HowToPlay { Screen::Lessons } else { self.screen };
        // A page puts the icons above the words where it has to.
        let has_room_for_icons = self.files.is_in_browser || self.width > 1.25 * SMALLEST_SIZE.width;
        let screens = tabs_with_icons(self.screens().into_iter().map(|screen| {
            (has_room_for_icons.then(|| icon_of(screen)), (screen.title(), screen == chosen, wrap(Message::Go(screen))))
        }));
        let has_room_for_name = self.width > 1.45 * SMALLEST_SIZE.width;
        let logo = Picture::new(LOGO_SIZE, LOGO_SIZE, |_| logo(&Palette::HEADER));
        let name = row![logo, has_room_for_name.then(|| heading("playgraph"))];
        // Each of the Lab's benches has its own games, and so have the designer and a strategy from a link.
        let has_own_game = matches!(self.screen, Screen::Lab | Screen::Invent)
            || (self.screen == Screen::Play && self.play.has_guest());
        let games = (!has_own_game).then(|| row![self.game_menus().map(wrap)].folding(3));
        let copies = self.files.copies_button().map(|button| row![button.map(Message::Files).map(wrap)].folding(4));
        let added_tools = (!matches!(added_tools, View::Nothing)).then(|| row![added_tools].folding(4));
        row![
            name.folding(1),
            screens,
            View::Spacer,
            games,
            added_tools,
            copies,
            row![self.tools().map(wrap)].folding(2)
        ]
        .header()
        .gap(Gap::Wide)
        .padding(Gap::Snug, Gap::Wide)
    }

    fn game_menus(&self) -> Group<'_, Message> {
        let game = self.shown_game();
        row![
            menu(shortened(&game.title().to_string(), 200.0), Message::Show(Some(ShellDialog::Games))),
            game.market().map(|market| menu(market.scenario.title(), Message::EditScenario)),
            game.listed_variant().map(|variant| menu(variant.title, Message::Show(Some(ShellDialog::Sizes)))),
        ]
    }

    fn tools(&self) -> Group<'_, Message> {
        let who = self.files.knows_who().then(|| {
            let name = self.files.team.as_ref().map_or_else(|| say!("who-leader"), |team| team.name.clone());
            let room = (self.width - 880.0).clamp(50.0, 150.0);
            menu(shortened(&name, room), Message::Files(files::Message::Who(who::Message::Ask))).quiet()
        });
        let server = self.leader.as_ref().is_some_and(Leader::is_serving).then(|| {
            let words = strong(say!("server-on")).tint(Tint::Good);
            Button::new(words, Message::Request(Request::Serve))
                .quiet()
                .size(ButtonSize::Item)
                .hint(say!("class-server"))
        });
        row![
            who,
            server,
            tool(Icon::Sliders, say!("preferences"), Message::Show(Some(ShellDialog::Preferences))),
            tool(Icon::Help, say!("help"), Message::Show(Some(ShellDialog::Help)))
        ]
        .gap(Gap::Zero)
    }
}

fn icon_of(screen: Screen) -> Icon {
    match screen {
        Screen::Build => Icon::Blocks,
        Screen::Play => Icon::Play,
        Screen::Tournament => Icon::Cup,
        Screen::Lessons | Screen::HowToPlay | Screen::Welcome => Icon::Flag,
        Screen::Lab => Icon::Flask,
        Screen::Invent => Icon::Dice,
        Screen::Class => Icon::People,
    }
}

fn open_guide(guide: Guide) -> Message {
    Message::Show(Some(ShellDialog::Guide(guide)))
}

fn menu<'a>(words: impl ToString, message: Message) -> Button<'a, Message> {
    Button::new(row![body(words).one_line(), Icon::Down].gap(Gap::Snug), message).size(ButtonSize::Item)
}
