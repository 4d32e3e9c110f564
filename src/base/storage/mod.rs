//! Where files are kept. All reading and writing goes through a [`Location`], which a host makes from its [`Storage`].

mod backend;
mod location;
mod memory;
mod saver;
mod slot;

#[cfg(feature = "server")]
pub use backend::SharedFile;
pub use backend::{Fill, Kind, LockedFile, Metadata, Readers, Shared, Storage, User};
pub use location::{Location, PRIVATE_MARK};
#[cfg(any(test, target_family = "wasm"))]
pub use memory::Memory;
pub use saver::Saver;
pub use slot::Slot;
