//! Each thing that the server will not do.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use super::{Class, hand_in, play, serve, teams};
use crate::support::{Place, assert_has, files_under, fond_of};

/// The answer to a request written out by hand.
fn raw(class: &Class, head: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(class.host()).unwrap(), Vec::new());
    let _ = stream.write_all(format!("{head}\r\nconnection: close\r\n\r\n").as_bytes());
    let _ = stream.read_to_end(&mut answer);
    String::from_utf8_lossy(&answer).into_owned()
}

#[test]
fn after_ten_wrong_codes_even_the_right_one_must_wait_but_teams_go_on() {
    let place = Place::new();
    let (class, other) = (serve(&place, ""), Place::new());
    assert_ne!(class.facts["code"], serve(&other, "").facts["code"]);
    let [ants] = teams(&class, ["Ants"]);
    let statuses: Vec<u16> = (0..12).map(|_| class.try_join("AAAAAA", "Bees").0).collect();
    assert_eq!((statuses[9], statuses[11]), (403, 429));
    assert_has(
        class.try_join(class.fact("code"), "Bees").1["message"].as_str().unwrap(),
        &["too many wrong tries", "Wait"],
    );
    let statuses: Vec<u16> = (0..12).map(|_| hand_in(&class, "guess", "").0).collect();
    assert_eq!((statuses[0], statuses[11], hand_in(&class, &ants, &fond_of(2, "A")).0), (401, 429, 200));
}

#[test]
fn closed_means_closed() {
    let place = Place::new();
    let class = serve(&place, "");
    let [ants] = teams(&class, ["Ants"]);
    class.leader().press("Tournament").press("Close hand-ins").see("Open hand-ins");
    assert_eq!(hand_in(&class, &ants, &fond_of(5, "A")).1["refused"], "hand-ins-are-closed");
}

#[test]
fn a_folder_and_a_port_have_one_server() {
    let place = Place::new();
    let class = serve(&place, "");
    assert_has(&place.refusal(1, "serve work --port 0"), &["already running"]);
    let port = class.host().split(':').nth(1).unwrap();
    assert_has(&place.refusal(1, &format!("serve other --port {port}")), &["cannot be used"]);
}

#[test]
fn other_sites_and_other_host_names_are_turned_away() {
    let place = Place::new();
    let class = serve(&place, "");
    let host = class.host();
    let socket = "GET /api/session HTTP/1.1\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==";
    for (line, origin) in ["POST /api/join HTTP/1.1", socket]
        .into_iter()
        .flat_map(|line| ["http://example.test", "null", "http://127.0.0.1:1"].map(|origin| (line, origin)))
    {
        assert_has(&raw(&class, &format!("{line}\r\nhost: {host}\r\norigin: {origin}")), &["403", "foreign-origin"]);
    }
    assert_has(
        &raw(&class, "GET / HTTP/1.1\r\nhost: example.test\r\norigin: http://example.test"),
        &["403", "text/plain", "address with numbers"],
    );
    assert_has(
        &raw(&class, &format!("GET / HTTP/1.1\r\nhost: {host}\r\norigin: http://{host}")),
        &["200 OK", "default-src 'self'"],
    );
    assert_has(&raw(&class, &format!("GET /../hand-ins/team-1.yaml HTTP/1.1\r\nhost: {host}")), &["404"]);
}

#[test]
fn names_stay_text_and_never_become_paths() {
    let place = Place::new();
    let class = serve(&place, "");
    let [first, ..] = teams(&class, ["<img src=x onerror=alert(1)>", "../../up", "CON", "a\" b: #c\u{202e}\n"]);
    let mut leader = class.leader();
    play(&mut leader, "Knockout");
    let all = [
        leader.see("<img").html(),
        leader.press("Room").press("<img*").html(),
        class.team(&first).press("Class").see("<img").html(),
        class.projector().see("<img").html(),
    ];
    assert!(all.iter().all(|html| !html.contains("<img") && !html.contains("a\" b") && !html.contains('\u{202e}')));
    let entries = files_under(&place.path("work/hand-ins"));
    assert!(
        entries.len() == 4
            && entries.iter().all(|(path, _)| path.file_name().unwrap().to_str().unwrap().starts_with("team-"))
    );
    for (name, refusal) in
        [(" \u{200b}", "team-name-needed"), (&"x".repeat(31), "team-name-long"), (" con\u{200b} ", "team-name-taken")]
    {
        assert_eq!(class.try_join(class.fact("code"), name).1["refused"], refusal);
    }
}

#[test]
fn an_upload_can_name_no_file_and_a_bad_one_changes_nothing() {
    let place = Place::new();
    place.write("work/secret.yaml", fond_of(3, "Secret"));
    place.write("work/blocks/bonus.yaml", "script: score = 1;");
    place.write("work/house-rules.yaml", "forbid: [owl]");
    let class = serve(&place, "");
    let [ants, _] = teams(&class, ["Ants", "Bees"]);
    let using = |name: &str| format!("start: a\nnodes:\n  a: {{block: use-strategy, with: {{strategy: '{name}'}}}}");
    let cases = [
        (using("team-2"), "Line 3:"),
        (using("work/secret"), "Line 3:"),
        (using(place.path("work/secret.yaml").to_str().unwrap()), "Line 3:"),
        ("start: a\nnodes:\n  a: {block: bonus}".to_owned(), "Unknown block"),
        (using("owl"), "It uses “owl”"),
        ("game: price-war\nstart: a\nnodes: {a: {block: set-price}}".to_owned(), "the game here is connect-four"),
        ("PK\0\0".to_owned(), "text"),
    ];
    for (upload, cause) in cases {
        let (status, answer) = hand_in(&class, &ants, &upload);
        assert!(status == 422 && answer["problems"][0].as_str().unwrap().contains(cause), "{answer}");
    }
    assert_eq!(hand_in(&class, &ants, &"#".repeat(256 * 1024 + 1)).1["refused"], "upload-too-large");
    assert_eq!(place.json("score work/hand-ins/team-1.yaml")["best"], json!(["1"]));
    assert!((0..40).any(|_| hand_in(&class, &ants, "").1["refused"] == "too-many-uploads"));
}

#[test]
fn connections_are_limited() {
    let place = Place::new();
    let class = serve(&place, "");
    let mut other = class.team(&class.join("Bees"));
    let idle: Vec<TcpStream> = (0..500).map(|_| TcpStream::connect(class.host()).unwrap()).collect();
    assert_has(&raw(&class, &format!("GET / HTTP/1.1\r\nhost: {}", class.host())), &["503", "too many connections"]);
    other.press("Play").see("Swap seats");
    // The server closes a connection on which nothing is said.
    assert!((&idle[0]).read_to_end(&mut Vec::new()).is_ok());
    drop(idle);
}

#[test]
fn a_hand_in_that_cannot_be_saved_leaves_the_entry_and_a_lost_entry_comes_back() {
    let place = Place::new();
    let class = serve(&place, "");
    let [ants] = teams(&class, ["Ants"]);
    let (list, entry) = (place.path("work/.playgraph/class/class.json"), "work/hand-ins/team-1.yaml");
    let (saved, before) = (std::fs::read(&list).unwrap(), place.read(entry));
    std::fs::remove_file(&list).and_then(|()| std::fs::create_dir(&list)).unwrap();
    assert_eq!(hand_in(&class, &ants, &fond_of(7, "Later")).1["refused"], "server-trouble");
    assert_eq!(place.read(entry), before);
    drop(class);
    std::fs::remove_dir(&list).and_then(|()| std::fs::write(&list, saved)).unwrap();
    std::fs::remove_file(place.path(entry)).unwrap();
    let _class = serve(&place, "");
    assert_eq!(place.read(entry), before);
}

#[test]
fn a_mistake_in_the_leaders_files_stops_a_tournament_with_its_place() {
    let place = Place::new();
    let class = serve(&place, "");
    teams(&class, ["Ants", "Bees"]);
    place.write("work/tournament.yaml", "games: 2\nplayerz: [random]");

    class.leader().press("Tournament").press("Start the tournament").see("tournament.yaml:2");
}

#[test]
fn an_upload_that_never_ends_is_refused() {
    let place = Place::new();
    let class = serve(&place, "");
    let answer = raw(&class, &format!("POST /api/join HTTP/1.1\r\nhost: {}\r\ncontent-length: 99", class.host()));
    assert_has(&answer, &["408", "upload-too-slow"]);
}
