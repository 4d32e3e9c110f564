//! A question in front of the screen, and the page that holds both.

use super::View;
use super::controls::tool;
use super::icon::Icon;
use crate::base::text::say;

/// The id of the field that has the focus when a dialog opens.
pub const DIALOG_FIELD: &str = "dialog-field";

pub struct Dialog<'a, M> {
    pub title: String,
    pub content: View<'a, M>,
    pub buttons: Vec<View<'a, M>>,
    pub width: f32,
    pub max_height: f32,
    /// Sent for a click beside it, and for Escape.
    pub dismiss: M,
    /// Not if it needs an answer.
    pub can_close: bool,
}

impl<'a, M: 'a> Dialog<'a, M> {
    pub fn new(title: String, content: impl Into<View<'a, M>>, dismiss: M) -> Self {
        let content = content.into();
        Self { title, content, buttons: Vec::new(), width: 480.0, max_height: 640.0, dismiss, can_close: true }
    }

    pub fn button(mut self, button: impl Into<View<'a, M>>) -> Self {
        self.buttons.push(button.into());
        self
    }

    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub fn max_height(self, max_height: f32) -> Self {
        Self { max_height, ..self }
    }

    pub fn close_button(&self) -> Option<View<'a, M>>
    where
        M: Clone,
    {
        self.can_close.then(|| tool(Icon::Close, say!("close"), self.dismiss.clone()))
    }

    pub fn map<N: 'a>(self, wrap: fn(M) -> N) -> Dialog<'a, N> {
        Dialog {
            title: self.title,
            content: self.content.map(wrap),
            buttons: self.buttons.into_iter().map(|button| button.map(wrap)).collect(),
            width: self.width,
            max_height: self.max_height,
            dismiss: wrap(self.dismiss),
            can_close: self.can_close,
        }
    }
}

/// All that a host shows at one time.
pub struct Page<'a, M> {
    /// While there is a dialog, it takes no input.
    pub screen: View<'a, M>,
    pub dialog: Option<Dialog<'a, M>>,
    /// A short message in front of both.
    pub toast: Option<View<'a, M>>,
}

impl<'a, M: 'a> Page<'a, M> {
    pub fn map<N: 'a>(self, wrap: fn(M) -> N) -> Page<'a, N> {
        Page {
            screen: self.screen.map(wrap),
            dialog: self.dialog.map(|dialog| dialog.map(wrap)),
            toast: self.toast.map(|toast| toast.map(wrap)),
        }
    }
}
