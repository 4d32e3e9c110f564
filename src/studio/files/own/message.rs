//! What can be asked for in "My strategies", and what one of a user's sessions tells the others.

use super::home_made::HomeMade;
use crate::base::storage::Location;

#[derive(Clone, Debug)]
pub enum Message {
    ShowList,
    ShowExamples,
    Blocks(BlockMessage),
    /// Shows or hides what can be done with a strategy.
    Toggle(Location),
    Duplicate(Location),
    AskName(Location),
    TypeName(String),
    Rename,
    AskDelete(Location),
    Delete,
    Download(Location),
    /// As it is in the editor, saved or not.
    DownloadOpen,
    DownloadAll,
    /// With the file's extension.
    DownloadPicture(&'static str),
    /// The browser is asking for a file.
    ChooseUpload,
    SaveAgain,
    /// "Keep your work".
    ShowCopies,
    AskRemove(Removal),
    Remove(Removal),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Removal {
    /// With reports and prints.
    Results,
    Everything,
}

#[derive(Clone, Debug)]
pub enum BlockMessage {
    ShowList,
    /// With none, a new one.
    Open(Option<String>),
    AskDelete(HomeMade),
    /// The block that is being asked about.
    Download,
    Delete,
}

#[derive(Clone, Debug)]
pub enum News {
    /// A strategy or a home-made block was written, or a block deleted.
    Saved,
    /// The bundled strategy with this stem was edited, and so has become a file.
    Copied {
        example: String,
        file: Location,
    },
    Deleted(Location),
    /// The lessons solved, the stars or "Show everything" have changed.
    Progress,
}
