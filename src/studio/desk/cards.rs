//! The teams' cards, in as many columns as fit.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::base::face::Face;
use crate::base::scene::{Font, Rect};
use crate::base::text::Language;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{Document, Source};
use crate::studio::graph::Drawing;
use crate::studio::view::{
    Button, ButtonSize, Gap, Group, Length, Paragraph, Picture, Surface, TypeSize, View, card, column, face, row,
    shortened, strong,
};

const NARROWEST_CARD: f32 = 220.0;
const THUMBNAIL_HEIGHT: f32 = 84.0;
/// Beside the grid: its padding, and a scroll bar.
const PAGE_MARGINS: f32 = 48.0;
/// Inside a card: its border and its padding.
const CARD_MARGINS: f32 = 22.0;
const FACE_SIZE: f32 = 28.0;
const ROOM_FOR_FIGURE: f32 = 50.0;
/// So that a graph of one block does not look as large as one of ten.
const LARGEST_SCALE: f32 = 0.4;

pub struct Card<'a, M> {
    pub name: String,
    pub face: Option<Face>,
    /// Beside the name.
    pub figure: Option<Paragraph>,
    pub thumbnail: Option<&'a Thumbnail>,
    /// In small type. They are cut to fit, so that all cards are as high.
    pub lines: Vec<Paragraph>,
    pub on_press: M,
}

pub struct Grid {
    /// Of what is in a card.
    pub inner_width: f32,
}

impl Grid {
    pub fn new(page_width: f32) -> Self {
        let gap = Gap::Normal.points();
        let room = (page_width - PAGE_MARGINS).max(NARROWEST_CARD) + gap;
        let columns = ((room / (NARROWEST_CARD + gap)) as usize).clamp(1, 16);
        Self { inner_width: (room / columns as f32 - gap - CARD_MARGINS).floor() }
    }

    pub fn of<'a, M>(cards: impl IntoIterator<Item = Group<'a, M>>) -> Group<'a, M> {
        Group::flow(cards).gap(Gap::Normal).width(Length::Fill)
    }

    pub fn card<'a, M>(&self, shown: Card<'a, M>) -> Group<'a, M> {
        let room_for_face = if shown.face.is_some() { FACE_SIZE + Gap::Tight.points() } else { 0.0 };
        let head = row![
            shown.face.map(|own| face(own, FACE_SIZE)),
            strong(shortened(&shown.name, self.inner_width - ROOM_FOR_FIGURE - room_for_face)).one_line(),
            View::Spacer,
            shown.figure.map(Paragraph::one_line)
        ];
        let graph = match shown.thumbnail {
            Some(thumbnail) => thumbnail.picture(self.inner_width),
            None => Picture::new(self.inner_width, THUMBNAIL_HEIGHT, |_| Default::default()),
        };
        let font = Font::regular(TypeSize::Small.points());
        let cut =
            |line: Paragraph| Paragraph { words: font.shortened(&line.words, self.inner_width), ..line }.one_line();
        let content = column![head.gap(Gap::Tight), graph].extend(shown.lines.into_iter().map(cut));
        let content = content.gap(Gap::Hair).padding(Gap::Snug, Gap::Snug).width(Length::Fill);
        let open = Button::new(content, shown.on_press).quiet().size(ButtonSize::Bare).width(Length::Fill);
        card(open).padding(Gap::Zero, Gap::Zero).gap(Gap::Zero).width(self.inner_width + CARD_MARGINS)
    }
}

/// A graph in small. It is laid out and drawn anew only when it has changed.
pub struct Thumbnail {
    document: Arc<Document>,
    language: Language,
    drawing: Drawing,
    /// No other has the same, so a host can tell by it that the picture is unchanged.
    number: u64,
}

impl Thumbnail {
    pub fn new(source: &Source, library: &BlockLibrary) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self {
            document: source.document.clone(),
            language: Language::current(),
            drawing: Drawing::new(&source.document.main, source, library),
            number: MADE.fetch_add(1, Ordering::Relaxed),
        }
    }

    pub fn shows(&self, source: &Source) -> bool {
        let is_same = Arc::ptr_eq(&self.document, &source.document) || self.document == source.document;
        is_same && self.language == Language::current()
    }

    fn picture<M>(&self, width: f32) -> Picture<'_, M> {
        let draw = |Surface { size, palette, .. }| self.drawing.scene(Rect::of_size(size), LARGEST_SCALE, palette);
        Picture::new(width, THUMBNAIL_HEIGHT, draw).unchanged(self.number)
    }
}
