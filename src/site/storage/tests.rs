use std::io::ErrorKind;

use proptest::prelude::*;

use super::Mirror;
use crate::base::limits;
use crate::base::storage::Location;
use crate::site::testing::Database;
use crate::testing::cases;
use crate::testing::storage::{Change, contents};

/// A tab's files, and the latest revision that it has read.
struct Copy(Mirror, u64);

impl Copy {
    fn new() -> Self {
        Self(Mirror::new(), 0)
    }

    fn step<T>(&mut self, database: &Database, work: impl FnOnce(&Location) -> T) -> T {
        for piece in database.read_after(&mut self.1) {
            self.0.take_in(&piece).unwrap();
        }
        let result = work(&self.0.folder());
        if database.write(self.0.take_changes(), &mut self.1) {
            self.0.confirm();
        }
        result
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn tabs_that_take_turns_see_what_one_memory_would_hold(
        steps in prop::collection::vec((0..3_usize, prop::collection::vec(("[ab](/[ab]){0,2}", Change::any()), 1..5)), 1..12),
    ) {
        let (database, memory) = (Database::default(), Location::in_memory());
        let mut tabs = [Copy::new(), Copy::new(), Copy::new()];
        for (tab, changes) in &steps {
            let apply = |folder: &Location| -> Vec<_> {
                changes.iter().map(|(path, change)| change.apply(&folder.join(path))).collect()
            };
            prop_assert_eq!(tabs[*tab].step(&database, apply), apply(&memory));
        }
        for tab in tabs.iter_mut().chain([&mut Copy::new()]) {
            prop_assert_eq!(tab.step(&database, contents), contents(&memory));
        }
    }
}

#[test]
fn a_growing_file_is_not_stored_again() {
    let mirror = Mirror::new();
    let mut games = mirror.folder().join("games.jsonl").lock().unwrap().unwrap();
    games.append(b"first\n").unwrap();
    mirror.take_changes();
    mirror.confirm();
    games.append(b"second\n").unwrap();
    let pieces: Vec<_> = mirror.take_changes().into_iter().map(|piece| (piece.offset, piece.bytes)).collect();
    assert_eq!(pieces, [(6, b"second\n".to_vec())]);
}

#[test]
fn of_two_tabs_that_lock_a_file_only_one_goes_on_writing() {
    let (database, mut first, mut second) = (Database::default(), Copy::new(), Copy::new());
    let lock = |folder: &Location| folder.join("games").lock().unwrap().unwrap();
    let (mut early, mut late) = (first.step(&database, lock), second.step(&database, lock));
    second.step(&database, |_| late.append(b"late")).unwrap();
    assert_eq!(first.step(&database, |_| early.append(b"early")).unwrap_err().kind(), ErrorKind::ResourceBusy);
    second.step(&database, |_| late.append(b" again")).unwrap();
    assert_eq!(first.step(&database, |folder| folder.join("games").read_text().unwrap()), "late again");
}

#[test]
fn a_change_that_was_refused_is_stored_later_and_overwrites_no_other_tabs() {
    let (database, mut first, mut second) = (Database::default(), Copy::new(), Copy::new());
    database.set_full(true);
    first.step(&database, |folder| ["a.yaml", "b.yaml"].map(|name| folder.join(name).write("first").unwrap()));
    database.set_full(false);
    second.step(&database, |folder| folder.join("a.yaml").write("second").unwrap());
    first.step(&database, |_| ());
    let read = |folder: &Location| ["a.yaml", "a-2.yaml", "b.yaml"].map(|name| folder.join(name).read_text().unwrap());
    assert_eq!(Copy::new().step(&database, read), ["second", "first", "first"]);
}

#[test]
fn refused_work_in_the_lab_is_kept_beside_another_tabs() {
    let (database, mut first, mut second) = (Database::default(), Copy::new(), Copy::new());
    database.set_full(true);
    first.step(&database, |folder| folder.join("lab-a.json").write("first").unwrap());
    database.set_full(false);
    second.step(&database, |folder| folder.join("lab-a.json").write("second").unwrap());
    first.step(&database, |_| ());
    let read = |folder: &Location| ["lab-a.json", "lab-a-2.json"].map(|name| folder.join(name).read_text().unwrap());
    assert_eq!(Copy::new().step(&database, read), ["second", "first"]);
}

#[test]
fn an_open_tab_fills_a_storage_that_was_cleared() {
    let mut tab = Copy::new();
    tab.step(&Database::default(), |folder| folder.join("blocks/mine.yaml").write("kept").unwrap());
    let cleared = Database::default();
    tab.0.count_all_as_changed();
    tab.step(&cleared, |_| ());
    assert_eq!(Copy::new().step(&cleared, |folder| folder.join("blocks/mine.yaml").read_text().unwrap()), "kept");
}

#[test]
fn results_stop_short_of_the_limit_and_a_full_storage_can_be_emptied() {
    let folder = Mirror::new().folder();
    let (games, megabyte) = (folder.join("games.jsonl"), vec![b'#'; 1 << 20]);
    let mut locked = games.lock().unwrap().unwrap();
    let results = (0..100).take_while(|_| locked.append(&megabyte).is_ok()).count();
    let strategy = |number: usize| folder.join(format!("{number}.yaml"));
    let strategies = (0..100).take_while(|number| strategy(*number).write(&megabyte).is_ok()).count();
    assert_eq!((results, strategies), (57, 3));
    assert!(strategy(3).write("a").unwrap_err().message.to_string().contains("is full. It holds 60 MB"));
    folder.join(".playgraph/copies.json").write("{}").unwrap();
    strategy(0).write(&megabyte[1..]).unwrap();
    games.remove_file().unwrap();
    strategy(3).write(&megabyte).unwrap();
}

#[test]
fn all_that_the_storage_may_hold_can_be_downloaded_and_uploaded() {
    const HEADERS_OF_FILE: usize = 600;
    let (bytes, files) = (limits::SITE_BYTES / 100 * 101, limits::SITE_FILES / 100 * 101);
    assert!(bytes + files * HEADERS_OF_FILE <= limits::TRANSFER_BYTES && files <= limits::TRANSFER_FILES);
}
