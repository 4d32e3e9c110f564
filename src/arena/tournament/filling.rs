//! Bundled firms for the seats that a small field would leave empty.

use super::candidates::Candidate;
use super::setup::Setup;
use crate::engine::player::PlayerSpec;
use crate::games::catalog;

/// As many as one table lacks: first those that are not yet listed, and then the same again.
///
/// An empty field stays empty, since a tournament of bundled firms alone is not what was asked for.
pub fn fillers(setup: &Setup, candidates: &[Candidate]) -> Vec<Candidate> {
    if !setup.has_tables() {
        return Vec::new();
    }
    let can_play = |candidate: &Candidate| !candidate.is_skipped && candidate.admitted(setup).is_ok();
    let count = candidates.iter().filter(|candidate| can_play(candidate)).take(setup.seats()).count();
    if count == 0 {
        return Vec::new();
    }
    let as_candidate = |spec: PlayerSpec| Some(Candidate::new(spec.checked()?.source.label(), Ok(spec)));
    let mut bundled: Vec<Candidate> = catalog::rungs(&setup.game).filter_map(as_candidate).filter(can_play).collect();
    bundled.sort_by_key(|firm| candidates.iter().any(|listed| listed.file == firm.file));
    bundled.into_iter().cycle().take(setup.seats() - count).collect()
}
