//! Copies a file or a folder to a place that is free, unless the user has it already.

use super::summary::Summary;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::engine::strategy::free_name;

/// Gives where its content now is: at `wanted`, or under that name with a number.
pub fn add(from: &Location, wanted: &Location, summary: &mut Summary) -> Option<Location> {
    let (stem, ending) = match wanted.extension() {
        Some(extension) if from.is_file() => (wanted.stem(), format!(".{extension}")),
        _ => (wanted.file_name(), String::new()),
    };
    let place = |stem: &str| wanted.with_file_name(&format!("{stem}{ending}"));
    let is_taken = |stem: &str| place(stem).in_any_case().is_some() && !holds(&place(stem), from);
    let to = place(&free_name(&stem, is_taken));
    if to.exists() {
        summary.others_known += 1;
    } else if let Err(problem) = copy(from, &to) {
        to.remove_all();
        summary.refuse(from, problem.message);
        return None;
    } else {
        summary.others_added += 1;
    }
    summary.copied.extend(pairs(from, &to).into_iter().map(|(_, copy)| copy));
    Some(to)
}

/// Whether `own` has all that `uploaded` has.
pub fn holds(own: &Location, uploaded: &Location) -> bool {
    let size = |file: &Location| file.metadata().ok().map(|found| found.size);
    let is_same = |(one, other): &(Location, Location)| {
        size(one) == size(other) && one.read_whole().ok() == other.read_whole().ok()
    };
    pairs(uploaded, own).iter().all(is_same)
}

fn copy(from: &Location, to: &Location) -> Result<(), Problem> {
    for (file, copy) in pairs(from, to) {
        copy.write(file.read_whole().map_err(|error| Problem::cannot_read(&file, &error))?)?;
        set_time_like(&copy, &file);
    }
    Ok(())
}

/// The times order versions, and tell the latest work. None may lie ahead, or it would stay the latest.
pub fn set_time_like(copy: &Location, file: &Location) {
    if let Some(time) = file.modified() {
        let _ = copy.set_modified(time.min(copy.now()));
    }
}

/// Each file that `from` is or holds, with its place at `to`.
fn pairs(from: &Location, to: &Location) -> Vec<(Location, Location)> {
    if from.is_file() {
        return vec![(from.clone(), to.clone())];
    }
    let files = from.all_below().into_iter().filter(Location::is_file);
    files.filter_map(|file| Some((file.clone(), to.join(file.path_from(from)?)))).collect()
}
