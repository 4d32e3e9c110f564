//! The leader's page, and what it asks of the room.

use serde_json::{Value, json};

use super::{Class, Tab, hand_in, serve, teams};
use crate::support::{Place, files_under, fond_of, project};

/// The names on the cards, in their order.
fn cards(leader: &Tab, names: &[&'static str]) -> Vec<&'static str> {
    let words = leader.words();
    words.lines().filter_map(|line| names.iter().find(|name| **name == line).copied()).collect()
}

fn send_lesson(leader: &mut Tab, title: &str) {
    leader.press("Send to everyone …").press(title).press("Send");
}

fn downloads(tab: &Tab) -> Vec<&Value> {
    tab.commands.iter().filter_map(|command| command.get("download")?.get("name")).collect()
}

fn team_page(class: &Class, name: &str) -> Tab {
    class.team(&class.join(name))
}

#[test]
fn an_empty_room_shows_the_way_in_and_then_each_team_as_it_works_and_leaves() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut leader = class.leader();
    leader.see("No teams yet").see(class.fact("code"));

    let key = class.join("Ants");
    leader.see("Ants").see("Not connected").see("Not handed in");
    let mut ants = class.team(&key);
    ants.press("Lessons");
    leader.see("In “Lessons”");
    ants.press("Always play the middle");
    leader.see("Lesson: Always play");
    hand_in(&class, &key, &fond_of(1, "Idea"));
    leader.see("Version 1 handed in");
    drop(ants);
    leader.see("Not connected");
}

#[test]
fn a_thumbnail_is_sent_again_only_when_its_own_graph_changes() {
    let place = Place::new();
    let class = serve(&place, "");
    let cats = class.join("Cats");
    let mut bees = team_page(&class, "Bees");
    let mut leader = class.leader();
    leader.see("Builds “Average Joe”");

    let is_drawing = |html: &str| ["<path", "<rect", "<text", "<circle"].iter().any(|tag| html.starts_with(tag));
    let drawings_until = |leader: &mut Tab, words: &str| {
        let mut count = 0;
        while !leader.shows(words) {
            let patch = leader.receive(words);
            let parts = patch["parts"].as_object().into_iter().flatten();
            count += parts.filter(|(_, html)| is_drawing(html.as_str().unwrap())).count();
        }
        count
    };
    bees.press("Lessons");
    assert_eq!(drawings_until(&mut leader, "In “Lessons”"), 0);
    bees.press("Ask for help");
    assert_eq!(drawings_until(&mut leader, "Asks for help"), 0);
    hand_in(&class, &cats, &std::fs::read_to_string(project("strategies/fox.yaml")).unwrap());
    assert!(drawings_until(&mut leader, "Version 1") > 0);
}

#[test]
fn teams_that_ask_for_help_come_first_in_their_order_until_someone_clears_it() {
    let place = Place::new();
    let class = serve(&place, "");
    let names = ["Ants", "Bees", "Cats"];
    let keys = names.map(|name| class.join(name));
    let [_, mut bees, mut cats] = keys.each_ref().map(|key| class.team(key));
    cats.press("Ask for help");
    bees.press("Ask for help");
    let mut leader = class.leader();
    assert_eq!(cards(leader.see("Asks for help"), &names), ["Cats", "Bees", "Ants"]);

    let mut cats = Tab::resume(class.host(), "team", &keys[2], &cats.session);
    cats.see("Cancel help");
    leader.press("Helped: Cats");
    cats.see("Ask for help");
    assert_eq!(cards(&leader, &names), ["Bees", "Ants", "Cats"]);
    leader.press("Settings").see("One asks for help");
    bees.press("Cancel help");
    leader.see_no("One asks for help");
}

#[test]
fn a_paused_screen_takes_no_press_key_or_file_until_the_leader_resumes() {
    let place = Place::new();
    let class = serve(&place, "");
    let key = class.join("Ants");
    let mut ants = class.team(&key);
    let stale_press = ants.press_of("Lessons").unwrap();
    let help_key = json!({"key": {"key": "F1", "code": "F1"}});
    let mut leader = class.leader();
    leader.press("Pause all screens").see("screens are paused");

    ants.see("Time for a short pause");
    ants.send(stale_press).send(help_key.clone()).send(json!("dismiss")).see("Time for a short pause");
    let dropped_file = json!({"upload": {"name": "idea.yaml", "size": 3, "offset": 0, "content": "e30K"}});
    ants.send(dropped_file);
    class.team(&key).see("Time for a short pause");
    team_page(&class, "Latecomers").see("Time for a short pause");

    leader.press("Resume all screens");
    ants.see_no("Time for a short pause");
    assert!(ants.press_of("Ask for help").is_some() && !ants.shows("Always play the middle"));
    assert!(ants.send(help_key).press_of("Ask for help").is_none(), "the key now opens a dialog");
}

#[test]
fn a_restart_ends_the_pause_so_that_nobody_stays_locked_out() {
    let place = Place::new();
    let class = serve(&place, "");
    let key = class.join("Ants");
    class.leader().press("Pause all screens");
    drop(class);
    serve(&place, "").team(&key).press("Lessons").see("Always play the middle");
}

#[test]
fn a_lesson_that_is_sent_opens_everywhere_and_once_for_a_team_that_comes_later() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut ants = team_page(&class, "Ants");
    let mut leader = class.leader();
    send_lesson(&mut leader, "2. Never miss a win");
    ants.see("overlooks its own four in a row");
    leader.see("has reached 1 of 1");

    let key = class.join("Bees");
    let mut bees = class.team(&key);
    bees.see("overlooks its own four in a row").press("Lessons").press("Always play the middle");
    let mut bees = Tab::resume(class.host(), "team", &key, &bees.session);
    assert!(!bees.see("Give points to the middle").shows("overlooks its own four in a row"));

    leader.see("has reached 2 of 2").press("Stop sending");
    assert!(!team_page(&class, "Cats").shows("overlooks its own four in a row"));
}

#[test]
fn a_starting_strategy_comes_from_the_folder_or_a_team_and_replaces_nothing() {
    let place = Place::new();
    place.write("work/seedling.yaml", fond_of(2, "Seedling"));
    place.write("work/broken.yaml", "nodes: [");
    let class = serve(&place, "");
    let bees = class.join("Bees");
    hand_in(&class, &bees, &fond_of(5, "Honey"));
    let _ants = team_page(&class, "Ants");
    let mut leader = class.leader();
    leader
        .press("Send to everyone …")
        .press("A starting strategy")
        .see("A file that cannot be read")
        .see("Average Joe");
    leader.press("Seedling").press("Send").see("Builds “Seedling”");
    leader.press("Send to everyone …").press("A starting strategy").press("Bees").press("Send");
    leader.see_no("Builds “Seedling”").see("Builds “");

    let files = files_under(&place.path("work/.playgraph"));
    assert!(files.iter().any(|(_, content)| content.contains("name: Seedling")), "the team keeps what it had open");
    assert_eq!(place.read("work/seedling.yaml"), fond_of(2, "Seedling"));
}

#[test]
fn a_team_is_told_while_its_work_is_on_the_projector() {
    let place = Place::new();
    let class = serve(&place, "");
    let (mut ants, mut bees) = (team_page(&class, "Ants"), team_page(&class, "Bees"));
    let mut leader = class.leader();
    leader.press("Ants").press("Put the graph on the projector");
    ants.see("Your graph is on the projector");
    assert!(!bees.press("Lessons").shows("on the projector"));
    leader.press("Game").see("no game going");
    ants.press("Play");
    leader.press("Put the game on the projector");
    ants.see("Your game is on the projector");
    leader.send(json!("dismiss")).see("The projector shows the game of Ants.").press("Take it off the projector");
    ants.see_no("on the projector");
}

#[test]
fn a_card_leads_to_versions_a_new_name_a_way_back_in_and_removal() {
    let place = Place::new();
    let class = serve(&place, "");
    let [ants, _] = teams(&class, ["Ants", "Bees"]);
    let mut leader = class.leader();
    leader.press("Ants").press("Entry").press("Download version 1*");
    assert_eq!(downloads(&leader), ["team-1-1.yaml"]);

    leader.press("Rename").fill("Team name", "bees").press("Rename").see("There is a team");
    leader.fill("Team name", "<b>Owls</b>").press("Rename").see_no("Ants");
    leader.press("<b>Owls</b>").press("Let back in").see("signs the team’s other devices out");
    let words = leader.words();
    let code = words.lines().skip_while(|line| *line != "Join code").nth(1).unwrap();
    let (status, answer) = class.try_join(code, "");
    assert_eq!((status, &answer["name"]), (200, &json!("<b>Owls</b>")));
    assert_eq!(hand_in(&class, &ants, &fond_of(1, "Idea")).0, 401);

    leader.send(json!("dismiss")).press("Bees").press("Remove …").see("Remove Bees from the class?").press("Remove");
    leader.see("One team, 1 handed in").see_no("Bees");
}

#[test]
fn a_second_tap_on_close_hand_ins_does_not_open_them_again() {
    let place = Place::new();
    let class = serve(&place, "");
    let key = class.join("Ants");
    let mut leader = class.leader();
    let tap = leader.press("Tournament").press_of("Close hand-ins").unwrap();
    leader.send(tap.clone()).send(tap).see("Hand-ins are closed.");
    assert_eq!(hand_in(&class, &key, &fond_of(1, "Idea")).0, 403);
    leader.press("Open hand-ins").press("Reveal the graphs").see("Everyone sees all graphs.");
    assert_eq!(hand_in(&class, &key, &fond_of(1, "Idea")).0, 200);
}

#[test]
fn a_knockout_can_be_drawn_anew_and_a_wrong_setting_is_named() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut leader = class.leader();
    leader.press("Tournament").press("Start the tournament");
    assert!(leader.press_of("Close").is_some(), "with no entries there is a refusal to close");
    teams(&class, ["Ants", "Bees", "Cats", "Dogs"]);
    leader.press("Knockout").fill("Games", "3").see("Games: ");
    assert!(leader.press_of("Start the tournament").is_none());

    leader.fill("Games", "2").press("Start the tournament").press("Start with a new draw");
    leader.until("the end", |leader| leader.press_of("Start with a new draw"));
    let mut files = files_under(&place.path("work/results"));
    files.retain(|(path, _)| path.file_stem().unwrap() == "games");
    assert!(files.len() == 2 && files[0].1 != files[1].1, "{files:?}");
}

#[test]
fn the_game_and_its_board_can_be_changed_and_a_restart_keeps_them() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut ants = team_page(&class, "Ants");
    let mut leader = class.leader();
    leader.press("Settings").press("Connect-four").press("Dots and boxes").see("The class now plays Dots and boxes");
    ants.see("Dots and boxes");
    leader.press("5 × 5").press("4*").see("The class now plays");
    let board = leader.words().lines().find(|line| line.starts_with('4')).unwrap().to_owned();
    drop(class);
    let class = serve(&place, "");
    class.leader().press("Settings").see("Dots and boxes").see(&board);
}

#[test]
fn a_market_gets_another_scenario() {
    let place = Place::new();
    let class = serve(&place, "--game price-war");
    let mut leader = class.leader();
    leader.press("Settings").press("Standard").fill("Rounds", "7").press("Apply").see("The class now plays");
    drop(class);
    let class = serve(&place, "");
    class.leader().press("Settings").see("Own scenario");
}

#[test]
fn the_leaders_own_market_is_saved_and_its_story_reaches_the_teams() {
    let place = Place::new();
    let class = serve(&place, "--game price-war");
    let mut leader = class.leader();
    leader.press("Settings").press("Standard").fill("Name", "Cafés, <Bonn>").fill("Currency", "€");
    leader.fill("Story", "“Bean”: <b>ours</b>, #1.\n\"Brew\" is theirs.").press("Save market").see("Saved as");
    leader.press("Apply").see("The class now plays");
    drop(class);
    let class = serve(&place, "");
    let mut team = class.team(&class.join("Ants"));
    team.press("Class").see("Cafés, <Bonn>").see("“Bean”: <b>ours</b>, #1.").see("\"Brew\" is theirs.").see("€8");
    class.leader().press("Settings").press("Cafés, <Bonn>").press("Delete the saved market").see("cafés-bonn.yaml");
}

#[test]
fn the_limit_on_steps_is_checked_and_shows_on_the_cards() {
    let place = Place::new();
    let class = serve(&place, "");
    teams(&class, ["Ants"]);
    let mut leader = class.leader();
    leader.press("Settings").fill("Most steps for a move", "many").press("Apply").see("whole number");
    leader.fill("Most steps for a move", "1").press("Apply").see("The limit is set.");
    leader.press("Room").see("Version 1: would forfeit").press("Ants").press("Entry").see("steps");
}

#[test]
fn a_study_is_begun_downloaded_and_ended() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut leader = class.leader();
    leader.press("Study").fill("Before", "0").press("Begin the study").see("Before: ");
    leader.fill("Before", "1").press("Level 1*").press("Begin the study").see("Begun: 0. Finished: 0.");
    assert_eq!(downloads(leader.press("Download as CSV")), ["study.csv"]);
    leader.press("End the study …").press("Cancel").see("A study is open.");
    leader.press("End the study …").press("End the study").see("Begin the study");
}

#[test]
fn deleting_lists_first_and_leaves_an_empty_room_with_a_new_code() {
    let place = Place::new();
    let class = serve(&place, "");
    let [ants, _] = teams(&class, ["Ants", "Bees"]);
    let mut leader = class.leader();
    leader.press("Pause all screens").press("Settings").press("Delete the class’s data …");
    leader.see("2 teams, their keys and the join code").see("team-1.yaml").see("2 uploaded versions");
    assert_eq!(hand_in(&class, &ants, &fond_of(1, "Idea")).0, 200);
    leader.press("Delete the class’s data").press("Room").see("No teams yet").see_no("paused");
    assert!(!leader.shows(class.fact("code")));
    assert!(files_under(&place.path("work")).iter().all(|(_, content)| !content.contains("Ants")));
}

#[test]
fn the_invitation_gets_a_new_code_and_the_page_another_language() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut leader = class.leader();
    leader.press("Invite").see(class.fact("code")).press("New join code").see_no(class.fact("code"));
    assert_eq!(class.try_join(class.fact("code"), "Ants").0, 403);
    leader.press("Open the projector page");
    assert!(json!(leader.commands).to_string().contains(class.key("projector")));
    assert!(!leader.html().contains(class.key("leader")));
    leader.press("Settings").press("Deutsch").see("Das Spiel der Klasse");
    class.leader().see("No teams yet");
}
