//! The site, as `cargo site` has built it, on a plain web server.

mod class;
mod host;
mod keeping;
mod links;
mod offline;
mod storage;
mod studio;
mod tournaments;

use host::Host;

use super::page::Page;
use super::webdriver::Engine;

fn open(engine: Engine, host: &Host) -> Page {
    let page = Page::open(engine, &host.address);
    page.skip_welcome();
    page
}
