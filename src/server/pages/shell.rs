//! What a page is before it knows who is looking. It holds nothing of the class.

use super::html::{Html, html};
use crate::base::text::{Language, say};
use crate::server::limits;

pub const SCRIPT: &str = concat!(
    include_str!("assets/line.js"),
    include_str!("assets/coach.js"),
    include_str!("assets/game.js"),
    include_str!("assets/replay.js"),
    include_str!("assets/page.js"),
);

fn page(role: &str, gate: Html, header: Html, main: Html) -> String {
    let head = html!(
        r#"<!DOCTYPE html><html lang="{}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>playgraph</title><link rel="icon" href="/icon.svg"><link rel="stylesheet" href="/page.css"><script defer src="/page.js"></script>"#,
        Language::current().code()
    );
    let body = html!(
        r#"<body class="{}"><noscript>{}</noscript><p id="offline" role="status" data-failed="{}" hidden>{}</p>
<div id="gate" hidden><img src="/icon.svg" alt="">{}<div id="gate-answer" role="alert"></div></div>
<div id="inside" hidden><header><img src="/icon.svg" alt=""><div id="title"></div>{}</header>{}</div>
<div id="toast" role="alert"></div>
<dialog><div id="sheet"></div><form method="dialog"><button>{}</button></form></dialog></body></html>"#,
        role,
        say!("needs-script"),
        say!("not-sent"),
        say!("reconnecting"),
        gate,
        header,
        main,
        say!("close")
    );
    html!("{}{}", head, body).into_string()
}

fn results() -> Html {
    let step = |(by, sign, name): (i32, &str, String)| {
        html!(r#"<button data-step="{}" aria-label="{}">{}</button>"#, by, name, sign)
    };
    let steps = [
        (-9999, "«", say!("replay-first")),
        (-1, "‹", say!("replay-back")),
        (1, "›", say!("replay-forward")),
        (9999, "»", say!("replay-last")),
    ];
    html!(
        r#"<div id="progress"></div><div class="results"><div id="table"></div><div id="replay" class="card" hidden>
<select id="pairings" aria-label="{}"></select><div id="players"></div><div id="frame"></div><p id="caption"></p>
<p class="row steps">{}<button id="next-game">{}</button></p></div></div>"#,
        say!("replays"),
        steps.map(step).into_iter().collect::<Html>(),
        say!("next-game")
    )
}

pub fn team() -> String {
    let gate = html!(
        r#"<h1>{}</h1><form id="join"><label>{}<input name="code" class="code" required autocomplete="off" autocapitalize="characters" spellcheck="false"></label>
<label>{}<input name="name" autocomplete="off"></label><p class="quiet">{}</p><button class="primary">{}</button></form>"#,
        say!("join-title"),
        say!("class-code"),
        say!("team-name"),
        say!("team-name-about"),
        say!("join")
    );
    let tabs =
        [("hand-in", say!("hand-in-now")), ("play", say!("screen-play")), ("results", say!("screen-tournament"))];
    let tabs: Html =
        tabs.into_iter().map(|(id, name)| html!(r#"<button data-tab="{}">{}</button>"#, id, name)).collect();
    let hand_in = html!(
        r#"<section id="hand-in"><div class="card"><div id="entry"></div><label id="drop"><input type="file" id="file" data-most="{}"><b>{}</b><span class="quiet">{}</span></label>
<div id="verdict" role="status"></div><p id="question" class="row" hidden><button id="keep" class="primary">{}</button>
<button id="replace" class="danger">{}</button></p></div><div id="versions"></div><div id="graphs"></div><div id="devices"></div></section>"#,
        limits::UPLOAD_BYTES,
        say!("choose-file"),
        say!("choose-file-about"),
        say!("keep-entry"),
        say!("replace-anyway")
    );
    let play = html!(
        r#"<section id="play" hidden><label>{}<select id="opponents"></select></label><div id="position" aria-live="polite"></div>
<p class="row"><button id="new-game" class="primary">{}</button><button id="swap">{}</button><button id="back">{}</button>
<button id="coach" aria-pressed="false">{}</button></p><div id="tips" aria-live="polite"></div></section>"#,
        say!("opponent"),
        say!("new-game"),
        say!("swap-seats"),
        say!("take-back"),
        say!("tab-advice")
    );
    let main = html!(
        r#"<nav>{}</nav><main><div id="study"></div>{}{}<section id="results" hidden>{}</section></main>"#,
        tabs,
        hand_in,
        play,
        results()
    );
    page("team", gate, html!(r#"<b id="who"></b>"#), main)
}

pub fn leader() -> String {
    let main = html!(
        r#"<main><div class="column"><div class="card"><div id="invitation"></div><div id="switches"></div></div><div id="start" class="card"></div>
<div id="study" class="card"></div><div id="limit" class="card"></div><div id="erase" class="card"></div></div>
<div class="column"><div id="teams" class="card"></div><div id="findings" class="card"></div><div id="notes"></div><section id="results">{}</section></div></main>"#,
        results()
    );
    page("leader", html!("<p>{}</p>", say!("needs-leader-link")), html!(r#"<b>{}</b>"#, say!("leader-page")), main)
}

pub fn projector() -> String {
    let main = html!(r#"<main><div id="teams"></div><section id="results">{}</section></main>"#, results());
    page("projector", html!("<p>{}</p>", say!("needs-projector-link")), html!(r#"<div id="invitation"></div>"#), main)
}
