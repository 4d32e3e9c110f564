//! `playgraph new` and `playgraph progress`

use serde_json::{Value, json};

use super::arguments::{GameArgument, Options};
use super::terminal::{aligned, finish_with_progress, lines};
use crate::arena::analysis::Estimate;
use crate::arena::analysis::progress::{self, GAMES_EACH, Progress, TeamProgress};
use crate::arena::archive::{self, Saved};
use crate::arena::report::sections::{self, Part};
use crate::arena::workshop;
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::games::catalog::HouseRules;

pub fn create(folder: &Location, game: &GameArgument, options: &Options) -> Result<()> {
    let game = game.read([])?;
    let made: Vec<String> = workshop::create(folder, &game)?.iter().map(|path| path.to_string()).collect();
    let mut words = made.clone();
    let forbidden = HouseRules::for_new_workshop(&game).forbid;
    if !forbidden.is_empty() {
        words.push(say!("workshop-made", names = forbidden.join(", ")));
    }
    // With `./`, a folder cannot be taken for a command.
    let typed = folder.at(".").join(folder).to_string();
    words.push(say!("workshop-next", folder = if typed.contains(' ') { format!("\"{typed}\"") } else { typed }));
    options.answer(|| json!({"files": made}), || lines(words))
}

pub fn progress(paths: &[Location], options: &Options) -> Result<()> {
    let mut saved = Vec::new();
    let mut damaged = Vec::new();
    for path in paths {
        if let Some(folder) = archive::results_of(path) {
            saved.push(Saved::load(&folder)?);
            continue;
        }
        let folders = archive::results_in(path);
        if folders.is_empty() {
            return Err(Problem::with_file(path, text!("no-saved-results")).into());
        }
        for folder in folders {
            match Saved::load(&folder) {
                Ok(one) => saved.push(one),
                Err(error) => damaged.extend(error.problems),
            }
        }
    }
    if saved.is_empty() {
        return Err(damaged.into());
    }
    let saved: Vec<_> = saved.into_iter().map(|Saved { setup, lineup, .. }| (setup, lineup)).collect();
    let measured = finish_with_progress(options, async |job| progress::measure(&saved, job).await)?;
    let Some(progress) = measured else { return Ok(()) };
    let in_words = |part: &Part| match part {
        Part::Caption(words) | Part::Finding(words) | Part::Warning(words) => Some(format!("{words}\n")),
        Part::Table(table) => Some(aligned(table)),
        Part::Figure(_) => None,
    };
    let mut parts: Vec<String> = sections::of_progress(&progress).parts.iter().filter_map(in_words).collect();
    parts.extend(damaged.iter().map(|problem| say!("left-out", error = problem.to_string()) + "\n"));
    options.answer(|| progress_json(&progress, &damaged), || parts.join("\n"))
}

fn progress_json(progress: &Progress, damaged: &[Problem]) -> Value {
    let rejected = |problem: &Problem| json!({"file": problem.file, "error": problem.to_string()});
    let result = |result: &Estimate| json!({result.unit.name(): result.value, "interval": result.ends()});
    let team = |team: &TeamProgress| {
        let days: Vec<_> = team.results.iter().map(|day| day.as_ref().map(result)).collect();
        json!({"name": team.name, "results": days})
    };
    json!({
        "tournaments": progress.tournaments, "opponents": progress.opponents, "games": GAMES_EACH,
        "teams": progress.teams.iter().map(team).collect::<Vec<_>>(),
        "rejected": damaged.iter().map(rejected).collect::<Vec<_>>(),
    })
}
