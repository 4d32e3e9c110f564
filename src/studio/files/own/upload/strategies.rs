//! Takes in the strategies of one folder, with their blocks and versions, so that each plays as it did there.

use std::sync::Arc;

use super::files;
use super::summary::{Summary, Taken};
use crate::arena::workshop::Filing;
use crate::base::paths;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::engine::strategy::check::Lookup;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{Document, Origin, Source};
use crate::games::catalog;
use crate::studio::files::own::list::{self, Stored};
use crate::studio::versions;

/// The user's, with those that the batch has added so far.
pub struct Strategies {
    own: Location,
    all: Vec<Stored>,
    /// How many of them were there before the batch.
    earlier: usize,
    /// These give way to an uploaded file of the same name.
    untouched: Vec<Location>,
}

impl Strategies {
    pub fn of(own: &Location, untouched: &[Location]) -> Self {
        let all = list::all(own);
        Self { own: own.clone(), earlier: all.len(), all, untouched: untouched.to_vec() }
    }

    /// `uploaded` are files in `folder`. Gives the stems of those that have another here.
    pub fn add(&mut self, folder: &Location, uploaded: &[Location], summary: &mut Summary) -> Vec<String> {
        let has_renamed_blocks = self.add_blocks(folder, summary);
        let mut sources = Vec::new();
        for file in uploaded {
            match read(file) {
                Ok(source) => sources.push((file, Arc::new(source))),
                Err(cause) => summary.refuse(file, cause),
            }
        }
        let mut lookup = Lookup::default();
        if sources.iter().any(|(_, source)| missing_from(source, &mut lookup).is_some()) {
            self.lend_own_files(folder);
        }

        let mut placed = Vec::new();
        for (file, source) in sources {
            match self.place(file, &source) {
                Ok(taken) => placed.push((file, source, taken)),
                Err(problem) => summary.refuse(file, problem.message),
            }
        }
        let stems = placed.iter().map(|(file, _, taken)| (stem_of(file), taken.file.stem()));
        let stems: Vec<(String, String)> = stems.collect();
        let renamed: Vec<String> = stems.iter().filter(|(old, new)| old != new).map(|(old, _)| old.clone()).collect();

        let mut lookup = Lookup::default();
        for (file, source, taken) in placed {
            if taken.is_new {
                let may_differ = has_renamed_blocks || !renamed.is_empty();
                if may_differ && let Err(problem) = keep_meaning(&source, &taken) {
                    let _ = taken.file.remove_file();
                    summary.refuse(file, problem.message);
                    continue;
                }
                files::set_time_like(&taken.file, file);
                summary.warnings.extend(warning(&source, &taken, &mut lookup));
            }
            summary.copied.push(taken.file.clone());
            summary.strategies.push(taken);
        }
        self.add_versions(folder, &stems, summary);
        renamed
    }

    /// Gives whether one has got another name.
    fn add_blocks(&self, folder: &Location, summary: &mut Summary) -> bool {
        let mut has_renamed = false;
        for block in BlockLibrary::folder_in(folder).yaml_files().unwrap_or_default() {
            let wanted = BlockLibrary::folder_in(&self.own).join(format!("{}.yaml", block.stem()));
            let place = files::add(&block, &wanted, summary);
            has_renamed |= place.as_ref() != Some(&wanted);
            if let Some(place) = place.filter(|place| *place != wanted) {
                summary.notes.push(text!("upload-block-renamed", block = block.stem(), new = place.stem()));
            }
        }
        has_renamed
    }

    /// An uploaded strategy may use one that the user has here already.
    fn lend_own_files(&self, folder: &Location) {
        let blocks = BlockLibrary::folder_in(&self.own).yaml_files().unwrap_or_default();
        for file in self.all.iter().map(|stored| &stored.file).chain(&blocks) {
            if let (Some(steps), Ok(bytes)) = (file.path_from(&self.own), file.read_bytes())
                && folder.join(steps).in_any_case().is_none()
            {
                let _ = folder.join(steps).write(bytes);
            }
        }
    }

    fn place(&mut self, uploaded: &Location, source: &Arc<Source>) -> Result<Taken, Problem> {
        let stem = paths::safe_stem(&stem_of(uploaded));
        let namesake = self.own.join(format!("{stem}.yaml"));
        let is_free = !namesake.exists() || self.give_way(&namesake, source);
        let name = list::unique_name(&source.document.name, &self.all);
        // A lesson finds the work on it by the file's name.
        let of_lesson = Some(namesake).filter(|file| list::is_lesson(file) && is_free);
        if of_lesson.is_none()
            && name != source.document.name
            && let Some(same) = self.all.iter().take(self.earlier).find(|stored| is_same(stored, source))
        {
            return Ok(Taken { file: same.file.clone(), name: same.name(), is_new: false });
        }
        let file = of_lesson.unwrap_or_else(|| list::free_file(&self.own, &stem));
        let document = Document { name: name.clone(), ..Document::clone(&source.document) };
        list::write(&file, &document)?;
        let source = Source::new(Origin::File(file.clone()), Arc::new(document));
        self.all.push(Stored { file: file.clone(), source: Ok(Arc::new(source)) });
        Ok(Taken { file, name, is_new: true })
    }

    /// Forgets `file` if it is untouched and `uploaded` differs from it. Gives whether it has.
    fn give_way(&mut self, file: &Location, uploaded: &Arc<Source>) -> bool {
        let Some(place) = self.all.iter().take(self.earlier).position(|stored| stored.file == *file) else {
            return false;
        };
        if !self.untouched.contains(file) || is_same(&self.all[place], uploaded) {
            return false;
        }
        self.all.remove(place);
        self.earlier -= 1;
        true
    }

    /// They follow a strategy to its new stem.
    fn add_versions(&self, folder: &Location, stems: &[(String, String)], summary: &mut Summary) {
        for of_one in folder.join(versions::FOLDER).visible_entries().unwrap_or_default() {
            let name = paths::safe_stem(&of_one.file_name());
            let new = stems.iter().find(|(old, _)| paths::safe_stem(old) == name).map(|(_, new)| paths::safe_stem(new));
            let place = versions::folder_named(&self.own, &new.unwrap_or(name));
            for version in of_one.yaml_files().unwrap_or_default() {
                files::add(&version, &place.join(version.file_name()), summary);
            }
        }
    }
}

fn stem_of(file: &Location) -> String {
    file.yaml_stem().unwrap_or_else(|| file.stem())
}

/// As a file is opened on a computer, so in any usual encoding, and with its comments as notes.
fn read(file: &Location) -> Result<Source, Text> {
    if file.content_begins_with("PK\x03\x04") {
        return Err(text!("upload-no-strategy"));
    }
    let (filing, source) = Filing::open(file).map_err(|problem| with_line(&problem))?;
    let has_blocks = source.document.main.nodes.values().any(|node| node.block != "note");
    if filing.on_disk().is_some_and(<[u8]>::is_empty) || (!has_blocks && !source.problems.is_empty()) {
        return Err(text!("upload-no-strategy"));
    }
    // Those that use it must find it as it will be stored, or they would never equal their stored selves.
    let modified = file.modified();
    list::write(file, &source.document).map_err(|problem| problem.message)?;
    let _ = file.set_modified(modified.unwrap_or(file.now()));
    Ok(source)
}

fn with_line(problem: &Problem) -> Text {
    match problem.line {
        Some(line) => text!("upload-line", line = line, cause = problem.message.clone()),
        None => problem.message.clone(),
    }
}

/// With all that it uses, and without the name, which may have got a number.
fn meaning_of(source: &Arc<Source>) -> Document {
    let packed = catalog::pack(source).unwrap_or_else(|_| Document::clone(&source.document));
    Document { name: String::new(), ..packed }
}

fn is_same(stored: &Stored, uploaded: &Arc<Source>) -> bool {
    let has_name = |own: &Source| own.document.name.starts_with(&uploaded.document.name);
    stored.source.as_ref().is_ok_and(|own| has_name(own) && meaning_of(own) == meaning_of(uploaded))
}

/// If a name that it uses stands for something else here, it takes its own along inside.
fn keep_meaning(uploaded: &Arc<Source>, taken: &Taken) -> Result<(), Problem> {
    let meant = meaning_of(uploaded);
    if meaning_of(&Arc::new(Source::load(&taken.file)?)) != meant {
        list::write(&taken.file, &Document { name: taken.name.clone(), ..meant })?;
    }
    Ok(())
}

fn warning(uploaded: &Source, taken: &Taken, lookup: &mut Lookup) -> Option<Text> {
    let name = &taken.name;
    if let Some(problem) = uploaded.problems.first() {
        return Some(text!("upload-in-part", name = name, cause = with_line(problem)));
    }
    Some(match missing_from(&Source::load(&taken.file).ok()?, lookup)? {
        Missing::Strategy(other) => text!("upload-needs-strategy", name = name, other = other),
        Missing::Block(block) => text!("upload-needs-block", name = name, block = block),
    })
}

enum Missing {
    Strategy(String),
    Block(String),
}

/// The first thing that it uses, and that neither its file nor its folder has.
fn missing_from(source: &Source, lookup: &mut Lookup) -> Option<Missing> {
    let library = lookup.library(source);
    for node in source.document.graphs().flat_map(|(_, graph)| graph.nodes.values()) {
        let Some(block) = library.get(&node.block) else { return Some(Missing::Block(node.block.clone())) };
        if let Some(name) = block.strategy_parameter().and_then(|parameter| parameter.typed_in(node))
            && lookup.find(source, name).is_none()
        {
            return Some(Missing::Strategy(name.to_owned()));
        }
    }
    None
}
