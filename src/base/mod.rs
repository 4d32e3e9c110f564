//! What every layer needs and no game defines: words, numbers, files, chance, long jobs and pictures.

pub mod chance;
pub mod chart;
pub mod currency;
pub mod date;
pub mod encoding;
pub mod face;
pub mod format;
pub mod job;
pub mod limits;
pub mod link;
pub mod name;
pub mod number;
pub mod parallel;
pub mod paths;
pub mod problem;
pub mod processor;
pub mod qr;
pub mod scene;
pub mod spelling;
pub mod storage;
pub mod teams;
pub mod text;
pub mod wording;
pub mod yaml;
pub mod zip;
