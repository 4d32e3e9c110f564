//! Mends YAML as people type and paste it, before the parser sees it. Every line keeps its number.

use crate::base::spelling::{canonical, is_zero_width};

/// The keys whose values are free text.
const TEXT_KEYS: [&str; 5] = ["name", "about", "author", "label", "text"];
/// Stands for a `#` that belongs to a text. Unicode keeps this code point for such private use.
const KEPT_HASH: &str = "\u{fdd0}";
/// Two columns wide. It is the space bar of Japanese and Chinese keyboards.
const WIDE_SPACE: char = '\u{3000}';

pub fn is_indented_with_tabs(source: &str) -> bool {
    source.split(['\n', '\r']).any(|line| line.trim_start_matches(' ').starts_with('\t'))
}

/// Turns every kind of blank into the spaces that YAML asks for, keeps a `#` in a name, and drops the fence
/// around code that was copied from a chat or a page.
pub fn mended(source: &str, tab_width: usize) -> String {
    let mut mended = String::with_capacity(source.len());
    for line in source.split_inclusive(['\n', '\r']) {
        if line.trim_start_matches(is_zero_width).starts_with("```") {
            mended.push_str(line.trim_start_matches(|letter| letter != '\n' && letter != '\r'));
            continue;
        }
        let rest = line.trim_start_matches(|letter| is_blank(letter) || is_zero_width(letter));
        mended.push_str(&" ".repeat(columns(&line[..line.len() - rest.len()], tab_width)));
        let (unquoted, quoted) = rest.split_at(rest.find(['"', '\'']).unwrap_or(rest.len()));
        let unquoted = unquoted.replace(|letter| letter != '\t' && is_blank(letter), " ");
        push_with_hashes_kept(&(unquoted.replace(['\u{200b}', '\u{2060}', '\u{feff}'], "") + quoted), &mut mended);
    }
    mended
}

/// A text from mended YAML, as its writer meant it. Text layout knows only one mark between paragraphs.
pub fn restored(text: &str) -> String {
    text.replace(KEPT_HASH, "#").replace(['\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2029}'], "\n")
}

/// Whether the line holds only a comment or a free text, in which any punctuation is at home.
pub fn is_text(line: &str) -> bool {
    line.trim_start().starts_with('#')
        || line.split_once(": ").is_some_and(|(key, _)| TEXT_KEYS.contains(&canonical(key).as_str()))
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() && letter != '\n' && letter != '\r'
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

/// To YAML, `name: Team #1` is the name `Team` and a comment. After a text, only `# ` and words is one here.
fn push_with_hashes_kept(line: &str, mended: &mut String) {
    let (mut is_in_text, mut rest) = (false, line);
    for word in line.split_inclusive([' ', '\t']) {
        let after = &rest[word.len()..];
        let bare = word.trim_end();
        if let Some(tail) = word.strip_prefix('#') {
            if !is_in_text || (bare == "#" && after.trim().parse::<u32>().is_err()) {
                break;
            }
            mended.extend([KEPT_HASH, tail]);
        } else {
            mended.push_str(word);
        }
        if let Some(key) = bare.strip_suffix(':') {
            let key = key.rsplit(['{', ',']).next().unwrap_or(key);
            is_in_text = TEXT_KEYS.contains(&canonical(key).as_str())
                && !after.trim_start().starts_with(['"', '\'', '{', '[', '|', '>', '*']);
        } else if bare.ends_with('}') {
            is_in_text = false;
        }
        rest = after;
    }
    mended.push_str(rest);
}
