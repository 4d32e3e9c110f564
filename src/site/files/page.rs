//! The site's two pages.

use maud::{DOCTYPE, Markup, html};

use super::icons;
use crate::base::text::{Language, text};
use crate::web::document::{self, Frame};

pub const SCRIPTS: &str = "site";
/// The page can reach no other host. Only workers compile the program, so it needs no `wasm-unsafe-eval`.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/// `folder` holds the assets.
pub fn index(folder: &str, packed_size: usize) -> String {
    let head = html! {
        meta http-equiv="Content-Security-Policy" content=(POLICY);
        meta name="referrer" content="no-referrer";
        meta name="apple-mobile-web-app-capable" content="yes";
        link rel="manifest" href=(icons::MANIFEST);
        link rel="apple-touch-icon" href=(icons::for_apple());
        // The largest download waits for no other script.
        script type="module" async src={ (folder) "/site/download.js" } {}
    };
    let body = html! { (loading_screen(folder, packed_size)) (words()) };
    document::html(Frame { host: SCRIPTS, role: "site", folder, head, body })
}

/// `loading.js` chooses the language, and the styles show the words for the state.
fn loading_screen(folder: &str, packed_size: usize) -> Markup {
    let states = [
        ("loading", text!("site-loading")),
        ("failed", text!("site-cannot-start")),
        ("too-old", text!("site-too-old")),
        ("file", text!("site-opened-as-file")),
    ];
    html! {
        div id="loading" data-state="loading" hidden {
            img src={ (folder) "/icon.svg" } alt="" width="88" height="88";
            h1 { "playgraph" }
            progress max=(packed_size) value="0" aria-label="playgraph" {}
            @for language in Language::ALL {
                div lang=(language.code()) role="status" hidden {
                    @for (state, text) in &states {
                        p data-state=(state) { (text.in_language(language)) }
                    }
                }
            }
        }
        script src={ (folder) "/loading.js" } {}
    }
}

/// For `wordsFor`, in the scripts.
fn words() -> Markup {
    let words = [("site-cannot-start", text!("site-cannot-start")), ("site-restarted", text!("site-restarted"))];
    html! {
        div id="words" hidden {
            @for (key, text) in &words {
                @for language in Language::ALL {
                    p data-key=(key) lang=(language.code()) { (text.in_language(language)) }
                }
            }
        }
    }
}

pub fn licences(licences: &str) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                title { "playgraph: licences" }
                link rel="icon" href=(icons::for_apple());
            }
            body { pre style="white-space: pre-wrap; overflow-wrap: anywhere" { (licences) } }
        }
    };
    page.into_string()
}
