//! Deals the entrants to tables. A table is the more than two entrants who share one market.
//!
//! A deal has as many tables as there are entrants, and puts each entrant into each seat once. Only the last may be
//! shorter. Saved results are read by dealing them again, so this code must always give the same tables.

use crate::base::chance::{Chance, Seed};
use crate::engine::game::PerSeat;

/// How many exchanges are tried for each place in a deal. More would hardly even the meetings out any further.
const TRIES: usize = 12;

/// Entrants, by seat.
type Table = PerSeat<usize>;

/// The fewest markets for each entrant, from `wanted` on, that leave no table with an empty seat.
pub fn markets_each(wanted: u64, entrants: usize, seats: usize) -> u64 {
    let step = seats / common_divisor(entrants, seats);
    wanted.div_ceil(step as u64).saturating_mul(step as u64)
}

fn common_divisor(one: usize, other: usize) -> usize {
    if other == 0 { one } else { common_divisor(other, one % other) }
}

/// Gives a tournament's tables, one after another.
pub struct Dealer {
    entrants: usize,
    seats: usize,
    /// The tables that are not yet in any deal.
    undealt: u64,
    chance: Chance,
    /// For each two entrants, at how many tables they have both sat.
    meetings: Vec<Vec<i32>>,
    /// What is left of the latest deal.
    deal: std::vec::IntoIter<Table>,
}

impl Dealer {
    /// There must be an entrant for each seat.
    pub fn new(entrants: usize, seats: usize, wanted: u64, seed: Seed) -> Self {
        Self {
            entrants,
            seats,
            undealt: markets_each(wanted, entrants, seats) * entrants as u64 / seats as u64,
            chance: seed.with_text("deals").chance(),
            meetings: vec![vec![0; entrants]; entrants],
            deal: Vec::new().into_iter(),
        }
    }

    fn next_deal(&mut self) -> Vec<Table> {
        let count = self.undealt.min(self.entrants as u64) as usize;
        self.undealt -= count as u64;
        let mut tables = self.round_the_circle(count);
        for table in &tables {
            for seat in 0..self.seats {
                self.count_meetings(table[seat], &table[..seat], 1);
            }
        }
        for _ in 0..TRIES * count * self.seats {
            let (one, other) = (self.chance.below(count), self.chance.below(count));
            let seat = self.chance.below(self.seats);
            self.exchange_unless_worse(&mut tables, [one, other], seat);
        }
        tables
    }

    /// The entrants stand in a circle, by lot, and fill table after table. Whenever the same tables would come again,
    /// the circle turns by one, which gives everyone seats that they have not had.
    fn round_the_circle(&mut self, count: usize) -> Vec<Table> {
        let Self { entrants, seats, .. } = *self;
        let mut circle: Vec<usize> = (0..entrants).collect();
        self.chance.shuffle(&mut circle);
        let period = entrants / common_divisor(entrants, seats);
        let table = |number: usize| {
            let start = number * seats + number / period;
            (start..start + seats).map(|place| circle[place % entrants]).collect()
        };
        (0..count).map(table).collect()
    }

    /// Those in one seat of two tables change places, unless that makes the meetings less even. Both keep their seat.
    fn exchange_unless_worse(&mut self, tables: &mut [Table], [one, other]: [usize; 2], seat: usize) {
        let (a, b) = (tables[one][seat], tables[other][seat]);
        if tables[one].contains(&b) || tables[other].contains(&a) {
            return;
        }
        // Whoever sits at both tables meets both of them either way.
        let only_at = |here: usize, there: usize, leaving: usize| -> Table {
            tables[here].into_iter().filter(|mate| *mate != leaving && !tables[there].contains(mate)).collect()
        };
        let (mates_of_a, mates_of_b) = (only_at(one, other, a), only_at(other, one, b));
        // Half the change in the sum of the squared meetings.
        let cost = |leaving: usize, coming: usize, mates: &[usize]| -> i32 {
            mates.iter().map(|mate| self.meetings[coming][*mate] - self.meetings[leaving][*mate] + 1).sum()
        };
        if cost(a, b, &mates_of_a) + cost(b, a, &mates_of_b) > 0 {
            return;
        }
        for (leaving, coming, mates) in [(a, b, mates_of_a), (b, a, mates_of_b)] {
            self.count_meetings(leaving, &mates, -1);
            self.count_meetings(coming, &mates, 1);
        }
        tables[one][seat] = b;
        tables[other][seat] = a;
    }

    fn count_meetings(&mut self, entrant: usize, mates: &[usize], change: i32) {
        for &mate in mates {
            self.meetings[entrant][mate] += change;
            self.meetings[mate][entrant] += change;
        }
    }
}

impl Iterator for Dealer {
    type Item = Table;

    fn next(&mut self) -> Option<Table> {
        if self.deal.len() == 0 {
            self.deal = self.next_deal().into_iter();
        }
        self.deal.next()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::cases;

    /// How far apart the most and the fewest are.
    fn range(counts: impl Iterator<Item = u64> + Clone) -> u64 {
        counts.clone().max().unwrap() - counts.min().unwrap()
    }

    fn check_balance(entrants: usize, seats: usize, wanted: u64, seed: u64) {
        let mut by_seat = vec![vec![0; seats]; entrants];
        let mut meetings = vec![vec![0; entrants]; entrants];
        for table in Dealer::new(entrants, seats, wanted, Seed(seed)) {
            assert_eq!(table.len(), seats);
            for (seat, &entrant) in table.iter().enumerate() {
                by_seat[entrant][seat] += 1;
                for &mate in &table[..seat] {
                    assert_ne!(mate, entrant);
                    meetings[entrant.max(mate)][entrant.min(mate)] += 1;
                }
            }
        }
        let each = markets_each(wanted, entrants, seats);
        assert!((wanted..wanted + seats as u64).contains(&each));
        for counts in &by_seat {
            assert_eq!(counts.iter().sum::<u64>(), each);
            assert!(range(counts.iter().copied()) <= 1, "{counts:?}");
        }
        let apart = range(meetings.iter().enumerate().flat_map(|(entrant, row)| row[..entrant].iter().copied()));
        assert!(apart <= 3 + seats as u64 / 4, "{entrants} entrants, {seats} seats, {wanted} markets: {apart}");
    }

    proptest! {
        #![proptest_config(cases(48))]

        #[test]
        fn all_play_equally_often_from_every_seat_and_meet_about_equally_often(
            seats in 3..=12_usize, spare in 0..24_usize, wanted in 1..40_u64, seed: u64,
        ) {
            check_balance(seats + spare, seats, wanted, seed);
        }
    }

    #[test]
    fn the_largest_field_and_a_long_tournament_are_as_even() {
        check_balance(512, 12, 13, 1);
        check_balance(511, 3, 10, 2);
        check_balance(30, 5, 1000, 3);
    }

    #[test]
    fn the_number_of_markets_is_raised_only_where_a_seat_would_stay_empty() {
        assert_eq!(
            [(30, 5), (7, 5), (7, 3), (3, 3)].map(|(all, seats)| markets_each(100, all, seats)),
            [100, 100, 102, 100]
        );
        assert_eq!([(10, 4), (13, 12)].map(|(all, seats)| markets_each(1, all, seats)), [2, 12]);
    }

    #[test]
    fn every_possible_table_comes_about_equally_often() {
        let mut counts = std::collections::HashMap::new();
        for mut table in Dealer::new(7, 3, 1500, Seed(4)) {
            table.sort_unstable();
            *counts.entry(table.to_vec()).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 35);
        assert!(counts.values().all(|count| (70..130).contains(count)), "{counts:?}");
    }
}
