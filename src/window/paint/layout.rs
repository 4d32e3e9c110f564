//! Groups, scrolling and panels.

use iced::alignment::{Horizontal, Vertical};
use iced::widget::scrollable::{self, Scrollbar};
use iced::widget::{Column, Row, Scrollable, Space, container, opaque, themer};
use iced::{Element, Fill};

use super::paint;
use crate::studio::view::{Align, Direction, Frame, Gap, Group, Length, Panel, Scroll, Split};
use crate::window::look::{self, length};

pub fn horizontal(align: Align) -> Horizontal {
    match align {
        Align::Start => Horizontal::Left,
        Align::Centre => Horizontal::Center,
        Align::End => Horizontal::Right,
    }
}

fn vertical(align: Align) -> Vertical {
    match align {
        Align::Start => Vertical::Top,
        Align::Centre => Vertical::Center,
        Align::End => Vertical::Bottom,
    }
}

pub fn line<'a, M: 'a>(width: iced::Length, height: iced::Length) -> Element<'a, M> {
    container(Space::new()).width(width).height(height).style(look::filled(|palette| palette.line)).into()
}

pub fn group<'a, M: Clone + 'a>(group: Group<'a, M>) -> Element<'a, M> {
    let children = group.children.into_iter().map(paint);
    let (gap, align_x, align_y) = (group.gap.points(), horizontal(group.align_x), vertical(group.align_y));
    let content: Element<'a, M> = match group.direction {
        Direction::Row => Row::with_children(children).spacing(gap).align_y(align_y).into(),
        Direction::Column => Column::with_children(children).spacing(gap).align_x(align_x).into(),
        Direction::Flow => Row::with_children(children).spacing(gap).align_y(align_y).wrap().align_x(align_x).into(),
    };
    let padding = [group.padding_y.points(), group.padding_x.points()];
    let mut frame = container(content).padding(padding).align_x(align_x).align_y(align_y);
    if group.width != Length::Fit {
        frame = frame.width(length(group.width));
    }
    if group.height != Length::Fit {
        frame = frame.height(length(group.height));
    }
    if let Some(points) = group.max_width {
        frame = frame.max_width(points);
    }
    if let Some(id) = group.id {
        frame = frame.id(id);
    }
    match group.frame {
        None => frame.into(),
        Some(Frame::Card) => frame.style(look::card).into(),
        Some(Frame::Bar) => frame.style(look::filled(|palette| palette.surface)).clip(true).into(),
        Some(Frame::Header) => themer(Some(look::HEADER_THEME), frame.style(look::header).clip(true)).into(),
        Some(Frame::Notice(mood)) => frame.style(look::notice(mood)).into(),
        Some(Frame::Overlay(mood)) => opaque(frame.style(look::notice(mood))),
    }
}

pub fn scroll<'a, M: Clone + 'a>(scroll: Scroll<'a, M>) -> Element<'a, M> {
    let bar = scrollable::Direction::Vertical(Scrollbar::new().width(8).scroller_width(6).spacing(2));
    let content = container(paint(*scroll.content)).padding(Gap::Hair.points());
    let scrollable = Scrollable::with_direction(content, bar).style(look::scroll).height(length(scroll.height));
    match scroll.max_height {
        Some(points) => container(scrollable).max_height(points).into(),
        None => scrollable.into(),
    }
}

pub fn split<'a, M: Clone + 'a>(split: Split<'a, M>) -> Element<'a, M> {
    let panel = |Panel { content, width, .. }: Panel<'a, M>| {
        container(paint(*content)).width(width).height(Fill).padding(10).style(look::filled(|palette| palette.surface))
    };
    let mut work = Row::new();
    if let Some(before) = split.before {
        work = work.push(panel(before)).push(line(1.0.into(), Fill));
    }
    work = work.push(container(paint(*split.main)).width(Fill).height(Fill));
    let mut column = Column::new();
    if let Some(toolbar) = split.toolbar {
        column = column.push(paint(*toolbar)).push(line(Fill, 1.0.into()));
    }
    let mut row = Row::new().push(column.push(work));
    if let Some(after) = split.after {
        row = row.push(line(1.0.into(), Fill)).push(panel(after));
    }
    row.into()
}
