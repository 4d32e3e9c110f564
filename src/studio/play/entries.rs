//! Other people's strategies as opponents. A game is finished against the version that it began with.

use std::sync::Arc;

use super::message::{EntryId, Message, Occupant};
use super::opponents::Entry;
use super::state::Play;
use crate::base::text::text;
use crate::engine::strategy::check::Checked;
use crate::studio::reply::Reply;
use crate::studio::view::Mood;

impl Play {
    /// Those that sit in a seat, each with its strategy if Play has that.
    pub fn seated_entries(&self) -> Vec<(EntryId, Option<Arc<Checked>>)> {
        let strategy = |seat| Some(self.entry_in(seat)?.strategy()?.clone());
        let seated = self.all_seats().filter_map(|seat| match self.seats[seat.index()] {
            Occupant::Entry(id) => Some((id, strategy(seat))),
            _ => None,
        });
        seated.collect()
    }

    /// Every entry that can be chosen, and any earlier one that is still seated.
    pub fn offer_entries(&mut self, entries: Vec<Entry>) -> Reply<Message> {
        let lacked_one = self.seated_entries().iter().any(|(_, strategy)| strategy.is_none());
        if entries == self.entries && !lacked_one {
            return Reply::none();
        }
        // An opinion holds its strategy, under the name that this had.
        let is_hidden_or_renamed = |old: &Entry| {
            let is_as_open = |new: &Entry| new.id == old.id && !new.is_secret && new.listed.title == old.listed.title;
            !old.is_secret && !entries.iter().any(is_as_open)
        };
        if self.entries.iter().any(is_hidden_or_renamed) {
            self.current.forget_opinions_of(|machine| self.entries.iter().any(|entry| entry.is(machine)));
        }
        self.entries = entries;
        if self.seated_entries().iter().any(|(_, strategy)| strategy.is_none()) {
            self.clear_board();
        }
        let seats_before = self.seats.clone();
        let news = self.seat_latest_entries();
        if lacked_one || self.seats != seats_before { news.and(self.begin_turn()) } else { news }
    }

    /// Before a game's first move, an entry gives way to its latest version, or leaves if there is none.
    pub(super) fn seat_latest_entries(&mut self) -> Reply<Message> {
        let mut reply = Reply::none();
        if !self.current.moves().is_empty() {
            return reply;
        }
        for occupant in &mut self.seats {
            let Occupant::Entry(seated) = *occupant else { continue };
            match self.entries.iter().find(|entry| entry.is_latest && entry.id.owner == seated.owner) {
                Some(latest) => *occupant = Occupant::Entry(latest.id),
                None => {
                    *occupant = Occupant::Edited;
                    reply = Reply::tell(Mood::Warning, text!("opponent-gone"));
                }
            }
        }
        reply
    }
}
