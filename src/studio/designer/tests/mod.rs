//! The designer, worked by its controls.

mod edits;
mod inventing;
mod keeping;

use crate::base::storage::Location;
use crate::games::catalog::game_file;
use crate::games::defined::definition::Rulebook;
use crate::games::defined::{Definition, bundled, file};
use crate::studio::testing::Driver;

/// From a studio that is in connect-four.
fn invent<'a>(studio: &'a mut Driver, from: &str) -> &'a mut Driver {
    studio.press("Connect-four").press("Invent a game").press(from)
}

fn press_all<'a>(studio: &'a mut Driver, names: &[&str]) -> &'a mut Driver {
    for name in names {
        studio.press(name);
    }
    studio
}

fn saved(folder: &Location, stem: &str) -> Definition {
    game_file::load(&folder.join(format!("games/{stem}.yaml"))).unwrap().definition().unwrap().clone()
}

fn written(content: &str) -> Rulebook {
    file::read("test", content, &bundled::definition).unwrap().rules
}
