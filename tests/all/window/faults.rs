//! Awkward files, opened in the window.
