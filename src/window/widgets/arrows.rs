//! Lets the keyboard reach a slider and move it, which iced's own does not.

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::keyboard::{self, Key, key::Named};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme};

use super::press::Focus;
use crate::window::look;

pub struct Arrows<'a, M> {
    pub slider: Element<'a, M>,
    pub place: usize,
    pub last: usize,
    pub on_slide: Box<dyn Fn(usize) -> M + 'a>,
}

impl<M> Arrows<'_, M> {
    /// As in a browser.
    fn place_after(&self, key: Named) -> Option<usize> {
        let page = (self.last / 10).max(1);
        let place = match key {
            Named::ArrowLeft | Named::ArrowDown => self.place.saturating_sub(1),
            Named::ArrowRight | Named::ArrowUp => self.place + 1,
            Named::PageDown => self.place.saturating_sub(page),
            Named::PageUp => self.place + page,
            Named::Home => 0,
            Named::End => self.last,
            _ => return None,
        };
        Some(place.min(self.last))
    }
}

impl<M> Widget<M, Theme, Renderer> for Arrows<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Focus>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Focus::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.slider)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.slider));
    }

    fn size(&self) -> Size<Length> {
        self.slider.as_widget().size()
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        self.slider.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, _: &Renderer, operation: &mut dyn Operation) {
        operation.focusable(None, layout.bounds(), tree.state.downcast_mut::<Focus>());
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
        let Focus(is_focused) = tree.state.downcast_mut::<Focus>();
        match event {
            Event::Keyboard(keyboard::Event::KeyPressed { key: Key::Named(key), .. }) => {
                if let Some(place) = self.place_after(*key).filter(|_| *is_focused) {
                    self.place = place;
                    shell.publish((self.on_slide)(place));
                    shell.capture_event();
                }
                return;
            }
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => {
                *is_focused = cursor.is_over(layout.bounds());
            }
            _ => {}
        }
        let slider = self.slider.as_widget_mut();
        slider.update(&mut tree.children[0], event, layout, cursor, renderer, clipboard, shell, viewport);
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
        if tree.state.downcast_ref::<Focus>().0 {
            let border = look::border(look::palette(theme).ink, 2.0);
            let ring = renderer::Quad { bounds: layout.bounds().expand(3.0), border, ..Default::default() };
            renderer.fill_quad(ring, iced::Color::TRANSPARENT);
        }
        self.slider.as_widget().draw(&tree.children[0], renderer, theme, style, layout, cursor, viewport);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.slider.as_widget().mouse_interaction(&tree.children[0], layout, cursor, viewport, renderer)
    }
}
