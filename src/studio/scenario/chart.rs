//! What a firm earns at each choice: if all make it, and if it alone does. The gap between the two is the price war.

use crate::base::chart::round_marks;
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Point, Rect, Size, point};
use crate::base::text::{Text, text};
use crate::engine::game::Seat;
use crate::games::catalog::{Economy, Scenario, Trade};

const FONT: Font = Font::regular(12.0);
const LINE: f32 = 17.0;

#[derive(Clone)]
pub struct ProfitChart {
    economy: Economy,
    /// Each with its words, and the profit at each choice.
    lines: [(Text, Vec<f64>); 2],
    /// Choices on the first line.
    marks: Vec<(Text, u8)>,
}

impl ProfitChart {
    pub fn of(scenario: &Scenario) -> Option<Self> {
        if !matches!(scenario.trade, Trade::Prices | Trade::Quantities) {
            return None;
        }
        let economy = Economy::of(scenario);
        let common = economy.best_common_in(1)[0];
        let profits = |theirs: Option<u8>| {
            let profit = |mine: u8| economy.plain_profit(Seat::First, 1, [mine, theirs.unwrap_or(mine)]);
            (0..economy.choices).map(profit).collect()
        };
        let lines = [
            (text!("market-chart-all"), profits(None)),
            (text!("market-chart-alone", choice = economy.choice_in_words(common)), profits(Some(common))),
        ];
        let mut marks = vec![(text!("market-chart-common"), common)];
        marks.extend(economy.equilibrium_in(1).map(|choices| (text!("yardstick-equilibrium"), choices[0])));
        Some(Self { economy, lines, marks })
    }

    pub fn draw(&self, size: Size, palette: &Palette) -> Layer {
        let mut layer = Layer::default();
        let colors = [palette.accent, palette.warning];
        for (place, ((words, _), color)) in self.lines.iter().zip(colors).enumerate() {
            let y = LINE * (place as f32 + 0.5);
            layer.stroke(Outline::Line(vec![point(2.0, y), point(18.0, y)]), color, 2.5);
            let words = FONT.shortened(&words.to_string(), size.width - 26.0);
            layer.label(words, point(24.0, y), Align::Left, FONT, palette.ink);
        }

        let profits = || self.lines.iter().flat_map(|(_, profits)| profits.iter().copied());
        let highest = profits().fold(0.01, f64::max);
        // Deep losses would squeeze the part that matters.
        let lowest = profits().fold(0.0, f64::min).max(if highest > 0.01 { -highest / 4.0 } else { f64::MIN });
        let levels = round_marks(lowest, highest);
        let (bottom, top) = (levels.first().copied().unwrap_or(lowest), levels.last().copied().unwrap_or(highest));
        let names: Vec<String> = levels.iter().map(|level| self.economy.currency.amount(*level)).collect();
        let left = names.iter().map(|name| FONT.width(name)).fold(0.0, f32::max) + 8.0;
        let area = Rect::new(left, 3.0 * LINE, size.width - left - 8.0, size.height - 4.4 * LINE);
        let last = self.economy.choices - 1;
        let at = |choice: u8, profit: f64| {
            let up = ((profit - bottom) / (top - bottom)).max(0.0) as f32;
            point(area.x + area.width * f32::from(choice) / f32::from(last), area.bottom() - area.height * up)
        };
        for (level, name) in levels.iter().zip(names) {
            let ends = [at(0, *level), at(last, *level)];
            layer.stroke(Outline::Line(ends.to_vec()), if *level == 0.0 { palette.muted } else { palette.line }, 1.0);
            layer.label(name, point(left - 6.0, ends[0].y), Align::Right, FONT, palette.muted);
        }
        for (choice, align) in [(0, Align::Left), (last / 2, Align::Centre), (last, Align::Right)] {
            if align != Align::Centre || last > 3 {
                let below = point(at(choice, bottom).x, area.bottom() + 0.8 * LINE);
                layer.label(self.economy.choice_in_full(choice), below, align, FONT, palette.muted);
            }
        }

        for ((_, profits), color) in self.lines.iter().zip(colors).rev() {
            let points = (0..=last).zip(profits).filter(|(_, profit)| **profit >= bottom);
            let points: Vec<Point> = points.map(|(choice, profit)| at(choice, *profit)).collect();
            if points.len() > 1 {
                layer.stroke(Outline::Line(points), color, 2.5);
            }
        }
        for (place, (words, choice)) in self.marks.iter().enumerate() {
            let dot = at(*choice, self.lines[0].1[usize::from(*choice)]);
            // Each has a line of its own, so that two close ones stay apart.
            let y = area.bottom() - LINE * (place as f32 + 0.6);
            let words = format!("{words} {}", self.economy.choice_in_full(*choice));
            mark(&mut layer, dot, y, words, area, palette.ink);
        }
        layer
    }
}

fn mark(layer: &mut Layer, dot: Point, y: f32, words: String, area: Rect, color: Color) {
    let half = FONT.width(&words) / 2.0;
    let x = dot.x.min(area.right() - half).max(area.x + half);
    if dot.y < y - LINE {
        layer.dash(Outline::Line(vec![dot, point(dot.x, y - LINE / 2.0)]), color, 1.0);
    }
    layer.fill(Outline::circle(dot, 4.0), color);
    layer.label(words, point(x, y), Align::Centre, FONT, color);
}
