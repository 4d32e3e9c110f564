//! Who meets whom.

use super::pairing::Pairing;

/// Every pair once, in rounds in which nobody plays twice (the circle method).
pub fn round_robin(entrants: usize) -> Vec<Pairing> {
    let seats = entrants.next_multiple_of(2);
    let turning = seats - 1;
    let mut pairings = Vec::new();
    for round in 0..turning {
        for board in 0..seats / 2 {
            let one = (round + board) % turning;
            let other = if board == 0 { turning } else { (round + turning - board) % turning };
            // With an odd number, whoever meets the empty seat rests.
            if other < entrants {
                pairings.push(Pairing::new(round, one, other));
            }
        }
    }
    pairings
}
