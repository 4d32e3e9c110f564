//! A release may rewrite a bundled strategy. A run that was stopped before that goes on with the one that began it.

use std::sync::Arc;

use super::saved::Saved;
use super::summary::Summary;
use crate::arena::tournament::{Entrant, Lineup, Setup};
use crate::base::storage::Location;
use crate::engine::strategy::{Document, Source, bundled_parts};
use crate::games::catalog;

/// `None` unless bundled strategies are all that tells this tournament from the folder's unfinished one.
pub fn lineup_as_begun(folder: &Location, setup: &Setup, lineup: &Lineup) -> Option<Lineup> {
    let summary = Summary::load(folder).ok().filter(|summary| !summary.is_finished && !summary.is_of(setup, lineup))?;
    let mut as_begun = lineup.clone();
    for (entrant, earlier) in as_begun.entrants.iter_mut().zip(Saved::load(folder).ok()?.lineup.entrants) {
        if is_same_but_for_bundled(entrant, &earlier) {
            // The saved copy does not show where its parts came from.
            entrant.past.has_foreign_parts = entrant.may_hold_others_work();
            entrant.spec = earlier.spec;
        }
    }
    summary.is_of(setup, &as_begun).then_some(as_begun)
}

/// Whether it is the same bundled strategy, or a team's whose own graphs are as they were.
pub fn is_same_but_for_bundled(today: &Entrant, earlier: &Entrant) -> bool {
    match (today.is_team(), earlier.is_team()) {
        (false, false) => today.file == earlier.file,
        (true, true) => plays_alike_with_todays_parts(today, earlier).unwrap_or(false),
        _ => false,
    }
}

/// A saved copy holds the bundled strategies that it uses as parts.
fn plays_alike_with_todays_parts(today: &Entrant, earlier: &Entrant) -> Option<bool> {
    let (today, earlier) = (today.spec.checked()?, earlier.spec.checked()?);
    let parts = bundled_parts(&today.source).ok().filter(|parts| !parts.is_empty())?;
    let mut renewed = Document::clone(earlier.document());
    renewed.parts.extend(parts);
    let renewed = Source::new(earlier.source.origin.clone(), Arc::new(renewed));
    Some(catalog::check_saved(Arc::new(renewed)).checked?.fingerprint() == today.fingerprint())
}
