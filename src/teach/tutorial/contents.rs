//! What a booklet holds: chapters of captioned pictures.

use crate::base::scene::{Color, Palette, Rect, Scene};

/// In grey, a board, both sides' tokens and an empty place must be four different shades.
pub fn paper_palette() -> Palette {
    let Palette { board, seats: [light, dark], .. } = Palette::LIGHT;
    let seats = [light.mixed(Color::WHITE, 0.15), dark.mixed(Color::BLACK, 0.35)];
    Palette { board: board.mixed(Color::WHITE, 0.36), seats, ground: Color::WHITE, ..Palette::LIGHT }
}

pub struct Booklet {
    pub title: String,
    pub intro: String,
    pub chapters: Vec<Chapter>,
    pub foot: String,
    /// All of it is fitted on one page, to be printed large and hung up.
    pub is_one_page: bool,
}

pub struct Chapter {
    pub title: String,
    pub panels: Vec<Panel>,
    /// Each panel has the page's whole width.
    pub is_wide: bool,
    pub starts_page: bool,
}

pub struct Panel {
    pub(super) scene: Scene,
    pub(super) area: Rect,
    pub(super) caption: String,
}

impl Chapter {
    pub fn new(title: String, panels: Vec<Panel>) -> Self {
        Self { title, panels, is_wide: false, starts_page: false }
    }
}

impl Panel {
    pub fn new((scene, area): (Scene, Rect), caption: String) -> Self {
        Self { scene, area: area.grown(3.0), caption }
    }
}
