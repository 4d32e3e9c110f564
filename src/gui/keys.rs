//! What the keys do, once no field or button has taken them.

use iced::keyboard::key::Named;
use iced::keyboard::{Key, Modifiers};

use crate::base::text::{Text, text};
use crate::editor::probe::Stride;
use crate::editor::{Command, Heading};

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

pub fn shortcut(key: &Key, modifiers: Modifiers) -> Option<Shortcut> {
    use Shortcut::*;
    let (shift, command) = (modifiers.shift(), modifiers.command());
    let arrow =
        |heading| Edit(if command { Command::Nudge(heading) } else { Command::Walk { heading, extend: shift } });
    Some(match key.as_ref() {
        Key::Named(Named::Tab) => Tab { backwards: shift },
        Key::Named(Named::F1) => Help,
        Key::Named(Named::F2) => Inspect,
        Key::Named(Named::F5) => Present,
        Key::Named(Named::Space | Named::PageDown) => Onward,
        Key::Named(Named::PageUp) => Backward,
        Key::Named(Named::ArrowUp) => arrow(Heading::Up),
        Key::Named(Named::ArrowDown) => arrow(Heading::Down),
        Key::Named(Named::ArrowLeft) => arrow(Heading::Left),
        Key::Named(Named::ArrowRight) => arrow(Heading::Right),
        Key::Named(Named::Delete | Named::Backspace) => Edit(Command::Delete),
        Key::Named(Named::Enter) => Edit(Command::Confirm),
        Key::Named(Named::Escape) => Edit(Command::Escape),
        Key::Character(letter) => match (command, letter.to_lowercase().as_str()) {
            (_, digit) if let Ok(digit @ 1..=9) = digit.parse::<usize>() => {
                if command {
                    Go(digit - 1)
                } else {
                    Digit(digit)
                }
            }
            (true, "n") => New,
            (true, "o") => Open,
            (true, "s") if shift => SaveAs,
            (true, "s") => Save,
            (true, "c") => Copy,
            (true, "x") => Cut,
            (true, "v") => Paste,
            (true, "z") if !shift => Edit(Command::Undo),
            (true, "z" | "y") => Edit(Command::Redo),
            (true, "a") => Edit(Command::SelectAll),
            (true, "d") => Edit(Command::Duplicate),
            (true, "g") => Edit(Command::Group),
            (_, "+" | "=") => Edit(Command::ZoomIn),
            (_, "-") => Edit(Command::ZoomOut),
            (false, "a") => Edit(Command::AskForBlock),
            (false, "s") => Edit(Command::MakeStart),
            (false, "o") => Edit(Command::SwitchOnOrOff),
            (false, "t") => Edit(Command::Tidy),
            (false, "f") => Edit(Command::Fit),
            (false, "b") => Breakpoint,
            (false, ",") => Step(Stride::Back),
            (false, ".") => Step(Stride::Forward),
            _ => return None,
        },
        _ => return None,
    })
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
