//! `playgraph debrief`

use serde_json::json;

use super::arguments::Options;
use super::terminal::{finish_with_progress, lines};
use crate::arena::archive::{self, DebriefFile, Dialect, Saved};
use crate::arena::debrief::Debrief;
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{say, text};

pub fn run(path: &Location, out: &Location, dialect: Dialect, options: &Options) -> Result<()> {
    let folder = archive::results_of(path).ok_or_else(|| Problem::with_file(path, text!("debrief-needs-results")))?;
    let saved = Saved::load(&folder)?;
    let results = finish_with_progress(options, async |job| saved.results(&mut (), job).await)?.for_screens();
    // Whoever can open the results can read every graph in them.
    let everyone: Vec<usize> = (0..results.lineup.entrants.len()).collect();
    let Some(debrief) = Debrief::of_results(&results, &everyone) else {
        return Err(Problem::with_file(path, text!("debrief-needs-market", game = results.setup.game.label())).into());
    };
    if !debrief.has_figures() {
        return Err(Problem::with_file(path, text!("debrief-nothing")).into());
    }
    let mut files = Vec::new();
    for file in [DebriefFile::Pages, DebriefFile::Handouts(debrief.readers()), DebriefFile::Data(dialect)] {
        let saved = finish_with_progress(options, async |job| file.save_in(&debrief, out, job).await)?;
        files.extend(saved.map(|file| file.to_string()));
    }
    let mut findings: Vec<String> = debrief.warnings.iter().map(ToString::to_string).collect();
    findings.extend(debrief.exhibits(None).into_iter().map(|exhibit| exhibit.headline));
    findings.extend(debrief.note_on_sample());
    let words = || format!("{}\n{}", lines(&findings), lines(files.iter().map(|file| say!("saved-as", file = file))));
    options.answer(|| json!({"findings": findings, "files": files}), words)
}
