//! The players to put into a seat.

use super::message::{Message, Occupant};
use super::state::Play;
use crate::arena::workshop::{Group as ListGroup, Listed};
use crate::base::face::Face;
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::studio::view::{
    Button, ButtonSize, Dialog, Gap, Group, Length, Tone, column, face, list_item, name_and_about, quiet, row,
    scrolling,
};

/// Three fit into the dialog, and one on a phone.
const CARD_WIDTH: f32 = 256.0;
const DIALOG_WIDTH: f32 = 860.0;
const FACE: f32 = 56.0;

impl Play {
    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        let seat = self.choosing?;
        let person = name_and_about(&say!("person"), &say!("about-person"));
        let mut list =
            column![list_item(person, self.machine_in(seat).is_none(), Message::Seat(seat, Occupant::Person))];
        if let Some(guest) = &self.guest {
            list = list.push(self.group(say!("guest-group"), vec![self.choice(seat, &guest.listed, Occupant::Guest)]));
        }
        let (own, others): (Vec<_>, Vec<_>) = self.roster.iter().partition(|listed| listed.group == ListGroup::Own);
        let mut players: Vec<_> = own.into_iter().map(|listed| (listed, self.occupant_for(listed))).collect();
        let entries = self.entries.iter().filter(|entry| entry.is_latest);
        players.extend(entries.map(|entry| (&entry.listed, Occupant::Entry(entry.id))));
        players.extend(others.into_iter().map(|listed| (listed, self.occupant_for(listed))));
        for group in players.chunk_by(|(a, _), (b, _)| a.group == b.group) {
            let choices = group.iter().map(|(listed, occupant)| self.choice(seat, listed, occupant.clone()));
            list = list.push(self.group(group[0].0.group.title().to_string(), choices.collect()));
        }
        let dialog = Dialog::new(say!("choose-player"), scrolling(list.gap(Gap::Zero)), Message::Choosing(None));
        Some(if self.game.market().is_some() { dialog } else { dialog.width(DIALOG_WIDTH).max_height(760.0) })
    }

    fn group<'a>(&self, title: String, choices: Vec<Button<'a, Message>>) -> Group<'a, Message> {
        let choices = match self.game.market() {
            Some(_) => Group::column(choices).gap(Gap::Zero),
            None => Group::flow(choices).width(Length::Fill),
        };
        column![row![quiet(title)].padding(Gap::Snug, Gap::Normal), choices].gap(Gap::Zero)
    }

    /// A strategy with errors is listed, but cannot be chosen.
    fn choice(&self, seat: Seat, listed: &Listed, occupant: Occupant) -> Button<'_, Message> {
        let is_seated = self.machine_in(seat).is_some_and(|seated| seated.candidate.file == listed.candidate.file);
        let choose = listed.candidate.spec.is_ok().then_some(Message::Seat(seat, occupant));
        let words = name_and_about(&listed.title, line_about(listed));
        if self.game.market().is_some() {
            return list_item(words, is_seated && !self.is_hidden_rival(seat), choose);
        }
        let shown = self.face_of(listed).map(|own| face(if is_seated { Face::glad(own) } else { own }, FACE));
        let tone = if is_seated { Tone::Chosen } else { Tone::Quiet };
        Button::new(row![shown, words], choose).tone(tone).size(ButtonSize::Item).width(CARD_WIDTH)
    }

    fn occupant_for(&self, listed: &Listed) -> Occupant {
        // A market's rival from the list is hidden, even if it happens to be open in Build.
        let is_rival = self.game.market().is_some() && listed.group != ListGroup::Own;
        if listed.is_edited && !is_rival { Occupant::Edited } else { Occupant::Listed(listed.candidate.file.clone()) }
    }
}

/// A hand-in's is its file, which only a leader needs.
pub(super) fn line_about(listed: &Listed) -> &str {
    if listed.group == ListGroup::HandIns && listed.candidate.spec.is_ok() { "" } else { &listed.about }
}
