//! One section of a report, in the window.

use iced::widget::{Column, Row, column, container};
use iced::{Element, Fill, Right, mouse};

use crate::arena::report::figure::Figure;
use crate::arena::report::sections::{Part, Section};
use crate::arena::report::tables::Table;
use crate::base::scene::{Font, Point, Size};
use crate::studio::view::Pointer;
use crate::window::look::{self, GAP, WIDE};
use crate::window::old::{Mood, Picture, body, notice, quiet, rule_across, scrolling, shortened};

/// Wider lines are hard to follow from name to figure.
const WIDEST: f32 = 1400.0;

/// `choose` makes the message for a click on a pairing.
pub fn view<'a, M: 'a>(section: &'a Section, choose: Option<fn(usize) -> M>) -> Element<'a, M> {
    let card = |content: Element<'a, M>| container(content).padding(GAP).style(look::card).into();
    let part = |part: &'a Part| match part {
        Part::Caption(words) => quiet(words).into(),
        Part::Finding(words) => notice(Mood::Tip, body(words).size(look::SMALL)).width(Fill).into(),
        Part::Warning(words) => notice(Mood::Warning, body(words).size(look::SMALL)).width(Fill).into(),
        Part::Table(cells) => card(table(cells)),
        Part::Figure(drawn) => card(figure(&**drawn, choose)),
    };
    scrolling(Column::with_children(section.parts.iter().map(part)).spacing(GAP).max_width(WIDEST))
        .width(Fill)
        .height(Fill)
        .into()
}

fn table<'a, M: 'a>(table: &'a Table) -> Element<'a, M> {
    let width = |column: usize| {
        let cells = [&table.head].into_iter().chain(&table.rows);
        cells.map(|cells| Font::regular(look::BODY).width(&cells[column])).fold(0.0, f32::max) + 8.0
    };
    let widths: Vec<f32> = (0..table.head.len()).map(width).collect();
    let line = |cells: &[String], style: fn(String) -> iced::widget::Text<'a>| {
        let cell = |(column, cell): (usize, &String)| match table.word_columns.contains(&column) {
            true => style(shortened(cell, 480.0)).width(Fill).into(),
            false => style(cell.clone()).width(widths[column]).align_x(Right).into(),
        };
        Row::with_children(cells.iter().enumerate().map(cell)).spacing(WIDE * 1.5).padding([5, 8])
    };
    let rows = table.rows.iter().flat_map(|cells| [rule_across().into(), line(cells, body).into()]);
    column![line(&table.head, quiet)].extend(rows).into()
}

fn figure<'a, M: 'a>(figure: &'a dyn Figure, choose: Option<fn(usize) -> M>) -> Element<'a, M> {
    let pairing_at = move |at: Point, size: Size| figure.pairings(size).into_iter().find(|(area, _)| area.contains(at));
    Picture::new(Fill, figure.height(), |size, palette, _| figure.draw(size, palette).into())
        .on_pointer(move |pointer, size| match pointer {
            Pointer::Down(at, _) => Some(choose?(pairing_at(at, size)?.1)),
            _ => None,
        })
        .cursor(move |at, size| pairing_at(at, size).map_or(mouse::Interaction::None, |_| mouse::Interaction::Pointer))
        .into()
}
