//! The card that each part of a live page stands on.

use crate::studio::view::{Gap, Group, Length, card};

pub fn section<'a, M: 'a>(content: Group<'a, M>) -> Group<'a, M> {
    card(content.width(Length::Fill)).padding(Gap::Wide, Gap::Wide).width(Length::Fill)
}
