//! Graphs that are only shown, as a screen reader gets them.

use super::{Tab, serve, teams};
use crate::support::{Place, assert_has};

fn outline(tab: &mut Tab) -> String {
    tab.until("an outline", |tab| {
        let mut lists = tab.elements().into_iter().filter(|element| !element.is_inert);
        lists.find(|list| list.attributes.get("class").is_some_and(|class| class == "unseen")).map(|list| list.words)
    })
}

#[test]
fn an_entry_has_the_same_outline_for_the_leader_on_the_projector_and_for_its_team() {
    let place = Place::new();
    let class = serve(&place, "");
    let [ants] = teams(&class, ["Ants"]);
    let mut leader = class.leader();
    let read = outline(leader.press("Ants"));
    assert_has(&read, &["Start with 1 (", "\n1. ", "If “yes”, go to 2 (Change score).", "\n2. ", "Then stop."]);

    leader.press("Put the graph on the projector");
    assert_eq!(outline(&mut class.projector()), read);
    assert_eq!(outline(class.team(&ants).press("Class").press("Show the graph")), read);
}

#[test]
fn the_leader_reads_a_teams_home_made_and_loose_blocks() {
    let place = Place::new();
    let class = serve(&place, "");
    let key = class.join("Ants");
    let folder = "work/.playgraph/class/work/1";
    place.write(&format!("{folder}/blocks/bonus.yaml"), "exits: [next]\nscript: score += 1;\n");
    let graph = "start: a\nnodes: {b: {block: veto, label: '<b>Later'}, a: {block: bonus}}";
    place.write(&format!("{folder}/ours.yaml"), graph);
    let _ants = class.team(&key);
    let mut leader = class.leader();
    let read = outline(leader.press("Ants").see("It never runs."));
    let lines: Vec<&str> = read.lines().collect();
    assert!(lines.len() == 3 && lines[1].ends_with("Then stop."), "{read}");
    assert_has(lines[2], &["2. ", "It never runs. <b>Later."]);
}
