//! Mends YAML as people type and paste it, before the parser sees it. Every line keeps its number.

use crate::base::spelling::{canonical, is_zero_width};

/// The keys whose values are free text.
const TEXT_KEYS: [&str; 7] = ["name", "about", "author", "label", "text", "story", "product"];
/// Stands for a `#` that belongs to a text. Unicode keeps this code point for such private use.
const KEPT_HASH: char = '\u{fdd0}';
/// Two columns wide. It is the space bar of Japanese and Chinese keyboards.
const WIDE_SPACE: char = '\u{3000}';

pub fn is_indented_with_tabs(source: &str) -> bool {
    source.split(['\n', '\r']).any(|line| line.trim_start_matches(' ').starts_with('\t'))
}

/// Turns odd blanks into the spaces that YAML asks for, keeps a `#` in a name, and drops the fence around code that was
/// copied from a chat or a page.
pub fn mended(source: &str, tab_width: usize) -> String {
    let mut mended = String::with_capacity(source.len());
    for line in source.split_inclusive(['\n', '\r']) {
        let content = line.trim_end_matches(['\n', '\r']);
        if !content.trim_start_matches(is_zero_width).starts_with("```") {
            let rest = content.trim_start_matches(is_blank);
            mended.push_str(&" ".repeat(columns(&content[..content.len() - rest.len()], tab_width)));
            Line::new(rest).mend(&mut mended);
        }
        mended.push_str(&line[content.len()..]);
    }
    mended
}

/// A text from mended YAML, as its writer meant it. Text layout knows only one mark between paragraphs.
pub fn restored(text: &str) -> String {
    text.replace(KEPT_HASH, "#").replace(['\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2029}'], "\n")
}

/// Whether the line holds only a comment or a free text, in which any punctuation is at home.
pub fn is_text(line: &str) -> bool {
    line.trim_start().starts_with('#') || line.split_once(": ").is_some_and(|(key, _)| is_text_key(key))
}

/// One that mending might change.
pub fn is_odd_blank(letter: char) -> bool {
    !letter.is_ascii() && is_blank(letter)
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || is_zero_width(letter)
}

fn is_text_key(key: &str) -> bool {
    TEXT_KEYS.contains(&canonical(key).as_str())
}

fn columns(indentation: &str, tab_width: usize) -> usize {
    let mut column: usize = 0;
    for blank in indentation.chars() {
        column = match blank {
            '\t' => (column + 1).next_multiple_of(tab_width),
            WIDE_SPACE => column + 2,
            _ if is_zero_width(blank) => column,
            _ => column + 1,
        };
    }
    column
}

/// Takes one line apart into keys, values and the marks between them. It mends the blanks around these, not within them.
struct Line<'a> {
    rest: &'a str,
    open_brackets: usize,
    expects: Expected,
}

#[derive(Clone, Copy, PartialEq)]
enum Expected {
    Key,
    Value,
    /// The value of one of the [`TEXT_KEYS`].
    Text,
}

impl<'a> Line<'a> {
    fn new(rest: &'a str) -> Self {
        Self { rest, open_brackets: 0, expects: Expected::Key }
    }

    fn mend(mut self, mended: &mut String) {
        while let Some(first) = self.rest.chars().next() {
            let is_in_brackets = self.open_brackets > 0;
            match first {
                '#' if !self.is_kept_hash(self.rest, true) => return mended.push_str(self.rest),
                '"' | '\'' => {
                    mended.push_str(self.take(quoted_length(self.rest, first)));
                    if self.expects == Expected::Text {
                        self.expects = Expected::Value;
                    }
                }
                '{' | '[' => self.mark(self.open_brackets + 1, mended),
                '}' | ']' if is_in_brackets => self.mark(self.open_brackets - 1, mended),
                ',' if is_in_brackets => self.mark(self.open_brackets, mended),
                '-' if self.expects == Expected::Key && self.rest[1..].starts_with(is_blank) => {
                    mended.push_str(self.take(1))
                }
                _ if is_blank(first) => {
                    self.take(first.len_utf8());
                    mended.extend((!is_zero_width(first)).then_some(if first == '\t' { '\t' } else { ' ' }));
                }
                _ => self.word(mended),
            }
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// A bracket or a comma.
    fn mark(&mut self, open_brackets: usize, mended: &mut String) {
        self.open_brackets = open_brackets;
        self.expects = Expected::Key;
        mended.push_str(self.take(1));
    }

    /// An unquoted value, or a key with its colon.
    fn word(&mut self, mended: &mut String) {
        let mut end = 0;
        let mut follows_blank = true;
        let mut is_key = false;
        for (at, letter) in self.rest.char_indices() {
            let ends_value = match letter {
                '#' => follows_blank && !self.is_kept_hash(&self.rest[at..], at == 0),
                ',' | '}' | ']' => self.open_brackets > 0,
                _ => false,
            };
            if ends_value {
                break;
            }
            follows_blank = is_blank(letter);
            end = if follows_blank { end } else { at + letter.len_utf8() };
            is_key =
                letter == ':' && self.expects == Expected::Key && self.rest[end..].chars().next().is_none_or(is_blank);
            if is_key {
                break;
            }
        }
        let word = self.take(end);
        let mut before = ' ';
        for letter in word.chars() {
            mended.push(match letter {
                '#' if is_blank(before) => KEPT_HASH,
                '\u{a0}' => ' ',
                _ => letter,
            });
            before = letter;
        }
        if is_key {
            self.expects = if is_text_key(word.trim_end_matches(':')) { Expected::Text } else { Expected::Value };
        }
    }

    /// To YAML, `name: Team #1` is the name `Team` and a comment. `# ours` and `#TODO: rename` are comments here too.
    fn is_kept_hash(&self, from_hash: &str, begins_value: bool) -> bool {
        let after = &from_hash[1..];
        let first_word = after.split(is_blank).next().unwrap_or_default();
        let is_number = after.trim_start().starts_with(|first: char| first.is_ascii_digit());
        let is_tag = !begins_value && !first_word.is_empty() && !first_word.ends_with(':');
        self.expects == Expected::Text && (is_number || is_tag)
    }
}

/// With both quotes, or to the end of the line if it goes on in the next.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut letters = text.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        if letter == quote {
            return at + 1;
        } else if letter == '\\' && quote == '"' {
            letters.next();
        }
    }
    text.len()
}
