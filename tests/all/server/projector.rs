//! The projector's page.

use serde_json::json;

use super::{Class, Tab, hand_in, play, serve, teams};
use crate::support::{Place, fond_of};

const LONG_NAME: &str = "Donaudampfschifffahrtskapitäne";

fn many_teams(class: &Class, count: u32) -> Vec<String> {
    let mut names: Vec<String> = (1..count).map(|number| format!("Team {number:02}")).collect();
    names.push(LONG_NAME.to_owned());
    for (name, number) in names.iter().zip(0..) {
        assert_eq!(hand_in(class, &class.join(name), &fond_of(1 + number % 7, "Idea")).0, 200);
    }
    names
}

/// The words of each page, from one round through them.
fn pages(projector: &mut Tab) -> Vec<String> {
    let mut pages = std::collections::BTreeMap::new();
    loop {
        let words = projector.words();
        let counter = words.lines().find_map(|line| line.split_once("· page ")).unwrap().1.to_owned();
        let all: usize = counter.split_once(" of ").unwrap().1.parse().unwrap();
        pages.insert(counter, words);
        if pages.len() == all {
            return pages.into_values().collect();
        }
        projector.press("Next page");
    }
}

/// That of the first label in the slide with these words, as a share of the slide's width.
fn type_size(projector: &Tab, words: &str) -> f32 {
    let elements = projector.elements();
    let number = |words: &String| words.parse::<f32>().unwrap();
    let width = elements.iter().find_map(|slide| slide.attributes.get("data-width")).map(number).unwrap();
    let mut labels = elements.iter().filter(|label| label.words.trim() == words);
    labels.find_map(|label| label.attributes.get("font-size")).map(number).unwrap() / width
}

#[test]
fn it_shows_the_way_in_and_who_has_handed_in_and_then_the_results_with_replays() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut projector = class.projector();
    projector.see(class.fact("code")).see(class.host());
    teams(&class, ["Ants", "Bees"]);
    class.join("Cats");
    projector.see("3 teams, 2 handed in").see("Cats");

    play(&mut class.leader(), "League");
    projector.see("Standings").see_no(class.fact("code")).see("Move 1 of").see("Move 2 of");
    let slide = projector.elements().into_iter().find_map(|mut slide| slide.attributes.remove("data-picture"));
    projector.send(json!({"picture": [slide, "miss"]})).see(class.fact("code"));
    projector.send(json!({"key": {"key": "PageDown", "code": "PageDown"}})).see("Standings");
}

#[test]
fn a_table_of_33_has_every_rank_in_large_type_and_no_name_is_broken() {
    let place = Place::new();
    let class = serve(&place, "");
    let names = many_teams(&class, 33);
    let mut projector = class.projector();
    projector.see("33 teams, 33 handed in").see(LONG_NAME);
    play(&mut class.leader(), "League");
    projector.see("page 1 of 4").see_no("being played");
    assert!(type_size(&projector, "1") > 0.02);

    let pages = pages(&mut projector);
    for name in &names {
        assert!(pages.iter().any(|page| page.lines().any(|line| line == name)), "{name} in {pages:?}");
    }
    // With nobody to press anything.
    projector.see("page 1 of 4").see("page 2 of 4");
}

#[test]
fn a_bracket_of_17_shows_the_final_every_round_and_every_rank() {
    let place = Place::new();
    let class = serve(&place, "");
    let names = many_teams(&class, 17);
    play(&mut class.leader(), "Knockout");
    let mut projector = class.projector();
    projector.see("Final").see(" wins");
    assert!(type_size(&projector, "Final") > 0.015);

    let pages = pages(&mut projector);
    for round in ["Round 1 ·", "Round 2 ·", "Quarter-finals"] {
        assert!(pages.iter().any(|page| page.contains(round)), "{round} in {pages:?}");
    }
    let tables = pages.iter().filter(|page| page.contains("Standings ·")).cloned().collect::<String>();
    assert!(names.iter().all(|name| tables.contains(name)), "{tables}");
}

#[test]
fn it_follows_the_graph_or_the_game_that_the_leader_puts_there_and_shows_a_pause() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut ants = class.team(&class.join("Ants"));
    let mut leader = class.leader();
    let mut projector = class.projector();
    leader.press("Ants").press("Put the graph on the projector");
    projector.see("Average Joe").see("For each direction").see_no(class.fact("code"));
    ants.press("Lessons").press("Always play the middle");
    projector.see_no("For each direction");

    ants.press("Play");
    leader.press("Game").press("Put the game on the projector");
    projector.see("It is the turn of");
    leader.send(json!("dismiss")).press("Pause all screens");
    projector.see("Pause: eyes to the front");
    leader.press("Resume all screens").press("Take it off the projector");
    projector.see(class.fact("code")).see_no("Pause");
}

#[test]
fn a_drawn_game_says_why() {
    let place = Place::new();
    place.write("work/tournament.yaml", "game: tic-tac-toe\nplayers: [perfect, mcts:1000]\n");
    let class = serve(&place, "");
    let mut leader = class.leader();
    leader.press("Tournament").fill("Games", "2").fill("Random moves", "0").press("Start the tournament");
    class.projector().see("Draw. The board is full");
}

#[test]
fn its_language_outlasts_a_reload_and_it_can_change_nothing() {
    let place = Place::new();
    let class = serve(&place, "");
    teams(&class, ["Ants"]);
    let before = place.read("work/.playgraph/class/class.json");
    let mut projector = class.projector();
    projector.press("Results").see("No tournament has been started yet").press("Deutsch").press("Mitmachen");
    assert!(projector.commands.iter().any(|command| command["keep-preferences"]["language"] == "de"));
    Tab::resume(class.host(), "projector", class.key("projector"), &projector.session).see("Adresse");

    let mut as_leader = Tab::knock(class.host(), json!({"role": "leader", "key": class.key("projector")}));
    assert_eq!(as_leader.notice("ended"), "unknown");
    assert_eq!(hand_in(&class, class.key("projector"), &fond_of(1, "Idea")).0, 403);
    assert_eq!(place.read("work/.playgraph/class/class.json"), before);
}
