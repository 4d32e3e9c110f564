//! A button that the keyboard can reach, which iced's own cannot.

use iced::advanced::widget::operation::Focusable;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::keyboard::{self, Key, key::Named};
use iced::{Element, Event, Length, Padding, Rectangle, Renderer, Size, Theme, touch};

use crate::base::scene::{Color, Palette};
use crate::studio::view::Tone;
use crate::window::look;

const UNDERSIDE: f32 = 2.0;

pub struct Press<'a, M> {
    pub content: Element<'a, M>,
    /// With none it is disabled.
    pub on_press: Option<M>,
    /// Sent as soon as the pointer goes down, in place of `on_press`, to begin a drag.
    pub on_grab: Option<M>,
    pub name: Option<String>,
    pub tone: Tone,
    pub padding: Padding,
    pub width: Length,
}

#[derive(Default)]
pub struct Focus(pub bool);

impl Focusable for Focus {
    fn is_focused(&self) -> bool {
        self.0
    }

    fn focus(&mut self) {
        self.0 = true;
    }

    fn unfocus(&mut self) {
        self.0 = false;
    }
}

#[derive(Default)]
struct State {
    focus: Focus,
    is_held: bool,
    was_hovered: bool,
}

impl<M> Press<'_, M> {
    /// Ground, outline and ink.
    fn colors(&self, palette: &Palette, is_hovered: bool) -> [Color; 3] {
        let clear = palette.ink.faded(0.0);
        let [ground, line, ink] = match self.tone {
            Tone::Plain => [palette.surface, palette.line.mixed(palette.muted, 0.25), palette.ink],
            Tone::Primary => [palette.accent, palette.accent.shaded(), palette.on_accent],
            Tone::Quiet => [clear, clear, palette.ink],
            Tone::Chosen => [palette.tint(palette.accent), clear, palette.accent],
            Tone::Hue(hue) if self.on_grab.is_some() => {
                [palette.brights[hue], palette.brights[hue].shaded(), Color::BLACK]
            }
            Tone::Hue(hue) => {
                [palette.tint(palette.hues[hue]), palette.hues[hue].mixed(palette.surface, 0.45), palette.ink]
            }
        };
        match (self.tone, &self.on_press) {
            (Tone::Quiet, None) => [ground, line, palette.muted.faded(0.45)],
            (_, None) => [palette.ground, palette.line, palette.muted.faded(0.6)],
            (Tone::Quiet, _) if is_hovered => [palette.ink.faded(0.07), line, ink],
            _ if is_hovered => [ground.mixed(palette.ink, 0.08), line, ink],
            _ => [ground, line, ink],
        }
    }
}

impl<M: Clone> Widget<M, Theme, Renderer> for Press<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn size(&self) -> Size<Length> {
        Size::new(self.width, Length::Shrink)
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        let content = self.content.as_widget_mut();
        layout::padded(limits, self.width, Length::Shrink, self.padding, |limits| {
            content.layout(&mut tree.children[0], renderer, limits)
        })
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        let state = tree.state.downcast_mut::<State>();
        if self.on_press.is_some() {
            operation.focusable(None, layout.bounds(), &mut state.focus);
        } else {
            state.focus.unfocus();
        }
        if let Some(name) = &self.name {
            operation.text(None, layout.bounds(), name);
        }
        operation.traverse(&mut |operation| {
            self.content.as_widget_mut().operate(&mut tree.children[0], layout.child(0), renderer, operation)
        });
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        _: &Rectangle,
    ) {
        let state = tree.state.downcast_mut::<State>();
        let is_hovered = cursor.is_over(layout.bounds());
        let message =
            match event {
                Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
                | Event::Touch(touch::Event::FingerPressed { .. }) => {
                    state.focus.unfocus();
                    state.is_held = is_hovered && self.on_grab.is_none();
                    if is_hovered && self.on_press.is_some() { self.on_grab.as_ref() } else { None }
                }
                Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left))
                | Event::Touch(touch::Event::FingerLifted { .. }) => {
                    let was_held = std::mem::take(&mut state.is_held);
                    if was_held && is_hovered { self.on_press.as_ref() } else { None }
                }
                Event::Keyboard(keyboard::Event::KeyPressed {
                    key: Key::Named(Named::Enter | Named::Space), ..
                }) if state.focus.0 => self.on_press.as_ref(),
                _ => None,
            };
        if let Some(message) = message {
            shell.publish(message.clone());
            shell.capture_event();
        }
        if std::mem::replace(&mut state.was_hovered, is_hovered) != is_hovered {
            shell.request_redraw();
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let (palette, bounds) = (look::palette(theme), layout.bounds());
        let [ground, line, ink] = self.colors(palette, cursor.is_over(bounds));
        let border = if tree.state.downcast_ref::<State>().focus.0 {
            look::border(palette.ink, 2.5)
        } else {
            look::border(line, if line.alpha > 0.0 { 1.0 } else { 0.0 })
        };
        let mut fill = |bounds, border, color| {
            renderer.fill_quad(renderer::Quad { bounds, border, snap: true, ..Default::default() }, look::color(color));
        };
        // What can be pressed stands on a darker underside.
        if line.alpha > 0.0 && self.on_press.is_some() {
            fill(bounds, look::border(line, 0.0), line);
            fill(Rectangle { height: bounds.height - UNDERSIDE, ..bounds }, border, ground);
        } else if ground.alpha > 0.0 || border.width > 0.0 {
            fill(bounds, border, ground);
        }
        let style = renderer::Style { text_color: look::color(ink) };
        self.content.as_widget().draw(&tree.children[0], renderer, theme, &style, layout.child(0), cursor, viewport);
    }

    fn mouse_interaction(
        &self,
        _: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        if self.on_press.is_none() || !cursor.is_over(layout.bounds()) {
            mouse::Interaction::None
        } else if self.on_grab.is_some() {
            mouse::Interaction::Grab
        } else {
            mouse::Interaction::Pointer
        }
    }
}
