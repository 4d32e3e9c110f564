//! Short ways for tests to get a strategy, and the tests that span every kind of stored file.

mod bad_games;
mod bad_input;
mod carried_games;
mod earlier_rules;
mod formats;
#[path = "../../tests/all/mutation.rs"]
pub mod mutation;
pub mod pausing;
pub mod storage;
pub mod stored;

use std::ops::Deref;
use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};

use crate::base::storage::Location;
use crate::engine::strategy::check::{Checked, Report};
use crate::engine::strategy::{Origin, Source};
use crate::games::catalog;
use crate::native::disk;

pub use mutation::mutated;

/// A small game of a user's.
pub const THREE: &str = include_str!("../../tests/formats/1-games/games/three.yaml");

/// For a property test: so many cases, and the same ones in every run.
pub fn cases(count: u32) -> Config {
    Config { cases: count, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() }
}

/// Texts of `length` characters, each one of `letters`.
pub fn text_from(letters: &str, length: usize) -> impl proptest::strategy::Strategy<Value = String> + use<> {
    let letter = proptest::sample::select(letters.chars().collect::<Vec<_>>());
    proptest::strategy::Strategy::prop_map(proptest::collection::vec(letter, length), String::from_iter)
}

pub fn source(yaml: &str) -> Arc<Source> {
    Arc::new(Source::parse(Origin::File(Location::in_memory().at("no-such-folder/test.yaml")), yaml).unwrap())
}

pub fn report(yaml: &str) -> Report {
    catalog::check(source(yaml))
}

pub fn checked(yaml: &str) -> Arc<Checked> {
    report(yaml).into_checked().unwrap_or_else(|error| panic!("{error}"))
}

pub fn bundled(stem: &str) -> Arc<Checked> {
    catalog::check(crate::engine::strategy::bundled::all()[stem].clone()).into_checked().unwrap()
}

/// An empty folder on the disk, for what a memory cannot show. It goes when this is dropped.
pub struct DiskFolder {
    location: Location,
    _folder: tempfile::TempDir,
}

impl DiskFolder {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { location: disk::location(folder.path()), _folder: folder }
    }
}

impl Deref for DiskFolder {
    type Target = Location;

    fn deref(&self) -> &Location {
        &self.location
    }
}

/// Writes a file, and the folders that it lies in.
pub fn file(folder: &Location, name: &str, content: &str) -> Location {
    let path = folder.join(name);
    path.write(content).unwrap();
    path
}

/// A strategy of one `use-strategy` block.
pub fn user_of(name: &str) -> String {
    format!("start: a\nnodes:\n  a: {{block: use-strategy, with: {{strategy: {name}}}}}\n")
}

/// A strategy that adds `points` to every move.
pub fn adding(points: u32) -> String {
    format!("start: a\nnodes:\n  a: {{block: change-score, with: {{value: {points}}}}}\n")
}

/// A strategy of `depth` loops over all moves, one inside the other.
pub fn nested_loops(depth: usize) -> String {
    let loops: String =
        (0..depth).map(|at| format!("  n{at}: {{block: for-each-move, exits: {{each: n{}}}}}\n", at + 1)).collect();
    format!("start: n0\nnodes:\n{loops}  n{depth}: {{block: board-empty}}\n")
}
