//! Strategies in links: what such a link holds, and the dialog that makes one.

mod address;
pub mod private;
pub mod share;
mod share_view;
pub mod shared;
#[cfg(test)]
mod tests;

pub use address::{built_in_site, site_address};
#[cfg(any(test, target_family = "wasm"))]
pub use share_view::qr_picture;
