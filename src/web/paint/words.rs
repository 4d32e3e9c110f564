//! Text, tables and icons.

use maud::{Markup, PreEscaped, html};

use super::style::{self, alignment, extent, fills};
use crate::base::scene::{Color, svg};
use crate::base::text::printable_lines;
use crate::studio::view::{Icon, Paragraph, Table, Tint};

pub fn paragraph(paragraph: &Paragraph) -> Markup {
    let mut style = format!("font-size:{}px;text-align:{};", paragraph.size.points(), alignment(paragraph.align));
    style += &extent("width", paragraph.width);
    if let Some(tint) = paragraph.tint {
        style += &format!("color:{};", style::tint(tint));
    }
    html! {
        p.bold[paragraph.is_bold].one-line[!paragraph.wraps].wide[fills(paragraph.width)] style=(style) {
            (printable_lines(&paragraph.words))
        }
    }
}

pub fn table(table: &Table) -> Markup {
    let is_figure = |column| !table.word_columns.contains(&column);
    html! {
        table.wide {
            tr { @for (column, cell) in table.head.iter().enumerate() { th.figure[is_figure(column)] { (cell) } } }
            @for row in &table.rows {
                tr { @for (column, cell) in row.iter().enumerate() { td.figure[is_figure(column)] { (cell) } } }
            }
        }
    }
}

/// The style sheet gives its lines the colour of the text.
pub fn icon(icon: Icon, tint: Option<Tint>) -> Markup {
    let color = tint.map(|tint| format!("color:{}", style::tint(tint)));
    html! {
        svg.icon aria-hidden="true" viewBox={ "0 0 " (Icon::SIDE) " " (Icon::SIDE) } style=[color] {
            @for layer in &icon.scene(Color::BLACK).layers { @for element in svg::elements(layer) { (PreEscaped(element)) } }
        }
    }
}
