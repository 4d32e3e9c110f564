//! A host for tests. It has no display, no threads and no clock, and works the studio through its views.

mod controls;
mod driver;
mod network;

pub use controls::words;
pub use driver::Driver;
pub use network::FakeNetwork;
