//! What a page is before it has been sent any part, and the files that it loads.

use include_dir::{Dir, include_dir};
use maud::{DOCTYPE, PreEscaped, html};

use super::paint::css_color;
use crate::base::scene::Palette;
use crate::base::text::{Language, say};

static ASSETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/web/assets");

pub struct Asset {
    pub media_type: &'static str,
    pub content: &'static [u8],
}

/// By its name under `assets/`.
pub fn asset(name: &str) -> Option<Asset> {
    let media_type = match name.rsplit_once('.')?.1 {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some(Asset { media_type, content: ASSETS.get_file(name)?.contents() })
}

/// It holds nothing of any class. `role` tells the script whose key to look for.
pub fn html(role: &str) -> String {
    let names = || ASSETS.files().map(|file| file.path().to_string_lossy());
    let document = html! {
        (DOCTYPE)
        html lang=(Language::current().code()) data-role=(role) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "playgraph" }
                link rel="icon" href="assets/icon.svg";
                style { (PreEscaped(colors(":root", &Palette::LIGHT))) (PreEscaped(colors(":root.dark", &Palette::DARK))) }
                @for name in names() {
                    @if name.ends_with(".css") { link rel="stylesheet" href={ "assets/" (name) }; }
                    @if name.ends_with(".js") { link rel="modulepreload" href={ "assets/" (name) }; }
                }
                script type="module" src="assets/main.js" {}
            }
            body {
                noscript { (say!("needs-script")) }
                div id="screen" data-part="screen" {}
                div id="dialog" data-part="dialog" {}
                div id="toast" data-part="toast" role="status" {}
            }
        }
    };
    document.into_string()
}

/// The palette as CSS variables.
fn colors(selector: &str, palette: &Palette) -> String {
    let Palette { ground, surface, line, ink, muted, accent, on_accent, good, warning, bad, .. } = *palette;
    let colors = [
        ("ground", ground),
        ("surface", surface),
        ("line", line),
        ("ink", ink),
        ("muted", muted),
        ("accent", accent),
        ("on-accent", on_accent),
        ("good", good),
        ("warning", warning),
        ("bad", bad),
    ];
    let variables = colors.map(|(name, color)| format!("--{name}:{};", css_color(color))).concat();
    format!("{selector}{{{variables}color-scheme:{};}}", if palette.is_dark { "dark" } else { "light" })
}
