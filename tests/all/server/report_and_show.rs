//! The report and the show of the class's tournament.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use super::{Tab, hand_in, play, remove, rename, serve, teams};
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

/// Skips ahead until the leader's page has these words.
fn skip_to(leader: &mut Tab, words: &str) {
    for _ in 0..40 {
        if leader.shows(words) {
            return;
        }
        leader.send(json!({"key": {"key": "Enter", "code": "Enter"}}));
    }
    panic!("The show has no {words}");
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
    leader.press("Start the show").see("Space");
    projector.see_no(" wins").see("Dogs").see_no("Space");
    skip_to(&mut leader, "Who will win");
    projector.see("Tap your guess");

    let mut tablet = class.leader();
    tablet.see("The projector has the show").press("Tournament").press("Next");
    projector.see("Move 3");
    tablet.press("Leave");
    projector.see("The show begins soon").see_no(" wins");
    leader.press("Reveal the results now").see("Pairings and games");
    projector.see(" wins").see("How to join");
}

#[test]
fn no_page_has_the_results_before_the_podium_and_teams_guess_until_a_game_starts() {
    let place = Place::new();
    let class = serve(&place, "");
    let [ants, bees] = teams(&class, ["Ants", "Bees"]);
    let (mut leader, mut projector) = (class.leader(), class.projector());
    let (mut ants, mut bees, mut rude) = (class.team(&ants), class.team(&bees), class.team(&class.join("Rude")));
    leader.press("Tournament").press("Start as a show").see("Nobody sees the results");
    projector.see("The show begins soon");
    ants.press("Class").press("Results").see("a secret until the show");
    for tab in [&leader, &projector, &ants] {
        assert!(!tab.shows("Standings") && tab.press_of("Report to print").is_none());
    }

    leader.press("Start the show").see("Space");
    skip_to(&mut leader, "Who will win");
    ants.see("Who will win").press("Guess: Bees").press("Guess: Ants").see("You think that Ants");
    bees.see("Who will win").press("Guess: Bees");
    rude.see("Who will win").press("Guess: Bees");
    projector.see("1 vote").see("2 votes");
    remove(&mut leader, "Rude");
    projector.see_no("2 votes");

    leader.press("Tournament").press("Next");
    ants.see_no("Who will win").see("a secret until the show");
    leader.press("Pause");
    while !leader.shows("The guesses are in") {
        leader.press("Back");
    }
    assert!(class.team(&class.join("Late")).press_of("Guess: Ants").is_none());

    skip_to(&mut leader, "The podium");
    assert!(!ants.press("Our team").press("Results").shows("Standings"));
    skip_to(&mut leader, "Who guessed best?");
    projector.see("1 of 1 right");
    ants.see("Standings");
}

#[test]
fn a_struck_name_ends_the_show() {
    let place = Place::new();
    let class = serve(&place, "");
    teams(&class, ["Ants", "Rude"]);
    let mut leader = class.leader();
    let mut projector = class.projector();
    play(&mut leader, "League");
    leader.press("Start the show").see("Space");
    projector.see("Rude").see_no("How to join");
    rename(&mut leader, "Rude", "Bees");
    projector.see_no("Rude").see("The show begins soon");
    leader.press("Tournament").press("Start the show");
    projector.see("Bees").see_no("Rude");
}

/// Its file's name, and the number of its pages.
fn certificates(tab: &mut Tab, button: &str) -> (String, usize) {
    tab.commands.clear();
    tab.press(button);
    let download =
        tab.until("the certificates", |tab| tab.commands.iter().find_map(|command| command.get("download").cloned()));
    let content = STANDARD.decode(download["content"].as_str().unwrap()).unwrap();
    (download["name"].as_str().unwrap().to_owned(), String::from_utf8_lossy(&content).matches("/MediaBox").count())
}

#[test]
fn the_leader_gets_every_teams_certificate_and_a_team_only_its_own() {
    let place = Place::new();
    let class = serve(&place, "");
    let [_, bees, _] = teams(&class, ["Ants", "Bees", "Cats"]);
    let mut leader = class.leader();
    play(&mut leader, "League");
    assert_eq!(certificates(&mut leader, "Certificates"), ("certificates.pdf".to_owned(), 6));
    let mut tab = class.team(&bees);
    assert_eq!(
        certificates(tab.press("Class").press("Results"), "Our certificate"),
        ("certificate-bees.pdf".to_owned(), 2)
    );
    let mut late = class.team(&class.join("Dogs"));
    assert!(!late.press("Class").press("Results").see("Report to print").shows("ertificate"));
    remove(&mut leader, "Cats");
    assert_eq!(certificates(leader.press("Tournament").see("Removed team 3"), "Certificates").1, 4);
}

#[test]
fn only_the_leader_is_told_that_two_teams_play_alike() {
    let place = Place::new();
    let class = serve(&place, "");
    let keys = ["Ants", "Bees"].map(|name| class.join(name));
    for key in &keys {
        assert_eq!(hand_in(&class, key, &crate::support::fond_of(3, "Idea")).0, 200);
    }
    let mut leader = class.leader();
    play(&mut leader, "League");
    leader.see("These play exactly alike: Ants & Bees");
    let mut team = class.team(&keys[0]);
    team.press("Class").press("Results").see("Standings");
    for page in [team.html(), class.projector().see("Bees").html(), report(&mut leader), report(&mut team)] {
        assert!(!page.contains("exactly alike"));
    }
}
