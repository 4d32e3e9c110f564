mod canvas_in_page;
mod editing;
mod explaining;
mod fingers;
mod lessons_and_blocks;
mod lost_games;
mod markets;
mod outline;
mod strength;

use crate::base::storage::Location;
use crate::engine::strategy::{Document, Origin, Source};
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;

const FILE: &str = "mine.yaml";

/// With a strategy called Mine in the editor.
fn editing(game: &str, rest: &str) -> Driver {
    editing_in(&Location::in_memory(), game, rest)
}

fn editing_in(folder: &Location, game: &str, rest: &str) -> Driver {
    let file = crate::testing::file(folder, FILE, &format!("format: 1\nname: Mine\ngame: {game}\n{rest}"));
    Driver::start_in(folder, Some(file))
}

/// Saves the strategy, and reads it from its file.
fn saved(driver: &mut Driver) -> Document {
    driver.key(Shortcut::Save);
    let file = driver.folder.join(FILE);
    let source = Source::parse(Origin::File(file.clone()), &file.read_text().unwrap()).unwrap();
    (*source.document).clone()
}

const CENTRE: &str = "start: a\nnodes:\n  a: {block: prefer-center, with: {points: 70}}\n";
const CENTRE_CARD: &str = "Add 70 in the centre";
