//! Sessions without their sockets.
