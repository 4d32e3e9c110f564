//! Links that hold a file in their fragment, which a browser sends to no server. `docs/formats.md` describes them.

mod packing;
mod pasted;
#[cfg(test)]
mod tests;

use super::format;
use super::limits::FILE_BYTES;
use super::text::{Text, text};

/// What a link asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A game against the strategy in it.
    Play,
    /// A copy of the strategy in it.
    Look,
    /// A leader's setup for a class.
    Class,
    /// A team's entry.
    HandIn,
    /// A game's file.
    Game,
}

impl Kind {
    const ALL: [Self; 5] = [Self::Play, Self::Look, Self::Class, Self::HandIn, Self::Game];

    /// Users keep links, so these never change.
    fn word(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Look => "look",
            Self::Class => "class",
            Self::HandIn => "entry",
            Self::Game => "game",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub kind: Kind,
    pub yaml: String,
}

impl Link {
    /// Such as `https://example.org/playgraph/#play.1.DATA`. With an empty `site` it can still be pasted.
    pub fn at(&self, site: &str) -> Result<String, Text> {
        if self.yaml.len() > FILE_BYTES {
            return Err(packing::too_large());
        }
        Ok(format!("{site}#{}.{}.{}", self.kind.word(), format::FORMAT, packing::pack(&self.yaml)))
    }
}

/// Each link in a text as a chat or a mail delivers it, or why that link cannot be read.
///
/// A short text can hold many large files, so each is unpacked only when it is asked for.
pub fn find(text: &str) -> impl Iterator<Item = Result<Link, Text>> + use<> {
    pasted::fragments(text).into_iter().filter_map(|fragment| {
        let yaml = format::check(Some(fragment.format)).and_then(|()| packing::unpack(&fragment.data));
        match Kind::ALL.into_iter().find(|kind| kind.word() == fragment.word) {
            Some(kind) => Some(yaml.map(|yaml| Link { kind, yaml })),
            // Only the checksum tells a kind of a later release from the fragment of some other address.
            None => yaml.is_ok().then(|| Err(text!("link-kind-too-new"))),
        }
    })
}
