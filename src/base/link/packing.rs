//! A link's data: the CRC-32 of a text, and the text as raw DEFLATE, together in URL-safe base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::base::limits::FILE_BYTES;
use crate::base::text::{Text, text};

/// What most strategies say. It counts as coming before each text, which can so refer to it.
/// One changed byte would break the links that users have kept.
const DICTIONARY: &[u8] = include_bytes!("dictionary-1.txt");
const BEST_LEVEL: i32 = 10;
/// Negative for no zlib header.
const WINDOW_BITS: i32 = -15;

pub fn pack(content: &str) -> String {
    let mut bytes = crc32fast::hash(content.as_bytes()).to_be_bytes().to_vec();
    let mut compressor = CompressorOxide::new(create_comp_flags_from_zip_params(BEST_LEVEL, WINDOW_BITS, 0));
    compress_to_output(&mut compressor, DICTIONARY, TDEFLFlush::Sync, |_| true);
    compress_to_output(&mut compressor, content.as_bytes(), TDEFLFlush::Finish, |piece| {
        bytes.extend(piece);
        true
    });
    // Chats leave a last `-` or `_` out of a link. With this, the last sign is a letter or a digit.
    if bytes.len().is_multiple_of(3) {
        bytes.push(0);
    }
    URL_SAFE_NO_PAD.encode(bytes)
}

/// DEFLATE marks its own end, so `data` may run on into the words after the link.
pub fn unpack(data: &str) -> Result<String, Text> {
    let damaged = || text!("link-damaged");
    let whole_groups = [data, &"A".repeat(data.len().next_multiple_of(4) - data.len())].concat();
    let bytes = URL_SAFE_NO_PAD.decode(whole_groups).map_err(|_| damaged())?;
    let (checksum, compressed) = bytes.split_first_chunk().ok_or_else(damaged)?;

    // The dictionary goes in front, as a block that is stored uncompressed.
    let length = DICTIONARY.len() as u16;
    let stream = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), DICTIONARY, compressed].concat();
    let content = match decompress_to_vec_with_limit(&stream, DICTIONARY.len() + FILE_BYTES) {
        Ok(mut both) => both.split_off(DICTIONARY.len()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => return Err(too_large()),
        Err(_) => return Err(damaged()),
    };
    if crc32fast::hash(&content) != u32::from_be_bytes(*checksum) {
        return Err(damaged());
    }
    String::from_utf8(content).map_err(|_| damaged())
}

pub fn too_large() -> Text {
    text!("link-too-large", megabytes = FILE_BYTES / (1024 * 1024))
}
