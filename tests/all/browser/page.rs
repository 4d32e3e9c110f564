//! Works a page as its user would: by the words on it, with a finger, a mouse or the keys.
//!
//! A name that ends in `*` stands for all that begin with the rest.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::webdriver::{Engine, WebDriver};

pub type Spot = [i64; 2];

pub const TAB: &str = "\u{e004}";
pub const ENTER: &str = "\u{e007}";
pub const ESCAPE: &str = "\u{e00c}";
pub const RIGHT: &str = "\u{e014}";
const CONTROL: &str = "\u{e009}";

const NAMES: &str = r#"
    const fits = (words, wanted) => wanted.endsWith("*") ? words.startsWith(wanted.slice(0, -1)) : words === wanted;
    const namesOf = (element) => [element.getAttribute("aria-label") ?? "", ...(element.innerText ?? element.textContent).split("\n")];
    const isNamed = (element, wanted) => namesOf(element).some((name) => fits(name.trim(), wanted));
"#;
const CONTROLS: &str = ":is(button, input, textarea, a, [data-target]):not(:disabled, [inert] *)";

pub struct Page {
    pub browser: WebDriver,
    engine: Engine,
}

impl Page {
    pub fn open(engine: Engine, link: &str) -> Self {
        let browser = WebDriver::start(engine);
        browser.call("/url", json!({"url": link}));
        Self { browser, engine }
    }

    /// Takes a new user to Build.
    #[track_caller]
    pub fn skip_welcome(&self) -> &Self {
        self.see("Teach a computer to win").press("Build").see_no("Teach a computer to win")
    }

    pub fn reload(&self) -> &Self {
        self.browser.call("/refresh", json!({}));
        self
    }

    #[track_caller]
    pub fn download(&self, ending: &str) -> Vec<u8> {
        self.until(&format!("a download of {ending}"), || self.browser.take_download(ending))
    }

    /// Opens the link in a new tab and goes there. Gives the tab that it has left.
    pub fn open_tab(&self, link: &str) -> Value {
        let tab = self.browser.call("/window/new", json!({"type": "tab"}))["handle"].take();
        let left = self.switch_to(tab);
        self.browser.call("/url", json!({"url": link}));
        left
    }

    /// Gives the tab that it has left.
    pub fn switch_to(&self, tab: Value) -> Value {
        let left = self.browser.ask("/window");
        self.browser.call("/window", json!({"handle": tab}));
        left
    }

    pub fn value_of(&self, expression: &str) -> Value {
        self.browser.run(&format!("return {expression}"), json!([]))
    }

    /// With those in pictures and fields.
    pub fn words(&self) -> String {
        let all = "[document.body.innerText, ...[...document.querySelectorAll('input, textarea')].map((field) => field.value)]";
        self.value_of(&format!("{all}.join('\\n')")).as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn until<T>(&self, what: &str, mut find: impl FnMut() -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = find() {
                return found;
            }
            assert!(
                start.elapsed().as_secs() < 45,
                "{:?} waited in vain for {what} in:\n{}",
                self.engine,
                self.words()
            );
            std::thread::sleep(Duration::from_millis(60));
        }
    }

    #[track_caller]
    pub fn see(&self, words: &str) -> &Self {
        self.until(words, || self.words().contains(words).then_some(()));
        self
    }

    #[track_caller]
    pub fn see_no(&self, words: &str) -> &Self {
        self.until(&format!("no {words}"), || (!self.words().contains(words)).then_some(()));
        self
    }

    /// The middle of the first such element that nothing covers, once it has come to rest.
    #[track_caller]
    pub fn spot(&self, selector: &str, name: &str) -> Spot {
        let script = format!(
            r#"{NAMES}
            for (const element of document.querySelectorAll(arguments[0])) {{
                if (!isNamed(element, arguments[1]) || element.getClientRects().length === 0) continue;
                if (!element.closest(".canvas")) element.scrollIntoView({{ block: "nearest", inline: "nearest" }});
                const {{ x, y, width, height }} = element.getBoundingClientRect();
                const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
                if ((element.closest("figure") ?? element).contains(document.elementFromPoint(...middle))) return middle;
            }}
            return null;"#
        );
        let mut before = Value::Null;
        self.until(name, || {
            let now = self.browser.run(&script, json!([selector, name]));
            let is_at_rest = std::mem::replace(&mut before, now.clone()) == now;
            if is_at_rest { serde_json::from_value(now).ok() } else { None }
        })
    }

    #[track_caller]
    pub fn control(&self, name: &str) -> Spot {
        self.spot(CONTROLS, name)
    }

    /// Each path is that of one finger, or of the mouse, from going down to letting go.
    pub fn stroke(&self, paths: &[&[Spot]]) -> &Self {
        let kind = if matches!(self.engine, Engine::TouchChromium(..)) { "touch" } else { "mouse" };
        let pointer = |(finger, path): (usize, &&[Spot])| {
            let mut actions = Vec::new();
            for (step, [x, y]) in path.iter().enumerate() {
                actions
                    .push(json!({"type": "pointerMove", "x": x, "y": y, "duration": if step == 0 { 0 } else { 40 }}));
                if step == 0 {
                    actions.push(json!({"type": "pointerDown", "button": 0}));
                }
            }
            actions.push(json!({"type": "pointerUp", "button": 0}));
            json!({"type": "pointer", "id": format!("{kind}-{finger}"), "parameters": {"pointerType": kind}, "actions": actions})
        };
        self.browser.call("/actions", json!({"actions": paths.iter().enumerate().map(pointer).collect::<Vec<_>>()}));
        // Any sooner, the next tap would make a double tap.
        std::thread::sleep(Duration::from_millis(450));
        self
    }

    pub fn tap(&self, spot: Spot) -> &Self {
        self.stroke(&[&[spot]])
    }

    pub fn drag(&self, from: Spot, to: Spot) -> &Self {
        self.stroke(&[&line(from, to)])
    }

    #[track_caller]
    pub fn press(&self, name: &str) -> &Self {
        self.tap(self.control(name))
    }

    #[track_caller]
    pub fn fill(&self, name: &str, typed: &str) -> &Self {
        self.tap(self.spot("input, textarea", name)).replace_text(typed)
    }

    pub fn replace_text(&self, typed: &str) -> &Self {
        let key = |action: &str, value: &str| json!({"type": action, "value": value});
        let select_all = [key("keyDown", CONTROL), key("keyDown", "a"), key("keyUp", "a"), key("keyUp", CONTROL)];
        self.browser.call("/actions", json!({"actions": [{"type": "key", "id": "keys", "actions": select_all}]}));
        self.keys(typed)
    }

    pub fn keys(&self, keys: &str) -> &Self {
        let stroke = |key: char| ["keyDown", "keyUp"].map(|action| json!({"type": action, "value": key}));
        let actions: Vec<Value> = keys.chars().flat_map(stroke).collect();
        self.browser.call("/actions", json!({"actions": [{"type": "key", "id": "keys", "actions": actions}]}));
        self
    }

    /// Takes the focus there with Tab, and with the arrow keys among tabs and choices.
    #[track_caller]
    pub fn tab_to(&self, name: &str) -> &Self {
        let script = format!(
            r#"{NAMES}
            const focused = document.activeElement;
            const all = [...document.querySelectorAll(arguments[0])].filter((element) => isNamed(element, arguments[1]));
            if (all.includes(focused)) return "here";
            const group = focused.closest("[role=tablist], [role=radiogroup], [role=grid]");
            return all.some((element) => group?.contains(element)) ? "beside" : all.length > 0 ? "further" : "missing";"#
        );
        self.until(name, || {
            for _ in 0..200 {
                match self.browser.run(&script, json!([CONTROLS, name])).as_str()? {
                    "here" => return Some(()),
                    "beside" => self.keys(RIGHT),
                    "further" => self.keys(TAB),
                    _ => return None,
                };
            }
            None
        });
        self
    }

    /// By keyboard alone.
    #[track_caller]
    pub fn choose(&self, name: &str) -> &Self {
        self.tab_to(name).keys(ENTER)
    }

    /// Fails on what axe-core finds at WCAG 2.2 AA, on a page that scrolls sideways, and on what is cut off.
    #[track_caller]
    pub fn audit(&self, screen: &str) -> &Self {
        if self.value_of("typeof axe") == "undefined" {
            let axe = std::env::var("AXE_CORE").expect("AXE_CORE names axe.min.js");
            self.browser.run(&std::fs::read_to_string(axe).unwrap(), json!([]));
        }
        let findings = self.value_of(
            r#"Promise.allSettled(document.getAnimations().filter((one) => one.effect.getTiming().iterations < Infinity).map((one) => one.finished))
                .then(() => axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"] }))
                .then(({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)))"#,
        );
        assert_eq!(findings, json!([]), "on {screen}");
        let overhang = self.value_of("document.documentElement.scrollWidth - document.documentElement.clientWidth");
        assert_eq!(overhang, 0, "{screen} scrolls sideways");
        let cut_off = self.value_of(
            r#"[...document.querySelectorAll(".scroll, .middle, dialog > .content")]
                .filter((box) => box.scrollWidth > box.clientWidth + 2 && getComputedStyle(box).overflowX === "hidden")
                .map((box) => box.textContent)"#,
        );
        assert_eq!(cut_off, json!([]), "{screen} is cut off at the side");
        self
    }
}

/// In steps, as a finger moves.
pub fn line(from: Spot, to: Spot) -> Vec<Spot> {
    const STEPS: i64 = 8;
    (0..=STEPS).map(|step| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * step / STEPS)).collect()
}
