//! A picture as SVG, with a button over each of its targets.

use maud::{Markup, PreEscaped, html};

use super::painter::Painter;
use super::style::{extent, fills};
use crate::base::scene::{Rect, Scene, Size, svg};
use crate::studio::view::{Picture, Surface};
use crate::web::picture::targets;

pub fn picture<M>(painter: &mut Painter<'_>, picture: &Picture<'_, M>) -> Markup {
    let id = painter.ids.picture(picture);
    let size = painter.pictures.size_of(&id, picture);
    let key = painter.part(&id.to_string(), |painter| {
        html! {
            (drawing(&(picture.draw)(Surface::still(size, painter.palette)), size))
            @for (id, target) in targets(picture, size).iter().rev() {
                @let Rect { x, y, width, height } = target.area;
                button.target data-target=(id) aria-label=(target.name)
                    style=(format!("left:{x:.0}px;top:{y:.0}px;width:{width:.0}px;height:{height:.0}px")) {}
            }
        }
    });
    html! {
        figure.wide[fills(picture.width)].high[fills(picture.height)] aria-label=(picture.name) data-part=(key)
            data-picture=(id) data-width=(size.width) data-height=(size.height) data-miss[picture.on_miss.is_some()]
            style={ (extent("width", picture.width)) (extent("height", picture.height)) } {}
    }
}

pub fn drawing(scene: &Scene, size: Size) -> Markup {
    html! {
        svg.drawing aria-hidden="true" viewBox={ "0 0 " (size.width) " " (size.height) } {
            @for layer in &scene.layers { @for element in svg::elements(layer) { (PreEscaped(element)) } }
        }
    }
}
