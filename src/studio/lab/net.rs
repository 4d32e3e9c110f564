//! Trains a net for dots and boxes, under its loss curve.

use std::sync::{Arc, Mutex, PoisonError};

use iced::Element;
use iced::widget::{column, row};

use super::parts::{bench, buttons, chart};
use crate::arena::workshop;
use crate::base::chance::Seed;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::studio::reply::Reply;
use crate::teach::learn::net::{Training, USUAL_GAMES, losses_in};
use crate::window::look::GAP;
use crate::window::old::background::{self, Running, Ticker};
use crate::window::old::{Mood, body, button, choices, labelled, progress, quiet};

const LENGTHS: [u64; 3] = [USUAL_GAMES / 200, USUAL_GAMES / 20, USUAL_GAMES];

#[derive(Clone, Debug)]
pub enum Message {
    Length(u64),
    Train,
    Stop,
    Tick,
    Done(Result<Vec<f64>>),
}

pub struct Net {
    pub games: u64,
    losses: Arc<Mutex<Vec<f64>>>,
    work: Option<Running>,
    ticker: Ticker,
}

impl Default for Net {
    fn default() -> Self {
        Self { games: LENGTHS[1], losses: Arc::default(), work: None, ticker: Ticker::default() }
    }
}

impl Net {
    /// Shows how far the training of this length has come in the folder.
    pub fn choose(&mut self, games: u64, folder: &Location) {
        if LENGTHS.contains(&games) {
            self.games = games;
            self.losses = Arc::new(Mutex::new(losses_in(&workshop::net_folder(folder, games))));
        }
    }

    fn training(&self) -> Training {
        Training { games: self.games, saved: Vec::new(), from: None, seed: Seed(0) }
    }

    pub fn update(&mut self, message: Message, folder: &Location) -> Reply<Message> {
        let mut reply = Reply::none();
        match message {
            Message::Length(games) if self.work.is_none() => self.choose(games, folder),
            Message::Length(_) => {}
            Message::Train => {
                let (training, place, losses) =
                    (self.training(), workshop::net_folder(folder, self.games), self.losses.clone());
                let job = self.work.insert(Running::default()).0.clone();
                let watch =
                    move |so_far: &[f64]| *losses.lock().unwrap_or_else(PoisonError::into_inner) = so_far.to_vec();
                reply = background::work(move || Message::Done(training.run(&place, false, &job, watch))).into();
            }
            // It ends with its round, and only then can another begin in that folder.
            Message::Stop => self.work.iter().for_each(|work| work.0.cancel()),
            Message::Tick => self.ticker.has_come(),
            // It was begun in another folder.
            Message::Done(_) if self.work.is_none() => {}
            Message::Done(result) => {
                let is_whole = self.work.take().is_some_and(|work| !work.0.is_cancelled());
                match result {
                    Ok(losses) => {
                        self.losses = Arc::new(Mutex::new(losses));
                        reply = if is_whole { Reply::tell(Mood::Good, text!("net-ready")) } else { reply };
                    }
                    Err(error) => reply = Reply::tell(Mood::Bad, error),
                }
            }
        }
        reply.and(self.ticker.next(self.work.is_some(), 4 * background::TICK, Message::Tick))
    }

    pub fn view(&self) -> Element<'_, Message> {
        let lengths = LENGTHS.map(|games| (games.to_string(), games == self.games, Message::Length(games)));
        let action = self
            .work
            .as_ref()
            .map_or(button(say!("net-train"), Message::Train).primary(), |_| button(say!("cancel"), Message::Stop));
        let controls = column![
            body(say!("net-about")),
            labelled(say!("field-games"), choices(lengths)),
            buttons(row![action]),
            self.work.as_ref().map(|work| progress(work.share_done())),
        ];
        let curve = self.training().curve(&self.losses.lock().unwrap_or_else(PoisonError::into_inner));
        bench(controls, column![chart(curve, 300.0), quiet(say!("net-loss-about"))].spacing(GAP))
    }
}
