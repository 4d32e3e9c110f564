//! Each game's bundled strategies, in their order.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::checking::checked_bundled;
use crate::base::yaml;
use crate::engine::ability::Ability;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{self, Source};
use crate::games::defined::definition::{Condition, OWN_GAME, Rulebook, Verdict};
use crate::games::defined::{self, Definition};
use crate::games::family::AnyGame;

pub static TOURNAMENTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/tournaments");

/// Connect-four's. It also serves the games that have no tournament of their own.
const USUAL_LADDER: &str = "ladder.yaml";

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

/// Those strategies of the game's tournament that can play it.
fn rungs_of(game: &AnyGame) -> impl Iterator<Item = &'static Arc<Checked>> + use<> {
    static LADDERS: LazyLock<HashMap<&Path, OnceLock<Vec<&Arc<Checked>>>>> =
        LazyLock::new(|| TOURNAMENTS.files().map(|file| (file.path(), OnceLock::new())).collect());
    let stem = game.definition().map_or(game.name, nearest_bundled_game);
    let file = TOURNAMENTS.get_file(format!("{stem}.yaml")).or(TOURNAMENTS.get_file(USUAL_LADDER));
    let file = file.expect("the usual ladder is bundled");
    let listed = LADDERS[file.path()].get_or_init(|| listed_in(file.contents_utf8().unwrap_or_default()));
    let specialist = if stem == OWN_GAME { specialist(game).and_then(checked_bundled) } else { None };
    let profile = game.profile.clone();
    listed.iter().copied().chain(specialist).filter(move |strategy| strategy.check_game(&profile).is_ok())
}

/// The one of its family whose strategies make sense in it. Those of [`OWN_GAME`] make sense in every game.
fn nearest_bundled_game(game: &Definition) -> &'static str {
    let mut relatives: Vec<(&str, Definition)> = Vec::new();
    for stem in defined::bundled::stems() {
        let other = defined::bundled::definition(stem).ok();
        relatives.extend(other.filter(|other| other.family == game.family).map(|other| (stem, other)));
    }
    relatives.retain(|(_, other)| is_played_alike(&other.rules, &game.rules));
    let nearest = relatives.iter().max_by_key(|(stem, other)| (other.rules == game.rules, *stem == game.family));
    nearest.map_or(OWN_GAME, |(stem, _)| stem)
}

/// Whether they differ at most in the board's size and holes, the start, and the length of the line and of the game.
fn is_played_alike(one: &Rulebook, other: &Rulebook) -> bool {
    let mut other = other.clone();
    if let Some(length) = one.line() {
        other.set_line(length);
    }
    one.board.shape.has_hexagons() == other.board.shape.has_hexagons()
        && (&one.moves, &one.takings, &one.endings) == (&other.moves, &other.takings, &other.endings)
        && (one.in_hand, one.forcing, one.passing) == (other.in_hand, other.forcing, other.passing)
}

/// Tops the ladder for every game, since it knows how this one is won.
fn specialist(game: &AnyGame) -> Option<&'static str> {
    if game.has(Ability::Goals) {
        Some("scout")
    } else if game.has(Ability::WinningLines) {
        Some("line-builder")
    } else if game.has(Ability::Takes) && game.definition().is_some_and(|game| rewards_taking(&game.rules)) {
        Some("collector")
    } else {
        None
    }
}

fn rewards_taking(rules: &Rulebook) -> bool {
    rules.endings.iter().any(|ending| match ending.condition {
        Condition::Captured(_) | Condition::MostPieces => ending.verdict == Verdict::Win,
        Condition::PiecesLeft(_) => ending.verdict == Verdict::Lose,
        _ => false,
    })
}

fn listed_in(tournament: &str) -> Vec<&'static Arc<Checked>> {
    let root = yaml::parse("", tournament).expect("a bundled tournament is valid");
    let mut reader = yaml::Reader::new("");
    let players = reader.entries(Some(&root)).iter().find(|entry| entry.key == "players");
    let stems = reader.list(players.map(|entry| &entry.node)).iter().filter_map(|node| reader.text(Some(node)));
    stems.filter_map(|stem| checked_bundled(&stem)).collect()
}

#[cfg(test)]
mod tests;
