//! Files on the disk.
