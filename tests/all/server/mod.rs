//! The class server, as its clients meet it.

mod assets;
mod bad_requests;
mod class;
mod connection;
mod debrief;
mod faces;
mod formats;
mod games;
mod joining;
mod leader;
mod live;
mod orders;
mod outlines;
mod projector;
mod refusals;
mod report_and_show;
mod safety;
mod shared;
mod study;
mod tab;
mod team;
mod team_page;
mod work;

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use serde_json::{Value, json};

use crate::support::{Place, files_under, fond_of};
use class::request;
pub use class::{Class, agent};
use tab::Tab;

const CLASS_FILE: &str = "work/.playgraph/class/class.json";
const SPINNING: &str = include_str!("spinning.yaml");

pub fn serve(place: &Place, flags: &str) -> Class {
    Class::start(place.command(&format!(
        "serve work --json {}",
        if flags.contains("--port") { flags.to_owned() } else { format!("--port 0 {flags}") }
    )))
}

pub fn hand_in(class: &Class, token: &str, strategy: &str) -> (u16, Value) {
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

/// Leaves the leader at its results.
pub fn play(leader: &mut Tab, system: &str) {
    leader.press("Tournament").press(system).fill("Games", "4").fill("Random moves", "2");
    leader.press("Start the tournament").see("Pairings and games").see_no("Stop the tournament");
}

fn rename(leader: &mut Tab, team: &str, name: &str) {
    leader.press("Room").press(team).press("Rename").fill("Team name", name).press("Rename").see_no("Team name");
    close_dialog(leader);
}

fn remove(leader: &mut Tab, team: &str) {
    leader.press("Room").press(team).press("Remove …").press("Remove").see_no(team);
}

fn close_dialog(tab: &mut Tab) {
    tab.send(json!("dismiss"));
}

fn ask_to_delete(leader: &mut Tab) -> &mut Tab {
    leader.press("Settings").press("Delete the class’s data …").see("the join code")
}

fn delete(leader: &mut Tab) {
    leader.press("Delete the class’s data").press("Room").see("No teams yet");
}

#[test]
fn a_class_runs_each_system_and_its_hand_ins_are_plain_files() {
    let place = Place::new();
    let class = serve(&place, "");
    assert!(class.host().starts_with("127.0.0.1:"));
    let [ants, ..] = teams(&class, ["Ants", "Bees", "Cats"]);
    let mut leader = class.leader();
    for (number, system) in ["All-vs-all", "League", "Knockout"].into_iter().enumerate() {
        play(&mut leader, system);
        let file = format!("work/results/00{}-work/results.json", number + 1);
        leader.until("the saved results", |tab| (place.path(&file).exists() && !tab.shows("Stop the")).then_some(()));
        let saved: Value = serde_json::from_str(&place.read(&file)).unwrap();
        let system = system.to_lowercase();
        place.write("work/same.yaml", format!("system: {system}\ngames: 4\nopening: 2\nplayers: [hand-ins/]"));
        assert_eq!(saved["standings"], place.json("tournament work/same.yaml")["standings"]);
    }
    assert_eq!(place.json("tournament work")["standings"].as_array().unwrap().len(), 3);

    drop(class);
    serve(&place, "").team(&ants).press("Class").press("Results").see("Knockout");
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
                let file = format!("work/.playgraph/class/versions/team-{}-{number}.yaml", team["team"]);
                std::fs::read_to_string(place.path(&file)).ok()
            };
            let kept = (1..).take_while(|number| version(*number) == Some(strategy(*number))).count();
            assert!(kept == count || kept == count + 1, "{count} acknowledged, {kept} kept");
            if kept > 0 {
                assert_eq!(
                    place.json(&format!("score work/hand-ins/team-{}.yaml", team["team"]))["best"],
                    json!([(1 + kept % 7).to_string()])
                );
            }
            assert_eq!(hand_in(&class, team["token"].as_str().unwrap(), &fond_of(1, "Next")).1["version"], kept + 1);
        }
    }
}

#[test]
fn a_hand_in_that_was_cut_short_is_finished_at_the_next_start() {
    let place = Place::new();
    let [ants] = teams(&serve(&place, ""), ["Ants"]);
    place.write("work/.playgraph/class/versions/team-1-2.yaml", fond_of(6, "Later"));
    serve(&place, "").team(&ants).press("Class").see("Version 2 is your entry");
    assert_eq!(place.json("score work/hand-ins/team-1.yaml")["best"], json!(["6"]));
}

#[test]
fn a_new_name_and_a_removal_reach_the_files_and_deleting_leaves_no_trace() {
    let place = Place::new();
    place.write("work/hand-ins/by-stick.yaml", fond_of(7, "Stick"));
    let class = serve(&place, "");
    let [_, bees, _] = teams(&class, ["Ants", "Rude", "Vulgar"]);
    let mut leader = class.leader();
    play(&mut leader, "League");
    rename(&mut leader, "Rude", "Bees");
    remove(&mut leader, "Vulgar");
    assert!(!leader.press("Tournament").see("Removed team 3").see("Stick").shows("Rude"));
    assert!(!place.path("work/hand-ins/team-3.yaml").exists());
    assert!(place.read("work/hand-ins/team-2.yaml").contains("name: Bees"));

    delete(ask_to_delete(&mut leader));
    let left: String = files_under(&place.path("work")).into_iter().map(|(_, content)| content).collect();
    let traces = ["Ants", "Bees", "Rude", "Vulgar", "Idea", &bees];
    assert!(left.contains("Stick") && traces.iter().all(|trace| !left.contains(trace)), "{left}");
    assert_eq!(class.try_join(class.fact("code"), "Ants").1["refused"], "wrong-code");
}
