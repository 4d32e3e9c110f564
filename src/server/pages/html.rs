//! HTML in which text cannot turn into markup: the only way in for a string is escaped.

use std::fmt;

use serde_json::Value;

use crate::base::scene::svg::{escaped, svg};
use crate::base::scene::{Color, Rect, Scene};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Html(String);

/// `html!("<p>{}</p>", name)` escapes each argument that is not [`Html`] already.
macro_rules! html {
    ($template:literal $(, $argument:expr)* $(,)?) => {
        $crate::server::pages::html::Html::trusted(format!($template $(, $crate::server::pages::html::Content::markup(&$argument))*))
    };
}
pub(super) use html;

pub trait Content {
    fn markup(&self) -> String;
}

impl<T: fmt::Display> Content for T {
    fn markup(&self) -> String {
        escaped(&self.to_string())
    }
}

impl Content for Html {
    fn markup(&self) -> String {
        self.0.clone()
    }
}

impl Html {
    /// For [`html!`], and for markup that the program drew itself.
    pub fn trusted(markup: String) -> Self {
        Self(markup)
    }

    pub fn picture(scene: impl Into<Scene>, area: Rect) -> Self {
        Self(svg(&scene.into(), area, Color::WHITE.faded(0.0)))
    }

    pub fn when(is_shown: bool, shown: impl FnOnce() -> Self) -> Self {
        if is_shown { shown() } else { Self::default() }
    }

    pub fn into_string(self) -> String {
        self.0
    }
}

impl FromIterator<Self> for Html {
    fn from_iter<I: IntoIterator<Item = Self>>(pieces: I) -> Self {
        Self(pieces.into_iter().map(|piece| piece.0).collect())
    }
}

/// A button that sends an action.
pub fn button(class: &str, label: impl fmt::Display, action: Value) -> Html {
    html!(r#"<button type="button" class="{}" data-do="{}">{}</button>"#, class, action, label)
}

/// The same, after a question.
pub fn careful_button(label: String, question: String, action: Value) -> Html {
    html!(r#"<button type="button" class="danger" data-do="{}" data-confirm="{}">{}</button>"#, action, question, label)
}

#[cfg(test)]
mod tests {

    #[test]
    fn text_is_escaped_once_however_deep_it_lies() {
        let inner = html!(r#"<b title="{}">{}</b>"#, "\"><i", "<&>");
        assert_eq!(html!("<p>{}</p>", inner).0, r#"<p><b title="&quot;&gt;&lt;i">&lt;&amp;&gt;</b></p>"#);
    }
}
