//! The slide with the first three places.

use super::painter::{BODY, SlidePainter};
use crate::arena::analysis::Unit;
use crate::arena::tournament::{Standing, System};
use crate::base::scene::{Align, Color, Font, Outline, Palette, Rect, point};
use crate::base::text::{say, text};

const FLOOR: f32 = 740.0;
const STEP_WIDTH: f32 = 460.0;
const BETWEEN_STEPS: f32 = 20.0;
const MOST_NAMES: usize = 4;

impl SlidePainter<'_> {
    pub(super) fn podium(&mut self) {
        let results = self.results;
        self.head(&results.setup.name, "");
        let best: Vec<&Standing> =
            results.standings.iter().filter(|standing| standing.rank.is_some_and(|rank| rank <= 3)).collect();
        // Up to three have a step each, of the same height if they share a place.
        let mut steps: Vec<&[&Standing]> =
            if best.len() <= 3 { best.chunks(1).collect() } else { best.chunk_by(|a, b| a.rank == b.rank).collect() };
        if steps.len() > 1 && steps[0][0].rank != steps[1][0].rank {
            steps.swap(0, 1);
        }
        let left = BODY.centre().x - (STEP_WIDTH + BETWEEN_STEPS) * (steps.len() as f32 - 1.0) / 2.0;
        for (place, standing_on_it) in steps.iter().enumerate() {
            let is_shared = best.iter().filter(|other| other.rank == standing_on_it[0].rank).count() > 1;
            self.step(standing_on_it, is_shared, left + (STEP_WIDTH + BETWEEN_STEPS) * place as f32);
        }

        let is_split = |two: &[Standing]| two[0].points == two[1].points && two[0].rank != two[1].rank;
        let has_split = results.setup.system != System::Knockout && results.standings.windows(2).take(3).any(is_split);
        let split = (has_split && results.is_complete).then(|| text!("podium-split"));
        let doubt = if results.statistics.lead_is_clear { None } else { results.findings().into_iter().next() };
        let notes: Vec<String> = split.into_iter().chain(doubt).map(|note| note.to_string()).collect();
        let font = Font::regular(26.0);
        for (line, words) in font.wrapped(&notes.join(" "), BODY.width, 3).into_iter().enumerate() {
            let at = point(BODY.centre().x, FLOOR + 34.0 + font.line_height() * line as f32);
            self.layer.label(words, at, Align::Centre, font, self.palette.muted);
        }
    }

    fn step(&mut self, standings: &[&Standing], is_shared: bool, x: f32) {
        let results = self.results;
        let palette = self.palette;
        let first = standings[0];
        let (height, metal) = match first.rank {
            Some(1) => (350.0, palette.seats[0]),
            Some(2) => (260.0, Color::WHITE.mixed(Color::BLACK, 0.24)),
            _ => (180.0, palette.seats[0].mixed(Palette::LIGHT.hues[4], 0.55)),
        };
        let step = Rect::new(x - STEP_WIDTH / 2.0, FLOOR - height, STEP_WIDTH, height);
        self.layer.fill(Outline::rounded(step, 16.0), metal);
        let mut foot = Vec::new();
        if is_shared {
            foot.push(say!("podium-shared"));
        }
        if results.setup.system != System::Knockout {
            let unit = Unit::of(&results.setup.game).name();
            foot.push(say!("podium-points", points = results.show_points(first.points), unit = unit));
        }
        let middle = step.centre() - point(0.0, if foot.is_empty() { 0.0 } else { 20.0 });
        self.layer.label(first.rank_in_words(), middle, Align::Centre, Font::bold(height * 0.48), Color::BLACK);
        let at = point(x, FLOOR - 30.0);
        self.write(&foot.join(" · "), at, STEP_WIDTH - 20.0, Align::Centre, Font::regular(28.0), Color::BLACK);

        let mut names: Vec<String> =
            standings.iter().map(|standing| results.name(standing.entrant).to_owned()).collect();
        if names.len() > MOST_NAMES {
            names.splice(MOST_NAMES - 1.., [say!("and-more", count = standings.len() + 1 - MOST_NAMES)]);
        }
        let font = Font::bold(if first.rank == Some(1) && names.len() == 1 { 64.0 } else { 46.0 });
        for (line, name) in names.iter().rev().enumerate() {
            let at = point(x, step.y - font.line_height() * (line as f32 + 0.7));
            self.write(name, at, STEP_WIDTH - 4.0, Align::Centre, font, palette.ink);
        }
    }
}
