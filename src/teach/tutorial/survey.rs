//! Plays random games and notes each kind of move and of ending, until none has been new for a while.

use std::collections::BTreeSet;

use super::change::{Action, BoardChange, MoveKind, distance};
use super::endings::{CHANGES_KEPT, FinishedGame, ending_of};
use super::observations::Observations;
use super::piece_map::PieceMap;
use super::walks::{play_for_time, play_lopsidedly, play_randomly};
use crate::base::chance::{Chance, Seed};
use crate::base::job::Job;
use crate::engine::game::{Pieces, Place, Seat, Walk};

/// It stops after so many games with nothing new.
pub const PATIENCE: usize = 400;

pub struct Survey<'a> {
    pub pieces: &'a dyn Pieces,
    pub observations: Observations,
    pub games: Vec<FinishedGame>,
}

impl<'a> Survey<'a> {
    /// `None` if the job was cancelled.
    pub async fn of(pieces: &'a dyn Pieces, seed: Seed, job: &Job) -> Option<Self> {
        let mut survey = Self { pieces, observations: Observations::default(), games: Vec::new() };
        let mut endings = BTreeSet::new();
        let mut games_at_last_news = 0;
        job.announce(PATIENCE as u64);
        while survey.games.len() < games_at_last_news + PATIENCE {
            let known = survey.observations.kinds.len() + endings.len();
            let number = survey.games.len();
            let game = survey.watch(number, &mut seed.with(number as u64).chance())?;
            endings.insert(ending_of(&survey.observations, &game));
            survey.games.push(game);
            if survey.observations.kinds.len() + endings.len() > known {
                job.announce((survey.games.len() - games_at_last_news) as u64);
                games_at_last_news = survey.games.len();
            }
            job.advance(1);
            job.pause().await;
            if job.is_cancelled() {
                return None;
            }
        }
        Some(survey)
    }

    fn watch(&mut self, number: usize, chance: &mut Chance) -> Option<FinishedGame> {
        let play = match number % 4 {
            0 => play_randomly,
            2 => play_lopsidedly,
            _ => play_for_time,
        };
        let size = self.pieces.size();
        let mut walk = self.pieces.walk();
        let mut board = PieceMap::of(&*walk, size);
        let mut changes: Vec<BoardChange> = Vec::new();
        let mut turns = [0; 2];
        let mut landed_on: BTreeSet<Place> = BTreeSet::new();
        while walk.outcome().is_none() {
            let mover = walk.mover();
            play(&mut *walk, chance)?;
            turns[mover.index()] += 1;
            let before = std::mem::replace(&mut board, PieceMap::of(&*walk, size));
            let change = BoardChange::between(&before, &board, mover);
            let is_over = walk.outcome().is_some();
            // The last move passes the turn in every game. If it brings extra pieces, it counts as one that keeps it.
            let brings_extra_pieces = change.landed.len() > change.lifted.len().max(1);
            let kind = change.kind(&before, walk.mover() == mover || (is_over && brings_extra_pieces))?;

            let stats = self.observations.kinds.entry(kind).or_default();
            let clutter = clutter_of(&*walk, &board, mover);
            if stats.count == 0 || clutter < stats.clutter {
                stats.example = walk.moves().to_vec();
                stats.clutter = clutter;
            }
            stats.count += 1;
            stats.last_turn = stats.last_turn.max(turns[mover.index()]);
            for (from, to) in change.steps() {
                stats.ranks |= 1 << before.rank(from, mover);
                stats.farthest = stats.farthest.max(distance(from, to));
                stats.was_made_later |= landed_on.contains(&from);
            }

            landed_on.extend(change.landed.iter().map(|piece| piece.place));
            self.note_conditions(kind, &change, changes.last(), &before);
            self.observations.note_pieces(&change);
            if !is_over {
                self.observations.note_harmless(&change, &board);
            }
            changes.push(change);
        }
        Some(FinishedGame {
            moves: walk.moves().to_vec(),
            outcome: walk.outcome()?,
            is_repetition: walk.is_drawn_by_repetition(),
            board,
            changes: changes.split_off(changes.len().saturating_sub(CHANGES_KEPT)),
        })
    }

    /// What was so when a special move was made. What never was, is a condition of that move.
    fn note_conditions(&mut self, kind: MoveKind, change: &BoardChange, last: Option<&BoardChange>, before: &PieceMap) {
        match (kind.action, &change.lifted[..], change.taken.first()) {
            (Action::Together(..), [one, other, ..], _) => {
                let is_attacked = self.observations.is_attacked_on_way(before, *one, change.landed[0].place);
                let stats = self.observations.kinds.entry(kind).or_default();
                stats.was_attacked |= is_attacked;
                stats.was_blocked |= before.is_blocked(one.place, other.place);
            }
            (Action::CaptureInPassing(_), _, Some(taken)) => {
                let arrival = last.and_then(|last| last.steps().find(|(_, to)| *to == taken.place));
                let passed = arrival.map(|(from, to)| (taken.kind, distance(from, to)));
                self.observations.kinds.entry(kind).or_default().passed.insert(passed);
            }
            _ => {}
        }
    }
}

/// How hard the last move would be to see. The first player's moves go up the page, and about five pieces are best.
fn clutter_of(walk: &dyn Walk, board: &PieceMap, mover: Seat) -> usize {
    let clutter = board.pieces().count().abs_diff(5);
    if mover == Seat::First && walk.outcome().is_none() { clutter } else { clutter + 1000 }
}
