//! Names that people give to workshops and teams, and the folders for them.

use crate::base::text::{Text, text};
use crate::base::{limits, name, paths};

const LONGEST_FOLDER_NAME: usize = 50;

/// The name as it is kept and shown.
pub fn accept(typed: &str) -> Result<String, Text> {
    let name = name::tidy(typed);
    if name.is_empty() {
        return Err(text!("name-needed"));
    }
    if name.chars().count() > limits::NAME {
        return Err(text!("name-too-long-to-keep", limit = limits::NAME));
    }
    Ok(name)
}

/// As close to the name as Windows, macOS and Linux all allow.
pub fn folder_name(name: &str) -> String {
    let allowed = name.replace(['<', '>', ':', '"', '/', '\\', '|', '?', '*'], "-");
    let short: String = allowed.chars().take(LONGEST_FOLDER_NAME).collect();
    // A dot or a tilde at the start hides a folder, and Windows drops a dot at the end.
    let trimmed = short.trim_matches(['.', '~', ' ']);
    // Windows takes `CON`, and also `con.7b`, for a device.
    let first_word = trimmed.split('.').next().unwrap_or_default();
    let is_device = first_word.trim().chars().count() <= 4 && paths::safe_stem(first_word).ends_with("-strategy");
    if is_device || trimmed.is_empty() { format!("_{trimmed}") } else { trimmed.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_has_the_name_as_typed_wherever_every_system_allows_it() {
        let names = ["Class 7b", "Größte Füchse", "7b/7c: A?", "../x.", "CON", "nul.7b", "...", "🦊"];
        let folders = ["Class 7b", "Größte Füchse", "7b-7c- A-", "-x", "_CON", "_nul.7b", "_", "🦊"];
        assert_eq!(names.map(folder_name), folders);
    }

    #[test]
    fn an_invisible_or_endless_name_is_refused() {
        assert_eq!(accept(" Class\u{a0} 7b ").as_deref(), Ok("Class 7b"));
        assert_eq!(accept("\u{200d} "), Err(text!("name-needed")));
        assert!(accept(&"a".repeat(limits::NAME)).is_ok() && accept(&"a".repeat(limits::NAME + 1)).is_err());
    }
}
