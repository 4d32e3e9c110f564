//! Checks strategies against the very games that they name.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, OnceLock};

use super::list::REGISTRY;
use super::strategy_game::profile_for;
use crate::engine::strategy::check::{Checked, KnownGames, Report};
use crate::engine::strategy::{self, Source};

pub(super) static KNOWN: LazyLock<KnownGames> =
    LazyLock::new(|| KnownGames { find: Some(profile_for), ..REGISTRY.known().clone() });

pub fn check(source: Arc<Source>) -> Report {
    strategy::check::check(source, &KNOWN)
}

/// For the copy of a strategy that saved results hold.
pub fn check_saved(source: Arc<Source>) -> Report {
    strategy::check::check_saved(source, &KNOWN)
}

/// A bundled strategy by its stem. Each is checked only once.
pub(super) fn checked_bundled(stem: &str) -> Option<&'static Arc<Checked>> {
    static CHECKED: LazyLock<HashMap<&str, OnceLock<Option<Arc<Checked>>>>> =
        LazyLock::new(|| strategy::bundled::stems().map(|stem| (stem, OnceLock::new())).collect());
    CHECKED.get(stem)?.get_or_init(|| check(strategy::bundled::all()[stem].clone()).checked).as_ref()
}
