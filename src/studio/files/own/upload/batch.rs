//! The files of one choice or drop, with each zip unpacked.

use std::time::SystemTime;

use crate::base::text::{Text, printable, text};
use crate::base::{name, paths, zip};
use crate::studio::host::UploadLimits;

const LONGEST_NAME_SHOWN: usize = 80;
/// Of one step of a path, in bytes. It leaves room for a number, within what drives allow.
const LONGEST_STEP: usize = 200;
const MOST_STEPS: usize = 16;
/// What systems add to a folder or a zip.
const CLUTTER: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

#[derive(Default)]
pub struct Batch {
    pub files: Vec<Uploaded>,
    /// Each names a file and the cause.
    pub refusals: Vec<Text>,
    /// Of all files together.
    size: usize,
}

pub struct Uploaded {
    /// With forward slashes, and no step that leads out. A zip counts as a folder.
    pub path: String,
    pub bytes: Vec<u8>,
    pub modified: Option<SystemTime>,
}

impl Batch {
    /// Fails for a file that has no room, so that it need not be sent.
    pub(super) fn admit(&self, path: &str, size: u64, limits: UploadLimits) -> Result<(), Text> {
        // Results in a folder may be larger than a strategy.
        let is_loose = !path.contains('/') && !is_zip(path);
        if (is_loose || paths::is_yaml(path)) && size > limits.file_bytes as u64 {
            return Err(text!("upload-over-limit", size = in_words(limits.file_bytes)));
        }
        if size > limits.all_bytes.saturating_sub(self.size) as u64 {
            return Err(text!("upload-all-over-limit", size = in_words(limits.all_bytes)));
        }
        Ok(())
    }

    pub(super) fn add(&mut self, file: Uploaded, limits: UploadLimits) {
        let name = file.path.clone();
        let added = if is_zip(&name) { self.add_zip(&file, limits) } else { self.add_file(file, limits) };
        if let Err(cause) = added {
            self.refuse(&name, cause);
        }
    }

    pub(super) fn refuse(&mut self, path: &str, cause: Text) {
        if !is_clutter(path) {
            self.refusals.push(refusal(path, cause));
        }
    }

    fn add_file(&mut self, file: Uploaded, limits: UploadLimits) -> Result<(), Text> {
        let path = plain(&file.path)?;
        self.admit(&path, file.bytes.len() as u64, limits)?;
        if !is_clutter(&path) {
            self.size += file.bytes.len();
            self.files.push(Uploaded { path, ..file });
        }
        Ok(())
    }

    /// A zip inside it stays packed.
    fn add_zip(&mut self, file: &Uploaded, limits: UploadLimits) -> Result<(), Text> {
        let (files, bytes) =
            (limits.files.saturating_sub(self.files.len()), limits.all_bytes.saturating_sub(self.size));
        let entries = zip::unpack(&file.bytes, files, bytes).map_err(|error| match error {
            zip::Error::Damaged => text!("zip-damaged"),
            zip::Error::Encrypted => text!("zip-encrypted"),
            zip::Error::UnknownMethod => text!("zip-unknown-method"),
            zip::Error::TooManyFiles => text!("upload-too-many", count = limits.files),
            zip::Error::TooLarge => text!("zip-too-large", size = in_words(limits.all_bytes)),
        })?;
        if let Some(entry) = entries.iter().find(|entry| steps(&entry.path).any(|step| step == "..")) {
            return Err(text!("zip-leads-out", file = shown(&entry.path)));
        }
        for zip::Entry { path, bytes, modified } in entries {
            let path = format!("{}/{path}", file.path);
            if let Err(cause) = self.add_file(Uploaded { path: path.clone(), bytes, modified }, limits) {
                self.refuse(&path, cause);
            }
        }
        Ok(())
    }
}

/// By its name, since office documents are zips inside too.
fn is_zip(path: &str) -> bool {
    path.to_ascii_lowercase().ends_with(".zip")
}

fn is_clutter(path: &str) -> bool {
    let is_hidden = |step: &str| step.starts_with(['.', '~']) && !["..", ".playgraph"].contains(&step);
    steps(path).any(|step| CLUTTER.contains(&step) || is_hidden(step))
}

/// Some programs on Windows write backslashes.
fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.split(['/', '\\']).filter(|step| !["", "."].contains(step))
}

/// A path that every system can hold, with its accents stored in the usual way.
fn plain(path: &str) -> Result<String, Text> {
    let is_forbidden = |letter: char| letter.is_control() || "<>:\"|?*".contains(letter);
    let steps: Vec<String> = steps(path).map(|step| name::composed(step).replace(is_forbidden, "_")).collect();
    let is_odd = |step: &String| step == ".." || step.len() > LONGEST_STEP;
    if steps.is_empty() || steps.len() > MOST_STEPS || steps.iter().any(is_odd) {
        return Err(text!("upload-odd-path"));
    }
    Ok(steps.join("/"))
}

pub(super) fn refusal(path: &str, cause: Text) -> Text {
    text!("upload-refused", file = shown(path), cause = cause)
}

/// Of a long path, the end.
pub fn shown(path: &str) -> String {
    let path = printable(path);
    match path.chars().count().saturating_sub(LONGEST_NAME_SHOWN) {
        0 => path,
        too_many => "…".chars().chain(path.chars().skip(too_many)).collect(),
    }
}

/// Such as "256 KB". Both languages write it so.
pub fn in_words(bytes: usize) -> String {
    if bytes < 1 << 20 { format!("{} KB", bytes.div_ceil(1 << 10)) } else { format!("{} MB", bytes.div_ceil(1 << 20)) }
}
