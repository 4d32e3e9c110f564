//! The ways into the class: for teams, for the projector, and for the leader's own tablet.

use super::message::{Message, Question};
use crate::base::text::say;
use crate::server::commands::Command;
use crate::server::invitation::{self, Invitation};
use crate::server::screens::way_in;
use crate::server::snapshot::Snapshot;
use crate::studio::view::{
    Align, Dialog, Gap, Group, Length, Mood, Picture, body, button, card, column, heading, labelled, notice, quiet,
    row, small, title,
};

const QR_SIDE: f32 = 260.0;

pub fn view<'a>(invitation: &Invitation, snapshot: &Snapshot) -> Group<'a, Message> {
    let new_code = button(say!("new-code"), Message::Do(Command::NewCode));
    let teams = column![
        way_in::view(invitation),
        row![quiet(say!("leader-new-code-about")).width(Length::Fill), new_code].turning(),
        other_addresses(invitation),
        other_networks(snapshot),
    ];
    let open_projector = button(say!("leader-open-projector"), Message::OpenProjector);
    let projector = column![
        row![heading(say!("projector-page")).width(Length::Fill), open_projector],
        body(say!("leader-projector-about")),
        invitation.reaches_room().then(|| labelled(
            say!("leader-projector-elsewhere"),
            small(format!("{}{}", invitation.address(), invitation.projector_path()))
        )),
    ];
    let show_code = button(say!("leader-show-own-code"), Message::Open(Question::OtherDevice));
    let tablet = invitation.reaches_room().then(|| {
        column![
            row![heading(say!("leader-on-tablet")).width(Length::Fill), show_code],
            body(say!("leader-tablet-about"))
        ]
    });
    let boxed = |content| card(content).padding(Gap::Wide, Gap::Wide).width(Length::Fill);
    column![title(say!("leader-invite")), boxed(teams.gap(Gap::Wide)), boxed(projector), tablet.map(boxed)]
}

fn other_addresses<'a>(invitation: &Invitation) -> Option<Group<'a, Message>> {
    let others = invitation.addresses.get(1..).filter(|others| !others.is_empty())?;
    let buttons = others.iter().map(|address| button(address, Message::Do(Command::Prefer(*address))));
    Some(labelled(say!("try-other-address"), Group::flow(buttons)))
}

fn other_networks<'a>(snapshot: &Snapshot) -> Option<Group<'a, Message>> {
    let admits = snapshot.class.admits_other_networks;
    let (words, label) = if admits {
        (say!("other-networks-admitted"), say!("refuse-other-networks"))
    } else if snapshot.has_turned_away {
        (say!("other-network-refused"), say!("admit-other-networks"))
    } else {
        return None;
    };
    let switch = button(label, Message::Do(Command::AdmitOtherNetworks(!admits)));
    Some(notice(Mood::Warning, row![body(words).width(Length::Fill), switch]).width(Length::Fill))
}

/// The leader's own link, which is shown only when asked for.
pub fn other_device<'a>(invitation: &Invitation) -> Dialog<'a, Message> {
    let (layer, area) = invitation::qr_code(&invitation.leader_link_in_room(), QR_SIDE);
    let code = Picture::new(area.width, area.height, move |_| layer.clone().into()).named(say!("leader-own-code"));
    let warning = notice(Mood::Warning, body(say!("leader-own-code-about"))).width(Length::Fill);
    Dialog::new(say!("leader-on-tablet"), column![code, warning].align_x(Align::Centre), Message::CloseDialog)
}
