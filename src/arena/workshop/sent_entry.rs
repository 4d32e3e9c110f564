//! An entry that travels as a link or a file: a strategy under its team's name, with a stamp in its first line.

use std::sync::Arc;

use super::naming;
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::engine::strategy::{Document, Origin, Source, to_yaml};
use crate::games::catalog;

/// It is a comment, so that the file stays a strategy for every release.
const STAMP: &str = "# hand-in:";
/// A short link can unpack into much more.
const MOST_KILOBYTES: usize = 256;
const LONGEST_SENDER: usize = 64;

/// Who made an entry, and when. It is no password: it keeps teams of one name apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    /// One word.
    pub sender: String,
    /// In seconds since 1970. Only those of one sender are ever compared.
    pub time: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SentEntry {
    /// With all that it uses inside.
    pub document: Arc<Document>,
    /// A plain strategy has none.
    pub stamp: Option<Stamp>,
}

impl SentEntry {
    pub fn to_yaml(&self) -> String {
        let stamp = self.stamp.as_ref().map(|Stamp { sender, time }| format!("{STAMP} {sender} {time}\n"));
        stamp.unwrap_or_default() + to_yaml(&self.document).as_str()
    }

    /// A strategy with no name is called after `file_name`. Mistakes in its graph are left for the tournament to list.
    pub fn read(file_name: &str, content: &str) -> Result<Self, Text> {
        if content.len() > MOST_KILOBYTES * 1024 {
            return Err(text!("collect-too-large", kilobytes = MOST_KILOBYTES));
        }
        let origin = Origin::File(Location::in_memory().join(file_name));
        let source = Source::parse(origin, content).map_err(|problem| problem.message)?;
        if source.document.main.nodes.is_empty() {
            return Err(text!("upload-no-strategy"));
        }
        // Without the part that cannot be read, it would play as another strategy.
        if let Some(problem) = source.problems.into_iter().find(|problem| problem.is_error()) {
            return Err(problem.message);
        }
        // In the leader's folder, it would open a file of the leader's.
        if source.document.game_rules.is_none() && catalog::is_path(&source.document.game) {
            return Err(text!("game-not-carried", name = &source.document.game));
        }
        let document = Document { name: naming::accept(&source.document.name)?, ..Document::clone(&source.document) };
        Ok(Self { document: Arc::new(document), stamp: read_stamp(content) })
    }
}

fn read_stamp(content: &str) -> Option<Stamp> {
    let mut words = content.lines().next()?.strip_prefix(STAMP)?.split_whitespace();
    let sender = words.next().filter(|sender| sender.len() <= LONGEST_SENDER)?;
    Some(Stamp { sender: sender.to_owned(), time: words.next()?.parse().ok()? })
}
