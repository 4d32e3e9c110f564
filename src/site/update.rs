//! Offers a new version of the site, once the service worker has all of it.

use serde::Deserialize;

use crate::base::text::say;
use crate::studio::view::{Length, Mood, View, body, button, notice, row};

/// `offline.js` loads the page again when it sees this id.
const RELOAD: &str = "updating";

/// Each is also the message that leads to it.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Update {
    /// There is none, or it can wait for the next visit.
    #[default]
    Later,
    Ready,
    Wanted,
}

impl Update {
    /// Work that is not stored would not survive the update.
    pub fn view<'a>(self, is_all_stored: bool) -> View<'a, Self> {
        if !is_all_stored {
            return View::Nothing;
        }
        let content = match self {
            Self::Later => return View::Nothing,
            Self::Ready => {
                let now = button(say!("update-now"), Self::Wanted).small();
                let later = button(say!("later"), Self::Later).small().quiet();
                row![body(say!("update-ready")).width(Length::Fill), row![now, later]].turning()
            }
            Self::Wanted => row![body(say!("update-starting"))].id(RELOAD),
        };
        notice(Mood::Tip, content.width(Length::Fill)).width(Length::Fill).into()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::site::testing::{Database, Tab};

    #[test]
    fn the_page_is_loaded_again_only_when_the_user_wants_it() {
        let mut tab = Tab::open(&Database::default(), "tab");
        tab.send(json!({"update": "ready"})).see("A new version").press("Later").see_no("A new version");
        assert!(!tab.html().contains("id=\"updating\""));
        tab.send(json!({"update": "ready"})).press("Update now");
        assert!(tab.html().contains("id=\"updating\""));
    }

    #[test]
    fn no_update_is_offered_while_work_is_not_stored() {
        let database = Database::default();
        let mut tab = Tab::open(&database, "tab");
        database.set_full(true);
        tab.press("My strategies").press("New strategy").press("Prefer the centre").send(json!({"update": "ready"}));
        assert!(!tab.words().contains("A new version"));
        database.set_full(false);
        tab.see("A new version");
    }
}
