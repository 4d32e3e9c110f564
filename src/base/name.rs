//! Names as people type them.

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup, VariationSelector};
use icu_properties::{CodePointMapData, CodePointSetData};

/// They shape Persian and Indic words, and make one emoji of several.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];
/// With tags after it, it is the flag of a region, such as Wales.
const BLACK_FLAG: char = '\u{1f3f4}';
/// Enough for a Tibetan syllable. A higher pile would tower over the names around it.
const MARKS_ON_A_LETTER: usize = 4;
/// Cyrillic, Greek and Arabic letters, each before the one that it or its capital looks like.
const LOOKALIKES: &str = "аa вb еe кk мm нh оo рp сc тt уy хx іi јj ѕs \
    αa βb εe ζz ηh ιi κk μm νn οo ρp τt υy χx \u{64a}\u{6cc} \u{643}\u{6a9} ’' ‘' ‐-";

/// One spelling for letters that can be written in two ways, such as `é` and `e` with an accent after it.
pub fn composed(text: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(text).into_owned()
}

/// A name as it is kept and shown: composed, with single spaces, and with nothing invisible but what shapes its
/// letters. It is empty if there would be nothing to see.
pub fn tidy(typed: &str) -> String {
    let words = typed.split(is_blank).map(tidy_word).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// Equal for names that look the same, or differ only in letter case. It is for comparing, not for showing.
pub fn key(name: &str) -> String {
    let visible: String = tidy(name).chars().filter(|letter| !is_invisible(*letter)).collect();
    let plain = DecomposingNormalizerBorrowed::new_nfkd().normalize(&visible).to_lowercase();
    plain.chars().map(usual_form).collect()
}

fn tidy_word(typed: &str) -> String {
    let mut word = String::new();
    for letter in typed.chars() {
        if !is_invisible(letter) || word.chars().next_back().is_some_and(|before| shapes(before, letter)) {
            word.push(letter);
        }
    }
    let mut kept = String::new();
    let mut marks = 0;
    for letter in composed(&word).chars() {
        if is_mark(letter) {
            marks += 1;
        } else if !is_invisible(letter) {
            marks = 0;
        }
        let needs_letter = is_mark(letter) || is_invisible(letter);
        if !needs_letter || (!kept.is_empty() && marks <= MARKS_ON_A_LETTER) {
            kept.push(letter);
        }
    }
    kept.trim_end_matches(JOINERS).to_owned()
}

/// Whether an invisible character changes how the one before it is drawn.
fn shapes(before: char, invisible: char) -> bool {
    let is_tag = |letter: char| ('\u{e0020}'..='\u{e007f}').contains(&letter);
    if JOINERS.contains(&invisible) {
        !before.is_ascii() && !JOINERS.contains(&before)
    } else if is_tag(invisible) {
        before == BLACK_FLAG || is_tag(before)
    } else {
        CodePointSetData::new::<VariationSelector>().contains(invisible) && !is_invisible(before)
    }
}

fn usual_form(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    let twin = LOOKALIKES.split(' ').find_map(|pair| pair.strip_prefix(letter)?.chars().next());
    twin.unwrap_or(letter)
}

/// U+2800 is the Braille pattern without dots, and the last two are no characters at all.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || matches!(letter, '\u{2800}' | '\u{fffe}' | '\u{ffff}')
}

fn is_invisible(letter: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter) || ('\u{fff9}'..='\u{fffc}').contains(&letter)
}

fn is_mark(letter: char) -> bool {
    GeneralCategoryGroup::Mark.contains(CodePointMapData::<GeneralCategory>::new().get(letter))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{cases, text_from};

    #[test]
    fn names_that_look_the_same_have_one_key() {
        let alike =
            ["Cafe\u{301} A", " CAFÉ\u{a0} a", "Ca\u{34f}f\u{200d}é\u{fe0f} A\u{e0041}", "Ｃafé Α", "С\u{430}fé A"];
        for name in alike {
            assert_eq!(key(name), key("Café A"), "{name:?}");
        }
        for name in ["Cafe A", "CaféA", "Café B"] {
            assert_ne!(key(name), key("Café A"), "{name:?}");
        }
    }

    #[test]
    fn a_name_with_nothing_to_see_is_empty() {
        for name in [
            "\u{200d}\u{200c}",
            "\u{34f}",
            "\u{3164}\u{2800}\u{fffe}",
            "\u{fe0f}",
            " \u{301}",
            "\u{61c}\u{180e}\u{e0041}",
        ] {
            assert_eq!(tidy(name), "", "{name:?}");
        }
    }

    #[test]
    fn what_shapes_a_word_or_an_emoji_is_kept() {
        let wales = "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}";
        for name in ["ستاره\u{200c}ها", "👩\u{200d}🚀", "🏳\u{fe0f}\u{200d}🌈", "1\u{fe0f}\u{20e3}", "क्\u{200d}ष", wales]
        {
            assert_eq!(tidy(name), name);
        }
        assert_eq!(tidy(&format!("Z{}oe\u{308}\u{202e}", "\u{30a}".repeat(20))), "Z\u{30a}\u{30a}\u{30a}\u{30a}oë");
    }

    proptest! {
        #![proptest_config(cases(500))]

        #[test]
        fn a_direction_mark_anywhere_changes_no_name(
            name in text_from("aÉe ه👩\u{301}\u{200c}\u{200d}\u{fe0f}\u{34f}\n", 8),
            place in 0..=8_usize,
        ) {
            let mut marked: Vec<char> = name.chars().collect();
            marked.insert(place, '\u{200f}');
            prop_assert_eq!(tidy(&String::from_iter(marked)), tidy(&name));
            prop_assert_eq!(tidy(&name).is_empty(), !name.contains(['a', 'É', 'e', 'ه', '👩']));
        }
    }
}
