//! Plays whole games between players.

use std::sync::Arc;

use super::decision::NoMoveMade;
use super::kinds::{Player, Purpose, Workspace, graph_move, random_move};
use super::record::{Ending, Fixture, Record};
use super::stand_ins::{StandIns, settle_forfeits};
use crate::base::chance::Chance;
use crate::base::job::{self, Job};
use crate::engine::game::{Game, Move, Outcome, Playthrough};
use crate::engine::interpreter::Turn;
use crate::engine::search::Sliced;

/// Players that are ready for one game, shared between threads.
pub trait ReadyPlayers: Send + Sync {
    fn referee(&self) -> Box<dyn Referee + '_>;
}

/// Belongs to one thread, and keeps its memory from game to game. A game is `None` if the job was cancelled.
pub trait Referee: Send {
    /// Plays to the end without a pause: for a thread, or for players that do not search.
    fn play(&mut self, fixture: &Fixture, job: &Job) -> Option<Record>;

    /// The same game. It pauses within searches, and after each turn of a strategy that can be slow.
    fn play_in_slices<'a>(&'a mut self, fixture: &'a Fixture, job: &'a Job) -> Sliced<'a, Option<Record>>;
}

pub(super) struct ReadyGamePlayers<G: Game> {
    pub game: Arc<G>,
    pub players: Vec<Player<G>>,
}

impl<G: Game> ReadyPlayers for ReadyGamePlayers<G> {
    fn referee(&self) -> Box<dyn Referee + '_> {
        let game = &*self.game;
        let playthrough = Playthrough::new(game);
        Box::new(GameReferee { game, players: &self.players, playthrough, workspace: Workspace::default() })
    }
}

struct GameReferee<'a, G: Game> {
    game: &'a G,
    players: &'a [Player<G>],
    playthrough: Playthrough<G>,
    workspace: Workspace<G>,
}

impl<G: Game> Referee for GameReferee<'_, G> {
    fn play(&mut self, fixture: &Fixture, job: &Job) -> Option<Record> {
        job::finish(self.run(fixture, job))
    }

    fn play_in_slices<'a>(&'a mut self, fixture: &'a Fixture, job: &'a Job) -> Sliced<'a, Option<Record>> {
        Box::pin(self.run(fixture, job))
    }
}

impl<G: Game> GameReferee<'_, G> {
    async fn run(&mut self, fixture: &Fixture, job: &Job) -> Option<Record> {
        self.open(fixture)?;
        let game = self.game;
        let mut chance = fixture.seed.chance();
        let (outcome, ending) = loop {
            if let Some(outcome) = self.playthrough.outcome() {
                break (outcome, Ending::PlayedOut);
            }
            let mover = game.mover(self.playthrough.state());
            let player = &self.players[fixture.players[mover.index()]];
            let mut turn = Turn::next_in(game, &self.playthrough, &mut chance);
            // A strategy's turn is so short that going through a future would show in a tournament's time.
            let choice = match player {
                Player::Random => random_move(&mut turn, &mut self.workspace),
                Player::Graph { program, no_move } => graph_move(program, *no_move, &mut turn, &mut self.workspace),
                Player::Searching(_) => player.choose(&mut turn, &mut self.workspace, Purpose::Playing, job).await,
            };
            match choice {
                _ if job.is_cancelled() => return None,
                Ok(next) => self.make_move(next, fixture),
                Err(NoMoveMade::Forfeit(reason)) if game.seats() > 2 => {
                    let mut stand_ins = StandIns::new(fixture, self.players.len());
                    stand_ins.replace(mover, self.playthrough.moves().len(), reason.into());
                    return Box::pin(self.play_on(fixture, stand_ins, chance, job)).await;
                }
                Err(NoMoveMade::Forfeit(reason)) => {
                    break (Outcome::Won(mover.other()), Ending::Forfeit(Box::new(reason.into())));
                }
                Err(NoMoveMade::Cancelled) => return None,
            }
            if matches!(player, Player::Graph { program, .. } if !program.is_quick()) {
                job.pause().await;
            }
        };
        let had_chance = fixture.opening > 0 || game.abilities().luck.is_some() || chance != fixture.seed.chance();
        Some(Record {
            players: fixture.players,
            moves: self.playthrough.moves().to_vec(),
            takings: game.abilities().takings(self.playthrough.state()).map(Box::new),
            outcome,
            ending,
            number: fixture.number,
            had_chance,
        })
    }

    /// The rest of a market in which one of more than two firms has forfeited.
    async fn play_on(
        &mut self,
        fixture: &Fixture,
        mut stand_ins: StandIns,
        mut chance: Chance,
        job: &Job,
    ) -> Option<Record> {
        let (game, players, random) = (self.game, self.players, Player::Random);
        while self.playthrough.outcome().is_none() {
            let mover = game.mover(self.playthrough.state());
            let player = stand_ins.player_at(mover).map_or(&random, |player| &players[player]);
            let mut turn = Turn::next_in(game, &self.playthrough, &mut chance);
            match player.choose(&mut turn, &mut self.workspace, Purpose::Playing, job).await {
                _ if job.is_cancelled() => return None,
                Ok(next) => self.make_move(next, fixture),
                Err(NoMoveMade::Forfeit(reason)) => {
                    stand_ins.replace(mover, self.playthrough.moves().len(), reason.into());
                }
                Err(NoMoveMade::Cancelled) => return None,
            }
            job.pause().await;
        }
        let moves = self.playthrough.moves().to_vec();
        let takings_after = |plies: usize| game.abilities().takings(Playthrough::after(game, &moves[..plies]).state());
        let (outcome, takings) = settle_forfeits(&stand_ins.forfeits, moves.len(), takings_after)?;
        Some(Record {
            players: fixture.players,
            moves,
            takings: Some(Box::new(takings)),
            outcome,
            ending: Ending::StandIns(stand_ins.forfeits),
            number: fixture.number,
            had_chance: true,
        })
    }

    #[inline]
    fn make_move(&mut self, chosen: Move, fixture: &Fixture) {
        self.playthrough
            .play(self.game, self.game.abilities().with_luck(self.playthrough.state(), chosen, fixture.luck));
    }

    /// An opening that ends the game is drawn again.
    fn open(&mut self, fixture: &Fixture) -> Option<()> {
        let mut chance = fixture.opening_seed.chance();
        self.playthrough.restart(self.game);
        while self.playthrough.moves().len() < fixture.opening as usize {
            let mut turn = Turn::next_in(self.game, &self.playthrough, &mut chance);
            let next = random_move(&mut turn, &mut self.workspace).ok()?;
            self.make_move(next, fixture);
            if self.playthrough.outcome().is_some() {
                self.playthrough.restart(self.game);
            }
        }
        Some(())
    }
}
