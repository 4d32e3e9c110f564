//! The site's files, apart from the program itself.

use maud::html;

use crate::base::text::{Language, text};
use crate::web::document::{self, Frame};

const SCRIPTS: &str = "site";

/// Each with its path in the site's folder.
pub fn all() -> Vec<(String, Vec<u8>)> {
    let mut files = vec![("index.html".to_owned(), page().into_bytes())];
    for asset in document::assets(SCRIPTS) {
        files.push((format!("assets/{}", asset.name), asset.content.to_vec()));
    }
    files
}

fn page() -> String {
    let words = [("site-cannot-start", text!("site-cannot-start")), ("site-restarted", text!("site-restarted"))];
    let body = html! {
        div id="words" hidden {
            @for (key, text) in &words {
                @for language in Language::ALL {
                    p data-key=(key) lang=(language.code()) { (text.in_language(language)) }
                }
            }
        }
    };
    document::html(Frame { host: SCRIPTS, role: "site", head: html! {}, body })
}
