//! Decides what input reaches the widgets inside: none behind a dialog, and otherwise only clean text.

use iced::advanced::widget::{Operation, Tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, mouse, overlay, renderer};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector};

use super::cleaning::{CleanClipboard, clean_event, pastes_too_much};

/// It wraps the content either way, so that scroll positions outlast a dialog.
pub fn gate<'a, M: Clone + 'a>(content: impl Into<Element<'a, M>>, is_inert: bool, on_too_much: M) -> Element<'a, M> {
    Element::new(Gate { content: content.into(), is_inert, on_too_much })
}

struct Gate<'a, M> {
    content: Element<'a, M>,
    is_inert: bool,
    /// Sent in place of a paste that is too large.
    on_too_much: M,
}

impl<M: Clone> Widget<M, Theme, Renderer> for Gate<'_, M> {
    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        if !self.is_inert {
            self.content.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
        }
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        viewport: &Rectangle,
    ) {
        if !self.is_inert && pastes_too_much(event, clipboard) {
            shell.publish(self.on_too_much.clone());
            shell.capture_event();
        } else if !self.is_inert
            || matches!(event, Event::Window(_) | Event::Keyboard(iced::keyboard::Event::ModifiersChanged(_)))
        {
            self.content.as_widget_mut().update(
                &mut tree.children[0],
                clean_event(event).as_ref().unwrap_or(event),
                layout,
                cursor,
                renderer,
                &mut CleanClipboard(clipboard),
                shell,
                viewport,
            );
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let cursor = if self.is_inert { mouse::Cursor::Unavailable } else { cursor };
        self.content.as_widget().draw(&tree.children[0], renderer, theme, style, layout, cursor, viewport);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(&tree.children[0], layout, cursor, viewport, renderer)
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, M, Theme, Renderer>> {
        if self.is_inert {
            return None;
        }
        self.content.as_widget_mut().overlay(&mut tree.children[0], layout, renderer, viewport, translation)
    }
}
