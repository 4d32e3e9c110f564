//! Text, and tables of it.

use super::style::{Align, Length, Tint, TypeSize};
use crate::base::date;
use crate::base::face::Face;
use crate::base::scene::Font;
use crate::base::text::excerpt;

pub struct Paragraph {
    pub words: String,
    pub size: TypeSize,
    pub is_bold: bool,
    /// With none, it has the colour of what it is in.
    pub tint: Option<Tint>,
    pub wraps: bool,
    pub align: Align,
    pub width: Length,
    /// It is not shown. A screen reader says it whenever its words are new.
    pub is_announcement: bool,
    /// The time that its words stand for, in seconds since 1970. A host that knows the user's time zone words it anew.
    pub moment: Option<u64>,
}

/// All words go through here, so that none can be too long to lay out.
pub fn body(words: impl ToString) -> Paragraph {
    Paragraph {
        words: excerpt(&words.to_string()),
        size: TypeSize::Body,
        is_bold: false,
        tint: None,
        wraps: true,
        align: Align::Start,
        width: Length::Fit,
        is_announcement: false,
        moment: None,
    }
}

pub fn strong(words: impl ToString) -> Paragraph {
    Paragraph { is_bold: true, ..body(words) }
}

pub fn heading(words: impl ToString) -> Paragraph {
    strong(words).size(TypeSize::Heading)
}

pub fn title(words: impl ToString) -> Paragraph {
    strong(words).size(TypeSize::Title)
}

pub fn small(words: impl ToString) -> Paragraph {
    body(words).size(TypeSize::Small)
}

pub fn quiet(words: impl ToString) -> Paragraph {
    small(words).tint(Tint::Muted)
}

pub fn complaint(words: impl ToString) -> Paragraph {
    small(words).tint(Tint::Bad)
}

pub fn announcement(words: impl ToString) -> Paragraph {
    Paragraph { is_announcement: true, ..body(words) }
}

/// Cuts a name that must stay on one line of `width`.
pub fn shortened(name: &str, width: f32) -> String {
    Font::bold(TypeSize::Body.points()).shortened(name, width)
}

impl Paragraph {
    /// A date with the time of day. `seconds` count from the beginning of 1970.
    pub fn of_moment(seconds: u64) -> Self {
        Self { moment: Some(seconds), ..body(date::in_utc(seconds)) }
    }

    pub fn size(self, size: TypeSize) -> Self {
        Self { size, ..self }
    }

    pub fn tint(self, tint: Tint) -> Self {
        Self { tint: Some(tint), ..self }
    }

    pub fn one_line(self) -> Self {
        Self { wraps: false, ..self }
    }

    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn width(self, width: impl Into<Length>) -> Self {
        Self { width: width.into(), ..self }
    }
}

pub struct Table {
    pub head: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// For each row, or for none.
    pub faces: Vec<Face>,
    /// The others hold figures.
    pub word_columns: Vec<usize>,
    /// The reader's own.
    pub marked_row: Option<usize>,
}

impl Table {
    pub const FACE: f32 = 28.0;

    /// A row's face stands before its first words.
    pub fn face_at(&self, row: usize, column: usize) -> Option<Face> {
        self.faces.get(row).copied().filter(|_| self.word_columns.first() == Some(&column))
    }
}
