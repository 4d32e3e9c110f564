//! `playgraph check`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use super::arguments::Options;
use crate::base::job::Job;
use crate::base::problem::{Error, Problem, Result, Severity};
use crate::base::text::{Text, say, text};
use crate::base::{limits, store};
use crate::catalog::{self, HouseRules, Named, Resolved};
use crate::lessons::Lesson;
use crate::pins::{self, Pinned};
use crate::strategy::check::Checked;
use crate::strategy::declaration::Shelf;
use crate::strategy::{Detail, Place};
use crate::tournament::{self, Lineup};

struct Verdict {
    file: String,
    problems: Vec<Problem>,
}

pub fn run(names: &[String], options: &Options) -> Result<()> {
    let verdicts: Vec<Verdict> = names.iter().flat_map(|name| check_named(name)).collect();
    options
        .answer(|| verdicts.iter().map(Verdict::json).collect(), || verdicts.iter().map(Verdict::words).collect())?;
    // A broken block's error also comes with each strategy that uses it.
    let mut said = std::collections::HashSet::new();
    let problems =
        verdicts.into_iter().flat_map(|verdict| verdict.problems).filter(|problem| said.insert(problem.to_string()));
    let error = Error::from(problems.collect::<Vec<_>>());
    if error.problems.is_empty() { Ok(()) } else { Err(error) }
}

fn check_named(name: &str) -> Vec<Verdict> {
    let lone = |problems| vec![Verdict { file: name.to_owned(), problems }];
    let refused = |message: Text| lone(vec![Problem::error(name, None, message)]);
    match catalog::resolve(name, Path::new("")) {
        Ok(Resolved::Player(Named::File(path))) => vec![check_file(path)],
        Ok(Resolved::Player(named)) => lone(check_strategy(&named)),
        Ok(Resolved::Folder(folder)) => match store::yaml_files(&folder) {
            Ok(files) if files.is_empty() => refused(text!("folder-without-files")),
            Ok(files) => {
                let inner = [Shelf::folder_in(&folder), folder.join("lessons")]
                    .map(|inner| store::yaml_files(&inner).unwrap_or_default());
                files.into_iter().chain(inner.concat()).map(check_file).collect()
            }
            Err(problem) => lone(vec![problem]),
        },
        Err(_) if tournament::bundled_stems().iter().any(|stem| stem == name) => {
            lone(check_tournament(Path::new(name)))
        }
        Err(message) => refused(message),
    }
}

fn check_file(path: PathBuf) -> Verdict {
    let file = path.display().to_string();
    let is_block =
        store::file_name(store::folder_of(&store::identity(&path))) == "blocks" && !catalog::has_key(&path, &["nodes"]);
    let problems = match () {
        _ if HouseRules::is_file(&path) => {
            HouseRules::load(&path).err().map(|error| error.problems).unwrap_or_default()
        }
        _ if is_block || catalog::has_key(&path, &["script"]) => {
            check_block(&path).err().map(|error| error.problems).unwrap_or_default()
        }
        _ if catalog::has_key(&path, &["goal"]) => check_lesson(&path).unwrap_or_else(|error| error.problems),
        _ if catalog::is_tournament_file(&path) => check_tournament(&path),
        _ => check_strategy(&Named::File(path)),
    };
    Verdict { file, problems }
}

fn check_block(path: &Path) -> Result<()> {
    Shelf::check_home_made(&path.display().to_string(), &store::stem(path), &store::read_text(path)?)
}

/// A lesson's solution, if it has one, is really played.
fn check_lesson(path: &Path) -> Result<Vec<Problem>> {
    let lesson = Lesson::load(path)?;
    let Some(solution) = &lesson.solution else { return Ok(Vec::new()) };
    let verdict = lesson.judge(&catalog::check(Arc::new(solution.clone())).into_checked()?, &Job::default());
    let failure =
        verdict.filter(|verdict| !verdict.is_solved).map(|verdict| text!("lesson-unsolved", cause = verdict.message));
    Ok(failure.map(|message| Problem::with_file(path, message)).into_iter().collect())
}

fn check_strategy(named: &Named) -> Vec<Problem> {
    let source = match named.source() {
        Ok(source) => source,
        Err(problem) => return vec![problem],
    };
    let rules = match source.origin.folder().map(HouseRules::of_folder).transpose() {
        Ok(rules) => rules.unwrap_or_default(),
        Err(error) => return error.problems,
    };
    let report = rules.apply_to(catalog::check(source.clone()));
    let warnings = report.checked.iter().flat_map(|strategy| {
        broken_pins(strategy)
            .into_iter()
            .chain(rules.failure_in_trial(strategy).map(|message| Problem::warning(&source.label(), None, message)))
    });
    report.problems().into_iter().chain(warnings).collect()
}

/// A pin that does not hold is a warning: the strategy can still play.
fn broken_pins(strategy: &Checked) -> Vec<Problem> {
    let (source, document) = (&strategy.source, strategy.document());
    let warning = |(index, verdict): (usize, Result<bool, Text>)| {
        let pin = &document.pins[index];
        let message = match verdict.and_then(|holds| Ok((holds, Pinned::read(pin, document)?))) {
            Ok((true, _)) => return None,
            Ok((false, pinned)) => text!("pin-broken", moves = &pin.moves, wish = pinned.wish()),
            Err(cause) => text!("pin-unknown", cause = cause),
        };
        Some(Problem::warning(&source.label(), source.line(&Place::new(None, None, Detail::Pin(index))), message))
    };
    pins::verdicts(strategy, limits::STEPS).into_iter().enumerate().filter_map(warning).collect()
}

/// An entrant that does not load is only a warning, since the rest would play.
fn check_tournament(path: &Path) -> Vec<Problem> {
    let file = path.display().to_string();
    let (setup, candidates) = match tournament::load(path) {
        Ok(loaded) => loaded,
        Err(error) => return error.problems,
    };
    let lineup = Lineup::new(&setup, candidates);
    let left_out = lineup.rejected.iter().map(|one| text!("left-out", error = one.error.to_string()));
    let overworked = lineup.entrants.iter().filter_map(|entrant| {
        Some(text!(
            "about-entrant",
            name = &entrant.name,
            message = setup.rules.failure_in_trial(entrant.recipe.checked()?)?
        ))
    });
    let warnings =
        left_out.chain(lineup.warnings.clone()).chain(overworked).map(|message| Problem::warning(&file, None, message));
    // A workshop's is in order while it waits for hand-ins.
    let is_waiting =
        lineup.entrants.len() < 2 && lineup.rejected.is_empty() && !tournament::folders_in(path).is_empty();
    let problem = if is_waiting { Problem::warning } else { Problem::error };
    warnings.chain(lineup.check_playable(&setup).err().map(|message| problem(&file, None, message))).collect()
}

impl Verdict {
    fn of(&self, severity: Severity) -> impl Iterator<Item = &Problem> {
        self.problems.iter().filter(move |problem| problem.severity == severity)
    }

    fn json(&self) -> Value {
        let list = |severity| -> Value {
            let entry = |Problem { file, line, message, .. }: &Problem| json!({"file": file, "line": line, "message": message.to_string()});
            self.of(severity).map(entry).collect()
        };
        json!({"file": self.file, "errors": list(Severity::Error), "warnings": list(Severity::Warning)})
    }

    /// The errors themselves follow on stderr.
    fn words(&self) -> String {
        let as_warning = |problem: &Problem| Problem {
            message: text!("warning", message = problem.message.clone()),
            ..problem.clone()
        };
        let warnings: String = self.of(Severity::Warning).map(|problem| format!("{}\n", as_warning(problem))).collect();
        let summary = match self.of(Severity::Error).count() {
            0 => say!("check-passed", file = &self.file),
            count => say!("check-failed", file = &self.file, count = count),
        };
        format!("{warnings}{summary}\n")
    }
}
