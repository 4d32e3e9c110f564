//! Finds fragments in text that chats, mail programs and mail filters have had their way with.

/// A mail filter may wrap another filter's address.
const MOST_ENCODINGS: usize = 4;
/// This filter writes `-` where others write `%`.
const PROOFPOINT: &str = "urldefense.proofpoint.com/v2/url?";

/// `#WORD.FORMAT.DATA`
pub struct Fragment {
    pub word: String,
    pub format: u64,
    /// With whatever letters follow it, since a line break may or may not be its end.
    pub data: String,
}

pub fn fragments(text: &str) -> Vec<Fragment> {
    let joined = text.replace("&gt;", "").replace("<wbr>", "").replace("<br>", "").replace(is_filler, "");
    let mut plain = without_proofpoint(&joined);
    for _ in 0..MOST_ENCODINGS {
        plain = percent_decoded(&plain).replace(is_filler, "");
    }
    // Proofpoint's later form has `*` for `#`.
    plain.split(['#', '*']).skip(1).filter_map(fragment).collect()
}

fn fragment(text: &str) -> Option<Fragment> {
    let (word, rest) = text.split_once('.')?;
    let (format, rest) = rest.split_once('.')?;
    let data = rest.chars().take_while(|sign| sign.is_ascii_alphanumeric() || matches!(sign, '-' | '_')).collect();
    Some(Fragment { word: word.to_owned(), format: format.parse().ok()?, data })
}

/// No fragment has these. They come from wrapped and quoted lines, escaped Markdown, and invisible places to break a line.
fn is_filler(sign: char) -> bool {
    sign.is_whitespace()
        || matches!(sign, '>' | '|' | '=' | '\\' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn without_proofpoint(text: &str) -> String {
    let mut pieces = text.split(PROOFPOINT);
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (address, rest) = piece.split_at(piece.find('&').unwrap_or(piece.len()));
        plain += &address.replace('-', "%");
        plain += rest;
    }
    plain
}

/// Only ASCII matters here, so each byte becomes one letter.
fn percent_decoded(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let escape = piece.split_at_checked(2).and_then(|(hex, rest)| Some((u8::from_str_radix(hex, 16).ok()?, rest)));
        let (byte, rest) = escape.unwrap_or((b'%', piece));
        plain.push(char::from(byte));
        plain += rest;
    }
    plain
}
