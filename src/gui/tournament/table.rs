//! The standings, their chart, and the notes on them.

use iced::widget::{Column, Row, column, container};
use iced::{Element, Fill, Length, Right};

use crate::base::text::{say, text};
use crate::chart;
use crate::gui::look::{self, GAP, WIDE};
use crate::gui::widgets::{Mood, Picture, body, notice, quiet, rule_across, scrolling, shortened, strong};
use crate::report::tables;
use crate::tournament::Results;

/// A chart of more would be a wall of bars.
const MOST_BARS: usize = 40;

pub fn view<'a, M: 'a>(results: &'a Results) -> Element<'a, M> {
    let table = tables::standings(results);
    let line = |cells: &[String], style: fn(String) -> iced::widget::Text<'a>| {
        let cell = |(column, cell): (usize, &String)| match table.word_columns.contains(&column) {
            true => style(shortened(cell, 380.0)).width(Fill).into(),
            false => {
                style(cell.clone()).width(Length::Fixed(if column == 0 { 40.0 } else { 72.0 })).align_x(Right).into()
            }
        };
        Row::with_children(cells.iter().enumerate().map(cell)).spacing(WIDE).padding([6, 8])
    };
    let mut rows = column![line(&table.head, quiet)];
    for (cells, standing) in table.rows.iter().zip(&results.standings) {
        rows = rows.push(rule_across()).push(line(cells, if standing.rank == 1 { strong } else { body }));
    }
    let mut bars = tables::bars(results);
    bars.truncate(MOST_BARS);
    let chart = Picture::new(Fill, chart::outcomes_height(bars.len()), move |size, palette, _| {
        chart::outcomes(&bars, size, palette).into()
    });
    let left_out = results.lineup.rejected.iter().map(|one| text!("left-out", error = one.error.to_string()));
    let notes = results
        .notes()
        .into_iter()
        .chain(left_out)
        .map(|note| notice(Mood::Warning, body(note.to_string())).width(Fill).into());
    let byes: Vec<&str> = results.byes().map(|entrant| results.name(entrant)).collect();
    let card = |content: Element<'a, M>| container(content).padding(GAP).style(look::card);
    let page = Column::new()
        .push(card(rows.into()))
        .push((!byes.is_empty()).then(|| quiet(say!("byes", names = byes.join(", ")))))
        .extend(notes)
        .push(card(chart.into()));
    scrolling(page.spacing(GAP + 2.0)).height(Fill).into()
}
