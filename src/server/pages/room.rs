//! What the whole room may see: how to join, and who has.

use maud::{Markup, html};

use super::widgets::picture;
use crate::base::text::{printable, say};
use crate::server::class::Class;
use crate::server::invitation::Invitation;

/// With more, the projector writes their names smaller.
const FEW_TEAMS: usize = 24;

pub fn invitation(invitation: &Invitation) -> Markup {
    let (qr_code, area) = invitation.qr_code(300.0);
    html! {
        div.qr role="img" aria-label=(say!("qr-code")) { (picture(qr_code, area)) }
        div {
            dl {
                dt { (say!("class-address")) }
                dd { (invitation.addresses[0]) }
                dt { (say!("class-code")) }
                dd.code { (printable(&invitation.code)) }
            }
            @if !invitation.reaches_room() { p.quiet { (say!("only-this-computer")) } }
        }
    }
}

pub fn head_count(class: &Class) -> Markup {
    let [teams, entries] = class.head_count();
    html! { h2 { (say!("head-count", teams = teams, entries = entries)) } }
}

/// Who is there, and who has handed in.
pub fn teams(class: &Class) -> Markup {
    html! {
        (head_count(class))
        @if class.is_closed { p.notice { (say!("hand-ins-are-closed")) } }
        ul.roll data-many=(class.teams.len() > FEW_TEAMS) {
            @for team in &class.teams {
                li class=(if team.takes_part() { "in" } else { "out" }) { (printable(&team.name)) }
            }
        }
    }
}
