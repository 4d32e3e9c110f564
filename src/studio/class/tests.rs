use crate::base::text::{Language, say};
use crate::games::catalog;
use crate::studio::reply::Focus;
use crate::studio::testing::{Driver, FakeNetwork};
use crate::studio::view::DIALOG_FIELD;

fn join(driver: &mut Driver, address: &str) {
    driver.type_into(&say!("class-address"), address).type_into(&say!("class-code"), FakeNetwork::CODE);
    driver.type_into(&say!("team-name"), "Foxes").submit(&say!("team-name")).finish_work();
}

#[test]
fn a_team_joins_once_and_then_only_confirms_who_it_is() {
    let mut driver = Driver::start();
    driver.press(&say!("hand-in-now")).focus = None;
    driver.press("Use the class server").check_page("join");
    assert!(matches!(driver.focus, Some(Focus::Field(DIALOG_FIELD))));
    join(&mut driver, "10.0.0.6:7650");
    driver.see(&say!("server-unreachable", address = "10.0.0.6:7650"));
    join(&mut driver, FakeNetwork::ADDRESS);
    driver.see("It is in.").check_page("handed-in").press(&say!("close"));

    driver.press(&say!("hand-in-now")).wait_for("Is that you?");
    assert_eq!(driver.network.entries.lock().unwrap().len(), 1);
    driver.press(&say!("hand-in-as-us")).wait_for("It is in.");
    let entries = driver.network.entries.lock().unwrap().clone();
    assert!(entries.len() == 2 && entries[1].0 == "Foxes" && entries[1].1.contains("Average Joe"));

    driver.press(&say!("other-team")).see(&say!("join-title"));
    assert_eq!(*driver.network.kept.lock().unwrap(), None);
}

#[test]
fn the_leader_starts_the_server_opens_it_to_the_room_and_stops_it() {
    let mut driver = Driver::start();
    driver.press(&say!("screen-tournament")).press(&say!("class-server")).see("127.0.0.1:7650").see(FakeNetwork::CODE);
    driver.press(&say!("reach-room")).see(FakeNetwork::ADDRESS).check_page("class-server");
    driver.press(&say!("leader-page"));
    assert_eq!(driver.opened, ["leader-link"]);
    driver.can_open = false;
    driver.press(&say!("projector-page")).see(&say!("link-copied-instead"));
    assert_eq!(driver.clipboard.as_deref(), Some("projector-link"));

    driver.press(&say!("server-keep")).press(&say!("preferences")).press("Deutsch").press(&say!("close"));
    assert_eq!(*driver.network.serving.lock().unwrap(), Some(Language::German));
    driver.press(&say!("server-on")).press(&say!("server-stop"));
    assert_eq!(*driver.network.serving.lock().unwrap(), None);
}

#[test]
fn a_game_that_was_chosen_on_the_leaders_page_stays_until_the_leader_switches_back() {
    let served = |driver: &Driver| driver.network.game.lock().unwrap().as_ref().unwrap().name;
    let mut driver = Driver::start();
    driver.press(&say!("screen-tournament")).press(&say!("class-server"));
    *driver.network.game.lock().unwrap() = catalog::game("chess").ok();

    driver.press(&say!("reach-room"));
    assert_eq!(served(&driver), "chess");
    driver.press(&say!("server-stop")).press(&say!("class-server"));
    assert_eq!(served(&driver), "chess");
    driver.press(&say!("class-follow", game = catalog::default_game().full_title()));
    assert_eq!(served(&driver), "connect-four");
}
