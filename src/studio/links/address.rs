//! The address of the site, with which a link begins.

use crate::base::text::{Text, text};

const LONGEST: usize = 200;

/// The one that this program was released with, if any.
pub fn built_in_site() -> Option<String> {
    site_address(option_env!("PLAYGRAPH_SITE")?).ok()
}

/// Takes it as people type it. A link is refused, since whoever sent it chose its host.
pub fn site_address(typed: &str) -> Result<String, Text> {
    let typed = typed.trim();
    if typed.contains('#') {
        return Err(text!("site-address-is-link"));
    }
    let (scheme, rest) = typed.split_once("://").unwrap_or(("https", typed));
    let scheme = scheme.to_ascii_lowercase();
    let is_plain = |sign: char| !sign.is_whitespace() && !sign.is_control() && !"\"<>\\?".contains(sign);
    let has_host = rest.starts_with(|first: char| first.is_alphanumeric() || first == '[');
    if !matches!(scheme.as_str(), "http" | "https") || !has_host || !rest.chars().all(is_plain) || rest.len() > LONGEST
    {
        return Err(text!("site-address-wrong"));
    }
    let slash = if rest.contains('/') { "" } else { "/" };
    Ok(format!("{scheme}://{rest}{slash}"))
}
