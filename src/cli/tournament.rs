//! `playgraph tournament`

use super::arguments::{GameArgument, Options, TournamentArguments};
use super::terminal::{aligned, finish_with_progress, print};
use crate::arena::archive::{self, OnFailure, ResultsJson, SaveOptions};
use crate::arena::report::{business, tables};
use crate::arena::tournament::{self, Lineup, Results, Setup, System};
use crate::base::chance::Seed;
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{Text, say, text};

/// More pairings than this would push the table off the screen.
const MOST_PAIRINGS_SHOWN: usize = 28;

pub fn run(arguments: &TournamentArguments, options: &Options) -> Result<()> {
    let path = &arguments.path;
    if archive::results_of(path).is_some() && tournament::locate(path) == *path && !tournament::is_collection(path) {
        return Err(Problem::with_file(&arguments.path, text!("results-not-tournament")).into());
    }
    let (setup, lineup) = load(&arguments.path, &arguments.game, options, Lineup::check_playable)?;
    let saving = SaveOptions {
        folder: arguments.out.clone(),
        overwrite: arguments.overwrite,
        dialect: arguments.csv,
        writes_page: true,
        on_failure: OnFailure::Stop,
    };
    let run =
        finish_with_progress(options, async |job| archive::run_and_save(&setup, &lineup, saving, &mut (), job).await)?;
    if options.json {
        let json = serde_json::to_string(&ResultsJson(&run.results));
        print(&json.map_err(|error| text!("io-other", detail = error.to_string()))?)?;
    } else {
        print(&in_words(&run.results))?;
    }
    run.save_error.map_or(Ok(()), Err)
}

/// Says why a field will not do for a command.
pub type FieldCheck = fn(&Lineup, &Setup) -> Result<(), Text>;

pub fn load(path: &Location, game: &GameArgument, options: &Options, check: FieldCheck) -> Result<(Setup, Lineup)> {
    let (setup, candidates) = tournament::load(path)?;
    let setup = adjusted(setup, game, options)?;
    let setup = Setup { game: game.read_for_tournament(path, &setup.game)?, ..setup };
    let lineup = Lineup::new(&setup, candidates);
    if let Err(message) = check(&lineup, &setup) {
        let mut problems: Vec<Problem> = lineup.rejected.iter().flat_map(|one| one.error.problems.clone()).collect();
        if lineup.entrants.len() < setup.seats() {
            // What was skipped may be why there are too few.
            problems.extend(lineup.warnings.iter().map(|remark| Problem::with_file(path, remark.clone())));
        }
        problems.push(Problem::with_file(path, message));
        return Err(problems.into());
    }
    Ok((setup, lineup))
}

pub fn adjusted(setup: Setup, game: &GameArgument, options: &Options) -> Result<Setup> {
    Ok(Setup { seed: options.seed.map_or(setup.seed, Seed), game: game.in_place_of(&setup.game)?, ..setup })
}

fn in_words(results: &Results) -> String {
    let mut parts = vec![
        format!("{}\n{}\n", results.setup.name, results.summary_with_seed()),
        aligned(&tables::standings(results)),
    ];
    if results.setup.system == System::Knockout || results.pairings.len() <= MOST_PAIRINGS_SHOWN {
        parts.push(aligned(&tables::pairings(results, 0)));
    }
    let byes: Vec<&str> = results.byes().map(|entrant| results.name(entrant)).collect();
    if !byes.is_empty() {
        parts.push(say!("byes", names = byes.join(", ")) + "\n");
    }
    let mut notes = results.findings();
    if let Some(market) = results.setup.game.market() {
        notes.extend(business::yardsticks(&market.scenario));
    }
    for note in results.notes() {
        let is_about_repeats = note.key() == "note-repeats";
        notes.push(if is_about_repeats { text!("note-repeats-in-file", note = note) } else { note });
    }
    notes.extend(results.lineup.likenesses.iter().cloned());
    parts.extend(notes.iter().map(|note| format!("{note}\n")));
    let causes = results.lineup.rejected.iter().flat_map(|one| &one.error.problems);
    parts.push(causes.map(|problem| format!("{}\n", text!("left-out", error = problem.to_string()))).collect());
    parts.join("\n")
}
