//! The strategies that are built into the program.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::source::{Origin, Source};
use crate::base::paths;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/strategies");

/// By file stem.
pub fn all() -> &'static BTreeMap<String, Arc<Source>> {
    static SOURCES: LazyLock<BTreeMap<String, Arc<Source>>> = LazyLock::new(|| {
        let sources = FILES.files().map(|file| {
            let stem = paths::stem(file.path());
            let source = Source::parse(Origin::Bundled(stem.clone()), file.contents_utf8().unwrap_or_default());
            (stem, Arc::new(source.expect("a bundled strategy is valid")))
        });
        sources.collect()
    });
    &SOURCES
}

pub fn stems<'a>() -> impl Iterator<Item = &'a str> {
    all().keys().map(String::as_str)
}

/// What a block calls the strategy that it uses: a bundled one by its name, and any other by the word itself.
pub fn title(word: &str) -> &str {
    all().get(word).map_or(word, |source| &source.document.name)
}
