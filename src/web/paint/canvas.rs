//! A canvas as SVG in its world's units. Each piece is a part, with what `world.js` needs to know of it.

use std::fmt::Write;

use maud::{Markup, PreEscaped, html};

use super::painter::Painter;
use super::picture::targets::cells_and_targets;
use super::style::{extent, fills};
use crate::base::scene::{Layer, Placement, Point, Rect, svg};
use crate::studio::view::canvas::{Card, Ornament, Socket, Wire, World};
use crate::studio::view::{Canvas, Key, Picture};
use crate::web::ids::Id;

/// How many pieces are listed together, on average.
const RUN: u64 = 24;

pub fn canvas<M>(painter: &mut Painter<'_>, picture: &Picture<'_, M>) -> Markup {
    let Some(canvas) = &picture.canvas else { return html! {} };
    let id = painter.ids.picture(picture);
    let key = painter.part(&id.to_string(), |painter| content(painter, &id, picture, canvas));
    html! {
        figure.canvas.wide[fills(picture.width)].high[fills(picture.height)] tabindex="0" role="application"
            aria-label=(picture.name) data-part=(key) data-picture=(id)
            data-width=(canvas.size.width) data-height=(canvas.size.height)
            style={ (extent("width", picture.width)) (extent("height", picture.height)) } {}
    }
}

fn content<M>(painter: &mut Painter<'_>, id: &Id, picture: &Picture<'_, M>, canvas: &Canvas<'_, M>) -> Markup {
    let World { key, camera, far, ornaments, wires, cards, waiting, mode, uses_fingers } =
        (canvas.world)(painter.palette);
    let Placement { scale, shift } = camera;
    let far = painter.part("far", |painter| outlines(painter, &far));
    let ornaments = pieces(painter, "ornament", &ornaments, |ornament| ornament.key, ornament);
    let wires = pieces(painter, "wire", &wires, |wire| wire.key, wire);
    let cards = pieces(painter, "card", &cards, |card| card.key, card);
    html! {
        svg.world aria-hidden="true" data-world=(key.0) data-camera={ (scale) " " (shift.x) " " (shift.y) }
            data-mode=(format!("{mode:?}")) data-fingers[uses_fingers]
            data-waiting=[waiting.map(|(socket, end)| format!("{} {}", socket.0, numbers(&[end])))] {
            g.camera {
                g.far data-part=(far) {}
                g data-part=(ornaments) {}
                g data-part=(wires) {}
                // The page draws the gesture under way into these two.
                g.under-cards {}
                g data-part=(cards) {}
                g.over-cards {}
            }
        }
        (cells_and_targets(painter, id, picture, canvas.size))
    }
}

/// The keys decide where a run ends. So one piece more or less changes one run, and not all that follow.
fn runs<T>(pieces: &[T], key_of: fn(&T) -> Key) -> impl Iterator<Item = (Key, &[T])> {
    let runs = pieces.chunk_by(move |_, next| !key_of(next).0.is_multiple_of(RUN));
    runs.map(move |run| (key_of(&run[0]), run))
}

/// Returns the key of the part that lists them.
fn pieces<T>(
    painter: &mut Painter<'_>,
    kind: &str,
    pieces: &[T],
    key_of: fn(&T) -> Key,
    paint: fn(&T) -> Markup,
) -> String {
    let list = |painter: &mut Painter<'_>, run: &[T]| {
        html! {
            @for piece in run { g data-part=(painter.part(&format!("{kind} {}", key_of(piece).0), |_| paint(piece))) {} }
        }
    };
    painter.part(&format!("{kind}s"), |painter| {
        html! {
            @for (first, run) in runs(pieces, key_of) {
                g data-part=(painter.part(&format!("{kind}s from {}", first.0), |painter| list(painter, run))) {}
            }
        }
    })
}

fn outlines(painter: &mut Painter<'_>, far: &[(Key, Rect)]) -> Markup {
    let path = |run: &[(Key, Rect)]| {
        let mut path = String::new();
        for (_, Rect { x, y, width, height }) in run {
            let [x, y, width, height] = [x, y, width, height].map(|number| *number as i32);
            let _ = write!(path, "M{x} {y}h{width}v{height}h-{width}z");
        }
        html! { path d=(path) {} }
    };
    html! {
        @for (first, run) in runs(far, |(key, _)| *key) {
            g data-part=(painter.part(&format!("far from {}", first.0), |_| path(run))) {}
        }
    }
}

fn ornament(ornament: &Ornament) -> Markup {
    html! { g data-owner=[ornament.owner.map(|key| key.0)] { (shapes(&ornament.drawing)) } }
}

fn wire(wire: &Wire) -> Markup {
    let [from, to] = wire.ends;
    html! {
        g data-wire=(wire.key.0) data-ends={ (from.0) " " (to.0) } data-curve=(numbers(&wire.curve.0)) {
            (shapes(&wire.drawing))
        }
    }
}

fn card(card: &Card) -> Markup {
    let socket = |Socket { key, at, area }: &Socket| {
        format!("{} {}", key.0, numbers(&[*at, area.top_left(), area.bottom_right()]))
    };
    html! {
        g data-card=(card.key.0) data-area=(numbers(&[card.area.top_left(), card.area.bottom_right()]))
            data-sockets=(card.sockets.iter().map(socket).collect::<Vec<_>>().join(","))
            data-owner=[card.owner.map(|key| key.0)] data-selected[card.is_selected] data-fits-wire[card.fits_wire] {
            (shapes(&card.drawing))
        }
    }
}

fn shapes(layer: &Layer) -> Markup {
    PreEscaped(svg::elements(layer).collect())
}

fn numbers(points: &[Point]) -> String {
    points.iter().map(|at| format!("{:.1} {:.1}", at.x, at.y)).collect::<Vec<_>>().join(" ")
}
