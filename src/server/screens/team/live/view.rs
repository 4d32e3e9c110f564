//! The frame of a person's page in live play, and what it says to those without a firm.

use super::firm::{self, FirmView};
use super::message::Message;
use super::result;
use super::seat::LiveSeat;
use crate::arena::live::LiveMarket;
use crate::base::text::say;
use crate::server::screens::live::section::section;
use crate::server::screens::live::words;
use crate::studio::view::{
    Align, Gap, Group, Length, Mood, Tint, TypeSize, View, body, button, column, complaint, heading, notice, quiet,
    row, scrolling, strong, title,
};

const WIDEST: f32 = 620.0;

impl LiveSeat {
    pub fn view(&self) -> View<'_, Message> {
        let class = &self.snapshot.class;
        let name = class.name_of(self.team);
        let Some(market) = self.market() else {
            let game = &self.snapshot.setup.game;
            let welcome = column![heading(say!("live-welcome", name = &name)), body(say!("live-welcome-about"))];
            return page(
                head(say!("live-market"), name, None),
                column![section(welcome), firm::story(game), step_out()],
                None,
            );
        };
        let Some((place, manager)) = market.seat_of(self.team) else {
            // A seat may be free, but taking it could not be saved.
            let sorry = match &self.complaint {
                Some(cause) => column![complaint(cause)],
                None => column![heading(say!("live-no-seat")), body(say!("live-no-seat-about"))],
            };
            let content = column![section(sorry), firm::story(market.known_game()), step_out()];
            return page(head(words::round(market), name, Some(market)), content, None);
        };
        let firm = FirmView { market, class, place, manager };
        if market.has_ended() {
            let own =
                self.snapshot.live_debrief().and_then(|live| result::view(live, self.team, self.printing.is_some()));
            let own = own.unwrap_or_else(|| section(column![body(say!("live-working"))]));
            let content = column![self.complaint.as_ref().map(complaint), own, firm.charts(), step_out()];
            return page(head(say!("live-over"), firm.whereabouts(), None), content, None);
        }
        page(
            head(words::round(market), firm.whereabouts(), Some(market)),
            firm.view(),
            firm.foot(self.complaint.as_ref()),
        )
    }

    /// The way back from the studio.
    pub fn banner(&self) -> View<'_, Message> {
        if !self.has_something_to_show() {
            return View::Nothing;
        }
        let is_over = self.market().is_some_and(|market| market.has_ended());
        let words = if is_over { say!("live-banner-over") } else { say!("live-banner") };
        let back = button(say!("live-back"), Message::StepOut(false)).small();
        let notice = notice(Mood::Tip, row![body(words).width(Length::Fill), back].width(Length::Fill));
        row![notice.width(Length::Fill)].padding(Gap::Tight, Gap::Normal).width(Length::Fill).into()
    }
}

fn head<'a>(words: String, below: String, market: Option<&LiveMarket>) -> Group<'a, Message> {
    let clock = market.and_then(words::clock).map(|(time, is_short)| {
        let time = strong(time).size(TypeSize::Huge).one_line();
        if is_short { time.tint(Tint::Warning) } else { time }
    });
    row![column![title(words), quiet(below)].gap(Gap::Zero).width(Length::Fill), clock]
}

fn step_out<'a>() -> Group<'a, Message> {
    column![button(say!("live-step-out"), Message::StepOut(true)).quiet()].width(Length::Fill).align_x(Align::Centre)
}

fn page<'a>(
    head: Group<'a, Message>,
    content: Group<'a, Message>,
    foot: Option<Group<'a, Message>>,
) -> View<'a, Message> {
    let centred = |part: Group<'a, Message>| {
        column![part.width(Length::Fill).max_width(WIDEST)].width(Length::Fill).align_x(Align::Centre)
    };
    let content = scrolling(centred(content.padding(Gap::Normal, Gap::Normal))).height(Length::Fill);
    let bar = |part: Group<'a, Message>| centred(part.padding(Gap::Snug, Gap::Normal)).bar();
    let foot = foot.map(|foot| column![View::Divider, bar(foot)].gap(Gap::Zero).width(Length::Fill));
    column![bar(head), View::Divider, content, foot].gap(Gap::Zero).into()
}
