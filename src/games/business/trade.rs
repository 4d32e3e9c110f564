//! The kinds of business game.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trade {
    Prices,
    Quantities,
    Dilemma,
    /// It has rules of its own, and no `Economy`.
    Venture,
}
