//! What came of one batch.

use std::collections::BTreeMap;

use super::batch::{refusal, shown};
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::studio::view::Mood;

const MOST_LINES: usize = 200;
const MOST_NAMES_IN_LINE: usize = 10;

#[derive(Default)]
pub struct Summary {
    pub strategies: Vec<Taken>,
    /// The numbers of other things, such as versions and results.
    pub others_added: usize,
    pub others_known: usize,
    pub refusals: Vec<Text>,
    /// What did not come in just as it was.
    pub warnings: Vec<Text>,
    pub notes: Vec<Text>,
    /// The names of files that playgraph has no use for.
    pub left_out: Vec<String>,
    /// The user's files whose content the batch holds too.
    pub copied: Vec<Location>,
    /// What the user calls each of the batch's files.
    pub(super) paths: BTreeMap<Location, String>,
}

pub struct Taken {
    pub file: Location,
    pub name: String,
    pub is_new: bool,
}

impl Summary {
    pub(super) fn refuse(&mut self, file: &Location, cause: Text) {
        let path = self.paths.get(file).cloned().unwrap_or_else(|| file.file_name());
        self.refusals.push(refusal(&path, cause));
    }

    /// The first line says how it went as a whole.
    pub fn lines(&self) -> Vec<(Mood, Text)> {
        let mut lines = Vec::new();
        for (mood, all) in [(Mood::Bad, &self.refusals), (Mood::Warning, &self.warnings), (Mood::Tip, &self.notes)] {
            lines.extend(all.iter().map(|words| (mood, words.clone())));
        }
        if lines.len() > MOST_LINES {
            let more = lines.split_off(MOST_LINES).len();
            lines.push((Mood::Warning, text!("upload-more-lines", count = more)));
        }
        if !self.left_out.is_empty() {
            let names: Vec<String> = self.left_out.iter().take(MOST_NAMES_IN_LINE).map(|name| shown(name)).collect();
            let more = if self.left_out.len() > names.len() { ", …" } else { "" };
            lines.push((Mood::Tip, text!("upload-left-out", files = names.join(", ") + more)));
        }
        if let Some(headline) = self.headline() {
            lines.insert(0, headline);
        }
        lines
    }

    /// None if a single refusal or warning says all.
    fn headline(&self) -> Option<(Mood, Text)> {
        let has_others = self.others_added + self.others_known > 0;
        match (&self.strategies[..], self.refusals.len(), has_others) {
            ([], 0, false) => return Some((Mood::Bad, text!("upload-nothing"))),
            ([], 1, false) => return None,
            ([_], 0, false) if !self.warnings.is_empty() => return None,
            ([one], 0, false) if one.is_new => return Some((Mood::Good, text!("added-to-own", name = &one.name))),
            ([one], 0, false) => return Some((Mood::Tip, text!("upload-known", name = &one.name))),
            _ => {}
        }
        let added = self.strategies.iter().filter(|taken| taken.is_new).count();
        let known = self.strategies.len() - added + self.others_known;
        let refused = self.refusals.len();
        let mood = if refused + self.warnings.len() == 0 { Mood::Good } else { Mood::Warning };
        let words =
            text!("upload-summary", strategies = added, others = self.others_added, known = known, refused = refused);
        Some((mood, words))
    }
}
