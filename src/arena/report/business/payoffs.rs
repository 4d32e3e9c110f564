//! One firm's profit for each pair of choices, with the equilibrium and the best common choice marked.

use crate::arena::report::figure::Figure;
use crate::arena::report::parts::Part;
use crate::base::scene::{Align, Font, Layer, Outline, Palette, Rect, Size, point};
use crate::base::text::say;
use crate::engine::game::{PerSeat, Seat};
use crate::games::catalog::{Economy, Scenario};

const HEAD: f32 = 46.0;
const SIDE: f32 = 120.0;
const LEGEND: f32 = 170.0;
/// Beside the marked ones. More would be too small to read.
const MOST_SHOWN: u8 = 11;

struct Payoffs {
    economy: Economy,
    seat: Seat,
    round: u16,
    /// The choices that have a row and a column.
    shown: Vec<u8>,
    /// My choice and the rivals'.
    equilibrium: Option<[u8; 2]>,
    best_common: Option<[u8; 2]>,
}

/// What each pair of choices brings: for each firm if their costs differ, and before and after any shock.
pub fn payoffs(scenario: &Scenario) -> Vec<Part> {
    if !scenario.has_yardsticks() {
        return Vec::new();
    }
    let economy = Economy::of(scenario);
    let mut parts = Vec::new();
    let seats =
        if economy.cost(Seat::First, 1) == economy.cost(Seat::Second, 1) { &Seat::BOTH[..1] } else { &Seat::BOTH };
    for round in [1].into_iter().chain(economy.shock_round.filter(|round| *round > 1)) {
        for &seat in seats {
            let table = Payoffs::new(&economy, seat, round);
            let firm = if seats.len() == 1 { 0 } else { u32::from(seat.number()) };
            let mut caption = say!("payoffs-about", firm = firm, round = u32::from(round));
            let (shown, all) = (table.shown.len(), usize::from(economy.choices));
            if shown < all {
                caption = format!("{caption} {}", say!("payoffs-some", shown = shown, all = all));
            }
            parts.extend([Part::Caption(caption), Part::Figure(Box::new(table))]);
        }
    }
    parts
}

impl Payoffs {
    fn new(economy: &Economy, seat: Seat, round: u16) -> Self {
        // Rivals that differ among themselves have no column.
        let as_cell = |mut choices: PerSeat<u8>| {
            let mine = choices.remove(seat.index());
            choices.iter().all(|theirs| *theirs == choices[0]).then(|| [mine, choices[0]])
        };
        let equilibrium = economy.equilibrium_in(round).and_then(as_cell);
        let best_common = as_cell(economy.best_common_in(round));
        let stride = [1, 2, 5, 10].into_iter().find(|stride| economy.choices.div_ceil(*stride) <= MOST_SHOWN);
        let mut shown: Vec<u8> = (0..economy.choices).step_by(stride.unwrap_or(20).into()).collect();
        shown.extend([equilibrium, best_common].into_iter().flatten().flatten());
        shown.sort_unstable();
        shown.dedup();
        Self { economy: economy.clone(), seat, round, shown, equilibrium, best_common }
    }

    fn count(&self) -> f32 {
        self.shown.len() as f32
    }

    fn row_height(&self) -> f32 {
        (266.0 / self.count()).clamp(24.0, 56.0)
    }
}

impl Figure for Payoffs {
    fn height(&self) -> f32 {
        HEAD + self.row_height() * self.count() + 2.0
    }

    fn least_width(&self) -> f32 {
        const NARROWEST_CELL: f32 = 32.0;
        SIDE + LEGEND + NARROWEST_CELL * self.count()
    }

    fn draw(&self, size: Size, palette: &Palette) -> Layer {
        let Self { economy, seat, round, shown, .. } = self;
        let mut layer = Layer::default();
        let height = self.row_height();
        let width = ((size.width - SIDE - LEGEND) / self.count()).min(150.0);
        let cell = |pair: [u8; 2]| {
            let [row, column] = pair.map(|choice| shown.partition_point(|other| *other < choice) as f32);
            Rect::new(SIDE + width * column, HEAD + height * row, width, height).grown(-1.0)
        };
        let fitting = |words: &str, bold| {
            let font = Font { size: (height * 0.55).min(20.0), bold };
            Font { size: font.size * ((width - 6.0) / font.width(words)).min(1.0), ..font }
        };
        let pairs = || shown.iter().flat_map(|mine| shown.iter().map(move |theirs| [*mine, *theirs]));
        let profits: Vec<f64> = pairs().map(|pair| economy.plain_profit(*seat, *round, pair)).collect();
        let largest = profits.iter().map(|profit| profit.abs()).fold(0.01, f64::max);
        for (pair, &profit) in pairs().zip(&profits) {
            let hue = if profit < 0.0 { palette.bad } else { palette.accent };
            let words = economy.currency.amount_among(profit, profits.iter().copied());
            layer.fill(
                Outline::rounded(cell(pair), 4.0),
                palette.ground.mixed(hue, 0.35 * (profit.abs() / largest) as f32),
            );
            layer.label(&words, cell(pair).centre(), Align::Centre, fitting(&words, false), palette.ink);
        }
        for &choice in shown {
            let middle = cell([choice; 2]).centre();
            let name = economy.choice_in_brief(choice);
            let font = Font::bold(fitting(&name, true).size.min(16.0));
            layer.label(&name, point(middle.x, HEAD - 13.0), Align::Centre, font, palette.ink);
            layer.label(name, point(SIDE - 10.0, middle.y), Align::Right, font, palette.ink);
        }
        let small = Font::regular(13.0);
        let right = SIDE + width * self.count() - 1.0;
        let rivals = if economy.firms == 2 { say!("payoffs-rival") } else { say!("payoffs-all-rivals") };
        layer.label(rivals, point((SIDE + right) / 2.0, 10.0), Align::Centre, small, palette.muted);
        layer.label(say!("payoffs-mine"), point(SIDE - 10.0, HEAD - 13.0), Align::Right, small, palette.muted);
        let marks = [
            (self.equilibrium, say!("yardstick-equilibrium"), palette.warning, -1.0),
            (self.best_common, economy.best_common_title().to_string(), palette.good, 1.5),
        ];
        let mut taken = f32::MIN;
        for (pair, name, hue, rim) in marks {
            let Some(area) = pair.map(cell) else { continue };
            let y = if taken == area.centre().y { taken + 16.0 } else { area.centre().y };
            layer.stroke(Outline::rounded(area.grown(rim - 1.0), 4.0), hue, 2.5);
            layer.label(name, point(right + 12.0, y), Align::Left, Font::bold(13.0), hue);
            taken = y;
        }
        layer
    }
}
