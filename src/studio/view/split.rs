//! A screen's main thing, and the panels beside it.

use super::View;

/// Where there is no room beside it, the panels take turns in a sheet below it. A screen has one split at most.
pub struct Split<'a, M> {
    /// Above the main thing and the panel before it.
    pub toolbar: Option<Box<View<'a, M>>>,
    pub before: Option<Panel<'a, M>>,
    pub main: Box<View<'a, M>>,
    pub after: Option<Panel<'a, M>>,
    pub is_sheet_shut: bool,
}

pub struct Panel<'a, M> {
    /// On the button that shows it in the sheet, and for screen readers.
    pub name: String,
    pub content: Box<View<'a, M>>,
    /// Beside the main thing.
    pub width: f32,
}

pub fn split<'a, M>(main: impl Into<View<'a, M>>) -> Split<'a, M> {
    Split { toolbar: None, before: None, main: Box::new(main.into()), after: None, is_sheet_shut: false }
}

impl<'a, M> Split<'a, M> {
    pub fn toolbar(self, toolbar: impl Into<View<'a, M>>) -> Self {
        Self { toolbar: Some(Box::new(toolbar.into())), ..self }
    }

    pub fn panel_before(self, name: String, content: impl Into<View<'a, M>>, width: f32) -> Self {
        Self { before: Some(Panel { name, content: Box::new(content.into()), width }), ..self }
    }

    pub fn panel_after(self, name: String, content: impl Into<View<'a, M>>, width: f32) -> Self {
        Self { after: Some(Panel { name, content: Box::new(content.into()), width }), ..self }
    }

    /// For a main thing that can be used by itself. On a phone, the sheet then stays shut until it is asked for.
    pub fn with_sheet_shut(self) -> Self {
        Self { is_sheet_shut: true, ..self }
    }

    /// In the order in which they are read.
    pub(super) fn children(&self) -> Vec<&View<'a, M>> {
        let mut children = Vec::new();
        children.extend(self.toolbar.as_deref());
        children.extend(self.before.as_ref().map(|panel| &*panel.content));
        children.push(&*self.main);
        children.extend(self.after.as_ref().map(|panel| &*panel.content));
        children
    }
}
