//! An icon, in the colour of the text around it unless it has a tint.

use std::cell::RefCell;

use iced::advanced::widget::{Tree, tree};
use iced::advanced::{Layout, Widget, layout, mouse, renderer};
use iced::{Element, Length, Rectangle, Renderer, Size, Theme};

use super::painter::Painted;
use crate::base::scene::Color;
use crate::studio::view::{Icon, Tint};
use crate::window::look;

pub fn icon<'a, M: 'a>(icon: Icon, tint: Option<Tint>) -> Element<'a, M> {
    Element::new(IconWidget { icon, tint })
}

struct IconWidget {
    icon: Icon,
    tint: Option<Tint>,
}

impl<M> Widget<M, Theme, Renderer> for IconWidget {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<RefCell<Painted>>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(RefCell::<Painted>::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(Icon::SIDE.into(), Icon::SIDE.into())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, _: &layout::Limits) -> layout::Node {
        layout::Node::new(Size::new(Icon::SIDE, Icon::SIDE))
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let [red, green, blue, _] = style.text_color.into_rgba8();
        let color = match self.tint {
            Some(tint) => tint.color(look::palette(theme)),
            None => Color { rgb: [red, green, blue], alpha: style.text_color.a },
        };
        let mut painted = tree.state.downcast_ref::<RefCell<Painted>>().borrow_mut();
        painted.show(self.icon.scene(color));
        painted.draw(renderer, layout.bounds(), viewport);
    }
}
