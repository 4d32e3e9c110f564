//! A team's own page after the class's tournament.

use super::{hand_in, play, serve};
use crate::support::Place;

#[test]
fn a_team_reaches_its_page_and_a_lost_game_and_sees_nothing_of_another_graph() {
    let place = Place::new();
    let class = serve(&place, "");
    let ants = class.join("Ants");
    assert_eq!(hand_in(&class, &ants, "start: a\nnodes: {a: {block: sudden-death, with: {points: -5}}}").0, 200);
    let secret = "start: secret-node\nnodes: {secret-node: {block: sudden-death, label: Secret label}}";
    assert_eq!(hand_in(&class, &class.join("Bees"), secret).0, 200);
    play(&mut class.leader(), "League");

    let mut tab = class.team(&ants);
    tab.press("Class").see("Our last tournament").press("Our page").see("What to try next").see("Lost to Bees");
    assert!(!tab.html().to_lowercase().contains("secret"));
    tab.press("Standings").see("A lost game");
    assert!(tab.press_of("Page of Ants").is_some() && tab.press_of("Page of Bees").is_none());
    tab.press("A lost game of Ants").see("The lit blocks");
    assert!(!tab.html().to_lowercase().contains("secret"));
}
