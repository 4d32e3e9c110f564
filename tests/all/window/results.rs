//! Tournaments and their results, in the window.
