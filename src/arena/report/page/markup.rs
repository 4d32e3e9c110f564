//! The parts of a report as HTML. Each stands on a line of its own, so that two reports can be compared.

use maud::{Markup, PreEscaped, html};

use crate::arena::report::parts::{Part, Section, Table};
use crate::base::scene::svg::svg;
use crate::base::scene::{Palette, Rect, Scene};
use crate::base::text::printable;

pub const FIGURE_WIDTH: f32 = 900.0;

pub fn section(Section { title, parts }: &Section) -> Markup {
    html! {
        (heading(title))
        @for one in parts { (part(one)) }
    }
}

pub fn heading(title: &str) -> Markup {
    html! { h2 { (printable(title)) } "\n" }
}

pub fn caption(words: &str) -> Markup {
    paragraph("caption", words)
}

fn paragraph(class: &str, words: &str) -> Markup {
    html! { p class=(class) { (printable(words)) } "\n" }
}

pub fn picture(scene: &Scene, area: Rect) -> Markup {
    PreEscaped(svg(scene, area, Palette::LIGHT.surface))
}

fn part(part: &Part) -> Markup {
    match part {
        Part::Caption(words) => caption(words),
        Part::Finding(words) => paragraph("finding", words),
        Part::Warning(words) => paragraph("warning", words),
        Part::Table(cells) => table(cells),
        Part::Figure(drawn) => {
            let area = Rect::new(0.0, 0.0, FIGURE_WIDTH, drawn.height());
            html! { figure { (picture(&drawn.draw(area.size(), &Palette::LIGHT).into(), area)) } "\n" }
        }
    }
}

fn table(table: &Table) -> Markup {
    let class = |column: usize| if table.word_columns.contains(&column) { None } else { Some("n") };
    html! {
        div.table { table { "\n"
            thead {
                tr { @for (column, cell) in table.head.iter().enumerate() { th class=[class(column)] { (printable(cell)) } } } "\n"
            } "\n"
            tbody { "\n"
                @for (index, row) in table.rows.iter().enumerate() {
                    tr { @for (column, cell) in row.iter().enumerate() {
                        @let shown = table.faces.get(index).filter(|_| table.word_columns.first() == Some(&column));
                        td class=[class(column)] { @if let Some(shown) = shown { (PreEscaped(shown.svg())) } (printable(cell)) }
                    } } "\n"
                }
            } "\n"
        } } "\n"
    }
}
