//! Sets of cells, named so that they keep their meaning when the board changes size.

use super::board::{Board, Shape, cell_name, read_cell};
use super::direction::Directions;
use crate::base::spelling::{canonical, with_hint};
use crate::base::text::{Text, text};
use crate::engine::game::{Cell, Seat};

/// The cells of all its parts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Area(pub Vec<Part>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub region: Region,
    /// Only the region's cells of this colour.
    pub colour: Option<Colour>,
}

/// As on a chessboard, where `a1` is dark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Region {
    Cell(Cell),
    /// From 0.
    Row(u8),
    /// From 0.
    Column(u8),
    /// So many rows on the player's own side.
    HomeRows(u8),
    FarRow,
    Everywhere,
    Centre,
    Corners,
    Edge,
    Bottom,
    Top,
    Left,
    Right,
    LowerLeft,
    UpperLeft,
    LowerRight,
    UpperRight,
}

impl Area {
    pub fn of(region: Region) -> Self {
        Self(vec![Part { region, colour: None }])
    }

    pub fn contains(&self, board: &Board, seat: Seat, cell: Cell) -> bool {
        self.0.iter().any(|part| part.contains(board, seat, cell))
    }
}

impl Part {
    pub fn contains(self, board: &Board, seat: Seat, cell: Cell) -> bool {
        let colour = if (cell.column + cell.row) % 2 == 0 { Colour::Dark } else { Colour::Light };
        self.colour.is_none_or(|wanted| wanted == colour)
            && self.region.contains(board, seat, cell)
            && board.contains(cell)
    }

    /// Such as `d4`, `row 2`, `dark` or `light centre`.
    pub fn read(typed: &str) -> Result<Self, Text> {
        let word = canonical(typed);
        let (first, rest) = word.split_once('-').unwrap_or((&word, "everywhere"));
        let (colour, region) = match first {
            "dark" => (Some(Colour::Dark), rest),
            "light" => (Some(Colour::Light), rest),
            _ => (None, word.as_str()),
        };
        let unknown = || with_hint(text!("area-unknown", area = typed), region, Region::WORDS.map(|(word, _)| word));
        Ok(Self { region: Region::read(region).ok_or_else(unknown)?, colour })
    }

    pub fn written(self) -> String {
        let colour = match self.colour {
            Some(Colour::Dark) => "dark",
            Some(Colour::Light) => "light",
            None => return self.region.written(),
        };
        if self.region == Region::Everywhere {
            colour.to_owned()
        } else {
            format!("{colour} {}", self.region.written())
        }
    }
}

impl Region {
    pub const WORDS: [(&str, Self); 14] = [
        ("home-row", Self::HomeRows(1)),
        ("far-row", Self::FarRow),
        ("everywhere", Self::Everywhere),
        ("centre", Self::Centre),
        ("corners", Self::Corners),
        ("edge", Self::Edge),
        ("bottom", Self::Bottom),
        ("top", Self::Top),
        ("left", Self::Left),
        ("right", Self::Right),
        ("lower-left", Self::LowerLeft),
        ("upper-left", Self::UpperLeft),
        ("lower-right", Self::LowerRight),
        ("upper-right", Self::UpperRight),
    ];

    fn read(word: &str) -> Option<Self> {
        let count = |digits: &str| digits.parse::<u8>().ok().filter(|count| *count > 0);
        if let Some(number) = word.strip_prefix("row-") {
            Some(Self::Row(count(number)? - 1))
        } else if let Some(letter) = word.strip_prefix("column-") {
            Some(Self::Column(read_cell(&format!("{letter}1")).filter(|cell| cell.row == 0)?.column as u8))
        } else if let Some(number) = word.strip_suffix("-home-rows") {
            Some(Self::HomeRows(count(number)?))
        } else {
            let named = Self::WORDS.into_iter().find(|(name, _)| canonical(name) == word);
            named.map(|(_, region)| region).or(read_cell(word).map(Self::Cell))
        }
    }

    fn written(self) -> String {
        match self {
            Self::Cell(cell) => cell_name(cell),
            Self::Row(row) => format!("row {}", u32::from(row) + 1),
            Self::Column(column) => format!("column {}", char::from(b'a' + column)),
            Self::HomeRows(count) if count > 1 => format!("{count} home rows"),
            _ => Self::WORDS.iter().filter(|(_, region)| *region == self).map(|(word, _)| *word).collect(),
        }
    }

    fn contains(self, board: &Board, seat: Seat, cell: Cell) -> bool {
        let Cell { column, row } = cell;
        let (last_column, last_row) = (i32::from(board.columns) - 1, i32::from(board.rows) - 1);
        let from_home = if seat == Seat::First { row } else { last_row - row };
        let is_open = |offset| !board.encloses(cell.moved(offset));
        let open_sides = || {
            let offsets = Directions::STRAIGHT.offsets(board.shape, seat);
            offsets.into_iter().filter(|offset| is_open(*offset)).count()
        };
        match self {
            Self::Cell(named) => named == cell,
            Self::Row(named) => row == i32::from(named),
            Self::Column(named) => column == i32::from(named),
            Self::HomeRows(count) => from_home < count.into(),
            Self::FarRow => from_home == last_row,
            Self::Everywhere => true,
            Self::Centre if board.shape == Shape::Triangle => {
                [column, row, last_row - column - row].iter().all(|from_side| (3 * from_side - last_row).abs() < 3)
            }
            Self::Centre => (2 * column - last_column).abs() <= 1 && (2 * row - last_row).abs() <= 1,
            Self::Corners => open_sides() >= if board.shape.has_hexagons() { 3 } else { 2 },
            Self::Edge => open_sides() > 0,
            Self::Bottom => row == 0,
            Self::Top => row == last_row,
            Self::Left => is_open((-1, 0)),
            Self::Right => is_open((1, 0)),
            Self::LowerLeft => is_open((-1, 0)) && 2 * row <= last_row,
            Self::UpperLeft => is_open((-1, 0)) && 2 * row >= last_row,
            Self::LowerRight => is_open((1, 0)) && 2 * row <= last_row,
            Self::UpperRight => is_open((1, 0)) && 2 * row >= last_row,
        }
    }
}
