//! The class server, from the window.
