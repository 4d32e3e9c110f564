//! What can be asked for and answered about files.

use super::browser::{self, Purpose};
use super::{own, who};
use crate::arena::workshop::HandIn;
use crate::base::storage::Location;
use crate::base::text::Text;
use crate::studio::request::Intent;

#[derive(Clone, Debug)]
pub enum Message {
    Do(Intent),
    OpenTournament(Location),
    Save,
    /// Offers the rarer ways to save.
    More,
    Poster,
    Share,
    JoinClass,
    /// Through the folder.
    HandIn,
    Browse(Purpose),
    BrowseTournaments,
    Browser(browser::Message),
    Who(who::Message),
    Own(own::message::Message),
    /// The hand-in with this number is ready, or cannot be made.
    Checked(u64, Result<Box<HandIn>, Text>),
    /// The dialog's main answer: save first, replace, restore.
    Accept,
    /// Its other answer: do without saving, throw away.
    Decline,
    Cancel,
}
