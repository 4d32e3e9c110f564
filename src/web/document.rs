//! What a page is before it has been sent any part, and the files that it loads.

use include_dir::{Dir, include_dir};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::paint::css_color;
use crate::base::scene::{Color, Palette, font};
use crate::base::text::{Language, say};

static ASSETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/web/assets");

pub struct Asset {
    pub name: String,
    pub media_type: &'static str,
    pub content: &'static [u8],
}

/// What one host adds to the page.
pub struct Frame<'a> {
    /// The folder in `assets/` with its own scripts, which begin at `main.js`.
    pub host: &'a str,
    /// It tells the scripts which of the host's pages this is.
    pub role: &'a str,
    /// Where the host serves the assets, from the page's address.
    pub folder: &'a str,
    pub head: Markup,
    pub body: Markup,
}

/// All that this host's page loads.
pub fn assets(host: &str) -> Vec<Asset> {
    let [regular, bold] = font::FILES;
    let mut assets = vec![
        Asset { name: "regular.ttf".to_owned(), media_type: "font/ttf", content: regular },
        Asset { name: "bold.ttf".to_owned(), media_type: "font/ttf", content: bold },
    ];
    let own = ASSETS.get_dir(host).into_iter().flat_map(|own| own.dirs().chain([own]));
    for file in ASSETS.files().chain(own.flat_map(Dir::files)) {
        let name = file.path().to_string_lossy().replace('\\', "/");
        let media_type = match name.rsplit('.').next() {
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => continue,
        };
        assets.push(Asset { name, media_type, content: file.contents() });
    }
    assets
}

/// It holds nothing of any user's.
pub fn html(Frame { host, role, folder, head, body }: Frame<'_>) -> String {
    let document = html! {
        (DOCTYPE)
        html lang=(Language::current().code()) data-role=(role) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                (head)
                title { "playgraph" }
                link rel="icon" href={ (folder) "/icon.svg" };
                style {
                    (PreEscaped(colors(":root", &Palette::LIGHT)))
                    (PreEscaped(colors(":root.dark", &Palette::DARK)))
                    (PreEscaped(colors(".header", &Palette::HEADER)))
                }
                @for Asset { name, .. } in assets(host) {
                    @if name.ends_with(".css") { link rel="stylesheet" href={ (folder) "/" (name) }; }
                    @if name.ends_with(".js") && !name.contains("/worker/") {
                        link rel="modulepreload" href={ (folder) "/" (name) };
                    }
                }
                script type="module" src={ (folder) "/" (host) "/main.js" } {}
            }
            body {
                noscript { (say!("needs-script")) }
                (body)
                div id="aids" data-part="aids" {}
                div id="screen" data-part="screen" {}
                div id="dialog" data-part="dialog" {}
                div id="toast" data-part="toast" role="status" {}
            }
        }
    };
    document.into_string()
}

/// The palette as CSS variables. Each strong colour has a pale ground and an edge to go with it.
fn colors(selector: &str, palette: &Palette) -> String {
    let Palette { ground, surface, line, ink, muted, accent, on_accent, good, warning, bad, .. } = *palette;
    let variable = |name: &str, color| format!("--{name}:{};", css_color(color));
    let mut css = format!("{selector}{{color-scheme:{};", if palette.is_dark { "dark" } else { "light" });
    for (name, color) in
        [("ground", ground), ("surface", surface), ("line", line), ("ink", ink), ("on-accent", on_accent)]
    {
        css += &variable(name, color);
    }
    for (name, color) in [("muted", muted), ("accent", accent), ("good", good), ("warning", warning), ("bad", bad)] {
        css += &variable(name, color);
        css += &variable(&format!("{name}-tint"), palette.tint(color));
        css += &variable(&format!("{name}-edge"), color.mixed(surface, 0.5));
    }
    css += &variable("accent-under", accent.shaded());
    css += &variable("on-bright", Color::BLACK);
    css += "}";
    for (number, (hue, bright)) in palette.hues.into_iter().zip(palette.brights).enumerate() {
        let solid = [variable("bright", bright), variable("bright-under", bright.shaded())].concat();
        let [fill, edge] = [variable("fill", palette.tint(hue)), variable("edge", hue.mixed(surface, 0.45))];
        css += &format!("{selector} .hue-{number}{{{fill}{edge}{solid}}}");
    }
    css
}
