//! Finds the key that was meant, on any layout, once no field or button has taken it.

use serde::Deserialize;

use super::input::Input;
use crate::studio::editor::{Command, Heading};
use crate::studio::shortcut::{Key, Modifiers, Shortcut};
use crate::studio::view::Page;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Press {
    /// What it types, or its name, as the browser has it.
    key: String,
    /// Its place on the keyboard, such as `KeyS`.
    code: String,
    shift: bool,
    command: bool,
}

pub fn hear<M: Clone>(page: &Page<'_, M>, press: &Press) -> Vec<Input<M>> {
    match shortcut(press) {
        Some(shortcut) => pass_on(page, shortcut),
        None => Vec::new(),
    }
}

/// No key reaches the screen behind a dialog.
pub fn pass_on<M: Clone>(page: &Page<'_, M>, shortcut: Shortcut) -> Vec<Input<M>> {
    match &page.dialog {
        None => vec![Input::Key(shortcut)],
        Some(dialog) if shortcut == Shortcut::Edit(Command::Escape) => vec![Input::Message(dialog.dismiss.clone())],
        Some(_) => Vec::new(),
    }
}

fn shortcut(press: &Press) -> Option<Shortcut> {
    let key = match press.key.as_str() {
        "F1" => Key::Function(1),
        "F2" => Key::Function(2),
        "ArrowUp" => Key::Arrow(Heading::Up),
        "ArrowDown" => Key::Arrow(Heading::Down),
        "ArrowLeft" => Key::Arrow(Heading::Left),
        "ArrowRight" => Key::Arrow(Heading::Right),
        " " => Key::Space,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Delete" | "Backspace" => Key::Delete,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        typed => Key::Character(character(typed.parse().ok()?, &press.code)?),
    };
    Shortcut::of(key, Modifiers { shift: press.shift, command: press.command })
}

fn character(typed: char, code: &str) -> Option<char> {
    // A French keyboard has other signs there, unless Shift is held.
    if let Some(digit) = code.strip_prefix("Digit").filter(|digit| *digit != "0") {
        return digit.parse().ok();
    }
    match code {
        // It is a part of numbers, and no step through a run.
        "NumpadDecimal" | "NumpadComma" => None,
        _ if typed.is_ascii() => Some(typed),
        // The layout has letters of another script, so the key's place counts.
        "Comma" => Some(','),
        "Period" => Some('.'),
        _ => code.strip_prefix("Key")?.parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::studio::editor::probe::Stride;
    use crate::studio::view::{Dialog, View};

    fn press(key: &str, code: &str, command: bool) -> Press {
        Press { key: key.to_owned(), code: code.to_owned(), shift: false, command }
    }

    #[test]
    fn shortcuts_follow_the_letters_of_a_latin_layout_and_the_places_of_any_other() {
        for (key, code) in [("z", "KeyZ"), ("z", "KeyY"), ("Z", "KeyW"), ("я", "KeyZ")] {
            assert_eq!(shortcut(&press(key, code, true)), Some(Shortcut::Edit(Command::Undo)));
        }
        assert_eq!(shortcut(&press("ю", "Period", false)), Some(Shortcut::Step(Stride::Forward)));
    }

    #[test]
    fn the_french_digit_row_and_the_number_pad_give_digits() {
        assert_eq!(shortcut(&press("'", "Digit4", false)), Some(Shortcut::Digit(4)));
        assert_eq!(shortcut(&press("4", "Numpad4", false)), Some(Shortcut::Digit(4)));
        assert_eq!(shortcut(&press(",", "NumpadDecimal", false)), None);
    }

    #[test]
    fn the_browser_keeps_tab_and_reloading_and_unknown_keys_mean_nothing() {
        for key in ["Tab", "F5", "", "Dead", "ab"] {
            assert_eq!(shortcut(&press(key, "KeyA", false)), None);
        }
    }

    #[test]
    fn a_dialog_takes_escape_and_lets_no_other_key_through() {
        let dialog = Dialog::new(String::new(), View::Nothing, "dismissed");
        let page = Page { screen: View::Nothing, dialog: Some(dialog), toast: None };
        assert!(matches!(hear(&page, &press("Escape", "Escape", false))[..], [Input::Message("dismissed")]));
        assert!(hear(&page, &press("Delete", "Delete", false)).is_empty());
    }
}
