//! The studio's own way to pick a file, since a school computer may offer no other.

use super::listing::{self, Item, Listing};
use crate::arena::tournament;
use crate::arena::workshop::{self, naming};
use crate::base::paths;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::{Text, say, text};
use crate::engine::strategy::{Origin, bundled};
use crate::games::catalog::{AnyGame, HouseRules};
use crate::studio::editor::Editor;
use crate::studio::request::Intent;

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
    pub game: AnyGame,
    pub name: String,
    pub ending: &'static str,
    pub folder: Location,
    pub typed_folder: String,
    /// The folder that it began in. Only this one is made without asking, since nobody typed it.
    offered: Location,
    pub listing: Listing,
    /// Listed with the folder that it began in.
    pub from_elsewhere: Vec<Item<Intent>>,
    pub has_tournament_file: bool,
    pub prefers_tournaments: bool,
    pub complaint: Option<String>,
}

impl Browser {
    pub fn new(purpose: Purpose, folder: &Location, editor: &Editor) -> Self {
        let class = workshop::class_folder(folder);
        let offered = match purpose {
            Purpose::HandIn => workshop::around(&class).join(tournament::HAND_INS),
            Purpose::Workshop if workshop::is_set_up(&class) => class.folder(),
            _ => folder.clone(),
        };
        let mut browser = Self {
            purpose,
            game: editor.game.clone(),
            name: offered_name(purpose, editor),
            ending: if purpose == Purpose::Picture { "png" } else { "yaml" },
            folder: folder.clone(),
            typed_folder: String::new(),
            offered: offered.clone(),
            listing: Listing::default(),
            from_elsewhere: if purpose == Purpose::Open { listing::from_elsewhere(folder) } else { Vec::new() },
            has_tournament_file: false,
            prefers_tournaments: false,
            complaint: None,
        };
        browser.go_to(offered.to_string());
        browser
    }

    pub fn update(&mut self, message: Message) {
        self.complaint = None;
        match message {
            Message::Name(name) => self.name = name,
            Message::Ending(ending) => self.ending = ending,
            Message::MakeFolder => {
                if let Err(error) = self.folder.make_folder() {
                    self.complaint = Some(Problem::cannot_write(&self.folder, &error).to_string());
                }
            }
            Message::Enter(folder) => self.go_to(folder.to_string()),
            Message::Folder(typed) => self.go_to(typed),
        }
    }

    fn go_to(&mut self, typed_folder: String) {
        self.folder = self.folder.at(typed_folder.trim());
        self.typed_folder = typed_folder;
        self.has_tournament_file = tournament::locate(&self.folder) != self.folder;
        self.listing = match self.purpose {
            Purpose::Open => Listing::of_everything(&self.folder),
            _ => Listing::of_folders(&self.folder),
        };
    }

    pub fn accepted_name(&self) -> Result<String, Text> {
        naming::accept(&self.name)
    }

    pub fn is_in_offered_folder(&self) -> bool {
        self.folder == self.offered
    }

    pub fn lacks_folder(&self) -> bool {
        !self.is_in_offered_folder() && !self.folder.is_folder()
    }

    /// The file or folder that is to be made, or why there can be none.
    pub fn target(&self) -> Result<Location, Text> {
        let name = self.accepted_name()?;
        if self.lacks_folder() {
            return Err(text!("no-such-folder", folder = self.folder.to_string()));
        }
        if self.purpose == Purpose::Workshop {
            return Ok(self.folder.join(naming::folder_name(&name)));
        }
        let stem = paths::safe_stem(&name);
        // A file of that name would take the bundled strategy's place for all its neighbours.
        let is_reserved = bundled::all().contains_key(&stem) || format!("{stem}.yaml") == HouseRules::FILE;
        if is_reserved && self.purpose != Purpose::Picture {
            return Err(text!("name-is-bundled", name = name));
        }
        Ok(self.folder.join(format!("{stem}.{}", self.ending)))
    }
}

fn offered_name(purpose: Purpose, editor: &Editor) -> String {
    let name = &editor.document().name;
    let has_file = matches!(editor.origin(), Origin::File(_));
    let is_original = !has_file && bundled::all().values().any(|source| source.document.name == *name);
    match purpose {
        Purpose::Workshop => say!("workshop"),
        Purpose::Picture => name.clone(),
        // Every team would be offered the same one.
        Purpose::HandIn if is_original || *name == say!("my-strategy") => String::new(),
        _ if is_original => say!("my-version", name = name),
        _ => name.clone(),
    }
}
