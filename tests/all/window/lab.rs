//! The Lab, in the window.
