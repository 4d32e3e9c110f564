//! Joining, reconnecting, and the limits of sessions.

use super::serve;
use crate::support::Place;

#[test]
fn a_team_gets_the_studio_and_a_reload_returns_to_the_same_screen() {
    let place = Place::new();
    let class = serve(&place, "");
    let key = class.join("Ants");
    let mut tab = class.team(&key);
    tab.see("Average Joe").press("Play").see("Swap seats");
    super::Tab::resume(class.host(), "team", &key, &tab.session).see("Swap seats");
}
