//! Forgiving names, and "did you mean".

use super::text::{Text, text};

/// The one spelling of a key or a fixed word: lower case, with hyphens.
pub fn canonical(word: &str) -> String {
    without_curly_quotes(word.trim()).to_lowercase().replace(['_', ' ', '–', '‑'], "-").replace("centre", "center")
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
}
