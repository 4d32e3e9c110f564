//! What lies over a picture to be pressed and read. Its cells share one tab stop, and its other targets another.

use maud::{Markup, html};

use crate::base::scene::{Rect, Size};
use crate::base::text::say;
use crate::studio::view::{Cell, Picture, Target};
use crate::web::ids::Id;
use crate::web::paint::painter::Painter;
use crate::web::picture::targets;

pub fn cells_and_targets<M>(painter: &mut Painter<'_>, id: &Id, picture: &Picture<'_, M>, size: Size) -> Markup {
    let (on_grid, apart): (Vec<_>, Vec<_>) = targets(picture, size).into_iter().partition(|(_, one)| one.is_on_grid);
    let rows = picture.grid.as_ref().map(|cells| cells(size)).unwrap_or_default();
    html! {
        @if !rows.is_empty() {
            div aria-hidden="true" data-part=(painter.part(&format!("{id} moves"), |_| moves(&on_grid, size))) {}
            div.stops role="grid" aria-label=(picture.name) {
                // Rows count from the bottom, where a market's choices stay while its rounds come.
                @for (number, cells) in (0..rows.len()).rev().zip(&rows) {
                    div role="row" data-part=(painter.part(&format!("{id} row"), |_| row(cells, &on_grid, number, size))) {}
                }
            }
        }
        @if !apart.is_empty() {
            div.stops role="toolbar" aria-label=(say!("targets-of", picture = &picture.name))
                data-part=(painter.part(&format!("{id} buttons"), |_| buttons(&apart, size))) {}
        }
    }
}

/// Only for the pointer, since a move may cover several cells.
fn moves<M>(targets: &[(Id, Target<M>)], size: Size) -> Markup {
    html! {
        @for (id, target) in targets.iter().rev() {
            span.target data-target=(id) aria-label=(target.name) style=(place(target.area, size)) {}
        }
    }
}

/// The grid's tab stop is at first in the middle of the bottom row. The page moves it.
fn row<M>(cells: &[Cell], targets: &[(Id, Target<M>)], number: usize, size: Size) -> Markup {
    html! {
        @for (column, cell) in cells.iter().enumerate() {
            @let target = targets.iter().find(|(_, target)| target.area.contains(cell.area.centre()));
            span role="gridcell" aria-label=(cell.name) tabindex=(tab_index(number == 0 && column == cells.len() / 2))
                data-cell={ (column) "-" (number) } data-target=[target.map(|(id, _)| id)] style=(place(cell.area, size)) {}
        }
    }
}

fn buttons<M>(targets: &[(Id, Target<M>)], size: Size) -> Markup {
    html! {
        @for (order, (id, target)) in targets.iter().enumerate() {
            // They are read in the order in which they come, and the first lies on top.
            @let style = format!("{};z-index:{}", place(target.area, size), targets.len() - order);
            span.target role="button" tabindex=(tab_index(order == 0)) data-target=(id) style=(style)
                data-second[target.on_second_press.is_some()] aria-label=[target.value.is_none().then_some(&target.name)] {
                @if let Some(value) = &target.value { span { (target.name) } span { ": " (value) } }
            }
        }
    }
}

fn tab_index(is_stop: bool) -> i8 {
    if is_stop { 0 } else { -1 }
}

/// By its middle, and in shares of the picture, which may be shown scaled.
fn place(area: Rect, size: Size) -> String {
    let [left, width] = [area.centre().x, area.width].map(|points| 100.0 * points / size.width);
    let [top, height] = [area.centre().y, area.height].map(|points| 100.0 * points / size.height);
    format!("left:{left:.1}%;top:{top:.1}%;width:{width:.1}%;height:{height:.1}%")
}
