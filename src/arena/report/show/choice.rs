//! Which rounds and games are worth showing.

use std::cmp::{Ordering, Reverse};
use std::ops::Range;

use crate::arena::tournament::{Pairing, Results, Standing, System};
use crate::engine::player::{Ending, Record};

/// On one slide.
pub const MOST_BOARDS: usize = 10;

/// Pairings in which nobody plays twice.
pub struct Round {
    /// From 0, in the order of the show.
    pub number: usize,
    /// By their places in the results.
    pub pairings: Vec<usize>,
}

/// One of a pairing's samples.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub pairing: usize,
    pub record: Record,
}

/// The meeting of the first and the second.
pub fn last_pairing(results: &Results) -> Option<usize> {
    let [first, second, ..] = &results.standings[..] else { return None };
    results.meeting(first.entrant, second.entrant).filter(|place| !results.pairings[*place].samples.is_empty())
}

/// A league's rounds do not depend on one another, so the one with the top match can come last.
pub fn all_rounds(results: &Results) -> Vec<Round> {
    let mut rounds = vec![Vec::new(); results.rounds()];
    for (place, pairing) in results.pairings.iter().enumerate().filter(|(_, pairing)| !pairing.samples.is_empty()) {
        rounds[pairing.round].push(place);
    }
    if let Some(last) = last_pairing(results) {
        rounds[results.pairings[last].round..].rotate_left(1);
    }
    rounds.into_iter().enumerate().map(|(number, pairings)| Round { number, pairings }).collect()
}

/// All of a knockout's. Of a league's, the first, the last and up to two between. In any two, everyone plays.
pub fn shown_rounds<'a>(results: &Results, all: &'a [Round]) -> Vec<&'a Round> {
    const MOST_SLIDES: usize = 8;
    let slides_each = all.first().map_or(1, |round| round.pairings.len().div_ceil(MOST_BOARDS).max(1));
    let count = (MOST_SLIDES / slides_each).clamp(2, 4);
    if results.setup.system == System::Knockout || all.len() <= count {
        return all.iter().collect();
    }
    (0..count).map(|index| &all[index * (all.len() - 1) / (count - 1)]).collect()
}

pub fn winner_of(pairing: &Pairing) -> Option<usize> {
    pairing.winner.or(match pairing.standing() {
        Ordering::Greater => Some(pairing.a),
        Ordering::Less => Some(pairing.b),
        Ordering::Equal => None,
    })
}

pub fn winner_of_game(record: &Record) -> Option<usize> {
    record.outcome.winner().map(|seat| record.players[seat.index()])
}

/// The samples that tell the pairing best, the longest first: if there are any, those that its winner won in play.
pub fn telling_games(pairing: &Pairing) -> Vec<&Record> {
    let merit = |record: &Record| {
        let agrees = winner_of(pairing).is_none() || winner_of_game(record) == winner_of(pairing);
        (agrees, record.ending == Ending::PlayedOut, winner_of_game(record).is_some())
    };
    let best = pairing.samples.iter().map(merit).max();
    let mut games: Vec<&Record> = pairing.samples.iter().filter(|record| Some(merit(record)) == best).collect();
    games.sort_by_key(|record| Reverse(record.moves.len()));
    games
}

/// At tables: a market with no forfeit, in which the best sat together and did about as they usually do.
pub fn telling_market(results: &Results) -> Option<&Record> {
    let best = &results.standings[..2];
    results.samples().min_by_key(|record| {
        let cents = record.takings().unwrap_or_default().cents;
        let off_usual = |standing: &Standing| {
            let seat = record.seat_of(standing.entrant)?.index();
            Some((*cents.get(seat)? as f64 - 100.0 * standing.points).abs() as u64)
        };
        let [first, second] = [off_usual(&best[0]), off_usual(&best[1])];
        let apart = first.unwrap_or(0).saturating_add(second.unwrap_or(0));
        (first.is_none(), record.ending != Ending::PlayedOut, second.is_none(), apart)
    })
}

/// The most even pairing that has a game with a winner. Those who have not had the screen to themselves come first.
pub fn closest(results: &Results, pairings: &[usize], featured: &[usize]) -> Option<usize> {
    pairings.iter().copied().min_by_key(|place| {
        let pairing = &results.pairings[*place];
        let game = telling_games(pairing).first().copied();
        let is_dull = game.is_none_or(|game| game.ending != Ending::PlayedOut || winner_of_game(game).is_none());
        let repeats = [pairing.a, pairing.b].iter().filter(|entrant| featured.contains(entrant)).count();
        let fifths_apart = 5 * pairing.tally.won.abs_diff(pairing.tally.lost) / pairing.tally.played().max(1);
        // In a game of points, such as boxes.
        let points = game.and_then(|game| results.setup.game.rules.position(&game.moves).payoffs);
        let points = points.map(|points| [points[0], points[1]]);
        let points_apart = points.map_or(0.0, |[a, b]| 5.0 * (a - b).abs() / (a.abs() + b.abs()).max(1.0));
        (is_dull, fifths_apart + points_apart as u64 + repeats as u64, Reverse(game.map(|game| game.moves.len())))
    })
}

/// One telling game of each pairing. Where there are only one or two, further games fill the slide.
pub fn for_boards(results: &Results, pairings: &[usize]) -> Vec<Game> {
    let each = (4 / pairings.len().max(1)).clamp(1, 3);
    let mut games = Vec::new();
    for &place in pairings {
        let pairing = &results.pairings[place];
        let telling = telling_games(pairing).first().copied();
        let others = pairing.samples.iter().filter(|record| Some(*record) != telling);
        let chosen = telling.into_iter().chain(others).take(each);
        games.extend(chosen.map(|record| Game { pairing: place, record: record.clone() }));
    }
    games
}

/// As few as hold `count` lines, and about equally full.
pub fn pages(count: usize, most: usize) -> impl Iterator<Item = Range<usize>> {
    let lines = count.div_ceil(count.div_ceil(most).max(1)).max(1);
    (0..count).step_by(lines).map(move |first| first..count.min(first + lines))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_hold_every_line_once_and_none_is_too_full() {
        for count in 0..=300 {
            let pages: Vec<_> = pages(count, 10).collect();
            assert!(pages.iter().all(|page| (1..=10).contains(&page.len())));
            assert_eq!(pages.len(), count.div_ceil(10));
            assert!(pages.into_iter().flatten().eq(0..count));
        }
    }
}
