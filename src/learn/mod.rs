//! Machines that learn.

pub mod net;
