//! Each game's bundled strategies, in their order.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::checking::checked_bundled;
use crate::base::yaml;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{self, Source};
use crate::games::family::AnyGame;

pub static TOURNAMENTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/tournaments");

/// A game's bundled strategies, as its bundled tournament lists them. The board games' go from the weakest to the
/// strongest.
pub fn ladder(game: &AnyGame) -> impl Iterator<Item = &'static Arc<Source>> + use<> {
    rungs_of(game).map(|strategy| &strategy.source)
}

/// Those, and Hoyle where it can learn.
pub fn bundled(game: &AnyGame) -> impl Iterator<Item = &'static Arc<Source>> + use<> {
    ladder(game).chain(game.advisors.is_some().then(hoyle))
}

pub fn hoyle() -> &'static Arc<Source> {
    &strategy::bundled::all()["hoyle"]
}

/// The ladder, ready to play.
pub fn rungs(game: &AnyGame) -> impl Iterator<Item = PlayerSpec> + use<> {
    rungs_of(game).cloned().map(PlayerSpec::Graph)
}

/// A game with no bundled tournament of its own has those strategies of the general ladder that can play it.
fn rungs_of(game: &AnyGame) -> impl Iterator<Item = &'static Arc<Checked>> + use<> {
    const GENERAL: &str = "ladder.yaml";
    static LADDERS: LazyLock<HashMap<&Path, OnceLock<Vec<&Arc<Checked>>>>> =
        LazyLock::new(|| TOURNAMENTS.files().map(|file| (file.path(), OnceLock::new())).collect());
    let file = TOURNAMENTS.get_file(format!("{}.yaml", game.name)).or(TOURNAMENTS.get_file(GENERAL));
    let file = file.expect("the general ladder is bundled");
    let listed = LADDERS[file.path()].get_or_init(|| listed_in(file.contents_utf8().unwrap_or_default()));
    let profile = game.profile.clone();
    listed.iter().copied().filter(move |strategy| strategy.check_game(&profile).is_ok())
}

fn listed_in(tournament: &str) -> Vec<&'static Arc<Checked>> {
    let root = yaml::parse("", tournament).expect("a bundled tournament is valid");
    let mut reader = yaml::Reader::new("");
    let players = reader.entries(Some(&root)).iter().find(|entry| entry.key == "players");
    let stems = reader.list(players.map(|entry| &entry.node)).iter().filter_map(|node| reader.text(Some(node)));
    stems.filter_map(|stem| checked_bundled(&stem)).collect()
}
