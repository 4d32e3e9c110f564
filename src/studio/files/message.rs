//! What can be asked for and answered about files.

use super::browser::{self, Purpose};
use super::who;
use crate::base::storage::Location;
use crate::studio::request::Intent;

#[derive(Clone, Debug)]
pub enum Message {
    Do(Intent),
    OpenTournament(Location),
    Save,
    /// Offers the rarer ways to save.
    More,
    Poster,
    JoinClass,
    Browse(Purpose),
    BrowseTournaments,
    Browser(browser::Message),
    Who(who::Message),
    /// The dialog's main answer: save first, replace, restore.
    Accept,
    /// Its other answer: do without saving, throw away.
    Decline,
    Cancel,
}
