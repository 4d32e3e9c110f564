//! What the computer knows of its user.

use crate::base::text::Language;

pub fn language() -> Language {
    sys_locale::get_locale().and_then(|locale| Language::from_code(&locale)).unwrap_or(Language::English)
}
