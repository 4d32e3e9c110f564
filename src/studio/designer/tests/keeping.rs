use super::{invent, press_all, saved};
use crate::base::storage::Location;
use crate::games::catalog::{HouseRules, game_file};
use crate::studio::host::Visit;
use crate::studio::shell::Message;
use crate::studio::testing::Driver;
use crate::testing::file;

const BY_HAND: &str = "# Our best idea\nname: Fox\nsize: 5\nmoves: [place]\nends: [win: {line: 4}]\n";

fn files(folder: &Location) -> Vec<String> {
    folder.join("games").yaml_files().unwrap_or_default().iter().map(Location::file_name).collect()
}

fn studio_with_fox(mut studio: Driver) -> (Driver, Location) {
    let fox = file(&studio.folder, "games/fox.yaml", BY_HAND);
    studio.send(Message::Dropped(fox.clone())).press("4 (ending 1)").press("3");
    (studio, fox)
}

#[test]
fn a_hand_written_file_is_replaced_only_when_the_user_says_so() {
    let (mut studio, fox) = studio_with_fox(Driver::start());
    studio.press("Save").see("This file was written by hand*").press("Save a copy");
    assert_eq!((fox.read_text().unwrap().as_str(), saved(&studio.folder, "fox-2").rules.line()), (BY_HAND, Some(3)));

    let (mut studio, fox) = studio_with_fox(Driver::start());
    studio.press("Save").press("Replace it");
    assert_eq!(saved(&studio.folder, "fox").rules.line(), Some(3));
    assert_eq!(fox.folder().join(".playgraph/fox.yaml.before").read_text().unwrap(), BY_HAND);

    studio.press("5");
    fox.write(BY_HAND).unwrap();
    studio.press("Save").see("Someone has changed this file*");
}

#[test]
fn a_browser_leaves_a_hand_written_file_alone() {
    let (mut studio, fox) = studio_with_fox(Driver::start_in_browser(&Location::in_memory(), "tab"));
    studio.see("fox.yaml stays as it is*").press("5");
    assert_eq!(files(&studio.folder), ["fox-2.yaml", "fox.yaml"]);
    assert_eq!((fox.read_text().unwrap().as_str(), saved(&studio.folder, "fox-2").rules.line()), (BY_HAND, Some(5)));
}

#[test]
fn a_new_game_replaces_no_other_and_hides_no_bundled_one() {
    for name in ["Fox", "Hex"] {
        let mut studio = Driver::start();
        let fox = file(&studio.folder, "games/fox.yaml", BY_HAND);
        invent(&mut studio, "Reversi").type_into("Name of the game", name).press("Save");
        assert_eq!(fox.read_text().unwrap(), BY_HAND);
        assert_eq!(saved(&studio.folder, &format!("{}-2", name.to_lowercase())).family, "reversi");
    }
}

#[test]
fn another_game_is_started_only_once_the_changes_are_dealt_with() {
    let mut studio = Driver::start();
    invent(&mut studio, "Hex").press("Hexagon");
    press_all(&mut studio, &["Games", "Clobber", "Cancel"]).see("My Hex");
    press_all(&mut studio, &["Games", "Clobber", "Save"]).see("My Clobber");
    press_all(&mut studio, &["More: Rows", "Games", "Open “My Hex”", "Do not save"]).see("My Hex");
    assert_eq!(files(&studio.folder), ["my-hex.yaml"]);
}

#[test]
fn unsaved_rules_outlive_the_window_even_with_faults() {
    let folder = Location::in_memory();
    let mut studio = Driver::start_in(&folder, None);
    press_all(invent(&mut studio, "Yavalath"), &["Rules", "Remove move 1"]);
    assert!(!Driver::start_in(&folder, None).offers("Invent"), "the first window still has it");
    drop(studio);

    let mut studio = Driver::start_in(&folder, None);
    studio.see("Your unsaved game “My Yavalath”*").press("Invent").see("This cannot be played yet.");
    press_all(&mut studio, &["Add a move", "Place", "Save"]);
    drop(studio);
    assert!(!Driver::start_in(&folder, None).offers("Invent"));
}

#[test]
fn a_browser_saves_each_playable_step_and_its_tab_keeps_the_rest() {
    let folder = Location::in_memory();
    let mut studio = Driver::start_in_browser(&folder, "tab");
    invent(&mut studio, "Gomoku");
    assert!(files(&folder).is_empty());
    studio.type_quickly("Name of the game", "Owl").see("Saved").press("Rules").press("Remove ending 1");
    assert_eq!((files(&folder), saved(&folder, "owl").rules.line()), (vec!["owl.yaml".to_owned()], Some(5)));
    drop(studio);

    let mut studio = Driver::start_in_browser(&folder, "tab");
    press_all(studio.see("This cannot be played yet."), &["Add an ending", "A line", "Play it", "Invent"]);
    // A strategy may name the file by now.
    studio.type_into("Name of the game", "Eagle");
    assert_eq!((files(&folder), saved(&folder, "owl").rules.line()), (vec!["owl.yaml".to_owned()], Some(4)));
}

#[test]
fn two_devices_of_a_team_work_on_one_game() {
    let folder = Location::in_memory();
    let [mut one, mut other] = ["one", "other"].map(|tab| Driver::start_in_browser(&folder, tab));
    invent(&mut one, "An empty board").press("More: Rows");
    invent(&mut other, "Open “My game”").press("4 (ending 1)").press("3").tell(&mut one);
    one.press("More: Columns");
    let rules = saved(&folder, "my-game").rules;
    assert_eq!((files(&folder).len(), rules.board.size(), rules.line()), (1, Some(6), Some(3)));
}

#[test]
fn the_frozen_sample_of_an_unsaved_game_opens_whole_and_a_newer_one_is_left_alone() {
    let sample = include_str!("../../../../tests/formats/1-designer/unsaved-game-1.json");
    let open = |content: &str| {
        let folder = Location::in_memory();
        let content = content.replace("COMPUTER", &folder.user().computer);
        let draft = file(&folder, ".playgraph/unsaved-game-1.json", &content);
        (Driver::start_in(&folder, None), draft, content)
    };
    let (mut studio, ..) = open(sample);
    studio.press("Invent").see("Nothing says who wins*").press("In words").see("The board is a triangle*");

    let (studio, draft, newer) = open(&sample.replace("\"format\": 1", "\"format\": 2"));
    assert!(!studio.offers("Invent"));
    drop(studio);
    assert_eq!(draft.read_text().unwrap(), newer);
}

#[test]
fn a_team_changes_a_copy_of_the_game_of_its_class() {
    let (folder, fox) = (Location::in_memory(), game_file::read("fox", BY_HAND).unwrap());
    let rules = HouseRules::of_folder(&folder).unwrap();
    let mut studio = Driver::visit(&folder, Visit { is_in_class: true, ..Visit::default() });
    studio.call(|studio| studio.follow_class(&fox, &rules));
    press_all(&mut studio, &["Fox", "Change the rules", "4 (ending 1)", "3", "Play"]);
    assert_eq!(studio.studio.play().game, fox);
    assert_eq!(saved(&folder, "my-fox").rules.line(), Some(3));
}
