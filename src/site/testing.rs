//! The site with no browser: a stand-in for its database, and a tab that is worked by the words on it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use super::screen::Hello;
use super::session::Session;
use super::storage::{Mirror, Piece, PieceKind};
use crate::base::storage::Location;

/// It does what `database.js` does. Clones share their pieces.
#[derive(Clone, Default)]
pub struct Database(Rc<RefCell<Stored>>);

#[derive(Default)]
struct Stored {
    /// Each with its revision.
    pieces: BTreeMap<(String, u64), (u64, Piece)>,
    is_full: bool,
}

impl Database {
    pub fn set_full(&self, is_full: bool) {
        self.0.borrow_mut().is_full = is_full;
    }

    pub fn read_after(&self, revision: &mut u64) -> Vec<Piece> {
        let mut news: Vec<_> = self.0.borrow().pieces.values().filter(|(new, _)| new > revision).cloned().collect();
        news.sort_by_key(|(revision, _)| *revision);
        *revision = news.last().map_or(*revision, |(latest, _)| *latest);
        news.into_iter().map(|(_, piece)| piece).collect()
    }

    pub fn write(&self, changes: Vec<Piece>, revision: &mut u64) -> bool {
        let mut stored = self.0.borrow_mut();
        if stored.is_full {
            return false;
        }
        *revision += u64::from(!changes.is_empty());
        for piece in changes {
            assert_eq!(PieceKind::named(piece.kind.name()), Some(piece.kind));
            stored.pieces.retain(|(path, offset), _| *path != piece.path || *offset < piece.offset);
            stored.pieces.insert((piece.path.clone(), piece.offset), (*revision, piece));
        }
        true
    }

    /// As a new visit would find them.
    pub fn files(&self) -> Location {
        let files = Mirror::new();
        for piece in self.read_after(&mut 0) {
            files.take_in(&piece).unwrap();
        }
        files.folder()
    }
}

/// A name that ends in `*` stands for all that begin with the rest.
pub struct Tab {
    database: Database,
    revision: u64,
    files: Mirror,
    now: SystemTime,
    session: Session,
    parts: BTreeMap<String, String>,
    /// All that the page has been asked to do.
    pub commands: Vec<Value>,
}

impl Tab {
    pub fn open(database: &Database, name: &str) -> Self {
        Self::greeting(database, Hello { tab: name.to_owned(), ..Hello::default() })
    }

    /// A new user goes past the welcome, to Build.
    pub fn greeting(database: &Database, hello: Hello) -> Self {
        let mut tab = Self::arrive(database, hello);
        for (welcome, build) in [("Who are you?", "Build"), ("Wer bist du?", "Bauen")] {
            if tab.words().contains(welcome) {
                tab.press(build);
            }
        }
        tab
    }

    pub fn arrive(database: &Database, hello: Hello) -> Self {
        let (files, mut revision) = (Mirror::new(), 0);
        for piece in database.read_after(&mut revision) {
            files.take_in(&piece).unwrap();
        }
        let now = files.folder().now() + Duration::from_secs(1);
        files.set_time(now);
        let session = Session::start(files.clone(), hello);
        let (parts, commands) = (BTreeMap::new(), Vec::new());
        let mut tab = Self { database: database.clone(), revision, files, now, session, parts, commands };
        tab.step(|_| ());
        tab.send(json!({"window": {"size": {"width": 1366, "height": 768}, "is_dark": false}}));
        tab
    }

    /// As in the worker's `main.js`.
    pub fn step(&mut self, work: impl FnOnce(&mut Session)) -> &mut Self {
        for piece in self.database.read_after(&mut self.revision) {
            self.files.take_in(&piece).unwrap();
            self.session.note_change_elsewhere(&piece);
        }
        self.session.set_time(self.now);
        self.session.catch_up();
        work(&mut self.session);
        let changes = self.files.take_changes();
        if !changes.is_empty() {
            self.session.note_stored(self.database.write(changes, &mut self.revision));
        }
        if let Some(patch) = self.session.patch() {
            self.commands.extend(patch.commands.iter().map(|command| json!(command)));
            self.parts.extend(patch.parts);
        }
        self
    }

    pub fn put_clock_back(&mut self, by: Duration) -> &mut Self {
        self.now -= by;
        self.step(|_| ())
    }

    pub fn put_clock_forward(&mut self, by: Duration) -> &mut Self {
        self.now += by;
        self.step(|_| ())
    }

    pub fn send(&mut self, event: Value) -> &mut Self {
        self.step(|session| session.hear(&event.to_string()))
    }

    /// Lets time pass and long work go on.
    #[track_caller]
    pub fn until<T>(&mut self, what: &str, find: impl Fn(&Self) -> Option<T>) -> T {
        for _ in 0..2000 {
            if let Some(found) = find(self) {
                return found;
            }
            self.now += self.session.next_step().unwrap_or_default().max(Duration::from_millis(25));
            self.step(|session| _ = (0..50).all(|_| session.work()));
        }
        panic!("waited in vain for {what} in:\n{}", self.words());
    }

    fn html_of(&self, key: &str) -> String {
        let html = self.parts.get(key).cloned().unwrap_or_default();
        let inner = html.split("data-part=\"").skip(1).map(|rest| self.html_of(rest.split('"').next().unwrap()));
        html.clone() + inner.collect::<String>().as_str()
    }

    /// The dialog comes first.
    pub fn html(&self) -> String {
        ["dialog", "toast", "screen"].map(|key| self.html_of(key)).concat()
    }

    pub fn words(&self) -> String {
        let html = self.html();
        let texts = html.split('<').filter_map(|piece| Some(piece.split_once('>')?.1));
        let words = texts.filter(|words| !words.is_empty()).collect::<Vec<_>>().join("\n");
        words.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
    }

    #[track_caller]
    pub fn see(&mut self, words: &str) -> &mut Self {
        self.until(words, |tab| tab.words().contains(words).then_some(()));
        self
    }

    #[track_caller]
    pub fn see_no(&mut self, words: &str) -> &mut Self {
        self.until(&format!("no {words}"), |tab| (!tab.words().contains(words)).then_some(()));
        self
    }

    /// The value of `attribute` on the first element with this name that has it.
    fn id_of(&self, attribute: &str, name: &str) -> Option<String> {
        let fits = |words: &str| name.strip_suffix('*').map_or(words == name, |start| words.starts_with(start));
        // The parser never finds the end of an empty comment.
        let html = self.html().replace("<!---->", "");
        let page = tl::parse(&html, tl::ParserOptions::default()).unwrap();
        page.nodes().iter().filter_map(tl::Node::as_tag).find_map(|tag| {
            let value = |name: &str| Some(tag.attributes().get(name)??.as_utf8_str().into_owned());
            let inside = tag.children().all(page.parser()).iter().filter_map(tl::Node::as_raw);
            let mut names = inside.map(|words| words.as_utf8_str().into_owned()).chain(value("aria-label"));
            value(attribute).filter(|_| !tag.attributes().contains("disabled") && names.any(|words| fits(&words)))
        })
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        let id = self.until(name, |tab| tab.id_of("data-press", name));
        self.send(json!({"press": id}))
    }

    #[track_caller]
    pub fn fill(&mut self, name: &str, typed: &str) -> &mut Self {
        let id = self.until(name, |tab| tab.id_of("data-field", name));
        self.send(json!({"type": [id, typed]}))
    }
}
