//! How the seats of a game for two look, and the levels that fill one.

use super::message::{Message, Occupant};
use super::picker::line_about;
use super::state::Play;
use crate::arena::workshop::{self, Listed};
use crate::base::face::Face;
use crate::base::text::say;
use crate::engine::game::{Outcome, Seat};
use crate::studio::board::portrait;
use crate::studio::view::{
    Align, Button, ButtonSize, Gap, Group, Icon, Length, Tone, column, face, labelled, name_and_about, row, shortened,
    small,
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
            _ if is_market => self.game.seat_in_words(seat).to_string(),
            Seat::First => say!("seat-first"),
            _ => say!("seat-second"),
        };
        let about = match self.machine_in(seat) {
            _ if self.set.is_some() => String::new(),
            Some(_) if self.is_hidden_rival(seat) => say!("hidden-rival-about"),
            Some(_) if self.is_secret(seat) => say!("entry-secret"),
            Some(_) if is_market && !self.current.is_over() => String::new(),
            Some(listed) => line_about(listed).to_owned(),
            None => say!("about-person"),
        };
        let player =
            row![portrait(&self.game, seat, self.face_in(seat), 56.0), name_and_about(&self.name(seat), &about)];
        if self.set.is_some() {
            return labelled(label, player);
        }
        labelled(
            label,
            Button::new(player.push(Icon::Down), Message::Choosing(Some(seat)))
                .size(ButtonSize::Item)
                .width(Length::Fill),
        )
    }

    /// It shows how the game has ended. A person has the team's mascot.
    pub fn face_in(&self, seat: Seat) -> Option<Face> {
        let face = match self.machine_in(seat) {
            // A study does not say who its opponent is.
            Some(_) if self.set.is_some() => return None,
            Some(listed) => self.face_of(listed)?,
            None => self.persons_face(seat)?,
        };
        Some(match self.current.outcome() {
            Some(Outcome::Won(winner)) if winner == seat => face.glad(),
            Some(Outcome::Won(_)) => face.sad(),
            _ => face,
        })
    }

    /// Not against the team's own strategy, where both seats would look alike.
    fn persons_face(&self, seat: Seat) -> Option<Face> {
        let opponent = self.machine_in(seat.other())?;
        (self.face_of(opponent) != Some(self.own_face)).then_some(self.own_face)
    }

    pub(super) fn face_of(&self, listed: &Listed) -> Option<Face> {
        let strategy = listed.candidate.spec.as_ref().ok()?.checked();
        let has_none = strategy.is_some_and(|strategy| !strategy.document().has_face());
        if has_none && listed.group == workshop::Group::Own { Some(self.own_face) } else { listed.face() }
    }

    pub(super) fn levels(&self) -> Group<'_, Message> {
        let levels = (1..).zip(self.game.levels()).map(|(number, engine): (u32, _)| {
            let is_seated = self.has_person() && self.seats.contains(&Occupant::Listed(engine.name()));
            let content = column![face(engine.face(), 38.0), small(number)].gap(Gap::Zero).align_x(Align::Centre);
            Button::new(content.padding(Gap::Hair, Gap::Tight), Message::Level(engine.name()))
                .tone(if is_seated { Tone::Chosen } else { Tone::Plain })
                .size(ButtonSize::Bare)
                .named(say!("player-level", level = number))
        });
        labelled(say!("levels"), Group::flow(levels))
    }
}
