//! Where strategies meet: tournaments, analysis, saved results, reports, and the folder of a class.

pub mod analysis;
pub mod archive;
pub mod debrief;
#[cfg(feature = "server")]
pub mod live;
pub mod pins;
pub mod report;
pub mod schema;
pub mod tournament;
pub mod workshop;
