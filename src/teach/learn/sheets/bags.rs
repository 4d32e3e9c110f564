//! Labels for paper bags, and the slips that go into them.

use super::page::{PALETTE, Page, Sheets, parts};
use crate::base::scene::{Font, Outline, Rect, point};
use crate::base::text::say;
use crate::engine::game::{Bits, Game, Move, Playthrough, Seat};
use crate::games::tic_tac_toe::cards::{Slips, card_title};
use crate::games::tic_tac_toe::invented::{Squares, squares_of};
use crate::games::tic_tac_toe::{Grid, TicTacToe};
use crate::teach::learn::bags::Bags;
use crate::teach::learn::cards::Deck;
use crate::teach::learn::sparring::legal_squares;

const LABELS_ON_PAGE: usize = 6;
/// Nobody wants to fill more.
const MOST_BAGS: usize = 24;
const BAGS_ON_SLIP_PAGE: usize = 12;

/// A label for each board that the machine can meet, turn by turn from its start, and blank ones for further boards.
pub fn bag_labels(machine: &Bags) -> Sheets {
    let slips = machine.settings.slips;
    let me = machine.next_seat();
    let mut boards: Vec<Option<Grid>> = boards_ahead(machine, me).into_iter().map(Some).collect();
    boards.resize(boards.len().max(1).next_multiple_of(LABELS_ON_PAGE), None);
    let title = say!("sheet-bags");
    let mut pages = Vec::new();
    for on_page in boards.chunks(LABELS_ON_PAGE) {
        let mut page = Page::new(&title, &say!("sheet-bags-about"));
        for (board, place) in on_page.iter().zip(parts(page.room, 2, LABELS_ON_PAGE / 2)) {
            draw_label(&mut page, board.as_ref(), me, slips, place);
        }
        pages.push(page);
    }
    for _ in 0..boards.len().div_ceil(BAGS_ON_SLIP_PAGE) {
        pages.push(slip_page(slips));
    }
    Sheets::new(title, pages)
}

/// Whole turns only, so that no board of a turn is missing.
fn boards_ahead(machine: &Bags, me: Seat) -> Vec<Grid> {
    let game = machine.settings.game;
    let mut boards = Vec::new();
    let mut level = vec![*Playthrough::after(&game, machine.start()).state()];
    while let Some(first) = level.first() {
        if game.mover(first) == me {
            if boards.len() + level.len() > MOST_BAGS {
                break;
            }
            boards.extend(&level);
        }
        level = one_move_on(game, &level);
    }
    boards
}

/// Boards that look the same come once, since a child could not tell their bags apart.
fn one_move_on(game: TicTacToe, level: &[Grid]) -> Vec<Grid> {
    let mut next_level = Vec::new();
    for grid in level {
        for place in legal_squares(game, grid) {
            let next = Slips::Squares.bag_of(&game.play(grid, Move::at(place)));
            if game.outcome(&next).is_none() && !next_level.contains(&next) {
                next_level.push(next);
            }
        }
    }
    next_level
}

fn draw_label(page: &mut Page, board: Option<&Grid>, me: Seat, slips: Slips, place: Rect) {
    page.cutting_line(place);
    let head = point(place.centre().x, place.y + 20.0);
    match board {
        Some(grid) => page.write_centred(&say!("deck-turn", turn = Deck::turn_at(grid) + 1), head, Font::bold(15.0)),
        None => page.blank(&say!("sheet-turn"), head - point(40.0, 0.0), head.x + 40.0),
    }
    let squares = board.map_or(Squares::default(), |grid| squares_of(grid, Bits(0)));
    let side = place.height - 80.0;
    page.board(&squares, me, Rect::new(head.x - side / 2.0, place.y + 38.0, side, side));
    let foot = Rect::new(place.x + 12.0, place.bottom() - 34.0, place.width - 24.0, 26.0);
    for (slip, cell) in (1..=slips.count()).zip(parts(foot, slips.count().into(), 1)) {
        page.layer.stroke(Outline::circle(cell.centre(), 10.0), PALETTE.muted, 0.7);
        page.write_centred(&slip.to_string(), cell.centre(), Font::bold(10.0));
    }
}

/// A row for each bag.
fn slip_page(slips: Slips) -> Page {
    let mut page = Page::new(&say!("sheet-slips"), &say!("sheet-slips-about"));
    let font = Font::regular(6.5);
    let numbers = (1..=slips.count()).cycle();
    for (slip, place) in numbers.zip(parts(page.room, slips.count().into(), BAGS_ON_SLIP_PAGE)) {
        page.cutting_line(place);
        page.write_centred(&slip.to_string(), point(place.centre().x, place.y + 14.0), Font::bold(16.0));
        let words = match slips {
            Slips::Cards => card_title(slip),
            Slips::Squares => say!("move-in-tic-tac-toe", name = u32::from(slip)),
        };
        for (line, row) in font.wrapped(&words, place.width - 4.0, 4).iter().zip(0u8..) {
            page.write_centred(line, point(place.centre().x, place.y + 29.0 + 7.5 * f32::from(row)), font);
        }
    }
    page
}
