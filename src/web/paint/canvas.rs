//! A picture that is dragged and zoomed.

use maud::{Markup, html};

use super::painter::Painter;
use super::picture::drawing;
use super::style::{extent, fills};
use crate::studio::view::{Picture, Surface};

pub fn canvas<M>(painter: &mut Painter<'_>, picture: &Picture<'_, M>) -> Markup {
    let id = painter.ids.picture(picture);
    let size = painter.pictures.size_of(&id, picture);
    let key =
        painter.part(&id.to_string(), |painter| drawing(&(picture.draw)(Surface::still(size, painter.palette)), size));
    html! {
        figure.canvas.wide[fills(picture.width)].high[fills(picture.height)] aria-label=(picture.name) data-part=(key)
            data-picture=(id) data-width=(size.width) data-height=(size.height)
            style={ (extent("width", picture.width)) (extent("height", picture.height)) } {}
    }
}
