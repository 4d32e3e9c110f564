//! What a browser needs in place of a file manager: downloading a tournament's tables, and deleting its results.

use super::message::Message;
use crate::arena::archive::{GAMES, RESULTS, STANDINGS};
use crate::base::storage::Location;
use crate::base::text::{printable, say};
use crate::studio::view::{Dialog, Gap, Group, body, button, list_item, name_and_about};

/// Each is about the results in this folder.
pub enum Question {
    WhichTable(Location),
    Delete(Location),
}

impl Question {
    pub fn dialog(&self) -> Dialog<'_, Message> {
        match self {
            Self::WhichTable(folder) => {
                let files = [
                    (STANDINGS, say!("tables-standings"), say!("tables-standings-about")),
                    (RESULTS, say!("tables-results"), say!("tables-results-about")),
                    (GAMES, say!("tables-games"), say!("tables-games-about")),
                ];
                let items =
                    files.into_iter().filter(|(file, ..)| folder.join(file).exists()).map(|(file, name, about)| {
                        list_item(name_and_about(&name, &about), false, Message::Download(folder.join(file)))
                    });
                Dialog::new(say!("tables-download"), Group::column(items).gap(Gap::Hair), Message::CloseDialog)
            }
            Self::Delete(folder) => {
                let about = body(say!("earlier-delete-about", folder = printable(&folder.file_name())));
                Dialog::new(say!("earlier-delete-question"), about, Message::CloseDialog)
                    .button(button(say!("cancel"), Message::CloseDialog))
                    .button(button(say!("delete"), Message::Delete(folder.clone())).primary())
            }
        }
    }
}
