//! What holds other views.

use super::View;
use super::style::{Align, Gap, Length, Mood};
use super::words::quiet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Row,
    Column,
    /// A row that goes on in the next line.
    Flow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Frame {
    Card,
    /// A strip along an edge, such as a toolbar.
    Bar,
    /// The coloured bar at the top, which leads to the screens.
    Header,
    Notice(Mood),
    /// A notice in front of other layers. What it covers cannot be pressed.
    Overlay(Mood),
}

pub struct Group<'a, M> {
    pub direction: Direction,
    pub children: Vec<View<'a, M>>,
    pub gap: Gap,
    pub frame: Option<Frame>,
    /// Above and below.
    pub padding_y: Gap,
    /// Left and right.
    pub padding_x: Gap,
    pub width: Length,
    pub height: Length,
    pub max_width: Option<f32>,
    pub align_x: Align,
    pub align_y: Align,
    /// To send the focus to its first control.
    pub id: Option<&'static str>,
    pub turns: bool,
    pub fold_order: Option<u8>,
}

/// Side by side, with their middles level. A `None` among them is left out.
macro_rules! row {
    () => {
        $crate::studio::view::Group::row(None::<$crate::studio::view::View<'_, _>>)
    };
    ($($child:expr),* $(,)?) => {
        $crate::studio::view::Group::row([$($crate::studio::view::View::from($child)),*])
    };
}

macro_rules! column_of {
    () => {
        $crate::studio::view::Group::column(None::<$crate::studio::view::View<'_, _>>)
    };
    ($($child:expr),* $(,)?) => {
        $crate::studio::view::Group::column([$($crate::studio::view::View::from($child)),*])
    };
}

macro_rules! flow {
    () => {
        $crate::studio::view::Group::flow(None::<$crate::studio::view::View<'_, _>>)
    };
    ($($child:expr),* $(,)?) => {
        $crate::studio::view::Group::flow([$($crate::studio::view::View::from($child)),*])
    };
}

// The standard library has a `column!` too, so ours gets that name only here.
pub(crate) use {column_of as column, flow, row};

impl<'a, M> Group<'a, M> {
    fn empty(direction: Direction) -> Self {
        Self {
            direction,
            children: Vec::new(),
            gap: Gap::Normal,
            frame: None,
            padding_y: Gap::Zero,
            padding_x: Gap::Zero,
            width: Length::Fit,
            height: Length::Fit,
            max_width: None,
            align_x: Align::Start,
            align_y: Align::Start,
            id: None,
            turns: false,
            fold_order: None,
        }
    }

    pub fn row(children: impl IntoIterator<Item = impl Into<View<'a, M>>>) -> Self {
        Self::empty(Direction::Row).align_y(Align::Centre).extend(children)
    }

    pub fn column(children: impl IntoIterator<Item = impl Into<View<'a, M>>>) -> Self {
        Self::empty(Direction::Column).extend(children)
    }

    pub fn flow(children: impl IntoIterator<Item = impl Into<View<'a, M>>>) -> Self {
        Self::empty(Direction::Flow).gap(Gap::Snug).extend(children)
    }

    pub fn push(mut self, child: impl Into<View<'a, M>>) -> Self {
        self.children.push(child.into());
        self
    }

    pub fn extend(mut self, children: impl IntoIterator<Item = impl Into<View<'a, M>>>) -> Self {
        self.children.extend(children.into_iter().map(Into::into));
        self
    }

    pub fn gap(self, gap: Gap) -> Self {
        Self { gap, ..self }
    }

    pub fn padding(self, padding_y: Gap, padding_x: Gap) -> Self {
        Self { padding_y, padding_x, ..self }
    }

    pub fn width(self, width: impl Into<Length>) -> Self {
        Self { width: width.into(), ..self }
    }

    pub fn height(self, height: impl Into<Length>) -> Self {
        Self { height: height.into(), ..self }
    }

    pub fn max_width(self, points: f32) -> Self {
        Self { max_width: Some(points), ..self }
    }

    pub fn align_x(self, align_x: Align) -> Self {
        Self { align_x, ..self }
    }

    pub fn align_y(self, align_y: Align) -> Self {
        Self { align_y, ..self }
    }

    pub fn id(self, id: &'static str) -> Self {
        Self { id: Some(id), ..self }
    }

    /// A row becomes a column on a phone. A column becomes a flow in a sheet, which is low and wide.
    pub fn turning(self) -> Self {
        Self { turns: true, ..self }
    }

    /// It goes behind a button when the bar that holds it has no room. The lowest `order` goes first.
    pub fn folding(self, order: u8) -> Self {
        Self { fold_order: Some(order), ..self }
    }

    pub fn bar(self) -> Self {
        Self { frame: Some(Frame::Bar), ..self }.width(Length::Fill).padding(Gap::Tight, Gap::Normal)
    }

    pub fn header(self) -> Self {
        Self { frame: Some(Frame::Header), ..self.bar() }
    }

    pub fn map<N: 'a>(self, wrap: impl Fn(M) -> N + 'a) -> View<'a, N>
    where
        M: 'a,
    {
        View::from(self).map(wrap)
    }
}

/// A control under its name.
pub fn labelled<'a, M>(name: impl ToString, control: impl Into<View<'a, M>>) -> Group<'a, M> {
    Group::column([quiet(name).into(), control.into()]).gap(Gap::Hair)
}

pub fn card<'a, M>(content: impl Into<View<'a, M>>) -> Group<'a, M> {
    Group { frame: Some(Frame::Card), ..Group::column([content]) }.padding(Gap::Normal, Gap::Normal)
}

pub fn notice<'a, M>(mood: Mood, content: impl Into<View<'a, M>>) -> Group<'a, M> {
    Group { frame: Some(Frame::Notice(mood)), ..row![mood, content.into()] }.padding(Gap::Snug, Gap::Normal)
}

/// In the middle of all the room that there is.
pub fn centred<'a, M>(content: impl Into<View<'a, M>>) -> Group<'a, M> {
    Group::column([content]).width(Length::Fill).height(Length::Fill).align_x(Align::Centre).align_y(Align::Centre)
}

pub struct Scroll<'a, M> {
    pub content: Box<View<'a, M>>,
    pub height: Length,
    pub max_height: Option<f32>,
}

pub fn scrolling<'a, M>(content: impl Into<View<'a, M>>) -> Scroll<'a, M> {
    Scroll { content: Box::new(content.into()), height: Length::Fit, max_height: None }
}

impl<M> Scroll<'_, M> {
    pub fn height(self, height: impl Into<Length>) -> Self {
        Self { height: height.into(), ..self }
    }

    pub fn max_height(self, points: f32) -> Self {
        Self { max_height: Some(points), ..self }
    }
}

/// A finger gets the words by a long press, or by a button if they say more than a name.
pub struct Hint<'a, M> {
    pub content: Box<View<'a, M>>,
    pub words: String,
    pub side: Side,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Above,
    Below,
    /// So that it covers nothing else of a list. It gets no button, so a press on the item must lead to the same words.
    Beside,
}
