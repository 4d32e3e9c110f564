//! The way in, and the end of a key.

use serde_json::{Value, json};

use super::class::request;
use super::{Class, Tab, serve};
use crate::support::{Place, assert_has};

const ATTEMPT: &str = "5f0c9a7e41d2b8360c7a19e4";
const OTHER_ATTEMPT: &str = "9d41c07be2a35f6810bd47ac";

fn join_page(class: &Class, code: &str, attempt: &str) -> Tab {
    let mut tab = Tab::knock(class.host(), json!({"arrival": {"code": code, "attempt": attempt}}));
    tab.see("Join the class");
    tab
}

fn key_from(tab: &mut Tab) -> String {
    tab.notice("key").as_str().unwrap().to_owned()
}

fn join_from_editor(class: &Class, code: &str, name: &str, attempt: &str) -> Value {
    let form = json!({"code": code, "name": name, "attempt": attempt}).to_string();
    request(class.host(), "join", "", Some(form.as_bytes())).unwrap().1
}

fn end_of(class: &Class, role: &str, key: &str) -> Value {
    Tab::knock(class.host(), json!({"role": role, "key": key})).notice("ended")
}

#[test]
fn a_team_joins_with_the_links_code_in_the_language_that_it_chooses() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut tab = join_page(&class, class.fact("code"), ATTEMPT);
    tab.see("The leader can see your team’s work").press("Join").see("Your team needs a name");
    tab.press("Deutsch").see("Euer Team braucht einen Namen").fill("Teamname", "<b>Eulen").press("Beitreten");
    let preferences = tab.commands.iter().find_map(|command| command.get("keep-preferences")).unwrap().clone();
    let mut studio = Tab::knock(class.host(), json!({"key": key_from(&mut tab), "preferences": preferences}));
    studio.see("Spielen");
    assert_has(studio.notice("words")["lost"].as_str().unwrap(), &["Keine Verbindung"]);
}

#[test]
fn a_wrong_code_or_a_taken_name_is_explained_and_what_was_typed_stays() {
    let place = Place::new();
    let class = serve(&place, "");
    class.join("Ants");
    let mut tab = join_page(&class, "", ATTEMPT);
    tab.fill("Team name", "ants").press("Join").see("Type the join code");
    tab.fill("Join code", "AAAAAA").press("Join").see("That is not the join code");
    tab.fill("Join code", &class.fact("code").to_lowercase()).press("Join").see("There is a team “Ants” already");
}

#[test]
fn a_join_whose_answer_is_lost_can_be_tried_again_but_only_by_the_same_device() {
    let place = Place::new();
    let class = serve(&place, "");
    let code = class.fact("code").to_owned();
    let lost = join_from_editor(&class, &code, "Ants", ATTEMPT);
    for stranger in [OTHER_ATTEMPT, ""] {
        assert_eq!(join_from_editor(&class, &code, "Ants", stranger)["refused"], "team-name-taken");
    }
    drop(class);

    let class = serve(&place, "");
    assert_eq!(join_from_editor(&class, &code, "Ants", ATTEMPT)["team"], lost["team"]);
    let mut tab = join_page(&class, &code, ATTEMPT);
    let key = key_from(tab.fill("Team name", "Ants").press("Join"));
    tab.reconnect(class.host());
    assert_eq!(key_from(&mut tab), key, "a page that was cut off is given its key again");
    class.team(&key).press("Play");
    assert_eq!(end_of(&class, "team", lost["token"].as_str().unwrap()), "unknown");

    request(class.host(), "sign-out", &key, Some(b"")).unwrap();
    assert_eq!(join_from_editor(&class, &code, "Ants", ATTEMPT)["refused"], "team-name-taken");
}

#[test]
fn a_key_opens_only_its_own_roles_page() {
    let place = Place::new();
    let class = serve(&place, "");
    let team = class.join("Ants");
    let keys = [("team", team.as_str()), ("leader", class.key("leader")), ("projector", class.key("projector"))];
    for (role, _) in keys {
        for (_, key) in keys.iter().filter(|(own, _)| *own != role) {
            assert_eq!(end_of(&class, role, key), "unknown");
        }
    }
    let leader = Tab::open(class.host(), "leader", "");
    assert!(leader.shows("the leader’s secret link") && !leader.html().contains(class.fact("code")));
    Tab::open(class.host(), "projector", "").see("Open this page from the leader’s page");
}

#[test]
fn signing_out_ends_every_page_of_that_key_and_the_join_page_says_why() {
    let place = Place::new();
    let class = serve(&place, "");
    let key = class.join("Ants");
    let tabs = [class.team(&key), class.team(&key)];
    request(class.host(), "sign-out", &key, Some(b"")).unwrap();
    for mut tab in tabs {
        assert_eq!(tab.notice("ended"), "signed-out");
    }
    assert_eq!(end_of(&class, "team", &key), "signed-out");
    Tab::knock(class.host(), json!({"arrival": {"farewell": "signed-out"}})).see("You are signed out");
}
