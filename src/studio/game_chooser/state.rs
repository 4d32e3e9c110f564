//! The games on offer, and what can be done with a folder's own.

use super::sample::sample_moves;
use crate::base::encoding;
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{Text, printable, text};
use crate::engine::game::Move;
use crate::engine::strategy::Source;
use crate::games::catalog::{self, AnyGame, OwnGames, game_file};
use crate::studio::host::UploadPiece;
use crate::studio::reply::{Effect, Reply};
use crate::studio::view::Mood;

/// Whoever holds the chooser answers all but `Change`.
#[derive(Clone, Debug)]
pub enum Message {
    Choose(AnyGame),
    /// The present game on another board, by its notation.
    ChooseSize(String),
    Invent,
    ChangeRules,
    Share(AnyGame),
    Close,
    Change(Change),
}

#[derive(Clone, Debug)]
pub enum Change {
    /// One that came with a link, a strategy or a class.
    Keep(AnyGame),
    Download(AnyGame),
    /// The browser asks for a file by itself.
    ChooseUpload,
    Upload(UploadPiece),
    AskToDelete(Option<Location>),
    Delete(Location),
    /// What is wrong with a file.
    Explain(Problem),
}

/// What its host can do.
#[derive(Clone, Copy)]
pub struct Offers {
    pub designer: bool,
    pub links: bool,
    /// Uploads and downloads.
    pub transfers: bool,
}

pub(super) struct Tile {
    pub game: AnyGame,
    /// A game that is well under way, for its picture.
    pub moves: Vec<Move>,
    /// Only a game of the folder has one.
    pub file: Option<Location>,
}

pub struct GameChooser {
    folder: Location,
    pub(super) offers: Offers,
    pub(super) present: AnyGame,
    /// Users' games that are on offer also without a file.
    guests: Vec<AnyGame>,
    pub(super) bundled: Vec<Tile>,
    pub(super) own: Vec<Tile>,
    pub(super) files: OwnGames,
    /// The file that the user is being asked about, with the names of the strategies that need it.
    pub(super) deleting: Option<(Location, Vec<String>)>,
    pub(super) note: Option<(Mood, Text)>,
}

impl Tile {
    fn new(game: AnyGame, file: Option<Location>) -> Self {
        Self { moves: sample_moves(&game), game, file }
    }
}

impl GameChooser {
    /// `guests` stay on offer beside the present game, such as that of the class.
    pub fn new(present: &AnyGame, guests: &[AnyGame], folder: &Location, offers: Offers) -> Self {
        let mut chooser = Self {
            folder: folder.clone(),
            offers,
            present: present.clone(),
            guests: guests.iter().chain([present]).filter(|game| game.is_own()).cloned().collect(),
            bundled: catalog::bundled_games().into_iter().map(|game| Tile::new(game, None)).collect(),
            own: Vec::new(),
            files: OwnGames::of(folder),
            deleting: None,
            note: None,
        };
        chooser.list_own();
        chooser
    }

    /// A plain copy of a bundled game has that game's tile.
    fn list_own(&mut self) {
        let files = self.files.sound.iter().filter(|(_, game)| self.bundled.iter().all(|tile| tile.game != *game));
        self.own = files.map(|(file, game)| Tile::new(game.clone(), Some(file.clone()))).collect();
        for guest in &self.guests {
            if self.own.iter().all(|tile| tile.game != *guest) {
                self.own.insert(0, Tile::new(guest.clone(), None));
            }
        }
    }

    pub fn change(&mut self, change: Change) -> Reply<Message> {
        (self.note, self.deleting) = (None, None);
        match change {
            Change::Keep(game) => self.attempt(|chooser| chooser.keep(&game)),
            Change::Download(game) => return self.download(&game),
            Change::ChooseUpload => {}
            Change::Upload(piece) => self.attempt(|chooser| chooser.upload(&piece)),
            Change::AskToDelete(file) => self.deleting = file.map(|file| (file.clone(), self.users_of(&file))),
            Change::Delete(file) => self.attempt(|chooser| {
                chooser.files.remove(&file)?;
                Ok(text!("chooser-deleted", file = file.file_name()))
            }),
            Change::Explain(problem) => self.attempt(|_| Err(problem.into())),
        }
        Reply::none()
    }

    /// Not one of the workshop above a team's folder.
    pub(super) fn may_delete(&self, file: &Location) -> bool {
        file.folder().identity() == self.folder.join(game_file::FOLDER).identity()
    }

    fn attempt(&mut self, action: impl FnOnce(&mut Self) -> Result<Text>) {
        self.note = Some(match action(self) {
            Ok(news) => (Mood::Good, news),
            Err(error) => (Mood::Bad, text!("verbatim", words = error.to_string())),
        });
        self.list_own();
    }

    fn keep(&mut self, game: &AnyGame) -> Result<Text> {
        self.files.add(game)?;
        Ok(text!("chooser-kept", name = game.title()))
    }

    /// A game's file is far smaller than one piece of an upload.
    fn upload(&mut self, piece: &UploadPiece) -> Result<Text> {
        let in_file = |cause| Problem::with_file(&piece.path, cause);
        if piece.bytes.len() as u64 != piece.file_size {
            return Err(in_file(text!("not-a-game")).into());
        }
        let content = encoding::text_of(&piece.bytes).map_err(in_file)?;
        let game = self.files.add_file(&piece.path, &content)?;
        Ok(text!("chooser-kept", name = game.title()))
    }

    fn download(&mut self, game: &AnyGame) -> Reply<Message> {
        let file = Location::in_memory().join(format!("{}.yaml", game.stem()));
        let content = self.files.text_to_send(game);
        self.attempt(|_| {
            file.write(content)?;
            Ok(text!("downloading", file = file.file_name()))
        });
        Effect::OpenFile(file, None).into()
    }

    fn users_of(&self, game: &Location) -> Vec<String> {
        let needs_it = |source: &Source| {
            source.document.game_rules.is_none()
                && game_file::locate_with_parameters(&source.document.game, &self.folder)
                    .is_some_and(|(file, _)| file == *game)
        };
        let files = catalog::strategy_files(&self.folder).unwrap_or_default();
        let sources = files.iter().filter_map(|file| Source::load(file).ok());
        sources.filter(needs_it).map(|source| printable(&source.document.name)).collect()
    }
}
