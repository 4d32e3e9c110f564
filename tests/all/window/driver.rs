//! Drives the real window under Xvfb, and finds things by the words that they show.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use crate::support::Place;

pub type Spot = (i32, i32);

/// A process that ends with the test.
struct Owned(Child);

impl Drop for Owned {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Window {
    program: Option<Owned>,
    _server: Owned,
    display: String,
    pub place: Place,
    /// Who is logged in at the next start.
    pub user: &'static str,
}

impl Window {
    /// Opens it on the folder `work` of `place`.
    pub fn open(place: Place) -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1366x768x24"]);
        let mut server = Owned(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        std::fs::create_dir_all(place.path("work")).unwrap();
        let mut window = Self { program: None, _server: server, display: format!(":{number}"), place, user: "leader" };
        window.kill_and_start("work");
        window
    }

    pub fn kill_and_start(&mut self, arguments: &str) {
        self.start_at_home("", arguments);
    }

    pub fn start_at_home(&mut self, home: &str, arguments: &str) {
        self.program = None;
        self.place.write("labels.json", "");
        let mut command = self.place.command(arguments);
        command.env("HOME", self.place.path(home)).env("USER", self.user);
        command.env("DISPLAY", &self.display).env("PLAYGRAPH_LABELS", self.place.path("labels.json"));
        self.program = Some(Owned(command.spawn().unwrap()));
        self.wait_until("the window", |window| !window.labels().is_empty());
        self.xdotool("search --sync --onlyvisible --name playgraph windowfocus --sync");
    }

    /// How many colours the pixels around a spot have. Drawn words have many, and a blank area has one.
    pub fn colours_around(&self, (x, y): Spot) -> usize {
        let (connection, screen) = x11rb::connect(Some(&self.display)).unwrap();
        let root = connection.setup().roots[screen].root;
        let image = connection.get_image(ImageFormat::Z_PIXMAP, root, x as i16 - 10, y as i16 - 5, 20, 10, u32::MAX);
        image.unwrap().reply().unwrap().data.chunks(4).collect::<HashSet<_>>().len()
    }

    fn xdotool(&self, line: &str) {
        assert!(
            Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &self.display).status().unwrap().success()
        );
        std::thread::sleep(Duration::from_millis(150));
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
