//! Tests of the built program, in one binary so that it is linked once.

mod analysis;
#[cfg(all(feature = "server", target_os = "linux"))]
mod browser;
mod business;
mod circles;
mod coach;
mod commands;
mod faults;
mod layers;
mod learning;
#[cfg(target_os = "linux")]
mod limits;
mod manual;
mod messages;
#[cfg(feature = "server")]
mod mutation;
mod own_market;
mod results;
mod schemas;
#[cfg(feature = "server")]
mod server;
mod shared_data;
mod support;
#[cfg(all(feature = "gui", debug_assertions, target_os = "linux"))]
mod window;
