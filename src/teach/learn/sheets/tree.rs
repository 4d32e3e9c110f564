//! A game tree on paper: once to fill in, and once with the answers.

use super::page::{BOLD, PALETTE, Page, Sheets};
use crate::base::job::Job;
use crate::base::scene::{Font, Placement, Rect, Scene, point};
use crate::base::text::say;
use crate::engine::game::{Bits, Marks, Move, Outcome};
use crate::games::catalog::AnyGame;
use crate::games::tic_tac_toe::TicTacToe;
use crate::games::tic_tac_toe::invented::squares_of;
use crate::teach::learn::cards::{draw_squares, grid_after};
use crate::teach::learn::game_tree::move_groups;
use crate::teach::learn::sparring::any_game;

/// With more, a board would be too small to write in.
const MOST_LEAVES: usize = 12;
const MOST_DEPTH: usize = 4;
const RESULT_WIDTH: f32 = 112.0;

struct Node {
    moves: Vec<Move>,
    children: Vec<Node>,
    /// With perfect play from here.
    value: Outcome,
    is_over: bool,
}

impl Node {
    fn leaves(&self) -> usize {
        self.children.iter().map(Self::leaves).sum::<usize>().max(1)
    }

    fn depth(&self) -> usize {
        self.children.iter().map(|child| child.depth() + 1).max().unwrap_or(0)
    }
}

/// As many whole levels below the position as fit on a page. `None` if the job was cancelled, or the game has no solver.
pub async fn tree_sheets(game: &AnyGame, moves: &[Move], merges: bool, job: &Job) -> Option<Sheets> {
    let mut root = grow(game, moves.to_vec(), 1, merges, job).await?;
    for depth in 2..=MOST_DEPTH {
        let deeper = grow(game, moves.to_vec(), depth, merges, job).await?;
        if deeper.leaves() > MOST_LEAVES {
            break;
        }
        root = deeper;
    }
    let title = say!("sheet-tree", game = game.title());
    let with_note = |about: String| if merges { format!("{about} {}", say!("sheet-tree-merged")) } else { about };
    let mut pages = Vec::new();
    for shows_answers in [false, true] {
        let mut page = if shows_answers {
            Page::new(&say!("sheet-tree-answers", title = &title), &with_note(say!("sheet-tree-answers-about")))
        } else {
            Page::new(&title, &with_note(say!("sheet-tree-about")))
        };
        let head = page.take(24.0);
        let widest = (head.width - RESULT_WIDTH) / (root.depth() + 1) as f32;
        let side = (page.room.height / root.leaves() as f32 - 7.0).min(widest - 24.0).min(130.0);
        let column = (head.width - RESULT_WIDTH - side) / root.depth().max(1) as f32;
        let drawing = Drawing { game, start: moves, column, side, shows_answers };
        drawing.write_head(&mut page, &root, head);
        let room = page.room;
        drawing.draw(&mut page, &root, room);
        pages.push(page);
    }
    Some(Sheets::new(title, pages))
}

async fn grow(game: &AnyGame, moves: Vec<Move>, depth: usize, merges: bool, job: &Job) -> Option<Node> {
    let position = game.rules.position(&moves);
    let value = game.oracle.as_ref()?.perfect_outcome(&moves, job).await?;
    let mut children = Vec::new();
    if depth > 0 {
        for twins in move_groups(game, &moves, position.legal, merges) {
            children.push(Box::pin(grow(game, [&moves, &twins[..1]].concat(), depth - 1, merges, job)).await?);
        }
    }
    Some(Node { moves, children, value, is_over: position.outcome.is_some() })
}

/// The root is on the left, and the leaves go down the page.
struct Drawing<'a> {
    game: &'a AnyGame,
    start: &'a [Move],
    column: f32,
    side: f32,
    shows_answers: bool,
}

impl Drawing<'_> {
    /// Over each level, who has moved.
    fn write_head(&self, page: &mut Page, root: &Node, head: Rect) {
        let mut node = root;
        let mut x = head.x;
        page.write(&say!("sheet-tree-now"), point(x, head.centre().y), BOLD);
        while let Some(deepest) = node.children.iter().max_by_key(|child| child.depth()) {
            x += self.column;
            let mover = self.game.rules.position(&node.moves).mover;
            page.layer.append(self.game.artist.token(mover, Rect::new(x, head.y + 4.0, 16.0, 16.0), PALETTE));
            page.write(&say!("sheet-tree-moves"), point(x + 20.0, head.centre().y), BOLD);
            node = deepest;
        }
    }

    /// Gives the area of the node's board. `room` is for the node and all below it.
    fn draw(&self, page: &mut Page, node: &Node, room: Rect) -> Rect {
        let area = Rect::new(room.x, room.centre().y - self.side / 2.0, self.side, self.side);
        self.draw_board(page, if self.shows_answers { &node.moves } else { self.start }, area);
        let right = point(area.right() + 2.0, area.centre().y);
        let mut top = room.y;
        for child in &node.children {
            let height = room.height * child.leaves() as f32 / node.leaves() as f32;
            let board = self.draw(page, child, Rect { x: room.x + self.column, y: top, height, ..room });
            page.line(right, point(board.x - 2.0, board.centre().y));
            top += height;
        }
        if node.children.is_empty() {
            self.write_result(page, node, area);
        }
        area
    }

    fn draw_board(&self, page: &mut Page, moves: &[Move], area: Rect) {
        let has_squares = [TicTacToe::Usual, TicTacToe::Lose].into_iter().any(|own| any_game(own) == *self.game);
        if has_squares {
            let mover = self.game.rules.position(moves).mover;
            draw_squares(&mut page.layer, &squares_of(&grid_after(moves), Bits(0)), mover, area, PALETTE);
        } else {
            let marks = Marks { is_bare: true, ..Marks::default() };
            let board = self.game.artist.board(moves, marks, PALETTE).unlabelled();
            page.layer.append(Scene::from(board.layer).placed(Placement::into_area(board.area, area)));
        }
    }

    fn write_result(&self, page: &mut Page, node: &Node, board: Rect) {
        let mut at = point(board.right() + 8.0, board.centre().y);
        if !self.shows_answers {
            return page.blank("", at, at.x + 70.0);
        }
        let font = if node.is_over { BOLD } else { Font::regular(10.5) };
        let words = match node.value {
            Outcome::Drawn if node.is_over => say!("draw"),
            Outcome::Drawn => say!("sheet-tree-will-draw"),
            Outcome::Won(winner) => {
                page.layer.append(self.game.artist.token(winner, Rect::new(at.x, at.y - 8.0, 16.0, 16.0), PALETTE));
                at.x += 20.0;
                if node.is_over { say!("has-won") } else { say!("sheet-tree-will-win") }
            }
        };
        page.write(&words, at, font);
    }
}
