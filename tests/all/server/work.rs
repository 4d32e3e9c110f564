//! A team's strategies on the server: kept, shared between devices, and out of other teams' reach.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use super::{Tab, serve};
use crate::support::{Place, assert_has, files_under, fond_of};

const FIRST_FILE: &str = "work/.playgraph/class/work/1/my-strategy.yaml";
const CENTRE: &str = "Add 100 in the centre";

fn begin_strategy(tab: &mut Tab) -> &mut Tab {
    tab.press("My strategies").press("New strategy").press("Prefer the centre").see(CENTRE)
}

#[test]
fn an_edit_is_on_the_disk_once_it_is_answered_and_a_killed_server_returns_to_it() {
    let place = Place::new();
    let class = serve(&place, "");
    let key = class.join("Ants");
    let (mut builder, mut learner) = (class.team(&key), class.team(&key));
    learner.press("Lessons").press("Always play the middle").press("Play");
    begin_strategy(&mut builder);
    assert_has(&place.read(FIRST_FILE), &["prefer-center"]);

    drop(class);
    let class = serve(&place, "");
    Tab::resume(class.host(), "team", &key, &builder.session).see(CENTRE).see_no("Start the match");
    Tab::resume(class.host(), "team", &key, &learner.session).see("Swap seats").press("Build").see("Start the match");
    class.team(&key).see(CENTRE);
}

#[test]
fn two_devices_see_each_others_edits_and_another_team_sees_none() {
    let place = Place::new();
    let class = serve(&place, "");
    let key = class.join("Ants");
    let mut one = class.team(&key);
    begin_strategy(&mut one);
    let mut other = class.team(&key);
    other.see(CENTRE).press("Sudden death");
    one.fill("Points", "37");
    other.see("Add 37 in the centre").press("Undo");
    let saved = place.read(FIRST_FILE);
    assert!(saved.contains("37") && !saved.contains("sudden-death"), "{saved}");

    let mut stranger = Tab::resume(class.host(), "team", &class.join("Bees"), &one.session);
    stranger.press("Build").press("My strategies").see("You have no strategy of your own yet.");
    assert!(!stranger.html().contains(&*place.path("work").to_string_lossy()));
}

#[test]
fn a_file_goes_up_in_pieces_and_comes_down_again() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut tab = class.team(&class.join("Ants"));
    let file = fond_of(3, "Idea");
    for (number, piece) in file.as_bytes().chunks(40).enumerate() {
        let content = STANDARD.encode(piece);
        tab.send(
            json!({"upload": {"name": "idea.yaml", "size": file.len(), "offset": 40 * number, "content": content}}),
        );
    }
    tab.see("“Idea” is now one of your strategies.").press("Actions for Idea").press("Download");
    let download = tab.commands.iter().find_map(|command| command.get("download")).unwrap();
    assert_eq!(download["name"], "idea.yaml");
    place.write("home/idea.yaml", STANDARD.decode(download["content"].as_str().unwrap()).unwrap());
    place.stdout("check home/idea.yaml");

    tab.send(json!({"upload": {"name": "a", "size": u64::MAX, "offset": 0, "content": ""}})).see("more than 256 KB");
    tab.send(json!({"upload": {"name": "b", "size": 3, "offset": 0, "content": "???"}})).see("did not arrive whole");
}

#[test]
fn the_leaders_own_lessons_and_rules_reach_a_team_and_their_strategies_do_not() {
    let place = Place::new();
    let goal = std::fs::read_to_string(crate::support::project("lessons/1-middle.yaml")).unwrap();
    place.write("work/lessons/ours.yaml", goal.replace("Always play the middle", "Our own lesson"));
    place.write("work/house-rules.yaml", "forbid: [sudden-death]");
    place.write("work/secret.yaml", fond_of(2, "Secret"));
    let class = serve(&place, "");
    let mut tab = class.team(&class.join("Ants"));
    begin_strategy(&mut tab).see_no("Sudden death").press("Tournament").see("Who plays").see_no("Secret");
    tab.press("Lessons").press("Our own lesson").see("Test it");
    let own = files_under(&place.path("work/.playgraph/class/work/1"));
    assert!(own.iter().any(|(path, _)| path.ends_with("lesson-ours.yaml")));
}
