//! The memory and the disk behave alike, so that a test in memory says what happens on a disk.

use std::io::{self, ErrorKind, Read};
use std::sync::mpsc;
use std::time::{Duration, SystemTime};

use proptest::prelude::*;

use super::{DiskFolder, cases};
use crate::base::problem::Problem;
use crate::base::storage::{Location, Saver, Slot};
use crate::base::text::text;

fn in_both(test: impl Fn(&Location)) {
    test(&Location::in_memory());
    test(&DiskFolder::new());
}

#[test]
fn a_file_is_replaced_whole_or_not_at_all_and_no_draft_stays() {
    in_both(|folder| {
        let file = folder.join("a/b/c.yaml");
        file.write("old and long").unwrap();
        file.write("new").unwrap();
        let failed = file.write_with(|out| {
            out.write_all(b"half")?;
            Err(ErrorKind::StorageFull.into())
        });
        assert_eq!(failed, Err(Problem::with_file(&file, text!("cannot-write", cause = text!("io-full")))));
        assert_eq!(file.read_text().unwrap(), "new");
        assert_eq!(file.metadata().unwrap().size, 3);
        assert_eq!([file.read_up_to(3).unwrap(), file.read_up_to(2).unwrap()], [Some(b"new".to_vec()), None]);
        assert_eq!(file.folder().entries().unwrap(), [file]);
    });
}

#[test]
fn what_is_missing_or_in_the_way_is_refused() {
    in_both(|folder| {
        let file = folder.join("inner/file");
        assert_eq!(file.open().err().unwrap().kind(), ErrorKind::NotFound);
        assert_eq!(file.create_new().unwrap_err().kind(), ErrorKind::NotFound);
        file.write("kept").unwrap();
        assert_eq!(file.create_new().unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(file.folder().remove_folder().unwrap_err().kind(), ErrorKind::DirectoryNotEmpty);
        assert!(file.join("below").write("").is_err() && file.make_folder().is_err() && file.entries().is_err());
        assert!(file.folder().write("").is_err() && file.folder().read_text().is_err());
        assert_eq!(file.read_text().unwrap(), "kept");
        assert!(!folder.at("").exists());
    });
}

#[test]
fn a_listing_is_sorted_and_can_leave_out_what_is_hidden_or_no_yaml_file() {
    in_both(|folder| {
        for name in ["c.YML", "b.yaml/inner.yaml", "a.txt", ".hidden.yaml", "~$lock.yaml"] {
            folder.join(name).write("").unwrap();
        }
        let names = |entries: Vec<Location>| entries.iter().map(Location::file_name).collect::<Vec<_>>();
        assert_eq!(names(folder.entries().unwrap()), [".hidden.yaml", "a.txt", "b.yaml", "c.YML", "~$lock.yaml"]);
        assert_eq!(names(folder.visible_entries().unwrap()), ["a.txt", "b.yaml", "c.YML"]);
        assert_eq!(names(folder.yaml_files().unwrap()), ["c.YML"]);
    });
}

#[test]
fn a_file_is_known_again_by_a_detour_in_any_case_and_by_its_time() {
    in_both(|folder| {
        let file = folder.join("Class/Café.yaml");
        file.write("found").unwrap();
        assert_eq!(folder.join("Class/../Class/./Café.yaml").identity(), file.identity());
        assert_eq!(folder.join("CLASS/cafe\u{301}.YAML").in_any_case().unwrap().read_text().unwrap(), "found");
        assert_eq!(folder.join("class/cafe.yaml").in_any_case(), None);
        let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
        file.set_modified(long_ago).unwrap();
        assert_eq!(file.modified(), Some(long_ago));
        file.write("found").unwrap();
        assert_ne!(file.modified(), Some(long_ago));
    });
}

#[test]
fn a_locked_file_has_one_holder_who_can_read_cut_and_extend_it() {
    in_both(|folder| {
        let file = folder.join("games");
        file.write("one\ntw").unwrap();
        let mut held = file.lock().unwrap().unwrap();
        assert!(file.lock().unwrap().is_none());
        assert_eq!(io::read_to_string(held.by_ref()).unwrap(), "one\ntw");
        held.truncate(4).unwrap();
        held.append(b"two\n").unwrap();
        drop(held);
        assert_eq!(file.read_text().unwrap(), "one\ntwo\n");
        assert!(file.lock().unwrap().is_some());
    });
}

#[test]
fn a_new_slot_is_neither_in_use_nor_left_behind() {
    in_both(|folder| {
        let new = || Slot::new_in(folder, "work-", "json").unwrap();
        new().file().write("left behind").unwrap();
        let in_use = new();
        assert_eq!([in_use.file().file_name(), new().file().file_name()], ["work-2.json", "work-3.json"]);
        assert!(Slot::claim(in_use.file().clone()).unwrap().is_none());
        Slot::claim(folder.join("work-1.json")).unwrap().unwrap().clear();
        assert!(!folder.join("work-1.json").exists() && !folder.join("work-1.lock").exists());
    });
}

#[test]
fn a_saver_ends_with_the_newest_work_and_tells_a_failure_once() {
    in_both(|folder| {
        let file = folder.join("count");
        let target = file.clone();
        let mut saver = Saver::new(folder, move |count: u32| target.write(count.to_string()));
        for count in 0..50 {
            saver.save(count);
        }
        assert!(saver.finish() && saver.take_failure().is_none());
        assert_eq!(file.read_text().unwrap(), "49");

        let mut saver = Saver::new(folder, move |()| file.join("below").write(""));
        saver.save(());
        saver.save(());
        assert!(!saver.finish() && saver.take_failure().is_some() && saver.take_failure().is_none());
    });
}

#[test]
fn a_slow_disk_holds_up_no_change_and_gets_only_the_newest() {
    let (begin, begun) = mpsc::channel();
    let (go_on, may_go_on) = mpsc::channel::<()>();
    let mut saver = Saver::new(&DiskFolder::new(), move |count: u32| {
        begin.send(count).unwrap();
        let _ = may_go_on.recv();
        Ok(())
    });
    saver.save(1);
    assert_eq!(begun.recv(), Ok(1));
    saver.save(2);
    saver.save(3);
    drop(go_on);
    assert!(saver.finish());
    assert_eq!(begun.iter().collect::<Vec<_>>(), [3]);
}

#[derive(Clone, Debug)]
pub enum Change {
    Write(Vec<u8>),
    WritePrivate(Vec<u8>),
    CreateNew,
    Append(Vec<u8>),
    Truncate(u64),
    MakeFolder,
    RemoveFile,
    RemoveFolder,
}

impl Change {
    pub fn any() -> impl Strategy<Value = Self> {
        let bytes = || prop::collection::vec(any::<u8>(), 0..6);
        prop_oneof![
            bytes().prop_map(Self::Write),
            bytes().prop_map(Self::WritePrivate),
            Just(Self::CreateNew),
            bytes().prop_map(Self::Append),
            (0..8_u64).prop_map(Self::Truncate),
            Just(Self::MakeFolder),
            Just(Self::RemoveFile),
            Just(Self::RemoveFolder),
        ]
    }

    /// Whether it succeeds. The kinds of error differ from system to system.
    pub fn apply(&self, to: &Location) -> bool {
        match self {
            Self::Write(bytes) => to.write(bytes).is_ok(),
            Self::WritePrivate(bytes) => to.write_private(bytes).is_ok(),
            Self::CreateNew => to.create_new().is_ok(),
            Self::Append(bytes) => to.lock().and_then(|file| file.unwrap().append(bytes)).is_ok(),
            Self::Truncate(size) => to.lock().and_then(|file| file.unwrap().truncate(*size)).is_ok(),
            Self::MakeFolder => to.make_folder().is_ok(),
            Self::RemoveFile => to.remove_file().is_ok(),
            Self::RemoveFolder => to.remove_folder().is_ok(),
        }
    }
}

/// Every name in the folder, with all that is in it.
pub fn contents(folder: &Location) -> String {
    let mut all = String::new();
    for entry in folder.entries().unwrap() {
        let inside = if entry.is_folder() { contents(&entry) } else { format!("{:?}", entry.read_bytes().unwrap()) };
        all += &format!("{}({inside})", entry.file_name());
    }
    all
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn any_changes_leave_the_same_files_in_the_memory_and_on_the_disk(
        changes in prop::collection::vec(("[ab](/[ab]){0,2}", Change::any()), 1..25),
    ) {
        let memory = Location::in_memory();
        let disk = DiskFolder::new();
        for (path, change) in &changes {
            prop_assert_eq!(change.apply(&memory.join(path)), change.apply(&disk.join(path)), "{:?} {}", change, path);
            prop_assert_eq!(contents(&memory), contents(&disk));
        }
    }
}
