//! `report.html`: one page that needs no other file.

use super::tables::{self, Table};
use crate::base::text::{Language, text};
use crate::chart;
use crate::scene::svg::{escaped, svg};
use crate::scene::{Palette, Rect};
use crate::tournament::Results;

const CHART_WIDTH: f32 = 760.0;

pub fn page(results: &Results) -> String {
    let bars = tables::bars(results);
    let area = Rect::new(0.0, 0.0, CHART_WIDTH, chart::outcomes_height(bars.len()));
    let chart = svg(&chart::outcomes(&bars, area.size(), &Palette::LIGHT).into(), area, Palette::LIGHT.surface);
    let left_out = results.lineup.rejected.iter().map(|one| text!("left-out", error = one.error.to_string()));
    let notes: String =
        results.notes().into_iter().chain(left_out).map(|note| element("p class=\"note\"", note)).collect();
    let body = [
        element("h1", &results.setup.name),
        element("p class=\"summary\"", format!("{}. {}", results.summary(), results.setup.system.rules_in_words())),
        notes,
        element("h2", text!("standings")),
        table(&tables::standings(results)),
        chart,
        element("h2", text!("pairings")),
        table(&tables::pairings(results)),
    ];
    format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n{}<style>\n{}</style>\n{}</html>\n",
        Language::current().code(),
        element("title", &results.setup.name),
        include_str!("report.css"),
        body.concat()
    )
}

/// `tag` may carry attributes. The content is escaped.
fn element(tag: &str, content: impl ToString) -> String {
    format!("<{tag}>{}</{}>\n", escaped(&content.to_string()), tag.split(' ').next().unwrap_or(tag))
}

fn table(table: &Table) -> String {
    let row = |tag: &str, cells: &[String]| {
        let class = |column| if table.word_columns.contains(&column) { "" } else { " class=\"n\"" };
        let cells: String =
            cells.iter().enumerate().map(|(column, cell)| element(&format!("{tag}{}", class(column)), cell)).collect();
        format!("<tr>{}</tr>\n", cells.replace('\n', ""))
    };
    let body: String = table.rows.iter().map(|cells| row("td", cells)).collect();
    format!("<table>\n<thead>{}</thead>\n<tbody>\n{body}</tbody>\n</table>\n", row("th", &table.head))
}
