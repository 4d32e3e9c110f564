//! The class server, as its clients meet it.

mod assets;
mod bad_requests;
mod browser;
mod class;
mod connection;
mod games;
mod joining;
mod leader;
mod projector;
mod refusals;
mod safety;
mod study;
mod tab;
mod team;
mod work;

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use serde_json::{Value, json};

use crate::support::{Place, assert_has, files_under, fond_of};
pub use class::Class;
use class::{offered, request};
use tab::Tab;

pub fn serve(place: &Place, flags: &str) -> Class {
    Class::start(place.command(&format!(
        "serve work --json {}",
        if flags.contains("--port") { flags.to_owned() } else { format!("--port 0 {flags}") }
    )))
}

fn hand_in(class: &Class, token: &str, strategy: &str) -> (u16, Value) {
    request(class.host(), "hand-in", token, Some(strategy.as_bytes())).unwrap()
}

/// Teams 1, 2 and so on, each with an entry.
fn teams<const N: usize>(class: &Class, names: [&str; N]) -> [String; N] {
    let mut columns = 1..;
    names.map(|name| {
        let token = class.join(name);
        assert_eq!(hand_in(class, &token, &fond_of(columns.next().unwrap(), "Idea")).0, 200);
        token
    })
}

fn start(system: &str) -> Value {
    json!({"do": "start", "system": system, "games": "4", "opening": "2"})
}

#[test]
fn a_class_runs_each_system_and_its_hand_ins_are_plain_files() {
    let place = Place::new();
    let class = serve(&place, "");
    assert!(class.host().starts_with("127.0.0.1:"));
    let [ants, ..] = teams(&class, ["Ants", "Bees", "Cats"]);
    let (mut leader, mut projector) = (class.page(class.key("leader")), class.page(class.key("projector")));
    assert_has(projector.see("teams", "3 handed in"), &["Ants", "Cats"]);
    for (number, (system, title)) in
        [("all-vs-all", "All-vs-all"), ("league", "League"), ("knockout", "Knockout")].into_iter().enumerate()
    {
        assert_eq!(leader.ask(start(system))["done"], true);
        leader.until(|message| message["parts"]["table"].as_str().is_some_and(|table| table.contains(title)));
        assert_eq!(projector.see("table", title).contains("class=\"bracket\""), system == "knockout");
        projector.see("pairings", "Ants");
        while leader.parts["notes"].contains("Stop the tournament") {
            leader.until(|message| message["parts"].is_object());
        }
        let saved: Value =
            serde_json::from_str(&place.read(&format!("work/results/00{}-work/results.json", number + 1))).unwrap();
        place.write("work/same.yaml", format!("system: {system}\ngames: 4\nopening: 2\nplayers: [hand-ins/]"));
        assert_eq!(saved["standings"], place.json("tournament work/same.yaml")["standings"]);
    }
    let film = &class.page(&ants).ask(json!({"do": "replay", "pairing": 0, "game": 7}))["replay"];
    assert!(film["frames"].as_array().unwrap().len() > 7);
    assert_eq!(place.json("tournament work")["standings"].as_array().unwrap().len(), 3);

    drop(class);
    let class = serve(&place, "");
    class.page(&ants).see("table", "Knockout");
}

#[test]
fn whatever_was_acknowledged_survives_a_kill() {
    let place = Place::new();
    for round in 0..4 {
        let class = serve(&place, "");
        let joined: Vec<Value> =
            (0..6).map(|team| class.try_join(class.fact("code"), &format!("{round}-{team}")).1).collect();
        let (host, acknowledged) = (class.host().to_owned(), AtomicUsize::new(0));
        let strategy = |version: usize| format!("# version {version}\n{}", fond_of(1 + version as u32 % 7, "Idea"));
        let keep_sending = |team: &Value| {
            let send = |version: &usize| {
                request(&host, "hand-in", team["token"].as_str().unwrap(), Some(strategy(*version).as_bytes()))
            };
            (1..=9)
                .take_while(|version| send(version).is_some_and(|(status, _)| status == 200))
                .inspect(|_| _ = acknowledged.fetch_add(1, SeqCst))
                .count()
        };
        let counts: Vec<usize> = std::thread::scope(|scope| {
            let senders: Vec<_> = joined.iter().map(|team| scope.spawn(|| keep_sending(team))).collect();
            while acknowledged.load(SeqCst) < 3 + 5 * round {
                std::thread::yield_now();
            }
            drop(class);
            senders.into_iter().map(|sender| sender.join().unwrap()).collect()
        });

        let class = serve(&place, "");
        for (team, count) in joined.iter().zip(counts) {
            let version = |number: usize| {
                request(
                    class.host(),
                    &format!("version/{}/{number}", team["team"]),
                    team["token"].as_str().unwrap(),
                    None,
                )
                .unwrap()
            };
            let kept = (1..).take_while(|number| version(*number) == (200, strategy(*number).into())).count();
            assert!(kept == count || kept == count + 1, "{count} acknowledged, {kept} kept");
            if kept > 0 {
                assert_eq!(
                    place.json(&format!("score work/hand-ins/team-{}.yaml", team["team"]))["best"],
                    json!([(1 + kept % 7).to_string()])
                );
            }
        }
    }
}

#[test]
fn a_hand_in_that_was_cut_short_is_finished_at_the_next_start() {
    let place = Place::new();
    let [ants] = teams(&serve(&place, ""), ["Ants"]);
    place.write("work/.playgraph/class/versions/team-1-2.yaml", fond_of(6, "Later"));
    serve(&place, "").page(&ants).see("entry", "Version 2");
    assert_eq!(place.json("score work/hand-ins/team-1.yaml")["best"], json!(["6"]));
}

#[test]
fn the_leader_renames_removes_lets_back_in_and_deletes() {
    let place = Place::new();
    place.write("work/hand-ins/by-stick.yaml", fond_of(7, "Stick"));
    let class = serve(&place, "");
    let [ants, bees, _] = teams(&class, ["Ants", "Rude", "Ruder"]);
    let (mut leader, mut old_page) = (class.page(class.key("leader")), class.page(&ants));
    leader.ask(start("league"));
    leader.see("pairings", "Stick");
    leader.ask(json!({"do": "rename", "team": 2, "name": "Bees"}));
    leader.ask(json!({"do": "remove", "team": 3}));
    assert!(
        !leader.see("table", "Removed team 3").contains("Rude") && !place.path("work/hand-ins/team-3.yaml").exists()
    );
    assert_has(&place.read("work/hand-ins/team-2.yaml"), &["name: Bees"]);

    let code_in =
        |sheet: Value| sheet["sheet"].as_str().unwrap().split("class=\"code\">").nth(1).unwrap()[..6].to_lowercase();
    let phone = code_in(class.page(&bees).ask(json!({"do": "invite", "team": 2})));
    assert_eq!(
        [&class.try_join(&phone, "").1["name"], &class.try_join(&phone, "").1["refused"]],
        ["Bees", "wrong-code"]
    );
    assert_eq!(hand_in(&class, &bees, &fond_of(1, "A")).1["version"], 2);
    let back = class.try_join(&code_in(leader.ask(json!({"do": "invite", "team": 1}))), "").1;
    assert_eq!(
        [hand_in(&class, back["token"].as_str().unwrap(), &fond_of(1, "A")).0, hand_in(&class, &ants, "").0],
        [200, 401]
    );
    assert_eq!(old_page.until(|message| message["closing"].is_object())["closing"]["refused"], "signed-out");

    while leader.ask(json!({"do": "delete"}))["done"] != true {
        std::thread::sleep(std::time::Duration::from_millis(200));
    }
    let left: String = files_under(&place.path("work")).into_iter().map(|(_, content)| content).collect();
    assert!(
        left.contains("Stick") && ["Ants", "Bees", "Rude", "Idea", &bees].iter().all(|trace| !left.contains(trace)),
        "{left}"
    );
    assert_eq!(class.try_join(class.fact("code"), "Ants").1["refused"], "wrong-code");
}

#[test]
fn a_game_shows_scores_and_needs_nothing_that_the_server_keeps() {
    let place = Place::new();
    let class = serve(&place, "");
    let [ants, _] = teams(&class, ["Ants", "Bees"]);
    let position = class.page(&ants).play("team-2", true, "", Some("7"));
    assert_eq!((&position["moves"], offered(&position).len()), (&json!("7 2"), 7));
    assert_has(position["html"].as_str().unwrap(), &["The scores that Bees gave"]);
    drop(class);
    let class = serve(&place, "");
    let mut page = class.page(&ants);
    let end = page.play("team-2", true, "7 2 7 2 7 2", Some("7"));
    assert!(end["over"] == true && offered(&end).is_empty() && end["html"].as_str().unwrap().contains("You win"));
    assert_eq!(page.play("mcts:1000", false, "1 7 1 7 1", Some("6"))["moves"], "1 7 1 7 1 6 1");
    for (opponent, moves, chosen, refusal) in [
        ("team-9", "", "1", "opponent-gone"),
        ("team-2", "1 1 1 1 1 1", "1", "move-not-possible"),
        ("team-2", "9", "1", "move-illegal"),
    ] {
        assert_eq!(page.play(opponent, true, moves, Some(chosen))["refusal"]["refused"], refusal);
    }
}

#[test]
fn a_page_is_never_told_the_rivals_waiting_choice() {
    let place = Place::new();
    let class = serve(&place, "--game price-war");
    let mut page = class.page(&class.join("Ants"));
    let first = page.play("Premium", false, "", None);
    assert_eq!((&first["moves"], &first), (&json!(""), &page.play("Undercutter", false, "", None)));
    assert_eq!(page.play("Premium", false, "", Some("5"))["moves"], "7 5");
    assert_eq!(page.play("Matcher", true, "3 6", Some("8"))["moves"], "3 6 8 3");
    drop(class);
    let class = serve(&place, "");
    class.page(class.key("leader")).see("title", "Price war");
}
