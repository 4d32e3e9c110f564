//! A slide goes in steps: a game's moves, or the podium's places. Some come by themselves, and some have motion.

use std::time::Duration;

use super::choice::Game;
use super::sequence::{Show, Slide, is_sober};
use crate::arena::tournament::Results;
use crate::base::scene::celebration::CONFETTI_TIME;

/// For finding one's own team, before the first move.
const BEFORE_GAME: Duration = Duration::from_millis(2500);
const FOR_COMMENT: Duration = Duration::from_millis(3200);
const BOARDS_TIME: Duration = Duration::from_secs(18);
const FEATURE_TIME: Duration = Duration::from_secs(36);
/// A page of the class server follows no faster.
const QUICKEST_STEP: Duration = Duration::from_millis(420);
const SLOWEST_STEP: Duration = Duration::from_millis(1300);
const MOVE_MOTION: Duration = Duration::from_millis(320);
const RISE_MOTION: Duration = Duration::from_millis(600);

/// How far a show has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub slide: usize,
    pub step: usize,
}

fn longest(games: &[Game]) -> usize {
    games.iter().map(|game| game.record.moves.len()).max().unwrap_or(0).max(1)
}

/// On small boards, long games make several moves at a time. Many boards take fewer steps, since each is dear to paint.
pub fn plies_a_step(games: &[Game]) -> usize {
    longest(games).div_ceil(if games.len() > 4 { 22 } else { 44 })
}

impl Show {
    pub fn last_step(&self, slide: usize) -> usize {
        match &self.slides[slide] {
            Slide::Boards(_, games) => longest(games).div_ceil(plies_a_step(games)),
            // The result has a step of its own.
            Slide::Feature(feature) => self.features[*feature].stops.len(),
            Slide::Podium(places) => places.len(),
            Slide::Graph => {
                self.explanation.as_ref().map_or(0, |explanation| 1 + self.close_ups.len() + explanation.examples.len())
            }
            _ => 0,
        }
    }

    pub fn is_game(&self, slide: usize) -> bool {
        matches!(self.slides[slide], Slide::Boards(..) | Slide::Feature(_))
    }

    /// How long it is until the next step, if that comes by itself.
    pub fn wait(&self, Place { slide, step }: Place) -> Option<Duration> {
        let steps = self.last_step(slide);
        if !self.is_game(slide) || step >= steps {
            return None;
        }
        let share_of = |whole: Duration| (whole / steps as u32).clamp(QUICKEST_STEP, SLOWEST_STEP);
        Some(match self.slides[slide] {
            _ if step == 0 => BEFORE_GAME,
            Slide::Feature(feature) if self.features[feature].comment_at(step).is_some() => FOR_COMMENT,
            Slide::Feature(_) => share_of(FEATURE_TIME),
            _ => share_of(BOARDS_TIME),
        })
    }

    /// How long the motion lasts with which a step arrives. Small boards have none, since it would be dear to paint.
    pub fn motion(&self, results: &Results, Place { slide, step }: Place) -> Option<Duration> {
        match self.slides[slide] {
            _ if step == 0 || is_sober(results) => None,
            Slide::Feature(_) | Slide::Podium(_) if step == self.last_step(slide) => Some(CONFETTI_TIME),
            Slide::Feature(_) => Some(MOVE_MOTION),
            Slide::Podium(_) => Some(RISE_MOTION),
            _ => None,
        }
    }

    /// Whether the winner is known by then.
    #[cfg(any(test, feature = "server"))]
    pub fn has_told_winner(&self, place: Place) -> bool {
        let podium = self.slides.iter().position(|slide| matches!(slide, Slide::Podium(_)));
        podium.is_some_and(|slide| place >= Place { slide, step: self.last_step(slide) })
    }
}
