//! The address, the code, and both as a QR code.

use crate::base::text::say;
use crate::server::invitation::Invitation;
use crate::studio::view::{Align, Gap, Picture, TypeSize, View, column, flow, heading, labelled, quiet, strong};

const QR_SIDE: f32 = 200.0;

pub fn view<'a, M>(invitation: &Invitation) -> View<'a, M> {
    let (layer, area) = invitation.qr_code(QR_SIDE);
    let qr_code = Picture::new(area.width, area.height, move |_| layer.clone().into()).named(say!("qr-code"));
    let words = column![
        labelled(say!("class-address"), heading(invitation.addresses[0]).one_line()),
        labelled(say!("class-code"), strong(&invitation.code).size(TypeSize::Huge).one_line()),
        (!invitation.reaches_room()).then(|| quiet(say!("only-this-computer"))),
    ];
    flow![qr_code, words].gap(Gap::Wide).align_y(Align::Centre).into()
}
