//! The site's program: the library, with what `src/site/bindings.rs` exports.

#[cfg(target_family = "wasm")]
use playgraph as _;
