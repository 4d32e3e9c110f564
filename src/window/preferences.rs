//! The dialogs for language, colours and size, and for the keys.

use iced::Fill;
use iced::widget::{Column, column, row};

use super::keys;
use super::look::{GAP, TIGHT, WIDE};
use super::widgets::{Dialog, body, choices, labelled, scrolling, strong};
use crate::arena::workshop::Settings;
use crate::base::text::{Language, say};

/// `None` follows the system.
#[derive(Clone, Copy, Debug)]
pub enum Preference {
    Language(Option<Language>),
    Dark(Option<bool>),
    Zoom(u64),
}

impl Preference {
    pub fn apply(self, settings: &mut Settings) {
        match self {
            Self::Language(language) => {
                settings.language = language;
                language.unwrap_or_else(Language::of_system).make_current();
            }
            Self::Dark(is_dark) => settings.is_dark = is_dark,
            Self::Zoom(zoom) => settings.zoom = Some(zoom),
        }
    }
}

pub fn dialog<'a, M: Clone + 'a>(
    settings: &Settings,
    largest_zoom: u64,
    prefer: fn(Preference) -> M,
    close: M,
) -> Dialog<'a, M> {
    let languages = [
        (say!("as-system"), None),
        ("English".to_owned(), Some(Language::English)),
        ("Deutsch".to_owned(), Some(Language::German)),
    ];
    let colours = [(say!("as-system"), None), (say!("light"), Some(false)), (say!("dark"), Some(true))];
    let content = column![
        labelled(
            say!("language"),
            choices(languages.map(|(name, language)| (
                name,
                language == settings.language,
                prefer(Preference::Language(language))
            )))
        ),
        labelled(
            say!("colours"),
            choices(colours.map(|(name, is_dark)| (
                name,
                is_dark == settings.is_dark,
                prefer(Preference::Dark(is_dark))
            )))
        ),
        labelled(
            say!("size"),
            choices(Settings::ZOOMS.into_iter().filter(|zoom| *zoom <= largest_zoom).map(|zoom| (
                format!("{zoom}%"),
                zoom == settings.zoom.unwrap_or(100).min(largest_zoom),
                prefer(Preference::Zoom(zoom))
            )))
        ),
    ];
    Dialog::new(say!("preferences"), content.spacing(WIDE), close).width(400.0)
}

pub fn help<'a, M: Clone + 'a>(close: M) -> Dialog<'a, M> {
    let line = |[keys, effect]: [_; 2]| {
        row![strong(format!("{keys}")).width(220), body(format!("{effect}")).width(Fill)].spacing(GAP).into()
    };
    Dialog::new(
        say!("help"),
        scrolling(Column::with_children(keys::table().into_iter().map(line)).spacing(TIGHT + 2.0)),
        close,
    )
    .width(760.0)
}
