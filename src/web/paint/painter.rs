//! What is kept while one page is painted.

use std::collections::BTreeMap;

use maud::Markup;

use crate::base::scene::Palette;
use crate::web::ids::Ids;
use crate::web::picture::Pictures;

pub struct Painter<'t> {
    pub palette: &'static Palette,
    pub pictures: &'t Pictures,
    pub ids: Ids,
    /// A button may hold only `span`s.
    pub is_in_button: bool,
    /// The words last painted outside a button. They name what follows and has no name of its own.
    pub caption: String,
    parts: BTreeMap<String, String>,
}

impl<'t> Painter<'t> {
    pub fn new(palette: &'static Palette, pictures: &'t Pictures) -> Self {
        Self {
            palette,
            pictures,
            ids: Ids::default(),
            is_in_button: false,
            caption: String::new(),
            parts: BTreeMap::new(),
        }
    }

    /// Paints content that is sent by itself, and only when it has changed.
    /// Returns the key for the `data-part` of the element that holds it.
    pub fn part(&mut self, name: &str, content: impl FnOnce(&mut Self) -> Markup) -> String {
        let key = self.ids.next("part", name).to_string();
        self.fill(&key, content);
        key
    }

    pub fn fill(&mut self, key: &str, content: impl FnOnce(&mut Self) -> Markup) {
        let html = content(self).into_string();
        self.parts.insert(key.to_owned(), html);
    }

    pub fn into_parts(self) -> BTreeMap<String, String> {
        self.parts
    }
}
