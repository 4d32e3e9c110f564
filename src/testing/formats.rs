//! What a release stored opens in every later one, and what a later one stores is refused.

use std::fs;

use super::stored::{Opener, copy_of, kinds, samples};
use crate::base::format::FORMAT;

#[test]
fn the_frozen_samples_of_every_format_open_whole() {
    for format in 1..=FORMAT {
        let expected = fs::read_to_string(samples(format).with_extension("txt")).unwrap();
        let folder = copy_of(&samples(format));
        let account = |(file, open): (&str, Opener)| {
            format!(
                "{file}: {}",
                open(folder.path(), &folder.path().join(file)).unwrap_or_else(|error| error.to_string())
            )
        };
        let of_its_time = kinds().into_iter().filter(|(file, _)| format == FORMAT || expected.contains(file));
        let changed: Vec<String> =
            of_its_time.map(account).filter(|line| !expected.lines().any(|known| known == line)).collect();
        assert!(changed.is_empty(), "format {format} now reads as:\n{}", changed.join("\n"));
    }
}

#[test]
fn a_newer_format_is_refused_and_left_as_it_is() {
    // The games go by the format of the `tournament.json` beside them.
    for (file, open) in kinds().into_iter().filter(|(file, _)| !file.ends_with("games.jsonl")) {
        let folder = copy_of(&samples(FORMAT));
        let path = folder.path().join(file);
        let mut bytes = fs::read(&path).unwrap();
        let key = bytes.windows(6).position(|word| word == b"format").unwrap_or_else(|| panic!("{file} has no format"));
        *bytes[key..].iter_mut().find(|byte| byte.is_ascii_digit()).unwrap() += 1;
        fs::write(&path, &bytes).unwrap();
        let refusal = open(folder.path(), &path).expect_err(file).to_string();
        assert!(
            refusal.contains(&format!("has format {}", FORMAT + 1)) && refusal.contains("newer"),
            "{file}: {refusal}"
        );
        assert!(fs::read(&path).unwrap() == bytes, "{file}");
    }
}
