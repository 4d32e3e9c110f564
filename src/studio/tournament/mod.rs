//! Tournament: choose entrants and a system, run it, look at the results, and show them to a class.

mod at_desk;
mod collecting;
mod collecting_view;
mod earlier;
mod form;
mod form_view;
mod games;
mod leading;
#[cfg(test)]
mod leading_tests;
mod markets;
mod message;
mod played;
mod replay;
mod rerunning;
mod results;
mod rules;
mod saved_results;
mod screen;
pub mod slideshow;
#[cfg(test)]
mod tables_tests;
mod team_page;
#[cfg(test)]
mod team_tests;
mod team_view;
#[cfg(test)]
mod tests;
mod trial_limits;
mod update;
mod view;
mod work;

pub use collecting::Message as CollectMessage;
#[cfg(any(test, target_family = "wasm"))]
pub use form_view::rules_in_words;
pub use message::Message;
pub use played::{PlayedTournament, Spectator};
pub use results::{Message as ViewerMessage, Viewer};
pub use screen::{Tournament, Venue};
