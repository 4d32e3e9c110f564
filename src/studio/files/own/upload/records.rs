//! Takes in all that a workshop has beside its strategies: rules, hand-ins, results, lessons and the Lab's work.

use super::files;
use super::summary::Summary;
use crate::arena::archive;
use crate::arena::tournament::HAND_INS;
use crate::arena::workshop::{EXAMPLES, NETS, PRINTS, Settings, own_folder};
use crate::base::storage::Location;
use crate::base::text::text;
use crate::games::catalog::{HouseRules, game_file, market_file};
use crate::studio::files::own::contents::{self, RESULTS, SET_ASIDE};

/// Each file in these stands by itself.
const OF_FILES: [&str; 7] = [HAND_INS, EXAMPLES, PRINTS, "lessons", "solved", game_file::FOLDER, market_file::FOLDER];

pub fn is_their_folder(folder: &Location) -> bool {
    let name = folder.file_name();
    OF_FILES.contains(&name.as_str())
        || [NETS, SET_ASIDE].contains(&name.as_str())
        || name == RESULTS
        || *folder == own_folder(&folder.folder())
        || archive::results_of(folder).is_some()
}

pub fn add_folder(folder: &Location, own: &Location, summary: &mut Summary) {
    let name = folder.file_name();
    if *folder == own_folder(&folder.folder()) {
        add_hidden(folder, own, summary);
    } else if archive::results_of(folder).is_some() {
        add_results(folder, own, summary);
    } else if name == RESULTS {
        for results in folder.visible_entries().unwrap_or_default() {
            add_results(&results, own, summary);
        }
    } else {
        for entry in folder.entries().unwrap_or_default() {
            let wanted = own.join(&name).join(entry.file_name());
            if entry == own_folder(folder) {
                add_notes(&entry, &wanted, summary);
            } else if files::add(&entry, &wanted, summary).is_some_and(|place| place != wanted) {
                summary.notes.push(text!("upload-numbered", file = format!("{name}/{}", entry.file_name())));
            }
        }
    }
}

/// The same tournament may have another number here.
fn add_results(results: &Location, own: &Location, summary: &mut Summary) {
    let same = archive::results_in(own).into_iter().find(|there| files::holds(there, results));
    files::add(results, &same.unwrap_or_else(|| own.join(RESULTS).join(results.file_name())), summary);
}

/// Such as who sent a hand-in. They belong to a file's name, so the user's own stay.
fn add_notes(from: &Location, to: &Location, summary: &mut Summary) {
    let counts = (summary.others_added, summary.others_known);
    for note in from.all_below().into_iter().filter(Location::is_file) {
        if let Some(place) = note.path_from(from).map(|steps| to.join(steps))
            && (note.is_yaml() || !place.exists())
        {
            files::add(&note, &place, summary);
        }
    }
    (summary.others_added, summary.others_known) = counts;
}

/// Of what the program keeps for itself, only what is named here. The rest means nothing on another device.
fn add_hidden(folder: &Location, own: &Location, summary: &mut Summary) {
    for file in folder.all_below() {
        let place = own_folder(own).join(file.file_name());
        if place == Settings::path(own) {
            add_solved_lessons(&file, own, summary);
        } else if contents::is_lab_work(&file) {
            files::add(&file, &place, summary);
        }
    }
}

fn add_solved_lessons(file: &Location, own: &Location, summary: &mut Summary) {
    let brought = Settings::read(file);
    let mut settings = Settings::load(own);
    let brings_all = brought.has_all_progress_of(&settings);
    if !settings.has_all_progress_of(&brought) {
        match settings.change(own, |settings| settings.add_progress(&brought)) {
            Ok(()) => summary.others_added += 1,
            Err(problem) => return summary.refuse(file, problem.message),
        }
    }
    if brings_all {
        summary.copied.push(Settings::path(own));
    }
}

/// House rules or a tournament's file. `renamed` are the stems that now stand for other strategies, or for none.
pub fn add_plan(file: &Location, renamed: &[String], own: &Location, summary: &mut Summary) {
    let content = file.read_text().unwrap_or_default();
    let is_rules = HouseRules::is_file(file);
    let place = own.join(if is_rules { HouseRules::FILE.to_owned() } else { file.file_name() });
    if !is_rules && renamed.iter().any(|stem| content.contains(stem)) && !files::holds(&place, file) {
        return set_aside(file, own, summary);
    }
    if is_rules && !place.exists() {
        summary.notes.push(text!("upload-rules-apply"));
    }
    add_or_set_aside(file, &place, own, summary);
}

/// For a file of which a folder can have only one.
fn add_or_set_aside(file: &Location, place: &Location, own: &Location, summary: &mut Summary) {
    if place.exists() && !files::holds(place, file) {
        set_aside(file, own, summary);
    } else {
        files::add(file, place, summary);
    }
}

fn set_aside(file: &Location, own: &Location, summary: &mut Summary) {
    if files::add(file, &own.join(SET_ASIDE).join(file.file_name()), summary).is_some() {
        summary.warnings.push(text!("upload-set-aside", file = file.file_name(), folder = SET_ASIDE));
    }
}
