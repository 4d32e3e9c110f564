//! The slide with the first three places, which are revealed from the lowest up.

use super::painter::{GAP, SlidePainter};
use super::sequence::is_sober;
use crate::arena::analysis::Unit;
use crate::arena::tournament::{Standing, System};
use crate::base::scene::celebration::{confetti, draw_star};
use crate::base::scene::{Align, Color, Font, Outline, Rect, point};
use crate::base::text::{say, text};

const MOST_NAMES: usize = 4;
const NOTES_HEIGHT: f32 = 70.0;

impl SlidePainter<'_> {
    /// The last of the `revealed` places has just come.
    pub(super) fn podium(&mut self, revealed: &[usize], is_whole: bool) {
        let Self { results, palette, body, .. } = *self;
        let best: Vec<&Standing> =
            results.standings.iter().filter(|standing| standing.rank.is_some_and(|rank| rank <= 3)).collect();
        let winners: Vec<&&Standing> = best.iter().filter(|standing| standing.rank == Some(1)).collect();
        match winners[..] {
            [winner] if is_whole => self.head(&say!("wins", name = results.name(winner.entrant)), &results.setup.name),
            _ => self.head(&say!("show-podium"), &results.setup.name),
        }
        // Up to three have a step each, of the same height if they share a place.
        let mut steps: Vec<&[&Standing]> =
            if best.len() <= 3 { best.chunks(1).collect() } else { best.chunk_by(|a, b| a.rank == b.rank).collect() };
        if steps.len() > 1 && steps[0][0].rank != steps[1][0].rank {
            steps.swap(0, 1);
        }
        let notes_height = if self.is_upright() { 2.0 * NOTES_HEIGHT } else { NOTES_HEIGHT };
        let notes = Rect { y: body.bottom() - notes_height, height: notes_height, ..body };
        let width = (body.width + GAP) / 3.0;
        let left = body.centre().x - (width * steps.len() as f32 - GAP) / 2.0;
        for (index, standings) in steps.iter().enumerate() {
            let rank = standings[0].rank.unwrap_or(3);
            let area = Rect::new(left + width * index as f32, body.y, width - GAP, notes.y - body.y);
            let is_shared = best.iter().filter(|other| other.rank == Some(rank)).count() > 1;
            let step = self.step(standings[0], is_shared, revealed.contains(&rank), area);
            let above = Rect { height: step.y - area.y, ..area };
            if !revealed.contains(&rank) {
                let at = point(step.centre().x, step.y - 110.0);
                self.layer.label("?", at, Align::Centre, Font::bold(150.0), palette.line.mixed(palette.muted, 0.4));
            } else {
                // The winner's motion lasts as long as the confetti.
                let to_come = if is_whole { (3.0 * self.unfinished - 2.0).max(0.0) } else { self.unfinished };
                self.on_step(standings, above, if revealed.last() == Some(&rank) { to_come } else { 0.0 });
            }
        }
        if is_whole {
            self.write_in(&self.podium_notes(), notes, Font::regular(26.0), palette.muted);
            if !is_sober(results) {
                self.in_front.push(confetti(self.page, self.unfinished, palette));
            }
        }
    }

    fn podium_notes(&self) -> String {
        let results = self.results;
        let is_split = |two: &[Standing]| two[0].points == two[1].points && two[0].rank != two[1].rank;
        let has_split = results.setup.system != System::Knockout && results.standings.windows(2).take(3).any(is_split);
        let split = (has_split && results.is_complete).then(|| text!("podium-split"));
        let doubt = if results.statistics.lead_is_clear { None } else { results.findings().into_iter().next() };
        split.into_iter().chain(doubt).map(|note| note.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// At the bottom of `area`. Gives its outline.
    fn step(&mut self, standing: &Standing, is_shared: bool, is_revealed: bool, area: Rect) -> Rect {
        let Self { results, palette, .. } = *self;
        let (share, metal) = match standing.rank {
            Some(1) => (0.44, palette.gold),
            Some(2) => (0.34, Color::WHITE.mixed(Color::BLACK, 0.2)),
            _ => (0.25, palette.gold.mixed(palette.brights[4].shaded(), 0.7)),
        };
        let height = area.height * share;
        let step = Rect { y: area.bottom() - height, height, ..area };
        self.layer.fill(Outline::rounded(step, 18.0), metal.shaded());
        self.layer.fill(Outline::rounded(Rect { height: height - 7.0, ..step }, 18.0), metal);
        let mut foot = Vec::from_iter(is_shared.then(|| say!("podium-shared")));
        if results.setup.system != System::Knockout {
            let unit = Unit::of(&results.setup.game).name();
            foot.push(say!("podium-points", points = results.show_points(standing.points), unit = unit));
        }
        let middle = step.centre() - point(0.0, if foot.is_empty() { 4.0 } else { 26.0 });
        let font = Font::bold((height * 0.5).min(150.0));
        self.layer.label(standing.rank_in_words(), middle, Align::Centre, font, Color::BLACK);
        if is_revealed {
            let at = point(middle.x, step.bottom() - 36.0);
            self.write(&foot.join(" · "), at, step.width - 12.0, Align::Centre, Font::regular(32.0), Color::BLACK);
        }
        step
    }

    /// At the bottom of `area`. The faces grow as `to_come` goes from 1 to 0.
    fn on_step(&mut self, standings: &[&Standing], area: Rect, to_come: f32) {
        let Self { results, palette, .. } = *self;
        let mut names: Vec<String> =
            standings.iter().map(|standing| results.name(standing.entrant).to_owned()).collect();
        if names.len() > MOST_NAMES {
            names.splice(MOST_NAMES - 1.., [say!("and-more", count = standings.len() + 1 - MOST_NAMES)]);
        }
        let size = (area.width / 8.0).max(36.0) * if names.len() > 1 { 0.7 } else { 1.0 };
        let line = if names.len() > 1 { 1.32 * size } else { 1.9 * size };
        let top = area.bottom() - line * names.len() as f32 - 4.0;
        for (index, name) in names.iter().enumerate() {
            let words = Rect { y: top + line * index as f32, height: line, ..area };
            self.write_in(name, words, Font::bold(size), palette.ink);
        }
        let count = standings.len().min(MOST_NAMES);
        let most = if standings[0].rank == Some(1) { 280.0 } else { 200.0 };
        let side = (top - area.y).min(area.width / count as f32).clamp(1.0, most);
        let grown = side * (1.0 - to_come.powi(3)).max(0.01);
        for (index, standing) in standings.iter().take(count).enumerate() {
            let Some(face) = self.results.face(standing.entrant) else { return };
            let x = area.centre().x + side * (index as f32 - (count as f32 - 1.0) / 2.0);
            face.glad().draw(&mut self.layer, Rect::around(point(x, top - grown / 2.0), grown, grown));
            if standing.rank == Some(1) && count == 1 && !self.is_upright() {
                for way in [-1.0, 1.0] {
                    draw_star(
                        &mut self.layer,
                        point(x + way * 0.7 * side, top - 0.6 * side),
                        0.16 * grown,
                        true,
                        palette,
                    );
                }
            }
        }
    }
}
