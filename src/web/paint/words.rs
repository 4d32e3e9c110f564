//! Text, tables and icons.

use maud::{Markup, PreEscaped, html};

use super::painter::Painter;
use super::style::Look;
use crate::base::scene::{Curve, Outline, Point, svg};
use crate::base::text::printable_lines;
use crate::studio::view::{Align, Icon, Paragraph, Table, Tint, TypeSize};

pub fn paragraph(painter: &mut Painter<'_>, paragraph: &Paragraph) -> Markup {
    if paragraph.is_announcement {
        return html! { span hidden data-announce=(paragraph.words) {} };
    }
    let mut look = Look::default();
    look.add_unless_usual("type-", paragraph.size, TypeSize::Body);
    look.add_unless_usual("text-", paragraph.align, Align::Start);
    look.add("bold", paragraph.is_bold);
    look.add("one-line", !paragraph.wraps);
    look.add("prose", is_prose(paragraph));
    look.set_width(paragraph.width);
    if let Some(tint) = paragraph.tint {
        look.add_variant("tint-", tint);
    }
    let words = printable_lines(&paragraph.words);
    if !painter.is_in_button {
        painter.caption.clone_from(&paragraph.words);
    }
    let is_complaint = paragraph.tint == Some(Tint::Bad) && !paragraph.is_bold;
    html! {
        @match (paragraph.size, paragraph.is_bold) {
            _ if painter.is_in_button => { span class=[look.class()] style=[look.style()] { (words) } }
            (TypeSize::Title, true) => { h1 class=[look.class()] style=[look.style()] { (words) } }
            (TypeSize::Heading, true) => { h2 class=[look.class()] style=[look.style()] { (words) } }
            _ => { p class=[look.class()] style=[look.style()] data-announce[is_complaint] data-moment=[paragraph.moment] { (words) } }
        }
    }
}

/// Too long to be read in a narrow column.
pub fn is_prose(paragraph: &Paragraph) -> bool {
    paragraph.wraps && paragraph.words.len() > 60
}

/// It scrolls sideways by itself, which takes a place among the keyboard's stops.
pub fn table(painter: &mut Painter<'_>, table: &Table, controls: Vec<Markup>) -> Markup {
    let is_figure = |column| !table.word_columns.contains(&column);
    let class = |column| is_figure(column).then_some("figure");
    html! {
        div.table.wide tabindex="0" {
            table {
                thead { tr { @for (column, cell) in table.head.iter().enumerate() { th scope="col" class=[class(column)] { (cell) } } @if !controls.is_empty() { td {} } } }
                tbody {
                    @for (index, row) in table.rows.iter().enumerate() {
                        tr aria-current=[(table.marked_row == Some(index)).then_some("true")] {
                            @for (column, cell) in row.iter().enumerate() {
                                td class=[class(column)] {
                                    @if let Some(face) = table.face_at(index, column) {
                                        // A part of its own is not sent again with each new figure.
                                        span data-part=(painter.part(&format!("{face:?}"), |_| PreEscaped(face.svg()))) {}
                                    }
                                    (cell)
                                }
                            }
                            @if let Some(controls) = controls.get(index) { td.controls { (controls) } }
                        }
                    }
                }
            }
        }
    }
}

/// The style sheet gives its lines their width, and the colour of the text.
pub fn icon(icon: Icon, tint: Option<Tint>) -> Markup {
    let mut look = Look::default();
    look.add("icon", true);
    if let Some(tint) = tint {
        look.add_variant("tint-", tint);
    }
    html! {
        svg class=[look.class()] aria-hidden="true" viewBox={ "-1 -1 " (Icon::SIDE) " " (Icon::SIDE) } {
            @for outline in icon.outlines() {
                @match outline {
                    Outline::Line(corners) => { polyline points=(points(&corners)) {} }
                    Outline::Polygon(corners) => { polygon points=(points(&corners)) {} }
                    Outline::Curve(Curve([start, handles @ ..])) => { path d={ "M" (points(&[start])) "C" (points(&handles)) } {} }
                    Outline::Blob(corners) => { path d=(svg::blob_path(&corners)) {} }
                    Outline::Circle { centre, radius } => { circle cx=(centre.x) cy=(centre.y) r=(radius) {} }
                    Outline::Rect { area, radius } => {
                        rect x=(area.x) y=(area.y) width=(area.width) height=(area.height) rx=(radius) {}
                    }
                }
            }
        }
    }
}

fn points(corners: &[Point]) -> String {
    corners.iter().map(|at| format!("{},{}", at.x, at.y)).collect::<Vec<_>>().join(" ")
}
