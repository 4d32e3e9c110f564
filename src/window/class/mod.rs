//! The window's two ends of the class server: the leader's, and a team's.

pub mod host;
pub mod team;

use super::widgets::Mood;
use super::wish::Reply;
use crate::base::text::text;

fn open_in_browser<M: Send + 'static>(link: &str) -> Reply<M> {
    match open::that_detached(link) {
        Ok(()) => Reply::none(),
        Err(_) => Reply::from(iced::clipboard::write(link.to_owned()))
            .and(Reply::tell(Mood::Warning, text!("link-copied-instead"))),
    }
}
