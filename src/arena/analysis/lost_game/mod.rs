//! Of the games that a strategy did not win, the one with most to teach, and where to stop in it.

use std::sync::Arc;

use super::mistake::MistakeKind;
use super::rotation::seat_of;
use super::story::{Moment, Story, move_in_sentence};
use crate::base::chance::{Chance, Seed};
use crate::base::face::Face;
use crate::base::job::Job;
use crate::base::text::{Argument, Text, text};
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::interpreter::possible_moves;
use crate::engine::player::{Effort, Fixture, PlayerSpec, Record};
use crate::engine::strategy::check::Checked;
use crate::games::catalog::AnyGame;

/// So many games are looked through at most.
pub const MOST_GAMES: usize = 10;

/// A game as one of its players saw it.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedGame {
    pub moves: Vec<Move>,
    /// So many of the first moves were random, and nobody's choice.
    pub opening: u32,
    /// That player's.
    pub seat: Seat,
    pub outcome: Outcome,
    /// Both players drew their lots from it, in turn.
    pub seed: Seed,
}

impl PlayedGame {
    /// `player` is a place among the record's players.
    pub fn of(record: &Record, fixture: &Fixture, player: usize) -> Self {
        let seat = seat_of(record, player);
        let mut outcome = record.outcome;
        // At a table, a draw between the leaders is none for those behind them.
        if outcome == Outcome::Drawn
            && let Some(ahead) =
                Seat::up_to(record.players.len()).find(|other| record.merit(*other) > record.merit(seat))
        {
            outcome = Outcome::Won(ahead);
        }
        Self { moves: record.moves.clone(), opening: fixture.opening, seat, outcome, seed: fixture.seed }
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won(self.seat)
    }

    pub fn is_lost(&self) -> bool {
        self.outcome.winner().is_some_and(|winner| winner != self.seat)
    }
}

/// It may also be a draw. It holds nothing of the opponent's graph.
#[derive(Clone, Debug, PartialEq)]
pub struct LostGame {
    pub played: PlayedGame,
    pub story: Story,
    pub takeaway: Takeaway,
    /// A guide would have played the first of the takeaway's wanted moves.
    pub is_guided: bool,
    pub opponent: String,
    pub face: Face,
    /// As it was when the strategy chose the move at the stop. `None` if that makes no difference, or is not known.
    pub chance: Option<Chance>,
}

/// What there is to learn from a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Takeaway {
    Mistake(Moment),
    /// A guide would have chosen among other moves, which are not known to be better.
    Difference {
        ply: usize,
        instead: Vec<Move>,
    },
    /// The strategy failed at its turn after the last move.
    Forfeit,
    /// The game was lost by force once its random opening was over.
    BadOpening,
    Unclear,
}

impl Takeaway {
    /// The last move that threw the game away or, failing that, the plainest mistake.
    pub fn of(played: &PlayedGame, story: &Story) -> Self {
        if story.outcome.is_none() && played.is_lost() {
            return Self::Forfeit;
        }
        let last_random = (played.opening as usize).checked_sub(1).and_then(|ply| story.moments.get(ply));
        let was_doomed = played.is_lost() && last_random.is_some_and(|moment| moment.foregone == Some(played.outcome));
        let otherwise = if was_doomed { Self::BadOpening } else { Self::Unclear };
        let plainest = || story.mistakes_of(played.seat).min_by_key(|moment| moment.mistake());
        story.turning_point_of(played.seat).or_else(plainest).cloned().map_or(otherwise, Self::Mistake)
    }

    /// Of a guide: a mistake that it would not have made or, failing that, its clearest other choice.
    async fn by_guide(
        game: &AnyGame,
        guide: &Checked,
        seat: Seat,
        story: &Story,
        opening: u32,
        job: &Job,
    ) -> Option<Self> {
        let moves: Vec<Move> = story.moments.iter().map(|moment| moment.played).collect();
        let mut found = Vec::new();
        for moment in story.moments.iter().skip(opening as usize).filter(|moment| moment.mover == seat) {
            job.pause().await;
            let instead = possible_moves(&game.players.rate(guide, &moves[..moment.ply], Seed(0)).ok()?);
            if instead.iter().all(|own| moment.better.contains(own)) {
                let mut moment = moment.clone();
                moment.better.sort_by_key(|better| !instead.contains(better));
                found.push(Self::Mistake(moment));
            } else if !instead.contains(&moment.played) {
                found.push(Self::Difference { ply: moment.ply, instead });
            }
        }
        found.into_iter().min_by_key(Self::rank)
    }

    /// A mistake that shows with the next move.
    fn is_plain(&self) -> bool {
        matches!(self, Self::Mistake(moment) if moment.mistake() < Some(MistakeKind::DoubleThreat))
    }

    /// The easiest to learn from comes first.
    fn rank(&self) -> (u8, Option<MistakeKind>, usize) {
        match self {
            Self::Forfeit => (0, None, 0),
            Self::Mistake(moment) => (1, moment.mistake(), usize::from(!moment.is_decisive)),
            Self::Difference { instead, .. } => (2, None, instead.len()),
            Self::Unclear => (3, None, 0),
            Self::BadOpening => (4, None, 0),
        }
    }

    /// The moves to mark, with the one to name first.
    pub fn wanted(&self) -> &[Move] {
        match self {
            Self::Mistake(moment) => &moment.better,
            Self::Difference { instead, .. } => instead,
            Self::Forfeit | Self::BadOpening | Self::Unclear => &[],
        }
    }

    /// What the strategy did, and what to do instead.
    pub fn in_words(&self, game: &AnyGame, played: &PlayedGame, name: impl Into<Argument>) -> (Text, Option<Text>) {
        match self {
            Self::Mistake(moment) => {
                (moment.in_words(game, name).unwrap_or(text!("lost-unclear")), moment.better_in_words(game))
            }
            Self::Difference { ply, instead } => (
                text!("lost-played", name = name, named = move_in_sentence(game, played.moves[*ply])),
                instead.first().map(|other| text!("lost-idea", named = move_in_sentence(game, *other))),
            ),
            Self::Forfeit => (text!("lost-forfeit", name = name), None),
            Self::BadOpening => (text!("lost-bad-opening"), None),
            Self::Unclear => (text!("lost-unclear"), None),
        }
    }

    /// The number of moves after which to stop.
    pub fn stop(&self, played: &PlayedGame) -> usize {
        match self {
            Self::Mistake(Moment { ply, .. }) | Self::Difference { ply, .. } => *ply,
            Self::Forfeit | Self::BadOpening | Self::Unclear => played.moves.len(),
        }
    }
}

/// A strategy and its opponent in one game.
#[derive(Clone)]
pub struct Duel {
    pub played: PlayedGame,
    pub own: PlayerSpec,
    pub opponent: PlayerSpec,
    pub opponent_name: String,
}

impl LostGame {
    /// Losses come before draws. With a `guide`, such as a lesson's solution, it looks for a move that the guide would
    /// have played better. `None` if all were won, or the job was cancelled.
    pub async fn most_telling(
        game: &AnyGame,
        mut duels: Vec<Duel>,
        guide: Option<&Arc<Checked>>,
        effort: Effort,
        job: &Job,
    ) -> Option<Self> {
        let has_loss = duels.iter().any(|duel| duel.played.is_lost());
        duels.retain(|duel| if has_loss { duel.played.is_lost() } else { !duel.played.is_won() });
        duels.sort_by_key(|duel| duel.played.moves.len());
        duels.dedup_by(|one, other| one.played.moves == other.played.moves);
        let mut found = Vec::new();
        for duel in duels.into_iter().take(MOST_GAMES) {
            let played = &duel.played;
            let story = Story::of(game, &played.moves, played.opening as usize, job).await?;
            let guided = match guide {
                Some(guide) => Takeaway::by_guide(game, guide, played.seat, &story, played.opening, job).await,
                None => None,
            };
            let is_guided = guided.is_some();
            let takeaway = guided.unwrap_or_else(|| Takeaway::of(played, &story));
            let is_good_enough = takeaway.is_plain() && is_guided == guide.is_some();
            found.push(((!is_guided, takeaway.rank()), duel, story, takeaway));
            if is_good_enough {
                break;
            }
        }
        let ((is_unguided, _), duel, story, takeaway) = found.into_iter().min_by_key(|(rank, ..)| *rank)?;
        Some(Self { is_guided: !is_unguided, ..Self::of(game, duel, story, takeaway, effort, job).await? })
    }

    /// `None` if the job was cancelled.
    pub async fn of(
        game: &AnyGame,
        duel: Duel,
        story: Story,
        takeaway: Takeaway,
        effort: Effort,
        job: &Job,
    ) -> Option<Self> {
        let Duel { played, own, opponent, opponent_name } = duel;
        let mut chance = None;
        // At a table, the other rivals drew from the same seed, and are not known here.
        if own.uses_chance() && game.rules.seats() == 2 {
            let specs = if played.seat == Seat::First { [&own, &opponent] } else { [&opponent, &own] };
            let fixture = Fixture { seed: played.seed, ..Fixture::in_rotation(&[0, 1], played.opening, Seed(0), 0) };
            let stop = takeaway.stop(&played);
            let so_far = played.moves.get(..=stop).unwrap_or_default();
            let thoughts = game.players.replay(specs.into(), &fixture, so_far, effort, job).await;
            chance = thoughts.get(stop).and_then(|thought| thought.chance.clone());
        }
        let lost =
            Self { played, story, takeaway, is_guided: false, opponent: opponent_name, face: opponent.face(), chance };
        (!job.is_cancelled()).then_some(lost)
    }

    pub fn stop(&self) -> usize {
        self.takeaway.stop(&self.played)
    }

    /// The move that the strategy made at the stop.
    pub fn chosen(&self) -> Option<Move> {
        self.played.moves.get(self.stop()).copied()
    }
}

#[cfg(test)]
mod tests;
