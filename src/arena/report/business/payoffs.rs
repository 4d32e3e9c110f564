//! One firm's profit for each pair of choices, with the equilibrium and the best common choice marked.

use crate::arena::report::figure::Figure;
use crate::base::number;
use crate::base::scene::{Align, Font, Layer, Outline, Palette, Rect, Size, point};
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::games::catalog::Economy;

const HEAD: f32 = 46.0;
const SIDE: f32 = 120.0;
const LEGEND: f32 = 170.0;

pub struct Payoffs {
    pub economy: Economy,
    pub seat: Seat,
    pub round: u16,
}

impl Payoffs {
    fn row_height(&self) -> f32 {
        (266.0 / f32::from(self.economy.choices)).clamp(24.0, 56.0)
    }
}

impl Figure for Payoffs {
    fn height(&self) -> f32 {
        HEAD + self.row_height() * f32::from(self.economy.choices) + 2.0
    }

    fn least_width(&self) -> f32 {
        const NARROWEST_CELL: f32 = 32.0;
        SIDE + LEGEND + NARROWEST_CELL * f32::from(self.economy.choices)
    }

    fn draw(&self, size: Size, palette: &Palette) -> Layer {
        let Self { economy, seat, round } = self;
        let mut layer = Layer::default();
        let height = self.row_height();
        let width = ((size.width - SIDE - LEGEND) / f32::from(economy.choices)).min(150.0);
        let cell = |[mine, theirs]: [u8; 2]| {
            Rect::new(SIDE + width * f32::from(theirs), HEAD + height * f32::from(mine), width, height).grown(-1.0)
        };
        let fitting = |words: &str, bold| {
            let font = Font { size: (height * 0.55).min(20.0), bold };
            Font { size: font.size * ((width - 6.0) / font.width(words)).min(1.0), ..font }
        };
        let pairs = || (0..economy.choices).flat_map(|mine| (0..economy.choices).map(move |theirs| [mine, theirs]));
        let largest = pairs().map(|pair| economy.plain_profit(*seat, *round, pair).abs()).fold(0.01, f64::max);
        for pair in pairs() {
            let profit = economy.plain_profit(*seat, *round, pair);
            let hue = if profit < 0.0 { palette.bad } else { palette.accent };
            let words = number::money(profit);
            layer.fill(
                Outline::rounded(cell(pair), 4.0),
                palette.ground.mixed(hue, 0.35 * (profit.abs() / largest) as f32),
            );
            layer.label(&words, cell(pair).centre(), Align::Centre, fitting(&words, false), palette.ink);
        }
        for choice in 0..economy.choices {
            let middle = cell([choice; 2]).centre();
            let name = economy.choice_in_brief(choice);
            let font = Font::bold(fitting(&name, true).size.min(16.0));
            layer.label(&name, point(middle.x, HEAD - 13.0), Align::Centre, font, palette.ink);
            layer.label(name, point(SIDE - 10.0, middle.y), Align::Right, font, palette.ink);
        }
        let small = Font::regular(13.0);
        let right = cell([0, economy.choices - 1]).right();
        layer.label(say!("payoffs-rival"), point((SIDE + right) / 2.0, 10.0), Align::Centre, small, palette.muted);
        layer.label(say!("payoffs-mine"), point(SIDE - 10.0, HEAD - 13.0), Align::Right, small, palette.muted);
        let marks = [
            (economy.equilibrium_in(*round), say!("yardstick-equilibrium"), palette.warning, -1.0),
            (Some(economy.best_common_in(*round)), say!("yardstick-common"), palette.good, 1.5),
        ];
        let mut taken = f32::MIN;
        for (by_seat, name, hue, rim) in marks {
            let Some(area) = by_seat.map(|choices| cell([choices[seat.index()], choices[seat.other().index()]])) else {
                continue;
            };
            let y = if taken == area.centre().y { taken + 16.0 } else { area.centre().y };
            layer.stroke(Outline::rounded(area.grown(rim - 1.0), 4.0), hue, 2.5);
            layer.label(name, point(right + 12.0, y), Align::Left, Font::bold(13.0), hue);
            taken = y;
        }
        layer
    }
}
