//! What Build keeps of a lost game, and the search for one.

use std::sync::Arc;

use crate::arena::analysis::lost_game::LostGame;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::studio::reply::Reply;
use crate::studio::running::{Running, Ticker};

#[derive(Clone, Debug)]
pub enum Message {
    /// Against this rung of the ladder, or against any.
    Find(Option<usize>),
    /// With the number of the search.
    Found(u64, Result<Option<Arc<LostGame>>>),
    Show(Arc<LostGame>),
    /// The time for the next move has come.
    Due,
    /// Shows the position after so many plies.
    GoTo(usize),
    PlayToEnd,
    Close,
}

#[derive(Default)]
pub struct Lost {
    pub shown: Option<ShownGame>,
    /// With the rung that it is about, if there is one.
    pub search: Option<(Running, Option<usize>)>,
    pub searches_begun: u64,
    pub ticker: Ticker,
}

pub struct ShownGame {
    pub game: Arc<LostGame>,
    pub plies: usize,
    /// While it plays by itself: the plies after which it stops.
    pub heading_for: Option<usize>,
    /// That of the strategy before any edit.
    pub fingerprint: Option<Seed>,
}

impl ShownGame {
    pub fn is_at_stop(&self) -> bool {
        self.plies == self.game.stop()
    }

    pub fn is_playing(&self) -> bool {
        self.heading_for.is_some()
    }
}

impl Lost {
    pub fn is_searching(&self) -> bool {
        // A busy host may stop the work.
        self.search.as_ref().is_some_and(|(running, _)| !running.job.is_cancelled())
    }

    pub fn close(&mut self) {
        self.shown = None;
        self.search = None;
    }

    pub fn search<F>(&mut self, rung: Option<usize>, find: impl FnOnce(Job) -> F + Send + 'static) -> Reply<Message>
    where
        F: Future<Output = Result<Option<LostGame>>> + 'static,
    {
        self.searches_begun += 1;
        let number = self.searches_begun;
        let (running, _) = self.search.insert((Running::default(), rung));
        Reply::work(&running.job, move |job| async move {
            let found = find(job.clone()).await;
            (!job.is_cancelled()).then(|| Message::Found(number, found.map(|found| found.map(Arc::new))))
        })
    }
}
