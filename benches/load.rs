//! A full room on one class server: 200 pages connected, and 40 of them moving at once. See `docs/performance.md`.

#[path = "../tests/all/server/class.rs"]
mod class;
#[path = "../tests/all/server/tab.rs"]
#[allow(dead_code, reason = "The tests use the rest")]
mod tab;

use std::process::Command;
use std::sync::Barrier;
use std::time::Instant;

use class::{Class, Page, offered, request};
use serde_json::json;

const PAGES: usize = 200;
const PLAYERS: usize = 40;
const MOVES: usize = 50;
const TARGET_SECONDS: f64 = 0.5;
const ENGINE: &str = "mcts:10000";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_playgraph"));
    command.arg("serve").arg(folder.path()).args(["--json", "--port", "0", "--lang", "en"]);
    let class = Class::start(command);
    let strategy = include_bytes!("../strategies/average-joe.yaml");
    let tokens: Vec<String> = (0..PAGES).map(|team| class.join(&format!("Team {team}"))).collect();
    let handed_in = tokens.iter().filter_map(|token| request(class.host(), "hand-in", token, Some(strategy)));
    assert_eq!(handed_in.filter(|(status, _)| *status == 200).count(), PAGES);

    let (mut leader, together) = (class.page(class.key("leader")), Barrier::new(PLAYERS));
    let mut pages: Vec<Page> = tokens.iter().map(|token| class.page(token)).collect();
    let (players, watchers) = pages.split_at_mut(PLAYERS);
    let mut seconds: Vec<f64> = std::thread::scope(|scope| {
        for page in watchers {
            scope.spawn(|| page.see("entry", "closed").len());
        }
        let games: Vec<_> = players
            .iter_mut()
            .zip(0..)
            .map(|(page, number)| (page, number, &together))
            .map(|(page, number, together)| scope.spawn(move || play(page, number, together)))
            .collect();
        let seconds = games.into_iter().flat_map(|game| game.join().unwrap_or_default()).collect();
        leader.ask(json!({"do": "close", "closed": true}));
        seconds
    });
    assert_eq!(seconds.len(), PLAYERS * MOVES, "a reply was lost");
    let informed = pages.iter_mut().filter_map(|page| page.see("entry", "closed").find("closed")).count();
    seconds.sort_by(f64::total_cmp);
    let [median, most] = [50, 95].map(|percent| seconds[seconds.len() * percent / 100]);
    println!("{} replies, all in order; {informed} of {PAGES} pages got the leader's news afterwards", seconds.len());
    println!(
        "median {median:.3} s; 95% under {most:.3} s, {:.2} times the target; slowest {:.3} s",
        most / TARGET_SECONDS,
        seconds[seconds.len() - 1]
    );
    Ok(())
}

/// Everyone moves at the same instant. Gives the time that each reply took.
fn play(page: &mut Page, number: usize, together: &Barrier) -> Vec<f64> {
    let mut position = page.play(ENGINE, true, "", None);
    let timed_move = |turn: usize| {
        if position["over"] == true {
            position = page.play(ENGINE, true, "", None);
        }
        let (before, legal) = (position["moves"].as_str().unwrap_or_default().to_owned(), offered(&position));
        let chosen = &legal[(number + turn * (1 + number / 7)) % legal.len()];
        together.wait();
        let start = Instant::now();
        position = page.play(ENGINE, true, &before, Some(chosen));
        let is_in_order =
            position["moves"].as_str().is_some_and(|after| after.starts_with(format!("{before} {chosen}").trim()));
        is_in_order.then(|| start.elapsed().as_secs_f64())
    };
    (0..MOVES).filter_map(timed_move).collect()
}
