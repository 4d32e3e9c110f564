//! The bracket of a knockout.

use crate::base::chance::Seed;

/// How many further pairs of games a level pairing plays before the lot decides.
pub const MOST_EXTRA_PAIRS: u64 = 5;

/// The first round's places, two for each meeting. An empty place is its neighbour's bye.
pub fn draw(entrants: usize, seed: Seed) -> Vec<Option<usize>> {
    let mut drawn: Vec<usize> = (0..entrants).collect();
    seed.with_text("draw").chance().shuffle(&mut drawn);
    let meetings = entrants.next_power_of_two() / 2;
    let byes = 2 * meetings - entrants;
    let mut drawn = drawn.into_iter();
    // The byes are spread evenly, so that no half of the bracket gets them all.
    let has_bye = |meeting: usize| (meeting * byes) % meetings < byes;
    (0..meetings).flat_map(|meeting| [drawn.next(), if has_bye(meeting) { None } else { drawn.next() }]).collect()
}

pub fn lot(candidates: [usize; 2], pairing_seed: Seed) -> usize {
    candidates[pairing_seed.with_text("lot").chance().below(2)]
}
