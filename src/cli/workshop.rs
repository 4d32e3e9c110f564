//! `playgraph new` and `playgraph progress`

use std::path::{Path, PathBuf};

use serde_json::json;

use super::arguments::Options;
use super::terminal::{aligned, with_progress};
use crate::archive::{self, Saved};
use crate::base::problem::{Problem, Result};
use crate::base::text::{say, text};
use crate::report::sections::{self, Part};
use crate::tournament::progress;
use crate::workshop;

pub fn create(folder: &Path, options: &Options) -> Result<()> {
    let made: Vec<String> = workshop::create(folder)?.iter().map(|path| path.display().to_string()).collect();
    options.answer(|| json!({"made": made}), || format!("{}\n{}", made.join("\n"), say!("workshop-made")))
}

pub fn progress(paths: &[PathBuf], options: &Options) -> Result<()> {
    let mut saved = Vec::new();
    for path in paths {
        let inside = || archive::results_in(path).into_iter().map(|summary| summary.folder).collect();
        let folders: Vec<PathBuf> = archive::results_of(path).map_or_else(inside, |folder| vec![folder.to_owned()]);
        if folders.is_empty() {
            return Err(Problem::with_file(path, text!("no-saved-results")).into());
        }
        for folder in folders {
            saved.push(Saved::load(&folder).map(|Saved { setup, lineup, .. }| (setup, lineup))?);
        }
    }
    let measured = with_progress(|job| progress::measure(&saved, options.threads(), job))?;
    let Some(progress) = measured else { return Ok(()) };
    let in_words = |part: &Part| match part {
        Part::Caption(words) | Part::Finding(words) | Part::Warning(words) => Some(format!("{words}\n")),
        Part::Table(table) => Some(aligned(table)),
        Part::Figure(_) => None,
    };
    let parts = || sections::of_progress(&progress).parts.iter().filter_map(in_words).collect::<Vec<_>>();
    options.answer(|| archive::progress_json(&progress), || parts().join("\n"))
}
