use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::team::seconds_now;
use super::*;
use crate::base::job::{self, Job};
use crate::base::storage::Location;
use crate::games::catalog::{self, HouseRules};
use crate::server::limits;
use crate::server::refusal::Refusal;
use crate::testing::DiskFolder;
use crate::testing::stored::{copy_of, samples};
use crate::testing::{adding, file};

fn requirements() -> Requirements {
    Requirements { game: catalog::default_game(), rules: HouseRules::default() }
}

fn hand_in(class: &mut Class, store: &Store, id: TeamId, upload: &str) {
    let packed = job::finish(requirements().accept(upload.as_bytes(), &Job::default())).unwrap().packed;
    let team = store.hand_in(class, class.team(id).unwrap(), upload.as_bytes(), &packed).unwrap();
    *class.team_mut(id).unwrap() = team;
    store.save(class).unwrap();
}

fn join(class: &mut Class, name: &str) -> Result<String, Refusal> {
    class.join(&class.code.clone(), name, |_| true).map(|(_, key)| key)
}

/// Team 1 has joined, and not yet handed in.
fn with_ants() -> (DiskFolder, Store, Class) {
    let folder = DiskFolder::new();
    let Opened { store, mut class, .. } = open(&folder).unwrap();
    join(&mut class, "Ants").unwrap();
    (folder, store, class)
}

fn files_under(folder: &Location) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.map(|entry| entry.path().strip_prefix(folder).unwrap().to_owned()).collect()
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

fn change_list(store: &Store, change: impl FnOnce(&mut Value)) {
    let mut list: Value = serde_json::from_str(&read(store.list())).unwrap();
    change(&mut list);
    fs::write(store.list(), list.to_string()).unwrap();
}

#[test]
fn a_class_and_a_teams_versions_have_an_end_and_a_return_code_expires() {
    let mut class = Class::new().unwrap();
    let code = class.code.clone();
    let joined: Vec<_> =
        (0..=limits::TEAMS).map(|number| class.join(&code, &number.to_string(), |id| id != 2)).collect();
    assert_eq!(joined[1].as_ref().unwrap().0.id, 3, "a file of that number is in the way");
    assert_eq!(joined[limits::TEAMS].as_ref().unwrap_err(), &Refusal::ClassFull);

    class.teams[0].versions = vec![0; limits::VERSIONS];
    assert_eq!(class.check_may_hand_in(1).unwrap_err(), Refusal::TooManyVersions);

    let code = class.invite(1, true).unwrap();
    assert_eq!(class.invite(1, false).unwrap_err(), Refusal::LeaderCodeWaiting);
    assert_eq!(class.returning(&code), Some(1));
    class.teams[0].return_code.as_mut().unwrap().until = seconds_now() - 1;
    assert_eq!(class.returning(&code), None);
}

#[test]
fn names_that_look_the_same_are_one_and_an_invisible_one_is_refused() {
    let mut class = Class::new().unwrap();
    join(&mut class, "Cafe\u{301}").unwrap();
    assert_eq!(class.teams[0].name, "Café");
    let taken = Refusal::TeamNameTaken { name: "Café".to_owned() };
    let cases = [
        ("Café", taken.clone()),
        ("caf\u{34f}é\u{fe0f}", taken.clone()),
        ("\u{421}afé", taken.clone()),
        ("\u{34f}\u{fe0f}", Refusal::TeamNameNeeded),
        (&"x".repeat(31), Refusal::TeamNameLong),
        (&["👩"; 100].join("\u{200d}"), Refusal::TeamNameLong),
    ];
    for (name, refusal) in cases {
        assert_eq!(join(&mut class, name).unwrap_err(), refusal, "{name:?}");
    }
}

#[test]
fn joiners_stay_in_a_name_all_the_way_to_its_entry() {
    let (_folder, store, mut class) = with_ants();
    hand_in(&mut class, &store, 1, &adding(1));
    for name in ["ستاره\u{200c}ها", &"👩\u{200d}🚀".repeat(30), "Team #1: \"no\"", "10.000"] {
        class.rename(1, name, &store).unwrap();
        store.save(&class).unwrap();
        let team = &store.load().unwrap().teams[0];
        assert_eq!([&team.name, &team.strategy().unwrap().document().name], [name; 2]);
    }
}

#[test]
fn a_file_copied_under_a_teams_number_stays_whatever_the_team_does() {
    let (folder, store, mut class) = with_ants();
    let copied = file(&folder, "hand-ins/team-1.yaml", &format!("name: Others\n{}", adding(7)));
    let before = read(&copied);
    let own = folder.join("hand-ins/team-1-2.yaml");
    hand_in(&mut class, &store, 1, &adding(1));
    hand_in(&mut class, &store, 1, &adding(2));
    class.rename(1, "Bees", &store).unwrap();
    store.save(&class).unwrap();
    assert!(read(&own).contains("name: Bees") && files_under(&store.hand_ins()).len() == 2);
    assert_eq!(store.load().unwrap().teams[0].strategy().unwrap().document().name, "Bees");

    fs::copy(&copied, &own).unwrap();
    store.restore_entries(&class).unwrap();
    assert!(read(folder.join("hand-ins/team-1-3.yaml")).contains("name: Bees"));
    class.clone().remove(1, None, &store).unwrap();
    store.delete(&class).unwrap();
    assert_eq!([read(&copied), read(&own)], [before.as_str(); 2]);
    assert_eq!(files_under(&store.hand_ins()).len(), 2);
}

#[test]
fn deleting_removes_what_the_server_wrote_with_its_drafts_and_nothing_else() {
    let (folder, store, mut class) = with_ants();
    hand_in(&mut class, &store, 1, &adding(1));
    class.results = ["001-a", "002-a", "monday", ".."].map(str::to_owned).into();
    let written = ["results/001-a/tournament.json", "results/001-a/report.html", "results/002-a/games.jsonl"];
    let drafts = ["results/001-a", "hand-ins", ".playgraph/class", ".playgraph/class/versions"];
    let others = ["hand-ins/team-1 - Copy.yaml", "results/002-a/notes.txt", "results/monday/tournament.json"];
    for name in written.into_iter().chain(others) {
        file(&folder, name, "Ants");
    }
    for place in drafts {
        file(&folder, &format!("{place}/.saving-x1"), "Ants");
    }
    fs::copy(store.usual_entry_path(1), folder.join(others[0])).unwrap();
    store.delete(&class).unwrap();
    let left = [".playgraph/class/class.json", ".playgraph/class/lock"].into_iter().chain(others);
    assert_eq!(files_under(&folder), left.map(PathBuf::from).collect::<Vec<_>>());
    assert!(!folder.join("results/001-a").exists());
}

#[test]
fn a_draft_of_the_list_that_links_teams_and_pseudonyms_is_gone_after_a_start() {
    let (folder, store, _) = with_ants();
    let draft = file(&store.own, ".saving-x1", "pseudonyms");
    open(&folder).unwrap();
    assert!(!draft.exists());
}

#[test]
fn a_teams_key_is_stored_as_a_hash_and_dies_when_it_signs_out() {
    let (_folder, store, mut class) = with_ants();
    let first = join(&mut class, "Bees").unwrap();
    for _ in 0..2 * limits::DEVICES {
        let code = class.invite(2, false).unwrap();
        let key = class.join(&code, "", |_| true).unwrap().1;
        store.save(&class).unwrap();
        assert!(!read(store.list()).contains(&key) && store.load().unwrap().identify(&key) == Some(User::Team(2)));
        class.sign_out(&key);
        assert_eq!(class.identify(&key), None);
    }
    assert_eq!(class.identify(&first), Some(User::Team(2)), "no device was pushed out");
    assert_eq!(class.identify(&class.teams[1].key_hashes[0]), None);
}

#[test]
fn a_class_of_the_first_release_opens_whole_and_keeps_no_key_that_tells_its_studies_seeds() {
    let folder = copy_of(&samples(1));
    folder.join(".playgraph/class").restrict();
    let entry = read(folder.join("hand-ins/team-1.yaml"));
    let Opened { store, class, .. } = open(&folder).unwrap();
    let again = open(&folder).unwrap().class;
    assert_eq!(json!(again), json!(class));
    assert_eq!(
        ["ANTS", "BEES", "LEADER"].map(|key| again.identify(key)),
        [Some(User::Team(1)), Some(User::Team(2)), None]
    );
    assert!(["ANTS", "BEES", "LEADER"].iter().all(|key| !read(store.list()).contains(key)));
    assert_eq!((again.code.as_str(), again.teams[0].versions.len(), again.games_in_study(1)), ("2F2NHJ", 2, 1));
    assert_eq!(store.entry_paths(&again), [store.usual_entry_path(1)]);
    assert!(again.teams[0].entry.as_ref().unwrap().content == entry && store.usual_entry_path(1).is_private());
}

#[test]
fn a_stored_entry_that_no_longer_passes_is_kept_and_said_to_be_left_out() {
    let folder = copy_of(&samples(1));
    let refused = "name: Ants\nstart: a\nnodes: {a: {block: vetto}}\n";
    file(&folder, "hand-ins/team-1.yaml", refused);
    file(&folder, ".playgraph/class/versions/team-1-2.yaml", refused);
    let Opened { store, class, .. } = open(&folder).unwrap();
    let status = class.teams[0].entry.as_ref().unwrap().judge(&requirements());
    assert!(matches!(status, EntryStatus::LeftOut(causes) if causes[0].to_string().contains("vetto")));
    assert!(read(store.usual_entry_path(1)).ends_with(refused));
}

#[test]
#[cfg(unix)]
fn a_class_that_was_opened_to_all_is_shut_again_and_gets_a_new_leaders_key() {
    use std::os::unix::fs::PermissionsExt;
    let (folder, store, mut class) = with_ants();
    hand_in(&mut class, &store, 1, &adding(1));
    let secrets = [store.own.clone(), store.usual_entry_path(1)];
    let open_to_others = || secrets.each_ref().map(|path| fs::metadata(path).unwrap().permissions().mode() & 0o077);
    assert_eq!(open_to_others(), [0, 0]);
    for path in &secrets {
        fs::set_permissions(path, fs::Permissions::from_mode(0o777)).unwrap();
    }
    let is_shut = |path: &Location| fs::metadata(path).unwrap().permissions().mode() & 0o077 == 0;
    let again = home::open_with(&folder, &folder.join("spare"), is_shut).unwrap().class;
    assert!(open_to_others() == [0, 0] && again.leader_key != class.leader_key);
}

#[test]
fn on_a_drive_that_keeps_no_secrets_the_class_moves_to_the_leaders_profile() {
    let folder = copy_of(&samples(1));
    let profile = DiskFolder::new();
    fs::rename(folder.join("results/league"), folder.join("results/001-league")).unwrap();
    change_list(&Store::new(&folder), |list| list["results"] = json!(["001-league"]));
    let open = || home::open_with(&folder, &profile, |path| path.starts_with(&profile)).unwrap();
    let Opened { store, mut class, .. } = open();
    hand_in(&mut class, &store, 2, &adding(1));
    let moved = files_under(&profile);
    let expected = ["hand-ins/team-1.yaml", "hand-ins/team-2.yaml", "results/001-league/games.jsonl"];
    assert!(expected.iter().all(|name| moved.contains(&PathBuf::from(name))), "{moved:?}");
    let left: Vec<&PathBuf> = moved.iter().filter(|name| folder.join(name).exists()).collect();
    assert_eq!(left, [Path::new(".playgraph/class/lock")]);
    assert!(folder.join("hand-ins/broken.yaml").exists());
    let again = open().class;
    assert_eq!((again.head_count(), again.identify("ANTS")), ([2, 2], Some(User::Team(1))));

    let nowhere = home::open_with(&folder, &profile.join("other"), |_| false);
    assert_eq!(nowhere.err().unwrap().problems[0].message.key(), "no-private-place");
}

#[test]
fn a_teams_folder_goes_with_the_team_or_the_class_and_a_late_save_does_not_bring_it_back() {
    let (folder, store, mut class) = with_ants();
    join(&mut class, "Bees").unwrap();
    let [ants, bees] = [1, 2].map(|id| file(&store.team_folder(id), "versions/a/b.yaml", &adding(1)));
    let listed = store.team_work_paths(&class);
    assert!(listed.len() == 2 && listed.iter().all(Location::is_private));
    class.remove(1, None, &store).unwrap();
    assert!(ants.write("late").is_err() && bees.exists());
    assert_eq!(store.team_work_paths(&class), listed[1..]);
    store.delete(&class).unwrap();
    assert!(bees.write("late").is_err() && !folder.join(".playgraph/class/work").exists());
    // The class's list could not be saved, so the team stays.
    store.undo(&class, &class.emptied().unwrap());
    bees.write("again").unwrap();
}

#[test]
fn the_leader_chooses_whether_a_removed_teams_games_count() {
    let folder = copy_of(&samples(1));
    let Opened { store, class, .. } = open(&folder).unwrap();
    assert_eq!(class.clone().remove(1, None, &store).unwrap_err(), Refusal::RemoveTeamInStudy { count: 1 });
    for (choice, games) in [(StudyGames::Keep, 1), (StudyGames::Delete, 0)] {
        let mut class = class.clone();
        class.remove(1, Some(choice), &store).unwrap();
        assert_eq!(class.studies[0].all_games().count(), games);
        assert_eq!(json!(class)["studies"][0]["pseudonyms"], json!({}));
    }
}

#[test]
fn a_version_that_was_named_after_the_team_loses_that_name_and_keeps_the_rest() {
    let (_folder, store, mut class) = with_ants();
    let uploads = ["# Our best\nname: ants\n", "name: Idea\n"].map(|head| format!("{head}{}", adding(1)));
    for upload in &uploads {
        hand_in(&mut class, &store, 1, upload);
    }
    class.rename(1, "Bees", &store).unwrap();
    assert_eq!(
        [1, 2].map(|number| read(store.version_path(1, number))),
        uploads.map(|old| old.replace("ants", "Bees"))
    );
}

#[test]
fn a_list_past_any_limit_is_refused() {
    let too_many = |item: Value, count: usize| Value::from(vec![item; count + 1]);
    let teams = (0..=limits::TEAMS).map(|id| json!({"id": id, "name": "A", "tokens": [], "versions": []})).collect();
    let cases = [
        ("/teams", teams),
        ("/teams/1/id", json!(1)),
        ("/teams/0/name", json!("x".repeat(limits::NAME_CHARACTERS + 1))),
        ("/teams/0/versions", too_many(json!(0), limits::VERSIONS)),
        ("/teams/0/tokens", too_many(json!("KEY"), limits::DEVICES)),
        ("/studies/0/games/P-KM4X7B/0/result", json!(3)),
    ];
    for (place, value) in cases {
        let folder = copy_of(&samples(1));
        let store = Store::new(&folder);
        change_list(&store, |list| *list.pointer_mut(place).unwrap() = value);
        assert_eq!(store.load().unwrap_err().problems[0].message.key(), "class-damaged", "{place}");
    }
    let (_folder, store, _) = with_ants();
    fs::write(store.list(), "[".repeat(100_000)).unwrap();
    assert_eq!(store.load().unwrap_err().problems[0].message.key(), "class-damaged");
    fs::File::create(store.list()).unwrap().set_len(limits::CLASS_BYTES as u64 + 1).unwrap();
    assert_eq!(store.load().unwrap_err().problems[0].message.key(), "class-too-large");
}

#[test]
fn the_list_says_whether_the_results_are_kept_for_the_show() {
    let (folder, store, class) = with_ants();
    store.save(&class).unwrap();
    assert!(!open(&folder).unwrap().class.is_kept_for_show);
    change_list(&store, |list| list["is-kept-for-show"] = json!(true));
    assert!(open(&folder).unwrap().class.is_kept_for_show);
}
