//! The window's own way to pick a file, since a school computer may offer no other.

use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill};

use super::Message as Answer;
use crate::arena::archive;
use crate::arena::tournament;
use crate::arena::workshop::{self, Team, Unsaved, naming};
use crate::base::paths;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::{Text, printable, say, text};
use crate::engine::strategy::{Origin, Source, bundled};
use crate::games::catalog::{self, AnyGame, HouseRules};
use crate::studio::editor::Editor;
use crate::studio::request::Intent;
use crate::window::look::{GAP, TIGHT};
use crate::window::old::focus::DIALOG_FIELD;
use crate::window::old::{
    Dialog, Icon, Mood, body, button, choices, field, labelled, list_item, name_and_about, notice, quiet, scrolling,
    tool,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Open,
    SaveAs,
    HandIn,
    Picture,
    Tournament,
    Workshop,
}

#[derive(Clone, Debug)]
pub enum Message {
    Name(String),
    /// As typed. It is entered as soon as it names a folder.
    Folder(String),
    Enter(Location),
    Ending(&'static str),
    /// Makes the folder that is typed.
    MakeFolder,
}

pub struct Browser {
    pub purpose: Purpose,
    pub folder: Location,
    pub complaint: Option<String>,
    pub prefers_tournaments: bool,
    pub name: String,
    game: AnyGame,
    /// The folder that it began in. Only this one is made without asking, since nobody typed it.
    offered: Location,
    typed_folder: String,
    ending: &'static str,
    folders: Vec<Location>,
    /// With the names inside them.
    files: Vec<(Location, String)>,
    /// With their names, and what kind each is.
    tournaments: Vec<(Location, String, String)>,
    /// What is on offer from elsewhere, such as the workshop's examples and unsaved work from other computers.
    extras: Vec<(Intent, String, String)>,
    is_workshop: bool,
}

impl Browser {
    pub fn new(purpose: Purpose, folder: &Location, editor: &Editor) -> Self {
        let name = &editor.document().name;
        let is_original = !matches!(editor.origin(), Origin::File(_))
            && bundled::all().values().any(|source| source.document.name == *name);
        let name = match purpose {
            Purpose::Workshop => say!("workshop"),
            Purpose::Picture => name.clone(),
            // Every team would be offered the same one.
            Purpose::HandIn if is_original || *name == say!("my-strategy") => String::new(),
            _ if is_original => say!("my-version", name = name),
            _ => name.clone(),
        };
        let ending = if purpose == Purpose::Picture { "png" } else { "yaml" };
        let (folders, files, tournaments) = Default::default();
        let class = workshop::class_folder(folder);
        let offered = match purpose {
            Purpose::HandIn => workshop::around(&class).join(tournament::HAND_INS),
            Purpose::Workshop if workshop::is_set_up(&class) => class.folder().to_owned(),
            _ => folder.to_owned(),
        };
        let mut browser = Self {
            offered: offered.clone(),
            extras: if purpose == Purpose::Open { extras(folder, &class) } else { Vec::new() },
            purpose,
            folder: folder.clone(),
            complaint: None,
            prefers_tournaments: false,
            game: editor.game.clone(),
            typed_folder: String::new(),
            name,
            ending,
            folders,
            files,
            tournaments,
            is_workshop: false,
        };
        browser.update(Message::Enter(offered));
        browser
    }

    pub fn update(&mut self, message: Message) {
        self.complaint = None;
        match message {
            Message::Name(name) => self.name = name,
            Message::Ending(ending) => self.ending = ending,
            Message::MakeFolder => {
                let failure = self.folder.make_folder().err();
                self.complaint = failure.map(|error| Problem::cannot_write(&self.folder, &error).to_string());
            }
            Message::Enter(folder) => self.update(Message::Folder(folder.to_string())),
            Message::Folder(typed) => {
                (self.folder, self.typed_folder) = (self.folder.at(typed.trim()), typed);
                let entries = self.folder.visible_entries().unwrap_or_default();
                self.is_workshop = tournament::locate(&self.folder) != self.folder;
                let named = |path: Location| {
                    let name = Source::load(&path)
                        .map_or_else(|problem| problem.message.to_string(), |source| source.document.name.clone());
                    (path, name)
                };
                let files = catalog::strategy_files(&self.folder)
                    .unwrap_or_default()
                    .into_iter()
                    .filter(|_| self.purpose == Purpose::Open);
                let is_tournament = |path: &&Location| {
                    archive::results_of(path).as_ref() == Some(*path)
                        || workshop::is_set_up(path)
                        || (path.is_yaml() && catalog::is_tournament_file(path))
                };
                let tournaments: Vec<Location> =
                    entries.iter().filter(|_| self.purpose == Purpose::Open).filter(is_tournament).cloned().collect();
                (self.folders, self.files) = (
                    entries.into_iter().filter(|path| path.is_folder() && !tournaments.contains(path)).collect(),
                    files.map(named).collect(),
                );
                self.tournaments = tournaments.into_iter().map(described).collect();
            }
        }
    }

    /// The strategy's name in the file that is written.
    pub fn new_name(&self) -> Option<String> {
        naming::accept(&self.name).ok().filter(|_| self.purpose == Purpose::SaveAs)
    }

    pub fn is_in_offered_folder(&self) -> bool {
        self.folder == self.offered
    }

    fn lacks_folder(&self) -> bool {
        !self.is_in_offered_folder() && !self.folder.is_folder()
    }

    pub fn target(&self) -> Result<Location, Text> {
        let name = naming::accept(&self.name)?;
        let stem = paths::safe_stem(&name);
        if self.lacks_folder() {
            return Err(text!("no-such-folder", folder = self.folder.to_string()));
        }
        if self.purpose == Purpose::Workshop {
            return Ok(self.folder.join(naming::folder_name(&name)));
        }
        // A file of that name would take the bundled strategy's place for all its neighbours.
        if self.purpose != Purpose::Picture
            && (bundled::all().contains_key(&stem) || format!("{stem}.yaml") == HouseRules::FILE)
        {
            return Err(text!("name-is-bundled", name = name));
        }
        Ok(self.folder.join(format!("{stem}.{}", self.ending)))
    }

    pub fn dialog(&self) -> Dialog<'_, Answer> {
        let up = self.folder.parent().map(|parent| Answer::Browser(Message::Enter(parent.to_owned())));
        let path = field("", &self.typed_folder, false, |typed| Answer::Browser(Message::Folder(typed)));
        let place =
            labelled(say!("folder"), row![path, tool(Icon::Up, say!("folder-up"), up)].spacing(TIGHT).align_y(Center));
        let folders = self.folders.iter().map(|folder| {
            let line = row![Icon::Folder.view(), body(printable(&folder.file_name()))].spacing(GAP).align_y(Center);
            list_item(line, false, Answer::Browser(Message::Enter(folder.clone()))).into()
        });
        if self.purpose == Purpose::Open {
            return self.for_opening(place.into(), folders.collect());
        }
        let name = field("", &self.name, false, |name| Answer::Browser(Message::Name(name)))
            .id(DIALOG_FIELD)
            .on_submit(Answer::Accept);
        let is_workshop = self.purpose == Purpose::Workshop;
        // An entry gets the first file name that is free.
        let file = self.target().ok().filter(|_| self.purpose != Purpose::HandIn).map(|path| match path.file_name() {
            name if is_workshop => quiet(say!("folder-is", folder = name)),
            name => quiet(say!("file-is", file = name)),
        });
        let endings = ["png", "svg"]
            .map(|ending| (ending.to_uppercase(), ending == self.ending, Answer::Browser(Message::Ending(ending))));
        let content = column![
            (self.purpose == Purpose::HandIn).then(|| body(say!("hand-in-about"))),
            is_workshop.then(|| body(say!("new-workshop-about", game = self.game.title()))),
            labelled(if self.purpose == Purpose::HandIn { say!("team-name") } else { say!("name") }, name).push(file),
            (self.purpose == Purpose::Picture).then(|| choices(endings)),
            place,
            (!self.folders.is_empty()).then(|| scrolling(Column::with_children(folders)).height(100)),
            self.complaint.as_ref().map(|complaint| notice(Mood::Bad, body(complaint)).width(Fill)),
        ];
        let title = match self.purpose {
            Purpose::HandIn => say!("hand-in"),
            Purpose::Picture => say!("save-picture"),
            Purpose::Tournament => say!("save-tournament"),
            Purpose::Workshop => say!("new-workshop"),
            _ => say!("save-title"),
        };
        let by_server = (self.purpose == Purpose::HandIn).then(|| button(say!("use-class-server"), Answer::JoinClass));
        // A new folder would be of no use for a hand-in, since nobody looks there.
        let can_make = self.purpose != Purpose::HandIn && self.complaint.is_some() && self.lacks_folder();
        let make = can_make.then(|| button(say!("make-folder"), Answer::Browser(Message::MakeFolder)));
        let accept = match self.purpose {
            Purpose::Workshop => say!("create"),
            Purpose::HandIn => say!("hand-in-now"),
            _ => say!("save"),
        };
        by_server
            .into_iter()
            .chain(make)
            .fold(Dialog::new(title, content.spacing(GAP), Answer::Cancel), Dialog::button)
            .button(button(say!("cancel"), Answer::Cancel))
            .button(button(accept, Answer::Accept).primary())
    }

    fn for_opening<'a>(&'a self, place: Element<'a, Answer>, folders: Vec<Element<'a, Answer>>) -> Dialog<'a, Answer> {
        let files = self.files.iter().map(|(path, name)| {
            list_item(
                name_and_about(name, &printable(&path.file_name())),
                false,
                Answer::Do(Intent::OpenFile(path.clone())),
            )
            .into()
        });
        let tournaments = self.tournaments.iter().map(|(path, name, kind)| {
            list_item(name_and_about(name, kind), false, Answer::OpenTournament(path.clone())).into()
        });
        let extras = self.extras.iter().filter(|_| self.is_in_offered_folder()).map(|(intent, name, about)| {
            list_item(name_and_about(name, about), false, Answer::Do(intent.clone())).into()
        });
        let nothing = (self.files.is_empty() && self.tournaments.is_empty()).then(|| quiet(say!("no-strategies-here")));
        let own = column![
            place,
            scrolling(Column::with_children(tournaments.chain(files)).push(nothing).extend(extras).extend(folders))
                .height(340)
        ]
        .spacing(GAP);
        let bundled = catalog::bundled(&self.game).map(|source| {
            let about = source.about().unwrap_or_default();
            list_item(
                name_and_about(&source.document.name, &about),
                false,
                Answer::Do(Intent::OpenBundled(source.clone())),
            )
            .into()
        });
        let fields = tournament::bundled(&self.game).into_iter().map(|(stem, name)| {
            list_item(
                name_and_about(&name, &say!("screen-tournament")),
                false,
                Answer::OpenTournament(self.folder.at(stem)),
            )
            .into()
        });
        let mut lists: [Vec<Element<'a, Answer>>; 2] = [bundled.collect(), fields.collect()];
        lists.rotate_left(self.prefers_tournaments.into());
        let bundled = scrolling(Column::with_children(lists.into_iter().flatten())).height(378);
        let bundled = labelled(say!("group-bundled"), bundled).width(290);
        let has_field = self.files.len() >= 2 || self.is_workshop;
        let as_tournament = has_field.then(|| button(say!("folder-as-tournament"), Answer::Accept));
        let dialog = Dialog::new(say!("open-title"), row![own, bundled].spacing(24), Answer::Cancel).width(780.0);
        as_tournament.into_iter().fold(dialog, Dialog::button).button(button(say!("cancel"), Answer::Cancel))
    }
}

fn described(path: Location) -> (Location, String, String) {
    let file = printable(&path.file_name());
    let (name, kind) = match path.is_folder() {
        true if workshop::is_set_up(&path) => (workshop::name_of(&path), say!("workshop")),
        true => (file, say!("kind-results")),
        false => (file, say!("kind-tournament")),
    };
    (path, name, kind)
}

/// A team's folder does not hold the examples, so they are listed with it.
fn extras(own: &Location, class: &Location) -> Vec<(Intent, String, String)> {
    let mut extras = Vec::new();
    for unsaved in Unsaved::from_other_computers(own) {
        let about = say!("unsaved-on", computer = unsaved.other_computer.clone().unwrap_or_default());
        extras.push((Intent::Recover(unsaved.path().to_owned()), unsaved.source.document.name.clone(), about));
    }
    let Some(team) = Team::of(own) else { return extras };
    let examples = catalog::strategy_files(&class.join(workshop::EXAMPLES)).unwrap_or_default();
    for (paths, kind) in [(team.earlier_strategies(), say!("kind-earlier")), (examples, say!("kind-example"))] {
        for path in paths {
            let name = Source::load(&path).map_or_else(|_| path.stem(), |source| source.document.name.clone());
            extras.push((Intent::OpenFile(path), printable(&name), kind.clone()));
        }
    }
    extras
}
