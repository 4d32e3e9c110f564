//! Plays random games and notes each kind of move and of ending, until none has been new for a while.

use std::collections::BTreeSet;

use super::deed::{Action, Deed, Kind, distance};
use super::endings::{self, Finished};
use super::habits::Habits;
use super::layout::Layout;
use crate::base::chance::{Chance, Seed};
use crate::base::job::Job;
use crate::engine::game::{Move, Pieces, Place, Seat, Walk};

/// It stops after so many games with nothing new.
pub const PATIENCE: usize = 400;
/// Every other game puts its end off, by drawing again so often. Draws and rare wins take long games.
const REDRAWS: usize = 20;
const FEW_MOVES: usize = 9;

pub struct Survey<'a> {
    pub pieces: &'a dyn Pieces,
    pub habits: Habits,
    pub games: Vec<Finished>,
}

/// What a legal move would do.
pub fn peek(walk: &mut dyn Walk, before: &Layout, legal: Move) -> (Deed, Option<Kind>) {
    let mover = walk.mover();
    walk.play(legal);
    let deed = Deed::between(before, &Layout::of(walk, before.size), mover);
    let kind = deed.kind(before, walk.mover() == mover);
    walk.take_back();
    (deed, kind)
}

pub fn walk_to<'a>(pieces: &'a dyn Pieces, moves: &[Move]) -> Box<dyn Walk + 'a> {
    let mut walk = pieces.walk();
    moves.iter().for_each(|next| walk.play(*next));
    walk
}

/// Makes one random move, if there is one. With `lingers`, it is one that ends the game only if that is hard to avoid.
pub fn play_randomly(walk: &mut dyn Walk, lingers: bool, chance: &mut Chance) -> Option<Move> {
    let legal = walk.legal();
    for _ in 0..if lingers { REDRAWS } else { 0 } {
        walk.play(chance.pick(&legal)?);
        if walk.outcome().is_none() {
            return walk.moves().last().copied();
        }
        walk.take_back();
    }
    chance.pick(&legal).inspect(|next| walk.play(*next))
}

/// A random move that may draw but does not win and, where moves are few, leaves the other side no win. The first
/// player prefers a capture and the second avoids one, so that one side can run out of pieces.
fn play_lopsidedly(walk: &mut dyn Walk, chance: &mut Chance) -> Option<Move> {
    let (mut legal, mover) = (walk.legal(), walk.mover());
    let rivals = |walk: &dyn Walk| {
        let mut count = 0;
        walk.each_piece(&mut |piece| count += usize::from(piece.owner != mover));
        count
    };
    let before = rivals(walk);
    chance.shuffle(&mut legal);
    for &next in legal.iter().take(REDRAWS) {
        walk.play(next);
        let left = rivals(walk);
        let suits = match legal.len() <= FEW_MOVES && left == before {
            true => walk.outcome().map_or_else(|| !can_be_decided(walk), |outcome| outcome.winner().is_none()),
            false => (left < before) == (mover == Seat::First) && (!is_decided(walk) || left == 0),
        };
        if suits {
            return Some(next);
        }
        walk.take_back();
    }
    play_randomly(walk, true, chance)
}

fn is_decided(walk: &dyn Walk) -> bool {
    walk.outcome().is_some_and(|outcome| outcome.winner().is_some())
}

fn can_be_decided(walk: &mut dyn Walk) -> bool {
    walk.legal().into_iter().any(|reply| {
        walk.play(reply);
        let decides = is_decided(walk);
        walk.take_back();
        decides
    })
}

impl<'a> Survey<'a> {
    /// `None` if the job was cancelled.
    pub fn of(pieces: &'a dyn Pieces, seed: Seed, job: &Job) -> Option<Self> {
        let (mut survey, mut endings) =
            (Self { pieces, habits: Habits::default(), games: Vec::new() }, BTreeSet::new());
        let mut last_news = 0;
        job.announce(PATIENCE as u64);
        while survey.games.len() < last_news + PATIENCE {
            let (known, number) = (survey.habits.kinds.len() + endings.len(), survey.games.len());
            let game = survey.watch(number, &mut seed.with(number as u64).chance())?;
            endings.insert(endings::ending_of(&survey.habits, &game));
            survey.games.push(game);
            if survey.habits.kinds.len() + endings.len() > known {
                job.announce((number + 1 - std::mem::replace(&mut last_news, number + 1)) as u64);
            }
            job.advance(1);
            if job.is_cancelled() {
                return None;
            }
        }
        Some(survey)
    }

    fn watch(&mut self, number: usize, chance: &mut Chance) -> Option<Finished> {
        let (mut walk, size) = (self.pieces.walk(), self.pieces.size());
        let mut layout = Layout::of(&*walk, size);
        let (mut deeds, mut turns, mut touched) = (Vec::<Deed>::new(), [0; 2], BTreeSet::<Place>::new());
        while walk.outcome().is_none() {
            let mover = walk.mover();
            match number % 4 {
                2 => play_lopsidedly(&mut *walk, chance)?,
                _ => play_randomly(&mut *walk, number % 2 == 1, chance)?,
            };
            let before = std::mem::replace(&mut layout, Layout::of(&*walk, size));
            let deed = Deed::between(&before, &layout, mover);
            turns[mover.index()] += 1;
            // The last move passes the turn in every game. One that brings extra pieces is filed with those that keep
            // it.
            let keeps_turn =
                walk.mover() == mover || walk.outcome().is_some() && deed.landed.len() > deed.lifted.len().max(1);
            let kind = deed.kind(&before, keeps_turn)?;
            let seen = self.habits.kinds.entry(kind).or_default();
            // The first player's moves go up the page, and few pieces leave a move easy to see.
            let clutter = layout.pieces().count().abs_diff(5)
                + if mover == Seat::First && walk.outcome().is_none() { 0 } else { 1000 };
            if seen.count == 0 || clutter < seen.clutter {
                (seen.example, seen.clutter) = (walk.moves().to_vec(), clutter);
            }
            (seen.count, seen.last_turn) = (seen.count + 1, seen.last_turn.max(turns[mover.index()]));
            for (from, to) in deed.steps() {
                (seen.ranks, seen.farthest) =
                    (seen.ranks | 1 << before.rank(from, mover), seen.farthest.max(distance(from, to)));
                seen.was_made_later |= touched.contains(&from);
            }
            touched.extend(deed.landed.iter().map(|piece| piece.place));
            self.note_conditions(kind, &deed, deeds.last(), &before);
            self.note(&deed, &layout, walk.outcome().is_none());
            deeds.push(deed);
        }
        Some(Finished {
            moves: walk.moves().to_vec(),
            outcome: walk.outcome()?,
            is_repetition: walk.is_drawn_by_repetition(),
            layout,
            deeds: deeds.split_off(deeds.len().saturating_sub(endings::DEEDS_KEPT)),
        })
    }

    /// What was so when a special move was made. What never was, is a condition of that move.
    fn note_conditions(&mut self, kind: Kind, deed: &Deed, last: Option<&Deed>, before: &Layout) {
        match (kind.action, &deed.lifted[..], deed.taken.first()) {
            (Action::Together(..), [one, other, ..], _) => {
                let is_attacked = self.habits.is_attacked_on_way(before, *one, deed.landed[0].place);
                let seen = self.habits.kinds.entry(kind).or_default();
                seen.was_attacked |= is_attacked;
                seen.was_blocked |= before.is_blocked(one.place, other.place);
            }
            (Action::CaptureInPassing(_), _, Some(taken)) => {
                let arrival = last.and_then(|last| last.steps().find(|(_, to)| *to == taken.place));
                let passed = arrival.map(|(from, to)| (taken.kind, distance(from, to)));
                self.habits.kinds.entry(kind).or_default().passed.insert(passed);
            }
            _ => {}
        }
    }

    fn note(&mut self, deed: &Deed, after: &Layout, goes_on: bool) {
        let habits = &mut self.habits;
        habits.note_pieces(deed);
        if let Some(piece) = deed.landed.first().filter(|_| goes_on) {
            habits.longest_harmless_row = habits.longest_harmless_row.max(after.longest_row(*piece).len());
            habits.far_side_is_harmless |= after.rank(piece.place, piece.owner) == after.size.1 - 1;
        }
    }
}
