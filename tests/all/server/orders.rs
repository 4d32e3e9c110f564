//! Only the leader's page can give the leader's orders.

use serde_json::{Value, json};

use super::{CLASS_FILE, Class, Tab, close_dialog, serve, teams};
use crate::support::Place;

/// The steps of each order, and words that it brings onto the leader's page or takes off it.
/// A step is a button's name, or `FIELD=TEXT`.
const ORDERS: [(&[&str], &str); 21] = [
    (&["Helped: Ants"], "Asks for help"),
    (&["Pause all screens"], "screens are paused"),
    (&["Resume all screens"], "screens are paused"),
    (&["Ants", "Put the graph on the projector"], "Take it off the projector"),
    (&["Take it off the projector"], "Take it off the projector"),
    (&["Send to everyone …", "2. Never miss a win", "Send"], "Stop sending"),
    (&["Stop sending"], "Stop sending"),
    (&["Bees", "Rename", "Team name=Owls", "Rename"], "Owls"),
    (&["Owls", "Let back in"], "signs the team’s other devices out"),
    (&["Cats", "Remove …", "Remove"], "Cats"),
    (&["Invite", "New join code"], FIRST_CODE),
    (&["Tournament", "Close hand-ins"], "Open hand-ins"),
    (&["Open hand-ins"], "Open hand-ins"),
    (&["Reveal the graphs"], "Hide the graphs"),
    (&["Start the tournament"], "Stop the tournament"),
    (&["Stop the tournament"], "Stop the tournament"),
    (&["Study", "Begin the study"], "A study is open"),
    (&["End the study …", "End the study"], "A study is open"),
    (&["Settings", "Most steps for a move=5000", "Apply"], "The limit is set."),
    (&["Connect-four", "Dots and boxes"], "5 × 5"),
    (&["Delete the class’s data …", "Delete the class’s data"], "the join code"),
];
/// Stands for the join code that the class began with.
const FIRST_CODE: &str = "CODE";

fn event_for(step: &str, leader: &mut Tab) -> Value {
    match step.split_once('=') {
        Some((field, typed)) => json!({"type": [leader.field(field), typed]}),
        None => leader.until(step, |tab| tab.press_of(step)),
    }
}

/// A page that connects again is shown the class as it is at that moment.
fn shows_now(class: &Class, leader: &mut Tab, words: &str) -> bool {
    leader.reconnect(class.host());
    leader.send(json!({"window": {"size": {"width": 1366, "height": 768}, "is_dark": false}})).shows(words)
}

#[test]
fn what_the_leader_presses_does_nothing_on_any_other_page() {
    let place = Place::new();
    // With this player a tournament lasts until it is stopped.
    place.write("work/tournament.yaml", "games: 1000\nplayers: [hand-ins/, 'mcts:1000000']");
    let class = serve(&place, "");
    let [ants, ..] = teams(&class, ["Ants", "Bees", "Cats"]);
    let mut leader = class.leader();
    let mut others = [("team", ants.as_str()), ("projector", class.key("projector")), ("leader", "")]
        .map(|(role, key)| Tab::resume(class.host(), role, key, &leader.session));
    others[0].press("Ask for help");

    for (steps, words) in ORDERS {
        let words = if words == FIRST_CODE { class.fact("code") } else { words };
        let mut was_shown = false;
        for step in steps {
            let event = event_for(step, &mut leader);
            was_shown = shows_now(&class, &mut leader, words);
            let stored = place.read(CLASS_FILE);
            for page in &mut others {
                assert!(!page.send(event.clone()).html().contains(class.key("leader")), "{step}");
            }
            assert_eq!(place.read(CLASS_FILE), stored, "{step}");
            assert_eq!(shows_now(&class, &mut leader, words), was_shown, "{step}");
            leader.send(event);
        }
        // So these very events are an order, when they come from the leader.
        leader.until(&steps.join(", "), |tab| (tab.shows(words) != was_shown).then_some(()));
        close_dialog(&mut leader);
    }
}

#[test]
fn no_other_key_opens_the_leaders_page() {
    let place = Place::new();
    let class = serve(&place, "");
    for key in [class.join("Ants").as_str(), class.key("projector"), class.fact("code")] {
        let mut page = Tab::knock(class.host(), json!({"role": "leader", "key": key}));
        assert_eq!((page.notice("ended"), page.html()), (json!("unknown"), String::new()));
    }
}
