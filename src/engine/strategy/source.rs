//! A document together with where it came from.

use std::sync::Arc;

use super::document::{Detail, Document, Place};
use super::read::{self, Lines};
use crate::base::problem::Problem;
use crate::base::storage::{Location, PRIVATE_MARK};
use crate::base::text::Text;
use crate::base::{paths, yaml};

/// What messages call an upload.
pub const UPLOAD: &str = "upload";

/// Decides where `use-strategy` looks for other files.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// By its file stem.
    Bundled(String),
    /// The body of the bundled block of this name.
    Block(String),
    File(Location),
    /// Not yet saved, and bound for this folder.
    Draft(Location),
    /// Sent from another computer, and so beside no file.
    Upload,
}

impl Origin {
    pub fn folder(&self) -> Option<Location> {
        match self {
            Self::Bundled(_) | Self::Block(_) | Self::Upload => None,
            Self::File(path) => Some(path.folder()),
            Self::Draft(folder) => Some(folder.clone()),
        }
    }

    /// Equal for two ways to name the same thing.
    pub fn identity(&self) -> Self {
        match self {
            Self::File(path) => Self::File(path.identity()),
            other => other.clone(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Source {
    pub origin: Origin,
    pub document: Arc<Document>,
    /// What the file holds that the document could not take in.
    pub problems: Vec<Problem>,
    lines: Lines,
    /// Its text began with [`PRIVATE_MARK`]. The file may have changed or gone since.
    was_marked: bool,
}

impl Source {
    pub fn new(origin: Origin, document: Arc<Document>) -> Self {
        Self { origin, document, problems: Vec::new(), lines: Lines::new(), was_marked: false }
    }

    pub fn load(path: &Location) -> Result<Self, Problem> {
        Self::parse(Origin::File(path.to_owned()), &path.read_text()?)
    }

    pub fn parse(origin: Origin, content: &str) -> Result<Self, Problem> {
        let file = Self::new(origin.clone(), Arc::default()).label();
        let source = Self::from_tree(origin, &yaml::parse(&file, content)?)?;
        Ok(Self { was_marked: content.starts_with(PRIVATE_MARK), ..source })
    }

    pub fn from_tree(origin: Origin, root: &yaml::Node) -> Result<Self, Problem> {
        let blank = Self::new(origin, Arc::default());
        let file = blank.label();
        let reading = read::read(&file, &paths::stem(&file), root)?;
        Ok(Self { document: Arc::new(reading.document), problems: reading.problems, lines: reading.lines, ..blank })
    }

    pub fn is_marked_private(&self) -> bool {
        self.was_marked || matches!(&self.origin, Origin::File(file) if file.content_begins_with(PRIVATE_MARK))
    }

    /// Its one line, which a bundled strategy has in each language.
    pub fn about(&self) -> Option<String> {
        match &self.origin {
            Origin::Bundled(stem) => Some(Text::new(format!("about-{stem}")).to_string()),
            _ => self.document.about.clone(),
        }
    }

    /// What messages call it.
    pub fn label(&self) -> String {
        match &self.origin {
            Origin::Bundled(name) | Origin::Block(name) => name.clone(),
            Origin::File(path) => path.to_string(),
            Origin::Draft(_) => self.document.name.clone(),
            Origin::Upload => UPLOAD.to_owned(),
        }
    }

    /// The line of a place, or else of what surrounds it.
    pub fn line(&self, place: &Place) -> Option<u32> {
        self.lines.get(place).or_else(|| self.lines.get(&Place { detail: Detail::Whole, ..place.clone() })).copied()
    }
}
