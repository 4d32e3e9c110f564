//! Finds the problems of files of every kind, and of folders.

use std::sync::Arc;

use super::Verdict;
use crate::arena::pins::{self, Pinned};
use crate::arena::tournament::{self, Lineup, remarks};
use crate::base::job::Job;
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::base::{limits, yaml};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{ANY_GAME, Detail, Origin, Place, Source};
use crate::games::catalog::{self, AnyGame, HouseRules, Loader, Named, Resolved, Trial};
use crate::teach::lessons::Lesson;

/// Keeps what many files have in common, so that the work grows in step with their number.
#[derive(Default)]
pub struct Inspection {
    loader: Loader,
    trials: Vec<Trial>,
}

impl Inspection {
    /// A path counts from `folder`.
    pub fn named(&mut self, name: &str, folder: &Location) -> Vec<Verdict> {
        let no_rules = HouseRules::default();
        let verdict = match catalog::resolve(name, folder) {
            Ok(Resolved::Player(Named::File(path))) => self.file(&path, &no_rules),
            Ok(Resolved::Player(named)) => self.strategy(name, named.source(), &no_rules),
            Ok(Resolved::Folder(folder)) => return self.folder(name, &folder),
            Err(_) if tournament::bundled_stems().iter().any(|stem| stem == name) => {
                Verdict::new(name, self.tournament(&folder.join(name)))
            }
            Err(message) => Verdict::new(name, vec![Problem::error(name, None, message)]),
        };
        vec![verdict]
    }

    /// All that a tournament would read, and also the examples, blocks and lessons.
    fn folder(&mut self, name: &str, folder: &Location) -> Vec<Verdict> {
        let is_checked = |inner: &Location| ["blocks", "examples", "lessons"].iter().any(|name| inner.ends_with(name));
        let contents = match catalog::walk(folder, |inner| tournament::is_own_folder(inner) && !is_checked(inner)) {
            Ok(contents) => contents,
            Err(problem) => return vec![Verdict::new(name, vec![problem])],
        };
        // Broken rules are reported with the files that they hold for.
        let rules = self.loader.rules(folder).unwrap_or_default();
        let mut verdicts: Vec<Verdict> = contents.yaml_files.iter().map(|path| self.file(path, &rules)).collect();
        // A tournament file says for itself what it skips. The rest of a workshop is nobody's entry.
        let entries = tournament::locate(folder);
        let skipped = contents.skipped.iter().filter(|(path, _)| path.starts_with(&entries));
        let skipped =
            skipped.map(|(path, reason)| (path.path_from(folder).unwrap_or(path.path()).display().to_string(), reason));
        let mut problems: Vec<Problem> =
            remarks::skipped(skipped).into_iter().map(|remark| Problem::warning(name, None, remark)).collect();
        problems.extend(for_other_games(&entries).map(|remark| Problem::warning(name, None, remark)));
        if verdicts.is_empty() {
            problems.push(Problem::error(name, None, text!("folder-without-files")));
        }
        if !problems.is_empty() {
            verdicts.push(Verdict::new(name, problems));
        }
        verdicts
    }

    /// `rules` hold on top of those of its own folder.
    fn file(&mut self, path: &Location, rules: &HouseRules) -> Verdict {
        let file = path.to_string();
        let root = match path.read_text().and_then(|content| yaml::parse(&file, &content)) {
            Ok(root) => root,
            Err(problem) => return Verdict::new(&file, vec![problem]),
        };
        let is_among_blocks = path.identity().folder().ends_with("blocks");
        let found = if HouseRules::is_file(path) {
            HouseRules::load(path).map(|_| Vec::new())
        } else if root.has_key("nodes") {
            return self.strategy(&file, Source::from_tree(Origin::File(path.to_owned()), &root).map(Arc::new), rules);
        } else if is_among_blocks || root.has_key("script") {
            check_block(path).map(|()| Vec::new())
        } else if root.has_key("goal") {
            check_lesson(path)
        } else if catalog::is_tournament_file(path) {
            Ok(self.tournament(path))
        } else {
            return self.strategy(&file, Source::load(path).map(Arc::new), rules);
        };
        Verdict::new(&file, found.unwrap_or_else(|error| error.problems))
    }

    fn strategy(&mut self, file: &str, source: Result<Arc<Source>, Problem>, rules: &HouseRules) -> Verdict {
        let source = match source {
            Ok(source) => source,
            Err(problem) => return Verdict::new(file, vec![problem]),
        };
        let rules = match source.origin.folder().map(|folder| self.loader.rules(&folder)).transpose() {
            Ok(own) => own.unwrap_or_default().and(rules),
            Err(error) => return Verdict::new(file, error.problems),
        };
        let report = rules.apply_to(self.loader.check(source.clone()));
        let mut verdict = Verdict::new(file, report.problems());
        let (Some(strategy), Ok(game)) = (&report.checked, catalog::game_of(&source.document)) else { return verdict };
        let trial = self.trial(&game);
        let near_copy = if verdict.has_errors() { None } else { rules.near_copy(strategy, trial) };
        let warnings = trial.forfeit(strategy, rules.max_steps).into_iter().chain(near_copy);
        verdict.problems.extend(broken_pins(strategy));
        verdict.problems.extend(warnings.map(|message| Problem::warning(&source.label(), None, message)));
        verdict.games = catalog::games_for(strategy);
        if source.document.game == ANY_GAME {
            let spec = PlayerSpec::Graph(strategy.clone());
            let mut others = catalog::games().iter().filter(|other| !verdict.games.contains(other));
            verdict.not_any_game = others.find_map(|other| other.players.admit(&spec).err());
        }
        verdict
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
        let (mut warnings, trial) = ([&lineup.warnings[..], &lineup.near_copies].concat(), self.trial(&setup.game));
        for entrant in &lineup.entrants {
            let forfeit = entrant.spec.checked().and_then(|strategy| trial.forfeit(strategy, setup.rules.max_steps));
            warnings.extend(forfeit.map(|message| text!("about-entrant", name = &entrant.name, message = message)));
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
    let (setup, candidates) = entries.is_folder().then(|| tournament::load(entries))?.ok()?;
    let unfit = candidates.iter().filter(|one| one.spec.is_ok() && one.admitted(&setup).is_err());
    let files: Vec<&str> = unfit.map(|one| one.file.as_str()).collect();
    (!files.is_empty()).then(|| text!("folder-other-games", game = setup.game.name, files = files.join(", ")))
}

fn check_block(path: &Location) -> Result<()> {
    BlockLibrary::check_home_made(&path.to_string(), &path.stem(), &path.read_text()?)
}

/// A lesson's solution, if it has one, is really played.
fn check_lesson(path: &Location) -> Result<Vec<Problem>> {
    let lesson = Lesson::load(path)?;
    let Some(solution) = &lesson.solution else { return Ok(Vec::new()) };
    let verdict = crate::base::job::finish(
        lesson.judge(&catalog::check(Arc::new(solution.clone())).into_checked()?, &Job::default()),
    );
    let failure =
        verdict.filter(|verdict| !verdict.is_solved).map(|verdict| text!("lesson-unsolved", cause = verdict.message));
    Ok(failure.map(|message| Problem::with_file(path, message)).into_iter().collect())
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
