//! `playgraph check`

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::arguments::Options;
use crate::base::problem::{Error, Problem, Result, Severity};
use crate::base::store;
use crate::base::text::{Text, say, text};
use crate::catalog::{self, Named, Resolved};
use crate::tournament::{self, Lineup};

struct Verdict {
    file: String,
    problems: Vec<Problem>,
}

pub fn run(names: &[String], options: &Options) -> Result<()> {
    let verdicts: Vec<Verdict> = names.iter().flat_map(|name| check_named(name)).collect();
    options
        .answer(|| verdicts.iter().map(Verdict::json).collect(), || verdicts.iter().map(Verdict::words).collect())?;
    let error = Error::from(verdicts.into_iter().flat_map(|verdict| verdict.problems).collect::<Vec<_>>());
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
            Ok(files) => files.into_iter().map(check_file).collect(),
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
    let problems =
        if catalog::is_tournament_file(&path) { check_tournament(&path) } else { check_strategy(&Named::File(path)) };
    Verdict { file, problems }
}

fn check_strategy(named: &Named) -> Vec<Problem> {
    named.source().map_or_else(|problem| vec![problem], |source| catalog::check(source).problems())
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
    let warnings = left_out.chain(lineup.warnings.clone()).map(|message| Problem::warning(&file, None, message));
    warnings.chain(lineup.check_size(&setup).err().map(|message| Problem::error(&file, None, message))).collect()
}

impl Verdict {
    fn of(&self, severity: Severity) -> impl Iterator<Item = &Problem> {
        self.problems.iter().filter(move |problem| problem.severity == severity)
    }

    fn json(&self) -> Value {
        let list = |severity| -> Value {
            self.of(severity).map(|problem| json!({"file": problem.file, "line": problem.line, "message": problem.message.to_string()})).collect()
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
