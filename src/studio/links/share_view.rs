//! How the Share dialog looks.

use std::sync::Arc;

use super::share::{Message, Share, Site};
use crate::base::link::Kind;
use crate::base::qr::QrCode;
use crate::base::scene::{Placement, Scene, point};
use crate::base::text::say;
use crate::studio::view::{
    DIALOG_FIELD, Dialog, Gap, Group, Length, Mood, Picture, Surface, View, body, button, choices, column, complaint,
    field, flow, notice, quiet, row, scrolling, shortened,
};

/// Three points for each module of the largest code.
const QR_SIDE: f32 = 336.0;

impl Share {
    pub fn dialog(&self) -> Dialog<'_, Message> {
        let title = say!("sharing-title", name = shortened(&self.name, 300.0));
        if self.is_held_back {
            return Dialog::new(title, notice(Mood::Warning, body(say!("sharing-private"))), Message::Close)
                .button(button(say!("sharing-all-the-same"), Message::ShareAllTheSame))
                .button(button(say!("cancel"), Message::Close).primary());
        }
        let own = match &self.link {
            Ok(link) => self.own_link(link),
            Err(cause) => notice(Mood::Warning, body(say!("sharing-impossible", cause = cause.clone()))),
        };
        let words = column![own.width(Length::Fill), self.site_setting()];
        let beside = row![words.width(Length::Fill), self.qr_code.clone().map(|code| qr_picture(code, QR_SIDE))];
        let beside = beside.gap(Gap::Wide).width(Length::Fill).turning();
        let content = column![beside, View::Divider, self.others_link()];
        let width = if self.qr_code.is_some() { 760.0 } else { 520.0 };
        Dialog::new(title, scrolling(content), Message::Close).width(width)
    }

    fn own_link(&self, link: &str) -> Group<'_, Message> {
        let kinds = [(say!("sharing-play"), Kind::Play), (say!("look-inside"), Kind::Look)];
        let kinds: View<'_, Message> = match &self.why_unplayable {
            Some(cause) => notice(Mood::Tip, body(say!("sharing-unplayable", cause = cause.clone()))).into(),
            None if self.kind == Kind::Game => View::Nothing,
            None => choices(kinds.map(|(name, kind)| (name, kind == self.kind, Message::Choose(kind)))),
        };
        let about = match self.kind {
            Kind::Play => say!("sharing-play-about"),
            Kind::Game => say!("sharing-game-about"),
            _ => say!("sharing-look-about"),
        };
        let is_too_long = self.site.address().is_some() && self.qr_code.is_none();
        let as_file = if self.folder.is_some() { say!("sharing-save-file") } else { say!("download") };
        column![
            kinds,
            body(about),
            quiet(shortened(link, 230.0)).one_line(),
            is_too_long.then(|| notice(Mood::Tip, body(say!("sharing-too-long"))).width(Length::Fill)),
            flow![
                button(say!("sharing-copy"), Message::Copy).primary(),
                self.qr_code.is_none().then(|| button(as_file, Message::Download))
            ],
        ]
    }

    fn site_setting(&self) -> Option<Group<'_, Message>> {
        let Site::Setting(address) = &self.site else { return None };
        let Some(typed) = &self.typed_site else {
            let words = quiet(say!("site-address-is", address = shortened(address.as_deref()?, 230.0)));
            let change = button(say!("site-address-change"), Message::ChangeSite).small();
            return Some(row![words.width(Length::Fill), change]);
        };
        let typing = field(say!("site-address"), typed, Message::TypeSite).placeholder("https://…").id(DIALOG_FIELD);
        let typing = typing.wrong(self.site_complaint.is_some()).on_submit(Message::KeepSite);
        Some(column![
            View::Divider,
            quiet(say!("site-address-about")),
            row![typing, button(say!("site-address-keep"), Message::KeepSite)],
            self.site_complaint.as_ref().map(complaint),
        ])
    }

    /// A touch screen can paste only into a field.
    fn others_link(&self) -> Group<'_, Message> {
        let typing = field(say!("sharing-paste"), &self.typed_link, Message::TypeLink);
        column![typing.wrong(self.link_complaint.is_some()).labelled(), self.link_complaint.as_ref().map(complaint)]
    }
}

/// In the middle of a column, and smaller if that is narrow.
pub fn qr_picture<'a, M: 'a>(code: Arc<QrCode>, side: f32) -> Group<'a, M> {
    let draw = move |Surface { size, .. }| {
        let (layer, area) = code.drawn(size.width.min(size.height));
        let shift = point(((size.width - area.width) / 2.0).floor(), 0.0);
        Scene::from(layer).placed(Placement { scale: 1.0, shift })
    };
    column![Picture::new(Length::Fill, side, draw).named(say!("sharing-qr-code"))].width(Length::Fill)
}
