//! Runs one stage after another for the current game.

use std::sync::Arc;
use std::time::Duration;

use crate::arena::analysis::assessment::{Assessment, MOST_STAGES, applies_to, first_stage, next_stage};
use crate::base::chance::Seed;
use crate::games::catalog::AnyGame;
use crate::studio::reply::Reply;
use crate::studio::running::{Running, Ticker};

/// Further ones take long, and wait until they are asked for.
const USUAL_STAGES: u32 = 4;
/// The same rules always get the same figures.
const SEED: Seed = Seed(0);
/// The next stage begins at a tick too, so that a run of quick edits starts only first stages.
const TICK: Duration = Duration::from_millis(300);

#[derive(Clone, Debug)]
pub enum Message {
    /// With the number of the game that it is about.
    Found(u64, Arc<Assessment>),
    Tick,
    LookCloser,
    Stop,
    ShowWinnersOnly(bool),
}

#[derive(Default)]
pub struct Assessor {
    pub(super) game: Option<AnyGame>,
    /// Counts the games that it has followed.
    pub(super) number: u64,
    pub(super) found: Option<Arc<Assessment>>,
    pub(super) running: Option<Running>,
    /// In the heat map.
    pub(super) shows_winners_only: bool,
    /// It goes on by itself up to this one.
    last_stage: u32,
    ticker: Ticker,
}

impl Assessor {
    /// Begins anew if the rules have changed. `None` ends the work: for rules with a fault, or a screen that is left.
    pub fn follow(&mut self, game: Option<&AnyGame>) -> Reply<Message> {
        let game = game.filter(|game| applies_to(game).is_ok());
        if self.game.as_ref().zip(game).is_some_and(|(old, new)| plays_alike(old, new)) {
            return Reply::none();
        }
        (self.game, self.found, self.running) = (game.cloned(), None, None);
        self.number += 1;
        self.last_stage = USUAL_STAGES;
        self.go_on()
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Found(number, found) if number == self.number && found.stage > self.stage() => {
                (self.found, self.running) = (Some(found), None);
            }
            Message::Found(..) => {}
            Message::Tick => {
                self.ticker.has_come();
                // A busy host may refuse work, or stop it.
                if self.running.as_ref().is_some_and(|running| running.job.is_cancelled()) {
                    self.stop();
                }
                return self.go_on();
            }
            Message::LookCloser => {
                self.last_stage = (self.stage() + 1).clamp(USUAL_STAGES, MOST_STAGES);
                return self.go_on();
            }
            Message::Stop => self.stop(),
            Message::ShowWinnersOnly(only) => self.shows_winners_only = only,
        }
        self.tick()
    }

    /// The last that is done, from 1.
    pub(super) fn stage(&self) -> u32 {
        self.found.as_ref().map_or(0, |found| found.stage)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.game.is_some() && self.stage() < self.last_stage
    }

    fn stop(&mut self) {
        (self.running, self.last_stage) = (None, self.stage());
    }

    fn tick(&mut self) -> Reply<Message> {
        self.ticker.next(self.is_busy(), TICK, Message::Tick)
    }

    fn go_on(&mut self) -> Reply<Message> {
        let Some(game) = self.game.clone().filter(|_| self.is_busy() && self.running.is_none()) else {
            return self.tick();
        };
        let (number, earlier) = (self.number, self.found.clone());
        let work = Reply::work(&self.running.insert(Running::default()).job, move |job| async move {
            let found = match earlier {
                Some(earlier) => next_stage(&game, &earlier, SEED, &job).await?,
                None => first_stage(&game, SEED, &job).await?,
            };
            Some(Message::Found(number, Arc::new(found)))
        });
        work.and(self.tick())
    }
}

/// A new name changes no figure.
fn plays_alike(old: &AnyGame, new: &AnyGame) -> bool {
    match old.definition().zip(new.definition()) {
        Some((old, new)) => old.rules == new.rules,
        None => old == new,
    }
}
