//! What a device needs to put the site on its home screen.

use serde_json::json;

use crate::base::scene::{Palette, Placement, Rect, png, point};
use crate::studio::view::{LOGO_SIZE, logo};

/// In pixels. Apple's devices take the first, and others those in the manifest.
const SIDES: [u16; 3] = [180, 192, 512];
/// Of an icon's side. It leaves the logo whole when a device cuts a circle out.
const LOGO_SHARE: f32 = 0.65;

pub const MANIFEST: &str = "manifest.json";

pub fn for_apple() -> String {
    name(SIDES[0])
}

pub fn with_manifest() -> Vec<(String, Vec<u8>)> {
    let mut icons = Vec::new();
    for side in &SIDES[1..] {
        for purpose in ["any", "maskable"] {
            let sizes = format!("{side}x{side}");
            icons.push(json!({"src": name(*side), "sizes": sizes, "type": "image/png", "purpose": purpose}));
        }
    }
    let [red, green, blue] = Palette::LIGHT.surface.rgb;
    let color = format!("#{red:02x}{green:02x}{blue:02x}");
    // With no `id`, the address tells two sites on one host apart.
    let manifest = json!({
        "name": "playgraph",
        "short_name": "playgraph",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": color,
        "theme_color": color,
        "icons": icons,
    });
    let mut files = vec![(MANIFEST.to_owned(), format!("{manifest:#}\n").into_bytes())];
    files.extend(SIDES.map(|side| (name(side), icon(side))));
    files
}

fn name(side: u16) -> String {
    format!("icon-{side}.png")
}

fn icon(pixels: u16) -> Vec<u8> {
    let side = f32::from(pixels) / png::PIXELS_PER_UNIT;
    let margin = side * (1.0 - LOGO_SHARE) / 2.0;
    let placement = Placement { scale: side * LOGO_SHARE / LOGO_SIZE, shift: point(margin, margin) };
    let scene = logo(&Palette::LIGHT).placed(placement);
    png::png(&scene, Rect::new(0.0, 0.0, side, side), Palette::LIGHT.surface, png::MOST_PIXELS)
        .expect("an icon is not empty")
}
