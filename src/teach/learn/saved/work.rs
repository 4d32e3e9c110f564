//! What the Lab's benches have to save.

use crate::teach::learn::bags::Bags;
use crate::teach::learn::cards::Shelf;
use crate::teach::learn::evolution::Evolution;
use crate::teach::learn::hoyle::{Hoyle, Test};

#[derive(Clone, Debug)]
pub struct LabWork {
    pub shelf: Shelf,
    pub evolution: Evolution,
    pub bags: Bags,
    pub hoyle: Hoyle,
    /// Hoyle's test, as a person takes it.
    pub own_test: Option<Test>,
    /// Which net was last chosen. Its training saves itself.
    pub net_games: Option<u64>,
}
