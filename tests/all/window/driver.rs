//! Drives the real window under Xvfb, and finds things by the words that they show.

use std::collections::HashSet;
use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ConnectionExt, EventMask, ImageFormat, PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use crate::support::{Display, Owned, Place};

pub type Spot = (i32, i32);

const LEAD: [&str; 2] = ["I lead the workshop", "Ich leite den Workshop"];

pub struct Window {
    program: Option<Owned>,
    display: Display,
    pub place: Place,
    /// Who is logged in at the next start.
    pub user: &'static str,
    /// Whether the next start in a workshop is answered with "I lead the workshop".
    pub leads: bool,
    /// For the next start.
    pub environment: Vec<(&'static str, &'static str)>,
}

impl Window {
    /// Opens it on the folder `work` of `place`.
    pub fn open(place: Place) -> Self {
        let mut window = Self::unstarted(place);
        window.kill_and_start("work");
        window
    }

    /// The screen alone.
    pub fn unstarted(place: Place) -> Self {
        std::fs::create_dir_all(place.path("work")).unwrap();
        let display = Display::start(1366, 768);
        Self { program: None, display, place, user: "leader", leads: true, environment: Vec::new() }
    }

    pub fn kill_and_start(&mut self, arguments: &str) {
        self.start_at_home("", arguments);
    }

    pub fn start_at_home(&mut self, home: &str, arguments: &str) {
        self.program = None;
        self.place.write("labels.json", "");
        let mut command = self.place.command(arguments);
        command.env("HOME", self.place.path(home)).env("USER", self.user);
        command.env("PATH", self.path_with_no_browser());
        // The desktop of whoever runs the tests has no say.
        command.env_remove("GTK_THEME").env("DBUS_SESSION_BUS_ADDRESS", "disabled:").envs(self.environment.clone());
        command.env("DISPLAY", &self.display.name).env("PLAYGRAPH_LABELS", self.place.path("labels.json"));
        self.program = Some(Owned(command.spawn().unwrap()));
        // It begins 1040 wide, and grows by itself, since there is no window manager to maximise it.
        self.wait_until("the window", |window| window.labels().first().is_some_and(|(_, width, _)| *width > 1050.0));
        self.xdotool("search --sync --onlyvisible --name playgraph windowfocus --sync");
        if self.leads && LEAD.iter().any(|words| self.shows(words)) {
            self.lead();
        }
        if self.shows("Who are you?") {
            self.click("Build");
        }
    }

    /// A real browser would open over this test's window, or over the next one's.
    fn path_with_no_browser(&self) -> String {
        self.place.write("programs/xdg-open", "#!/bin/sh\n");
        std::fs::set_permissions(self.place.path("programs/xdg-open"), Permissions::from_mode(0o755)).unwrap();
        format!("{}:{}", self.place.path("programs").display(), std::env::var("PATH").unwrap())
    }

    /// Answers "Who is working here?".
    pub fn lead(&self) {
        self.wait_until(LEAD[0], |window| LEAD.iter().any(|words| window.shows(words)));
        self.click(if self.shows(LEAD[0]) { LEAD[0] } else { LEAD[1] });
        self.wait_until("the answer to be taken", |window| !LEAD.iter().any(|words| window.shows(words)));
    }

    /// In pixels.
    pub fn size(&self) -> (u16, u16) {
        let (connection, screen) = x11rb::connect(Some(&self.display.name)).unwrap();
        let windows = connection.query_tree(connection.setup().roots[screen].root).unwrap().reply().unwrap().children;
        let geometries = windows.into_iter().filter_map(|window| connection.get_geometry(window).unwrap().reply().ok());
        geometries.map(|geometry| (geometry.width, geometry.height)).max().unwrap_or_default()
    }

    /// From 0 for black to 255 for white.
    pub fn brightness_at(&self, (x, y): Spot) -> u8 {
        let (connection, screen) = x11rb::connect(Some(&self.display.name)).unwrap();
        let root = connection.setup().roots[screen].root;
        let image = connection.get_image(ImageFormat::Z_PIXMAP, root, x as i16, y as i16, 1, 1, u32::MAX);
        image.unwrap().reply().unwrap().data[1]
    }

    pub fn use_layout(&self, layout: &str) {
        assert!(Command::new("setxkbmap").arg(layout).env("DISPLAY", &self.display.name).status().unwrap().success());
    }

    /// As if another program had copied it.
    pub fn put_on_clipboard(&self, content: &'static str) {
        let (connection, screen) = x11rb::connect(Some(&self.display.name)).unwrap();
        let (root, owner) = (connection.setup().roots[screen].root, connection.generate_id().unwrap());
        connection
            .create_window(0, owner, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &Default::default())
            .unwrap();
        let clipboard = connection.intern_atom(false, b"CLIPBOARD").unwrap().reply().unwrap().atom;
        connection.set_selection_owner(owner, clipboard, x11rb::CURRENT_TIME).unwrap().check().unwrap();
        std::thread::spawn(move || {
            while let Ok(event) = connection.wait_for_event() {
                let Event::SelectionRequest(asked) = event else { continue };
                let (requestor, property, target) = (asked.requestor, asked.property, asked.target);
                connection
                    .change_property8(PropMode::REPLACE, requestor, property, target, content.as_bytes())
                    .unwrap();
                let answer = SelectionNotifyEvent {
                    response_type: SELECTION_NOTIFY_EVENT,
                    sequence: 0,
                    time: asked.time,
                    requestor,
                    selection: clipboard,
                    target,
                    property,
                };
                connection.send_event(false, requestor, EventMask::NO_EVENT, answer).unwrap().check().unwrap();
            }
        });
    }

    /// How many colours the pixels around a spot have. Drawn words have many, and a blank area has one.
    pub fn colours_around(&self, (x, y): Spot) -> usize {
        let (connection, screen) = x11rb::connect(Some(&self.display.name)).unwrap();
        let root = connection.setup().roots[screen].root;
        let image = connection.get_image(ImageFormat::Z_PIXMAP, root, x as i16 - 10, y as i16 - 5, 20, 10, u32::MAX);
        image.unwrap().reply().unwrap().data.chunks(4).collect::<HashSet<_>>().len()
    }

    /// Waits until the window has dealt with it, or a busy machine would take a click for one at the next place.
    fn xdotool(&self, line: &str) {
        let pings = || self.labels().first().map(|(_, _, count)| *count);
        let (before, start) = (pings(), Instant::now());
        self.send(line);
        self.send("key Pause");
        // A window that was told to close does not answer.
        while pings() == before && start.elapsed().as_secs() < 10 {
            std::thread::sleep(Duration::from_millis(20));
        }
        std::thread::sleep(Duration::from_millis(80));
    }

    fn send(&self, line: &str) {
        assert!(
            Command::new("xdotool")
                .args(line.split(' '))
                .env("DISPLAY", &self.display.name)
                .status()
                .unwrap()
                .success()
        );
    }

    fn labels(&self) -> Vec<(String, f32, f32)> {
        serde_json::from_str(&self.place.read("labels.json")).unwrap_or_default()
    }

    pub fn wait_until(&self, what: &str, is_so: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !is_so(self) {
            assert!(start.elapsed().as_secs() < 60, "waited in vain for {what} among {:?}", self.labels());
            std::thread::sleep(Duration::from_millis(40));
        }
    }

    /// From left to right. A `*` at the end stands for anything.
    fn spots(&self, words: &str) -> Vec<Spot> {
        let fits = |label: &str| words.strip_suffix('*').map_or(label == words, |start| label.starts_with(start));
        let mut spots: Vec<Spot> =
            self.labels().iter().filter(|label| fits(&label.0)).map(|(_, x, y)| (*x as i32, *y as i32)).collect();
        spots.sort_unstable();
        spots
    }

    pub fn shows(&self, words: &str) -> bool {
        !self.spots(words).is_empty()
    }

    /// Waits for the words, and says where they are furthest to the left.
    pub fn see(&self, words: &str) -> Spot {
        self.wait_until(words, |window| window.shows(words));
        self.spots(words)[0]
    }

    pub fn click(&self, words: &str) {
        self.click_at(self.see(words));
    }

    /// For a dialog's button, whose words the toolbar may show too.
    pub fn click_rightmost(&self, words: &str) {
        self.see(words);
        self.click_at(self.spots(words).pop().unwrap());
    }

    pub fn click_at(&self, (x, y): Spot) {
        self.xdotool(&format!("mousemove {x} {y}"));
        self.xdotool("click 1");
    }

    /// To the end of a long page that shows these words.
    pub fn scroll_far_down(&self, words: &str) {
        self.scroll_down(words);
        self.xdotool("click --repeat 80 --delay 10 5");
    }

    /// To the end of the list that shows these words.
    pub fn scroll_down(&self, words: &str) {
        let (x, y) = self.see(words);
        self.xdotool(&format!("mousemove {x} {y}"));
        self.xdotool("click --repeat 20 --delay 10 5");
    }

    pub fn drag(&self, from: Spot, to: Spot) {
        self.xdotool(&format!("mousemove {} {}", from.0, from.1));
        self.xdotool("mousedown 1");
        for (x, y) in [((from.0 + to.0) / 2, (from.1 + to.1) / 2), to] {
            self.xdotool(&format!("mousemove {x} {y}"));
        }
        self.xdotool("mouseup 1");
    }

    pub fn press(&self, keys: &str) {
        keys.split(' ').for_each(|key| self.xdotool(&format!("key {key}")));
    }

    pub fn type_word(&self, word: &str) {
        self.xdotool(&format!("type --delay 40 {word}"));
    }
}
