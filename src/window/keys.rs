//! Finds the key that was meant, on any layout, once no field or button has taken it.

use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{Event, Key, Location};

use crate::studio::editor::Heading;
use crate::studio::shortcut::{self, Shortcut};

const DIGIT_ROW: [Code; 9] = [
    Code::Digit1,
    Code::Digit2,
    Code::Digit3,
    Code::Digit4,
    Code::Digit5,
    Code::Digit6,
    Code::Digit7,
    Code::Digit8,
    Code::Digit9,
];

pub fn shortcut(event: &Event) -> Option<Shortcut> {
    let Event::KeyPressed { key, modified_key, physical_key, location, modifiers, .. } = event else { return None };
    let letter = |letter: char| Key::Character(letter.to_string().into());
    let in_digit_row = DIGIT_ROW.iter().zip('1'..).find(|(code, _)| *physical_key == **code);
    let meant = match (key.as_ref(), modified_key.as_ref()) {
        // Only the modified key knows of Num Lock. The decimal key is a part of numbers, and no step through a run.
        (_, Key::Character("." | ",")) if *location == Location::Numpad => return None,
        _ if *location == Location::Numpad => modified_key.clone(),
        // A French keyboard has its minus under the 6.
        (Key::Character("-"), _) if modifiers.command() => key.clone(),
        _ if let Some((_, digit)) = in_digit_row => letter(digit),
        // It also needs Shift for the full stop.
        (_, Key::Character(".")) => modified_key.clone(),
        (Key::Character(_), _) => letter(key.to_latin(*physical_key).or(punctuation_at(*physical_key))?),
        _ => key.clone(),
    };
    Shortcut::of(studio_key(&meant)?, shortcut::Modifiers { shift: modifiers.shift(), command: modifiers.command() })
}

/// For a layout that has letters of another script there.
fn punctuation_at(place: Physical) -> Option<char> {
    match place {
        Physical::Code(Code::Comma) => Some(','),
        Physical::Code(Code::Period) => Some('.'),
        _ => None,
    }
}

fn studio_key(key: &Key) -> Option<shortcut::Key> {
    Some(match key.as_ref() {
        Key::Named(Named::Tab) => shortcut::Key::Tab,
        Key::Named(Named::F1) => shortcut::Key::Function(1),
        Key::Named(Named::F2) => shortcut::Key::Function(2),
        Key::Named(Named::F5) => shortcut::Key::Function(5),
        Key::Named(Named::Space) => shortcut::Key::Space,
        Key::Named(Named::PageDown) => shortcut::Key::PageDown,
        Key::Named(Named::PageUp) => shortcut::Key::PageUp,
        Key::Named(Named::ArrowUp) => shortcut::Key::Arrow(Heading::Up),
        Key::Named(Named::ArrowDown) => shortcut::Key::Arrow(Heading::Down),
        Key::Named(Named::ArrowLeft) => shortcut::Key::Arrow(Heading::Left),
        Key::Named(Named::ArrowRight) => shortcut::Key::Arrow(Heading::Right),
        Key::Named(Named::Delete | Named::Backspace) => shortcut::Key::Delete,
        Key::Named(Named::Enter) => shortcut::Key::Enter,
        Key::Named(Named::Escape) => shortcut::Key::Escape,
        Key::Character(typed) => shortcut::Key::Character(typed.parse().ok()?),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use iced::keyboard::Modifiers;

    use super::*;
    use crate::studio::editor::Command;
    use crate::studio::editor::probe::Stride;

    fn letter(letter: &str) -> Key {
        Key::Character(letter.into())
    }

    fn press(code: Code, key: Key, modified_key: Key, modifiers: Modifiers) -> Option<Shortcut> {
        let location = if format!("{code:?}").starts_with("Numpad") { Location::Numpad } else { Location::Standard };
        let physical_key = Physical::Code(code);
        shortcut(&Event::KeyPressed { key, modified_key, physical_key, location, modifiers, text: None, repeat: false })
    }

    fn plain(code: Code, typed: &str, modifiers: Modifiers) -> Option<Shortcut> {
        press(code, letter(typed), letter(typed), modifiers)
    }

    #[test]
    fn shortcuts_work_in_russian_and_ukrainian_and_follow_the_letters_of_a_latin_layout() {
        for typed in ["ы", "і"] {
            assert_eq!(plain(Code::KeyS, typed, Modifiers::COMMAND), Some(Shortcut::Save));
        }
        for (code, typed) in [(Code::KeyZ, "я"), (Code::KeyY, "z"), (Code::KeyW, "z")] {
            assert_eq!(plain(code, typed, Modifiers::COMMAND), Some(Shortcut::Edit(Command::Undo)));
        }
        assert_eq!(plain(Code::Period, "ю", Modifiers::NONE), Some(Shortcut::Step(Stride::Forward)));
    }

    #[test]
    fn the_french_digit_row_and_the_number_pad_give_digits() {
        assert_eq!(plain(Code::Digit4, "'", Modifiers::NONE), Some(Shortcut::Digit(4)));
        assert_eq!(press(Code::Digit6, letter("-"), letter("6"), Modifiers::SHIFT), Some(Shortcut::Digit(6)));
        assert_eq!(plain(Code::Digit2, "é", Modifiers::COMMAND), Some(Shortcut::Go(1)));
        assert_eq!(plain(Code::Digit6, "-", Modifiers::COMMAND), Some(Shortcut::Edit(Command::ZoomOut)));
        assert_eq!(
            press(Code::Numpad4, Named::ArrowLeft.into(), letter("4"), Modifiers::NONE),
            Some(Shortcut::Digit(4))
        );
        assert_eq!(press(Code::NumpadDecimal, Named::Delete.into(), letter(","), Modifiers::NONE), None);
    }
}
