//! The debrief of the class's tournament, and whose rules it tells to whom.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{Tab, hand_in, serve};
use crate::support::Place;

/// The file's name and content.
fn download(tab: &mut Tab, button: &str) -> (String, Vec<u8>) {
    tab.commands.clear();
    tab.press(button);
    let file = tab.until("the file", |tab| tab.commands.iter().find_map(|command| command.get("download").cloned()));
    (file["name"].as_str().unwrap().to_owned(), STANDARD.decode(file["content"].as_str().unwrap()).unwrap())
}

fn report(tab: &mut Tab) -> String {
    String::from_utf8(download(tab, "Report to print").1).unwrap()
}

#[test]
fn a_rivals_rule_is_told_only_while_the_graphs_are_revealed() {
    let place = Place::new();
    let class = serve(&place, "--game price-war --scenario rounds=3");
    let [ants, _] = [("Ants", 5), ("Bees", 7)].map(|(name, price)| {
        let token = class.join(name);
        let rule = format!("game: price-war\nstart: a\nnodes: {{a: {{block: set-price, with: {{price: {price}}}}}}}");
        assert_eq!(hand_in(&class, &token, &rule).0, 200);
        token
    });
    let mut leader = class.leader();
    leader.press("Tournament").fill("Games", "2").press("Start the tournament");
    leader.see("Ants earned most").see("Set price to 5.").see("Set price to 7.");
    assert_eq!(download(&mut leader, "Data as CSV").0, "rounds.csv");

    let mut team = class.team(&ants);
    team.press("Class").press("Results").see("Set price to 5.").see_no("Set price to 7.");
    assert!(team.press_of("Data as CSV").is_none());
    let (name, handout) = download(&mut team, "Our handout");
    assert!(name == "handout-ants.pdf" && handout.starts_with(b"%PDF"));
    assert!(!report(&mut leader).contains("Set price to"));

    leader.press("Reveal the graphs");
    team.see("Set price to 7.");
    assert!(report(&mut team).contains("Set price to 7."));
    leader.press("Hide the graphs");
    team.see_no("Set price to 7.");
    assert!(!report(&mut team).contains("Set price to"));
}
