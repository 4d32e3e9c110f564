//! A debrief's headlines, charts and rules as views.

use crate::arena::debrief::{Content, Exhibit, RuleCard};
use crate::base::scene::Rect;
use crate::studio::view::{
    Align, Gap, Group, Length, Picture, Tint, TypeSize, View, body, card, column, heading, quiet, row, strong, title,
};

/// What a card takes of the width.
const FRAME: f32 = 20.0;
const NARROWEST_CARD: f32 = 290.0;
const PHONE: f32 = 560.0;

pub fn view<'a, M: 'a>(exhibit: &'a Exhibit, width: f32) -> View<'a, M> {
    let headline = if width < PHONE { heading(&exhibit.headline) } else { title(&exhibit.headline) };
    let content: View<'a, M> = match &exhibit.content {
        Content::Rules(cards) => rules(cards, width).into(),
        chart => card(picture(chart, width - FRAME).named(&exhibit.title)).into(),
    };
    let head = column![strong(&exhibit.title).tint(Tint::Accent), headline].gap(Gap::Zero);
    column![head, content, quiet(&exhibit.caption)].width(Length::Fill).into()
}

/// Its type grows with the screen, which may be a projector.
fn picture<'a, M>(chart: &'a Content, width: f32) -> Picture<'a, M> {
    let em = (width / 68.0).clamp(12.5, 19.0);
    let picture = Picture::new(Length::Fill, chart.height(width, em), move |surface| {
        // The host may give it less width than was expected, and the rows must stay as they were planned.
        let em = em * (surface.size.width / width).min(1.0);
        chart.draw(Rect::of_size(surface.size), em, surface.palette).into()
    });
    picture.described(chart.description())
}

fn rules<'a, M: 'a>(cards: &[RuleCard], width: f32) -> Group<'a, M> {
    let columns = ((width / NARROWEST_CARD) as usize).clamp(1, 3).min(cards.len().max(1));
    let size = if width < PHONE { TypeSize::Body } else { TypeSize::Heading };
    let line = |cards: &[RuleCard]| {
        let gaps = (cards.len()..columns).map(|_| column![].width(Length::Fill));
        Group::row(cards.iter().map(|card| rule(card, size))).extend(gaps).align_y(Align::Start).width(Length::Fill)
    };
    Group::column(cards.chunks(columns).map(line)).width(Length::Fill)
}

fn rule<'a, M: 'a>(rule: &RuleCard, size: TypeSize) -> Group<'a, M> {
    let names = if rule.is_own { heading(&rule.names).tint(Tint::Accent) } else { heading(&rule.names) };
    let mut lines = column![column![names, quiet(&rule.about)].gap(Gap::Zero)].gap(Gap::Tight);
    for line in rule.lines() {
        let indent = column![].width(14.0 * line.depth.min(8) as f32);
        lines = lines.push(row![indent, body(line.words).size(size).width(Length::Fill)].gap(Gap::Zero));
    }
    card(lines.width(Length::Fill)).width(Length::Fill)
}
