//! How the two seats look, and the list of players to put into one.

use super::message::{Message, Occupant};
use super::state::Play;
use crate::arena::workshop::{Group as ListGroup, Listed};
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::studio::board::token;
use crate::studio::view::{
    Button, Dialog, Gap, Group, Icon, Length, choices, column, labelled, list_item, name_and_about, quiet, row,
    scrolling, shortened,
};

impl Play {
    pub(super) fn name(&self, seat: Seat) -> String {
        match self.machine_in(seat) {
            Some(_) if self.set.is_some() => say!("the-computer"),
            Some(_) if self.is_hidden_rival(seat) => say!("hidden-rival"),
            Some(listed) => shortened(&listed.title, 300.0),
            None if self.lone_person() == Some(seat) => say!("you"),
            None => self.game.seat_in_words(seat).to_string(),
        }
    }

    pub(super) fn seat_button(&self, seat: Seat) -> Group<'_, Message> {
        let is_market = self.game.market().is_some();
        let label = match seat {
            Seat::First if is_market => say!("firm-first"),
            Seat::Second if is_market => say!("firm-second"),
            Seat::First => say!("seat-first"),
            Seat::Second => say!("seat-second"),
        };
        let about = match self.machine_in(seat) {
            _ if self.set.is_some() => String::new(),
            Some(_) if self.is_hidden_rival(seat) => say!("hidden-rival-about"),
            Some(_) if self.is_secret(seat) => say!("entry-secret"),
            Some(_) if is_market && !self.current.is_over() => String::new(),
            Some(listed) => listed.about.clone(),
            None => say!("about-person"),
        };
        let face = row![token(&self.game, seat, 28.0), name_and_about(&self.name(seat), &about)];
        if self.set.is_some() {
            return labelled(label, face);
        }
        labelled(label, Button::new(face.push(Icon::Down), Message::Choosing(Some(seat))).width(Length::Fill))
    }

    pub(super) fn levels(&self) -> Group<'_, Message> {
        let levels = (1..).zip(self.game.levels()).map(|(number, engine): (u32, _)| {
            let is_seated = self.has_person() && self.seats.contains(&Occupant::Listed(engine.name()));
            (number.to_string(), is_seated, Message::Level(engine.name()))
        });
        labelled(say!("levels"), choices(levels))
    }

    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        let seat = self.choosing?;
        let person = name_and_about(&say!("person"), &say!("about-person"));
        let mut list =
            column![list_item(person, self.machine_in(seat).is_none(), Message::Seat(seat, Occupant::Person))];
        if let Some(guest) = &self.guest {
            list = list.push(row![quiet(say!("guest-group"))].padding(Gap::Snug, Gap::Normal));
            list = list.push(self.player_item(seat, &guest.listed, Occupant::Guest));
        }
        let (own, others): (Vec<_>, Vec<_>) = self.roster.iter().partition(|listed| listed.group == ListGroup::Own);
        let mut players: Vec<_> = own.into_iter().map(|listed| (listed, occupant_for(listed))).collect();
        let entries = self.entries.iter().filter(|entry| entry.is_latest);
        players.extend(entries.map(|entry| (&entry.listed, Occupant::Entry(entry.id))));
        players.extend(others.into_iter().map(|listed| (listed, occupant_for(listed))));
        for group in players.chunk_by(|(a, _), (b, _)| a.group == b.group) {
            list = list.push(row![quiet(group[0].0.group.title())].padding(Gap::Snug, Gap::Normal));
            list = list.extend(group.iter().map(|(listed, occupant)| self.player_item(seat, listed, occupant.clone())));
        }
        Some(Dialog::new(say!("choose-player"), scrolling(list.gap(Gap::Zero)), Message::Choosing(None)))
    }

    /// A strategy with errors is listed, but cannot be chosen.
    fn player_item(&self, seat: Seat, listed: &Listed, occupant: Occupant) -> Button<'_, Message> {
        let is_seated = self.machine_in(seat).is_some_and(|seated| seated.candidate.file == listed.candidate.file);
        let choose = listed.candidate.spec.is_ok().then_some(Message::Seat(seat, occupant));
        list_item(name_and_about(&listed.title, &listed.about), is_seated && !self.is_hidden_rival(seat), choose)
    }
}

fn occupant_for(listed: &Listed) -> Occupant {
    if listed.is_edited { Occupant::Edited } else { Occupant::Listed(listed.candidate.file.clone()) }
}
