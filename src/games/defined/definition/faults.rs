//! What keeps a rulebook from being played.

use crate::base::text::Text;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The key of the file under which it lies.
    pub key: &'static str,
    /// The rule's place in that key's list.
    pub rule: Option<usize>,
    pub cause: Text,
}

impl Fault {
    pub fn new(key: &'static str, cause: Text) -> Self {
        Self { key, rule: None, cause }
    }
}
