//! The host that needs no server: the studio as WebAssembly, in a worker behind the page.
//!
//! The scripts in `web/assets/site` give it the clock and the browser's storage. All but `bindings` runs in tests too.

#![allow(missing_docs, reason = "it is public only for the build in `tools`")]

#[cfg(target_family = "wasm")]
mod bindings;
#[cfg(any(test, target_family = "wasm"))]
mod class;
#[cfg(not(target_family = "wasm"))]
pub mod files;
#[cfg(target_family = "wasm")]
mod fonts;
#[cfg(test)]
mod format_tests;
#[cfg(test)]
mod link_tests;
#[cfg(any(test, target_family = "wasm"))]
mod screen;
#[cfg(any(test, target_family = "wasm"))]
mod session;
#[cfg(any(test, target_family = "wasm"))]
mod storage;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
#[cfg(any(test, target_family = "wasm"))]
mod update;
#[cfg(any(test, target_family = "wasm"))]
mod workers;
