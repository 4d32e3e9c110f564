//! A page's first message, which says who it is.

use serde::Deserialize;

use super::caller::Caller;
use crate::base::text::Language;
use crate::server::refusal::Refusal;
use crate::server::screens::{Arrival, Role, Visitor};
use crate::server::sessions::Owner;
use crate::server::state::ServerState;
use crate::studio::host::Preferences;

const HELLO_BYTES: usize = 4096;
const ID_LETTERS: usize = 64;

#[derive(Deserialize)]
pub struct Hello {
    role: Role,
    /// Empty until the page has one.
    key: String,
    session: String,
    /// This and the next are as in a `Connection`.
    pub page: String,
    #[serde(default)]
    pub yields: bool,
    /// The browser's.
    language: String,
    #[serde(default)]
    preferences: Preferences,
    #[serde(default)]
    arrival: Arrival,
}

impl Hello {
    pub fn read(message: &[u8]) -> Option<Self> {
        if message.len() > HELLO_BYTES {
            return None;
        }
        let hello: Self = serde_json::from_slice(message).ok()?;
        (is_id(&hello.session) && is_id(&hello.page)).then_some(hello)
    }

    pub fn spoken(&self) -> Language {
        self.preferences.language().unwrap_or(self.browsers_language())
    }

    fn browsers_language(&self) -> Language {
        Language::from_code(&self.language).unwrap_or(Language::current())
    }

    /// A key opens only its own role's page.
    pub fn identify(&self, state: &ServerState, caller: &Caller) -> Result<(Owner, Visitor), Refusal> {
        let owner = if self.key.is_empty() {
            Owner::Guests(caller.address)
        } else {
            let user = state.identify(&self.key, caller.address)?;
            if Role::of(user) != self.role {
                return Err(Refusal::SignedOut);
            }
            Owner::User(user)
        };
        let visitor = Visitor {
            role: self.role,
            key: self.key.clone(),
            session: self.session.clone(),
            language: self.browsers_language(),
            preferences: self.preferences.clone(),
            address: caller.address,
            is_this_computer: caller.is_this_computer,
            arrival: self.arrival.clone(),
        };
        Ok((owner, visitor))
    }
}

fn is_id(id: &str) -> bool {
    (1..=ID_LETTERS).contains(&id.len()) && id.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'-')
}
