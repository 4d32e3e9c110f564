//! Paragraphs and tables.

use iced::widget::text::Wrapping;
use iced::widget::{self, Column, Row};
use iced::{Center, Element, Fill, Theme};

use super::layout::{horizontal, line};
use crate::base::scene::Font;
use crate::base::scene::lettering::left_to_right;
use crate::studio::view::{Align, Gap, Length, Paragraph, Table, TypeSize, body, face, quiet, shortened, strong};
use crate::window::look::{self, length};
use crate::window::widgets::picture;

pub fn paragraph<'a>(paragraph: Paragraph) -> widget::Text<'a> {
    let lines: Vec<String> = paragraph.words.split('\n').map(left_to_right).collect();
    let tint = paragraph.tint;
    widget::text(lines.join("\n"))
        .size(paragraph.size.points())
        .font(if paragraph.is_bold { look::BOLD } else { look::REGULAR })
        .wrapping(if paragraph.wraps { Wrapping::WordOrGlyph } else { Wrapping::None })
        .align_x(horizontal(paragraph.align))
        .width(length(paragraph.width))
        .style(move |theme: &Theme| widget::text::Style {
            color: tint.map(|tint| look::color(tint.color(look::palette(theme)))),
        })
}

pub fn table<'a, M: Clone + 'a>(table: &Table, controls: Vec<Element<'a, M>>) -> Element<'a, M> {
    /// Rows are laid out one by one, so their controls need one width.
    const CONTROLS: f32 = 200.0;
    let font = Font::regular(TypeSize::Body.points());
    let mut widths = vec![0.0_f32; table.head.len()];
    for cells in [&table.head].into_iter().chain(&table.rows) {
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = width.max(font.width(cell) + 8.0);
        }
    }
    let row = |cells: &[String], index: Option<usize>, style: fn(String) -> Paragraph| {
        let mut row = Row::new().spacing(Gap::Vast.points()).padding([5, 8]).align_y(Center);
        for (column, (cell, width)) in cells.iter().zip(&widths).enumerate() {
            if !table.word_columns.contains(&column) {
                row = row.push(paragraph(style(cell.clone()).width(*width).align(Align::End)));
                continue;
            }
            let mut words = Row::new().spacing(Gap::Normal.points()).align_y(Center);
            if let Some(shown) = index.and_then(|index| table.face_at(index, column)) {
                words = words.push(picture(face(shown, Table::FACE)));
            }
            row = row.push(words.push(paragraph(style(shortened(cell, 480.0)).width(Length::Fill))).width(Fill));
        }
        row
    };
    let end = |controls: Element<'a, M>| widget::container(controls).width(CONTROLS);
    let gap = (!controls.is_empty()).then(|| end(widget::Space::new().into()));
    let mut controls = controls.into_iter();
    let mut rows = Column::new().push(row(&table.head, None, quiet).push(gap));
    for (index, cells) in table.rows.iter().enumerate() {
        let style: fn(String) -> Paragraph = if table.marked_row == Some(index) { strong } else { body };
        rows = rows.push(line(Fill, 1.0.into())).push(row(cells, Some(index), style).push(controls.next().map(end)));
    }
    rows.into()
}
