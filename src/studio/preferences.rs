//! The dialogs for language, colours and size, and for the keys.

use super::shortcut;
use super::view::{Align, Dialog, Gap, Group, Length, body, choices, column, labelled, row, scrolling, strong};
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
            Self::Language(language) => settings.language = language,
            Self::Dark(is_dark) => settings.is_dark = is_dark,
            Self::Zoom(zoom) => settings.zoom = Some(zoom),
        }
    }
}

pub fn dialog<'a, M: 'a>(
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
    let languages =
        languages.map(|(name, language)| (name, language == settings.language, prefer(Preference::Language(language))));
    let colours = [(say!("as-system"), None), (say!("light"), Some(false)), (say!("dark"), Some(true))];
    let colours = colours.map(|(name, is_dark)| (name, is_dark == settings.is_dark, prefer(Preference::Dark(is_dark))));
    let chosen_zoom = settings.zoom.unwrap_or(100).min(largest_zoom);
    let zooms = Settings::ZOOMS.into_iter().filter(|zoom| *zoom <= largest_zoom);
    let zooms = zooms.map(|zoom| (format!("{zoom}%"), zoom == chosen_zoom, prefer(Preference::Zoom(zoom))));
    let content = column![
        labelled(say!("language"), choices(languages)),
        labelled(say!("colours"), choices(colours)),
        labelled(say!("size"), choices(zooms)),
    ];
    Dialog::new(say!("preferences"), content.gap(Gap::Wide), close).width(400.0)
}

pub fn help<'a, M: 'a>(close: M) -> Dialog<'a, M> {
    let lines = shortcut::table(false).into_iter().map(|[keys, effect]| {
        row![strong(keys).width(220.0), body(effect).width(Length::Fill)].align_y(Align::Start).turning()
    });
    Dialog::new(say!("help"), scrolling(Group::column(lines).gap(Gap::Snug)), close).width(760.0)
}
