//! A picture as SVG, with its cells and targets laid over it.

mod animation;
pub mod targets;

use maud::{Markup, PreEscaped, html};

use super::painter::Painter;
use super::style::{extent, fills};
use crate::base::chance::Seed;
use crate::base::scene::Size;
use crate::base::text::printable;
use crate::studio::view::{Picture, Surface};
use crate::web::picture::has_fixed_size;

/// About so many elements are sent together.
const CHUNK: usize = 12;

pub fn picture<M>(painter: &mut Painter<'_>, picture: &Picture<'_, M>) -> Markup {
    let id = painter.ids.picture(picture);
    let pictures = painter.pictures;
    let size = pictures.size_of(&id, picture);
    let surface = Surface { hover: pictures.hover_on(&id), ..Surface::still(size, painter.palette) };
    let still = pictures.draw(&id, picture, surface);
    let name = (!picture.name.is_empty()).then_some(&picture.name);
    let style = [extent("width", picture.width), extent("height", picture.height)].concat();
    let is_plain = picture.targets.is_none() && picture.on_miss.is_none() && picture.animation.is_none();
    if is_plain && has_fixed_size(picture) {
        return html! {
            svg.plain role=[name.map(|_| "img")] aria-label=[name] aria-hidden=[name.is_none().then_some("true")]
                viewBox=(view_box(size)) style=(style) { (in_chunks(painter, &still)) }
            (description(painter, &picture.description))
        };
    }
    let is_guessed = pictures.is_size_guessed(&id, picture);
    let animation = if is_guessed { None } else { pictures.take_animation(&id, picture) };
    // The words in a chart can be read. Those on a board are in its cells.
    let is_silent = name.is_none() || picture.grid.is_some();
    let hides_words = is_silent || !picture.description.is_empty();
    let key = painter.part(&id.to_string(), |painter| {
        html! {
            // The page plays animations in it.
            svg.drawing.moving aria-hidden="true" viewBox=(view_box(size)) data-part=(painter.part("moving", |_| html! {}))
                data-frames=[animation.map(|animation| animation::frames(picture, surface, &still, animation))] {}
            svg.drawing.still aria-hidden=[hides_words.then_some("true")] viewBox=(view_box(size)) { (in_chunks(painter, &still)) }
            (description(painter, &picture.description))
            (targets::cells_and_targets(painter, &id, picture, size))
        }
    });
    html! {
        figure.picture.wide[fills(picture.width)].high[fills(picture.height)] role=[is_silent.then_some("none")]
            aria-label=[name.filter(|_| !is_silent)] style=(style) data-part=(key) data-picture=(id)
            data-width=(size.width) data-height=(size.height) data-fixed[has_fixed_size(picture)] data-guessed[is_guessed]
            data-stage=(picture.stage) data-miss[picture.on_miss.is_some()]
            data-animation=[picture.animation.map(|animation| animation.number)] {}
    }
}

fn description(painter: &mut Painter<'_>, lines: &[String]) -> Markup {
    if lines.is_empty() {
        return html! {};
    }
    let key = painter.part("description", |_| html! { @for line in lines { li { (printable(line)) } } });
    html! { ul.unseen data-part=(key) {} }
}

fn view_box(size: Size) -> String {
    format!("0 0 {} {}", size.width, size.height)
}

/// Each chunk is a part. Its content alone says where it ends and what it is called, so a move re-sends only a few.
fn in_chunks(painter: &mut Painter<'_>, elements: &[String]) -> Markup {
    if elements.len() <= CHUNK {
        return PreEscaped(elements.concat());
    }
    let is_last = |element: &String| Seed(0).with_text(element).chance().below(CHUNK) == 0;
    html! {
        @for chunk in elements.split_inclusive(is_last).map(<[String]>::concat) {
            g data-part=(painter.part(&chunk, |_| PreEscaped(chunk.clone()))) {}
        }
    }
}
