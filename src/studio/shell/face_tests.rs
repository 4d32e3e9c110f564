//! The team's mascot, from the picker to its strategies.

use super::message::Message;
use crate::arena::workshop::{self, Settings};
use crate::base::face::{Face, FaceColor, Mascot};
use crate::base::storage::Location;
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::engine::strategy::{Origin, Source, bundled, to_yaml};
use crate::games::catalog;
use crate::studio::editor::Command;
use crate::studio::request::{Intent, Request};
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;
use crate::testing::file;

const TEAL_OWL: Face = Face::new(Mascot::Owl, FaceColor::Teal);
const PLAIN: &str = "name: Ours\nstart: a\nnodes:\n  a: {block: prefer-center}\n";

fn open_face(driver: &Driver) -> Face {
    driver.studio.build.editor.document().face()
}

fn editing(folder: &Location, name: &str, content: &str) -> Driver {
    Driver::start_in(folder, Some(file(folder, name, content)))
}

#[test]
fn a_face_counts_only_once_it_is_taken_and_changes_no_game() {
    let mut driver = editing(&Location::in_memory(), "ours.yaml", PLAIN);
    let fingerprint = |driver: &Driver| driver.studio.runnable_strategy().unwrap().fingerprint();
    let before = fingerprint(&driver);
    driver.press("Choose a mascot").press("Pig").check_page("face-picker").key(Shortcut::Edit(Command::Escape));
    assert_eq!((driver.studio.own_face(), open_face(&driver)), (None, Face::of_name("Ours")));

    driver.press("Choose a mascot").press("Owl").press("Teal");
    assert!(driver.is_chosen("Owl") && driver.is_chosen("Teal"));
    driver.press("Take this one").see("Change mascot");
    assert_eq!((open_face(&driver), fingerprint(&driver)), (TEAL_OWL, before));
}

#[test]
fn the_teams_face_outlasts_a_restart_and_goes_to_strategies_that_have_none() {
    let folder = Location::in_memory();
    editing(&folder, "ours.yaml", PLAIN).send(Message::Request(Request::TakeFace(TEAL_OWL))).press("Save");

    let mut driver = editing(&folder, "next.yaml", PLAIN);
    assert_eq!(driver.studio.open_strategy().document.face(), TEAL_OWL);
    assert!(!driver.studio.title().contains('*'));
    driver.type_into("Name", "Next");
    assert_eq!(open_face(&driver), TEAL_OWL);
    driver.press("Save");

    let mut driver = editing(&folder, "other.yaml", &format!("{PLAIN}mascot: pig\ncolour: red\n"));
    driver.type_into("Name", "Other");
    assert_eq!(open_face(&driver), Face::new(Mascot::Pig, FaceColor::Red));
}

#[test]
fn a_teams_other_device_follows_each_new_choice() {
    let folder = Location::in_memory();
    let [mut one, mut other] = ["one", "other"].map(|tab| Driver::start_in_browser(&folder, tab));
    for face in [TEAL_OWL, Face::new(Mascot::Pig, FaceColor::Red)] {
        one.send(Message::Request(Request::TakeFace(face))).tell(&mut other);
        assert_eq!(other.studio.open_strategy().document.face(), face);
    }
}

#[test]
fn choosing_a_face_makes_no_copy_of_a_bundled_strategy() {
    let mut driver = Driver::start();
    driver.send(Message::Request(Request::Do(Intent::OpenBundled(bundled::all()["fox"].clone()))));
    driver.send(Message::Request(Request::TakeFace(TEAL_OWL)));
    assert!(!driver.studio.build.editor.can_undo());
}

#[test]
fn a_firm_has_no_mascot() {
    let mut driver = Driver::start();
    driver.see("Choose a mascot");
    driver.send(Message::ChooseGame(catalog::game("price-war").unwrap())).see_no("Choose a mascot");
}

#[test]
fn files_hold_a_face_as_two_words() {
    let source = Source::parse(Origin::Upload, &format!("{PLAIN}Mascot: Owl\ncolour: teal\n")).unwrap();
    assert_eq!((source.document.face(), source.problems.len()), (TEAL_OWL, 0));
    assert!(to_yaml(&source.document).contains("mascot: owl\ncolour: teal\n"));
    assert!(!to_yaml(&Source::parse(Origin::Upload, PLAIN).unwrap().document).contains("mascot"));

    let mistyped = Source::parse(Origin::Upload, &format!("{PLAIN}mascot: pengiun\n")).unwrap();
    assert!(mistyped.problems[0].to_string().contains("penguin"));

    let folder = Location::in_memory();
    Settings::path(&folder).write("format: 1\nmascot: owl\ncolour: teal\n").unwrap();
    assert_eq!(Settings::load(&folder).face, Some(TEAL_OWL));
}

#[test]
fn a_games_bundled_players_differ_in_name_face_and_line() {
    for name in catalog::game_names() {
        let game = catalog::game(name).unwrap();
        if game.market().is_some() {
            continue;
        }
        let roster = crate::arena::workshop::roster(&Location::in_memory(), &game, &Origin::Upload, None);
        for (place, one) in roster.iter().enumerate() {
            assert!(!one.title.contains(':') && one.about.ends_with('.'), "{}: {}", one.title, one.about);
            for other in &roster[..place] {
                assert!(one.title != other.title && one.about != other.about && one.face() != other.face(), "{name}");
            }
        }
    }
}

#[test]
fn until_it_chooses_a_team_has_the_face_of_its_hand_in_everywhere() {
    let club = Location::in_memory().join("club");
    workshop::create(&club, &catalog::default_game()).unwrap();
    let mut driver = Driver::start_in(&club, None);
    driver.type_into(&say!("who-new-team"), "Ants").press(&say!("who-begin"));
    driver.press("Lessons").press("Always play the middle").press("Prefer the centre");
    driver.press("Hand in").wait_for("“Ants” is handed in*");
    let handed_in = Source::load(&club.join("hand-ins/ants.yaml")).unwrap().document.face();
    assert_eq!([driver.studio.face(), driver.studio.build.editor.face()], [handed_in; 2]);

    driver.send(Message::Request(Request::Challenge(Seat::First)));
    assert_eq!(driver.studio.play.face_in(Seat::First), Some(handed_in));
}

#[test]
fn a_hosts_name_for_the_team_gives_the_face_and_is_written_nowhere() {
    let mut driver = editing(&Location::in_memory(), "ours.yaml", PLAIN);
    driver.call(|studio| studio.set_team_name(Some("Bees".to_owned()))).type_into("Name", "Other");
    assert_eq!([driver.studio.build.editor.face(), driver.studio.play.own_face], [Face::of_name("Bees"); 2]);
    assert!(!driver.studio.open_strategy().document.has_face());
}
