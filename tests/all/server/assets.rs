//! What a page loads before it can show anything.

use std::io::Read;

use super::class::{Class, agent};
use super::serve;
use crate::support::Place;

const MOST_BYTES: usize = 500_000;

struct Answer {
    status: u16,
    tag: String,
    /// With the head, as it travels.
    bytes: usize,
    content: Vec<u8>,
}

fn get(class: &Class, path: &str, (name, value): (&str, &str)) -> Answer {
    let response = agent().get(format!("http://{}/{path}", class.host())).header(name, value).call().unwrap();
    let (head, body) = response.into_parts();
    let mut content = Vec::new();
    body.into_reader().read_to_end(&mut content).unwrap();
    let head_bytes: usize = head.headers.iter().map(|(name, value)| name.as_str().len() + value.len() + 4).sum();
    let bytes = head_bytes + content.len();
    if head.headers.contains_key("content-encoding") {
        content = miniz_oxide::inflate::decompress_to_vec_zlib(&content).unwrap();
    }
    let tag = head.headers.get("etag").map_or("", |tag| tag.to_str().unwrap()).to_owned();
    Answer { status: head.status.as_u16(), tag, bytes, content }
}

fn quoted_after<'t>(text: &'t str, beginning: &'t str) -> impl Iterator<Item = String> + 't {
    text.split(beginning).skip(1).map(|rest| rest.split('"').next().unwrap().to_owned())
}

#[test]
fn a_first_load_with_fonts_and_the_first_screen_is_under_500_kb() {
    let place = Place::new();
    let class = serve(&place, "");
    let as_a_browser = ("accept-encoding", "gzip, deflate");
    let page = get(&class, "", as_a_browser);
    let mut total = page.bytes + class.team(&class.join("Ants")).html().len();
    let mut names: Vec<_> = quoted_after(&String::from_utf8(page.content).unwrap(), "href=\"assets/").collect();
    let mut fonts = 0;
    while let Some(name) = names.pop() {
        let asset = get(&class, &format!("assets/{name}"), as_a_browser);
        assert_eq!(asset.status, 200, "{name}");
        total += asset.bytes;
        fonts += usize::from(name.ends_with(".ttf"));
        if name.ends_with(".css") {
            names.extend(quoted_after(&String::from_utf8(asset.content).unwrap(), "url(\"../"));
        }
    }
    println!("The first load is {total} bytes.");
    assert_eq!(fonts, 2);
    assert!(total < MOST_BYTES, "{total} bytes");
}

#[test]
fn an_asset_is_sent_again_only_if_the_browser_has_another() {
    let place = Place::new();
    let class = serve(&place, "");
    let plain = get(&class, "assets/page.js", ("accept-encoding", "identity"));
    let compressed = get(&class, "assets/page.js", ("accept-encoding", "deflate"));
    assert_eq!(plain.content, compressed.content);
    assert!(compressed.bytes < plain.bytes);

    let unchanged = get(&class, "assets/page.js", ("if-none-match", &plain.tag));
    assert_eq!((unchanged.status, unchanged.content.len()), (304, 0));
    assert_eq!(get(&class, "assets/layout.css", ("if-none-match", &plain.tag)).status, 200);
    assert_eq!(get(&class, "assets/none.js", ("if-none-match", &plain.tag)).status, 404);
}
