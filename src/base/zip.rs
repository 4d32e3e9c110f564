//! Reads and writes ZIP files, whole and in memory.

use std::io::Write;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchive, ZipArchiveWriter, ZipFileHeaderRecord, crc32};

use super::text::{Text, text};

const COMPRESSION_LEVEL: u8 = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// As the archive has it, so it may lead anywhere. That of a folder ends in a slash.
    pub path: String,
    pub bytes: Vec<u8>,
    pub modified: Option<SystemTime>,
}

#[derive(Debug, PartialEq)]
pub enum Error {
    Damaged,
    Encrypted,
    UnknownMethod,
    TooManyFiles,
    TooLarge,
}

impl From<rawzip::Error> for Error {
    fn from(_: rawzip::Error) -> Self {
        Self::Damaged
    }
}

/// It holds one entry at a time, beside the archive.
pub fn pack(entries: impl IntoIterator<Item = Result<Entry, Text>>) -> Result<Vec<u8>, Text> {
    let failed = |error: rawzip::Error| text!("io-other", detail = error.to_string());
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for entry in entries {
        add(&mut archive, &entry?).map_err(failed)?;
    }
    archive.finish().map_err(failed)
}

fn add(archive: &mut ZipArchiveWriter<Vec<u8>>, entry: &Entry) -> Result<(), rawzip::Error> {
    let since_1970 = entry.modified.and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
    let modified = UtcDateTime::from_unix(since_1970.as_secs() as i64);
    if entry.path.ends_with('/') {
        archive.new_dir(entry.path.as_str()).last_modified(modified).create()?;
        return Ok(());
    }
    let file = archive.new_file(entry.path.as_str()).compression_method(CompressionMethod::DEFLATE);
    let (mut file, _) = file.last_modified(modified).start()?;
    file.write_all(&compress_to_vec(&entry.bytes, COMPRESSION_LEVEL))?;
    file.finish(DataDescriptorOutput::new(crc32(&entry.bytes), entry.bytes.len() as u64))?;
    Ok(())
}

/// Its files, without folders and links. It never holds more than `most_bytes`, whatever the archive claims.
pub fn unpack(zip: &[u8], most_files: usize, most_bytes: usize) -> Result<Vec<Entry>, Error> {
    let archive = ZipArchive::from_slice(zip)?;
    let mut entries = Vec::new();
    let (mut room, mut unread) = (most_bytes, zip.len());
    for record in archive.entries() {
        let record = record?;
        let path = path_of(&record);
        if path.ends_with(['/', '\\']) || record.mode().is_symlink() {
            continue;
        }
        if entries.len() == most_files {
            return Err(Error::TooManyFiles);
        }
        if record.flags().is_encrypted() {
            return Err(Error::Encrypted);
        }
        let size = usize::try_from(record.uncompressed_size_hint()).map_err(|_| Error::TooLarge)?;
        room = room.checked_sub(size).ok_or(Error::TooLarge)?;
        let packed = archive.get_entry(record.wayfinder())?.data();
        // Entries that share their data could make a small archive slow to read.
        unread = unread.checked_sub(packed.len()).ok_or(Error::Damaged)?;
        let bytes = match record.compression_method() {
            CompressionMethod::STORE => packed.to_vec(),
            CompressionMethod::DEFLATE => decompress_to_vec_with_limit(packed, size + 1).map_err(|_| Error::Damaged)?,
            _ => return Err(Error::UnknownMethod),
        };
        if bytes.len() != size || crc32(&bytes) != record.crc32() {
            return Err(Error::Damaged);
        }
        entries.push(Entry { path, bytes, modified: time_of(&record) });
    }
    Ok(entries)
}

/// macOS writes UTF-8 without saying so. Windows may write its old code page, which is 850 in western Europe.
fn path_of(record: &ZipFileHeaderRecord<'_>) -> String {
    let bytes = record.file_path().as_bytes();
    match str::from_utf8(bytes) {
        Ok(path) => path.to_owned(),
        Err(_) => yore::code_pages::CP850.decode(bytes).into_owned(),
    }
}

/// A time with no zone counts as UTC. It only serves to order files.
fn time_of(record: &ZipFileHeaderRecord<'_>) -> Option<SystemTime> {
    let at = record.last_modified();
    let utc = UtcDateTime::from_components(at.year(), at.month(), at.day(), at.hour(), at.minute(), at.second(), 0)?;
    UNIX_EPOCH.checked_add(Duration::from_secs(utc.to_unix().try_into().ok()?))
}

/// An archive of these paths and contents. The paths are stored byte for byte.
#[cfg(test)]
pub fn of(files: &[(impl AsRef<[u8]>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (path, content) in files {
        let content = content.as_ref();
        let (mut file, _) = archive.new_file(rawzip::path::EntryPath::verbatim(path.as_ref())).start().unwrap();
        file.write_all(content).unwrap();
        file.finish(DataDescriptorOutput::new(crc32(content), content.len() as u64)).unwrap();
    }
    archive.finish().unwrap()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn entry(path: &str, bytes: Vec<u8>) -> Entry {
        Entry { path: path.to_owned(), bytes, modified: Some(UNIX_EPOCH + Duration::from_secs(1_700_000_001)) }
    }

    /// Changes a field of the first entry in the archive's directory.
    fn with_field(mut zip: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
        let start = zip.windows(4).position(|four| four == b"PK\x01\x02").unwrap() + offset;
        zip[start..start + bytes.len()].copy_from_slice(bytes);
        zip
    }

    #[test]
    fn files_come_back_with_their_names_and_times_up_to_the_exact_limits() {
        let files = [entry("a/größte.yaml", vec![7; 1000]), entry("empty", Vec::new())];
        let zip = pack(files.iter().cloned().chain([entry("folder/", Vec::new())]).map(Ok)).unwrap();
        assert_eq!(unpack(&zip, 2, 1000).unwrap(), files);
        assert_eq!([unpack(&zip, 1, 1000), unpack(&zip, 2, 999)], [Err(Error::TooManyFiles), Err(Error::TooLarge)]);
    }

    #[test]
    fn an_archive_that_cannot_be_read_says_why() {
        const FLAGS: usize = 8;
        const METHOD: usize = 10;
        const SIZE: usize = 24;
        let zip = pack([Ok(entry("zeros", vec![0; 100_000]))]).unwrap();
        let error = |offset, bytes: &[u8]| unpack(&with_field(zip.clone(), offset, bytes), 9, 1 << 20).unwrap_err();
        assert_eq!(error(FLAGS, &[1]), Error::Encrypted);
        assert_eq!(error(METHOD, &[14]), Error::UnknownMethod);
        assert_eq!(error(SIZE, &[9, 0, 0, 0]), Error::Damaged);
        assert_eq!(unpack(&zip[..zip.len() / 2], 9, 1 << 20), Err(Error::Damaged));
    }

    proptest! {
        #[test]
        fn a_changed_byte_never_gives_other_content(at in any::<prop::sample::Index>(), byte in any::<u8>()) {
            let content = b"name: Owls".repeat(9);
            let mut zip = pack([Ok(entry("owls.yaml", content.clone()))]).unwrap();
            *at.get_mut(&mut zip) = byte;
            prop_assert!(unpack(&zip, 9, 1000).unwrap_or_default().iter().all(|entry| entry.bytes == content));
        }
    }
}
