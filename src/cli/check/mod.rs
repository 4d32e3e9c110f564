//! `playgraph check`

mod file_report;
mod inspection;

use std::collections::HashSet;

use super::arguments::Options;
use crate::base::problem::{Error, Result};
use crate::native::disk;
use file_report::FileReport;
use inspection::Inspection;

pub fn run(names: &[String], options: &Options) -> Result<()> {
    let mut inspection = Inspection::default();
    let mut reports = Vec::new();
    for name in names {
        reports.extend(inspection.named(name, &disk::working_folder()));
    }
    options.answer(
        || reports.iter().map(FileReport::to_json).collect(),
        || reports.iter().map(FileReport::in_words).collect(),
    )?;
    // A broken block's error also comes with each strategy that uses it.
    let mut said = HashSet::new();
    let mut errors = Vec::new();
    for problem in reports.into_iter().flat_map(|report| report.problems) {
        if said.insert(problem.to_string()) && problem.is_error() {
            errors.push(problem);
        }
    }
    Error::unless_none(errors)
}
