//! `playgraph draw` and `playgraph export`

use serde_json::json;

use super::arguments::{Options, find_player};
use crate::arena::report::save_picture;
use crate::base::problem::{Problem, Result};
use crate::base::spelling::with_hint;
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::engine::strategy::{self, Origin};
use crate::games::catalog;

/// An unfinished graph can be drawn too.
pub fn draw(name: &str, part: Option<&str>, out: &Location, options: &Options) -> Result<()> {
    let source = find_player(name)?.source()?;
    let graph = source.document.graph(part).ok_or_else(|| {
        let part = part.unwrap_or_default();
        let parts = source.document.parts.keys().map(String::as_str);
        Problem::error(&source.label(), None, with_hint(text!("unknown-part", name = part), part, parts))
    })?;
    save_picture(&graph.with_values(&source.document.knobs), &catalog::check(source.clone()).library, out)?;
    written(out, options)
}

pub fn pack(name: &str, out: &Location, overwrite: bool, options: &Options) -> Result<()> {
    let source = find_player(name)?.source()?;
    let used = catalog::check(source.clone()).into_checked()?;
    if used.graphs.iter().any(|graph| graph.source.origin.identity() == Origin::File(out.identity())) {
        return Err(Problem::with_file(out, text!("export-over-source")).into());
    }
    may_write(out, overwrite)?;
    out.write(strategy::to_yaml(&catalog::pack(&source)?))?;
    written(out, options)
}

/// A strategy may hold someone's work, so it is replaced only when asked.
pub fn may_write(strategy: &Location, overwrite: bool) -> Result<(), Problem> {
    if strategy.exists() && !overwrite { Err(Problem::with_file(strategy, text!("file-in-the-way"))) } else { Ok(()) }
}

fn written(out: &Location, options: &Options) -> Result<()> {
    let file = out.to_string();
    options.answer(|| json!({"file": file}), || say!("saved-as", file = &file))
}
