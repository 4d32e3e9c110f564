//! A panel for each firm: its rank in every case, with first place on the left.

use crate::arena::analysis::what_if::{Case, Rank, WhatIf};
use crate::arena::report::figure::Figure;
use crate::base::scene::{Align, Font, Layer, Outline, Palette, Rect, Size, point};
use crate::base::text::Text;

const LABEL: Font = Font::regular(13.0);
const MOST_ABREAST: usize = 8;
const HEAD: f32 = 44.0;
const ROW: f32 = 23.0;
const BETWEEN_GROUPS: f32 = 7.0;
const GROUP_WIDTH: f32 = 74.0;

pub struct Ranks {
    pub what_if: WhatIf,
    pub shown: usize,
}

impl Ranks {
    fn abreast(&self) -> usize {
        self.shown.div_ceil(self.shown.div_ceil(MOST_ABREAST))
    }

    /// Each case with the middle of its row, from the top of a band of panels.
    fn rows(&self) -> impl Iterator<Item = (f32, &Case)> {
        let groups = self.what_if.cases.chunk_by(|a, b| a.group == b.group).enumerate();
        let cases = groups.flat_map(|(group, cases)| cases.iter().map(move |case| (group, case))).enumerate();
        cases.map(|(row, (group, case))| (HEAD + ROW * (row as f32 + 0.5) + BETWEEN_GROUPS * group as f32, case))
    }

    fn band_height(&self) -> f32 {
        self.rows().last().map_or(0.0, |(y, _)| y + ROW)
    }

    fn draw_cases(&self, layer: &mut Layer, top: f32, width: f32, palette: &Palette) {
        let mut group = self.what_if.cases[0].group;
        for (y, case) in self.rows() {
            if std::mem::replace(&mut group, case.group) != case.group {
                let title = Text::new(format!("case-group-{}", group.name())).to_string();
                layer.label(title, point(4.0, top + y), Align::Left, Font::bold(12.0), palette.muted);
            }
            let font = Font { bold: y < HEAD + ROW, ..LABEL };
            let title = font.shortened(&case.title.to_string(), width - GROUP_WIDTH - 8.0);
            layer.label(title, point(GROUP_WIDTH, top + y), Align::Left, font, palette.ink);
        }
    }

    fn draw_panel(&self, layer: &mut Layer, entrant: usize, area: Rect, palette: &Palette) {
        let bold = Font::bold(12.0);
        let count = self.what_if.names.len();
        let lines = bold.wrapped(&self.what_if.names[entrant], area.width, 2);
        for (line, words) in lines.into_iter().rev().enumerate() {
            let at = point(area.centre().x, area.y + HEAD - 13.0 - 15.0 * line as f32);
            layer.label(words, at, Align::Centre, bold, palette.ink);
        }
        let body = Rect { y: area.y + HEAD - 2.0, height: area.height - HEAD - 7.0, ..area };
        layer.fill(Outline::rounded(body, 6.0), palette.ground);
        let x = |rank: usize| area.x + 13.0 + (area.width - 26.0) * (rank - 1) as f32 / (count - 1) as f32;
        let usual = x(self.what_if.cases[0].ranks[entrant].rank);
        layer.stroke(
            Outline::Line(vec![point(usual, body.y + 4.0), point(usual, body.bottom() - 4.0)]),
            palette.line,
            2.0,
        );
        for (y, case) in self.rows() {
            let Rank { rank, interval: [best, worst], .. } = case.ranks[entrant];
            let y = area.y + y;
            let hue = if rank == 1 { palette.good } else { palette.accent };
            let reach = Rect::spanning(point(x(best) - 9.5, y - 9.5), point(x(worst) + 9.5, y + 9.5));
            layer.fill(Outline::rounded(reach, 9.5), palette.ground.mixed(hue, 0.2));
            let (ground, ink) = if rank == 1 { (hue, palette.on_accent) } else { (palette.surface, palette.ink) };
            layer.fill(Outline::circle(point(x(rank), y), 9.0), ground);
            layer.stroke(Outline::circle(point(x(rank), y), 9.0), hue, 1.2);
            layer.label(
                rank.to_string(),
                point(x(rank), y),
                Align::Centre,
                Font::bold(if rank < 100 { 11.0 } else { 8.0 }),
                ink,
            );
        }
    }
}

impl Figure for Ranks {
    fn height(&self) -> f32 {
        self.band_height() * self.shown.div_ceil(self.abreast()) as f32
    }

    fn draw(&self, size: Size, palette: &Palette) -> Layer {
        let mut layer = Layer::default();
        let abreast = self.abreast();
        let height = self.band_height();
        let widest = self.rows().map(|(_, case)| Font::bold(13.0).width(&case.title.to_string())).fold(0.0, f32::max);
        let left = (GROUP_WIDTH + widest + 10.0).min(size.width * 0.36);
        let width = ((size.width - left) / abreast as f32).min(220.0);
        for entrant in 0..self.shown {
            let top = height * (entrant / abreast) as f32;
            let column = entrant % abreast;
            if column == 0 {
                self.draw_cases(&mut layer, top, left, palette);
            }
            self.draw_panel(
                &mut layer,
                entrant,
                Rect::new(left + width * column as f32, top, width - 6.0, height),
                palette,
            );
        }
        layer
    }
}
