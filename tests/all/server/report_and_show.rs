//! The report and the show of the class's tournament.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use super::{Tab, hand_in, play, rename, serve, teams};
use crate::support::{Place, assert_has};

fn report(tab: &mut Tab) -> String {
    tab.commands.clear();
    tab.press("Report to print");
    let download =
        tab.until("the report", |tab| tab.commands.iter().find_map(|command| command.get("download").cloned()));
    assert_eq!(download["name"], "report.html");
    String::from_utf8(STANDARD.decode(download["content"].as_str().unwrap()).unwrap()).unwrap()
}

#[test]
fn a_report_has_the_results_and_nothing_of_any_graph_whoever_asks() {
    let place = Place::new();
    let class = serve(&place, "");
    let [ants] = teams(&class, ["Ants"]);
    let secret = "name: Secret name\nabout: Secret plan\nstart: secret-node
blocks: {secret-block: {exits: [next], script: 'let secret = column; score += secret;'}}
nodes: {secret-node: {block: secret-block, label: Secret label}, secret-loose: {block: veto}}";
    assert_eq!(hand_in(&class, &class.join("Bees"), secret).0, 200);
    place.write("work/hand-ins/broken.yaml", "name: Cats\nstart: a\nnodes: {a: {block: secret-idea}}\n");
    let mut leader = class.leader();
    play(&mut leader, "League");
    leader.see("secret-idea");

    let mut tab = class.team(&ants);
    for page in [report(&mut leader), report(tab.press("Class").press("Results"))] {
        assert_has(&page, &["Ants", "Bees", "Standings", "id=\"replays\""]);
        assert!(!page.to_lowercase().contains("secret") && !page.contains(&*place.path("work").to_string_lossy()));
    }
    assert!(tab.press_of("Start the show").is_none());
}

#[test]
fn a_struck_name_is_in_no_later_report() {
    let place = Place::new();
    let class = serve(&place, "");
    teams(&class, ["Ants", "Rude"]);
    let mut leader = class.leader();
    play(&mut leader, "League");
    assert!(report(&mut leader).contains("Rude"));
    rename(&mut leader, "Rude", "Bees");
    let page = report(leader.press("Tournament"));
    assert!(page.contains("Bees") && !page.contains("Rude"));
}

#[test]
fn the_leader_turns_the_slides_from_any_page_and_the_projector_follows() {
    let place = Place::new();
    let class = serve(&place, "");
    teams(&class, ["Ants", "Bees", "Cats", "Dogs"]);
    let mut leader = class.leader();
    let mut projector = class.projector();
    play(&mut leader, "Knockout");
    projector.see(" wins");
    leader.press("Start the show").see("Skip ahead");
    projector.see_no(" wins").see("Dogs").see_no("Skip ahead");
    leader.send(json!({"key": {"key": "Enter", "code": "Enter"}}));
    projector.see("Game 1");

    let mut tablet = class.leader();
    tablet.see("The projector has the show").press("Tournament").press("Play");
    projector.see("Move 4");
    tablet.press("Leave");
    leader.see("Pairings and games");
    projector.see(" wins").see("How to join");
}

#[test]
fn a_struck_name_ends_the_show() {
    let place = Place::new();
    let class = serve(&place, "");
    teams(&class, ["Ants", "Rude"]);
    let mut leader = class.leader();
    let mut projector = class.projector();
    play(&mut leader, "League");
    leader.press("Start the show").see("Skip ahead");
    projector.see("Rude").see_no("How to join");
    rename(&mut leader, "Rude", "Bees");
    projector.see("Bees").see_no("Rude").see("Standings");
    leader.press("Tournament").see("Start the show");
}
