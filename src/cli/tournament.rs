//! `playgraph tournament`

use std::num::NonZeroUsize;

use super::arguments::{Options, TournamentArguments};
use super::terminal::{aligned, with_progress};
use crate::base::chance::Seed;
use crate::base::problem::{Problem, Result};
use crate::base::text::{say, text};
use crate::catalog;
use crate::report::{Folder, results_json, tables};
use crate::tournament::{self, Lineup, Results, System};

/// More pairings than this would push the table off the screen.
const MOST_PAIRINGS_SHOWN: usize = 28;

pub fn run(arguments: &TournamentArguments, options: &Options) -> Result<()> {
    let (mut setup, candidates) = tournament::load(&arguments.path)?;
    setup.seed = options.seed.map_or(setup.seed, Seed);
    if let Some(name) = &arguments.game {
        setup.game = catalog::game(name)?;
    }
    let lineup = Lineup::new(&setup, candidates);
    if let Err(message) = lineup.check_size(&setup) {
        let causes = lineup.rejected.iter().flat_map(|one| one.error.problems.clone());
        return Err(causes.chain([Problem::with_file(&arguments.path, message)]).collect::<Vec<_>>().into());
    }
    let mut folder =
        arguments.out.as_deref().map(|path| Folder::open(path, &setup, &lineup, arguments.overwrite)).transpose()?;
    let mut keep = |_, records: Vec<_>| folder.as_mut().map_or(Ok(()), |folder| folder.add_games(&records));
    let results =
        with_progress(|job| tournament::run(&setup, &lineup, options.threads.map(NonZeroUsize::get), job, &mut keep))?;
    let saved = folder.map_or(Ok(()), |folder| folder.finish(&results, arguments.csv));
    options.answer(|| results_json(&results), || in_words(&results))?;
    saved
}

fn in_words(results: &Results) -> String {
    let mut parts =
        vec![format!("{}\n{}\n", results.setup.name, results.summary()), aligned(&tables::standings(results))];
    if results.setup.system == System::Knockout || results.pairings.len() <= MOST_PAIRINGS_SHOWN {
        parts.push(aligned(&tables::pairings(results)));
    }
    let byes: Vec<&str> = results.byes().map(|entrant| results.name(entrant)).collect();
    parts.extend((!byes.is_empty()).then(|| say!("byes", names = byes.join(", ")) + "\n"));
    parts.extend(results.notes().iter().map(|note| format!("{note}\n")));
    let causes = results.lineup.rejected.iter().flat_map(|one| &one.error.problems);
    parts.push(causes.map(|problem| format!("{}\n", text!("left-out", error = problem.to_string()))).collect());
    parts.join("\n")
}
