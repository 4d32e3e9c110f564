//! Finds the problems of files of every kind, and of folders.

use std::sync::Arc;

use super::file_report::FileReport;
use crate::arena::pins::{self, Pinned};
use crate::arena::tournament::{self, Lineup, remarks};
use crate::base::job::{Job, finish};
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::base::{limits, yaml};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{ANY_GAME, Detail, Origin, Place, Source};
use crate::games::catalog::{self, AnyGame, HouseRules, Loader, Named, Resolved, Trial, game_file, market_file};
use crate::teach::game_lessons::{self, GameLesson};
use crate::teach::lessons::Lesson;

/// Keeps what many files have in common, so that the work grows in step with their number.
#[derive(Default)]
pub struct Inspection {
    loader: Loader,
    trials: Vec<Trial>,
}

impl Inspection {
    /// A path counts from `folder`.
    pub fn named(&mut self, name: &str, folder: &Location) -> Vec<FileReport> {
        let no_rules = HouseRules::default();
        let report = match catalog::resolve(name, folder) {
            Ok(Resolved::Player(Named::File(path))) => self.file(&path, &no_rules),
            Ok(Resolved::Player(named)) => self.strategy(name, named.source(), &no_rules),
            Ok(Resolved::Folder(folder)) => return self.folder(name, &folder),
            Err(_) if tournament::bundled_stems().iter().any(|stem| stem == name) => {
                FileReport::new(name, self.tournament(&folder.join(name)))
            }
            Err(_) if let Some(path) = game_file::locate(name, folder).filter(Location::is_file) => {
                self.file(&path, &no_rules)
            }
            Err(message) => FileReport::new(name, vec![Problem::error(name, None, message)]),
        };
        vec![report]
    }

    /// All that a tournament would read, and also the examples, blocks and lessons.
    fn folder(&mut self, name: &str, folder: &Location) -> Vec<FileReport> {
        let is_checked = |inner: &Location| {
            ["blocks", "examples", "lessons", game_file::FOLDER, market_file::FOLDER]
                .iter()
                .any(|name| inner.ends_with(name))
        };
        let contents = match catalog::walk(folder, |inner| tournament::is_own_folder(inner) && !is_checked(inner)) {
            Ok(contents) => contents,
            Err(problem) => return vec![FileReport::new(name, vec![problem])],
        };
        // Broken rules are reported with the files that they hold for.
        let rules = self.loader.rules(folder).unwrap_or_default();
        let mut reports: Vec<FileReport> = contents.yaml_files.iter().map(|path| self.file(path, &rules)).collect();
        // A tournament file says for itself what it skips. The rest of a workshop is nobody's entry.
        let entries = tournament::locate(folder);
        let skipped = contents.skipped.iter().filter(|(path, _)| path.starts_with(&entries));
        let skipped =
            skipped.map(|(path, reason)| (path.path_from(folder).unwrap_or(path.path()).display().to_string(), reason));
        let mut problems: Vec<Problem> =
            remarks::skipped(skipped).into_iter().map(|remark| Problem::warning(name, None, remark)).collect();
        problems.extend(for_other_games(&entries).map(|remark| Problem::warning(name, None, remark)));
        if reports.is_empty() {
            problems.push(Problem::error(name, None, text!("folder-without-files")));
        }
        if !problems.is_empty() {
            reports.push(FileReport::new(name, problems));
        }
        reports
    }

    /// `rules` hold on top of those of its own folder.
    fn file(&mut self, path: &Location, rules: &HouseRules) -> FileReport {
        let file = path.to_string();
        let root = match path.read_text().and_then(|content| yaml::parse(&file, &content)) {
            Ok(root) => root,
            Err(problem) => return FileReport::new(&file, vec![problem]),
        };
        let is_among_blocks = path.identity().folder().ends_with("blocks");
        let found = if HouseRules::is_file(path) {
            HouseRules::load(path).map(|_| Vec::new())
        } else if root.has_key("nodes") {
            return self.strategy(&file, Source::from_tree(Origin::File(path.to_owned()), &root).map(Arc::new), rules);
        } else if is_among_blocks || root.has_key("script") {
            check_block(path).map(|()| Vec::new())
        } else if path.identity().folder().ends_with(game_lessons::FOLDER) && root.has_key("goal") {
            check_game_lesson(path)
        } else if root.has_key("goal") {
            check_lesson(path)
        } else if catalog::is_tournament_file(path) {
            Ok(self.tournament(path))
        } else if market_file::is_file(path) {
            check_market(path)
        } else if game_file::is_file(path) {
            check_game(path)
        } else {
            return self.strategy(&file, Source::load(path).map(Arc::new), rules);
        };
        FileReport::new(&file, found.unwrap_or_else(|error| error.problems))
    }

    fn strategy(&mut self, file: &str, source: Result<Arc<Source>, Problem>, rules: &HouseRules) -> FileReport {
        let source = match source {
            Ok(source) => source,
            Err(problem) => return FileReport::new(file, vec![problem]),
        };
        let rules = match source.origin.folder().map(|folder| self.loader.rules(&folder)).transpose() {
            Ok(own) => own.unwrap_or_default().and(rules),
            Err(error) => return FileReport::new(file, error.problems),
        };
        let checked = rules.apply_to(self.loader.check(source.clone()));
        let mut report = FileReport::new(file, checked.problems());
        let (Some(strategy), Ok(game)) = (&checked.checked, catalog::game_of(&source)) else { return report };
        let trial = self.trial(&game);
        let near_copy = if report.has_errors() { None } else { rules.near_copy(strategy, trial) };
        let forfeit = finish(trial.find_forfeit(strategy, rules.max_steps, &Job::default()));
        report.problems.extend(broken_pins(strategy));
        for warning in [forfeit, near_copy].into_iter().flatten() {
            report.problems.push(Problem::warning(&source.label(), None, warning));
        }
        report.games = catalog::games_for(strategy);
        if source.document.game == ANY_GAME {
            let spec = PlayerSpec::Graph(strategy.clone());
            report.not_any_game = report.other_games().iter().find_map(|other| other.players.admit(&spec).err());
        }
        report
    }

    /// An entrant that would be left out is an error, though the rest would play.
    fn tournament(&mut self, path: &Location) -> Vec<Problem> {
        let file = path.to_string();
        let (setup, candidates) = match tournament::load(path) {
            Ok(loaded) => loaded,
            Err(error) => return error.problems,
        };
        let lineup = Lineup::new(&setup, candidates);
        let mut problems: Vec<Problem> = lineup.rejected.iter().flat_map(|one| one.error.problems.clone()).collect();
        let mut warnings = [&lineup.warnings[..], &lineup.likenesses].concat();
        let trial = self.trial(&setup.game);
        for entrant in &lineup.entrants {
            if let Some(strategy) = entrant.spec.checked()
                && let Some(forfeit) = finish(trial.find_forfeit(strategy, setup.rules.max_steps, &Job::default()))
            {
                warnings.push(text!("about-entrant", name = &entrant.name, message = forfeit));
            }
        }
        problems.extend(warnings.into_iter().map(|message| Problem::warning(&file, None, message)));
        // A workshop's is in order while it waits for hand-ins.
        let is_waiting = lineup.entrants.len() < 2 && !tournament::folders_in(path).is_empty();
        let problem = if is_waiting { Problem::warning } else { Problem::error };
        problems.extend(lineup.check_playable(&setup).err().map(|message| problem(&file, None, message)));
        problems
    }

    fn trial(&mut self, game: &AnyGame) -> &Trial {
        let place = self.trials.iter().position(|trial| trial.game == *game).unwrap_or_else(|| {
            self.trials.push(Trial::of(game));
            self.trials.len() - 1
        });
        &self.trials[place]
    }
}

/// Sound strategies that a tournament of their folder would leave out. A tournament file names its own.
fn for_other_games(entries: &Location) -> Option<Text> {
    if !entries.is_folder() {
        return None;
    }
    let (setup, candidates) = tournament::load(entries).ok()?;
    let unfit = candidates.iter().filter(|one| one.spec.is_ok() && one.admitted(&setup).is_err());
    let files: Vec<&str> = unfit.map(|one| one.file.as_str()).collect();
    (!files.is_empty()).then(|| text!("folder-other-games", game = setup.game.label(), files = files.join(", ")))
}

fn check_market(path: &Location) -> Result<Vec<Problem>> {
    let oddities = market_file::load(path)?.market().map(|market| market.scenario.oddities()).unwrap_or_default();
    Ok(oddities.into_iter().map(|oddity| Problem::warning(&path.to_string(), None, oddity)).collect())
}

fn check_game(path: &Location) -> Result<Vec<Problem>> {
    let game = game_file::load(path)?;
    let is_among_games = path.identity().folder().ends_with(game_file::FOLDER);
    let hidden = catalog::game(&path.stem()).ok().filter(|bundled| is_among_games && *bundled != game);
    let warning = hidden.map(|bundled| text!("game-hides-bundled", name = bundled.label()));
    Ok(warning.into_iter().map(|warning| Problem::warning(&path.to_string(), None, warning)).collect())
}

fn check_block(path: &Location) -> Result<()> {
    BlockLibrary::check_home_made(&path.to_string(), &path.stem(), &path.read_text()?)
}

/// A lesson's solution, if it has one, is really played.
fn check_lesson(path: &Location) -> Result<Vec<Problem>> {
    let lesson = Lesson::load(path)?;
    let Some(solution) = &lesson.solution else { return Ok(Vec::new()) };
    let solution = match catalog::check(Arc::new(solution.clone())).into_checked() {
        Ok(solution) => solution,
        // It has no file of its own, so they would bear the lesson's title.
        Err(error) => {
            let in_lesson = |problem| Problem { file: Some(path.to_string()), ..problem };
            return Ok(error.problems.into_iter().map(in_lesson).collect());
        }
    };
    match finish(lesson.judge(&solution, &Job::default())) {
        Some(assessment) if !assessment.is_solved => {
            Ok(vec![Problem::with_file(path, text!("lesson-unsolved", cause = assessment.message))])
        }
        _ => Ok(Vec::new()),
    }
}

/// Its solution must reach the goal, and the game that it begins with should not.
fn check_game_lesson(path: &Location) -> Result<Vec<Problem>> {
    let lesson = GameLesson::load(path)?;
    let judge = |game| finish(lesson.judge(game, &Job::default()));
    let mut problems = Vec::new();
    if let Some(judgement) = lesson.solution.as_ref().and_then(judge) {
        let unsolved = |cause: &Text| Problem::with_file(path, text!("lesson-unsolved", cause = cause.clone()));
        problems.extend(judgement.missing().map(unsolved));
    }
    if judge(&lesson.begin).is_some_and(|judgement| judgement.is_solved()) {
        problems.push(Problem::warning(&path.to_string(), None, text!("game-lesson-solved-already")));
    }
    Ok(problems)
}

/// A pin that does not hold is a warning: the strategy can still play.
fn broken_pins(strategy: &Checked) -> Vec<Problem> {
    let document = strategy.document();
    let results = finish(pins::check(strategy, limits::STEPS, &Job::default())).unwrap_or_default();
    let mut warnings = Vec::new();
    for (index, (pin, result)) in document.pins.iter().zip(results).enumerate() {
        let message = match (result.map_err(Text::from), Pinned::read(pin, &strategy.source)) {
            (Ok(true), _) => continue,
            (Ok(false), Ok(pinned)) => text!("pin-broken", moves = &pin.moves, wish = pinned.in_words()),
            (Err(cause), _) | (_, Err(cause)) => text!("pin-unknown", cause = cause),
        };
        let line = strategy.source.line(&Place::new(None, None, Detail::Pin(index)));
        warnings.push(Problem::warning(&strategy.source.label(), line, message));
    }
    warnings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::storage::Memory;
    use crate::testing::{file, user_of};

    #[test]
    fn checking_a_folder_lists_each_entry_only_a_few_times() {
        for place in ["in/#.yaml", "in/#/team.yaml"] {
            let listed = |count: usize| {
                let memory = Arc::new(Memory::new());
                let workshop = Location::new(memory.clone(), "/a/b/c");
                file(&workshop, "house-rules.yaml", "forbid: [search]");
                file(&workshop, "tournament.yaml", "players: [in]");
                for number in 0..count {
                    file(&workshop, &place.replace('#', &number.to_string()), &user_of("nobody"));
                }
                memory.take_entries_listed();
                assert_eq!(Inspection::default().named("c", &workshop.folder()).len(), count + 2);
                memory.take_entries_listed()
            };
            let (few, many) = (listed(20), listed(80));
            assert!(few < many && many <= 4 * few, "{place}: {few}, {many}");
        }
    }
}
