//! Uploads of files, folders and zips.

use std::sync::Arc;

use crate::arena::workshop::Settings;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::base::{limits, zip};
use crate::engine::strategy::Source;
use crate::games::catalog;
use crate::studio::files::own::contents;
use crate::studio::host::{UploadLimits, UploadPiece, Visit};
use crate::studio::shell::Message;
use crate::studio::testing::Driver;
use crate::testing::{adding, file, user_of};

impl Driver {
    fn upload_piece(&mut self, name: &str, size: usize, offset: usize, bytes: &[u8]) -> &mut Self {
        let (path, file_size, offset, bytes) = (name.to_owned(), size as u64, offset as u64, bytes.to_vec());
        self.send(Message::Upload(UploadPiece { path, file_size, offset, bytes, ..UploadPiece::default() }))
    }

    pub(in crate::studio::files::own) fn upload(&mut self, name: &str, content: impl AsRef<[u8]>) -> &mut Self {
        self.upload_all(&[(name, content)])
    }

    fn upload_all(&mut self, files: &[(&str, impl AsRef<[u8]>)]) -> &mut Self {
        for (file_number, (path, content)) in files.iter().enumerate() {
            let (path, bytes) = (path.to_string(), content.as_ref().to_vec());
            let (file_size, has_more_files) = (bytes.len() as u64, file_number + 1 < files.len());
            let piece = UploadPiece { path, file_size, file_number, has_more_files, bytes, ..UploadPiece::default() };
            self.send(Message::Upload(piece));
        }
        self
    }

    fn download_all(&mut self) -> Vec<u8> {
        self.press("My strategies")
            .press("Download all")
            .press("Close")
            .opened_files
            .pop()
            .unwrap()
            .read_whole()
            .unwrap()
    }
}

fn start() -> Driver {
    Driver::start_in_browser(&Location::in_memory(), "first")
}

fn named(name: &str, graph: &str) -> String {
    format!("name: {name}\n{graph}")
}

fn paths(folder: &Location) -> Vec<String> {
    let files = contents::portable(folder).into_iter().filter(Location::is_file);
    files.map(|file| contents::path_in(folder, &file)).collect()
}

/// Equal for two strategies that play alike.
fn way_of_playing(file: &Location) -> impl PartialEq + std::fmt::Debug + use<> {
    catalog::check(Arc::new(Source::load(file).unwrap())).checked.unwrap().fingerprint()
}

/// `user` uses `helper`, which uses the block `bonus`.
fn workshop(points: u32) -> Location {
    let folder = Location::in_memory();
    file(&folder, "blocks/bonus.yaml", &format!("exits: [next]\nscript: score += {points} * column;"));
    file(&folder, "helper.yaml", "name: Helper\n# A comment\nstart: a\nnodes: {a: {block: bonus}}");
    file(&folder, "user.yaml", &named("User", &user_of("helper")));
    file(&folder, "versions/user/monday.yaml", &adding(points));
    file(&folder, "lesson-1-middle.yaml", &named("Lesson", &adding(points)));
    file(&folder, "house-rules.yaml", &format!("max-steps: {points}0000"));
    file(&folder, "hand-ins/ants.yaml", &adding(points));
    file(&folder, "results/001-cup/tournament.json", "{}");
    file(&folder, "results/001-cup/games.jsonl", &points.to_string());
    file(&folder, ".playgraph/settings.yaml", &format!("solved: [lesson-{points}]"));
    file(&folder, ".playgraph/lab-1.json", &points.to_string());
    folder
}

fn zip_of(folder: &Location) -> Vec<u8> {
    Driver::start_in_browser(folder, "other").download_all()
}

#[test]
fn an_upload_shows_its_progress_and_only_the_current_message() {
    let mut driver = start();
    let content = named("Owls", &adding(1));
    let (first, rest) = content.as_bytes().split_at(10);
    driver.upload("bad.yaml", "nodes: [").see("bad.yaml was not uploaded. Line*");
    driver.upload_piece("owls.yaml", content.len(), 0, first).see("Uploading owls.yaml …").see_no("bad.yaml*");
    driver.check_page("own-upload").upload_piece("owls.yaml", content.len(), 10, rest).see_no("Uploading*");
    driver.see("“Owls” is now one of your strategies.").is_editing("Owls");
    driver.upload("owls.yaml", &content).see("You have “Owls” already*");
    driver.upload("owls.yaml.txt", named("Owls", &adding(2))).is_editing("Owls 2");
    assert_eq!(paths(&driver.folder), ["owls-2.yaml", "owls.yaml"]);
}

#[test]
fn a_cancelled_upload_adds_nothing() {
    let mut driver = start();
    let content = adding(1);
    let (first, rest) = content.as_bytes().split_at(10);
    driver.upload_piece("a.yaml", content.len(), 0, first).see("Uploading a.yaml …").press("Cancel");
    driver.upload_piece("a.yaml", content.len(), 10, rest).see_no("Uploading*");
    assert!(paths(&driver.folder).is_empty());
}

#[test]
fn a_bad_upload_is_refused_with_its_cause() {
    let mut driver = start();
    driver.upload_piece("a", limits::FILE_BYTES + 1, 0, b"").see("a was not uploaded. It has more than 2 MB.");
    driver.upload_piece("a.zip", limits::TRANSFER_BYTES + 1, 0, b"").see("a.zip was not uploaded. One upload may*");
    driver.upload_piece("b", 9, 0, b"name").upload_piece("b", 9, 5, b"Owls").see("b was not uploaded. It did not*");
    driver.upload_piece("c", 2, 0, b"name").see("c was not uploaded. It did not*");
    driver.upload("d.zip", "PK\x03\x04").see("d.zip was not uploaded. The ZIP file is damaged*");
    driver.upload("../d.yaml", adding(1)).see("../d.yaml was not uploaded. Its name or its path*");
    for content in ["", "Dear diary", "script: score += 1;", "players: [fox]", "format: 99", "\0\u{1}\u{2}"] {
        driver.upload("e", content).see("e was not uploaded.*");
    }
    assert!(paths(&driver.folder).is_empty());
}

#[test]
fn one_summary_names_each_refusal_of_a_batch() {
    let mut driver = start();
    let (owls, bees) = (named("Owls", &adding(1)), named("Bees", &adding(2)));
    driver.upload_all(&[("a.yaml", "nodes: ["), ("same.yaml", &owls), ("b.png", "\0"), ("same.yaml", &bees)]);
    driver.see("2 new strategies. Not uploaded: 2.").see("a.yaml was not uploaded.*").see("b.png was not uploaded.*");
    driver.see("Owls").see("Bees").check_page("own-upload-summary");
}

#[test]
fn an_upload_that_uses_another_file_gets_advice_that_works_on_a_page() {
    let mut driver = start();
    driver.upload("user.yaml", named("User", &user_of("helper")));
    driver.see("“User” is uploaded, but uses the strategy “helper”, which is not here. Upload that file too.");
    driver.upload("Helper.yaml", adding(1));
    assert!(catalog::check(Arc::new(Source::load(&driver.folder.join("user.yaml")).unwrap())).checked.is_some());
    driver.upload("user.yaml", named("User", &user_of("helper"))).see("You have “User” already*");
    driver.upload("b.yaml", "name: B\nnodes: {a: {block: bonus}}").see("“B” is uploaded, but uses the block “bonus”*");
}

#[test]
fn a_whole_workshop_comes_back_and_a_second_upload_adds_nothing() {
    let (home, mut driver) = (workshop(1), start());
    let zip = zip_of(&home);
    assert!(zip::unpack(&zip, 99, 9999).unwrap().iter().all(|entry| !entry.path.contains("tabs")));
    driver.upload("playgraph.zip", &zip).see("3 new strategies, and 7 other things*");
    assert_eq!(paths(&driver.folder), paths(&home));
    assert_eq!(way_of_playing(&driver.folder.join("user.yaml")), way_of_playing(&home.join("user.yaml")));
    driver.upload("playgraph (1).zip", &zip).see("No new strategy. Already here: 9.");
    assert_eq!(paths(&driver.folder), paths(&home));
}

#[test]
fn an_unpacked_download_opens_in_the_installed_program() {
    let home = Location::in_memory();
    let folder = workshop(1);
    for entry in zip::unpack(&zip_of(&folder), 99, 9999).unwrap() {
        home.join(entry.path).write(entry.bytes).unwrap();
    }
    let mut driver = Driver::start_in(&Location::in_memory(), Some(home.clone()));
    driver.see("Prefer the centre").press("Tournament").see("User");
    assert_eq!(paths(&home), paths(&folder));
    assert_eq!(way_of_playing(&home.join("user.yaml")), way_of_playing(&folder.join("user.yaml")));
}

#[test]
fn other_content_gets_other_names_and_every_strategy_plays_as_before() {
    let (here, there) = (workshop(1), workshop(2));
    let content = |path: &String| here.join(path).read_whole().unwrap();
    let own: Vec<String> = paths(&here).into_iter().filter(|path| !path.ends_with("settings.yaml")).collect();
    let before: Vec<Vec<u8>> = own.iter().map(content).collect();
    let mut driver = Driver::start_in_browser(&here, "first");
    driver.upload("a.zip", zip_of(&there)).see("house-rules.yaml does not fit*").see("You have another block*");
    assert!(own.iter().map(content).eq(before));
    assert_eq!(way_of_playing(&here.join("user-2.yaml")), way_of_playing(&there.join("user.yaml")));
    assert_ne!(way_of_playing(&here.join("user-2.yaml")), way_of_playing(&here.join("user.yaml")));
    let all = paths(&here);
    assert_eq!(all.len(), 2 * own.len() + 1, "{all:?}");
    for path in ["versions/user-2/monday.yaml", "results/001-cup-2/games.jsonl", "uploaded/house-rules.yaml"] {
        assert!(here.join(path).exists(), "{path}");
    }
    assert!(Settings::load(&here).solved.iter().eq(["lesson-1", "lesson-2"]));
    driver.upload("a.zip", zip_of(&there));
    assert_eq!(paths(&here), all);
}

#[test]
fn zips_are_read_as_windows_and_macos_write_them() {
    let (helper, user) = (adding(1), user_of("größe"));
    let windows: [(&[u8], &str); 3] =
        [(b"Kurs\\gr\x94\xe1e.yaml", &helper), (b"Kurs\\user.yaml", &user), (b"Kurs\\desktop.ini", "")];
    let macos: [(&[u8], &str); 4] = [
        ("Kurs/gro\u{308}ße.yaml".as_bytes(), &helper),
        (b"Kurs/user.yaml", &user),
        (b"Kurs/.DS_Store", "\0"),
        (b"__MACOSX/Kurs/._user.yaml", "\0"),
    ];
    for zip in [zip::of(&windows), zip::of(&macos)] {
        let mut driver = start();
        driver.upload("Kurs.ZIP", zip).see("2 new strategies.").see_no("Left out*");
        assert_eq!(paths(&driver.folder), ["größe.yaml", "user.yaml"]);
    }
}

#[test]
fn a_folder_of_the_installed_program_comes_without_its_keys() {
    let mut driver = start();
    driver.upload_all(&[
        ("7b/.playgraph/class/class.json", "SECRET"),
        ("7b/.playgraph/class/work/1/ours.yaml", "name: SECRET"),
        ("7b/.playgraph/users/ada/settings.yaml", "solved: [one]"),
        ("7b/team.json", "SECRET"),
        ("7b/tournament.yaml", "players: [hand-ins]"),
        ("7b/teams/Ants/ants.yaml", &adding(1)),
    ]);
    driver.see(&say!("upload-without-keys")).see("Left out, since they are of no use here: team.json");
    assert_eq!(paths(&driver.folder), [".playgraph/settings.yaml", "ants.yaml", "tournament.yaml"]);
}

#[test]
fn a_block_a_lesson_rules_or_a_tournament_can_come_by_itself() {
    let mut driver = start();
    driver.upload("bonus.yaml", "exits: [next]\nscript: score += column;").press("Close");
    driver.upload("mine.yaml", "game: connect-four\ngoal: {against: random}").press("Close");
    driver.upload("house-rules.yaml", "max-steps: 5000").press("Close");
    driver.upload("cup.yaml", "players: [fox, owl]").press("Close");
    driver.upload("results.json", r#"{"players": ["fox", "owl"]}"#);
    let mut uploaded = paths(&driver.folder);
    uploaded.retain(|path| !path.starts_with('.'));
    assert_eq!(uploaded, ["blocks/bonus.yaml", "cup.yaml", "house-rules.yaml", "lessons/mine.yaml"]);
}

#[test]
fn a_class_takes_only_strategies_blocks_and_versions_within_its_own_limits() {
    let upload_limits = UploadLimits { file_bytes: 1024, all_bytes: 8192, files: 20 };
    let visit = Visit { is_in_class: true, upload_limits, ..Visit::default() };
    let mut driver = Driver::visit(&Location::in_memory(), visit);
    let zip = |files: &[(String, Vec<u8>)]| {
        zip::pack(files.iter().cloned().map(|(path, bytes)| Ok(zip::Entry { path, bytes, modified: None }))).unwrap()
    };
    driver.upload("a.zip", zip(&[("a.yaml".into(), vec![b' '; 1025])])).see("a.zip/a.yaml was not uploaded. It has*");
    driver.upload("b.zip", zip(&[("a".into(), vec![0; 1 << 20])])).see("b.zip was not uploaded. Unpacked, it is*");
    let many: Vec<_> = (0..21).map(|number| (format!("{number}.yaml"), Vec::new())).collect();
    driver.upload("c.zip", zip(&many)).see("c.zip was not uploaded. One upload may have up to 20 files.");
    driver
        .upload_all(&vec![("a.yaml", adding(1)); 21])
        .see("Nothing was uploaded. One upload may have up to 20 files.");
    let out = zip::of(&[("a.yaml", adding(1)), ("a\\..\\..\\b.yaml", adding(2))]);
    driver.upload("d.zip", out).see("d.zip was not uploaded. The ZIP file holds*");
    assert!(paths(&driver.folder).is_empty());

    driver.upload("e.zip", zip_of(&workshop(1))).see("Left out*").press("Close");
    let own = ["blocks/bonus.yaml", "helper.yaml", "lesson-1-middle.yaml", "user.yaml", "versions/user/monday.yaml"];
    assert_eq!(paths(&driver.folder), own);
    let all = driver.download_all();
    driver.upload("f.zip", all).see("No new strategy. Already here: 5.");
}

#[test]
fn uploaded_work_takes_the_place_of_an_untouched_step_and_of_no_other() {
    const STEP: &str = "lesson-1-middle.yaml";
    let work = |points: u32| {
        format!(
            "name: Always play the middle\nstart: a\nnodes: {{a: {{block: prefer-center, with: {{points: {points}}}}}}}"
        )
    };
    for others in [vec![], vec![("other.yaml", work(5).replace("Always", "Never"))]] {
        let folder = Location::in_memory();
        let mut driver = Driver::arrive(&folder, Some(Visit::default()));
        driver.press("I am a pupil");
        assert!(folder.join(STEP).exists());
        driver.upload_all(&[vec![(STEP, work(77))], others].concat()).press("Close");
        driver.see("Step 1 of*").see("Add 77 in the centre");
        assert_eq!(Source::load(&folder.join(STEP)).unwrap().document.name, "Always play the middle");
        assert!(!folder.join(format!("my-{STEP}")).exists());

        driver.upload(STEP, work(88));
        assert!(folder.join(STEP).read_text().unwrap().contains("77"));
        assert!(folder.join(format!("my-{STEP}")).read_text().unwrap().contains("88"));
    }
}
