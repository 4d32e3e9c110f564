//! The shell's state, and how the screens' wishes reach one another.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use iced::{Event, Subscription, Task, Theme, event, keyboard, window};

use super::background::Ticker;
use super::build::{self, Build};
use super::class::host::{self, Host};
use super::class::team::{self, Team};
use super::files::{self, Files};
use super::how_to_play::{self, HowToPlay};
use super::keys::{self, Shortcut};
use super::lab::{self, Lab};
use super::lessons::Lessons;
use super::play::{self, Play};
use super::preferences::Preference;
use super::scenario::{self, ScenarioForm};
use super::tournament::{self, Tournament};
use super::widgets::Mood;
use super::wish::{Intent, Reply, Screen, Wish};
use super::{background, focus};
use crate::arena::archive;
use crate::arena::workshop::{self, Settings};
use crate::base::storage::Location;
use crate::base::text::{Language, printable, say};
use crate::games::catalog::{self, AnyGame};
use crate::native::disk;
use crate::studio::editor::Command;

pub const SMALLEST_WINDOW: iced::Size = iced::Size::new(900.0, 460.0);

const ROOMY_WINDOW: iced::Size = iced::Size::new(1366.0, 768.0);

const BETWEEN_LOOKS: Duration = Duration::from_secs(2);

static HAS_STARTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    Games,
    Sizes,
    Preferences,
    Help,
}

#[derive(Clone, Debug)]
pub enum Message {
    Go(Screen),
    ChooseGame(AnyGame),
    /// The same game on another board.
    ChooseSize(AnyGame),
    EditScenario,
    Scenario(scenario::Message),
    /// For the whole folder, or only for this window.
    ApplyScenario(bool),
    Build(build::Message),
    Files(files::Message),
    Host(host::Message),
    Team(team::Message),
    Play(play::Message),
    Lab(lab::Message),
    HowToPlay(how_to_play::Message),
    Tournament(tournament::Message),
    Show(Option<Sheet>),
    Prefer(Preference),
    SystemIsDark(bool),
    Resized(iced::Size),
    Key(Shortcut),
    PastedTooMuch,
    Dropped(Location),
    /// Hides the toast with this number.
    Expire(u64),
    Wish(Wish),
    /// The window has the focus again, so files may have changed meanwhile.
    Woken,
    /// It is time to look for new hand-ins.
    Look,
    #[cfg(debug_assertions)]
    Ping,
}

pub struct App {
    pub screen: Screen,
    pub build: Build,
    pub files: Files,
    pub play: Play,
    pub tournament: Tournament,
    pub lessons: Lessons,
    pub lab: Lab,
    pub how_to_play: HowToPlay,
    pub host: Host,
    pub team: Team,
    pub settings: Settings,
    /// The folder whose settings were last taken in.
    pub settled_in: Location,
    pub sheet: Option<Sheet>,
    pub scenario_form: Option<ScenarioForm>,
    /// In each scenario that the window has been in, the latest last.
    pub games_used: Vec<AnyGame>,
    pub toast: Option<(Mood, String)>,
    pub toasts_shown: u64,
    /// In per cent. Past it, the panels would not fit into the window.
    pub largest_zoom: u64,
    pub width: f32,
    system_is_dark: bool,
    lookout: Ticker,
}

impl App {
    pub fn has_started() -> bool {
        HAS_STARTED.load(Ordering::Relaxed)
    }

    pub fn start(path: Option<&Location>, language: Option<Language>) -> (Self, Task<Message>) {
        HAS_STARTED.store(true, Ordering::Relaxed);
        let path = path.map(|path| path.absolute().unwrap_or_else(|| path.clone()));
        let folder = path.as_ref().map_or_else(disk::default_folder, |path| match archive::results_of(path) {
            Some(results) => archive::workshop_of(&results),
            None if path.is_folder() => workshop::around(path),
            None => workshop::around(&path.folder()),
        });
        let is_collection = !workshop::is_workplace(&folder) && crate::arena::tournament::is_collection(&folder);
        let path = path.filter(|path| *path != folder || is_collection);
        let settings = Settings::load(&folder);
        language.or(settings.language).into_iter().for_each(Language::make_current);
        let usual = workshop::game_of(&folder, &settings).unwrap_or(catalog::default_game());
        let (files, build) = Files::start(folder.clone(), &usual);
        let game = build.editor.game.clone();
        let mut app = Self {
            screen: Screen::Build,
            play: Play::new(&game),
            tournament: Tournament::new(&game),
            lessons: Lessons::default(),
            lab: Lab::default(),
            how_to_play: HowToPlay::default(),
            host: Host::default(),
            team: Team::new(),
            build,
            files,
            settings,
            settled_in: folder,
            sheet: None,
            scenario_form: None,
            games_used: vec![usual],
            toast: None,
            toasts_shown: 0,
            largest_zoom: 100,
            width: 0.0,
            system_is_dark: false,
            lookout: Ticker::default(),
        };
        let opened = path.map_or_else(Task::none, |path| app.update(Message::Dropped(path)));
        let opened = Task::batch([opened, app.update(Message::Woken), focus::field(focus::DIALOG_FIELD)]);
        (app, Task::batch([opened, grow_unless_maximised()]))
    }

    pub fn title(&self) -> String {
        let mark = if self.files.has_changes(&self.build) { " *" } else { "" };
        format!("{}{mark} – playgraph", printable(&self.build.editor.document().name))
    }

    pub fn theme(&self) -> Theme {
        if self.settings.is_dark.unwrap_or(self.system_is_dark) { Theme::Dark } else { Theme::Light }
    }

    /// Whether there is room for the product's name in the top bar.
    pub fn is_wide(&self) -> bool {
        self.width > 1.25 * SMALLEST_WINDOW.width
    }

    pub fn zoom(&self) -> f32 {
        self.settings.zoom.unwrap_or(100).min(self.largest_zoom) as f32 / 100.0
    }

    pub fn subscription(&self) -> Subscription<Message> {
        let events = event::listen_with(|event, status, _| match event {
            #[cfg(debug_assertions)]
            Event::Keyboard(event) if super::labels::is_ping(&event) => Some(Message::Ping),
            Event::Keyboard(ref pressed @ keyboard::Event::KeyPressed { ref key, .. }) => {
                // A field takes Escape to give up the focus, but a dialog should close all the same.
                let is_free =
                    status == event::Status::Ignored || *key == keyboard::Key::Named(keyboard::key::Named::Escape);
                keys::shortcut(pressed).filter(|_| is_free).map(Message::Key)
            }
            Event::Window(window::Event::CloseRequested) => Some(Message::Wish(Wish::Do(Intent::Quit))),
            Event::Window(window::Event::FileDropped(path)) => Some(Message::Dropped(disk::location(path))),
            Event::Window(window::Event::Focused) => Some(Message::Woken),
            Event::Window(window::Event::Resized(size) | window::Event::Opened { size, .. }) => {
                Some(Message::Resized(size))
            }
            _ => None,
        });
        Subscription::batch([events, super::desktop::changes().map(Message::SystemIsDark)])
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        let (had_dialog, toasts_before) = (self.dismissal().is_some(), self.toasts_shown);
        let mut task = self.handle(message);
        if let Some(tip) = self.files.offer_unsaved_work(&self.build) {
            task = Task::batch([task, self.grant(Wish::Tell(Mood::Tip, tip.to_string()))]);
        }
        if !had_dialog && self.dismissal().is_some() {
            // Old good news would only cover the dialog's buttons.
            self.toast.take_if(|(mood, _)| *mood == Mood::Good && self.toasts_shown == toasts_before);
            task = Task::batch([task, focus::field(focus::DIALOG_FIELD)]);
        }
        let is_watching = self.screen == Screen::Tournament && self.tournament.is_watching();
        task = Task::batch([task, self.lookout.next(is_watching, BETWEEN_LOOKS, Message::Look)]);
        if let Some(problem) = self.files.keep_unsaved_work(&self.build) {
            task = Task::batch([
                task,
                self.grant(Wish::Tell(Mood::Warning, say!("autosave-failed", cause = problem.to_string()))),
            ]);
        }
        #[cfg(debug_assertions)]
        let task = Task::batch([task, super::labels::publish(self.width * self.zoom())]);
        task
    }

    fn handle(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Go(screen) => self.go(screen),
            Message::ChooseGame(game) => self.choose_game(&game),
            Message::ChooseSize(game) => {
                self.sheet = None;
                self.use_scenario(&game);
                self.grant(Wish::Refresh)
            }
            Message::EditScenario => {
                self.scenario_form = ScenarioForm::new(&self.shown_game(), &self.games_used);
                Task::none()
            }
            Message::Scenario(message) => {
                self.scenario_form.iter_mut().for_each(|form| form.update(message.clone()));
                Task::none()
            }
            Message::ApplyScenario(is_for_folder) => self.apply_scenario(is_for_folder),
            Message::Build(message) => self.relay(|app| app.build.update(message), Message::Build),
            Message::Files(message) => self.relay(|app| app.files.update(message, &mut app.build), Message::Files),
            Message::Host(message) => {
                let game = self.shown_game();
                self.relay(|app| app.host.update(message, &app.files.workshop(), &game), Message::Host)
            }
            Message::Team(team::Message::HandIn) if !self.team.has_joined() && self.files.is_in_workshop => {
                self.grant(Wish::Export(None))
            }
            Message::Team(message) => self.relay(|app| app.team.update(message, &app.build.editor), Message::Team),
            Message::Play(message) => self.relay(|app| app.play.update(message), Message::Play),
            Message::HowToPlay(message) => self.relay(
                |app| app.how_to_play.update(message, &app.build.editor.game, &app.files.folder),
                Message::HowToPlay,
            ),
            Message::Lab(message) => self.relay(|app| app.lab.update(message, &app.files.folder), Message::Lab),
            Message::Tournament(message) => {
                // Hand-ins keep coming while the window waits.
                let read = message.needs_fresh_files().then(|| self.go(self.screen));
                Task::batch(
                    read.into_iter().chain([self.relay(|app| app.tournament.update(message), Message::Tournament)]),
                )
            }
            Message::Show(sheet) => {
                (self.sheet, self.scenario_form) = (sheet, None);
                Task::none()
            }
            Message::Prefer(preference) => {
                Task::batch([self.change_settings(|settings| preference.apply(settings)), self.handle(Message::Woken)])
            }
            Message::SystemIsDark(is_dark) => {
                self.system_is_dark = is_dark;
                Task::none()
            }
            Message::Resized(size) => {
                self.width = size.width;
                let room = self.zoom()
                    * 100.0
                    * (size.width / SMALLEST_WINDOW.width).min(size.height / SMALLEST_WINDOW.height);
                self.largest_zoom = Settings::ZOOMS.into_iter().rfind(|zoom| *zoom as f32 <= room).unwrap_or(100);
                Task::none()
            }
            Message::Key(shortcut) => self.key(shortcut),
            Message::PastedTooMuch => self.grant(Wish::Tell(Mood::Warning, say!("paste-too-large"))),
            Message::Dropped(path)
                if path.is_folder() || archive::results_of(&path).is_some() || catalog::is_tournament_file(&path) =>
            {
                self.grant(Wish::OpenTournament(path))
            }
            Message::Dropped(path) => self.grant(Wish::Do(Intent::OpenFile(path))),
            Message::Expire(number) => {
                self.toast.take_if(|_| number == self.toasts_shown);
                Task::none()
            }
            Message::Wish(wish) => self.grant(wish),
            Message::Look => {
                self.lookout.has_come();
                let has_changed = self.screen == Screen::Tournament && self.tournament.has_changed_files();
                if has_changed { self.go(Screen::Tournament) } else { Task::none() }
            }
            #[cfg(debug_assertions)]
            Message::Ping => {
                super::labels::count_ping();
                Task::none()
            }
            Message::Woken => Task::batch([
                self.relay(|app| app.build.refresh(app.tournament.rules()), Message::Build),
                self.go(self.screen),
                super::desktop::ask().map(Message::SystemIsDark),
            ]),
        }
    }

    /// Lets a screen act, and grants its wishes.
    fn relay<M: Send + 'static>(
        &mut self,
        act: impl FnOnce(&mut Self) -> Reply<M>,
        wrap: fn(M) -> Message,
    ) -> Task<Message> {
        let Reply { task, wishes } = act(self);
        self.settle_in();
        let granted: Vec<_> = wishes.into_iter().map(|wish| self.grant(wish)).collect();
        Task::batch(granted.into_iter().chain([task.map(wrap)]))
    }

    /// Shows a screen, with what the folder holds now.
    fn go(&mut self, screen: Screen) -> Task<Message> {
        self.screen = screen;
        match screen {
            Screen::Build => {}
            Screen::HowToPlay if self.build.editor.game.pieces.is_none() => return self.go(Screen::Lessons),
            Screen::HowToPlay => {
                return self.relay(|app| app.how_to_play.enter(&app.build.editor.game), Message::HowToPlay);
            }
            Screen::Lab => {
                return self.relay(|app| app.lab.enter(app.build.editor.source(), &app.files.folder), Message::Lab);
            }
            Screen::Play => {
                return self.relay(|app| app.play.enter(app.files.roster(&app.build, &app.play.game)), Message::Play);
            }
            Screen::Tournament => {
                self.tournament.enter(&self.files.folder, self.files.roster(&self.build, &self.tournament.game()))
            }
            Screen::Lessons => self.lessons.enter(&self.files.folder, &self.build.editor.game),
        }
        Task::none()
    }

    pub(super) fn grant(&mut self, wish: Wish) -> Task<Message> {
        match wish {
            Wish::Tell(mood, words) => {
                let reading_time = Duration::from_millis(3000 + 60 * words.len() as u64);
                (self.toast, self.toasts_shown) = (Some((mood, words)), self.toasts_shown + 1);
                background::after(reading_time, Message::Expire(self.toasts_shown))
            }
            Wish::Do(intent) => {
                intent.game().into_iter().for_each(|game| self.use_scenario(&game));
                self.relay(|app| app.files.ask(intent, &mut app.build), Message::Files)
            }
            Wish::Follow { game, keeps_scenario } => {
                let game = if keeps_scenario { self.in_scenario(&game) } else { game };
                self.use_scenario(&game);
                self.relay(|app| app.files.follow(&game, &mut app.build), Message::Files)
            }
            Wish::Solved(lesson) => self.change_settings(|settings| settings.solved.extend([lesson.clone()])),
            Wish::Go(screen) => self.go(screen),
            Wish::Challenge(seat) => {
                self.play.challenge(seat);
                self.go(Screen::Play)
            }
            Wish::Opened => {
                let game = self.in_scenario(&self.build.editor.game);
                self.build.change_game(&game);
                if game != self.play.game {
                    self.play = Play::new(&game);
                }
                self.tournament.follow(&game);
                self.handle(Message::Woken)
            }
            Wish::Poster => match self.build.editor.report().checked.clone() {
                Some(strategy) => {
                    self.handle(Message::HowToPlay(how_to_play::Message::Print(how_to_play::Print::Poster(strategy))))
                }
                None => self.grant(Wish::Tell(Mood::Warning, say!("why-needs-strategy"))),
            },
            Wish::Refresh => self.handle(Message::Woken),
            Wish::Serve => self.handle(Message::Host(host::Message::Show)),
            Wish::BrowseTournaments => self.handle(Message::Files(files::Message::BrowseTournaments)),
            Wish::NewWorkshop => self.handle(Message::Files(files::Message::Browse(files::Purpose::Workshop))),
            Wish::Export(team) => {
                self.files.entry_name = team.or(self.files.entry_name.take());
                self.handle(Message::Files(files::Message::Browse(files::Purpose::HandIn)))
            }
            Wish::JoinClass => {
                self.relay(|app| app.team.update(team::Message::HandIn, &app.build.editor), Message::Team)
            }
            Wish::OpenTournament(path) if workshop::is_set_up(&path) => {
                Task::batch([self.enter_workshop(&path), self.go(Screen::Tournament)])
            }
            Wish::OpenTournament(path) => {
                let opened = self.relay(|app| app.tournament.open(&path), Message::Tournament);
                Task::batch([opened, self.go(Screen::Tournament)])
            }
            Wish::RunTournament(folder) => {
                let opened = self.grant(Wish::OpenTournament(folder));
                let game = self.build.editor.game.clone();
                Task::batch([opened, self.relay(|app| app.tournament.run_with_openings(&game), Message::Tournament)])
            }
            Wish::SaveTournament(plan, opened) => {
                self.relay(|app| app.files.save_tournament(plan, opened, &mut app.build), Message::Files)
            }
        }
    }

    /// What closes the dialog that is open, if one is.
    fn dismissal(&self) -> Option<Message> {
        match self.screen {
            _ if self.files.has_dialog() => Some(Message::Files(files::Message::Cancel)),
            _ if self.host.has_dialog() => Some(Message::Host(host::Message::Hide)),
            _ if self.team.has_dialog() => Some(Message::Team(team::Message::Close)),
            _ if self.sheet.is_some() || self.scenario_form.is_some() => Some(Message::Show(None)),
            Screen::Build if self.build.has_dialog() => Some(Message::Build(build::Message::CloseDialog)),
            Screen::Tournament if self.tournament.has_dialog() => {
                Some(Message::Tournament(tournament::Message::CloseDialog))
            }
            Screen::Play if self.play.choosing.is_some() => Some(Message::Play(play::Message::Choosing(None))),
            _ => None,
        }
    }

    fn key(&mut self, shortcut: Shortcut) -> Task<Message> {
        let message = match (shortcut, self.dismissal()) {
            (Shortcut::Tab { backwards }, _) => return focus::step(backwards),
            (Shortcut::Edit(Command::Escape), Some(dismiss)) => dismiss,
            (Shortcut::Edit(Command::Walk { heading, .. }), Some(_)) => return focus::step(heading.is_backwards()),
            (_, Some(_)) => return Task::none(),
            _ if self.tournament.is_showing() => {
                return self.relay(|app| app.tournament.key(shortcut), Message::Tournament);
            }
            (Shortcut::New, _) if self.screen == Screen::Tournament => Message::Tournament(tournament::Message::New),
            (Shortcut::Save | Shortcut::SaveAs, _) if self.screen == Screen::Tournament => {
                Message::Tournament(tournament::Message::Save)
            }
            (Shortcut::Open, _) if self.screen == Screen::Tournament => Message::Wish(Wish::BrowseTournaments),
            (Shortcut::Help, _) => Message::Show(Some(Sheet::Help)),
            (Shortcut::Go(place), _) => Message::Go(Screen::ALL.get(place).copied().unwrap_or(self.screen)),
            (Shortcut::New, _) => Message::Wish(Wish::Do(Intent::New)),
            (Shortcut::Open, _) => Message::Files(files::Message::Browse(files::Purpose::Open)),
            (Shortcut::Save, _) => Message::Files(files::Message::Save),
            (Shortcut::SaveAs, _) => Message::Files(files::Message::Browse(files::Purpose::SaveAs)),
            _ => match self.screen {
                Screen::Build => return self.relay(|app| app.build.key(shortcut), Message::Build),
                Screen::Play => return self.relay(|app| app.play.key(shortcut), Message::Play),
                Screen::Tournament => return self.relay(|app| app.tournament.key(shortcut), Message::Tournament),
                Screen::Lessons | Screen::HowToPlay | Screen::Lab => return Task::none(),
            },
        };
        self.handle(message)
    }
}

/// Not every desktop maximises a window that asks for it. This one then grows as far as the screen has room.
fn grow_unless_maximised() -> Task<Message> {
    let grow = |id| window::monitor_size(id).and_then(move |screen| window::resize(id, ROOMY_WINDOW.min(screen)));
    window::oldest().and_then(move |id| {
        window::is_maximized(id).then(move |is_maximised| if is_maximised { Task::none() } else { grow(id) })
    })
}
