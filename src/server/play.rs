//! A game in the browser. The page keeps the moves, so a game outlasts any reconnect or restart.

use std::sync::Arc;

use serde::Deserialize;

use super::class::User;
use super::refusal::Refusal;
use super::scheduler::Queue;
use super::snapshot::Snapshot;
use super::state::ServerState;
use crate::arena::workshop::Group;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Seat};
use crate::engine::player::{Halt, Opinion, PlayerSpec, Thought};
use crate::games::catalog::{self, AnyGame};

/// Past these, a move is worked out in the slow queue.
const QUICK_SIMULATIONS: u32 = 10_000;
const QUICK_STEPS: u64 = 100_000;

#[derive(Debug, Deserialize)]
pub struct Request {
    /// The page's number for it, which each answer carries.
    pub id: u32,
    pub opponent: String,
    pub starts: bool,
    pub seed: u64,
    pub moves: String,
    /// The person's next move.
    #[serde(rename = "move")]
    pub chosen: Option<String>,
    #[serde(default)]
    pub back: bool,
    /// The room for the board, in pixels.
    pub room: [u16; 2],
}

pub struct Opponent {
    pub key: String,
    pub group: Group,
    pub spec: PlayerSpec,
}

pub fn opponents(snapshot: &Snapshot) -> impl Iterator<Item = Opponent> {
    let game = &snapshot.setup.game;
    let entries = snapshot.class.teams.iter().filter_map(move |team| {
        let entry = team.strategy().filter(|entry| team.takes_part() && entry.document().plays(game.name))?.clone();
        Some(Opponent { key: format!("team-{}", team.id), group: Group::HandIns, spec: PlayerSpec::Graph(entry) })
    });
    let bundled = catalog::rungs(game).map(|spec| (Group::Bundled, spec));
    let engines = game.engines().into_iter();
    let others = bundled.chain(engines.map(|engine| (Group::Engines, engine)));
    entries.chain(others.map(|(group, spec)| Opponent { key: spec.name(), group, spec }))
}

/// A game as far as it has come.
pub struct BrowserGame {
    pub game: AnyGame,
    pub opponent: PlayerSpec,
    pub person: Seat,
    pub moves: Vec<Move>,
    /// Behind the opponent's latest move.
    pub opinion: Opinion,
    pub forfeit: Option<Text>,
    /// Whether the coach is on, where the person has no say in that.
    pub coach: Option<bool>,
    chosen: Option<String>,
    seed: Seed,
    max_steps: u64,
}

impl BrowserGame {
    pub fn set(snapshot: &Snapshot, request: &Request) -> Result<Self, Refusal> {
        let game = snapshot.setup.game.clone();
        let opponent = opponents(snapshot).find(|opponent| opponent.key == request.opponent);
        let Opponent { group, spec, .. } = opponent.ok_or(Refusal::OpponentGone)?;
        let mut table = Self {
            game: game.clone(),
            opponent: spec,
            person: if request.starts { Seat::First } else { Seat::Second },
            moves: game.rules.read_moves(&request.moves)?,
            opinion: Opinion::None,
            forfeit: None,
            coach: game.coach.is_none().then_some(false),
            chosen: request.chosen.clone(),
            // With the server's secret in it, the page cannot foresee a market's luck.
            seed: Seed(request.seed).with_text(&snapshot.class.leader_key),
            max_steps: if group == Group::HandIns {
                snapshot.class.max_steps.min(snapshot.setup.rules.max_steps)
            } else {
                limits::STEPS
            },
        };
        if request.back {
            let own_last =
                (0..table.moves.len()).rfind(|ply| game.rules.position(&table.moves[..*ply]).mover == table.person);
            table.moves.truncate(own_last.unwrap_or(0));
        }
        // The page never holds a hidden choice.
        table.moves.truncate(table.moves.len() - usize::from(game.rules.position(&table.moves).is_sealed));
        Ok(table)
    }

    /// The moves after which the person is to choose, if that is next. A rival that would choose in secret
    /// does so only once the person has, and until then any move stands in for its choice.
    pub fn awaiting_person(&self) -> Option<Vec<Move>> {
        let position = self.game.rules.position(&self.moves);
        let stand_in = [&self.moves[..], &[*position.legal.first().filter(|_| self.forfeit.is_none())?]].concat();
        if position.mover == self.person {
            Some(self.moves.clone())
        } else {
            self.game.rules.position(&stand_in).is_sealed.then_some(stand_in)
        }
    }

    pub fn is_in_study(&self) -> bool {
        self.coach.is_some() && self.game.coach.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.forfeit.is_some() || self.game.rules.position(&self.moves).outcome.is_some()
    }

    /// Whether there is nothing to do until the page asks again.
    pub fn is_at_rest(&self) -> bool {
        self.is_over() || (self.chosen.is_none() && self.awaiting_person().is_some())
    }

    /// Makes one move, the person's or the opponent's.
    pub async fn step(&mut self, state: &Arc<ServerState>, user: User) -> Result<(), Refusal> {
        let (rules, position) = (&self.game.rules, self.game.rules.position(&self.moves));
        let chosen = if position.mover == self.person {
            let name = self.chosen.take().unwrap_or_default();
            position
                .legal
                .into_iter()
                .find(|legal| rules.name(*legal) == name)
                .ok_or_else(|| text!("move-not-possible"))?
        } else {
            let Thought { choice, opinion } = self.think(state, user).await?;
            self.opinion = opinion;
            match choice {
                Ok(chosen) => chosen,
                Err(Halt::Forfeit(reason)) => {
                    self.forfeit = Some(reason);
                    return Ok(());
                }
                Err(Halt::Cancelled) => return Err(Refusal::ServerLostWork),
            }
        };
        self.moves.push(rules.with_luck(&self.moves, chosen, self.seed));
        Ok(())
    }

    /// Nobody can tell beforehand how long a graph takes, so each gets a short try in the quick queue.
    async fn think(&self, state: &Arc<ServerState>, user: User) -> Result<Thought, Refusal> {
        let attempt = |queue, max_steps| {
            let (game, spec, moves) = (self.game.clone(), self.opponent.clone(), self.moves.clone());
            let seed = self.seed.with_text("thought").with(moves.len() as u64);
            state
                .scheduler
                .run(queue, user, move || game.players.think_within(&spec, &moves, seed, max_steps, &Job::default()))
        };
        if self.opponent.simulations().is_none_or(|simulations| simulations <= QUICK_SIMULATIONS) {
            let thought = attempt(Queue::Quick, self.max_steps.min(QUICK_STEPS)).await??;
            let ran_out = matches!(&thought.choice, Err(Halt::Forfeit(reason)) if reason.key() == "too-many-steps");
            if !ran_out || self.max_steps <= QUICK_STEPS {
                return Ok(thought);
            }
        }
        Ok(attempt(Queue::Slow, self.max_steps).await??)
    }
}
