//! How this game registers.
