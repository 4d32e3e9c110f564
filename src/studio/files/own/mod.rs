//! The user's own strategies in a browser, where there is no Save and no folder to choose.

#[cfg(test)]
mod block_tests;
mod download;
pub mod keeper;
mod list;
pub mod message;
mod opening;
mod saving;
#[cfg(test)]
mod tests;
mod update;
mod upload;
pub mod view;
