//! A page with no browser: it speaks the socket's protocol, and reads the HTML that it is sent.
//!
//! A name that ends in `*` stands for all that begin with the rest. The load benchmark uses this file too.

use std::collections::HashMap;
use std::net::TcpStream;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

pub const PATIENCE: Duration = Duration::from_secs(90);

pub struct Tab {
    pub socket: WebSocket<TcpStream>,
    parts: HashMap<String, String>,
    events_sent: u64,
    pub session: String,
    /// All that the page has been asked to do.
    pub commands: Vec<Value>,
    /// All that it has been sent but patches and beats.
    pub notices: Vec<Value>,
    pub bytes_received: usize,
    hello: Value,
}

/// An element of the page.
#[derive(Debug)]
pub struct Element {
    pub attributes: HashMap<String, String>,
    /// One text on each line.
    pub words: String,
    pub is_inert: bool,
}

impl Element {
    fn is_named(&self, wanted: &str) -> bool {
        let fits = |words: &str| match wanted.strip_suffix('*') {
            Some(beginning) => words.starts_with(beginning),
            None => words == wanted,
        };
        self.attributes.get("aria-label").is_some_and(|name| fits(name)) || self.words.lines().any(fits)
    }
}

impl Tab {
    /// `role` is `team`, `leader` or `projector`.
    pub fn open(host: &str, role: &str, key: &str) -> Self {
        Self::resume(host, role, key, &new_id())
    }

    /// As after a reload.
    pub fn resume(host: &str, role: &str, key: &str, session: &str) -> Self {
        let mut tab = Self::knock(host, json!({"role": role, "key": key, "session": session}));
        tab.send(json!({"window": {"size": {"width": 1366, "height": 768}, "is_dark": false}}));
        tab
    }

    /// A page that may not be let in. It makes up what `hello` leaves out.
    pub fn knock(host: &str, mut hello: Value) -> Self {
        let usual = json!({"role": "team", "key": "", "session": new_id(), "page": new_id(), "language": "en"});
        for (name, value) in usual.as_object().unwrap() {
            hello.as_object_mut().unwrap().entry(name).or_insert(value.clone());
        }
        Self {
            socket: connect(host, &hello),
            parts: HashMap::new(),
            events_sent: 0,
            session: hello["session"].as_str().unwrap().to_owned(),
            hello,
            commands: Vec::new(),
            notices: Vec::new(),
            bytes_received: 0,
        }
    }

    /// As after a break in the network. Gives the number of its events that the session has heard, if it knows the page.
    pub fn reconnect(&mut self, host: &str) -> Option<u64> {
        self.socket = connect(host, &self.hello);
        self.notices.clear();
        let heard = self.notice("welcome")["heard"].as_u64();
        self.events_sent = heard.unwrap_or(0);
        heard
    }

    /// Waits for a notice of this kind, and takes it.
    #[track_caller]
    pub fn notice(&mut self, kind: &str) -> Value {
        let place = self.until(kind, |tab| tab.notices.iter().position(|notice| notice.get(kind).is_some()));
        self.notices.remove(place)[kind].take()
    }

    /// Does not wait for an answer.
    #[track_caller]
    pub fn post(&mut self, event: &impl ToString) -> &mut Self {
        self.socket.send(Message::text(event.to_string())).unwrap();
        self.events_sent += 1;
        self
    }

    /// Waits for the patch that answers it.
    #[track_caller]
    pub fn send(&mut self, event: Value) -> &mut Self {
        self.post(&event);
        while self.receive("an answer")["heard"] != self.events_sent {}
        self
    }

    #[track_caller]
    pub fn receive(&mut self, waiting_for: &str) -> Value {
        let message = match self.socket.read() {
            Ok(message) => message,
            Err(error) => {
                panic!("waited in vain for {waiting_for} ({error}), after {:?} in:\n{}", self.notices, self.words())
            }
        };
        self.take_in(&message)
    }

    pub fn take_in(&mut self, message: &Message) -> Value {
        let patch: Value = serde_json::from_str(message.to_text().unwrap_or_default()).unwrap_or_default();
        self.bytes_received += message.len();
        if patch["beat"] == true {
            let _ = self.socket.send(Message::text(""));
        } else if patch.is_object() && patch["parts"].is_null() {
            self.notices.push(patch.clone());
        }
        for (key, html) in patch["parts"].as_object().into_iter().flatten() {
            self.parts.insert(key.clone(), html.as_str().unwrap().to_owned());
        }
        self.commands.extend(patch["commands"].as_array().into_iter().flatten().cloned());
        patch
    }

    #[track_caller]
    pub fn until<T>(&mut self, what: &str, find: impl Fn(&Self) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = find(self) {
                return found;
            }
            assert!(start.elapsed() < PATIENCE, "waited in vain for {what} in:\n{}", self.words());
            self.receive(what);
        }
    }

    /// All that has been sent and is still on the page, hidden or not.
    pub fn html(&self) -> String {
        ["screen", "dialog", "toast"].map(|key| self.with_inner_parts(key)).concat()
    }

    fn with_inner_parts(&self, key: &str) -> String {
        let mut pieces = self.parts.get(key).map_or("", String::as_str).split("data-part=\"");
        let mut html = pieces.next().unwrap().to_owned();
        for piece in pieces {
            let (key, rest) = piece.split_once('"').unwrap();
            let (rest_of_tag, rest) = rest.split_once('>').unwrap();
            html += &format!("{rest_of_tag}>{}{rest}", self.with_inner_parts(key));
        }
        html
    }

    /// The outermost first.
    pub fn elements(&self) -> Vec<Element> {
        // The parser never finds the end of an empty comment.
        let html = self.html().replace("<!---->", "");
        let dom = tl::parse(&html, tl::ParserOptions::default()).unwrap();
        let mut elements = Vec::new();
        for handle in dom.children() {
            read(handle.get(dom.parser()).unwrap(), dom.parser(), false, &mut elements);
        }
        elements
    }

    /// One text on each line, with those in pictures.
    pub fn words(&self) -> String {
        let html = self.html();
        let texts = html.split('<').filter_map(|piece| Some(piece.split_once('>')?.1)).filter(|text| !text.is_empty());
        texts.map(unescaped).collect::<Vec<_>>().join("\n")
    }

    pub fn shows(&self, words: &str) -> bool {
        self.words().contains(words)
    }

    #[track_caller]
    pub fn see(&mut self, words: &str) -> &mut Self {
        self.until(words, |tab| tab.shows(words).then_some(()));
        self
    }

    #[track_caller]
    pub fn see_no(&mut self, words: &str) -> &mut Self {
        self.until(&format!("no {words}"), |tab| (!tab.shows(words)).then_some(()));
        self
    }

    /// The event for a button, a choice or a picture's target, if one of that name can be pressed now.
    pub fn press_of(&self, name: &str) -> Option<Value> {
        let mut picture = None;
        for element in self.elements() {
            let attributes = &element.attributes;
            picture = attributes.get("data-picture").cloned().or(picture);
            if element.is_inert || attributes.contains_key("disabled") || !element.is_named(name) {
                continue;
            }
            if let Some(id) = attributes.get("data-press") {
                return Some(json!({"press": id}));
            }
            if let Some(target) = attributes.get("data-target") {
                return Some(json!({"picture": [picture, {"press": {"target": target, "is_second": false}}]}));
            }
            if attributes.contains_key("data-dismiss") {
                return Some(json!("dismiss"));
            }
        }
        None
    }

    /// Waits until it can be pressed.
    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        let event = self.until(name, |tab| tab.press_of(name));
        self.send(event)
    }

    #[track_caller]
    pub fn fill(&mut self, name: &str, typed: &str) -> &mut Self {
        let id = self.field(name);
        self.send(json!({"type": [id, typed]}))
    }

    /// Waits for a field of that name, and gives its id.
    #[track_caller]
    pub fn field(&mut self, name: &str) -> String {
        self.until(name, |tab| {
            let mut fields = tab.elements().into_iter().filter(|element| !element.is_inert && element.is_named(name));
            fields.find_map(|mut field| field.attributes.remove("data-field"))
        })
    }
}

fn new_id() -> String {
    static MADE: AtomicU64 = AtomicU64::new(0);
    format!("tab-{}", MADE.fetch_add(1, Ordering::Relaxed))
}

fn connect(host: &str, hello: &Value) -> WebSocket<TcpStream> {
    let stream = TcpStream::connect(host).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).and_then(|()| stream.set_nodelay(true)).unwrap();
    let (mut socket, _) = tungstenite::client(format!("ws://{host}/api/session"), stream).unwrap();
    socket.send(Message::text(hello.to_string())).unwrap();
    socket
}

/// Returns the node's words.
fn read(node: &tl::Node<'_>, parser: &tl::Parser<'_>, is_inert: bool, elements: &mut Vec<Element>) -> String {
    let tag = match node {
        tl::Node::Tag(tag) => tag,
        tl::Node::Raw(text) => return unescaped(&text.as_utf8_str()) + "\n",
        tl::Node::Comment(_) => return String::new(),
    };
    let attributes: HashMap<String, String> = tag
        .attributes()
        .iter()
        .map(|(name, value)| (name.into_owned(), unescaped(&value.unwrap_or_default())))
        .collect();
    let is_inert = is_inert || attributes.contains_key("inert");
    let place = elements.len();
    elements.push(Element { attributes, words: String::new(), is_inert });
    let children = tag.children();
    let children = children.top().iter().map(|child| read(child.get(parser).unwrap(), parser, is_inert, elements));
    elements[place].words = children.collect();
    elements[place].words.clone()
}

fn unescaped(html: &str) -> String {
    html.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}
