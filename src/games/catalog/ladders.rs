//! Each game's bundled strategies, in their order.

use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::{AnyGame, check, games};
use crate::base::yaml;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{self, Source};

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

/// A game with no bundled tournament of its own has those of the default game's strategies that play any.
fn rungs_of(game: &AnyGame) -> impl Iterator<Item = &'static Arc<Checked>> + use<> {
    static LADDERS: LazyLock<Vec<OnceLock<Vec<Arc<Checked>>>>> =
        LazyLock::new(|| games().iter().map(|_| OnceLock::new()).collect());
    let (name, place) = (game.name, games().iter().position(|known| known.name == game.name).unwrap_or(0));
    let file =
        || [name, "ladder"].iter().find_map(|stem| TOURNAMENTS.get_file(format!("{stem}.yaml"))?.contents_utf8());
    LADDERS[place]
        .get_or_init(|| listed_in(file().unwrap_or_default()))
        .iter()
        .filter(move |strategy| strategy.document().plays(name))
}

fn listed_in(tournament: &str) -> Vec<Arc<Checked>> {
    let (root, mut reader) =
        (yaml::parse("", tournament).expect("a bundled tournament is valid"), yaml::Reader::new(""));
    let players = reader.entries(Some(&root)).iter().find(|entry| entry.key == "players");
    let stems = reader.list(players.map(|entry| &entry.node)).iter().filter_map(|node| reader.text(Some(node)));
    stems.filter_map(|stem| check(strategy::bundled::all().get(&stem)?.clone()).checked).collect()
}
