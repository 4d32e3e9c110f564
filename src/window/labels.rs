//! In a debug build, keeps a list of the words on screen in the file that `PLAYGRAPH_LABELS` names.
//! The window tests click by those words, so they outlast changes to the layout.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

use iced::advanced::widget::operation::{Outcome, Scrollable};
use iced::advanced::widget::{Id, Operation, operate};
use iced::keyboard::{self, Key};
use iced::{Rectangle, Task, Vector};
use serde_json::{Value, json};

pub fn file() -> Option<PathBuf> {
    std::env::var_os("PLAYGRAPH_LABELS").map(PathBuf::from)
}

static PINGS: AtomicU32 = AtomicU32::new(0);

/// A test presses Pause, and knows by the count that all input before it has been dealt with.
pub fn is_ping(event: &keyboard::Event) -> bool {
    matches!(event, keyboard::Event::KeyPressed { key: Key::Named(keyboard::key::Named::Pause), .. })
}

pub fn count_ping() {
    PINGS.fetch_add(1, Ordering::Relaxed);
}

/// The first entry holds the width that the window was laid out for, and the count of pings.
pub fn publish<M: Send + 'static>(width: f32) -> Task<M> {
    let found = vec![json!(["(width)", width, PINGS.load(Ordering::Relaxed)])];
    file().map_or_else(Task::none, |file| operate(Labels { file, found, frame: None, entering: None }))
}

struct Labels {
    file: PathBuf,
    found: Vec<Value>,
    /// The scrollable that the visited widgets are in, and the one about to be entered.
    frame: Option<(Rectangle, Vector)>,
    entering: Option<(Rectangle, Vector)>,
}

impl<T> Operation<T> for Labels {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<T>)) {
        let outer = self.frame;
        self.frame = self.entering.take().or(outer);
        operate(self);
        self.frame = outer;
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        bounds: Rectangle,
        _: Rectangle,
        scrolled: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.entering = Some((bounds, scrolled));
    }

    fn text(&mut self, _: Option<&Id>, bounds: Rectangle, text: &str) {
        let centre = self.frame.map_or(bounds.center(), |(_, scrolled)| bounds.center() - scrolled);
        if self.frame.is_none_or(|(visible, _)| visible.contains(centre)) {
            self.found.push(json!([text.replace('\u{200e}', ""), centre.x, centre.y]));
        }
    }

    fn finish(&self) -> Outcome<T> {
        // A test that finds no list fails with a message of its own.
        let _ = std::fs::write(self.file.with_extension("new"), json!(self.found).to_string())
            .and_then(|()| std::fs::rename(self.file.with_extension("new"), &self.file));
        Outcome::None
    }
}
