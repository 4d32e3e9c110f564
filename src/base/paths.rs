//! The names of files, apart from any storage.

use std::path::Path;

pub fn stem(path: impl AsRef<Path>) -> String {
    path.as_ref().file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn file_name(path: impl AsRef<Path>) -> String {
    path.as_ref().file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn is_yaml(path: impl AsRef<Path>) -> bool {
    let extension = path.as_ref().extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("yaml") || extension.eq_ignore_ascii_case("yml")
}

/// A file stem for `name` that Windows, macOS and Linux all accept.
pub fn safe_stem(name: &str) -> String {
    const LONGEST: usize = 50;
    let lower = name.to_lowercase();
    let words: Vec<&str> =
        lower.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(LONGEST).collect();
    let is_port = (stem.starts_with("com") || stem.starts_with("lpt"))
        && stem.chars().count() == 4
        && stem.ends_with(char::is_numeric);
    match stem.as_str() {
        "" => "strategy".to_owned(),
        _ if is_port || ["con", "prn", "aux", "nul"].contains(&stem.as_str()) => stem + "-strategy",
        _ => stem,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_team_name_gives_a_safe_file_name() {
        let stems = ["CON", "a:b", "../../x", "Größte Füchse", "???", "LPT1"].map(safe_stem);
        assert_eq!(stems, ["con-strategy", "a-b", "x", "größte-füchse", "strategy", "lpt1-strategy"]);
    }
}
