//! Takes a file from the browser piece by piece, and makes it one of the user's strategies.

use std::sync::Arc;

use super::keeper::Upload;
use super::list;
use super::message::News;
use crate::arena::workshop::Filing;
use crate::base::paths;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::{Text, printable, text};
use crate::engine::strategy::check::Lookup;
use crate::engine::strategy::{Document, Source};
use crate::studio::build::Build;
use crate::studio::files::message::Message;
use crate::studio::files::state::Files;
use crate::studio::host::UploadPiece;
use crate::studio::reply::Reply;
use crate::studio::request::Intent;
use crate::studio::view::Mood;

/// The page's script knows it too, and sends nothing of a larger file.
pub(super) const KILOBYTES: u64 = 256;
const LONGEST_NAME_SHOWN: usize = 80;

impl Files {
    pub fn receive(&mut self, piece: UploadPiece, build: &mut Build) -> Reply<Message> {
        let file_name: String = printable(&piece.file_name).chars().take(LONGEST_NAME_SHOWN).collect();
        if piece.offset == 0 {
            self.show_list();
            self.keeper.upload =
                Some(Upload { file_name: file_name.clone(), file_size: piece.file_size, bytes: Vec::new() });
        }
        let added = self.add_piece(&piece).and_then(|whole| whole.map(|whole| self.add_upload(&whole)).transpose());
        match added {
            Ok(None) => Reply::none(),
            Ok(Some((file, mood, words))) => {
                let opened = self.ask(Intent::OpenFile(file), build);
                self.show_list();
                opened.and(self.report(mood, words))
            }
            Err(cause) => self.report(Mood::Bad, text!("upload-refused", file = file_name, cause = cause)),
        }
    }

    /// Gives the file once it is whole.
    fn add_piece(&mut self, piece: &UploadPiece) -> Result<Option<Upload>, Text> {
        // What is left of one that was cancelled or refused.
        let Some(mut upload) = self.keeper.upload.take() else { return Ok(None) };
        if upload.file_size > KILOBYTES * 1024 {
            return Err(text!("upload-over-limit", kilobytes = KILOBYTES));
        }
        let arrived = upload.bytes.len() as u64;
        let is_next = piece.offset == arrived && piece.file_size == upload.file_size;
        let is_cut_off = piece.bytes.is_empty() && upload.file_size > 0;
        if !is_next || is_cut_off || arrived + piece.bytes.len() as u64 > upload.file_size {
            return Err(text!("upload-incomplete"));
        }
        upload.bytes.extend(&piece.bytes);
        if upload.bytes.len() as u64 == upload.file_size {
            return Ok(Some(upload));
        }
        self.keeper.upload = Some(upload);
        Ok(None)
    }

    /// It never replaces a strategy. Gives its file, and what there is to say of it.
    fn add_upload(&mut self, upload: &Upload) -> Result<(Location, Mood, Text), Text> {
        let stem = paths::safe_stem(&paths::stem(upload.file_name.trim_end_matches(".txt")));
        let source = read(&stem, &upload.bytes)?;
        let mut document = Document::clone(&source.document);
        let strategies = list::all(&self.folder);
        if let Some(same) = strategies.iter().find(|stored| stored.document() == Some(&document)) {
            return Ok((same.file.clone(), Mood::Tip, text!("upload-known", name = &document.name)));
        }
        document.name = list::unique_name(&document.name, &strategies);
        let file = list::free_file(&self.folder, &stem);
        list::write(&file, &document).map_err(|problem| problem.message)?;
        self.keeper.news.push(News::Saved);
        let name = &document.name;
        let (mood, words) = match (source.problems.first(), missing_from(&file)) {
            (Some(problem), _) => (Mood::Warning, text!("upload-in-part", name = name, cause = with_line(problem))),
            (None, Some(Missing::Strategy(other))) => {
                (Mood::Warning, text!("upload-needs-strategy", name = name, other = other))
            }
            (None, Some(Missing::Block(block))) => {
                (Mood::Warning, text!("upload-needs-block", name = name, block = block))
            }
            (None, None) => (Mood::Good, text!("added-to-own", name = name)),
        };
        Ok((file, mood, words))
    }
}

/// As a file is opened on a computer, so in any usual encoding, and with its comments as notes.
fn read(stem: &str, bytes: &[u8]) -> Result<Source, Text> {
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(text!("upload-is-zip"));
    }
    let file = Location::in_memory().join(format!("{stem}.yaml"));
    let opened = file.write(bytes).and_then(|()| Filing::open(&file));
    let (_, source) = opened.map_err(|problem| with_line(&problem))?;
    let has_blocks = source.document.main.nodes.values().any(|node| node.block != "note");
    if bytes.is_empty() || (!has_blocks && !source.problems.is_empty()) {
        return Err(text!("upload-no-strategy"));
    }
    Ok(source)
}

fn with_line(problem: &Problem) -> Text {
    match problem.line {
        Some(line) => text!("upload-line", line = line, cause = problem.message.clone()),
        None => problem.message.clone(),
    }
}

enum Missing {
    Strategy(String),
    Block(String),
}

/// The first thing that it uses, and that neither the file nor the user's folder has.
fn missing_from(file: &Location) -> Option<Missing> {
    let source = Arc::new(Source::load(file).ok()?);
    let mut lookup = Lookup::default();
    let library = lookup.library(&source);
    for node in source.document.graphs().flat_map(|(_, graph)| graph.nodes.values()) {
        let Some(block) = library.get(&node.block) else { return Some(Missing::Block(node.block.clone())) };
        if let Some(name) = block.strategy_parameter().and_then(|parameter| parameter.typed_in(node))
            && lookup.find(&source, name).is_none()
        {
            return Some(Missing::Strategy(name.to_owned()));
        }
    }
    None
}
