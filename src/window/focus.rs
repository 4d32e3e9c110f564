//! Moves the keyboard's focus, and scrolls it into view.

use iced::advanced::widget::operation::scrollable::AbsoluteOffset;
use iced::advanced::widget::operation::{Focusable, Outcome, Scrollable, focusable};
use iced::advanced::widget::{Id, Operation, operate};
use iced::widget::operation;
use iced::{Rectangle, Task, Vector};

use crate::studio::reply::Focus;

pub fn task<M: Send + 'static>(focus: Focus) -> Task<M> {
    match focus {
        Focus::Next => operation::focus_next().chain(operate(FindFocus::default())),
        Focus::Previous => operation::focus_previous().chain(operate(FindFocus::default())),
        Focus::Clear => operate(focusable::unfocus()),
        Focus::Field(id) => operation::focus(id).chain(operation::select_all(id)),
        Focus::Group(id) => operate(FocusAfter { mark: Some(Id::new(id)), is_done: false }),
    }
}

/// Focuses the first control in or after a container.
struct FocusAfter {
    /// Until it has been passed.
    mark: Option<Id>,
    is_done: bool,
}

impl<T> Operation<T> for FocusAfter {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<T>)) {
        operate(self);
    }

    fn container(&mut self, id: Option<&Id>, _: Rectangle) {
        self.mark.take_if(|mark| Some(&*mark) == id);
    }

    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        if self.mark.is_none() && !std::mem::replace(&mut self.is_done, true) { state.focus() } else { state.unfocus() }
    }
}

/// Looks for a focused widget that its scrollable hides.
#[derive(Default)]
struct FindFocus {
    /// The last scrollable met: its bounds, its content's, and how far it is scrolled.
    scrollable: Option<(Rectangle, Rectangle, Vector)>,
    wanted: Option<ScrollTo>,
}

#[derive(Clone, Copy)]
struct ScrollTo {
    bounds: Rectangle,
    offset: f32,
}

impl<T: 'static> Operation<T> for FindFocus {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<T>)) {
        operate(self);
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        bounds: Rectangle,
        content: Rectangle,
        scrolled: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.scrollable = Some((bounds, content, scrolled));
    }

    fn focusable(&mut self, _: Option<&Id>, own: Rectangle, state: &mut dyn Focusable) {
        const MARGIN: f32 = 28.0;
        let around = self.scrollable.filter(|(_, content, _)| state.is_focused() && content.contains(own.center()));
        if let Some((bounds, _, scrolled)) = around {
            let top = own.y - bounds.y;
            let offset = scrolled.y.max(top + own.height + MARGIN - bounds.height).min(top - MARGIN).max(0.0);
            self.wanted = Some(ScrollTo { bounds, offset });
        }
    }

    fn finish(&self) -> Outcome<T> {
        self.wanted.map_or(Outcome::None, |wanted| Outcome::Chain(Box::new(wanted)))
    }
}

impl<T> Operation<T> for ScrollTo {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<T>)) {
        operate(self);
    }

    fn scrollable(&mut self, _: Option<&Id>, bounds: Rectangle, _: Rectangle, _: Vector, state: &mut dyn Scrollable) {
        if bounds == self.bounds {
            state.scroll_to(AbsoluteOffset { x: None, y: Some(self.offset) });
        }
    }
}
