//! The market as a picture: how it has gone so far, and the choices below. A sealed choice is never drawn.

mod cells;
mod firms;
mod plot;

use super::blocks::Sight;
use super::rules::{Books, Business};
use super::trade::Trade;
use crate::base::number;
use crate::base::scene::{Align, Font, Layer, Outline, Palette, Point, Rect, Size, point};
use crate::base::text::{Text, say, text};
use crate::engine::game::{Artist, BoardPicture, Game, Marks, Move, NamedCell, Notation, Outcome, Seat, Spot};
use firms::{SMALL, draw_token, hue, write_pair};
use plot::{Plot, Round, Timeline};

const USUAL: Size = Size { width: 520.0, height: 430.0 };
const SMALLEST: Size = Size { width: 300.0, height: 236.0 };
const THUMBNAIL: f32 = 100.0;
const HEAD: f32 = 30.0;
const AXIS_STEP: u16 = 25;
/// The rounds' numbers, the scores and the buttons.
const FOOT: f32 = 24.0 + CHOICES;
/// The scores and the buttons.
const CHOICES: f32 = 28.0 + BUTTON;
/// High enough for a finger.
const BUTTON: f32 = 44.0;
const PAD: f32 = 8.0;

impl Artist for Business {
    fn board(&self, moves: &[Move], marks: Marks, palette: &Palette) -> BoardPicture {
        let (books, rounds) = self.replay(moves);
        if let Some(room) = marks.room.filter(|room| room.width < THUMBNAIL) {
            return self.thumbnail(&rounds, Rect::of_size(room), palette);
        }
        let area = area_for(marks.room);
        let mut layer = Layer::default();
        layer.fill(Outline::rounded(area, 10.0), palette.surface);
        layer.stroke(Outline::rounded(area.grown(-0.5), 10.0), palette.line, 1.0);
        let inner = area.grown(-PAD);
        self.draw_head(&mut layer, &books, inner, palette);
        let charts = Rect { y: inner.y + HEAD, height: inner.height - HEAD - FOOT, ..inner };
        let shock = self.economy.shock_round.filter(|shock| books.rounds >= *shock);
        let timeline = Timeline { rounds: &rounds, most: self.rounds_on_axis(&books), shock, palette };
        timeline.draw(&mut layer, &self.plots(&books, charts.height), charts);
        let foot = Rect { y: inner.bottom() - CHOICES, height: CHOICES, ..inner };
        let spots = self.draw_choices(&mut layer, &books, marks.preview, foot, palette);
        BoardPicture { area, layer, spots }
    }

    fn token(&self, seat: Seat, area: Rect, palette: &Palette) -> Layer {
        let mut layer = Layer::default();
        draw_token(&mut layer, seat, area.centre(), 0.36 * area.width.min(area.height), palette);
        layer
    }

    fn cells_after(&self, moves: &[Move], marks: Marks) -> Vec<Vec<NamedCell>> {
        let (books, rounds) = self.replay(moves);
        let BoardPicture { area, spots, .. } = self.board(moves, marks, &Palette::LIGHT);
        let inner = area.grown(-PAD);
        let charts = Rect { y: inner.y + HEAD, height: inner.height - HEAD - FOOT, ..inner };
        let mut rows = vec![vec![cells::head(title(self, &books), &books, Rect { height: HEAD, ..inner })]];
        rows.push(cells::rounds(self, &rounds, self.rounds_on_axis(&books), charts));
        rows.push(cells::choices(self, &spots));
        rows.retain(|row| !row.is_empty());
        rows
    }

    fn recap_after(&self, moves: &[Move]) -> Option<Text> {
        self.replay(moves).1.last().map(|round| cells::round_in_words(self, round))
    }

    fn token_in_words(&self, seat: Seat) -> Text {
        cells::firm(seat)
    }

    fn comment_after(&self, moves: &[Move]) -> Option<Text> {
        (self.outcome(&self.replay(moves).0) == Some(Outcome::Drawn)).then(|| text!("draw-same-profit"))
    }
}

fn title(business: &Business, books: &Books) -> String {
    let [fewest, most] = business.rounds.map(u32::from);
    let round = u32::from(books.rounds) + 1;
    if books.is_over {
        say!("market-after", rounds = round - 1)
    } else if fewest == most {
        say!("market-round-of", round = round, rounds = most)
    } else {
        say!("round-number", number = round)
    }
}

/// Charts gain from room, where a board would only grow.
fn area_for(room: Option<Size>) -> Rect {
    let room = room.unwrap_or(USUAL);
    let roomy = (room.width / USUAL.width).min(room.height / USUAL.height).sqrt().max(1.0);
    let scale = roomy.min(room.width / SMALLEST.width).min(room.height / SMALLEST.height).max(0.01);
    let (width, height) = ((room.width / scale).max(SMALLEST.width), (room.height / scale).max(SMALLEST.height));
    Rect::new(0.0, 0.0, width.min(1.8 * height).floor(), height.min(1.2 * width).floor())
}

impl Business {
    fn replay(&self, moves: &[Move]) -> (Books, Vec<Round>) {
        let (mut books, mut rounds, mut has_slipped) = (self.start(), Vec::new(), [false; Seat::MOST]);
        for &next in moves {
            if !self.is_legal(&books, next) {
                break;
            }
            has_slipped[self.mover(&books).index()] = self.codes.deal(next).slip != 0;
            let took_part = Seat::BOTH.map(|seat| books.firms[seat.index()]).map(|firm| !firm.is_bust);
            books = self.play(&books, next);
            if usize::from(books.rounds) > rounds.len() {
                rounds.push(Round { books, has_slipped: std::mem::take(&mut has_slipped), took_part });
            }
        }
        (books, rounds)
    }

    /// A long game's axis grows as it is played, or its first rounds could not be told apart.
    fn rounds_on_axis(&self, books: &Books) -> u16 {
        self.rounds[1].min((books.rounds / AXIS_STEP + 1) * AXIS_STEP)
    }

    /// The first few choices, as two lines.
    fn thumbnail(&self, rounds: &[Round], area: Rect, palette: &Palette) -> BoardPicture {
        const ROUNDS: u8 = 5;
        let mut layer = Layer::default();
        let inner = area.grown(-10.0);
        layer.fill(Outline::rounded(area, 7.0), palette.surface);
        layer.stroke(Outline::rounded(area.grown(-0.5), 7.0), palette.line, 1.0);
        for seat in Seat::BOTH {
            let at = |(step, round): (u8, &Round)| {
                let height =
                    f32::from(round.books.firms[seat.index()].last_choice) / f32::from(self.economy.choices - 1);
                point(
                    inner.x + inner.width * f32::from(step) / f32::from(ROUNDS - 1),
                    inner.bottom() - inner.height * height,
                )
            };
            let line: Vec<Point> = (0..ROUNDS).zip(rounds).map(at).collect();
            for at in &line {
                draw_token(&mut layer, seat, *at, 3.0, palette);
            }
            layer.stroke(Outline::Line(line), hue(seat, palette), 2.0);
        }
        BoardPicture { area, layer, spots: Vec::new() }
    }

    fn draw_head(&self, layer: &mut Layer, books: &Books, area: Rect, palette: &Palette) {
        let font = Font::bold(15.0);
        let y = area.y + 11.0;
        layer.label(title(self, books), point(area.x, y), Align::Left, font, palette.ink);
        let totals =
            Seat::BOTH.map(|seat| books.firms[seat.index()]).map(|firm| number::money(firm.cents as f64 / 100.0));
        write_pair(layer, totals, point(area.right(), y), font, palette);
    }

    fn plots(&self, books: &Books, height: f32) -> Vec<Plot<'_>> {
        let economy = &self.economy;
        if economy.trade == Trade::Dilemma {
            let so_far = Plot::new(say!("market-so-far"), |firm| firm.cents as f64 / 100.0);
            return vec![Plot::strips(say!("market-choices")), so_far];
        }
        // Sooner, they would spoil finding them.
        let shows_levels = books.is_over && economy.shock_round.is_none();
        let equilibrium = shows_levels.then(|| self.scenario.equilibrium()).flatten().map(|found| found.choices[0]);
        let levels =
            [(equilibrium, say!("yardstick-equilibrium")), (Some(economy.best_common_in(1)), say!("yardstick-common"))];
        let levels = levels.into_iter().filter_map(|(choices, name)| {
            choices
                .filter(|[first, second]| shows_levels && first == second)
                .map(|[choice, _]| (economy.value(choice), name))
        });
        let prices = Plot::new(say!("market-price"), |firm| economy.value(firm.last_choice))
            .of_choices([0, economy.choices - 1].map(|choice| economy.value(choice)), levels.collect());
        let cash = self
            .cash_in_cents
            .map(|start| Plot::new(say!("market-cash"), move |firm| (start + firm.cents) as f64 / 100.0));
        let has_room = height >= if cash.is_some() { 290.0 } else { 210.0 };
        let sales = has_room.then(|| Plot::new(say!("market-sales"), |firm| firm.last.sales as f64 / 100.0));
        let profit = Plot::new(say!("market-profit"), |firm| firm.last.cents as f64 / 100.0);
        [Some(prices), sales, (cash.is_none() || height >= 210.0).then_some(profit), cash]
            .into_iter()
            .flatten()
            .collect()
    }

    fn draw_choices(
        &self,
        layer: &mut Layer,
        books: &Books,
        preview: Option<Move>,
        area: Rect,
        palette: &Palette,
    ) -> Vec<Spot> {
        let count = f32::from(self.economy.choices);
        let mover = self.mover(books);
        let width = (area.width / count).min(170.0);
        let gap = (width * 0.05).min(3.0);
        let spot = |choice: u8| {
            let left = area.centre().x + width * (f32::from(choice) - count / 2.0) + gap;
            let target = Rect::new(left, area.bottom() - BUTTON, width - 2.0 * gap, BUTTON);
            let label = Rect::around(point(target.centre().x, area.y + 12.0), target.width.min(56.0), 22.0);
            Spot { from: None, stands_for: Move(choice.into()), target, label }
        };
        let spots: Vec<Spot> = (0..self.economy.choices).map(spot).collect();
        for Spot { stands_for, target, .. } in &spots {
            let (ground, ink) = match hue(mover, palette) {
                _ if books.is_over => (palette.ground, palette.muted),
                hue if preview == Some(*stands_for) => (hue, palette.on_accent),
                hue => (palette.tint(hue), hue),
            };
            let words = match self.economy.trade {
                Trade::Prices | Trade::Quantities => self.economy.choice_in_brief(stands_for.0 as u8),
                Trade::Dilemma => say!("move-in-prisoners-dilemma", name = self.name(*stands_for)),
            };
            let size = 15.0 * ((target.width - 2.0) / Font::bold(15.0).width(&words)).min(1.0);
            layer.fill(Outline::rounded(*target, 7.0_f32.min(target.width / 3.0)), ground);
            layer.label(words, target.centre(), Align::Centre, Font::bold(size), ink);
        }
        if let Some(candidate) = preview
            && books.rounds > 0
            && !books.is_over
            && area.width > 420.0
        {
            let profit = number::money(Sight::of(self, books, candidate).profit_if_rivals_stay(0));
            let at = point(area.centre().x - 20.0, PAD + 11.0);
            layer.label(say!("market-if-stays", profit = profit), at, Align::Centre, SMALL, palette.muted);
        }
        spots
    }
}
