//! The kinds of business game.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trade {
    Prices,
    Quantities,
    Dilemma,
}
