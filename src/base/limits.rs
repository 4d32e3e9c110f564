//! The sizes past which input is refused. `docs/formats.md` lists them for users.

pub const FILE_BYTES: usize = 2 * 1024 * 1024;
pub const YAML_DEPTH: usize = 16;
/// Blocks as written, in a strategy and all that it uses.
pub const BLOCKS: usize = 5_000;
/// Loops and sub-strategies inside one another.
pub const NESTING: usize = 32;
/// A strategy's work for one turn, all moves together.
pub const STEPS: u64 = 10_000_000;
pub const ENTRANTS: usize = 512;
pub const GAMES: u64 = 100_000_000;
pub const SIMULATIONS: u32 = 10_000_000;
