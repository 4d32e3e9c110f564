//! A remote worker's side: reads a tournament's description, and plays the batches that it is sent.

use std::sync::Arc;

use super::batch::Batch;
use super::description::{DescribedPlayer, Description, fingerprint};
use super::remote::PlayedGame;
use super::setup::{Setup, System};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::text::{Language, Text};
use crate::engine::game::Seat;
use crate::engine::player::{Ending, PlayerSpec, ReadyPlayers, Record};
use crate::engine::strategy::{Origin, Source};
use crate::games::catalog;

pub struct RemotePlayers {
    setup: Setup,
    players: Box<dyn ReadyPlayers>,
}

impl RemotePlayers {
    /// `None` if they might not play just as the tournament's own do.
    pub fn new(description: &str) -> Option<Self> {
        let Description { game, opening, seed, max_steps, players } = serde_json::from_str(description).ok()?;
        let game = catalog::game(&game).ok()?;
        let specs: Vec<PlayerSpec> = players.into_iter().map(spec_of).collect::<Option<_>>()?;
        let players = game.players.prepare(&specs, max_steps).ok()?;
        Some(Self { setup: Setup { opening, seed: Seed(seed), ..Setup::new("", &game, System::AllVsAll) }, players })
    }

    /// It makes no pause. To cancel, the host ends the worker.
    pub fn play(&self, task: &str) -> Option<String> {
        let batch: Batch = serde_json::from_str(task).ok()?;
        let job = Job::default();
        let mut referee = self.players.referee();
        let mut games = Vec::new();
        for fixture in batch.fixtures(&self.setup) {
            games.push(played_game(referee.play(&fixture, &job)?));
        }
        serde_json::to_string(&games).ok()
    }
}

fn spec_of(player: DescribedPlayer) -> Option<PlayerSpec> {
    match player {
        DescribedPlayer::Engine { name, net } => catalog::engine_with(&name, |_| Ok(net.unwrap_or_default()))?.ok(),
        DescribedPlayer::Graph { yaml, fingerprint: original } => {
            let source = Arc::new(Source::parse(Origin::Upload, &yaml).ok()?);
            let checked = catalog::check_saved(source).into_checked().ok()?;
            (fingerprint(&checked) == original).then_some(PlayerSpec::Graph(checked))
        }
    }
}

fn played_game(record: Record) -> PlayedGame {
    let worded = |reason: &Text| Language::ALL.map(|language| reason.in_language(language));
    PlayedGame {
        moves: record.moves.iter().map(|played| played.0).collect(),
        winner: record.outcome.winner().map(Seat::index),
        forfeit: match &record.ending {
            Ending::PlayedOut | Ending::StandIns(_) => None,
            Ending::Forfeit(reason) => Some(worded(reason)),
        },
        replaced: record.replaced().iter().map(|one| (one.seat.index(), one.plies, worded(&one.reason))).collect(),
        takings: record.takings().map(|takings| takings.cents.into_iter().zip(takings.is_bust).collect()),
        had_chance: record.had_chance,
    }
}
