//! Cleans what is typed or pasted before a field sees it. A field lays its text out at once, and that panics on a
//! line of two paragraphs that run in different directions.

use iced::advanced::{Clipboard, clipboard, input_method};
use iced::{Event, keyboard};

use crate::base::limits;
use crate::base::text::printable;
use crate::studio::shortcut::Shortcut;
use crate::window::keys;

pub struct CleanClipboard<'a>(pub &'a mut dyn Clipboard);

impl Clipboard for CleanClipboard<'_> {
    fn read(&self, kind: clipboard::Kind) -> Option<String> {
        self.0.read(kind).map(|content| clean_lines(&content))
    }

    fn write(&mut self, kind: clipboard::Kind, content: String) {
        self.0.write(kind, content);
    }
}

/// It is asked before a field sees the key, since pasting nothing would still erase what is selected there.
pub fn pastes_too_much(event: &Event, clipboard: &dyn Clipboard) -> bool {
    matches!(event, Event::Keyboard(pressed) if keys::shortcut(pressed) == Some(Shortcut::Paste))
        && clipboard.read(clipboard::Kind::Standard).is_some_and(|content| content.len() > limits::FILE_BYTES)
}

/// Keeps lines and tabs, which a script needs.
pub fn clean_lines(text: &str) -> String {
    let clean_line = |line: &str| line.split('\t').map(printable).collect::<Vec<_>>().join("\t");
    text.replace("\r\n", "\n").split('\n').map(clean_line).collect::<Vec<_>>().join("\n")
}

/// `None` if the event can stay as it is.
pub fn clean_event(event: &Event) -> Option<Event> {
    match event {
        Event::InputMethod(input_method::Event::Commit(text)) => {
            Some(Event::InputMethod(input_method::Event::Commit(printable(text))))
        }
        Event::InputMethod(input_method::Event::Preedit(text, _)) if printable(text) != *text => {
            Some(Event::InputMethod(input_method::Event::Preedit(printable(text), None)))
        }
        Event::Keyboard(keyboard::Event::KeyPressed { text: Some(typed), .. }) if typed.contains('\u{2029}') => {
            let mut event = event.clone();
            if let Event::Keyboard(keyboard::Event::KeyPressed { text, .. }) = &mut event {
                *text = Some(" ".into());
            }
            Some(event)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Holding(&'static str);

    impl Clipboard for Holding {
        fn read(&self, _: clipboard::Kind) -> Option<String> {
            Some(self.0.to_owned())
        }

        fn write(&mut self, _: clipboard::Kind, _: String) {}
    }

    #[test]
    fn pasted_composed_and_typed_text_has_one_paragraph_to_a_line() {
        let mut copied = Holding("a\u{2029}ب\rc\u{85}د\u{1c}e\r\n\tf");
        assert_eq!(CleanClipboard(&mut copied).read(clipboard::Kind::Standard).unwrap(), "a ب c د e\n\tf");
        let commit = |text: &str| Event::InputMethod(input_method::Event::Commit(text.to_owned()));
        assert_eq!(clean_event(&commit("a\u{2029}ب")), Some(commit("a ب")));
        let typed = |text: &str| {
            Event::Keyboard(keyboard::Event::KeyPressed {
                key: keyboard::Key::Unidentified,
                modified_key: keyboard::Key::Unidentified,
                physical_key: keyboard::key::Physical::Code(keyboard::key::Code::KeyA),
                location: keyboard::Location::Standard,
                modifiers: keyboard::Modifiers::NONE,
                text: Some(text.into()),
                repeat: false,
            })
        };
        assert_eq!(["\u{2029}", "a"].map(|text| clean_event(&typed(text))), [Some(typed(" ")), None]);
    }
}
