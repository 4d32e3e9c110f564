//! Writes a ZIP file, of up to 65,535 small files.

use std::collections::BTreeMap;

const VERSION: u16 = 20;
const NAMES_ARE_UTF_8: u16 = 1 << 11;
const DEFLATE: u16 = 8;
/// 1 January 1980, the first day that the format has.
const DATE: u16 = 0x21;

/// Each file by its path, with forward slashes.
pub fn archive(files: &BTreeMap<String, Vec<u8>>) -> Vec<u8> {
    let mut zip = Vec::new();
    let mut directory = Vec::new();
    for (name, content) in files {
        let packed = miniz_oxide::deflate::compress_to_vec(content, 6);
        // The part that a file's own header and its entry in the directory share.
        let mut facts = Vec::new();
        put_shorts(&mut facts, &[VERSION, NAMES_ARE_UTF_8, DEFLATE, 0, DATE]);
        put_longs(&mut facts, &[crc32fast::hash(content), packed.len() as u32, content.len() as u32]);
        put_shorts(&mut facts, &[name.len() as u16, 0]);

        directory.extend(b"PK\x01\x02");
        put_shorts(&mut directory, &[VERSION]);
        directory.extend(&facts);
        // No comment, the first disk, no attributes, and where the file begins.
        put_shorts(&mut directory, &[0, 0, 0]);
        put_longs(&mut directory, &[0, zip.len() as u32]);
        directory.extend(name.as_bytes());

        zip.extend([b"PK\x03\x04", &facts[..], name.as_bytes(), &packed].concat());
    }
    let start = zip.len() as u32;
    zip.extend(&directory);
    zip.extend(b"PK\x05\x06");
    put_shorts(&mut zip, &[0, 0, files.len() as u16, files.len() as u16]);
    put_longs(&mut zip, &[directory.len() as u32, start]);
    put_shorts(&mut zip, &[0]);
    zip
}

fn put_shorts(bytes: &mut Vec<u8>, numbers: &[u16]) {
    bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
}

fn put_longs(bytes: &mut Vec<u8>, numbers: &[u32]) {
    bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
}

/// Reads an archive by its directory, as other programs do.
#[cfg(test)]
pub fn unpack(zip: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let number = |at: usize, bytes: usize| zip[at..at + bytes].iter().rfold(0, |sum, byte| sum << 8 | *byte as usize);
    let mut files = BTreeMap::new();
    let mut entry = number(zip.len() - 6, 4);
    for _ in 0..number(zip.len() - 12, 2) {
        let name = &zip[entry + 46..][..number(entry + 28, 2)];
        let packed = &zip[number(entry + 42, 4) + 30 + name.len()..][..number(entry + 20, 4)];
        let content = miniz_oxide::inflate::decompress_to_vec(packed).unwrap();
        assert_eq!(crc32fast::hash(&content) as usize, number(entry + 16, 4));
        files.insert(String::from_utf8(name.to_vec()).unwrap(), content);
        entry += 46 + name.len();
    }
    files
}
