//! A field of several lines. iced's editor wants its caller to keep the cursor and the selection, so this widget does.

use std::cell::RefCell;
use std::rc::Rc;

use iced::advanced::text::highlighter::PlainText;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, mouse, renderer};
use iced::widget::text_editor::{self, Action, Content};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme};

use super::cleaning::clean_lines;
use crate::studio::view::TextArea;
use crate::window::look;

const LEAST_HEIGHT: f32 = 260.0;
const LEAST_HEIGHT_OF_PROSE: f32 = 54.0;

pub fn text_area<'a, M: 'a>(area: TextArea<'a, M>) -> Element<'a, M> {
    Element::new(TextAreaWidget(area))
}

struct TextAreaWidget<'a, M>(TextArea<'a, M>);

struct State {
    content: Rc<RefCell<Content>>,
    /// The value as the screen last had it or was last told.
    value: String,
}

impl State {
    fn new(value: &str) -> Self {
        Self { content: Rc::new(RefCell::new(Content::with_text(&clean_lines(value)))), value: value.to_owned() }
    }
}

fn editor(content: &Content, is_prose: bool) -> Element<'_, Action> {
    styled_editor(content, is_prose, false)
}

/// iced's editor learns of its focus only between two draws, and this one is made anew for each.
fn styled_editor(content: &Content, is_prose: bool, is_focused: bool) -> Element<'_, Action> {
    let style = move |theme: &Theme, _| look::text_area(theme, is_focused);
    let height = if is_prose { LEAST_HEIGHT_OF_PROSE } else { LEAST_HEIGHT };
    iced::widget::text_editor(content).on_action(|action| action).min_height(height).style(style).into()
}

fn content_of(tree: &Tree) -> Rc<RefCell<Content>> {
    tree.state.downcast_ref::<State>().content.clone()
}

impl<M> Widget<M, Theme, Renderer> for TextAreaWidget<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::new(&self.0.value))
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(editor(&Content::new(), self.0.is_prose))]
    }

    fn diff(&self, tree: &mut Tree) {
        let state = tree.state.downcast_mut::<State>();
        if state.value != self.0.value {
            *state = State::new(&self.0.value);
        }
    }

    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Shrink)
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        editor(&content_of(tree).borrow(), self.0.is_prose).as_widget_mut().layout(
            &mut tree.children[0],
            renderer,
            limits,
        )
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        editor(&content_of(tree).borrow(), self.0.is_prose).as_widget_mut().operate(
            &mut tree.children[0],
            layout,
            renderer,
            operation,
        );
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
        let content = content_of(tree);
        let mut actions = Vec::new();
        let mut inner = Shell::new(&mut actions);
        editor(&content.borrow(), self.0.is_prose).as_widget_mut().update(
            &mut tree.children[0],
            event,
            layout,
            cursor,
            renderer,
            clipboard,
            &mut inner,
            viewport,
        );
        if inner.is_event_captured() {
            shell.capture_event();
        }
        shell.request_redraw_at(inner.redraw_request());
        shell.request_input_method(inner.input_method());
        for action in actions {
            let is_edit = action.is_edit();
            content.borrow_mut().perform(action);
            if is_edit {
                let value = content.borrow().text();
                tree.state.downcast_mut::<State>().value.clone_from(&value);
                shell.publish((self.0.on_input)(value));
            }
            shell.invalidate_layout();
            shell.request_redraw();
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
        let is_focused = tree.children[0].state.downcast_ref::<text_editor::State<PlainText>>().is_focused();
        styled_editor(&content_of(tree).borrow(), self.0.is_prose, is_focused).as_widget().draw(
            &tree.children[0],
            renderer,
            theme,
            style,
            layout,
            cursor,
            viewport,
        );
    }

    fn mouse_interaction(
        &self,
        _: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        if cursor.is_over(layout.bounds()) { mouse::Interaction::Text } else { mouse::Interaction::None }
    }
}
