//! Paragraphs and tables.

use iced::widget::text::Wrapping;
use iced::widget::{self, Column, Row};
use iced::{Element, Fill, Theme};

use super::layout::{horizontal, line};
use crate::base::scene::Font;
use crate::base::scene::lettering::left_to_right;
use crate::studio::view::{Align, Gap, Length, Paragraph, Table, TypeSize, body, quiet, shortened, strong};
use crate::window::look::{self, length};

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

pub fn table<'a, M: 'a>(table: &Table) -> Element<'a, M> {
    let font = Font::regular(TypeSize::Body.points());
    let mut widths = vec![0.0_f32; table.head.len()];
    for cells in [&table.head].into_iter().chain(&table.rows) {
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = width.max(font.width(cell) + 8.0);
        }
    }
    let row = |cells: &[String], style: fn(String) -> Paragraph| {
        let mut row = Row::new().spacing(Gap::Vast.points()).padding([5, 8]);
        for (column, (cell, width)) in cells.iter().zip(&widths).enumerate() {
            row = row.push(paragraph(if table.word_columns.contains(&column) {
                style(shortened(cell, 480.0)).width(Length::Fill)
            } else {
                style(cell.clone()).width(*width).align(Align::End)
            }));
        }
        row
    };
    let mut rows = Column::new().push(row(&table.head, quiet));
    for (index, cells) in table.rows.iter().enumerate() {
        let style: fn(String) -> Paragraph = if table.marked_row == Some(index) { strong } else { body };
        rows = rows.push(line(Fill, 1.0.into())).push(row(cells, style));
    }
    rows.into()
}
