//! The bracket of a knockout.

#[cfg(feature = "server")]
use std::collections::BTreeSet;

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

/// The next seed after `seed` under which the first round has other meetings. Two entrants can only meet each other.
#[cfg(feature = "server")]
pub fn seed_for_another_draw(entrants: usize, seed: Seed) -> Seed {
    let after = |steps| Seed(seed.0.wrapping_add(steps));
    if entrants <= 2 {
        return after(1);
    }
    let before = first_meetings(entrants, seed);
    (1..100).map(after).find(|other| first_meetings(entrants, *other) != before).unwrap_or(after(1))
}

#[cfg(feature = "server")]
fn first_meetings(entrants: usize, seed: Seed) -> BTreeSet<BTreeSet<Option<usize>>> {
    draw(entrants, seed).chunks(2).map(|meeting| meeting.iter().copied().collect()).collect()
}

pub fn lot(candidates: [usize; 2], pairing_seed: Seed) -> usize {
    candidates[pairing_seed.with_text("lot").chance().below(2)]
}

#[cfg(feature = "server")]
#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_new_draw_has_other_meetings(entrants in 3_usize..9, seed: u64) {
            let other = seed_for_another_draw(entrants, Seed(seed));
            prop_assert_ne!(first_meetings(entrants, other), first_meetings(entrants, Seed(seed)));
        }
    }
}
