//! A market that has ended: its debrief, and the slide that the projector shows of it.

use std::sync::Arc;

use super::message::{Message, NEXT_STEP};
use crate::arena::debrief::Debrief;
use crate::base::text::say;
use crate::server::live::Order;
use crate::server::live_debrief::LiveDebrief;
use crate::server::room::RoomState;
use crate::studio::debrief::{DebriefScreen, Reader};
use crate::studio::view::{ButtonSize, Group, View, body, button, flow, row};

pub struct Aftermath {
    pub debrief: Arc<Debrief>,
    pub screen: DebriefScreen,
    pub slides: usize,
}

impl Aftermath {
    pub fn new(live: &LiveDebrief) -> Self {
        let debrief = live.debrief().clone();
        let mut screen = DebriefScreen::new(debrief.clone(), Reader::Trainer);
        screen.readers.retain(|reader| live.gets_handout(*reader));
        Self { slides: debrief.slides().len(), debrief, screen }
    }

    /// The one that the projector shows. Hiding the graphs or removing a team can leave fewer than it was turned to.
    pub fn slide(&self, room: &RoomState) -> usize {
        room.debrief_slide.min(self.slides.saturating_sub(1))
    }
}

pub fn bar<'a>(aftermath: Option<&Aftermath>, room: &RoomState) -> Group<'a, Message> {
    let (slide, slides) = aftermath.map_or((0, 0), |aftermath| (aftermath.slide(room), aftermath.slides));
    flow![
        row![button(say!("live-next-slide"), Message::TurnTo(slide + 1)).primary().size(ButtonSize::Large)]
            .id(NEXT_STEP),
        button(say!("show-back"), slide.checked_sub(1).map(Message::TurnTo)),
        (slides > 0).then(|| body(say!("live-slide-shown", number = slide + 1, all = slides))),
        View::Spacer,
        button(say!("live-put-away"), Message::Order(Order::Show(None))),
    ]
}
