//! The coach in the browser, and the learning study.

use serde_json::{Value, json};

use super::class::{Page, offered, request};
use super::serve;
use crate::support::{Place, assert_has};

fn advice(page: &mut Page, moves: &str, why: Option<&str>) -> Value {
    page.ask(json!({"do": "advice", "id": 1, "moves": moves, "why": why}))
}

#[test]
fn the_coach_advises_and_shows_a_line() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut page = class.page(&class.join("Ants"));
    assert_has(
        advice(&mut page, "4 4 5 5", None)["advice"]["tips"].as_str().unwrap(),
        &["Recommended", "A double threat"],
    );
    assert_has(
        advice(&mut page, "4 4 5 5", Some("3"))["sheet"].as_str().unwrap(),
        &["If you play: Column 3", "You win."],
    );
    assert_eq!(advice(&mut page, "4", Some("9"))["refusal"]["refused"], "move-not-possible");
    assert_eq!(advice(&mut page, "1212121", None)["refusal"]["refused"], "game-is-over");
}

#[test]
fn a_study_keeps_its_phases_allows_no_cheating_and_names_nobody() {
    let place = Place::new();
    let class = serve(&place, "--game dots-and-boxes:2x2");
    let (ants, mut leader) = (class.join("Ants"), class.page(class.key("leader")));
    let begin = |before: &str| json!({"do": "begin-study", "opponent": "mcts:10", "before": before, "advised": "2", "after": "1"});
    let mut page = class.page(&ants);
    assert_eq!(page.ask(begin("1"))["refusal"]["refused"], "leader-only");
    assert_has(&leader.ask(begin("0")).to_string(), &["Before", "from 1 to 20"]);
    assert_eq!(leader.ask(begin("1"))["done"], true);
    assert_eq!(leader.ask(begin("1"))["refusal"]["refused"], "study-running");
    let mut own_moves = Vec::new();
    for has_advice in [false, true, true, false] {
        let mut position = page.play("Grabber", true, "a1-a2 a1-b1", Some("b1-b2"));
        assert_eq!((&position["coach"], offered(&position).len() >= 11), (&json!(has_advice), true));
        assert_eq!(advice(&mut page, "", None)["advice"].is_object(), has_advice);
        own_moves.push(0);
        while position["over"] == false {
            let moves = position["moves"].as_str().unwrap().to_owned();
            assert_eq!(
                page.play("Grabber", true, "c3-c3", None)["moves"],
                moves,
                "a new game or a reload changes nothing"
            );
            position = page.play("Grabber", true, &moves, Some(&offered(&position)[0]));
            *own_moves.last_mut().unwrap() += 1;
        }
    }
    page.see("study", "Thank you");
    assert!(page.play("Grabber", true, "", None)["coach"].is_null());
    leader.see("findings", "Finished: 1");
    leader.ask(json!({"do": "end-study"}));
    let key = class.key("leader").to_owned();
    drop(class);

    let class = serve(&place, "");
    assert_eq!(request(class.host(), "study", &ants, None).unwrap().0, 403);
    let records = request(class.host(), "study", &key, None).unwrap().1;
    let rows: Vec<Vec<&str>> =
        records.as_str().unwrap().lines().skip(1).map(|line| line.split(',').collect()).collect();
    assert_eq!(rows.iter().map(|row| row[4..8].concat()).collect::<Vec<_>>(), ["1011", "2120", "2131", "3040"]);
    for (row, moves) in rows.iter().zip(own_moves) {
        let [mine, theirs] = [row[9], row[10]].map(|score| score.parse::<i32>().unwrap());
        assert_eq!((mine + theirs, row[8]), (4, ["loss", "draw", "win"][((mine - theirs).signum() + 1) as usize]));
        assert_eq!((row[3], row[12].split(' ').count()), (rows[0][3], moves));
    }
    assert!(!records.to_string().contains("Ants"));
    assert_eq!(
        place.read("work/.playgraph/class/class.json").matches(rows[0][3]).count(),
        1,
        "the link to the team is gone"
    );
}
