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
use crate::base::job::{self, Job};
use crate::base::limits;
use crate::base::text::text;
use crate::engine::game::{Move, Seat};
use crate::engine::player::{Decision, NoMoveMade, PlayerSpec};
use crate::games::catalog;
use crate::studio::game_in_progress::GameInProgress;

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
    let mut opponents = Vec::new();
    for team in &snapshot.class.teams {
        if let Some(entry) = team.strategy()
            && team.takes_part()
            && entry.document().plays(game.name)
        {
            let spec = PlayerSpec::Graph(entry.clone());
            opponents.push(Opponent { key: format!("team-{}", team.id), group: Group::HandIns, spec });
        }
    }
    for spec in catalog::rungs(game) {
        opponents.push(Opponent { key: spec.name(), group: Group::Bundled, spec });
    }
    for spec in game.engines() {
        opponents.push(Opponent { key: spec.name(), group: Group::Engines, spec });
    }
    opponents.into_iter()
}

/// A page's game, for the time of one request.
pub struct BrowserGame {
    pub current: GameInProgress,
    pub opponent: PlayerSpec,
    pub person: Seat,
    /// Whether the coach is on, where the person has no say in that.
    pub coach: Option<bool>,
    /// The person's move, until it is made.
    chosen: Option<String>,
    seed: Seed,
    max_steps: u64,
}

impl BrowserGame {
    pub fn read(snapshot: &Snapshot, request: &Request) -> Result<Self, Refusal> {
        let game = &snapshot.setup.game;
        let opponent =
            opponents(snapshot).find(|opponent| opponent.key == request.opponent).ok_or(Refusal::OpponentGone)?;
        let person = if request.starts { Seat::First } else { Seat::Second };
        let mut current = GameInProgress::after(game, game.rules.read_moves(&request.moves)?);
        if request.back {
            current.take_back(&[person]);
        }
        // The page never holds a sealed move.
        current.drop_sealed_move();
        let max_steps = match opponent.group {
            Group::HandIns => snapshot.class.max_steps.min(snapshot.setup.rules.max_steps),
            _ => limits::STEPS,
        };
        Ok(Self {
            current,
            opponent: opponent.spec,
            person,
            coach: if game.coach.is_none() { Some(false) } else { None },
            chosen: request.chosen.clone(),
            // With the server's secret in it, the page cannot foresee a market's luck.
            seed: Seed(request.seed).with_text(&snapshot.class.leader_key),
            max_steps,
        })
    }

    /// The moves after which the page is to ask the person, if that is next. An opponent whose move will be sealed
    /// makes it only once the person has chosen.
    pub fn awaiting_person(&self) -> Option<Vec<Move>> {
        if self.chosen.is_some() { None } else { self.current.moves_before_choice_of(self.person) }
    }

    pub fn is_in_study(&self) -> bool {
        self.coach.is_some() && self.current.game().coach.is_some()
    }

    /// Whether there is nothing to do until the page asks again.
    pub fn is_at_rest(&self) -> bool {
        self.current.is_over() || self.awaiting_person().is_some()
    }

    /// As the page keeps them.
    pub fn written_moves(&self) -> String {
        self.current.game().rules.names(self.current.moves()).join(" ")
    }

    /// Makes one move, the person's or the opponent's.
    pub async fn step(&mut self, state: &Arc<ServerState>, user: User) -> Result<(), Refusal> {
        if self.current.mover() == self.person {
            let name = self.chosen.take().unwrap_or_default();
            let chosen = self.current.legal_move_named(&name).ok_or_else(|| text!("move-not-possible"))?;
            self.current.play(chosen, self.seed);
            return Ok(());
        }
        let decision = self.ask_opponent(state, user).await?;
        if decision.choice == Err(NoMoveMade::Cancelled) {
            return Err(Refusal::ServerLostWork);
        }
        self.current.carry_out(&self.opponent, decision, self.seed);
        Ok(())
    }

    /// Nobody can tell beforehand how long a graph takes, so each gets a short try in the quick queue.
    async fn ask_opponent(&self, state: &Arc<ServerState>, user: User) -> Result<Decision, Refusal> {
        let seed = self.seed.with_text("thought").with(self.current.moves().len() as u64);
        let attempt = |queue, max_steps| {
            let turn = self.current.turn_for(&self.opponent, seed);
            state.scheduler.run(queue, user, move || job::finish(turn.decide(max_steps, &Job::default())))
        };
        if self.opponent.simulations().is_none_or(|simulations| simulations <= QUICK_SIMULATIONS) {
            let decision = attempt(Queue::Quick, self.max_steps.min(QUICK_STEPS)).await??;
            let ran_out = matches!(&decision.choice, Err(NoMoveMade::Forfeit(forfeit)) if forfeit.is_out_of_steps());
            if !ran_out || self.max_steps <= QUICK_STEPS {
                return Ok(decision);
            }
        }
        Ok(attempt(Queue::Slow, self.max_steps).await??)
    }
}
