//! Forgiving names, and "did you mean".

use super::name;
use super::text::{Text, text};

/// The one spelling of a key or a fixed word: lower case, with hyphens.
pub fn canonical(word: &str) -> String {
    let word = plain(word).to_lowercase();
    without_curly_quotes(word.trim())
        .replace(|letter: char| letter.is_whitespace() || "_–‑".contains(letter), "-")
        .replace("centre", "center")
}

/// With accents composed, nothing invisible, and the wide letters and digits of Asian keyboards made narrow.
pub fn plain(word: &str) -> String {
    if word.is_ascii() {
        return word.to_owned();
    }
    name::composed(word).chars().filter(|letter| !is_zero_width(*letter)).map(narrow).collect()
}

/// Text that is copied from a page often holds these.
pub fn is_zero_width(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}'
    )
}

fn narrow(letter: char) -> char {
    const WIDE_TO_NARROW: u32 = '！' as u32 - '!' as u32;
    match letter {
        '！'..='～' => char::from_u32(letter as u32 - WIDE_TO_NARROW).unwrap_or(letter),
        _ => letter,
    }
}

/// Names the first character that looks like a piece of YAML's syntax and is none.
pub fn false_punctuation(typed: &str) -> Option<Text> {
    let meant = |letter: char| match letter {
        '、' | '،' => ',',
        '「' => '[',
        '」' => ']',
        _ if letter.is_whitespace() => ' ',
        _ => narrow(letter),
    };
    let found = typed.chars().find(|letter| !letter.is_ascii() && ":,{}[]-\"' ".contains(meant(*letter)))?;
    let code = format!("U+{:04X}", found as u32);
    Some(text!("false-punctuation", found = found.to_string(), code = code, meant = meant(found).to_string()))
}

/// Word processors replace typed quotes with ones that YAML takes for part of the text.
pub fn without_curly_quotes(word: &str) -> &str {
    const QUOTES: [char; 6] = ['“', '”', '„', '‘', '’', '‚'];
    let word = word.trim_matches('\u{a0}');
    word.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES)).unwrap_or(word)
}

/// The known name that `typed` was most likely meant to be.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_NAME: usize = 64;
    if typed.len() > LONGEST_NAME {
        return None;
    }
    let typed = canonical(typed);
    let close_enough = (typed.chars().count() / 3).max(1);
    known
        .into_iter()
        .filter(|name| name.len() <= LONGEST_NAME)
        .map(|name| (strsim::osa_distance(&typed, &canonical(name)), name))
        .filter(|(distance, name)| *distance <= close_enough || (typed.len() >= 4 && name.contains(&typed)))
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, name)| name)
}

/// Follows `complaint` with the likeliest name or, where there are few, with all of them.
pub fn with_hint<'a>(complaint: Text, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Text {
    const LONGEST_LIST: usize = 12;
    let known: Vec<&str> = known.into_iter().collect();
    match nearest(typed, known.iter().copied()) {
        Some(name) => text!("did-you-mean", complaint = complaint, name = name),
        None if (1..=LONGEST_LIST).contains(&known.len()) => {
            text!("choose-from", complaint = complaint, names = known.join(", "))
        }
        None => complaint,
    }
}

/// A word that was refused, short enough to be quoted in a message.
pub fn shortened(word: &str) -> String {
    const LETTERS: usize = 30;
    word.char_indices().nth(LETTERS).map_or(word.to_owned(), |(end, _)| format!("{}…", &word[..end]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_misses_are_found_and_far_ones_are_not() {
        let known = ["change-score", "count-tokens", "veto"];
        assert_eq!(nearest("chnage-score", known), Some("change-score"));
        assert_eq!(nearest("count", known), Some("count-tokens"));
        assert_eq!(nearest("banana", known), None);
    }

    #[test]
    fn case_and_british_spelling_do_not_matter() {
        assert_eq!(canonical("Prefer_Centre"), "prefer-center");
    }

    #[test]
    fn how_a_letter_is_stored_does_not_matter() {
        assert_eq!(["Ka\u{308}fer", "ＫÄｆｅｒ", "\u{200b}kä\u{ad}fer\u{3000}"].map(canonical), ["käfer"; 3]);
    }
}
