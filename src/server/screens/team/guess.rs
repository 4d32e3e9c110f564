//! Asks the team who will win the show's next game.

use std::sync::Arc;

use crate::base::text::say;
use crate::engine::game::Seat;
use crate::server::class::TeamId;
use crate::server::show;
use crate::server::state::ServerState;
use crate::studio::view::{Align, Button, Dialog, Gap, Length, Tone, announcement, body, column, face, row, strong};

#[derive(Clone, Debug)]
pub enum Message {
    ClassChanged,
    /// Both with the number of the featured game.
    Guess(usize, Seat),
    Close(usize),
}

pub struct Guessing {
    state: Arc<ServerState>,
    team: TeamId,
    /// The question that the team has put away.
    closed: Option<usize>,
}

impl Guessing {
    pub fn new(state: Arc<ServerState>, team: TeamId) -> Self {
        Self { state, team, closed: None }
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::ClassChanged => {
                let asked = self.state.room.question(self.team).map(|question| question.feature);
                self.closed.take_if(|closed| Some(*closed) != asked);
            }
            Message::Guess(feature, seat) => show::guess(&self.state, self.team, feature, seat),
            Message::Close(feature) => self.closed = Some(feature),
        }
    }

    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        let question = self.state.room.question(self.team).filter(|question| Some(question.feature) != self.closed)?;
        let snapshot = self.state.snapshot();
        // A show ends with its results.
        let results =
            &snapshot.tournament_for_show().filter(|latest| self.state.room.has_show_of(&latest.public))?.public;
        let name = |seat: Seat| results.name(question.players[seat.index()]);
        let choice = |seat: Seat| {
            let portrait = results.face(question.players[seat.index()]).map(|own| face(own, 88.0));
            let content = column![portrait, strong(name(seat)).align(Align::Centre).width(Length::Fill)];
            Button::new(content.align_x(Align::Centre).width(Length::Fill), Message::Guess(question.feature, seat))
                .named(say!("show-guess-for", name = name(seat)))
                .tone(if question.pick == Some(seat) { Tone::Chosen } else { Tone::Plain })
                .width(Length::Fill)
        };
        let made = question.pick.map(|seat| say!("show-guess-made", name = name(seat)));
        let content = column![
            row![choice(Seat::First), choice(Seat::Second)].width(Length::Fill),
            body(made.clone().unwrap_or_else(|| say!("show-guess-about"))),
            announcement(made.unwrap_or_default()),
        ];
        Some(Dialog::new(say!("show-who-wins"), content.gap(Gap::Wide), Message::Close(question.feature)))
    }
}
