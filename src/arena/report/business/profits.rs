//! Each firm's profit as a bar, against the two yardsticks, and beside it the duels that it won.

use crate::arena::report::figure::Figure;
use crate::arena::tournament::{Results, Standing};
use crate::base::number;
use crate::base::scene::{Align, Font, Layer, Outline, Palette, Rect, Size, point};
use crate::base::text::say;
use crate::games::catalog::Economy;

const LABEL: Font = Font::regular(13.0);
const HEAD: f32 = 46.0;
const ROW: f32 = 28.0;

pub struct Profits {
    rows: Vec<Row>,
    /// Each in words, and as a number.
    yardsticks: Vec<(String, f64)>,
}

struct Row {
    name: String,
    standing: Standing,
    margin: Option<f64>,
    profit_in_words: String,
}

impl Profits {
    pub fn of(results: &Results, most: usize) -> Self {
        let row = |standing: &Standing| {
            let margin = results.statistics.profit_margins.get(standing.entrant).copied().flatten();
            Row {
                name: results.name(standing.entrant).to_owned(),
                standing: standing.clone(),
                margin,
                profit_in_words: results.points_in_words(standing),
            }
        };
        let yardsticks = results.setup.game.market().into_iter().flat_map(|market| {
            [
                (say!("yardstick-equilibrium"), market.scenario.equilibrium()),
                (Economy::of(&market.scenario).best_common_title().to_string(), market.scenario.best_common()),
            ]
        });
        let worded = |name: String, profit: f64| (format!("{name}: {}", results.show_points(profit)), profit);
        Self {
            rows: results.standings.iter().take(most).map(row).collect(),
            yardsticks: yardsticks.filter_map(|(name, found)| Some(worded(name, found?.profit))).collect(),
        }
    }

    fn draw_profits(&self, layer: &mut Layer, area: Rect, palette: &Palette) {
        let ends = self.rows.iter().flat_map(|Row { standing, margin, .. }| {
            [-1.0, 1.0].map(|way| standing.points + way * margin.unwrap_or(0.0))
        });
        let ends = ends.chain(self.yardsticks.iter().map(|(_, profit)| *profit));
        let [low, high] = ends.fold([0.0, 0.01], |[low, high], end| [end.min(low), end.max(high)]);
        let x = |profit: f64| area.x + area.width * ((profit - low) / (high - low)) as f32;
        for (index, Row { standing, margin, profit_in_words, .. }) in self.rows.iter().enumerate() {
            let y = area.y + ROW * (index as f32 + 0.5);
            let bar = Rect::spanning(point(x(0.0), y - 10.0), point(x(standing.points), y + 10.0));
            let hue = if standing.points < 0.0 { palette.bad } else { palette.accent };
            layer.fill(Outline::rounded(bar, 3.0_f32.min(bar.width / 2.0)), palette.surface.mixed(hue, 0.55));
            if let Some(margin) = margin {
                let [left, right] = [-margin, *margin].map(|reach| point(x(standing.points + reach), y));
                layer.stroke(Outline::Line(vec![left, right]), palette.ink, 2.0);
            }
            layer.label(profit_in_words, point(area.x - 10.0, y), Align::Right, Font::bold(13.0), palette.ink);
        }
        // On two lines, since the yardsticks may lie close together.
        for ((words, profit), (y, hue)) in
            self.yardsticks.iter().rev().zip([(12.0, palette.good), (32.0, palette.warning)])
        {
            let at = x(*profit);
            layer.dash(Outline::Line(vec![point(at, y - 7.0), point(at, area.bottom())]), hue, 1.5);
            let fits_left = at - LABEL.width(words) > area.x + 60.0;
            let (align, gap) = if fits_left { (Align::Right, -6.0) } else { (Align::Left, 6.0) };
            layer.label(words, point(at + gap, y), align, LABEL, hue);
        }
    }
}

impl Figure for Profits {
    fn height(&self) -> f32 {
        HEAD + ROW * self.rows.len() as f32 + 4.0
    }

    fn least_width(&self) -> f32 {
        480.0
    }

    fn draw(&self, size: Size, palette: &Palette) -> Layer {
        let mut layer = Layer::default();
        let widest = |words: fn(&Row) -> &str| {
            self.rows.iter().map(|row| Font::bold(13.0).width(words(row))).fold(0.0, f32::max)
        };
        let names = widest(|row| &row.name).min(size.width * 0.25);
        let left = names + widest(|row| &row.profit_in_words) + 30.0;
        let duels = Rect::new(size.width * 0.82, HEAD, size.width * 0.18 - 48.0, ROW * self.rows.len() as f32);
        self.draw_profits(&mut layer, Rect { x: left, width: duels.x - left - 36.0, ..duels }, palette);
        for (x, title) in [(4.0, say!("column-profit")), (duels.x, say!("column-duels-won"))] {
            layer.label(title, point(x, 32.0), Align::Left, Font::bold(13.0), palette.muted);
        }
        for (index, Row { name, standing: Standing { tally, .. }, .. }) in self.rows.iter().enumerate() {
            let y = HEAD + ROW * (index as f32 + 0.5);
            let share = tally.won as f64 / tally.played().max(1) as f64;
            layer.label(LABEL.shortened(name, names), point(4.0, y), Align::Left, LABEL, palette.ink);
            if tally.played() == 0 {
                continue;
            }
            let track = Rect::new(duels.x, y - 6.0, duels.width, 12.0);
            layer.fill(Outline::rounded(track, 0.0), palette.ground);
            layer.fill(Outline::rounded(Rect { width: track.width * share as f32, ..track }, 0.0), palette.muted);
            layer.label(number::percent(share), point(size.width - 4.0, y), Align::Right, LABEL, palette.ink);
        }
        layer
    }
}
