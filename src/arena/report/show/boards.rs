//! The slide on which a round's games play all at once.

use super::choice::{Game, winner_of, winner_of_game};
use super::painter::{SlidePainter, grid};
use crate::arena::tournament::Pairing;
use crate::base::scene::{Align, Font, Outline, Rect, point};
use crate::base::text::say;
use crate::engine::game::{Marks, Seat};
use crate::engine::player::Record;

impl SlidePainter<'_> {
    pub(super) fn boards(&mut self, games: &[Game], plies: usize) {
        for (game, cell) in games.iter().zip(grid(self.body, games.len(), 1.12, 620.0)) {
            // A pairing's result waits for the last of its games.
            let mut of_pairing = games.iter().filter(|other| other.pairing == game.pairing);
            let is_decided = of_pairing.all(|other| has_ended(&other.record, plies));
            self.small_board(game, plies, is_decided, cell);
        }
    }

    fn small_board(&mut self, Game { pairing, record }: &Game, plies: usize, is_decided: bool, cell: Rect) {
        let Self { results, palette, .. } = *self;
        self.card(cell, palette.surface);
        let line = (cell.height * 0.135).min(cell.width * 0.16).min(68.0);
        let inner = cell.grown(-6.0);
        let winner = record.outcome.winner().filter(|_| has_ended(record, plies));
        for (seat, y) in Seat::BOTH.into_iter().zip([inner.y, inner.y + line]) {
            let has_won = winner.map(|winner| winner == seat);
            self.player_line(record.players[seat.index()], seat, has_won, Rect { y, height: line, ..inner });
        }
        let foot = Rect { y: inner.bottom() - 0.8 * line, height: 0.8 * line, ..inner };
        let top = inner.y + 2.0 * line + 4.0;
        let marks = Marks { is_bare: true, ..Marks::default() };
        let board = results.setup.game.artist.board(&record.moves[..plies.min(record.moves.len())], marks, palette);
        let board = board.unlabelled();
        self.place(board.layer, board.area, Rect { y: top, height: foot.y - top - 2.0, ..inner });

        let words = if is_decided {
            self.short_result(&results.pairings[*pairing], record)
        } else if has_ended(record, plies) && winner.is_none() {
            say!("draw")
        } else {
            return;
        };
        self.write(&words, foot.centre(), foot.width, Align::Centre, Font::bold(0.54 * line), palette.accent);
    }

    fn player_line(&mut self, entrant: usize, seat: Seat, has_won: Option<bool>, line: Rect) {
        let Self { results, palette, .. } = *self;
        if has_won == Some(true) {
            self.layer.fill(Outline::rounded(line, 12.0), self.winners_color());
        }
        let mut x = line.x + 4.0;
        if let Some(face) = self.results.face(entrant) {
            let face = if has_won == Some(true) { face.glad() } else { face };
            face.draw(&mut self.layer, Rect { width: line.height, ..line }.grown(-2.0));
            x += line.height;
        }
        let side = 0.6 * line.height;
        let token = Rect::around(point(line.right() - side / 2.0 - 4.0, line.centre().y), side, side);
        self.layer.append(results.setup.game.artist.token(seat, token, palette));
        let ink = if has_won == Some(false) { palette.muted } else { palette.ink };
        let font = Font::bold(0.62 * line.height);
        self.write(results.name(entrant), point(x, line.centre().y), token.x - x - 4.0, Align::Left, font, ink);
    }

    /// The points of these two entrants, in this order.
    pub(super) fn score(&self, pairing: &Pairing, entrants: [usize; 2]) -> String {
        let [of_a, of_b] = self.results.points_in(pairing);
        entrants.map(|entrant| self.results.show_points(if entrant == pairing.a { of_a } else { of_b })).join(" : ")
    }

    /// How the whole pairing ended. It names the winner only if the game on the board has another.
    fn short_result(&self, pairing: &Pairing, record: &Record) -> String {
        let Some(winner) = winner_of(pairing) else {
            return say!("show-match-level", score = self.score(pairing, record.pair()));
        };
        let score = self.score(pairing, [winner, pairing.a + pairing.b - winner]);
        let score = if pairing.by_lot { say!("by-lot", points = score) } else { score };
        if winner_of_game(record) == Some(winner) {
            say!("show-match-won", score = score)
        } else {
            say!("show-match-for", score = score, name = self.results.name(winner))
        }
    }
}

/// Even a game that was forfeited at once waits for the first step.
fn has_ended(record: &Record, plies: usize) -> bool {
    plies >= record.moves.len().max(1)
}
