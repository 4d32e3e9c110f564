//! What the keys can ask for. Each host knows which keys those are on its keyboards.

use super::editor::Command;
use super::editor::probe::Stride;
use crate::base::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    Tab {
        backwards: bool,
    },
    Help,
    /// A screen, by its place in the top bar.
    Go(usize),
    New,
    Open,
    Save,
    SaveAs,
    Copy,
    Cut,
    Paste,
    Breakpoint,
    Inspect,
    Step(Stride),
    Digit(usize),
    /// Show mode.
    Present,
    /// What a presenter's remote control sends.
    Onward,
    Backward,
    Edit(Command),
}

/// The keys and gestures, with what they do, for the help.
pub fn table() -> Vec<[Text; 2]> {
    vec![
        [text!("key-drag"), text!("does-drag")],
        [text!("key-shift-drag"), text!("does-shift-drag")],
        [text!("key-double-click"), text!("does-double-click")],
        [text!("key-tab"), text!("does-tab")],
        [text!("key-arrows"), text!("does-arrows")],
        [text!("key-add"), text!("does-add")],
        [text!("key-wire"), text!("does-wire")],
        [text!("key-inspect"), text!("does-inspect")],
        [text!("key-delete"), text!("does-delete")],
        [text!("key-block"), text!("does-block")],
        [text!("key-view"), text!("does-view")],
        [text!("key-step"), text!("does-step")],
        [text!("key-undo"), text!("does-undo")],
        [text!("key-copy"), text!("does-copy")],
        [text!("key-files"), text!("does-files")],
        [text!("key-screens"), text!("does-screens")],
    ]
}
