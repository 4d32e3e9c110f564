//! Changes single cells. Named regions stay as long as they can, since they follow the board's size.

use crate::engine::game::{Cell, Seat};
use crate::games::defined::definition::{Area, Board, Colour, Kind, Part, Placement, Region, Rulebook, Shape};

/// What a cell holds at the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Piece(Seat, Kind),
    Hole,
    Empty,
}

/// A whole starting position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    Empty,
    HomeRows(u8),
    Chequered,
    /// The cells in the centre, crosswise.
    Centre,
}

impl Pattern {
    pub const WORDS: [(&str, Self); 5] = [
        ("empty", Self::Empty),
        ("one-row", Self::HomeRows(1)),
        ("two-rows", Self::HomeRows(2)),
        ("chequered", Self::Chequered),
        ("centre", Self::Centre),
    ];

    pub fn suits(self, board: &Board) -> bool {
        match self {
            Self::Empty => true,
            Self::HomeRows(count) => board.shape != Shape::Triangle && 2 * count <= board.rows,
            Self::Chequered => board.shape == Shape::Square,
            Self::Centre => {
                board.shape == Shape::Square && board.rows.is_multiple_of(2) && board.columns.is_multiple_of(2)
            }
        }
    }

    pub fn fill(self, rules: &mut Rulebook, kind: Kind) {
        let (region, colours) = match self {
            Self::Empty => (None, [None; 2]),
            Self::HomeRows(count) => (Some(Region::HomeRows(count)), [None; 2]),
            Self::Chequered => (Some(Region::Everywhere), [Some(Colour::Dark), Some(Colour::Light)]),
            Self::Centre => (Some(Region::Centre), [Some(Colour::Light), Some(Colour::Dark)]),
        };
        let placement =
            |(owner, colour)| Some(Placement { owner, kind, area: Area(vec![Part { region: region?, colour }]) });
        rules.start = Seat::BOTH.into_iter().zip(colours).filter_map(placement).collect();
        rules.left_empty = Area::default();
    }
}

pub fn content(rules: &Rulebook, cell: Cell) -> Brush {
    if rules.board.holes.contains(&cell) {
        return Brush::Hole;
    }
    if rules.left_empty.contains(&rules.board, Seat::First, cell) {
        return Brush::Empty;
    }
    let placement = rules.start.iter().rfind(|placement| placement.area.contains(&rules.board, placement.owner, cell));
    placement.map_or(Brush::Empty, |placement| Brush::Piece(placement.owner, placement.kind))
}

/// The same brush again empties the cell. Mirrored, the other player gets the same from their side.
pub fn paint(rules: &mut Rulebook, cell: Cell, brush: Brush, is_mirrored: bool) {
    if !rules.board.encloses(cell) {
        return;
    }
    let brush = if content(rules, cell) == brush { Brush::Empty } else { brush };
    if is_mirrored {
        let others = if let Brush::Piece(owner, kind) = brush { Brush::Piece(owner.other(), kind) } else { brush };
        put(rules, opposite(&rules.board, cell), others);
    }
    put(rules, cell, brush);
}

/// A triangle cannot be turned by half, so there it is the cell across the middle line.
fn opposite(board: &Board, Cell { column, row }: Cell) -> Cell {
    let (last_column, last_row) = (i32::from(board.columns) - 1, i32::from(board.rows) - 1);
    match board.shape {
        Shape::Triangle => Cell { column: last_column - row - column, row },
        _ => Cell { column: last_column - column, row: last_row - row },
    }
}

fn put(rules: &mut Rulebook, cell: Cell, brush: Brush) {
    rules.board.holes.remove(&cell);
    keep_in_start(rules, |region| region != Region::Cell(cell));
    if content(rules, cell) == brush {
        return;
    }
    match brush {
        Brush::Hole => _ = rules.board.holes.insert(cell),
        Brush::Empty => rules.left_empty.0.push(single(cell)),
        Brush::Piece(owner, kind) => {
            add_piece(rules, cell, owner, kind);
            if content(rules, cell) != brush {
                // A region that counts later covers it.
                name_every_cell(rules);
                put(rules, cell, brush);
            }
        }
    }
}

/// Keeps the order in which a file has the placements.
fn add_piece(rules: &mut Rulebook, cell: Cell, owner: Seat, kind: Kind) {
    match rules.start.iter_mut().find(|placement| (placement.owner, placement.kind) == (owner, kind)) {
        Some(placement) => placement.area.0.push(single(cell)),
        None => rules.start.push(Placement { owner, kind, area: Area(vec![single(cell)]) }),
    }
    rules.start.sort_by_key(|placement| (placement.owner.index(), placement.kind));
}

fn name_every_cell(rules: &mut Rulebook) {
    let contents: Vec<(Cell, Brush)> = rules.board.cells().map(|cell| (cell, content(rules, cell))).collect();
    Pattern::Empty.fill(rules, Kind::Token);
    for (cell, brush) in contents {
        if let Brush::Piece(owner, kind) = brush {
            add_piece(rules, cell, owner, kind);
        }
    }
}

fn keep_in_start(rules: &mut Rulebook, is_kept: impl Fn(Region) -> bool) {
    for area in rules.start.iter_mut().map(|placement| &mut placement.area).chain([&mut rules.left_empty]) {
        area.0.retain(|part| is_kept(part.region));
    }
    rules.start.retain(|placement| !placement.area.0.is_empty());
}

/// Holes and pieces that lie outside the new board go.
pub fn move_onto(rules: &mut Rulebook, mut board: Board) {
    board.holes = rules.board.holes.iter().copied().filter(|hole| board.encloses(*hole)).collect();
    keep_in_start(rules, |region| match region {
        Region::Cell(cell) => board.encloses(cell),
        Region::Row(row) => row < board.rows,
        Region::Column(column) => column < board.columns,
        _ => true,
    });
    rules.board = board;
}

/// Takes the cell into the area or out of it, as the first player sees it. On the whole board, it begins a new area.
pub fn mark(area: &mut Area, board: &Board, cell: Cell) {
    if *area == Area::of(Region::Everywhere) {
        area.0.clear();
    }
    // They cannot be seen, and so could not be taken out.
    area.0.retain(|part| !matches!(part.region, Region::Cell(named) if !board.encloses(named)));
    if !area.contains(board, Seat::First, cell) {
        return area.0.push(single(cell));
    }
    area.0.retain(|part| part.region != Region::Cell(cell));
    if area.contains(board, Seat::First, cell) {
        let others = board.cells().filter(|other| *other != cell && area.contains(board, Seat::First, *other));
        *area = Area(others.map(single).collect());
    }
}

fn single(cell: Cell) -> Part {
    Part { region: Region::Cell(cell), colour: None }
}
