//! What a release stored opens in every later one, and what a later one stores is refused.

use std::fs;

use super::stored::{Opener, copy_of, kinds, samples};
use crate::arena::archive::{Folder, Saved};
use crate::arena::tournament;
use crate::base::format::FORMAT;
use crate::base::job::{self, Job};

#[test]
fn the_frozen_samples_of_every_format_open_whole() {
    for format in 1..=FORMAT {
        let expected = fs::read_to_string(samples(format).with_extension("txt")).unwrap();
        let folder = copy_of(&samples(format));
        let account = |(file, open): (&str, Opener)| {
            format!("{file}: {}", open(&folder, &folder.join(file)).unwrap_or_else(|error| error.to_string()))
        };
        let of_its_time = kinds().into_iter().filter(|(file, _)| format == FORMAT || expected.contains(file));
        let accounts: Vec<String> = of_its_time.map(account).collect();
        // The last two kinds need the server and the window.
        let count =
            expected.lines().count() - usize::from(!cfg!(feature = "server")) - usize::from(!cfg!(feature = "gui"));
        assert!(
            accounts.iter().eq(expected.lines().take(count)),
            "format {format} now reads as:\n{}",
            accounts.join("\n")
        );
    }
}

#[test]
fn a_stopped_run_that_no_new_rule_touches_goes_on_whatever_version_made_its_fingerprint() {
    for format in 1..=FORMAT {
        let folder = copy_of(&samples(format));
        let results = folder.join("results/knockout");
        let [copy, games] =
            ["tournament.json", "games.jsonl"].map(|file| fs::read_to_string(results.join(file)).unwrap());
        fs::write(results.join("tournament.json"), copy.replace("\"fingerprint\": \"", "\"fingerprint\": \"other"))
            .unwrap();
        fs::write(results.join("games.jsonl"), &games[..games.len() / 2]).unwrap();
        let Saved { setup, lineup, .. } = Saved::load(&results).unwrap();
        let mut log = Folder::open(&results, &setup, &lineup, false).unwrap();
        job::finish(tournament::run(&setup, &lineup, &Job::default(), &mut log)).unwrap();
        drop(log);
        assert!(fs::read_to_string(results.join("games.jsonl")).unwrap() == games);
    }
}

#[test]
fn a_newer_format_is_refused_and_left_as_it_is() {
    // The games go by the format of the `tournament.json` beside them.
    for (file, open) in kinds().into_iter().filter(|(file, _)| !file.ends_with("games.jsonl")) {
        let folder = copy_of(&samples(FORMAT));
        let path = folder.join(file);
        let mut bytes = fs::read(&path).unwrap();
        let key = bytes.windows(6).position(|word| word == b"format").unwrap_or_else(|| panic!("{file} has no format"));
        *bytes[key..].iter_mut().find(|byte| byte.is_ascii_digit()).unwrap() += 1;
        fs::write(&path, &bytes).unwrap();
        let refusal = open(&folder, &path).expect_err(file).to_string();
        assert!(
            refusal.contains(&format!("has format {}", FORMAT + 1)) && refusal.contains("newer"),
            "{file}: {refusal}"
        );
        assert!(fs::read(&path).unwrap() == bytes, "{file}");
    }
}
