//! What the keys ask for. Each host finds out which key was meant on its keyboard, and looks it up here.

use super::editor::probe::Stride;
use super::editor::{Command, Heading};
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

/// A key, whatever the keyboard's layout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// A Latin letter, a digit or a sign.
    Character(char),
    Function(u8),
    Arrow(Heading),
    Tab,
    Space,
    PageUp,
    PageDown,
    /// Or Backspace.
    Delete,
    Enter,
    Escape,
}

#[derive(Clone, Copy, Debug)]
pub struct Modifiers {
    pub shift: bool,
    /// Ctrl, or ⌘ on a Mac.
    pub command: bool,
}

impl Shortcut {
    pub fn of(key: Key, modifiers: Modifiers) -> Option<Self> {
        Some(match key {
            Key::Character(character) => return Self::of_character(character, modifiers),
            Key::Function(1) => Self::Help,
            Key::Function(2) => Self::Inspect,
            Key::Function(5) => Self::Present,
            Key::Function(_) => return None,
            Key::Arrow(heading) if modifiers.command => Self::Edit(Command::Nudge(heading)),
            Key::Arrow(heading) => Self::Edit(Command::Walk { heading, extend: modifiers.shift }),
            Key::Tab => Self::Tab { backwards: modifiers.shift },
            Key::Space | Key::PageDown => Self::Onward,
            Key::PageUp => Self::Backward,
            Key::Delete => Self::Edit(Command::Delete),
            Key::Enter => Self::Edit(Command::Confirm),
            Key::Escape => Self::Edit(Command::Escape),
        })
    }

    fn of_character(character: char, Modifiers { shift, command }: Modifiers) -> Option<Self> {
        use Shortcut::*;
        if let Some(digit @ 1..) = character.to_digit(10) {
            return Some(if command { Go(digit as usize - 1) } else { Digit(digit as usize) });
        }
        Some(match (command, character.to_ascii_lowercase()) {
            (true, 'n') => New,
            (true, 'o') => Open,
            (true, 's') if shift => SaveAs,
            (true, 's') => Save,
            (true, 'c') => Copy,
            (true, 'x') => Cut,
            (true, 'v') => Paste,
            (true, 'z') if !shift => Edit(Command::Undo),
            (true, 'z' | 'y') => Edit(Command::Redo),
            (true, 'a') => Edit(Command::SelectAll),
            (true, 'd') => Edit(Command::Duplicate),
            (true, 'g') => Edit(Command::Group),
            (_, '+' | '=') => Edit(Command::ZoomIn),
            (_, '-') => Edit(Command::ZoomOut),
            (false, 'a') => Edit(Command::AskForBlock),
            (false, 's') => Edit(Command::MakeStart),
            (false, 'o') => Edit(Command::SwitchOnOrOff),
            (false, 't') => Edit(Command::Tidy),
            (false, 'f') => Edit(Command::Fit),
            (false, 'b') => Breakpoint,
            (false, ',') => Step(Stride::Back),
            (false, '.') => Step(Stride::Forward),
            _ => return None,
        })
    }
}

/// The keys and what a mouse can do, for the help. A browser keeps some keys to itself.
pub fn table(is_in_browser: bool) -> Vec<[Text; 2]> {
    let mut table = vec![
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
    ];
    if is_in_browser {
        table.push([text!("key-open"), text!("does-open")]);
    } else {
        table.push([text!("key-files"), text!("does-files")]);
        table.push([text!("key-screens"), text!("does-screens")]);
    }
    table
}

/// What fingers can do in a browser, for the help.
pub fn gestures() -> Vec<[Text; 2]> {
    vec![
        [text!("finger-add"), text!("finger-does-add")],
        [text!("finger-wire"), text!("finger-does-wire")],
        [text!("finger-block"), text!("finger-does-block")],
        [text!("finger-pan"), text!("does-drag")],
        [text!("finger-hold"), text!("finger-does-hold")],
    ]
}
