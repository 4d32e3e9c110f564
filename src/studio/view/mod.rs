//! What a screen shows, in a small vocabulary that each host paints in its own way.
//!
//! A view says what a thing is, and the host decides how it looks. `M` is the message that its controls send.

pub mod canvas;
mod controls;
mod dialog;
mod faces;
mod icon;
mod layout;
mod map;
mod parts;
mod picture;
mod pointer;
mod split;
mod style;
mod words;

pub use canvas::{Canvas, Cursor};
pub use controls::{
    Button, ButtonSize, Checkbox, Choice, Field, Slider, TextArea, Tone, button, checkbox, choices, field,
    icon_and_label, list_item, prose_area, tabs, tabs_with_icons, text_area, tool,
};
pub use dialog::{DIALOG_FIELD, Dialog, Page};
pub use faces::face;
pub use icon::Icon;
pub use layout::{Direction, Frame, Group, Hint, Scroll, Side, card, centred, labelled, notice, scrolling};
pub(crate) use layout::{column, flow, row};
pub use parts::{LOGO_SIZE, logo, name_and_about, steps};
pub use picture::{Animation, Cell, Picture, Surface, Target};
pub use pointer::{Act, Gesture, Grip, Key, Pointer, Spot};
pub use split::{Panel, Split, split};
pub use style::{Align, Gap, Length, Mood, Tint, TypeSize};
pub use words::{Paragraph, Table, announcement, body, complaint, heading, quiet, shortened, small, strong, title};

pub enum View<'a, M> {
    Nothing,
    Paragraph(Paragraph),
    /// With the controls at the end of each row, if it has any.
    Table(Table, Vec<View<'a, M>>),
    /// With no tint, it has the colour of the text around it.
    Icon(Icon, Option<Tint>),
    /// The share that is done.
    Progress(f32),
    /// A line across a column.
    Divider,
    /// Takes the room that is left in a row.
    Spacer,
    Button(Button<'a, M>),
    Checkbox(Checkbox<M>),
    /// One of a few, all in view.
    Choices(Vec<Choice<M>>),
    Tabs(Vec<Choice<M>>),
    Field(Field<'a, M>),
    TextArea(TextArea<'a, M>),
    Slider(Slider<'a, M>),
    Picture(Picture<'a, M>),
    Group(Group<'a, M>),
    Scroll(Scroll<'a, M>),
    Split(Split<'a, M>),
    Hint(Hint<'a, M>),
    /// From the back to the front. The first gives the size.
    Layers(Vec<View<'a, M>>),
}

impl<'a, M> View<'a, M> {
    /// Words that show while the pointer rests on it.
    pub fn hint(self, words: impl ToString, side: Side) -> Self {
        Self::Hint(Hint { content: Box::new(self), words: words.to_string(), side })
    }

    /// In the order in which they are read.
    pub fn children(&self) -> Vec<&Self> {
        match self {
            Self::Button(button) => vec![&button.content],
            Self::Group(group) => group.children.iter().collect(),
            Self::Scroll(scroll) => vec![&scroll.content],
            Self::Hint(hint) => vec![&hint.content],
            Self::Layers(views) | Self::Table(_, views) => views.iter().collect(),
            Self::Split(split) => split.children(),
            _ => Vec::new(),
        }
    }

    /// Those of the first paragraph in it.
    pub fn first_words(&self) -> Option<&str> {
        match self {
            Self::Paragraph(paragraph) => Some(&paragraph.words),
            _ => self.children().into_iter().find_map(Self::first_words),
        }
    }
}

impl<'a, M, V: Into<View<'a, M>>> From<Option<V>> for View<'a, M> {
    fn from(view: Option<V>) -> Self {
        view.map_or(Self::Nothing, Into::into)
    }
}

impl<M> From<Icon> for View<'_, M> {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon, None)
    }
}

/// Its sign, so that a mood shows by shape as well as by colour.
impl<M> From<Mood> for View<'_, M> {
    fn from(mood: Mood) -> Self {
        let icon = match mood {
            Mood::Good => Icon::Check,
            Mood::Tip => Icon::Info,
            Mood::Warning => Icon::Warning,
            Mood::Bad => Icon::Close,
        };
        Self::Icon(icon, Some(mood.tint()))
    }
}

impl<M> From<Table> for View<'_, M> {
    fn from(table: Table) -> Self {
        Self::Table(table, Vec::new())
    }
}

macro_rules! views_from {
    ($($variant:ident($part:ty)),+) => {
        $(impl<'a, M> From<$part> for View<'a, M> {
            fn from(part: $part) -> Self {
                Self::$variant(part)
            }
        })+
    };
}

views_from!(
    Paragraph(Paragraph),
    Button(Button<'a, M>),
    Field(Field<'a, M>),
    Picture(Picture<'a, M>),
    Group(Group<'a, M>),
    Scroll(Scroll<'a, M>),
    Split(Split<'a, M>)
);
