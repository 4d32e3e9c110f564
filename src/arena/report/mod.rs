//! Results for people: the tables and figures that the window, the terminal and the page share.

mod bracket;
pub mod business;
mod cross;
pub mod figure;
mod page;
mod parts;
mod picture;
mod reruns;
pub mod sections;
pub mod show;
pub mod stages;
pub mod survival;
pub mod tables;
#[cfg(test)]
pub mod tests;

pub use page::save_page;
#[cfg(feature = "server")]
pub use page::save_page_with_rules;
pub use picture::{PictureKind, graph_picture, save_figure, save_picture, save_picture_within};
pub use reruns::Reruns;
