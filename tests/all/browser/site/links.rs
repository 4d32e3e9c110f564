//! A link's way through the address bar.

use super::Host;
use crate::browser::page::Page;
use crate::browser::webdriver::Engine;

fn frozen(kind: &str) -> &'static str {
    let links = include_str!("../../../formats/1-links/links.txt");
    links[links.find(&format!("#{kind}.")).unwrap()..].lines().next().unwrap()
}

#[test]
#[ignore = "needs the site and Chromium"]
fn a_link_opens_at_the_start_and_later_and_leaves_the_address() {
    let host = Host::start();
    let page = Page::open(Engine::Chromium, &format!("{}{}", host.address, frozen("play")));
    page.see("Can you beat “Füchsin”?");
    assert_eq!(page.value_of("location.href"), host.address.as_str());
    page.reload().see("Can you beat “Füchsin”?");
    page.value_of(&format!("location.hash = '{}'", frozen("look")));
    page.see("your own copy of “Shop”");
    assert_eq!(page.value_of("location.hash"), "");
}
