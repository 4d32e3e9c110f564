//! The site plays the same games as the command, with its further workers and within a browser's stack.

use serde_json::json;

use super::{Host, open};
use crate::browser::page::Page;
use crate::browser::webdriver::Engine;
use crate::support::Place;

const LEAGUE: &str = "system: league\ngames: 4\nopening: 16\nseed: 18446744073709551557
players: [own.yaml, fox, perfect, 'mcts:2000', random]";
const SUMS: &str = "for step in 1..5 { score += sqrt(row * step) - column ^ 2.5 / 3 % 7; }";

/// Runs `work` in the page with the stored `pieces`. It returns a function that gives the result once they are written.
fn with_pieces(page: &Page, work: &str) -> serde_json::Value {
    page.value_of(&format!(
        "new Promise((resolve) => {{
            const opening = indexedDB.open(`playgraph ${{location.pathname}}`);
            opening.onsuccess = () => {{
                const transaction = opening.result.transaction('pieces', 'readwrite');
                const result = ((pieces) => {work})(transaction.objectStore('pieces'));
                transaction.oncomplete = () => resolve(result());
            }};
        }})"
    ))
}

/// The site's `games.jsonl`, and the command's.
fn games_of(engine: Engine, tournament: &str, script: &str) -> [String; 2] {
    let (host, place) = (Host::start(), Place::new());
    let page = open(engine, &host);
    let block = format!("exits: [next]\nscript: |\n  {script}\n");
    let own = "start: a\nnodes:\n  a: {block: own}\n";
    for (path, content) in [("tournament.yaml", tournament), ("blocks/own.yaml", &block), ("own.yaml", own)] {
        place.write(path, content);
        let piece = json!({"path": format!("/work/{path}"), "kind": "file", "offset": 0, "revision": 1_000_000});
        let bytes = format!("new TextEncoder().encode({})", json!(content));
        with_pieces(
            &page,
            &format!("{{ pieces.put({{...{piece}, modified: Date.now(), bytes: {bytes}}}); return () => 0; }}"),
        );
    }
    page.reload().press("Tournament").press("Start the tournament").see("Start the show");
    let games = "all.result.filter((piece) => piece.path.endsWith('/games.jsonl')).map((piece) => piece.bytes)";
    let on_site =
        with_pieces(&page, &format!("{{ const all = pieces.getAll(); return () => new Blob({games}).text(); }}"));
    place.stdout("tournament tournament.yaml --out out");
    [on_site.as_str().unwrap().to_owned(), place.read("out/games.jsonl")]
}

fn check_league(engine: Engine) {
    let [on_site, by_command] = games_of(engine, LEAGUE, SUMS);
    assert_eq!(on_site.lines().count(), 40);
    assert_eq!(on_site, by_command);
}

/// How far it gets depends on the browser, but the session must live to tell.
fn check_deepest_script(engine: Engine) {
    let call = format!("down(n + 1){}", " + 1".repeat(25));
    let script = format!("fn down(n) {{ {call} }} down(0);");
    let [on_site, by_command] = games_of(engine, "games: 2\nplayers: [own.yaml, random]", &script);
    assert!(by_command.contains("deeper than the limit"), "{by_command}");
    assert!(on_site == by_command || on_site.contains("too deep for this browser"), "{on_site}");
}

#[test]
#[ignore = "needs the site and Chromium"]
fn chromium_plays_the_commands_games() {
    check_league(Engine::Chromium);
    check_deepest_script(Engine::Chromium);
}

#[test]
#[ignore = "needs the site, Firefox and geckodriver"]
fn firefox_plays_the_commands_games() {
    check_league(Engine::Firefox);
    check_deepest_script(Engine::Firefox);
}

#[test]
#[ignore = "needs the site, WebKitWebDriver and Xvfb"]
fn webkit_plays_the_commands_games() {
    check_league(Engine::WebKit);
    check_deepest_script(Engine::WebKit);
}
