//! `playgraph tournament`

use super::arguments::{GameArgument, Options, TournamentArguments};
use super::terminal::{aligned, print, with_progress};
use crate::arena::archive::{self, Folder, ResultsJson};
use crate::arena::report::{business, save_page, tables};
use crate::arena::tournament::{self, Lineup, Results, Setup, System};
use crate::base::chance::Seed;
use crate::base::problem::{Error, Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{say, text};

/// More pairings than this would push the table off the screen.
const MOST_PAIRINGS_SHOWN: usize = 28;

pub fn run(arguments: &TournamentArguments, options: &Options) -> Result<()> {
    let path = &arguments.path;
    if archive::results_of(path).is_some() && tournament::locate(path) == *path && !tournament::is_collection(path) {
        return Err(Problem::with_file(&arguments.path, text!("results-not-tournament")).into());
    }
    let (setup, lineup) = load(&arguments.path, &arguments.game, options)?;
    let mut folder =
        arguments.out.as_ref().map(|path| Folder::open(path, &setup, &lineup, arguments.overwrite)).transpose()?;
    let results =
        with_progress(options, |job| crate::base::job::finish(tournament::run(&setup, &lineup, job, &mut folder)))?;
    let saved = folder.map(|folder| folder.finish(&results, arguments.csv));
    let page = arguments.out.as_ref().map(|out| {
        with_progress(options, |job| crate::base::job::finish(save_page(&results, None, &out.join(archive::PAGE), job)))
    });
    print(&match options.json {
        true => serde_json::to_string(&ResultsJson(&results))
            .map_err(|error| text!("io-other", detail = error.to_string()))?,
        false => in_words(&results),
    })?;
    let problems: Vec<Problem> =
        [saved, page].into_iter().flatten().filter_map(Result::err).flat_map(|error| error.problems).collect();
    Error::unless_none(problems)
}

pub fn load(path: &Location, game: &GameArgument, options: &Options) -> Result<(Setup, Lineup)> {
    let (setup, candidates) = tournament::load(path)?;
    let setup = adjusted(setup, game, options)?;
    let setup = Setup { game: game.read_for_tournament(path, &setup.game)?, ..setup };
    let lineup = Lineup::new(&setup, candidates);
    if let Err(message) = lineup.check_playable(&setup) {
        let causes = lineup.rejected.iter().flat_map(|one| one.error.problems.clone());
        // What was skipped may be why there are too few.
        let skipped = lineup.warnings.iter().map(|remark| Problem::with_file(path, remark.clone()));
        let causes = causes.chain(skipped.filter(|_| lineup.entrants.len() < 2));
        return Err(causes.chain([Problem::with_file(path, message)]).collect::<Vec<_>>().into());
    }
    Ok((setup, lineup))
}

pub fn adjusted(setup: Setup, game: &GameArgument, options: &Options) -> Result<Setup> {
    Ok(Setup { seed: options.seed.map_or(setup.seed, Seed), game: game.in_place_of(&setup.game)?, ..setup })
}

fn in_words(results: &Results) -> String {
    let mut parts =
        vec![format!("{}\n{}\n", results.setup.name, results.summary()), aligned(&tables::standings(results))];
    if results.setup.system == System::Knockout || results.pairings.len() <= MOST_PAIRINGS_SHOWN {
        parts.push(aligned(&tables::pairings(results, 0)));
    }
    let byes: Vec<&str> = results.byes().map(|entrant| results.name(entrant)).collect();
    parts.extend((!byes.is_empty()).then(|| say!("byes", names = byes.join(", ")) + "\n"));
    parts.extend(
        results
            .findings()
            .into_iter()
            .chain(results.setup.game.scenario().into_iter().flat_map(business::yardsticks))
            .chain(results.notes())
            .chain(results.lineup.near_copies.clone())
            .map(|note| format!("{note}\n")),
    );
    let causes = results.lineup.rejected.iter().flat_map(|one| &one.error.problems);
    parts.push(causes.map(|problem| format!("{}\n", text!("left-out", error = problem.to_string()))).collect());
    parts.join("\n")
}
