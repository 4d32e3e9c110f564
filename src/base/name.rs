//! Names as people type them.

use icu_normalizer::ComposingNormalizerBorrowed;

/// One spelling for letters that can be written in two ways, such as `é` and `e` with an accent after it.
pub fn composed(text: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(text).into_owned()
}
