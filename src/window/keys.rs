//! What the keys do, once no field or button has taken them.

use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{Event, Key, Location, Modifiers};

use crate::studio::editor::probe::Stride;
use crate::studio::editor::{Command, Heading};
use crate::studio::shortcut::Shortcut;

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
    shortcut_of(&meant, *modifiers)
}

/// For a layout that has letters of another script there.
fn punctuation_at(place: Physical) -> Option<char> {
    match place {
        Physical::Code(Code::Comma) => Some(','),
        Physical::Code(Code::Period) => Some('.'),
        _ => None,
    }
}

fn shortcut_of(key: &Key, modifiers: Modifiers) -> Option<Shortcut> {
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

#[cfg(test)]
mod tests {
    use super::*;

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
