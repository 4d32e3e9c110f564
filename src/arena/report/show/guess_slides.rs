//! The slides that ask who will win, and tell who guessed best.

use super::feature::Feature;
use super::guesses::Guesses;
use super::painter::{GAP, SlidePainter, grid};
use crate::base::scene::{Align, Font, Rect, point};
use crate::base::text::say;
use crate::engine::game::Seat;

const MOST_GUESSERS: usize = 18;

impl SlidePainter<'_> {
    /// `number` is the feature's. With no `guesses`, the teams have no devices to guess on.
    pub(super) fn question(&mut self, feature: &Feature, number: usize, guesses: Option<&Guesses>) {
        let Self { palette, body, .. } = *self;
        self.head(&say!("show-who-wins"), &self.feature_title(feature));
        let foot = Rect { y: body.bottom() - 100.0, height: 100.0, ..body };
        let between = if self.is_upright() { 70.0 } else { 200.0 };
        let width = ((body.width - between) / 2.0).min(560.0);
        let height = (body.height - 190.0).min(1.5 * width);
        let y = body.y + (body.height - 190.0) / 2.0;
        let split = guesses.map(|guesses| guesses.split(number));
        for (seat, way) in Seat::BOTH.into_iter().zip([-0.5, 0.5]) {
            let card = Rect::around(point(body.centre().x + way * (width + between), y), width, height);
            let note = split.map(|split| say!("show-votes", count = split[seat.index()]));
            self.contender(feature.game.record.players[seat.index()], seat, None, &note.unwrap_or_default(), card);
        }
        let font = Font::bold(0.36 * between);
        self.write(&say!("show-or"), point(body.centre().x, y), between - 8.0, Align::Centre, font, palette.muted);
        if let Some([first, second]) = split {
            let share = if first + second == 0 { 0.5 } else { first as f32 / (first + second) as f32 };
            let centre = point(body.centre().x, y + height / 2.0 + 2.0 * GAP + 20.0);
            self.split_bar(share, Rect::around(centre, 2.0 * width + between, 40.0));
        }
        let words = match guesses {
            None => say!("show-hands-up"),
            Some(guesses) if guesses.is_open(number) => say!("show-guess-now"),
            Some(_) => say!("show-guesses-closed"),
        };
        self.write_in(&words, foot, Font::bold(50.0), palette.accent);
    }

    pub(super) fn best_guessers(&mut self, features: &[Feature], guesses: &Guesses) {
        let winners: Vec<Option<Seat>> = features.iter().map(|feature| feature.game.record.outcome.winner()).collect();
        let (best, hits) = guesses.best(&winners);
        if best.is_empty() {
            self.head(&say!("show-best-guessers"), "");
            return self.write_in(&say!("show-nobody-right"), self.body, Font::bold(64.0), self.palette.muted);
        }
        self.head(&say!("show-best-guessers"), &say!("show-right", hits = hits, all = features.len()));
        let cells = grid(self.body, best.len().min(MOST_GUESSERS), 0.9, 460.0);
        for (index, (voter, cell)) in best.iter().zip(cells).enumerate() {
            self.card(cell, self.winners_color());
            if index + 1 == MOST_GUESSERS && best.len() > MOST_GUESSERS {
                self.portrait(None, &say!("and-more", count = best.len() - index), cell);
            } else {
                self.portrait(Some(voter.face.glad()), &voter.name, cell);
            }
        }
    }
}
