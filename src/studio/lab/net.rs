//! Trains a net for dots and boxes, under its loss curve.

use std::sync::{Arc, Mutex, PoisonError};

use super::parts::{bench, chart, introduction};
use crate::arena::workshop;
use crate::base::chance::Seed;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::studio::reply::Reply;
use crate::studio::running::{Running, TICK, Ticker};
use crate::studio::view::{Length, Mood, View, button, choices, column, labelled, quiet};
use crate::teach::learn::net::{Training, USUAL_GAMES, losses_in};

const LENGTHS: [u64; 3] = [USUAL_GAMES / 200, USUAL_GAMES / 20, USUAL_GAMES];
/// Always the same, since a training goes on only from a checkpoint with its own seed.
const SEED: Seed = Seed(0);

#[derive(Clone, Debug)]
pub enum Message {
    Length(u64),
    Train,
    Stop,
    Tick,
    Done(Result<Vec<f64>>),
}

pub struct NetBench {
    pub games: u64,
    /// The training adds to them as it goes.
    losses: Arc<Mutex<Vec<f64>>>,
    running: Option<Running>,
    ticker: Ticker,
}

impl Default for NetBench {
    fn default() -> Self {
        Self { games: LENGTHS[1], losses: Arc::default(), running: None, ticker: Ticker::default() }
    }
}

impl NetBench {
    /// Shows how far the training of this length has come in the folder.
    pub fn choose(&mut self, games: u64, folder: &Location) {
        if LENGTHS.contains(&games) {
            self.games = games;
            self.losses = Arc::new(Mutex::new(losses_in(&workshop::net_folder(folder, games))));
        }
    }

    fn training(&self) -> Training {
        Training { games: self.games, saved: Vec::new(), from: None, seed: SEED }
    }

    pub fn update(&mut self, message: Message, folder: &Location) -> Reply<Message> {
        let mut reply = Reply::none();
        match message {
            Message::Length(_) | Message::Train if self.running.is_some() => {}
            Message::Length(games) => self.choose(games, folder),
            Message::Train => reply = self.train(folder),
            // It counts as running until it has ended, so that no two trainings write to one folder.
            Message::Stop => {
                if let Some(running) = &self.running {
                    running.job.cancel();
                }
            }
            Message::Tick => self.ticker.has_come(),
            Message::Done(result) => reply = self.end(result),
        }
        reply.and(self.ticker.next(self.running.is_some(), 4 * TICK, Message::Tick))
    }

    fn train(&mut self, folder: &Location) -> Reply<Message> {
        let training = self.training();
        let folder = workshop::net_folder(folder, self.games);
        let losses = self.losses.clone();
        let watch = move |so_far: &[f64]| *losses.lock().unwrap_or_else(PoisonError::into_inner) = so_far.to_vec();
        Reply::work(&self.running.insert(Running::default()).job, move |job| async move {
            Some(Message::Done(training.run(&folder, false, &job, watch).await))
        })
    }

    fn end(&mut self, result: Result<Vec<f64>>) -> Reply<Message> {
        // With none running here, it was begun in another folder.
        let Some(running) = self.running.take() else { return Reply::none() };
        match result {
            Ok(losses) => {
                self.losses = Arc::new(Mutex::new(losses));
                if running.job.is_cancelled() { Reply::none() } else { Reply::tell(Mood::Good, text!("net-ready")) }
            }
            Err(error) => Reply::tell(Mood::Bad, error),
        }
    }

    pub fn view(&self) -> View<'_, Message> {
        let lengths = LENGTHS.map(|games| (games.to_string(), games == self.games, Message::Length(games)));
        let action = match self.running {
            Some(_) => button(say!("cancel"), Message::Stop),
            None => button(say!("net-train"), Message::Train).primary(),
        };
        let controls = column![
            introduction(say!("lab-net"), say!("net-about")),
            labelled(say!("field-games"), choices(lengths)),
            action,
            self.running.as_ref().map(|running| View::Progress(running.share_done())),
        ];
        let curve = self.training().curve(&self.losses.lock().unwrap_or_else(PoisonError::into_inner));
        bench(
            controls,
            column![chart(say!("lab-curve"), curve, Length::Fill).height(Length::Fill), quiet(say!("net-loss-about"))],
        )
    }
}
