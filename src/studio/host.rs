//! What the studio needs from its host, beside the effects that it asks for.

use core::net::SocketAddr;
use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::arena::tournament::Setup;
use crate::base::chance::Seed;
use crate::base::limits;
use crate::base::problem::{Problem, Result};
use crate::base::scene::Layer;
use crate::base::storage::Location;
use crate::base::text::{Language, Text};
use crate::games::catalog::AnyGame;
use crate::teach::lessons::Lesson;

pub struct Host {
    /// The folder to work in, unless the studio starts with a file or another folder.
    pub default_folder: Location,
    /// Spoken unless the user prefers another.
    pub system_language: Language,
    /// Another at each start, so that a person does not meet the same games again.
    pub seed: Seed,
    /// For results that the workshop's folder has no room for.
    pub temporary_folder: MakeFolder,
    pub platform: Platform,
}

pub enum Platform {
    /// The user's own. It can serve a class, and hand in to one.
    Computer(Arc<dyn Network>),
    /// All work is saved as it is done, and the user sees no files.
    Browser(Visit),
}

/// One tab of a browser.
#[derive(Default)]
pub struct Visit {
    /// Any text that stays the same when the tab returns.
    pub tab: String,
    pub preferences: Preferences,
    /// The host provides the Class screen.
    pub is_in_class: bool,
    /// On offer after the bundled ones.
    pub extra_lessons: Vec<Arc<Lesson>>,
    pub upload_limits: UploadLimits,
    /// Earlier starts have failed, perhaps over what they opened. So this one opens none of the user's work by itself.
    pub is_recovering: bool,
}

/// What one person has chosen for their browser. `None` follows the device.
#[derive(Clone, Debug, Default, Deserialize, Serialize, PartialEq)]
#[serde(default)]
pub struct Preferences {
    /// Its code.
    language: Option<String>,
    pub is_dark: Option<bool>,
}

impl Preferences {
    pub fn new(language: Option<Language>, is_dark: Option<bool>) -> Self {
        Self { language: language.map(|language| language.code().to_owned()), is_dark }
    }

    pub fn language(&self) -> Option<Language> {
        Language::from_code(self.language.as_ref()?)
    }
}

/// A press on a button in the group with this id also makes the browser ask for files to upload.
pub const UPLOAD_GROUP: &str = "upload";

/// For one choice or drop. The default is for a host that serves nobody else.
#[derive(Clone, Copy, Debug)]
pub struct UploadLimits {
    /// Of a strategy, or another file of its kind.
    pub file_bytes: usize,
    /// With each zip unpacked, as is the next.
    pub all_bytes: usize,
    pub files: usize,
}

impl Default for UploadLimits {
    fn default() -> Self {
        Self { file_bytes: limits::FILE_BYTES, all_bytes: limits::TRANSFER_BYTES, files: limits::TRANSFER_FILES }
    }
}

/// A part of one of the files that the user has chosen or dropped in a browser. The first comes unasked.
#[derive(Clone, Debug, Default)]
pub struct UploadPiece {
    /// The file's name, after those of the dropped folders that it lies in.
    pub path: String,
    pub file_size: u64,
    pub modified: Option<SystemTime>,
    /// From 0.
    pub file_number: usize,
    pub has_more_files: bool,
    /// Where in the file these bytes are.
    pub offset: u64,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct NextPiece {
    pub file_number: usize,
    pub offset: usize,
}

pub type MakeFolder = fn() -> Result<Location, Problem>;

/// Both ends of the class server. The calls that reach a server wait for its answer, so they belong in long work.
pub trait Network: Send + Sync {
    /// With no port, it takes the usual one or the next that is free.
    fn serve(
        &self,
        folder: &Location,
        setup: Setup,
        port: Option<u16>,
        is_open_to_room: bool,
    ) -> Result<Box<dyn ClassServer>>;

    fn join(&self, address: &str, code: &str, name: &str) -> Result<Membership, ServerAnswer>;

    /// Also learns of a new name that the leader has given.
    fn hand_in(&self, membership: &mut Membership, strategy: &str, ask: Ask) -> Result<ServerAnswer, ServerAnswer>;

    /// Ends the team's key. If the server cannot be reached, the key stays valid there, but nobody holds it.
    fn sign_out(&self, membership: Membership);

    /// Takes an address as people type or paste it, and gives the host and the port.
    fn read_address(&self, typed: &str) -> Result<String, ServerAnswer>;

    fn recall_membership(&self) -> Option<Membership>;

    /// In the user's profile, since a whole class may share the workshop's folder. `None` forgets it.
    fn keep_membership(&self, membership: Option<&Membership>);
}

/// It stops when dropped.
pub trait ClassServer {
    fn status(&self) -> ServerStatus;

    /// The join link's code, at most `side` across.
    fn qr_code(&self, side: f32) -> Layer;

    fn follow(&self, setup: Setup);

    /// Puts another of this computer's addresses into the invitation.
    fn prefer(&self, address: SocketAddr);

    fn speak(&self, language: Language);
}

pub struct ServerStatus {
    /// The leader's choice or the likeliest first. There is always one.
    pub addresses: Vec<SocketAddr>,
    /// Whether another computer can use the first.
    pub reaches_room: bool,
    /// The leader's page can change it too.
    pub game: AnyGame,
    pub code: String,
    pub leader_link: String,
    pub projector_link: String,
    pub teams: usize,
    /// The teams that have handed in.
    pub entries: usize,
    /// Says where the class is kept, if the workshop's folder cannot keep a secret.
    pub kept_elsewhere: Option<Text>,
}

/// A team's place in a class.
#[derive(Clone, Debug, Deserialize, Serialize, PartialEq)]
pub struct Membership {
    pub address: String,
    pub name: String,
    pub token: String,
    /// What the server said on joining, until it has been shown with a hand-in's answer.
    #[serde(skip)]
    pub news: Option<String>,
}

impl Membership {
    pub fn page(&self) -> String {
        format!("http://{}/#key={}", self.address, self.token)
    }
}

/// When a hand-in is held back with a question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    /// For a computer that another team may have used before.
    Always,
    /// If it would forfeit, and the entry that it replaces does not.
    IfWorse,
    Never,
}

/// What the server said, in its own language, or why it said nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct ServerAnswer {
    pub kind: AnswerKind,
    pub message: String,
    pub problems: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerKind {
    /// The words say all.
    Plain,
    SignedOut,
    /// The hand-in was held back until the team confirms who it is. It goes in with [`Ask::Never`].
    AsksWho,
    /// The same, since it would replace an entry that works with one that would forfeit.
    AsksToWorsen,
    /// No class answered at the address.
    NoClass,
}

impl ServerAnswer {
    pub fn new(kind: AnswerKind, message: Text) -> Self {
        Self { kind, message: message.to_string(), problems: Vec::new() }
    }
}
