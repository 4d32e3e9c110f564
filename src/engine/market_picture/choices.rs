//! The options of the decision that is due: buttons for a few, and a scale for many.

use super::firms::SMALL;
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Rect, point};
use crate::engine::game::{MarketDecision, Move, Spot};

/// The scores and the buttons, or the bars and the scale.
pub const HEIGHT: f32 = 28.0 + BUTTON;
/// High enough for a finger.
const BUTTON: f32 = 44.0;
/// Above the bars stands a score, and below them an option's label.
const LINE: f32 = 18.0;

pub struct Choices<'a> {
    pub decision: &'a MarketDecision,
    /// The mover's. There is none once the game is over.
    pub hue: Option<Color>,
    pub preview: Option<Move>,
    pub palette: &'a Palette,
}

impl Choices<'_> {
    pub fn draw(&self, layer: &mut Layer, area: Rect) -> Vec<Spot> {
        if self.decision.has_few_options() { self.draw_buttons(layer, area) } else { self.draw_scale(layer, area) }
    }

    fn draw_buttons(&self, layer: &mut Layer, area: Rect) -> Vec<Spot> {
        let palette = self.palette;
        let count = self.decision.options.len() as f32;
        let width = (area.width / count).min(170.0);
        let gap = (width * 0.04).min(3.0);
        let mut spots = Vec::new();
        for (place, option) in self.decision.options.iter().enumerate() {
            let left = area.centre().x + width * (place as f32 - count / 2.0) + gap;
            let target = Rect::new(left, area.bottom() - BUTTON, width - 2.0 * gap, BUTTON);
            let (ground, ink) = match self.hue {
                None => (palette.ground, palette.muted),
                Some(hue) if self.preview == Some(option.stands_for) => (hue, palette.on_accent),
                Some(hue) => (palette.tint(hue), hue),
            };
            let size = 15.0 * ((target.width - 4.0) / Font::bold(15.0).width(&option.label)).min(1.0);
            layer.fill(Outline::rounded(target, 7.0), ground);
            layer.label(&option.label, target.centre(), Align::Centre, Font::bold(size), ink);
            let label = Rect::around(point(target.centre().x, area.y + 12.0), target.width.min(56.0), 22.0);
            spots.push(Spot { from: None, stands_for: option.stands_for, target, label });
        }
        spots
    }

    /// Each option has an upright strip, in which its score is a bar.
    fn draw_scale(&self, layer: &mut Layer, area: Rect) -> Vec<Spot> {
        let (options, palette) = (&self.decision.options, self.palette);
        let width = (area.width / options.len() as f32).min(30.0);
        let bars = Rect::around(area.centre(), width * options.len() as f32, area.height - 2.0 * LINE);
        let strip = |place: usize| Rect { x: bars.x + width * place as f32, width, ..bars };
        let room_for = |place: usize, words: &str, font: Font| {
            let half = font.width(words) / 2.0 + 5.0;
            let x = strip(place).centre().x.max(area.x + half).min(area.right() - half);
            Rect::around(point(x, area.bottom() - LINE / 2.0 + 1.0), 2.0 * half, LINE - 2.0)
        };
        layer.fill(Outline::rounded(bars, 2.0), palette.ground);
        let mut taken = Vec::new();
        if let Some(place) = options.iter().position(|option| Some(option.stands_for) == self.preview) {
            let (hue, font) = (self.hue.unwrap_or(palette.muted), Font::bold(12.0));
            let flag = room_for(place, &options[place].label, font);
            layer.fill(Outline::rounded(strip(place), 0.0), hue.faded(0.25));
            layer.fill(Outline::rounded(flag, 5.0), hue);
            layer.label(&options[place].label, flag.centre(), Align::Centre, font, palette.on_accent);
            taken.push(flag);
        }
        let last = options.len() - 1;
        let step = [1, 2, 5, 10, 25, 50].into_iter().find(|step| *step as f32 * width >= 52.0).unwrap_or(100);
        for place in [0, last].into_iter().chain((step..last).step_by(step)) {
            let room = room_for(place, &options[place].label, SMALL);
            if !taken.iter().any(|other| other.overlaps(room)) {
                layer.label(&options[place].label, room.centre(), Align::Centre, SMALL, palette.muted);
                taken.push(room);
            }
        }
        let spot = |place: usize| {
            let target = Rect { y: area.y, height: area.height, ..strip(place) };
            Spot { from: None, stands_for: options[place].stands_for, target, label: strip(place) }
        };
        (0..options.len()).map(spot).collect()
    }
}
