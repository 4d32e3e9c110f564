//! What is wrong with some input, and where.

use std::path::Path;
use std::{fmt, io};

use super::text::{Text, printable, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub severity: Severity,
    pub file: Option<String>,
    pub line: Option<u32>,
    pub message: Text,
}

impl Problem {
    pub fn error(file: &str, line: Option<u32>, message: Text) -> Self {
        Self { severity: Severity::Error, file: Some(file.to_owned()), line, message }
    }

    pub fn warning(file: &str, line: Option<u32>, message: Text) -> Self {
        Self { severity: Severity::Warning, ..Self::error(file, line, message) }
    }

    /// An error about a file as a whole.
    pub fn with_file(path: impl AsRef<Path>, message: Text) -> Self {
        Self::error(&path.as_ref().to_string_lossy(), None, message)
    }

    pub fn cannot_read(path: impl AsRef<Path>, error: &io::Error) -> Self {
        Self::with_file(path, text!("cannot-read", cause = cause(error)))
    }

    pub fn cannot_write(path: impl AsRef<Path>, error: &io::Error) -> Self {
        Self::with_file(path, text!("cannot-write", cause = cause(error)))
    }

    /// What goes before the message, such as `a.yaml:3: `.
    pub fn place(&self) -> String {
        match (self.file.as_deref().map(printable), self.line) {
            (Some(file), Some(line)) => format!("{file}:{line}: "),
            (Some(file), None) => format!("{file}: "),
            (None, _) => String::new(),
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

fn cause(error: &io::Error) -> Text {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => text!("io-not-found"),
        PermissionDenied | ReadOnlyFilesystem => text!("io-denied"),
        StorageFull | QuotaExceeded => text!("io-full"),
        IsADirectory => text!("io-is-folder"),
        NotADirectory | AlreadyExists => text!("io-not-folder"),
        _ => text!("io-other", detail = error.to_string()),
    }
}

impl From<Text> for Problem {
    fn from(message: Text) -> Self {
        Self { severity: Severity::Error, file: None, line: None, message }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.place(), self.message)
    }
}

/// Why something could not be done. It prints one line for each cause, with the file and line.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    pub(crate) problems: Vec<Problem>,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn unless_none(problems: Vec<Problem>) -> Result<()> {
        if problems.is_empty() { Ok(()) } else { Err(problems.into()) }
    }
}

impl From<Vec<Problem>> for Error {
    fn from(mut problems: Vec<Problem>) -> Self {
        problems.retain(Problem::is_error);
        Self { problems }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem] }
    }
}

impl From<Text> for Error {
    fn from(message: Text) -> Self {
        Problem::from(message).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.problems.iter().map(ToString::to_string).collect();
        out.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Error {}
