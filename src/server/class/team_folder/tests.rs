use std::sync::Arc;

use proptest::prelude::*;

use super::TeamFolders;
use super::ledger::Purpose;
use crate::base::storage::Location;
use crate::engine::strategy::Source;
use crate::games::catalog::{self, Resolved};
use crate::testing::{DiskFolder, adding, cases, file, user_of};

fn folders_in(disk: &Location) -> TeamFolders {
    TeamFolders::new(disk.join("teams"), disk.clone())
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn no_path_reads_or_writes_outside_the_teams_folder(
        steps in prop::collection::vec(
            prop::sample::select(vec!["..", ".", "", "2", "1", "teams", "kept.yaml", "C:", "..\\2", ".. ", "NUL"]),
            1..6,
        ),
    ) {
        let class = Location::in_memory();
        let folders = folders_in(&class);
        let others = [class.join("kept.yaml"), class.join("teams/kept.yaml"), class.join("teams/2/kept.yaml")];
        for other in &others {
            other.write("theirs").unwrap();
        }
        let tried = folders.open(1).join(steps.join("/"));
        prop_assert!(tried.read_text().is_err());
        let _ = tried.write("ours");
        let outside = |file: &Location| file.is_file() && !file.starts_with(&folders.real_path(1));
        prop_assert_eq!(super::path::all_below(&class).into_iter().filter(outside).count(), others.len());
        prop_assert!(others.iter().all(|other| other.read_text().unwrap() == "theirs"));
    }
}

#[test]
fn strategies_and_tournaments_cannot_name_another_teams_files() {
    let disk = DiskFolder::new();
    let folders = folders_in(&disk);
    file(&folders.open(2), "theirs.yaml", &adding(1));
    let own = folders.open(1);
    let real = folders.real_path(2).join("theirs.yaml").to_string();
    for name in ["../2/theirs.yaml", "theirs", &real] {
        let user = Source::load(&file(&own, "user.yaml", &user_of(&format!("'{name}'")))).unwrap();
        assert!(catalog::check(Arc::new(user)).checked.is_none(), "{name}");
        let player = match catalog::resolve(name, &own) {
            Ok(Resolved::Player(named)) => named.spec().ok(),
            _ => None,
        };
        assert!(player.is_none(), "{name}");
        assert!(!own.join(name).exists() && own.join(name).open().is_err(), "{name}");
    }
}

#[test]
#[cfg(unix)]
fn a_link_leads_nowhere_and_erasing_leaves_its_target() {
    let disk = DiskFolder::new();
    let folders = folders_in(&disk);
    let own = folders.open(1);
    let kept = file(&disk, "outside/kept.yaml", &adding(1));
    std::os::unix::fs::symlink(kept.folder(), folders.real_path(1).join("blocks")).unwrap();
    std::os::unix::fs::symlink(disk.join("missing"), folders.real_path(1).join("lock")).unwrap();
    assert!(own.join("blocks/kept.yaml").read_text().is_err() && own.join("blocks").entries().is_err());
    assert!(own.join("blocks/new.yaml").write("").is_err() && own.join("lock").lock().is_err());
    folders.erase(1).unwrap();
    assert_eq!(kept.folder().entries().unwrap(), [kept]);
    assert!(!disk.join("missing").exists() && folders.teams().is_empty());
}

#[test]
fn no_message_shows_a_path_of_the_leaders_computer() {
    let disk = DiskFolder::new();
    let own = folders_in(&disk).open(1);
    let file = file(&own, "a.yaml", &adding(1));
    let shown = [
        file.identity().to_string(),
        own.at("a.yaml").absolute().unwrap().to_string(),
        file.join("below").write("").unwrap_err().to_string(),
        own.join("x".repeat(300)).write("").unwrap_err().to_string(),
        own.join("missing").read_text().unwrap_err().to_string(),
    ];
    assert!(shown.iter().all(|words| !words.contains(&disk.file_name())), "{shown:?}");
}

#[test]
fn a_full_folder_says_so_also_after_a_restart_and_has_room_again_after_deleting() {
    let class = Location::in_memory();
    let own = folders_in(&class).open(1);
    for number in 0..Purpose::Work.most_files() {
        own.join(format!("{number}.yaml")).write("a").unwrap();
    }
    let own = folders_in(&class).open(1);
    assert!(own.join("more.yaml").write("a").unwrap_err().to_string().contains("8 MB in 500 files"));
    own.join("0.yaml").write("an edit").unwrap();
    assert!(own.join("0.yaml").write(vec![0; 8 << 20]).is_err());
    assert_eq!(own.join("0.yaml").read_text().unwrap(), "an edit");
    own.join("1.yaml").remove_file().unwrap();
    own.join("more.yaml").write("a").unwrap();
}

#[test]
fn the_oldest_results_and_prints_give_way_and_never_crowd_out_a_strategy() {
    let own = folders_in(&Location::in_memory()).open(1);
    let large = vec![0; 10 << 20];
    own.join("results/001").make_folder().unwrap();
    let mut running = own.join("results/001/games.jsonl").lock().unwrap().unwrap();
    running.append(&large).unwrap();
    for name in ["prints/old.pdf", "results/002/report.html", "prints/new.pdf"] {
        own.join(name).write(&large).unwrap();
    }
    let is_there = |name: &str| own.join(name).exists();
    assert_eq!(["results/001", "prints/old.pdf", "results/002"].map(is_there), [true, false, true]);
    own.join("ours.yaml").write(vec![0; 7 << 20]).unwrap();
    assert!(running.append(&vec![0; 23 << 20]).is_err());
    assert!(is_there("ours.yaml"));
}

#[test]
fn an_erased_folder_is_not_made_again() {
    let folders = folders_in(&Location::in_memory());
    let own = folders.open(1);
    own.join("versions/a/b.yaml").write("").unwrap();
    let mut held = own.join("held").lock().unwrap().unwrap();
    folders.erase(1).unwrap();
    assert!(own.join("late.yaml").write("").is_err() && held.append(b"late").is_err());
    assert!(folders.open(1).join("later.yaml").write("").is_err());
    assert!(folders.teams().is_empty());
}

#[test]
fn a_team_gets_the_captions_that_the_leader_has_reworded() {
    use crate::teach::tutorial::Rewordings;

    let class = Location::in_memory();
    let team = folders_in(&class).open(1);
    assert_eq!(Rewordings::inherited(&team), Rewordings::default());
    let leaders = file(&class, "lessons/captions.json", r#"{"captions": {"achi": {"Old": "New"}}}"#);
    assert_eq!(Rewordings::inherited(&team), Rewordings::read(&leaders).unwrap());
    assert_eq!(Rewordings::own(&team).unwrap(), Rewordings::default());
}
