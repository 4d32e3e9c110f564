//! The business games, in the window.
