//! Seeded damage, of the kinds that people, programs and disks do. The library's tests use this file too.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const AWKWARD: [&str; 44] = [
    "",
    "0",
    "1",
    "2",
    "3",
    "-1",
    "0.5",
    "0,5",
    "1,000",
    "255",
    "256",
    "65536",
    "4294967296",
    "18446744073709551615",
    "99999999999999999999999",
    "1e308",
    "1e999",
    "NaN",
    "null",
    "true",
    "[]",
    "{}",
    "[1]",
    "\"",
    "'",
    "*a",
    "&a",
    "$x",
    "..",
    "a: b",
    "#",
    "\t",
    "\0",
    "ÄßŒ🙂",
    "\u{202e}",
    "{ $",
    "{{",
    "10.000",
    " #1",
    "\u{3000}",
    "：",
    "\u{2029}نجوم",
    "\u{fffe}",
    "e\u{301}\u{200d}",
];

/// One to three changes. Most keep the syntax, so that they reach the code behind the parser.
pub fn mutated(original: &[u8], seed: u64) -> Vec<u8> {
    let (mut chance, mut bytes) = (Xoshiro256PlusPlus::seed_from_u64(seed), original.to_vec());
    let mut below = |bound: usize| chance.random_range(0..bound.max(1) as u64) as usize;
    for _ in 0..[1, 1, 1, 2, 3][below(5)] {
        let words = runs(&bytes, |byte| byte.is_ascii_alphanumeric() || b"-_$.".contains(&byte));
        let (numbers, lines) = (runs(&bytes, |byte| byte.is_ascii_digit()), runs(&bytes, |byte| byte != b'\n'));
        let mut one_of = |runs: &[Run]| runs.get(below(runs.len())).cloned().unwrap_or(0..0);
        let [word, other_word, number, line, other_line] =
            [&words, &words, &numbers, &lines, &lines].map(|runs| one_of(runs));
        let (at, awkward) = (below(bytes.len()), AWKWARD[below(AWKWARD.len())].as_bytes().to_vec());
        let (place, replacement) = match below(12) {
            0 | 1 => (word, awkward),
            2..=4 => (number, awkward),
            5 | 6 => (word, bytes[other_word].to_vec()),
            7 => (line, Vec::new()),
            8 => (line, bytes[other_line].to_vec()),
            9 => (at..bytes.len(), Vec::new()),
            10 => (at..at, awkward),
            _ => (at..bytes.len().min(at + 1), vec![below(256) as u8]),
        };
        bytes.splice(place, replacement);
    }
    bytes
}

type Run = std::ops::Range<usize>;

fn runs(bytes: &[u8], belongs: impl Fn(u8) -> bool) -> Vec<Run> {
    let chunks = bytes.chunk_by(|a, b| belongs(*a) == belongs(*b));
    let placed = chunks.scan(0, |end, chunk| Some(std::mem::replace(end, *end + chunk.len())..*end));
    placed.filter(|run| belongs(bytes[run.start])).collect()
}
