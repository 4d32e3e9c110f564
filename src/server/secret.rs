//! Codes and tokens, from the system's random source.

use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use crate::base::text::{Text, text};

/// Without those that look alike on a projector, and without vowels, so that no code spells a word.
const LETTERS: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";
const CODE_LENGTH: usize = 6;
/// Some 133 bits.
const TOKEN_LENGTH: usize = 28;

/// Short enough to type.
pub fn code() -> Result<String, Text> {
    letters(CODE_LENGTH)
}

pub fn token() -> Result<String, Text> {
    letters(TOKEN_LENGTH)
}

fn letters(count: usize) -> Result<String, Text> {
    let letter = |_| getrandom::u64().map(|bits| char::from(LETTERS[(bits % LETTERS.len() as u64) as usize]));
    (0..count).map(letter).collect::<Result<_, _>>().map_err(|error| text!("server-failed", detail = error.to_string()))
}

/// What is stored in place of a team's key. A key is too long to guess, so one plain hash is enough.
pub fn hash(key: &str) -> String {
    format!("{:x}", Sha256::digest(as_issued(key)))
}

/// Takes no longer for a near miss.
pub fn matches(secret: &str, typed: &str) -> bool {
    !secret.is_empty() && bool::from(secret.as_bytes().ct_eq(&as_issued(typed)))
}

/// Forgives letter case, spaces and hyphens.
fn as_issued(typed: &str) -> Vec<u8> {
    typed.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_uppercase()).collect()
}
