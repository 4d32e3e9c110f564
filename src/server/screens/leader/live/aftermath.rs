//! A market that has ended: its debrief, and the slide that the projector shows of it.

use std::sync::Arc;

use super::message::{Message, NEXT_STEP};
use crate::arena::debrief::{Debrief, Role};
use crate::base::text::say;
use crate::server::live::Order;
use crate::studio::debrief::{DebriefScreen, Reader};
use crate::studio::view::{ButtonSize, Group, View, body, button, flow, row};

pub struct Aftermath {
    pub debrief: Arc<Debrief>,
    pub screen: DebriefScreen,
    pub slides: usize,
}

impl Aftermath {
    pub fn new(debrief: Arc<Debrief>) -> Self {
        let mut screen = DebriefScreen::new(debrief.clone(), Reader::Trainer);
        // A hand-in's team has its handout as a person.
        screen.readers.retain(|reader| debrief.participants[*reader].role == Role::Person);
        Self { slides: debrief.slides().len(), debrief, screen }
    }
}

/// `slide` counts from 0.
pub fn bar<'a>(aftermath: Option<&Aftermath>, slide: usize) -> Group<'a, Message> {
    let slides = aftermath.map_or(0, |aftermath| aftermath.slides);
    flow![
        row![button(say!("live-next-slide"), Message::TurnTo(slide + 1)).primary().size(ButtonSize::Large)]
            .id(NEXT_STEP),
        button(say!("show-back"), slide.checked_sub(1).map(Message::TurnTo)),
        (slides > 0).then(|| body(say!("live-slide-shown", number = slide + 1, all = slides))),
        View::Spacer,
        button(say!("live-put-away"), Message::Order(Order::Show(None))),
    ]
}
