//! The user's own strategies in a browser, where there is no Save and no folder to choose.

#[cfg(test)]
mod block_tests;
mod blocks;
mod blocks_view;
mod contents;
pub mod copies;
mod copies_view;
#[cfg(test)]
mod copy_tests;
mod download;
mod examples;
mod home_made;
pub mod keeper;
mod keeping;
pub(super) mod list;
pub mod message;
mod opening;
mod receiving;
mod saving;
#[cfg(test)]
mod tests;
mod update;
pub mod upload;
pub mod view;
