//! The guides for pupils, leaders and trainers. They are built in from `docs/`, so they open with no network.

#[cfg(test)]
mod tests;

use super::view::{
    Align, Dialog, Gap, Group, Length, Paragraph, Tint, View, body, button, card, column, flow, heading, row,
    scrolling, small, strong, tabs, title,
};
use crate::base::text::{Language, say};

/// A table's column with no longer cell than this, such as one of minutes, stays narrow.
const SHORT_CELL: usize = 8;
const NARROW_COLUMN: f32 = 76.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guide {
    Pupils,
    Leaders,
    Trainers,
}

#[derive(Debug)]
enum Block {
    /// With its level, from 1.
    Heading(u8, &'static str),
    Paragraph(&'static str),
    /// With its bullet or number.
    Item(&'static str, &'static str),
    Code(&'static str),
    /// The first row is its head.
    Table(&'static [&'static [&'static str]]),
}

/// For each guide, in each language. `build.rs` writes it.
static BLOCKS: [[&[Block]; Language::ALL.len()]; Guide::ALL.len()] = include!(concat!(env!("OUT_DIR"), "/guides.rs"));

impl Guide {
    const ALL: [Self; 3] = [Self::Pupils, Self::Leaders, Self::Trainers];

    fn title(self) -> String {
        match self {
            Self::Pupils => say!("guide-pupils"),
            Self::Leaders => say!("guide-leaders"),
            Self::Trainers => say!("guide-trainers"),
        }
    }

    fn blocks(self, language: Language) -> &'static [Block] {
        BLOCKS[self as usize][language as usize]
    }

    pub fn dialog<'a, M: 'a>(self, open: fn(Self) -> M, close: M) -> Dialog<'a, M> {
        let mut content = column![].gap(Gap::Zero).height(Length::Fill);
        for guide in Self::ALL {
            // Each has a place of its own, so that none takes over another's scroll position.
            let page = (guide == self).then(|| {
                let blocks = guide.blocks(Language::current()).iter().map(Block::view);
                scrolling(Group::column(blocks).width(Length::Fill)).height(Length::Fill)
            });
            content = content.push(column![page]);
        }
        let others = tabs(Self::ALL.map(|guide| (guide.title(), guide == self, open(guide))));
        Dialog::new(say!("guides"), column![others, content].height(Length::Fill), close).width(820.0).max_height(900.0)
    }
}

/// A button for each guide.
pub fn offer<'a, M: 'a>(open: fn(Guide) -> M) -> Group<'a, M> {
    let buttons = flow![].extend(Guide::ALL.map(|guide| button(guide.title(), open(guide))));
    column![heading(say!("guides")), buttons.gap(Gap::Normal).width(Length::Fill)]
}

impl Block {
    fn view<'a, M: 'a>(&self) -> View<'a, M> {
        match *self {
            Self::Heading(1, words) => title(words).into(),
            Self::Heading(_, words) => column![heading(words).tint(Tint::Accent)].padding(Gap::Snug, Gap::Zero).into(),
            Self::Paragraph(words) => body(words).width(Length::Fill).into(),
            Self::Item(mark, words) => {
                row![strong(mark).width(22.0), body(words).width(Length::Fill)].align_y(Align::Start).into()
            }
            Self::Code(lines) => {
                card(Group::column(lines.lines().map(small)).gap(Gap::Hair)).width(Length::Fill).into()
            }
            Self::Table(rows) => table(rows).into(),
        }
    }
}

/// Its cells are sentences, which wrap. On a phone they stand below one another.
fn table<'a, M: 'a>(rows: &[&[&str]]) -> Group<'a, M> {
    let width_of = |place: usize| {
        let is_short = rows.iter().filter_map(|row| row.get(place)).all(|cell| cell.chars().count() <= SHORT_CELL);
        if is_short { Length::Points(NARROW_COLUMN) } else { Length::Shares(if place == 0 { 1 } else { 2 }) }
    };
    let mut lines = column![].gap(Gap::Snug);
    for (number, row) in rows.iter().enumerate() {
        let cell =
            |(place, words): (usize, &&str)| Paragraph { is_bold: number == 0, ..small(words).width(width_of(place)) };
        let cells = Group::row(row.iter().enumerate().map(cell)).align_y(Align::Start).width(Length::Fill).turning();
        lines = lines.push((number > 0).then_some(View::Divider)).push(cells);
    }
    card(lines).width(Length::Fill)
}
