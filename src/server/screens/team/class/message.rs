//! All that can happen on the Class screen.

use super::hand_in;
use crate::base::scene::Size;
use crate::server::class::TeamId;
use crate::server::screens::results;
use crate::studio::shortcut::Shortcut;

#[derive(Clone, Debug)]
pub enum Message {
    ClassChanged,
    Resized(Size),
    Key(Shortcut),
    Tab(Tab),
    HandIn(hand_in::Message),
    Results(results::Message),
    /// The same from another tab, which gives way to the results.
    ToResults(results::Message),
    ShowGraph(TeamId),
    /// One of a team's versions, by its number.
    Download(TeamId, usize),
    OpenCopy(TeamId, usize),
    ChooseFace,
    AddDevice,
    AskToSignOut,
    SignOut,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Team,
    Results,
    /// Only while the leader has revealed them.
    Graphs,
}
