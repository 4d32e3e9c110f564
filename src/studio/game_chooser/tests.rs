//! A user's own games in the studio.

use crate::base::storage::Location;
use crate::games::catalog::{self, game_file};
use crate::studio::host::UploadPiece;
use crate::studio::request::{Intent, Request, Screen};
use crate::studio::shell::Message;
use crate::studio::testing::Driver;
use crate::testing::{THREE, adding, file};

fn upload(content: &str) -> Message {
    let (bytes, file_size) = (content.as_bytes().to_vec(), content.len() as u64);
    Message::Upload(UploadPiece { path: "ours.yaml".to_owned(), file_size, bytes, ..UploadPiece::default() })
}

#[test]
fn a_game_is_uploaded_chosen_built_for_downloaded_and_deleted() {
    let folder = Location::in_memory();
    let mut driver = Driver::start_in_browser(&folder, "a");
    driver.press("Connect-four").see("Board games").see("Business").see("Connect-five").see_no("My game");
    driver.send(upload("based-on: hex\nsize: 99")).see("ours.yaml:2:*");
    driver.send(upload(THREE)).see("“Three” is now one of your games.").check_page("own-games");
    assert_eq!(folder.join("games/three.yaml").read_text().unwrap(), THREE);

    driver.press("Three").send(Message::Request(Request::Do(Intent::New)));
    assert!(folder.join("my-strategy.yaml").read_text().unwrap().contains("game: three\n"));
    for screen in Screen::ALL {
        let words = driver.press(&screen.title()).words().join("\n");
        assert!(!words.contains("own-game") && !words.contains("\"shape\""), "{words}");
    }
    driver.press("Build").press("Three").press("Download: Three").see("Your browser is downloading three.yaml.");
    driver.press("Delete “Three”").see("These use it, and cannot play without it: My strategy.").press("Delete");
    assert!(!folder.join("games/three.yaml").exists());
    driver.press("Keep: Three");
    assert!(folder.join("games/three.yaml").exists());
}

#[test]
fn a_shared_game_is_played_at_once_and_has_no_file_until_it_is_kept() {
    let (home, away) = (Location::in_memory(), Location::in_memory());
    let mut driver = Driver::start_in(&home, Some(file(&home, "games/three.yaml", THREE)));
    driver.call(|studio| studio.know_site("https://example.org/")).press("Play").press("Three").press("Share: Three");
    let link = driver.press("Copy link").clipboard.clone().unwrap();

    let mut other = Driver::start_in_browser(&away, "a");
    other.send(Message::OpenLink(link)).see("This is “Three”.*");
    assert!(other.is_chosen("Play") && !away.join("games").exists());
    assert_eq!(catalog::game(&other.studio.saved_game().game), Ok(game_file::read("", THREE).unwrap()));
}

#[test]
fn a_shared_strategy_brings_its_game() {
    let (home, away) = (Location::in_memory(), Location::in_memory());
    file(&home, "games/three.yaml", THREE);
    let mut driver = Driver::start_in(&home, Some(file(&home, "owl.yaml", &format!("game: three\n{}", adding(1)))));
    driver.call(|studio| studio.know_site("https://example.org/")).press("Share");
    let link = driver.press("Copy link").clipboard.clone().unwrap();

    file(&away, "games/three.yaml", "based-on: hex\nname: Other");
    let mut other = Driver::start_in(&away, None);
    other.send(Message::OpenLink(link)).see("Can you beat “owl”?").press("Look inside").see("Three");
}

#[test]
fn moves_never_pass_from_one_game_of_a_family_to_another() {
    let folder = Location::in_memory();
    file(&folder, "games/three.yaml", THREE);
    file(&folder, "games/tiny.yaml", "name: Tiny\nsize: 3\nmoves: [place]\nends: [{win: {line: 3}}]");
    let mut driver = Driver::start_in(&folder, None);
    driver.press("Connect-four").press("Three").press("Play");
    let mut saved = driver.studio.saved_game();
    saved.moves = "d4 a1".to_owned();
    driver.call(|studio| studio.resume_game(&saved));
    assert_eq!(driver.studio.saved_game().moves, "d4 a1");
    driver.press("Three").press("Tiny").call(|studio| studio.resume_game(&saved)).see("Tiny");
    assert_eq!(driver.studio.saved_game().moves, "");
}

#[test]
fn a_strategy_stays_in_a_game_that_is_based_on_its_own_and_the_board_can_be_chosen() {
    let folder = Location::in_memory();
    let mut driver = Driver::start_in(&folder, Some(file(&folder, "owl.yaml", &adding(1))));
    driver.press("Connect-four").press("Connect-five").see("Connect-five");
    assert_eq!(driver.studio.open_strategy().document.name, "owl");
    driver.press("Connect-five").press("Hex").press("Hex").press("7 × 7");
    assert_eq!(driver.studio.saved_game().game, "hex:size=7");
}

#[test]
fn a_team_finds_its_way_back_to_the_game_of_its_class_beside_a_namesake() {
    let (folder, of_class) = (Location::in_memory(), game_file::read("", THREE).unwrap());
    file(&folder, "games/ours.yaml", &THREE.replace("b2", "c2"));
    let mut driver = Driver::start_in_browser(&folder, "a");
    driver.call(|studio| studio.follow_class(&of_class, &catalog::HouseRules::default()));
    driver.press("Three").see("Three (ours)").press("Chess").press("Chess").press("Three");
    assert_eq!(catalog::game(&driver.studio.saved_game().game), Ok(of_class));
}
