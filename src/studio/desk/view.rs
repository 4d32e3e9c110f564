//! The desk's cards.

use super::cards::{Card, Grid};
use super::message::Message;
use super::parts;
use super::progress::LessonProgress;
use super::state::Desk;
use crate::arena::workshop::Participant;
use crate::base::face::Face;
use crate::base::text::say;
use crate::studio::view::{
    Align, Frame, Gap, Group, Length, Mood, Paragraph, Tint, View, body, button, centred, column, quiet, scrolling,
    small, strong,
};

impl Desk {
    pub fn head_count(&self) -> Option<String> {
        let teams = self.participants().len();
        let entries = self.participants().iter().filter(|one| one.entry.is_some()).count();
        (teams > 0).then(|| say!("head-count", teams = teams, entries = entries))
    }

    pub fn view(&self, width: f32) -> View<'_, Message> {
        let Some(register) = &self.register else { return View::Nothing };
        if register.participants.is_empty() {
            return centred(body(say!("desk-empty")).tint(Tint::Muted).align(Align::Centre)).into();
        }
        let grid = Grid::new(width);
        let mut participants: Vec<&Participant> = register.participants.iter().collect();
        participants.sort_by_key(|one| (!is_left_out(one), one.name.to_lowercase()));
        let cards = Grid::of(participants.into_iter().filter_map(|one| self.card(&grid, one)));
        // The desk may be on the projector, so these stay behind a button.
        let notes =
            (!register.likenesses.is_empty()).then(|| button(say!("desk-likenesses"), Message::ShowLikenesses).small());
        scrolling(column![cards, notes].gap(Gap::Wide).width(Length::Fill)).height(Length::Fill).into()
    }

    fn card(&self, grid: &Grid, participant: &Participant) -> Option<Group<'_, Message>> {
        let place = participant.place()?;
        let has_teams = self.participants().iter().any(|one| one.team.is_some());
        let progress = has_teams.then(|| small(self.progress_of(participant).unwrap_or("\u{a0}".to_owned())));
        let mut card = grid.card(Card {
            name: participant.name.clone(),
            face: self.face_of(participant),
            figure: self
                .strength_of(participant)
                .map(|strength| strong(strength.in_words(&self.setup.game)).tint(Tint::Accent)),
            thumbnail: self.thumbnails.get(place),
            lines: progress.into_iter().chain([self.entry_of(participant)]).collect(),
            on_press: Message::Show(place.clone()),
        });
        if is_left_out(participant) {
            card.frame = Some(Frame::Notice(Mood::Warning));
        }
        Some(card)
    }

    /// The one in its settings, or else in its strategy, or else that of its name. A firm has none.
    pub(super) fn face_of(&self, participant: &Participant) -> Option<Face> {
        let document = participant.strategy.as_ref().map(|source| &source.document);
        let usual = Face::of_name(&participant.name);
        let mascot = document.and_then(|document| document.mascot).unwrap_or(usual.mascot);
        let color = document.and_then(|document| document.color).unwrap_or(usual.color);
        let chosen = participant.settings.as_ref().and_then(|settings| settings.face);
        self.setup.game.market().is_none().then(|| chosen.unwrap_or(Face::new(mascot, color)))
    }

    pub(super) fn progress_of(&self, participant: &Participant) -> Option<String> {
        participant
            .settings
            .as_ref()
            .map(|settings| LessonProgress::of(&self.setup.game, settings).in_words().to_string())
    }

    pub(super) fn entry_of(&self, participant: &Participant) -> Paragraph {
        let Some(entry) = &participant.entry else { return quiet(say!("leader-no-entry")) };
        let age = entry.time.map(|time| self.workshop.now().duration_since(time).unwrap_or_default());
        let when = age.map(parts::ago).unwrap_or_default();
        if entry.problems.is_empty() {
            small(say!("desk-handed-in", when = when).trim()).tint(Tint::Good)
        } else {
            small(say!("desk-cannot-play", when = when).trim_end_matches([' ', '·'])).tint(Tint::Bad)
        }
    }
}

pub(super) fn is_left_out(participant: &Participant) -> bool {
    participant.entry.as_ref().is_some_and(|entry| !entry.problems.is_empty())
}
