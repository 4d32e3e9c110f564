//! Bytes as text, however they were saved.

use std::io::{self, BufRead, Read};

use super::limits;
use super::text::{Text, text};

/// The content of a file in UTF-8, UTF-16 with a byte order mark, or else Windows-1252.
pub fn text_of(bytes: &[u8]) -> Result<String, Text> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(text!("file-too-large"));
    }
    match decoded(bytes) {
        content if !content.contains('\0') => Ok(content),
        _ if bytes.iter().all(|byte| *byte == 0) => Err(text!("file-wiped")),
        _ => Err(text!("file-not-text")),
    }
}

pub fn decoded(bytes: &[u8]) -> String {
    let encoding = if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    encoding.decode(bytes).0.into_owned()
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
        Ok(Some(if is_in_long_line { Err(text!("line-over-bytes", limit = most_bytes)) } else { Ok(decoded(line)) }))
    };
    std::iter::from_fn(move || next_line().transpose())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::problem::Problem;
    use crate::base::storage::Location;

    fn read_back(bytes: &[u8]) -> Result<String, Problem> {
        let file = Location::in_memory().join("a.yaml");
        file.write(bytes).unwrap();
        file.read_text()
    }

    #[test]
    fn notepads_encodings_all_read_the_same() {
        let utf16: Vec<u8> = "\u{feff}Jörg".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["Jörg".as_bytes(), "\u{feff}Jörg".as_bytes(), b"J\xf6rg", &utf16] {
            assert_eq!(read_back(bytes).unwrap(), "Jörg");
        }
    }

    #[test]
    fn the_size_limit_is_exact() {
        assert!(read_back(&vec![b'#'; limits::FILE_BYTES]).is_ok());
        assert_eq!(read_back(&vec![b'#'; limits::FILE_BYTES + 1]).unwrap_err().message.key(), "file-too-large");
    }

    #[test]
    fn a_file_of_zero_bytes_is_called_damaged() {
        assert_eq!(read_back(&[0; 300]).unwrap_err().message.key(), "file-wiped");
    }

    #[test]
    fn a_long_line_is_refused_and_the_next_is_read() {
        let read: Vec<_> = lines(&b"abc\nabcd\n\nabcdefgh\nab"[..], 3).map(|line| line.unwrap().ok()).collect();
        assert_eq!(read, [Some("abc"), None, Some(""), None, Some("ab")].map(|line| line.map(str::to_owned)));
    }
}
