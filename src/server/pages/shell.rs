//! What a page is before it knows who is looking. It holds nothing of the class.

use maud::{DOCTYPE, Markup, html};

use crate::base::text::{Language, say};
use crate::server::limits;

pub const SCRIPT: &str = concat!(
    include_str!("assets/line.js"),
    include_str!("assets/coach.js"),
    include_str!("assets/game.js"),
    include_str!("assets/replay.js"),
    include_str!("assets/page.js"),
);

pub fn team() -> String {
    let main = html! {
        nav {
            button data-tab="hand-in" { (say!("hand-in-now")) }
            button data-tab="play" { (say!("screen-play")) }
            button data-tab="results" { (say!("screen-tournament")) }
        }
        main {
            div id="study" {}
            section id="hand-in" { (hand_in()) }
            section id="play" hidden { (play()) }
            section id="results" hidden { (results()) }
        }
    };
    page("team", join_form(), html! { b id="who" {} }, main)
}

pub fn leader() -> String {
    let main = html! {
        main {
            div.column {
                div.card {
                    div id="invitation" {}
                    div id="switches" {}
                }
                div.card id="start" {}
                div.card id="study" {}
                div.card id="limit" {}
                div.card id="erase" {}
            }
            div.column {
                div.card id="teams" {}
                div.card id="findings" {}
                div id="notes" {}
                section id="results" { (results()) }
            }
        }
    };
    page("leader", html! { p { (say!("needs-leader-link")) } }, html! { b { (say!("leader-page")) } }, main)
}

pub fn projector() -> String {
    let main = html! {
        main {
            div id="teams" {}
            section id="results" { (results()) }
        }
    };
    page("projector", html! { p { (say!("needs-projector-link")) } }, html! { div id="invitation" {} }, main)
}

/// The script shows `signed_out` until the server has accepted its key, and then `header` and `main`.
fn page(role: &str, signed_out: Markup, header: Markup, main: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(Language::current().code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                title { "playgraph" }
                link rel="icon" href="/icon.svg";
                link rel="stylesheet" href="/page.css";
                script defer src="/page.js" {}
            }
            body class=(role) {
                noscript { (say!("needs-script")) }
                p id="offline" role="status" data-failed=(say!("not-sent")) hidden { (say!("reconnecting")) }
                div id="gate" hidden {
                    img src="/icon.svg" alt="";
                    (signed_out)
                    div id="gate-answer" role="alert" {}
                }
                div id="inside" hidden {
                    header {
                        img src="/icon.svg" alt="";
                        div id="title" {}
                        (header)
                    }
                    (main)
                }
                div id="toast" role="alert" {}
                dialog {
                    div id="sheet" {}
                    form method="dialog" { button { (say!("close")) } }
                }
            }
        }
    };
    page.into_string()
}

fn join_form() -> Markup {
    html! {
        h1 { (say!("join-title")) }
        form id="join" {
            label {
                (say!("class-code"))
                input.code name="code" required autocomplete="off" autocapitalize="characters" spellcheck="false";
            }
            label { (say!("team-name")) input name="name" autocomplete="off"; }
            p.quiet { (say!("team-name-about")) }
            button.primary { (say!("join")) }
        }
    }
}

fn hand_in() -> Markup {
    html! {
        div.card {
            div id="entry" {}
            label id="drop" {
                input type="file" id="file" data-most=(limits::UPLOAD_BYTES);
                b { (say!("choose-file")) }
                span.quiet { (say!("choose-file-about")) }
            }
            div id="verdict" role="status" {}
            p.row id="question" hidden {
                button.primary id="keep" { (say!("keep-entry")) }
                button.danger id="replace" { (say!("replace-anyway")) }
            }
        }
        div id="versions" {}
        div id="graphs" {}
        div id="devices" {}
    }
}

fn play() -> Markup {
    html! {
        label { (say!("opponent")) select id="opponents" {} }
        div id="position" aria-live="polite" {}
        p.row {
            button.primary id="new-game" { (say!("new-game")) }
            button id="swap" { (say!("swap-seats")) }
            button id="back" { (say!("take-back")) }
            button id="coach" aria-pressed="false" { (say!("tab-advice")) }
        }
        div id="tips" aria-live="polite" {}
    }
}

fn results() -> Markup {
    html! {
        div id="progress" {}
        div.results {
            div id="table" {}
            div.card id="replay" hidden {
                select id="pairings" aria-label=(say!("replays")) {}
                div id="players" {}
                div id="frame" {}
                p id="caption" {}
                p.row.steps {
                    button data-step="-9999" aria-label=(say!("replay-first")) { "«" }
                    button data-step="-1" aria-label=(say!("replay-back")) { "‹" }
                    button data-step="1" aria-label=(say!("replay-forward")) { "›" }
                    button data-step="9999" aria-label=(say!("replay-last")) { "»" }
                    button id="next-game" { (say!("next-game")) }
                }
            }
        }
    }
}
