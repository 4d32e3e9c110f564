//! The slide on which one market of more than two firms plays, beside its firms and their profits.

use super::feature::Feature;
use super::painter::{GAP, SlidePainter, font_for};
use crate::arena::report::stages::stage_caption;
use crate::base::scene::{Align, Font, Outline, Rect, Size, point};
use crate::base::text::say;
use crate::engine::game::{Marks, Seat};
use crate::engine::player::Record;

const FOOT: f32 = 76.0;
const FIRMS_WIDTH: f32 = 480.0;
/// So much larger than on a desk, the charts can be read from the back of a room.
const ENLARGED: f32 = 2.2;
const TALLEST_FIRM: f32 = 96.0;

impl SlidePainter<'_> {
    pub(super) fn market(&mut self, feature: &Feature, step: usize) {
        let Self { results, palette, body, .. } = *self;
        let record = &feature.game.record;
        let is_over = step >= feature.stops.len();
        let plies = feature.plies_at(step);
        self.head(&say!("tables-show-market", all = results.games_played()), &results.setup.name);

        let foot = Rect { y: body.bottom() - FOOT, height: FOOT, ..body };
        let middle = Rect { height: body.height - FOOT - GAP, ..body };
        let count = record.players.len() as f32;
        let (firms, frame) = if self.is_upright() {
            let firms = Rect { height: (64.0 * count).min(0.45 * middle.height), ..middle };
            (firms, Rect { y: firms.bottom() + GAP, height: middle.height - firms.height - GAP, ..middle })
        } else {
            let centre = point(middle.x + FIRMS_WIDTH / 2.0, middle.centre().y);
            let firms = Rect::around(centre, FIRMS_WIDTH, middle.height.min(TALLEST_FIRM * count));
            (firms, Rect { x: firms.right() + GAP, width: middle.width - FIRMS_WIDTH - GAP, ..middle })
        };
        self.firms(record, plies, is_over, firms);
        let room = Size { width: frame.width / ENLARGED, height: frame.height / ENLARGED };
        let marks = Marks { room: Some(room), hides_choices: true, hides_head: true, ..Marks::default() };
        let board = results.setup.game.artist.board(&record.moves[..plies], marks, palette);
        self.place(board.layer, board.area, frame);

        // The result has a step of its own, after the last round.
        let words = if plies == record.moves.len() && !is_over {
            say!("market-after", rounds = results.setup.game.rules.market_rounds(&record.moves).len())
        } else {
            stage_caption(results, record, plies)
        };
        let (font, color) =
            if is_over { (Font::bold(52.0), palette.ink) } else { (Font::regular(42.0), palette.muted) };
        self.write_in(&words, foot, font, color);
    }

    /// By seat, each with its token.
    fn firms(&mut self, record: &Record, plies: usize, is_over: bool, area: Rect) {
        let Self { results, palette, .. } = *self;
        let game = &results.setup.game;
        let so_far = game.rules.position(&record.moves[..plies]).payoffs;
        let profits = if is_over { record.takings().map(|takings| takings.profits()) } else { so_far };
        for (seat, cell) in Seat::ALL.into_iter().zip(self.lines(record.players.len(), area, 1)) {
            let has_won = is_over && record.outcome.winner() == Some(seat);
            if has_won {
                self.layer.fill(Outline::rounded(cell, 12.0), self.winners_color());
            }
            let (y, font) = (cell.centre().y, font_for(cell, has_won));
            let token = Rect::around(point(cell.x + 34.0, y), font.size, font.size);
            self.layer.append(game.artist.token(seat, token, palette));
            let profit = profits.map(|profits| results.show_points(profits[seat.index()])).unwrap_or_default();
            let bold = Font { bold: true, ..font };
            let room = cell.width - 100.0 - bold.width(&profit);
            let name = results.name(record.players[seat.index()]);
            self.write(name, point(cell.x + 66.0, y), room, Align::Left, font, palette.ink);
            self.layer.label(profit, point(cell.right() - 18.0, y), Align::Right, bold, palette.ink);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scene::{Palette, Scene};
    use crate::games::catalog;

    #[test]
    fn the_charts_do_not_repeat_the_round_and_the_firms_that_stand_beside_them() {
        let game = catalog::game("price-war:firms=3").unwrap();
        let moves = game.rules.read_moves("6 5 4").unwrap();
        let repeats = |hides_head| {
            let board = game.artist.board(&moves, Marks { hides_head, ..Marks::default() }, &Palette::LIGHT);
            Scene::from(board.layer).labels().any(|label| ["Round 2 of 20", "Firm 1"].contains(&label.text.as_str()))
        };
        assert!(repeats(false) && !repeats(true));
    }
}
