//! The strategies' shares over the generations, as areas that lie on top of one another.
//!
//! All begin equally common, so each has room for its name on the left. Wide areas are named inside as well.

use crate::arena::analysis::survival::Survival;
use crate::arena::report::figure::Figure;
use crate::arena::report::parts::MOST_IN_FIGURE;
use crate::base::chart::round_marks;
use crate::base::number;
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Point, Rect, Size, point};
use crate::base::text::say;

const LABEL: Font = Font::regular(12.0);
const STRONG: Font = Font::bold(13.0);
const LINE: f32 = 16.0;
const ABOVE: f32 = 10.0;
const BELOW: f32 = 46.0;
const AXIS_WIDTH: f32 = 44.0;
/// Places among the palette's fills, in an order in which neighbours differ most.
const HUES: [usize; 7] = [1, 4, 0, 3, 2, 5, 6];

pub struct ShareChart {
    /// From the top to the bottom.
    areas: Vec<Area>,
    generations: usize,
}

struct Area {
    name: String,
    /// For each generation, the sum of the shares above it.
    tops: Vec<f64>,
    shares: Vec<f64>,
    /// Only those that get furthest have a colour.
    hue: Option<usize>,
    /// The generation in which to name it inside, if it is no survivor.
    boom: Option<usize>,
}

impl ShareChart {
    pub fn of(survival: &Survival) -> Self {
        let generations = survival.generations();
        let mut by_peak: Vec<usize> = (0..survival.fates.len()).collect();
        by_peak.sort_by(|a, b| survival.fates[*b].peak().1.total_cmp(&survival.fates[*a].peak().1));
        let shown = &by_peak[..by_peak.len().min(MOST_IN_FIGURE)];
        let coloured = &by_peak[..by_peak.len().min(HUES.len())];

        let mut areas = Vec::new();
        let mut tops = vec![0.0; generations + 1];
        let mut hues = HUES.into_iter();
        for (place, fate) in survival.fates.iter().enumerate().filter(|(place, _)| shown.contains(place)) {
            areas.push(Area {
                name: fate.name.clone(),
                tops: tops.clone(),
                shares: fate.shares.clone(),
                hue: if coloured.contains(&place) { hues.next() } else { None },
                boom: fate.has_boomed().then(|| fate.peak().0),
            });
            tops = tops.iter().zip(&fate.shares).map(|(top, share)| top + share).collect();
        }
        if shown.len() < by_peak.len() {
            let name = say!("survival-others", count = by_peak.len() - shown.len());
            areas.push(Area { name, shares: tops.iter().map(|top| 1.0 - top).collect(), tops, hue: None, boom: None });
        }
        Self { areas, generations }
    }

    fn plot(&self, size: Size) -> Rect {
        let widest = self.areas.iter().map(|area| LABEL.width(&area.name)).fold(0.0, f32::max);
        let left = widest.min(size.width * 0.3) + 26.0;
        Rect::new(left, ABOVE, size.width - left - AXIS_WIDTH, size.height - ABOVE - BELOW)
    }

    /// `above` is the share of the plot that lies above the point.
    fn at(&self, plot: Rect, generation: usize, above: f64) -> Point {
        point(plot.x + plot.width * generation as f32 / self.generations as f32, plot.y + plot.height * above as f32)
    }

    /// The middle of its name on the left. With more strategies than names, the areas there are thinner than a line.
    fn name_height(&self, plot: Rect, place: usize) -> f32 {
        plot.y + plot.height * (place as f32 + 0.5) / self.areas.len() as f32
    }

    fn draw_area(&self, layer: &mut Layer, plot: Rect, place: usize, palette: &Palette) {
        let area = &self.areas[place];
        let grey = palette.surface.mixed(palette.muted, if place.is_multiple_of(2) { 0.42 } else { 0.26 });
        let color = area.hue.map_or(grey, |hue| palette.brights[hue]);
        let lived = area.shares.iter().position(|share| *share == 0.0).unwrap_or(self.generations);
        let top: Vec<Point> = (0..=lived).map(|at| self.at(plot, at, area.tops[at])).collect();
        let bottom = (0..=lived).rev().map(|at| self.at(plot, at, area.tops[at] + area.shares[at]));
        layer.fill(Outline::Polygon(top.iter().copied().chain(bottom).collect()), color);
        layer.stroke(Outline::Line(top), palette.surface.faded(0.7), 0.6);

        let y = self.name_height(plot, place);
        let start = self.at(plot, 0, area.tops[0] + area.shares[0] / 2.0);
        layer.stroke(Outline::Line(vec![point(plot.x - 16.0, y), point(start.x - 2.0, start.y)]), color, 2.5);
        let ink = if area.hue.is_some() { palette.ink } else { palette.muted };
        layer.label(LABEL.shortened(&area.name, plot.x - 25.0), point(plot.x - 21.0, y), Align::Right, LABEL, ink);
    }

    /// A survivor is named at the end with its share, and one that boomed near its peak.
    fn name_inside(&self, layer: &mut Layer, plot: Rect, area: &Area, palette: &Palette) {
        let ink = if area.hue.is_some() { Color::BLACK } else { palette.ink };
        let share = number::percent(area.shares[self.generations]);
        let (choices, generation) = match area.boom {
            Some(peak) => (vec![area.name.clone()], peak),
            None => (vec![format!("{} · {share}", area.name), share], self.generations),
        };
        for words in choices {
            if let Some(centre) = self.room_for(plot, area, generation, STRONG.width(&words) + 16.0) {
                return layer.label(words, centre, Align::Centre, STRONG, ink);
            }
        }
    }

    /// The middle of a line of this width near the generation, if it fits into the area.
    fn room_for(&self, plot: Rect, area: &Area, generation: usize, width: f32) -> Option<Point> {
        let step = plot.width / self.generations as f32;
        let span = (width / step).ceil() as usize;
        let first = generation.saturating_sub(span / 2).min(self.generations.checked_sub(span)?);
        let top = (first..=first + span).map(|at| area.tops[at]).fold(0.0, f64::max);
        let bottom = (first..=first + span).map(|at| area.tops[at] + area.shares[at]).fold(1.0, f64::min);
        // Names at the end stand flush right.
        let whole = step * span as f32;
        let middle = if generation == self.generations { whole - width / 2.0 } else { whole / 2.0 };
        let left = self.at(plot, first, (top + bottom) / 2.0);
        ((bottom - top) as f32 * plot.height >= LINE).then(|| point(left.x + middle, left.y))
    }

    fn draw_axes(&self, layer: &mut Layer, plot: Rect, palette: &Palette) {
        let marks = round_marks(0.0, self.generations.max(4) as f64);
        for generation in marks.into_iter().filter(|mark| mark.fract() == 0.0 && *mark <= self.generations as f64) {
            let at = self.at(plot, generation as usize, 1.0);
            layer.stroke(Outline::Line(vec![at, point(at.x, at.y + 5.0)]), palette.muted, 1.0);
            layer.label(generation.to_string(), point(at.x, at.y + 16.0), Align::Centre, LABEL, palette.muted);
        }
        let below = point(plot.centre().x, plot.bottom() + 35.0);
        layer.label(say!("survival-generation"), below, Align::Centre, LABEL, palette.muted);
        for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
            let at = self.at(plot, self.generations, 1.0 - share);
            layer.stroke(Outline::Line(vec![at, point(at.x + 4.0, at.y)]), palette.muted, 1.0);
            layer.label(number::percent(share), point(at.x + 7.0, at.y), Align::Left, LABEL, palette.muted);
        }
    }
}

impl Figure for ShareChart {
    fn height(&self) -> f32 {
        ABOVE + (LINE * self.areas.len() as f32).max(300.0) + BELOW
    }

    fn draw(&self, size: Size, palette: &Palette) -> Layer {
        let mut layer = Layer::default();
        let plot = self.plot(size);
        for (place, area) in self.areas.iter().enumerate() {
            self.draw_area(&mut layer, plot, place, palette);
            self.name_inside(&mut layer, plot, area, palette);
        }
        self.draw_axes(&mut layer, plot, palette);
        layer
    }

    fn places_of(&self, name: &str, size: Size) -> Vec<Rect> {
        let plot = self.plot(size);
        let own = self.areas.iter().position(|area| area.name == name);
        Vec::from_iter(own.map(|place| Rect::new(0.0, self.name_height(plot, place) - LINE / 2.0, plot.x - 18.0, LINE)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::analysis::survival::breed;
    use crate::arena::tournament::{self, Lineup};
    use crate::base::job::{Job, finish};
    use crate::base::storage::Location;
    use crate::testing::file;

    #[test]
    fn every_area_is_named_and_no_two_labels_overlap() {
        for count in [3, 30, 40] {
            let kinds = ["always-defect", "tit-for-tat", "always-cooperate", "alternator", "grudger"];
            let players: Vec<&str> = kinds.into_iter().cycle().take(count).collect();
            let yaml = format!("game: prisoners-dilemma:rounds=8\nplayers: [{}]", players.join(", "));
            let (setup, candidates) = tournament::load(&file(&Location::in_memory(), "cup.yaml", &yaml)).unwrap();
            let bred = finish(breed(&setup, &Lineup::new(&setup, candidates), 50, &Job::default())).unwrap().unwrap();
            let chart = ShareChart::of(&bred);
            assert_eq!(chart.areas.len(), count.min(MOST_IN_FIGURE + 1));
            for width in [320.0, 1000.0] {
                let layer = chart.draw(Size { width, height: chart.height() }, &Palette::LIGHT);
                let boxes: Vec<Rect> = layer.labels.iter().map(|label| label.area().grown(-1.0)).collect();
                assert!(
                    boxes.len() > chart.areas.len() && boxes.iter().all(|one| one.x >= 0.0 && one.right() <= width)
                );
                assert!(
                    boxes.iter().enumerate().all(|(at, one)| boxes[..at].iter().all(|other| !one.overlaps(*other)))
                );
            }
        }
    }
}
