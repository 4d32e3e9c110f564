use std::collections::BTreeMap;

use serde_json::Value;

use super::{Built, Module, all};
use crate::base::scene::Palette;

type Site = BTreeMap<String, Vec<u8>>;

fn site_with(program: &[u8]) -> Site {
    let licences = "<b>Free</b>".to_owned();
    let module = |wasm: &[u8]| Module { wasm: wasm.to_vec(), script: b"//".to_vec() };
    let built =
        Built { program: module(program), packed_program: b"small".to_vec(), unpacker: module(b"tiny"), licences };
    all(built).into_iter().collect()
}

fn text<'a>(site: &'a Site, path: &str) -> &'a str {
    std::str::from_utf8(&site[path]).unwrap()
}

fn version(site: &Site) -> Value {
    let line = text(site, "service-worker.js").lines().next().unwrap();
    serde_json::from_str(line.strip_prefix("const VERSION = ").unwrap().strip_suffix(';').unwrap()).unwrap()
}

#[test]
fn two_versions_share_no_address_of_a_script_and_one_version_is_always_the_same() {
    let (old, new) = (site_with(b"old"), site_with(b"new"));
    assert!(old == site_with(b"old"));
    let shared: Vec<_> = old.keys().filter(|path| new.contains_key(*path) && !path.ends_with(".png")).collect();
    assert_eq!(shared, ["index.html", "licences.html", "manifest.json", "service-worker.js"]);
}

#[test]
fn the_service_worker_knows_every_file_with_its_size() {
    let site = site_with(b"program");
    let version = version(&site);
    assert_eq!(version["page"], text(&site, "index.html"));
    let lists = ["files", "programs"].map(|key| serde_json::from_value::<Vec<(String, usize)>>(version[key].clone()));
    let known: BTreeMap<_, _> = lists.into_iter().flat_map(Result::unwrap).collect();
    let others = site.iter().filter(|(path, _)| !["index.html", "service-worker.js"].contains(&path.as_str()));
    assert_eq!(known, others.map(|(path, content)| (path.clone(), content.len())).collect());
}

#[test]
fn the_page_names_only_files_in_the_sites_folder() {
    let site = site_with(b"program");
    let page = text(&site, "index.html");
    let addresses: Vec<_> = [" href=\"", " src=\""].iter().flat_map(|start| page.split(start).skip(1)).collect();
    assert!(addresses.len() > 30);
    for rest in addresses {
        let path = rest.split('"').next().unwrap();
        assert!(site.contains_key(path), "{path}");
    }
    assert!(text(&site, "licences.html").contains("&lt;b&gt;Free"));
}

#[test]
fn each_icon_has_the_size_that_the_manifest_says() {
    let site = site_with(b"program");
    let manifest: Value = serde_json::from_str(text(&site, "manifest.json")).unwrap();
    let icons = manifest["icons"].as_array().unwrap();
    assert_eq!(icons.len(), 4);
    for icon in icons {
        let picture = tiny_skia::Pixmap::decode_png(&site[icon["src"].as_str().unwrap()]).unwrap();
        assert_eq!(icon["sizes"], format!("{}x{}", picture.width(), picture.height()));
        let colors: Vec<_> = picture.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
        assert!(Palette::LIGHT.seats.iter().all(|token| colors.contains(&token.rgb)));
    }
}
