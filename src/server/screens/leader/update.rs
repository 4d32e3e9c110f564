//! What each of the leader's messages does.

use std::time::Duration;

use super::deletion::Deletion;
use super::live;
use super::message::{AssignmentKind, Message, Question, Tab};
use super::sending::Sending;
use super::state::{Leader, OpenDialog};
use super::team_details::TeamDetails;
use super::tournament::{FORM_WIDTH, TournamentForm};
use crate::arena::archive::Dialect;
use crate::base::scene::Size;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::base::{limits, number};
use crate::games::catalog::{self, AnyGame};
use crate::server::class::User;
use crate::server::commands::{self, Command};
use crate::server::refusal::Refusal;
use crate::server::screens::{results, versions};
use crate::server::show;
use crate::server::study;
use crate::studio::desk::parts::Renaming;
use crate::studio::game_chooser::{self, GameChooser, Offers};
use crate::studio::host::Preferences;
use crate::studio::reply::{Effect, Focus, Reply};
use crate::studio::scenario::{self, Reach, ScenarioForm};
use crate::studio::tournament::slideshow;
use crate::studio::view::{DIALOG_FIELD, Mood};

const BETWEEN_TICKS: Duration = Duration::from_secs(15);
const MOST_PROBLEMS: usize = 5;

type Outcome = Result<Reply<Message>, Refusal>;

impl Leader {
    pub fn update(&mut self, message: Message) -> Vec<Effect<Message>> {
        self.language.make_current();
        let reply = self.handle(message).unwrap_or_else(|refusal| self.refuse(&refusal));
        reply.and(self.take_in_changes()).and(self.ticker.next(true, BETWEEN_TICKS, Message::Tick)).effects
    }

    fn handle(&mut self, message: Message) -> Outcome {
        match message {
            Message::ClassChanged => {}
            Message::Key(shortcut) if self.tab == Tab::Tournament && self.show().is_some() => {
                if let Some(message) = slideshow::key(shortcut) {
                    return self.handle(Message::Show(message));
                }
            }
            Message::Key(shortcut) if self.tab == Tab::Tournament => {
                return Ok(self.results.update(results::Message::Key(shortcut)).map(Message::Results));
            }
            Message::Key(shortcut) if self.tab == Tab::Live => return self.update_live(live::Message::Key(shortcut)),
            Message::Key(_) => {}
            Message::Resized(size) => {
                self.width = size.width;
                let beside_form = Size { width: (size.width - FORM_WIDTH).max(size.width / 2.0), ..size };
                return Ok(self.results.update(results::Message::Resized(beside_form)).map(Message::Results));
            }
            Message::Tick => self.ticker.has_come(),
            Message::Expire(number) => drop(self.toast.take_if(|_| number == self.toasts_shown)),

            Message::Go(tab) => {
                self.tab = tab;
                self.toast = None;
            }
            Message::Speak(language) => {
                self.language = language;
                language.make_current();
                self.preferences = Preferences::new(Some(language), self.preferences.is_dark);
                return Ok(Effect::KeepPreferences(self.preferences.clone()).into());
            }
            Message::Do(command) => return self.execute(command),
            Message::Open(question) => return self.open(question),
            Message::CloseDialog => self.dialog = None,

            Message::Pause(is_paused) => self.state.room.pause(is_paused),
            Message::PutOnProjector(shown) => self.state.room.put_on_projector(shown),
            Message::OpenProjector => {
                return Ok(Effect::OpenLink(self.state.invitation().projector_path(), None).into());
            }
            Message::Helped(team) => self.state.room.mark_as_helped(team),
            Message::ShowPart(part) => {
                if let Some(OpenDialog::Team(details)) = &mut self.dialog {
                    details.part = part;
                }
            }
            Message::TypeName(name) => {
                if let Some(OpenDialog::Rename { renaming, .. }) = &mut self.dialog {
                    *renaming = Renaming::to(name);
                }
            }
            Message::DownloadVersion(team, number) => {
                return Ok(Effect::OpenFile(versions::file(&self.state, User::Leader, team, number)?, None).into());
            }

            Message::ListAssignments(kind) => self.dialog = Some(OpenDialog::Send(Sending::new(kind, &self.state))),
            Message::ChooseAssignment(index) => {
                if let Some(OpenDialog::Send(sending)) = &mut self.dialog {
                    sending.chosen = Some(index);
                }
            }
            Message::Send => {
                if let Some(OpenDialog::Send(sending)) = &self.dialog
                    && let Some(assignment) = sending.assignment()?
                {
                    self.state.room.send(Some(assignment));
                    self.dialog = None;
                }
            }
            Message::StopSending => self.state.room.send(None),

            Message::Tournament(change) => self.tournament.change(change),
            Message::StartTournament => {
                let setup = self.tournament.settings(&self.snapshot.setup)?;
                return self.execute(Command::StartTournament(Box::new(setup)));
            }
            Message::StartAsShow => {
                let setup = self.tournament.settings(&self.snapshot.setup)?;
                return self.execute(Command::StartAsShow(Box::new(setup)));
            }
            Message::NewDraw => {
                self.tournament.draw_anew(&self.snapshot);
                return self.handle(Message::StartTournament);
            }
            Message::Results(message) => return Ok(self.results.update(message).map(Message::Results)),
            Message::Show(message) => return Ok(show::steer(&self.state, message).map(Message::Show)),

            Message::Live(message) => return self.update_live(message),

            Message::Study(change) => self.study.change(change),
            Message::DownloadStudies => return self.download_studies(),

            Message::Chooser(message) => return self.update_chooser(message),
            Message::Upload(piece) if matches!(self.dialog, Some(OpenDialog::Game(_))) => {
                return self.update_chooser(game_chooser::Message::Change(game_chooser::Change::Upload(piece)));
            }
            Message::Upload(piece) => {
                return self.update_scenario(scenario::Message::Change(scenario::Change::Upload(piece)));
            }
            Message::ChooseSize(notation) => {
                return self.execute(Command::ChangeGame(self.snapshot.setup.game.with_notation(&notation)?));
            }
            Message::Scenario(message) => return self.update_scenario(message),
            Message::TypeSteps(typed) => self.typed_steps = Some(typed),
            Message::ApplySteps => {
                if let Some(typed) = &self.typed_steps {
                    return self.execute(Command::LimitSteps(number::parse_whole(typed, 1, limits::STEPS)?));
                }
            }
        }
        Ok(Reply::none())
    }

    fn take_in_changes(&mut self) -> Reply<Message> {
        let before = std::mem::replace(&mut self.snapshot, self.state.snapshot());
        self.room = self.state.room.now();
        let class = &self.snapshot.class;
        if before.setup.game != self.snapshot.setup.game {
            self.tournament = TournamentForm::new(&self.snapshot.setup);
        }
        self.dialog.take_if(|dialog| dialog.team().is_some_and(|team| class.team(team).is_err()));
        if let Some(OpenDialog::Team(details)) = &mut self.dialog {
            details.follow(class, &self.state.store);
        }
        if self.tab == Tab::Room {
            self.thumbnails.follow(class, &self.room);
        }
        self.live.follow_class(&self.snapshot);
        self.results.update(results::Message::ClassChanged).map(Message::Results)
    }

    fn update_live(&mut self, message: live::Message) -> Outcome {
        match message {
            live::Message::ChooseGame => self.open(Question::Game),
            live::Message::ChooseScenario => self.open(Question::Scenario),
            _ => Ok(self.live.update(message)?.map(Message::Live)),
        }
    }

    fn execute(&mut self, command: Command) -> Outcome {
        commands::execute(&self.state, command.clone(), self.is_this_computer)?;
        self.dialog = None;
        self.toast = None;
        let news = match command {
            Command::LimitSteps(_) => {
                self.typed_steps = None;
                say!("limit-set")
            }
            Command::ChangeGame(game) => say!("leader-game-changed", game = game.full_title()),
            Command::DeleteClass => say!("leader-class-deleted"),
            _ => return Ok(Reply::none()),
        };
        self.show_toast(Mood::Good, vec![news]);
        Ok(Reply::after(Duration::from_secs(6), Message::Expire(self.toasts_shown)))
    }

    /// A refusal stays until it is closed, or a command succeeds.
    fn refuse(&mut self, refusal: &Refusal) -> Reply<Message> {
        if let Some(OpenDialog::Rename { renaming, .. }) = &mut self.dialog {
            renaming.complaint = Some(refusal.message());
            return Reply::none();
        }
        let problems = refusal.problems();
        let mut lines = vec![refusal.message().to_string()];
        lines.extend(problems.iter().take(MOST_PROBLEMS).map(ToString::to_string));
        if problems.len() > MOST_PROBLEMS {
            lines.push(say!("and-more", count = problems.len() - MOST_PROBLEMS));
        }
        self.show_toast(Mood::Bad, lines);
        Reply::none()
    }

    fn show_toast(&mut self, mood: Mood, lines: Vec<String>) {
        self.toast = Some((mood, lines));
        self.toasts_shown += 1;
    }

    fn open(&mut self, question: Question) -> Outcome {
        let class = &self.snapshot.class;
        self.toast = None;
        self.dialog = match question {
            Question::Team(team) => Some(OpenDialog::Team(TeamDetails::new(team))),
            Question::Rename(team) => {
                self.dialog = Some(OpenDialog::Rename { team, renaming: Renaming::to(class.team(team)?.name.clone()) });
                return Ok(Focus::Field(DIALOG_FIELD).into());
            }
            Question::LetBackIn(team) => {
                let code = self.state.change_blocking(|class, _| class.invite(team, true))?;
                Some(OpenDialog::ReturnCode { team, code })
            }
            Question::Remove(team) => Some(OpenDialog::Remove(team)),
            Question::Send => Some(OpenDialog::Send(Sending::new(AssignmentKind::Lesson, &self.state))),
            Question::Guide(guide) => Some(OpenDialog::Guide(guide)),
            Question::OtherDevice => Some(OpenDialog::OtherDevice),
            Question::EndStudy => Some(OpenDialog::EndStudy),
            Question::Game => {
                let offers = Offers { designer: false, links: false, transfers: true };
                let chooser = GameChooser::new(&self.snapshot.setup.game, &[], &self.state.store.workshop, offers);
                Some(OpenDialog::Game(Box::new(chooser)))
            }
            Question::BoardSize => Some(OpenDialog::BoardSize),
            Question::Scenario => {
                let game = &self.snapshot.setup.game;
                // With one "Apply", as a team has it. Here that is for the whole class.
                let reach = Reach { can_set_folder: false, is_in_browser: true };
                ScenarioForm::new(game, std::slice::from_ref(game), &self.state.store.workshop, reach)
                    .map(|form| OpenDialog::Scenario(Box::new(form)))
            }
            Question::DeleteClass => {
                commands::check_may_delete(self.is_this_computer)?;
                Some(OpenDialog::DeleteClass(Deletion::new(class, &self.state.store)))
            }
        };
        Ok(Reply::none())
    }

    fn update_chooser(&mut self, message: game_chooser::Message) -> Outcome {
        let Some(OpenDialog::Game(chooser)) = &mut self.dialog else { return Ok(Reply::none()) };
        let present = &self.snapshot.setup.game;
        // The game that is chosen already keeps its board and its scenario.
        let is_chosen = |game: &AnyGame| game.is_version_of(present) && catalog::bundled_games().contains(game);
        match message {
            game_chooser::Message::Choose(game) if !is_chosen(&game) => return self.execute(Command::ChangeGame(game)),
            game_chooser::Message::ChooseSize(notation) => {
                return self.execute(Command::ChangeGame(present.with_notation(&notation)?));
            }
            game_chooser::Message::Change(change) => return Ok(chooser.change(change).map(Message::Chooser)),
            _ => self.dialog = None,
        }
        Ok(Reply::none())
    }

    fn update_scenario(&mut self, message: scenario::Message) -> Outcome {
        let Some(OpenDialog::Scenario(form)) = &mut self.dialog else { return Ok(Reply::none()) };
        match message {
            scenario::Message::Close => self.dialog = None,
            scenario::Message::Change(change) => return Ok(form.change(change).map(Message::Scenario)),
            scenario::Message::Apply { .. } => {
                if let Some(game) = form.game() {
                    return self.execute(Command::ChangeGame(game));
                }
            }
        }
        Ok(Reply::none())
    }

    fn download_studies(&self) -> Outcome {
        let records = study::csv(&self.state.snapshot().class.studies, Dialect::of_language());
        let file = Location::in_memory().join("study.csv");
        file.write(records.map_err(|error| Refusal::ExportFailed { detail: error.to_string() })?)?;
        Ok(Effect::OpenFile(file, None).into())
    }
}
