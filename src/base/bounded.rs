//! Reading with a limit of its own, for what may be larger than a strategy or has no end.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use super::problem::Problem;
use super::store;
use super::text::{Text, text};

pub fn read(path: &Path, megabytes: usize) -> Result<Vec<u8>, Problem> {
    let (mut bytes, most) = (Vec::new(), megabytes << 20);
    File::open(path)
        .and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| store::cannot_read(path, &error))?;
    if bytes.len() > most {
        return Err(Problem::with_file(path, text!("file-over-megabytes", limit = megabytes)));
    }
    Ok(bytes)
}

/// Each line as text, or a complaint if it is longer than `most_bytes`. Such a line is never held in memory.
pub fn lines(mut input: impl BufRead, most_bytes: usize) -> impl Iterator<Item = io::Result<Result<String, Text>>> {
    let mut is_in_long_line = false;
    let mut next_line = move || -> io::Result<Option<Result<String, Text>>> {
        if std::mem::take(&mut is_in_long_line) {
            input.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        if input.by_ref().take(most_bytes as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
        is_in_long_line = line.len() > most_bytes;
        Ok(Some(if is_in_long_line {
            Err(text!("line-over-bytes", limit = most_bytes))
        } else {
            Ok(store::decoded(line))
        }))
    };
    std::iter::from_fn(move || next_line().transpose())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_refused_and_the_next_is_read() {
        let read: Vec<_> = lines(&b"abc\nabcd\n\nabcdefgh\nab"[..], 3).map(|line| line.unwrap().ok()).collect();
        assert_eq!(read, [Some("abc"), None, Some(""), None, Some("ab")].map(|line| line.map(str::to_owned)));
    }
}
