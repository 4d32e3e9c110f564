//! What a screen hands back from an update: effects for the host, and requests to the shell.

use std::pin::Pin;
use std::time::Duration;

use serde::Serialize;

use super::host::{NextPiece, Preferences};
use super::request::Request;
use super::view::Mood;
use crate::base::job::Job;
use crate::base::storage::Location;
use crate::base::text::Language;

/// What only a host can do. `M` is the message that may come of it.
pub enum Effect<M> {
    Work(Work<M>),
    After(Duration, M),
    Focus(Focus),
    Copy(String),
    Paste(Box<dyn FnOnce(Option<String>) -> M + Send>),
    /// Shows it in a browser. The message is sent if none opens it.
    OpenLink(String, Option<M>),
    /// Shows it in another program, or else sends the message. A page in a browser downloads it.
    OpenFile(Location, Option<M>),
    FillScreen(bool),
    /// Sends it to this user's other sessions, before they hear anything else.
    Broadcast(M),
    /// In the browser, for each later visit.
    KeepPreferences(Preferences),
    /// Without it, a browser sends no more of an upload.
    ContinueUpload(NextPiece),
    /// From the browser's own storage. All its tabs then start afresh.
    RemoveEverything,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Focus {
    Next,
    Previous,
    Clear,
    /// Its text is selected too, so that typing replaces it.
    Field(&'static str),
    /// The first control in or after the group with this id.
    Group(&'static str),
}

/// Long work, not yet begun. The host begins it on the thread that is to run its slices.
pub struct Work<M> {
    pub job: Job,
    /// It gets the job, with any threads that the host lends.
    pub begin: Box<dyn FnOnce(Job) -> Slices<M> + Send>,
}

pub type Slices<M> = Pin<Box<dyn Future<Output = Option<M>>>>;

#[must_use]
pub struct Reply<M> {
    pub effects: Vec<Effect<M>>,
    pub requests: Vec<Request>,
}

impl<M: 'static> Reply<M> {
    pub fn none() -> Self {
        Self { effects: Vec::new(), requests: Vec::new() }
    }

    pub fn tell(mood: Mood, words: impl ToString) -> Self {
        Request::Tell(mood, words.to_string()).into()
    }

    /// `work` gives `None` if it has nothing to say, as when it was cancelled.
    pub fn work<F>(job: &Job, work: impl FnOnce(Job) -> F + Send + 'static) -> Self
    where
        F: Future<Output = Option<M>> + 'static,
    {
        let language = Language::current();
        let begin = move |job| -> Slices<M> {
            let mut slices = Box::pin(async move { work(job).await });
            // Between two slices, the thread may have worked for someone who speaks another language.
            Box::pin(std::future::poll_fn(move |context| {
                language.make_current();
                slices.as_mut().poll(context)
            }))
        };
        Effect::Work(Work { job: job.clone(), begin: Box::new(begin) }).into()
    }

    pub fn after(delay: Duration, message: M) -> Self {
        Effect::After(delay, message).into()
    }

    pub fn batch(replies: impl IntoIterator<Item = Self>) -> Self {
        replies.into_iter().fold(Self::none(), Self::and)
    }

    pub fn and(mut self, other: impl Into<Self>) -> Self {
        let other = other.into();
        self.effects.extend(other.effects);
        self.requests.extend(other.requests);
        self
    }

    pub fn map<N: 'static>(self, wrap: fn(M) -> N) -> Reply<N> {
        Reply { effects: self.effects.into_iter().map(|effect| effect.map(wrap)).collect(), requests: self.requests }
    }
}

impl<M: 'static> Effect<M> {
    pub fn map<N: 'static>(self, wrap: fn(M) -> N) -> Effect<N> {
        match self {
            Self::Work(Work { job, begin }) => {
                let begin = move |job| -> Slices<N> { Box::pin(async move { begin(job).await.map(wrap) }) };
                Effect::Work(Work { job, begin: Box::new(begin) })
            }
            Self::After(delay, message) => Effect::After(delay, wrap(message)),
            Self::Focus(focus) => Effect::Focus(focus),
            Self::Copy(content) => Effect::Copy(content),
            Self::Paste(on_paste) => Effect::Paste(Box::new(move |content| wrap(on_paste(content)))),
            Self::OpenLink(link, on_failure) => Effect::OpenLink(link, on_failure.map(wrap)),
            Self::OpenFile(file, on_failure) => Effect::OpenFile(file, on_failure.map(wrap)),
            Self::FillScreen(is_full) => Effect::FillScreen(is_full),
            Self::Broadcast(message) => Effect::Broadcast(wrap(message)),
            Self::ContinueUpload(next) => Effect::ContinueUpload(next),
            Self::RemoveEverything => Effect::RemoveEverything,
            Self::KeepPreferences(preferences) => Effect::KeepPreferences(preferences),
            Self::Quit => Effect::Quit,
        }
    }
}

impl<M> From<Effect<M>> for Reply<M> {
    fn from(effect: Effect<M>) -> Self {
        Self { effects: vec![effect], requests: Vec::new() }
    }
}

impl<M> From<Focus> for Reply<M> {
    fn from(focus: Focus) -> Self {
        Effect::Focus(focus).into()
    }
}

impl<M> From<Request> for Reply<M> {
    fn from(request: Request) -> Self {
        Self { effects: Vec::new(), requests: vec![request] }
    }
}
