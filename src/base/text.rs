//! Messages as a key and arguments, put into words only when shown.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    German,
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::German];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
        }
    }

    /// Reads a code or a locale such as `de-AT`.
    pub fn from_code(code: &str) -> Option<Self> {
        let language = code.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|known| known.code().eq_ignore_ascii_case(language))
    }

    /// The one in which this thread words messages.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// A session calls it whenever it takes its turn on a thread, and a new thread takes its starter's.
    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// The program's own messages: those in `locales/`, and those in each game's folder.
    pub fn phrases(self) -> &'static Phrases {
        static PHRASES: LazyLock<[Phrases; 2]> = LazyLock::new(|| {
            [
                (Language::English, include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))),
                (Language::German, include_str!(concat!(env!("OUT_DIR"), "/de.ftl"))),
            ]
            .map(|(language, source)| {
                let phrases = Phrases::resource(source).and_then(|resource| Phrases::new(language, resource));
                phrases.expect("the bundled messages are valid Fluent")
            })
        });
        &PHRASES[self as usize]
    }
}

/// The messages of one Fluent source.
pub struct Phrases(FluentBundle<FluentResource>);

impl Phrases {
    pub(super) fn resource(source: &str) -> Result<FluentResource, String> {
        FluentResource::try_new(source.to_owned())
            .map_err(|(_, errors)| errors.first().map(ToString::to_string).unwrap_or_default())
    }

    pub(super) fn new(language: Language, resource: FluentResource) -> Result<Self, String> {
        let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // Terminals and the bundled font would show the isolation marks as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).map_err(|errors| errors.first().map(ToString::to_string).unwrap_or_default())?;
        Ok(Self(bundle))
    }

    pub fn say(&self, key: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        let mut said = String::new();
        self.write(key, arguments, &mut said)?.ok().map(|()| said)
    }

    /// `None` if there is no such message.
    pub(super) fn write(
        &self,
        key: &str,
        arguments: &FluentArgs<'_>,
        out: &mut impl fmt::Write,
    ) -> Option<fmt::Result> {
        let pattern = self.0.get_message(key)?.value()?;
        Some(self.0.write_pattern(out, pattern, Some(arguments), &mut Vec::new()))
    }
}

impl fmt::Debug for Phrases {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Phrases")
    }
}

/// A message. Build one with [`text!`]; `Display` words it in the current language.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    key: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Plain(String),
    Count(u64),
    Nested(Text),
    /// Worded already, in each of [`Language::ALL`].
    Worded(Box<[String; 2]>),
}

impl Text {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    /// A message as it was stored, in each of [`Language::ALL`].
    pub fn verbatim(words: [String; 2]) -> Self {
        Self::new("verbatim").with("words", Argument::Worded(Box::new(words)))
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn in_language(&self, language: Language) -> String {
        let arguments = self.arguments.iter().map(|(name, argument)| {
            let value = match argument {
                Argument::Plain(plain) => FluentValue::from(printable(plain)),
                Argument::Count(count) => FluentValue::from(count),
                Argument::Worded(words) => FluentValue::from(printable(&words[language as usize])),
                Argument::Nested(text) => FluentValue::from(text.in_language(language)),
            };
            (*name, value)
        });
        language.phrases().say(&self.key, &arguments.collect()).unwrap_or_else(|| self.key.to_string())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.in_language(Language::current()))
    }
}

/// One line that is safe in a terminal, in XML and in text layout, whatever a file or a user put into it.
pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, " ")
}

/// The same for a text of several lines.
pub fn printable_lines(text: &str) -> String {
    text.replace(|letter| letter != '\n' && is_unprintable(letter), " ")
}

/// Control characters, the marks between lines and paragraphs, and the two characters that XML forbids.
fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
}

/// As much of a text as anyone would read. An ellipsis stands for the rest.
pub fn excerpt(text: &str) -> String {
    let shown = &text[..text.floor_char_boundary(limits::SHOWN_BYTES)];
    if shown.len() == text.len() { text.to_owned() } else { format!("{shown}…") }
}

impl From<Text> for Argument {
    fn from(text: Text) -> Self {
        Self::Nested(text)
    }
}

macro_rules! arguments_from {
    ($($kind:ty),+ => |$value:ident| $argument:expr) => {
        $(impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $argument
            }
        })+
    };
}
arguments_from!(&str, &String => |plain| Self::Plain(excerpt(plain)));
arguments_from!(String => |plain| Self::Plain(excerpt(&plain)));
arguments_from!(u32, u64, usize => |count| Self::Count(count as u64));

/// `text!("unknown-block", name = "vetto")` is the message of that key in `locales/`.
macro_rules! text {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::text::Text::new($key)$(.with(stringify!($name), $value))*
    };
}

/// Like [`text!`], but worded at once.
macro_rules! say {
    ($($message:tt)+) => {
        $crate::base::text::text!($($message)+).to_string()
    };
}
pub(crate) use {say, text};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_worded_in_either_language() {
        let message = text!("count-games", count = 1u32);
        assert_eq!(message.in_language(Language::English), "1 game");
        assert_eq!(message.in_language(Language::German), "1 Partie");
        assert_eq!(text!("count-games", count = 2u32).to_string(), "2 games");
    }

    #[test]
    fn locales_name_their_language() {
        assert_eq!(Language::from_code("de_AT.UTF-8"), Some(Language::German));
        assert_eq!(Language::from_code("fr-FR"), None);
    }

    #[test]
    fn arguments_cannot_carry_terminal_escapes() {
        assert!(!text!("unknown-block", name = "\u{1b}[2J").to_string().contains('\u{1b}'));
    }

    #[test]
    fn a_message_quotes_only_the_beginning_of_a_huge_text() {
        let message = text!("unknown-block", name = "ä".repeat(100_000)).to_string();
        assert!(message.len() < limits::SHOWN_BYTES + 100 && message.contains("ä…"));
    }
}
