//! The sizes past which input is refused. `docs/formats.md` lists them for users.

pub const FILE_BYTES: usize = 2 * 1024 * 1024;
/// Of one upload to the site, packed or unpacked, and of any download.
pub const TRANSFER_BYTES: usize = 64 << 20;
pub const TRANSFER_FILES: usize = 10_000;
/// All that the site keeps in a browser. As a zip, it is within the limits above.
pub const SITE_BYTES: usize = 60 << 20;
pub const SITE_FILES: usize = 5_000;
pub const YAML_DEPTH: usize = 16;
pub const KEY_BYTES: usize = 256;
/// A script, or a wording in one language.
pub const CODE_BYTES: usize = 64 * 1024;
/// Each `{` and `(` of a wording in one language.
pub const WORDING_BRACKETS: usize = 200;
/// Of one text that is quoted in a message or drawn in a picture. The rest is cut off.
pub const SHOWN_BYTES: usize = 4_000;
/// Those of one file that are reported. The rest follow once these are mended.
pub const PROBLEMS: usize = 1_000;
/// A strategy's name, in letters.
pub const NAME: usize = 200;
pub const PINS: usize = 1_000;
/// Those that one strategy carries.
pub const HOME_MADE_BLOCKS: usize = 500;
/// Of a home-made block.
pub const PARAMETERS: usize = 32;
/// A script's functions that call one another. A whole game of connect-four fits.
pub const SCRIPT_CALLS: usize = 50;
/// The items of a list with all that is inside it, or the bytes of a text.
pub const SCRIPT_VALUE: usize = 256;
/// Of the script itself, or of one call.
pub const SCRIPT_VARIABLES: usize = 80;
pub const SCRIPT_ARGUMENTS: usize = 8;
/// Blocks as written, in a strategy and all that it uses.
pub const BLOCKS: usize = 5_000;
/// Loops and sub-strategies inside one another.
pub const NESTING: usize = 32;
/// A strategy's work for one turn, all moves together.
pub const STEPS: u64 = 10_000_000;
pub const ENTRANTS: usize = 512;
pub const GAMES: u64 = 100_000_000;
pub const SIMULATIONS: u32 = 10_000_000;
