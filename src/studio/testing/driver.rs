//! Works the studio as a user would: it reads words, and presses and types by name.
//!
//! A name that ends in `*` stands for all that begin with the rest. Long work and timers go on only while a test waits.

use std::sync::Arc;
use std::time::Duration;

use super::controls::{self, Control};
use super::network::FakeNetwork;
use crate::base::chance::Seed;
use crate::base::job;
use crate::base::scene::{Palette, Point, Size};
use crate::base::storage::Location;
use crate::base::text::Language;
use crate::studio::host::{Host, Platform, Preferences, Visit};
use crate::studio::reply::{Effect, Focus, Slices};
use crate::studio::request::Screen;
use crate::studio::shell::{Message, Studio};
use crate::studio::shortcut::Shortcut;
use crate::studio::view::{Grip, Pointer, Surface, View};
use crate::web::{Head, Tab};

const WINDOW: Size = Size { width: 1366.0, height: 768.0 };
const CANVAS: Size = Size { width: 760.0, height: 600.0 };

/// What the driver's own clock counts for one slice of work.
const SLICE: Duration = Duration::from_millis(5);

/// How long a test waits while nothing but timers is going on.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Driver {
    pub studio: Studio,
    /// The folder that it started in.
    pub folder: Location,
    pub network: Arc<FakeNetwork>,
    pub clipboard: Option<String>,
    /// The links and files that went to another program.
    pub opened: Vec<String>,
    /// Whether there is such a program.
    pub can_open: bool,
    pub focus: Option<Focus>,
    pub fills_screen: bool,
    pub has_quit: bool,
    /// For the user's other sessions, and not yet taken there.
    pub broadcasts: Vec<Message>,
    pub preferences: Preferences,
    /// The files among those that were opened.
    pub opened_files: Vec<Location>,
    work: Vec<Slices<Message>>,
    /// Each with the time at which it is due.
    timers: Vec<(Duration, Message)>,
    now: Duration,
}

fn fits(wanted: &str, words: &str) -> bool {
    let fits = |words: &str| match wanted.strip_suffix('*') {
        Some(beginning) => words.starts_with(beginning),
        None => words == wanted,
    };
    fits(words) || words.lines().any(fits)
}

impl Driver {
    /// In an empty folder in memory.
    pub fn start() -> Self {
        Self::start_in(&Location::in_memory(), None)
    }

    /// `opened` is a file or folder that the program is started with.
    pub fn start_in(folder: &Location, opened: Option<Location>) -> Self {
        let network = Arc::new(FakeNetwork::default());
        Self::start_on(Platform::Computer(network.clone()), network, folder, opened).past_the_welcome()
    }

    /// In the tab of this name.
    pub fn start_in_browser(folder: &Location, tab: &str) -> Self {
        Self::visit(folder, Visit { tab: tab.to_owned(), ..Visit::default() })
    }

    pub fn visit(folder: &Location, visit: Visit) -> Self {
        Self::start_on(Platform::Browser(visit), Arc::default(), folder, None).past_the_welcome()
    }

    /// In a browser or else on a computer. Unlike the others, it stays at a new user's welcome.
    pub fn arrive(folder: &Location, visit: Option<Visit>) -> Self {
        let network = Arc::new(FakeNetwork::default());
        Self::start_on(visit.map_or(Platform::Computer(network.clone()), Platform::Browser), network, folder, None)
    }

    fn past_the_welcome(mut self) -> Self {
        if self.studio.is_on(Screen::Welcome) {
            self.press(&Screen::Build.title());
        }
        self
    }

    fn start_on(platform: Platform, network: Arc<FakeNetwork>, folder: &Location, opened: Option<Location>) -> Self {
        let host = Host {
            default_folder: folder.clone(),
            system_language: Language::English,
            seed: Seed(1),
            temporary_folder: || Ok(Location::in_memory()),
            platform,
        };
        let (studio, effects) = Studio::start(host, opened, None);
        let mut driver = Self {
            studio,
            folder: folder.clone(),
            network,
            clipboard: None,
            opened: Vec::new(),
            can_open: true,
            focus: None,
            fills_screen: false,
            has_quit: false,
            broadcasts: Vec::new(),
            preferences: Preferences::default(),
            opened_files: Vec::new(),
            work: Vec::new(),
            timers: Vec::new(),
            now: Duration::ZERO,
        };
        driver.carry_out(effects);
        driver.send(Message::Resized(WINDOW));
        driver
    }

    /// As it is, with no control. For what only a host says, such as that a file was dropped.
    pub fn send(&mut self, message: Message) -> &mut Self {
        let effects = self.studio.update(message);
        self.carry_out(effects);
        let resize = self.find_in(&self.studio.view().screen, |_, control| match control {
            Control::Canvas(canvas) if canvas.size != CANVAS => Some((canvas.on_pointer)(Pointer::Resized(CANVAS))),
            _ => None,
        });
        if let Some(resize) = resize {
            let effects = self.studio.update(resize);
            self.carry_out(effects);
        }
        self
    }

    /// Calls the studio as its host would.
    pub fn call(&mut self, call: impl FnOnce(&mut Studio)) -> &mut Self {
        call(&mut self.studio);
        let effects = self.studio.take_effects();
        self.carry_out(effects);
        self
    }

    /// Brings its broadcasts to another session of the same user.
    pub fn tell(&mut self, other: &mut Self) -> &mut Self {
        for message in self.broadcasts.drain(..) {
            other.send(message);
        }
        self
    }

    fn carry_out(&mut self, effects: Vec<Effect<Message>>) {
        for effect in effects {
            match effect {
                Effect::Work(work) => self.work.push((work.begin)(work.job)),
                Effect::After(delay, message) => self.timers.push((self.now + delay, message)),
                Effect::Focus(focus) => self.focus = Some(focus),
                Effect::Copy(content) => self.clipboard = Some(content),
                Effect::Paste(on_paste) => {
                    self.send(on_paste(self.clipboard.clone()));
                }
                Effect::OpenLink(link, _) if self.can_open => self.opened.push(link),
                Effect::OpenFile(file, _) if self.can_open => {
                    self.opened.push(file.path().display().to_string());
                    self.opened_files.push(file);
                }
                Effect::OpenLink(_, on_failure) | Effect::OpenFile(_, on_failure) => {
                    if let Some(message) = on_failure {
                        self.send(message);
                    }
                }
                Effect::FillScreen(fills_screen) => self.fills_screen = fills_screen,
                Effect::Broadcast(message) => self.broadcasts.push(message),
                Effect::ContinueUpload(_) | Effect::RemoveEverything => {}
                Effect::KeepPreferences(preferences) => self.preferences = preferences,
                Effect::Quit => self.has_quit = true,
            }
        }
    }

    /// What can be reached: a dialog hides the screen behind it.
    fn reachable(&self) -> View<'_, Message> {
        let page = self.studio.view();
        let front = match page.dialog {
            Some(dialog) => controls::of_dialog(dialog),
            None => page.screen,
        };
        View::Layers(vec![front, page.toast.into()])
    }

    fn find_in<T>(
        &self,
        view: &View<'_, Message>,
        pick: impl Fn(&str, Control<'_, '_, Message>) -> Option<T>,
    ) -> Option<T> {
        controls::controls(view).into_iter().find_map(|(name, control)| pick(&name, control))
    }

    /// Takes something from the first control of this name that has it.
    #[track_caller]
    fn find<T>(&self, name: &str, pick: impl Fn(Control<'_, '_, Message>) -> Option<T>) -> T {
        let view = self.reachable();
        match self.find_in(&view, |own, control| if fits(name, own) { pick(control) } else { None }) {
            Some(found) => found,
            None => {
                let names: Vec<String> = controls::controls(&view).into_iter().map(|(name, _)| name).collect();
                panic!("{name:?} is not there, is disabled or is of another kind. There are {names:?}")
            }
        }
    }

    pub fn words(&self) -> Vec<String> {
        controls::words(&self.reachable())
    }

    pub fn shows(&self, wanted: &str) -> bool {
        self.words().iter().any(|words| fits(wanted, words))
    }

    #[track_caller]
    pub fn see(&mut self, wanted: &str) -> &mut Self {
        assert!(self.shows(wanted), "{wanted:?} is not among {:?}", self.words());
        self
    }

    #[track_caller]
    pub fn see_no(&mut self, unwanted: &str) -> &mut Self {
        assert!(!self.shows(unwanted), "{unwanted:?} is among {:?}", self.words());
        self
    }

    /// Whether there is a control of this name.
    pub fn offers(&self, name: &str) -> bool {
        self.find_in(&self.reachable(), |own, _| fits(name, own).then_some(())).is_some()
    }

    #[track_caller]
    pub fn is_enabled(&self, name: &str) -> bool {
        self.find(name, |control| match control {
            Control::Pressable { on_press, .. } => Some(on_press.is_some()),
            _ => None,
        })
    }

    #[track_caller]
    pub fn is_chosen(&self, name: &str) -> bool {
        self.find(name, |control| match control {
            Control::Pressable { is_chosen, .. } => Some(is_chosen),
            _ => None,
        })
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        let message = self.find(name, |control| match control {
            Control::Pressable { on_press, .. } => on_press,
            _ => None,
        });
        self.send(message)
    }

    /// Replaces what the field holds.
    #[track_caller]
    pub fn type_into(&mut self, name: &str, text: &str) -> &mut Self {
        self.send(self.typing(name, text))
    }

    /// Letter by letter, all before the next view, as happens on a slow computer.
    #[track_caller]
    pub fn type_quickly(&mut self, name: &str, text: &str) -> &mut Self {
        let messages: Vec<Message> = (1..=text.len()).map(|length| self.typing(name, &text[..length])).collect();
        for message in messages {
            self.send(message);
        }
        self
    }

    #[track_caller]
    fn typing(&self, name: &str, text: &str) -> Message {
        self.find(name, |control| match control {
            Control::Field(field) => Some((field.on_input)(text.to_owned())),
            Control::TextArea(area) => Some((area.on_input)(text.to_owned())),
            Control::Slider(slider) => slider.slide_to(text),
            _ => None,
        })
    }

    /// Enter, in a field.
    #[track_caller]
    pub fn submit(&mut self, name: &str) -> &mut Self {
        let message = self.find(name, |control| match control {
            Control::Field(field) => field.on_submit.clone(),
            _ => None,
        });
        self.send(message)
    }

    pub fn key(&mut self, shortcut: Shortcut) -> &mut Self {
        self.send(Message::Key(shortcut))
    }

    /// On the screen's canvas.
    #[track_caller]
    pub fn pointer(&mut self, pointer: Pointer) -> &mut Self {
        let message = self.find("*", |control| match control {
            Control::Canvas(canvas) => Some((canvas.on_pointer)(pointer)),
            _ => None,
        });
        self.send(message)
    }

    /// Where the canvas shows these words.
    #[track_caller]
    pub fn place_of(&self, wanted: &str) -> Point {
        let view = self.reachable();
        let scene = (controls::canvas(&view).expect("there is a canvas").draw)(Surface::still(CANVAS, &Palette::LIGHT));
        match scene.labels().find(|label| fits(wanted, &label.text)) {
            Some(label) => label.area().centre(),
            None => panic!("{wanted:?} is not on the canvas"),
        }
    }

    #[track_caller]
    pub fn click_on_canvas(&mut self, words: &str) -> &mut Self {
        let at = self.place_of(words);
        self.pointer(Pointer::Down(at, Grip::Plain)).pointer(Pointer::Up(at))
    }

    /// Gives the messages of the work that has ended.
    fn run_slices(&mut self) -> Vec<Message> {
        let mut messages = Vec::new();
        self.work.retain_mut(|slices| match job::run_slice(slices.as_mut()) {
            Some(message) => {
                messages.extend(message);
                false
            }
            None => true,
        });
        messages
    }

    /// Runs one slice of each piece of work, and the timers that are then due. Returns whether the studio heard anything.
    fn step(&mut self) -> bool {
        let next_timer = self.timers.iter().map(|(due, _)| *due).min();
        self.now = match next_timer {
            Some(due) if self.work.is_empty() => due.max(self.now),
            _ => self.now + SLICE,
        };
        let mut messages = self.run_slices();
        let now = self.now;
        self.timers.sort_by_key(|(due, _)| *due);
        messages.extend(self.timers.extract_if(.., |(due, _)| *due <= now).map(|(_, message)| message));
        let has_heard = !messages.is_empty();
        for message in messages {
            self.send(message);
        }
        has_heard
    }

    /// Lets work and timers go on until the words show.
    #[track_caller]
    pub fn wait_for(&mut self, wanted: &str) -> &mut Self {
        let mut busy_until = self.now;
        let mut may_have_changed = true;
        while !(may_have_changed && self.shows(wanted)) {
            if !self.work.is_empty() {
                busy_until = self.now;
            } else if self.timers.is_empty() || self.now > busy_until + PATIENCE {
                return self.see(wanted);
            }
            may_have_changed = self.step();
        }
        self
    }

    /// Lets so much of the driver's own time pass.
    pub fn wait(&mut self, time: Duration) -> &mut Self {
        let end = self.now + time;
        while self.now < end && (!self.work.is_empty() || self.timers.iter().any(|(due, _)| *due <= end)) {
            self.step();
        }
        self.now = self.now.max(end);
        self
    }

    /// In no time, so that no toast goes away meanwhile.
    pub fn finish_work(&mut self) -> &mut Self {
        while !self.work.is_empty() {
            for message in self.run_slices() {
                self.send(message);
            }
        }
        self
    }

    /// Paints what is on show as HTML, and checks that each of its controls is there and has a name.
    #[track_caller]
    pub fn check_page(&mut self, name: &str) -> &mut Self {
        let view = self.reachable();
        let head = Head { title: self.studio.title(), prefers_dark: None };
        let html: String = Tab::default().patch(&self.studio.view(), head).parts.into_values().collect();
        let escaped = |words: &str| maud::html! { (words) }.into_string();
        for (control, _) in controls::controls(&view) {
            assert!(!control.trim().is_empty(), "a control on {name} has no name");
            assert!(control.lines().all(|line| html.contains(&escaped(line))), "{control:?} is not on the page {name}");
        }
        drop(view);
        self
    }
}
