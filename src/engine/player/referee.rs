//! Plays whole games between two players.

use std::sync::Arc;

use super::{Halt, Player, RandomPlayer, Workspace};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::text::Text;
use crate::engine::game::{Game, Move, Outcome, Playthrough, Takings};
use crate::engine::interpreter::Turn;

/// All that decides one game.
#[derive(Clone, Copy, Debug)]
pub struct Fixture {
    /// Places in the field: who starts, then who follows.
    pub players: [usize; 2],
    /// Random plies before the players take over. It must be less than the longest game.
    pub opening: u32,
    pub opening_seed: Seed,
    pub seed: Seed,
    /// The game's own luck, such as a market's noise.
    pub luck: Seed,
    /// In its series, from 0.
    pub number: u64,
}

impl Fixture {
    /// Game `number` of a series. Games come in pairs, which share an opening and their luck, and swap seats.
    pub fn in_pairs([a, b]: [usize; 2], opening: u32, series: Seed, number: u64) -> Self {
        let opening_seed = series.with(number / 2);
        Self {
            players: if number.is_multiple_of(2) { [a, b] } else { [b, a] },
            opening,
            opening_seed,
            seed: opening_seed.with(number % 2),
            luck: opening_seed.with(2),
            number,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub players: [usize; 2],
    pub moves: Vec<Move>,
    pub outcome: Outcome,
    pub ending: Ending,
    pub takings: Option<Takings>,
    /// Its fixture's.
    pub number: u64,
    /// Without, any seed would have given this very game.
    pub had_chance: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    PlayedOut,
    /// The loser failed, for this reason.
    Forfeit(Box<Text>),
}

/// Players that are ready for one game, shared between threads.
pub trait Field: Send + Sync {
    fn referee(&self) -> Box<dyn Referee + '_>;
}

/// Belongs to one thread, and keeps its memory from game to game.
pub trait Referee {
    /// `None` if the job was cancelled.
    fn play(&mut self, fixture: &Fixture, job: &Job) -> Option<Record>;
}

pub(super) struct SeatedField<G: Game> {
    pub game: Arc<G>,
    pub players: Vec<Box<dyn Player<G>>>,
}

impl<G: Game> Field for SeatedField<G> {
    fn referee(&self) -> Box<dyn Referee + '_> {
        Box::new(Table { field: self, course: Playthrough::new(&*self.game), workspace: Workspace::default() })
    }
}

struct Table<'a, G: Game> {
    field: &'a SeatedField<G>,
    course: Playthrough<G>,
    workspace: Workspace<G>,
}

impl<G: Game> Table<'_, G> {
    #[inline]
    fn carry_out(&mut self, chosen: Move, fixture: &Fixture) {
        let game = &*self.field.game;
        self.course.play(game, game.carry_out(self.course.state(), chosen, fixture.luck));
    }

    /// An opening that ends the game is drawn again.
    fn open(&mut self, fixture: &Fixture, job: &Job) -> Option<()> {
        let game = &*self.field.game;
        let mut chance = fixture.opening_seed.chance();
        self.course.restart(game);
        while self.course.moves().len() < fixture.opening as usize {
            let next = RandomPlayer
                .choose(&mut Turn::next_in(game, &self.course, &mut chance), &mut self.workspace, job)
                .ok()?;
            self.carry_out(next, fixture);
            if self.course.outcome().is_some() {
                self.course.restart(game);
            }
        }
        Some(())
    }
}

impl<G: Game> Referee for Table<'_, G> {
    fn play(&mut self, fixture: &Fixture, job: &Job) -> Option<Record> {
        self.open(fixture, job)?;
        let game = &*self.field.game;
        let mut chance = fixture.seed.chance();
        let (outcome, ending) = loop {
            if let Some(outcome) = self.course.outcome() {
                break (outcome, Ending::PlayedOut);
            }
            let mover = game.mover(self.course.state());
            let player = &self.field.players[fixture.players[mover.index()]];
            match player.choose(&mut Turn::next_in(game, &self.course, &mut chance), &mut self.workspace, job) {
                _ if job.is_cancelled() => return None,
                Ok(next) => self.carry_out(next, fixture),
                Err(Halt::Forfeit(reason)) => break (Outcome::Won(mover.other()), Ending::Forfeit(Box::new(reason))),
                Err(Halt::Cancelled) => return None,
            }
        };
        let had_chance = fixture.opening > 0 || game.has_luck() || chance != fixture.seed.chance();
        Some(Record {
            players: fixture.players,
            moves: self.course.moves().to_vec(),
            takings: game.takings(self.course.state()),
            outcome,
            ending,
            number: fixture.number,
            had_chance,
        })
    }
}
