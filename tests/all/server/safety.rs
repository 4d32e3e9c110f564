//! What a class does must not stop the server, lose an entry, give away a secret or mislead a team.

use serde_json::{Value, json};

use super::class::request;
use super::{SPINNING, ask_to_delete, delete, hand_in, play, remove, rename, serve, teams};
use crate::support::{Place, assert_has, files_under, fond_of, project};

fn all_in(place: &Place) -> String {
    files_under(&place.path("work")).into_iter().map(|(_, content)| content).collect()
}

#[test]
fn every_file_that_once_failed_is_handed_in_or_refused_and_the_tournament_ends() {
    let place = Place::new();
    let class = serve(&place, "");
    let (mut entries, faults) = (0, files_under(&project("tests/faults")));
    for (path, content) in &faults {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let token = class.join(name);
        let (status, answer) = hand_in(&class, &token, content);
        let problem = answer["problems"][0].as_str().unwrap_or_default();
        assert!(status == 200 || (status == 422 && problem.contains(' ')), "{name}: {answer}");
        match name {
            "nested-wording" => assert!(status == 422 && answer["problems"].to_string().contains("limit"), "{answer}"),
            "growing-script" => assert!(status == 422 || answer["forfeits"] == true, "{answer}"),
            "half-point" | "many-scripts" | "two-paragraphs" => assert_eq!(answer["forfeits"], false, "{answer}"),
            _ => {}
        }
        if status == 200 {
            entries += 1;
            class.team(&token).press("Class").press("Open a copy of version 1").press("Class").see("Version 1");
        }
    }
    play(&mut class.leader(), "League");
    let results: Value = serde_json::from_str(&place.read("work/results/001-work/results.json")).unwrap();
    assert!(results["complete"] == true && results["standings"].as_array().unwrap().len() == entries, "{results}");
}

#[test]
fn deleting_lists_first_and_leaves_the_leaders_own_results() {
    let place = Place::new();
    let class = serve(&place, "--game tic-tac-toe");
    let mut leader = class.leader();
    let tokens = ["Ants", "Bees"].map(|name| class.join(name));
    for token in &tokens {
        assert_eq!(hand_in(&class, token, "game: tic-tac-toe\nstart: a\nnodes: {a: {block: prefer-center}}").0, 200);
    }
    place.write(
        "work/same.yaml",
        "name: work\ngame: tic-tac-toe\nsystem: league\ngames: 4\nopening: 2\nmax-steps: 200000\nplayers: [hand-ins/]",
    );
    place.stdout("tournament work/same.yaml --out work/results/mine");
    place.write("work/results/mine/notes.txt", "My own");
    play(&mut leader, "League");

    let list = ask_to_delete(&mut leader).words();
    delete(&mut leader);
    assert!(place.path("work/results/mine/games.jsonl").exists() && place.path("work/results/mine/notes.txt").exists());
    assert!(!place.path("work/results/001-work").exists());
    assert_has(&list, &["2 teams", "team-2.yaml", "001-work", "mine"]);
}

#[test]
fn drafts_that_a_kill_left_go_with_the_class() {
    let place = Place::new();
    teams(&serve(&place, ""), ["Ants"]);
    for folder in ["hand-ins", ".playgraph/class", ".playgraph/class/versions"] {
        place.write(&format!("work/{folder}/.saving-x1"), fond_of(1, "Ants"));
    }
    let class = serve(&place, "");
    delete(ask_to_delete(&mut class.leader()));
    assert!(!all_in(&place).contains("Ants"));
}

#[test]
fn a_copied_file_and_the_entry_of_the_team_with_its_number_both_play() {
    let place = Place::new();
    let class = serve(&place, "");
    let ants = class.join("Ants");
    place.write("work/hand-ins/team-1.yaml", fond_of(7, "Stick"));
    hand_in(&class, &ants, &fond_of(1, "Idea"));
    assert_eq!(place.read("work/hand-ins/team-1.yaml"), fond_of(7, "Stick"));
    let mut leader = class.leader();
    play(&mut leader, "League");
    assert_has(&leader.words(), &["Ants", "Stick"]);
}

#[test]
#[cfg(unix)]
fn in_a_workshop_that_all_can_read_no_open_file_holds_a_graph_or_a_key() {
    use std::os::unix::fs::PermissionsExt;
    let place = Place::new();
    place.stdout("new work");
    std::fs::remove_dir_all(place.path("work/examples")).unwrap();
    let class = serve(&place, "");
    let [ants, _] = teams(&class, ["Ants", "Bees"]);
    play(&mut class.leader(), "League");
    place.stdout("tournament work/tournament.yaml --out work/results/mine");
    let is_shut = |path: &std::path::Path| path.metadata().unwrap().permissions().mode() & 0o077 == 0;
    let files = files_under(&place.path("work"));
    let secret =
        files.iter().filter(|(_, content)| content.contains("column-is") || content.contains(class.key("leader")));
    assert!(secret.clone().count() > 6);
    for (path, _) in secret {
        assert!(path.ancestors().take_while(|above| !above.ends_with("work")).any(is_shut), "{path:?}");
    }
    assert!(!all_in(&place).contains(&ants));
}

#[test]
fn signing_out_ends_the_key_in_every_tab_and_for_good() {
    let place = Place::new();
    let class = serve(&place, "");
    let [ants, bees] = teams(&class, ["Ants", "Bees"]);
    let mut other_tab = class.team(&ants);
    assert_eq!(request(class.host(), "sign-out", &ants, Some(b"")).unwrap().0, 200);
    assert_eq!(other_tab.notice("ended"), "signed-out");
    drop(class);
    let class = serve(&place, "");
    assert_eq!([&ants, &bees].map(|token| hand_in(&class, token, &fond_of(1, "A")).0), [401, 200]);
}

#[test]
fn a_rude_name_leaves_the_pages_and_the_results_of_the_command_line_too() {
    let place = Place::new();
    let class = serve(&place, "");
    for name in ["Rude one", "Rude two", "Rude three"] {
        hand_in(&class, &class.join(name), &fond_of(1, "Idea"));
    }
    let mut leader = class.leader();
    play(&mut leader, "League");
    place.stdout("tournament work/hand-ins --out work/results/mine");
    rename(&mut leader, "Rude one", "Ants");
    for team in ["Rude two", "Rude three"] {
        remove(&mut leader, team);
    }
    leader.press("Tournament").see("Ants").see("Removed team 2").see("Removed team 3");
    assert!(!all_in(&place).contains("Rude") && !leader.html().contains("Rude"));
}

#[test]
fn pages_say_at_once_that_a_new_rule_or_game_leaves_an_entry_out() {
    let place = Place::new();
    let class = serve(&place, "");
    let [ants, _] = teams(&class, ["Ants", "Bees"]);
    let (mut page, mut leader) = (class.team(&ants), class.leader());
    play(&mut leader, "League");
    for file in ["work/house-rules.yaml", "work/tournament.yaml"] {
        let players = if file.contains("tournament") { "players: [hand-ins/]" } else { "" };
        place.write(file, format!("forbid: [column-is]\n{players}"));
        page.press("Class").press("Our team").see("Version 1 will be left out").see("column-is");
        leader.press("Room").see("0 handed in").press("Tournament").see("would now be left out: Ants, Bees");
        std::fs::remove_file(place.path(file)).unwrap();
        page.see("Version 1 is your entry");
        leader.press("Room").see("2 handed in");
    }
    drop(class);
    let class = serve(&place, "--game achi");
    let mut page = class.team(&ants);
    page.press("Class").press("Our team").see("Version 1 will be left out").see("achi");
    assert!(!page.press("Results").see("since the game was changed").shows("Bees"));
}

#[test]
fn a_hand_in_that_forfeits_asks_first_and_the_page_keeps_saying_so() {
    let place = Place::new();
    let class = serve(&place, "");
    let [ants, _] = teams(&class, ["Ants", "Bees"]);
    let (status, answer) = hand_in(&class, &ants, SPINNING);
    assert_eq!((status, &answer["refused"]), (409, &json!("would-replace-working-entry")));
    let answer = request(class.host(), "hand-in?ask=never", &ants, Some(SPINNING.as_bytes())).unwrap().1;
    assert!(
        answer["forfeits"] == true && answer["problems"][0].as_str().unwrap().contains("would forfeit"),
        "{answer}"
    );
    drop(class);
    let class = serve(&place, "");
    let (mut page, mut leader) = (class.team(&ants), class.leader());
    page.press("Class").see("would forfeit");
    leader.see("would forfeit");
    play(&mut leader, "League");
    page.press("Our team").see("It fails in play");
    assert_has(&leader.words(), &["Ants", "4 games"]);
}
