//! `playgraph draw` and `playgraph export`

use std::path::Path;

use serde_json::json;

use super::arguments::Options;
use crate::arena::report::save_picture;
use crate::base::problem::{Problem, Result};
use crate::base::spelling::with_hint;
use crate::base::store;
use crate::base::text::{say, text};
use crate::engine::strategy::{self, Origin};
use crate::games::catalog::{self, Named};

/// An unfinished graph can be drawn too.
pub fn draw(name: &str, part: Option<&str>, out: &Path, options: &Options) -> Result<()> {
    let source = Named::find(name)?.source()?;
    let graph = source.document.graph(part).ok_or_else(|| {
        let (part, parts) = (part.unwrap_or_default(), source.document.parts.keys().map(String::as_str));
        Problem::error(&source.label(), None, with_hint(text!("unknown-part", name = part), part, parts))
    })?;
    save_picture(&graph.with_values(&source.document.knobs), &catalog::check(source.clone()).library, out)?;
    written(out, options)
}

pub fn pack(name: &str, out: &Path, overwrite: bool, options: &Options) -> Result<()> {
    let source = Named::find(name)?.source()?;
    let used = catalog::check(source.clone()).into_checked()?;
    if used.graphs.iter().any(|graph| graph.source.origin.identity() == Origin::File(store::identity(out))) {
        return Err(Problem::with_file(out, text!("export-over-source")).into());
    }
    may_write(out, overwrite)?;
    store::write(out, strategy::to_yaml(&strategy::pack(&source)?).as_bytes())?;
    written(out, options)
}

/// A strategy may hold someone's work, so it is replaced only when asked.
pub fn may_write(strategy: &Path, overwrite: bool) -> Result<(), Problem> {
    if strategy.exists() && !overwrite { Err(Problem::with_file(strategy, text!("file-in-the-way"))) } else { Ok(()) }
}

fn written(out: &Path, options: &Options) -> Result<()> {
    let file = out.display().to_string();
    options.answer(|| json!({"file": file}), || say!("saved-as", file = &file))
}
