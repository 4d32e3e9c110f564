//! Which part of live play the tab shows.

use super::message::Message;
use super::panel::{LivePanel, Question};
use super::{aftermath, running, start};
use crate::base::text::say;
use crate::server::live::Order;
use crate::server::room::RoomState;
use crate::server::snapshot::Snapshot;
use crate::studio::view::{Align, Dialog, Gap, Group, Length, View, body, button, column, scrolling};

const WIDEST: f32 = 980.0;

impl LivePanel {
    pub fn view(&self, snapshot: &Snapshot, room: &RoomState, width: f32) -> View<'_, Message> {
        let class = &snapshot.class;
        if let Some(market) = class.running_market() {
            page(Some(running::bar(market)), running::view(market, snapshot, room))
        } else if class.is_in_lobby() {
            page(Some(start::lobby_bar(class)), start::lobby(&self.seating, snapshot, room, &self.state.invitation()))
        } else if class.shown_market().is_some() {
            let width = width.min(WIDEST) - 2.0 * Gap::Wide.points();
            let debrief = match &self.aftermath {
                Some(aftermath) => aftermath.screen.view(width, Message::Debrief, Vec::new()),
                None => body(say!("live-working")).into(),
            };
            page(Some(aftermath::bar(self.aftermath.as_ref(), room)), column![debrief])
        } else {
            page(None, start::overview(snapshot))
        }
    }

    pub fn dialog(&self, snapshot: &Snapshot) -> Option<Dialog<'_, Message>> {
        let market = snapshot.class.running_market()?;
        Some(match self.question.as_ref()? {
            Question::Shock(form) => form.dialog(market),
            Question::End => {
                let about = body(say!("live-end-about", rounds = market.rounds_settled()));
                Dialog::new(say!("live-end-question"), about, Message::CloseDialog)
                    .button(button(say!("cancel"), Message::CloseDialog))
                    .button(button(say!("live-end"), Message::Order(Order::End)))
            }
        })
    }
}

/// The bar does not scroll, so a presenter's keys are never taken for scrolling.
fn page<'a>(bar: Option<Group<'a, Message>>, content: Group<'a, Message>) -> View<'a, Message> {
    let centred = |part: Group<'a, Message>| {
        let part = part.gap(Gap::Wide).width(Length::Fill).max_width(WIDEST).padding(Gap::Wide, Gap::Wide);
        column![part].width(Length::Fill).align_x(Align::Centre)
    };
    let bar = bar.map(|bar| column![centred(bar.align_y(Align::Centre)), View::Divider].gap(Gap::Zero));
    column![bar, scrolling(centred(content)).height(Length::Fill)].gap(Gap::Zero).into()
}
