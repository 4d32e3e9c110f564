//! The editor and every screen, with no toolkit: a message goes in, and a view of plain data comes out.

pub mod editor;
pub mod explorer;
pub mod versions;
