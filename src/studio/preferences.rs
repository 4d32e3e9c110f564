//! The dialogs for language, colours, motion and size, and for help.

use super::guides::{self, Guide};
use super::shortcut;
use super::view::{
    Align, Dialog, Gap, Group, Length, body, checkbox, choices, column, heading, labelled, quiet, row, scrolling,
    strong,
};
use crate::arena::workshop::Settings;
use crate::base::text::{Language, Text, say};

/// `None` follows the system.
#[derive(Clone, Copy, Debug)]
pub enum Preference {
    Language(Option<Language>),
    Dark(Option<bool>),
    Motion(Option<bool>),
    Zoom(u64),
    /// Or else only what the campaign has brought so far.
    Everything(bool),
}

impl Preference {
    pub fn apply(self, settings: &mut Settings) {
        match self {
            Self::Language(language) => settings.language = language,
            Self::Dark(is_dark) => settings.is_dark = is_dark,
            Self::Motion(has_motion) => settings.has_motion = has_motion,
            Self::Zoom(zoom) => settings.zoom = Some(zoom),
            Self::Everything(shows) => settings.is_beginner = Some(!shows),
        }
    }
}

/// In per cent. Until the user chooses, a large monitor gets larger controls rather than more empty room.
pub fn zoom(settings: &Settings, largest_zoom: u64) -> u64 {
    let usual = if largest_zoom >= 200 { 125 } else { 100 };
    settings.zoom.unwrap_or(usual).min(largest_zoom)
}

pub fn dialog<'a, M: 'a>(
    settings: &Settings,
    largest_zoom: u64,
    is_in_browser: bool,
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
    let motions = [(say!("as-system"), None), (say!("motion-on"), Some(true)), (say!("motion-off"), Some(false))];
    let motions =
        motions.map(|(name, motion)| (name, motion == settings.has_motion, prefer(Preference::Motion(motion))));
    let chosen_zoom = zoom(settings, largest_zoom);
    let zooms = Settings::ZOOMS.into_iter().filter(|zoom| *zoom <= largest_zoom);
    let zooms = zooms.map(|zoom| (format!("{zoom}%"), zoom == chosen_zoom, prefer(Preference::Zoom(zoom))));
    let is_beginner = settings.is_beginner == Some(true);
    let everything = checkbox(say!("show-everything"), !is_beginner, prefer(Preference::Everything(is_beginner)));
    let content = column![
        column![everything, quiet(say!("show-everything-about"))].gap(Gap::Hair),
        labelled(say!("language"), choices(languages)),
        labelled(say!("colours"), choices(colours)),
        (!is_in_browser).then(|| labelled(say!("motion"), choices(motions))),
        (largest_zoom > 100).then(|| labelled(say!("size"), choices(zooms))),
    ];
    Dialog::new(say!("preferences"), content.gap(Gap::Wide), close).width(400.0)
}

pub fn help<'a, M: 'a>(is_in_browser: bool, open_guide: fn(Guide) -> M, close: M) -> Dialog<'a, M> {
    let keys = help_lines(shortcut::table(is_in_browser));
    let content = column![
        guides::offer(open_guide),
        is_in_browser.then(|| body(say!("help-outline"))),
        is_in_browser.then(|| column![heading(say!("help-fingers")), help_lines(shortcut::gestures())]),
        column![heading(say!("help-keys")), is_in_browser.then(|| quiet(say!("help-keys-about"))), keys],
    ];
    Dialog::new(say!("help"), scrolling(content.gap(Gap::Wide)), close).width(760.0)
}

fn help_lines<'a, M>(lines: Vec<[Text; 2]>) -> Group<'a, M> {
    let line = |[input, effect]: [Text; 2]| {
        row![strong(input).width(220.0), body(effect).width(Length::Fill)].align_y(Align::Start).turning()
    };
    Group::column(lines.into_iter().map(line)).gap(Gap::Snug)
}
