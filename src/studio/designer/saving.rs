//! Starts, opens and saves games, and asks before anything would be lost.

use super::draft::Draft;
use super::filing::{Filing, Obstacle};
use super::message::{Message, Start, Tab};
use super::model::Design;
use super::state::{Designer, Question};
use crate::arena::workshop;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::{Language, Text, say, text};
use crate::games::catalog::{self, AnyGame, OwnGames};
use crate::games::defined::Definition;
use crate::games::defined::definition::{OWN_GAME, Words};
use crate::studio::reply::Reply;
use crate::studio::request::{Request, Screen};
use crate::studio::view::Mood;

impl Designer {
    pub(super) fn ask_to_start(&mut self, start: Start) -> Reply<Message> {
        if !self.has_changes() {
            return self.start(start);
        }
        self.question = Some(Question::SaveFirst(start));
        Reply::none()
    }

    fn start(&mut self, start: Start) -> Reply<Message> {
        self.question = None;
        let keeps_name = !matches!(start, Start::Variant(_));
        let (filing, game) = match start {
            Start::From(game) | Start::Variant(game) => (None, game),
            Start::File(file) => match Filing::open(&file) {
                // What is the leader's or another team's opens as a copy.
                Ok((filing, game)) => ((!workshop::is_anothers(&file, &self.folder)).then_some(filing), game),
                Err(error) => return Reply::tell(Mood::Bad, error),
            },
        };
        let Some(mut definition) = game.definition().cloned() else { return Reply::none() };
        if filing.is_none() {
            definition = self.derived_from(definition, game.is_own(), keeps_name);
        }
        self.tab = if filing.is_some() { Tab::Rules } else { Tab::Board };
        self.shared = filing.is_some().then_some(game);
        (self.filing, self.open, self.is_file_new) = (filing, None, false);
        self.saved = Some(definition.clone());
        self.design = Design::new(definition);
        Reply::none()
    }

    /// Under a name that no game of the folder has, and no bundled one.
    fn derived_from(&self, original: Definition, is_users: bool, keeps_name: bool) -> Definition {
        let name = original.name.text().map(|name| name.to_string()).unwrap_or_default();
        let wanted = match original.family {
            OWN_GAME if !is_users => say!("design-my-game"),
            _ if is_users && keeps_name => name,
            _ => say!("design-my-copy", name = name),
        };
        // A bundled game's description would soon be wrong.
        let about = if is_users { original.about.clone() } else { Words::default() };
        Definition { name: Words::same(&self.free_name(&wanted)), about, ..original }
    }

    /// With a number, if a game of the folder has that name.
    fn free_name(&self, wanted: &str) -> String {
        let titles: Vec<Text> = OwnGames::of(&self.folder).sound.iter().map(|(_, game)| game.title()).collect();
        let has = |title: &Text, name: &str| Language::ALL.iter().any(|language| title.in_language(*language) == name);
        let cut = |letters: usize| wanted.chars().take(letters).collect::<String>().trim_end().to_owned();
        let numbered = (2..).map(|number| format!("{} {number}", cut(Words::LONGEST_NAME - 5)));
        let mut names = [cut(Words::LONGEST_NAME)].into_iter().chain(numbered);
        names.find(|name| !titles.iter().any(|title| has(title, name))).unwrap_or_default()
    }

    pub(super) fn save(&mut self, then: Option<Start>) -> Reply<Message> {
        let Some(game) = self.design.game().cloned() else {
            return Reply::tell(Mood::Warning, text!("design-mend-first"));
        };
        match self.write(&game) {
            Ok(()) => self.tell_saved().and(self.go_on(then)),
            Err(Obstacle::Failed(problem)) => Reply::tell(Mood::Bad, problem),
            Err(obstacle) => {
                self.question = Some(Question::Replace(obstacle, then));
                Reply::none()
            }
        }
    }

    fn write(&mut self, game: &AnyGame) -> Result<(), Obstacle> {
        let filing = match &self.filing {
            Some(filing) if !self.has_changes() && filing.file.exists() => return Ok(()),
            Some(filing) => filing.save(game)?,
            None => Filing::create(&self.folder, game).map_err(Obstacle::Failed)?,
        };
        self.tie_to(filing);
        Ok(())
    }

    fn tie_to(&mut self, filing: Filing) {
        self.filing = Some(filing);
        self.saved = Some(self.design.definition());
    }

    fn tell_saved(&self) -> Reply<Message> {
        let Some(filing) = &self.filing else { return Reply::none() };
        let words = if self.is_in_browser() {
            text!("design-saved")
        } else {
            text!("saved-as", file = filing.file.to_string())
        };
        Reply::from(Request::GamesChanged).and(Reply::tell(Mood::Good, words))
    }

    fn go_on(&mut self, then: Option<Start>) -> Reply<Message> {
        self.question = None;
        then.map_or_else(Reply::none, |start| self.start(start))
    }

    pub(super) fn save_copy(&mut self) -> Reply<Message> {
        let then = if let Some(Question::Replace(_, then)) = self.question.take() { then } else { None };
        match self.write_copy() {
            Ok(()) => self.tell_saved().and(self.go_on(then)),
            Err(problem) => Reply::tell(Mood::Bad, problem),
        }
    }

    fn write_copy(&mut self) -> Result<(), Problem> {
        let copy = Definition { name: Words::same(&self.free_name(&self.name())), ..self.design.definition() };
        let playable = self.design.game().and_then(AnyGame::definition).cloned();
        let game = playable.and_then(|game| catalog::defined_game(Definition { name: copy.name.clone(), ..game }).ok());
        let game = game.ok_or_else(|| Problem::with_file(self.name(), text!("design-mend-first")))?;
        // The game keeps its name unless the copy is written.
        let filing = Filing::create(&self.folder, &game)?;
        self.design.replace(copy);
        self.tie_to(filing);
        Ok(())
    }

    pub(super) fn accept(&mut self) -> Reply<Message> {
        match self.question.take() {
            Some(Question::SaveFirst(start)) => self.save(Some(start)),
            Some(Question::Replace(_, then)) => {
                let Some((filing, game)) = self.filing.as_ref().zip(self.design.game()) else { return Reply::none() };
                match filing.replace(game) {
                    Ok(filing) => self.tie_to(filing),
                    Err(problem) => return Reply::tell(Mood::Bad, problem),
                }
                self.tell_saved().and(self.go_on(then))
            }
            _ => Reply::none(),
        }
    }

    pub(super) fn decline(&mut self) -> Reply<Message> {
        match self.question.take() {
            Some(Question::SaveFirst(start)) => self.start(start),
            _ => Reply::none(),
        }
    }

    /// Saves it first, where that needs no question, so that a strategy can name its file.
    pub(super) fn lead_on(&mut self, screen: Screen) -> Reply<Message> {
        let Some(game) = self.design.game().cloned() else { return Reply::none() };
        let saved = match self.write(&game) {
            Ok(()) => Request::GamesChanged.into(),
            Err(Obstacle::Failed(problem)) => Reply::tell(Mood::Warning, problem),
            Err(_) => Reply::none(),
        };
        self.shared = Some(game.clone());
        saved.and(Request::EnterGame(game, screen))
    }

    /// If someone else has changed the file, and nothing is unsaved here. A game whose file is gone stays on the screen.
    pub(super) fn take_in_file(&mut self) {
        self.filing.take_if(|filing| !filing.file.exists());
        let changed = self.filing.as_ref().filter(|filing| !self.has_changes() && filing.has_changed_on_disk());
        if let Some(Ok((filing, game))) = changed.map(|filing| Filing::open(&filing.file))
            && let Some(definition) = game.definition()
        {
            self.design.replace(definition.clone());
            self.tie_to(filing);
        }
    }

    /// Call it after every change.
    pub(super) fn keep(&mut self) -> Reply<Message> {
        let reply = if self.is_in_browser() { self.save_at_once() } else { Reply::none() };
        let draft = Draft::new(&self.design.definition(), self.filing.as_ref(), self.has_changes(), &self.folder);
        let before = self.draft.replace(draft.clone());
        let Some(keeper) = &self.keeper else { return reply };
        if before != self.draft {
            keeper.save(draft.has_changes.then_some(draft));
        }
        match keeper.take_failure() {
            Some(problem) => Reply::tell(Mood::Warning, text!("autosave-failed", cause = problem.to_string())),
            None => reply,
        }
    }

    /// Where a window would ask, a browser saves a copy.
    fn save_at_once(&mut self) -> Reply<Message> {
        self.failure = None;
        let Some(game) = self.design.game().filter(|_| self.has_changes()).cloned() else { return Reply::none() };
        let before = self.filing.clone();
        let outgrown = before
            .as_ref()
            .filter(|filing| self.is_file_new && !filing.has_changed_on_disk() && !is_named_after(&filing.file, &game));
        let mut reply = Reply::from(Request::GamesChanged);
        let written = match outgrown {
            Some(old) => Filing::create(&self.folder, &game).map(|new| {
                self.tie_to(new);
                let _ = old.file.remove_file();
            }),
            None => match self.write(&game) {
                Ok(()) => Ok(()),
                Err(Obstacle::Failed(problem)) => Err(problem),
                Err(_) => self.write_copy().map(|()| {
                    let file = before.as_ref().map(|filing| filing.file.file_name()).unwrap_or_default();
                    reply.requests.push(Request::Tell(
                        Mood::Tip,
                        text!("design-copied", file = file, name = self.name()).to_string(),
                    ));
                }),
            },
        };
        self.is_file_new |= before.is_none();
        self.failure = written.err();
        if self.failure.is_some() { Reply::none() } else { reply }
    }
}

/// With or without a number after it.
fn is_named_after(file: &Location, game: &AnyGame) -> bool {
    let is_number = |rest: &str| rest.strip_prefix('-').is_some_and(|number| number.parse::<u32>().is_ok());
    file.stem().strip_prefix(&game.stem()).is_some_and(|rest| rest.is_empty() || is_number(rest))
}
