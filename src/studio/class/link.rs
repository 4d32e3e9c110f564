//! Links to the class server's pages.

use crate::base::text::text;
use crate::studio::reply::{Effect, Reply};
use crate::studio::view::Mood;

#[derive(Clone, Debug)]
pub enum Link {
    Open(String),
    Copy(String),
    /// No browser opened it.
    CopyInstead(String),
}

impl Link {
    pub fn follow(self) -> Reply<Self> {
        match self {
            Self::Open(link) => Effect::OpenLink(link.clone(), Some(Self::CopyInstead(link))).into(),
            Self::Copy(link) => Reply::tell(Mood::Good, text!("link-copied")).and(Effect::Copy(link)),
            Self::CopyInstead(link) => Reply::tell(Mood::Warning, text!("link-copied-instead")).and(Effect::Copy(link)),
        }
    }
}
