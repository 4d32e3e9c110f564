//! The slide on which one game fills the screen.

use super::choice::winner_of;
use super::feature::Feature;
use super::guesses::Guesses;
use super::painter::{GAP, SlidePainter};
use super::sequence::is_sober;
use crate::arena::report::stages::stage_caption;
use crate::arena::report::tables;
use crate::arena::tournament::System;
use crate::base::scene::celebration::confetti;
use crate::base::scene::{Align, Color, Font, Outline, Rect, point};
use crate::base::text::say;
use crate::engine::game::{Marks, Seat};

const BAR: f32 = 36.0;

impl SlidePainter<'_> {
    pub(super) fn feature_title(&self, feature: &Feature) -> String {
        let is_last = feature.round + 1 == self.results.rounds();
        match self.results.setup.system {
            System::Knockout if is_last => say!("round-final"),
            _ if is_last => say!("top-match"),
            _ => say!("show-closest"),
        }
    }

    /// `number` is the feature's.
    pub(super) fn feature(&mut self, feature: &Feature, number: usize, step: usize, guesses: Option<&Guesses>) {
        let Self { results, palette, body, .. } = *self;
        let record = &feature.game.record;
        let is_over = step >= feature.stops.len();
        let plies = feature.plies_at(step);
        let (y, small) = (38.0, Font::regular(30.0));
        let room = if self.is_upright() { 0.6 } else { 0.38 } * body.width;
        self.write(&self.feature_title(feature), point(body.x, y), room, Align::Left, Font::bold(48.0), palette.ink);
        if !self.is_upright() && feature.round + 1 < results.rounds() {
            self.write(
                &self.round_title(feature.round),
                point(body.right(), y),
                room,
                Align::Right,
                small,
                palette.muted,
            );
        }
        let mut top = 74.0;
        if let Some(now) = feature.lead_at(step) {
            let before = feature.lead_at(step.saturating_sub(1)).unwrap_or(now);
            let lead = if is_over { now } else { now + (before - now) * self.unfinished };
            self.split_bar(lead, Rect { y: top, height: BAR, ..body });
            let (x, align) =
                if self.is_upright() { (body.right(), Align::Right) } else { (body.centre().x, Align::Centre) };
            self.write(&say!("show-who-is-ahead"), point(x, y + 4.0), 260.0, align, small, palette.muted);
            top += BAR + GAP;
        }

        let foot_height = if self.is_upright() { 230.0 } else { 124.0 };
        let foot = Rect { y: body.bottom() - foot_height, height: foot_height, ..body };
        let middle = Rect { y: top, height: foot.y - GAP - top, ..body };
        let (players, frame) = if self.is_upright() {
            let first = Rect { width: (body.width - GAP) / 2.0, height: 220.0, ..middle };
            let below = Rect { y: first.bottom() + GAP, height: middle.height - first.height - GAP, ..middle };
            ([first, Rect { x: first.right() + GAP, ..first }], below)
        } else {
            let height = if is_sober(results) { 240.0 } else { 460.0 };
            let first = Rect::around(point(body.x + 175.0, middle.centre().y), 350.0, height);
            let between = Rect::around(middle.centre(), body.width - 2.0 * (first.width + GAP), middle.height);
            ([first, Rect { x: body.right() - first.width, ..first }], between)
        };
        let unfinished = if is_over { 0.0 } else { self.unfinished };
        let marks = Marks { unfinished, ..Marks::default() };
        let board = results.setup.game.artist.board(&record.moves[..plies], marks, palette);
        self.place(board.layer, board.area, frame);

        let split = guesses.map(|guesses| guesses.split(number)).filter(|split| *split != [0, 0]);
        for (seat, card) in Seat::BOTH.into_iter().zip(players) {
            let has_won = record.outcome.winner().filter(|_| is_over).map(|winner| winner == seat);
            let note = split.map(|split| say!("show-votes", count = split[seat.index()]));
            self.contender(record.players[seat.index()], seat, has_won, &note.unwrap_or_default(), card);
        }
        if is_over {
            self.ending(feature, foot);
            if let Some(winner) = record.outcome.winner().filter(|_| !is_sober(results)) {
                self.in_front.push(confetti(players[winner.index()].union(frame), self.unfinished, palette));
            }
        } else if let Some(comment) = feature.comment_at(step) {
            self.card(foot, palette.accent);
            let words = feature.in_words(comment, results);
            self.write_in(&words, foot.grown(-6.0), Font::bold(50.0), palette.on_accent);
        } else {
            self.write_in(&self.latest_move(feature, plies), foot, Font::regular(42.0), palette.muted);
        }
    }

    /// Those of the game's tokens, which are not always the palette's.
    fn seat_colors(&self) -> [Color; 2] {
        let usual = self.palette.seats;
        let colors = Seat::BOTH.map(|seat| {
            let token = self.results.setup.game.artist.token(seat, Rect::new(0.0, 0.0, 40.0, 40.0), self.palette);
            let own = token.colors().find(|color| *color == usual[seat.index()]).or(token.colors().next());
            own.unwrap_or(usual[seat.index()])
        });
        if colors[0] == colors[1] { usual } else { colors }
    }

    /// The first seat's `share` is on the left.
    pub(super) fn split_bar(&mut self, share: f32, bar: Rect) {
        let palette = self.palette;
        let [first, second] = self.seat_colors();
        let radius = bar.height / 2.0;
        let x = bar.x + radius + (bar.width - bar.height) * share.clamp(0.0, 1.0);
        self.layer.fill(Outline::rounded(bar, radius), second);
        self.layer.fill(Outline::rounded(Rect { width: x + radius - bar.x, ..bar }, radius), first);
        self.layer.stroke(Outline::rounded(bar, radius), palette.muted, 2.0);
        let middle = [bar.y, bar.bottom()].map(|y| point(bar.centre().x, y));
        self.layer.stroke(Outline::Line(middle.into()), palette.ground, 4.0);
        let knob = Outline::circle(point(x, bar.centre().y), radius + 4.0);
        self.layer.fill(knob.clone(), Color::WHITE);
        self.layer.stroke(knob, Color::BLACK, 4.0);
    }

    /// One of the two, above a ribbon in its seat's colour, which holds its token and the `note`.
    pub(super) fn contender(&mut self, entrant: usize, seat: Seat, has_won: Option<bool>, note: &str, card: Rect) {
        let Self { results, palette, .. } = *self;
        self.card(card, if has_won == Some(true) { self.winners_color() } else { palette.surface });
        let height = (card.height * 0.2).clamp(48.0, 68.0);
        let ribbon = Rect { y: card.bottom() - height, height, ..card };
        let face = self.results.face(entrant).map(|face| match has_won {
            Some(true) => face.glad(),
            Some(false) => face.sad(),
            None => face,
        });
        self.portrait(face, results.name(entrant), Rect { height: card.height - height, ..card });
        let color = palette.surface.mixed(self.seat_colors()[seat.index()], 0.4);
        self.layer.fill(Outline::rounded(ribbon, 18.0), color);
        let font = Font::bold(0.56 * height);
        let room = ribbon.width - height - 30.0;
        let taken = if note.is_empty() { 0.0 } else { font.width(note).min(room) + 12.0 };
        let centre = ribbon.centre() - point(taken / 2.0, 0.0);
        self.layer.fill(Outline::circle(centre, 0.44 * height), palette.surface);
        let token = Rect::around(centre, 0.68 * height, 0.68 * height);
        self.layer.append(results.setup.game.artist.token(seat, token, palette));
        self.write(note, centre + point(0.44 * height + 12.0, 0.0), room, Align::Left, font, palette.ink);
    }

    fn latest_move(&self, feature: &Feature, plies: usize) -> String {
        let results = self.results;
        let record = &feature.game.record;
        match plies.checked_sub(1) {
            None if results.has_turns() => say!("starts", name = results.name(record.players[0])),
            Some(last) if results.has_turns() && results.mover(record, last).is_none() => say!("opening-move"),
            // Not out of how many, which would give the end away.
            Some(last) if results.has_turns() => {
                say!("slide-move-made", ply = plies, made = results.setup.game.move_in_words(record.moves[last]))
            }
            _ => stage_caption(results, record, plies),
        }
    }

    /// How the game ended, and how the whole pairing did.
    fn ending(&mut self, feature: &Feature, area: Rect) {
        let Self { results, palette, .. } = *self;
        let record = &feature.game.record;
        let pairing = &results.pairings[feature.game.pairing];
        let games = pairing.tally.played();
        let whole = match winner_of(pairing) {
            _ if results.ranks_by_profit() && !pairing.by_lot => {
                say!("show-all-profit", games = games, score = self.score(pairing, record.pair()))
            }
            None => say!("show-all-level", games = games, score = self.score(pairing, record.pair())),
            Some(winner) => {
                let name = results.name(winner);
                let score = self.score(pairing, [winner, pairing.a + pairing.b - winner]);
                if pairing.by_lot {
                    say!("show-all-by-lot", games = games, name = name)
                } else {
                    say!("show-all-won", games = games, name = name, score = score)
                }
            }
        };
        let upper = Rect { height: area.height * 0.6, ..area };
        self.write_in(&tables::verdict(results, record).to_string(), upper, Font::bold(56.0), palette.ink);
        let lower = Rect { y: upper.bottom(), height: area.height - upper.height, ..area };
        self.write_in(&whole, lower, Font::regular(36.0), palette.ink);
    }
}
