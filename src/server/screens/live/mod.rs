//! What the phones, the leader's page and the projector all show of a live market.

pub mod section;
pub mod trend;
pub mod words;
