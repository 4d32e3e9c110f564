//! All that can happen at the desk.

use std::sync::Arc;

use crate::arena::analysis::Estimate;
use crate::arena::workshop::Register;
use crate::base::storage::Location;
use crate::engine::strategy::Document;

#[derive(Clone, Debug)]
pub enum Message {
    /// With the number of the work, as is the next.
    Read(u64, Arc<Register>),
    /// A strategy that cannot play has no strength.
    Measured(u64, Arc<Document>, Option<Estimate>),
    /// The participant with this place.
    Show(Location),
    ShowLikenesses,
    Close,
    OpenInBuild,
    AskForName,
    TypeName(String),
    Rename,
    /// By its number, from 1.
    ChooseLine(usize),
    TypeLine(String),
    SaveLine,
}
