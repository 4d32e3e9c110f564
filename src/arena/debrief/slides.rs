//! The debrief on a projector: one headline and one chart at a time.

use std::ops::Range;

use super::charts::{Content, Pen};
use super::exhibits::Topic;
use super::figures::Debrief;
use crate::base::scene::{Font, Outline, Palette, Placement, Rect, Scene, Size};
use crate::base::text::say;

/// The sizes of type that a chart tries in turn, on a page that is 1600 wide.
const CHART_TYPE: [f32; 6] = [46.0, 40.0, 34.0, 30.0, 27.0, 24.0];
const LINES_TYPE: f32 = 30.0;
const CAPTION: Font = Font::regular(22.0);

#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    pub topic: Topic,
    /// Its bars, panels or cards.
    items: Range<usize>,
    /// From 1, among those of its topic.
    number: usize,
    of: usize,
}

impl Debrief {
    /// They are the same in every language.
    pub fn slides(&self) -> Vec<Slide> {
        let mut slides = Vec::new();
        for &topic in self.topics() {
            let Some(exhibit) = self.exhibit(topic, None) else { continue };
            let most = match &exhibit.content {
                Content::Bars(_) => 20,
                Content::Rules(cards) if cards.iter().any(|card| card.lines().len() > 4) => 3,
                _ => 6,
            };
            let count = exhibit.content.count();
            let of = count.div_ceil(most);
            let each = count.div_ceil(of.max(1));
            slides.extend((0..of).map(|at| Slide { topic, items: at * each..(at + 1) * each, number: at + 1, of }));
        }
        slides
    }

    /// A slide's headline and figures, for those who cannot see it.
    pub fn slide_in_words(&self, slide: &Slide) -> Vec<String> {
        let Some(exhibit) = self.exhibit(slide.topic, None) else { return Vec::new() };
        [exhibit.headline].into_iter().chain(exhibit.content.part(slide.items.clone()).description()).collect()
    }

    /// It fills `room`, and has no ground of its own.
    pub fn draw_slide(&self, slide: &Slide, room: Size, palette: &Palette) -> Scene {
        let Some(exhibit) = self.exhibit(slide.topic, None) else { return Scene::default() };
        let shape = room.height / room.width.max(1.0);
        let (page, margin) = if shape > 1.0 {
            (Rect::new(0.0, 0.0, 900.0, (900.0 * shape).clamp(1300.0, 1900.0)), 20.0)
        } else {
            (Rect::new(0.0, 0.0, 1600.0, (1600.0 * shape).clamp(800.0, 1200.0)), 40.0)
        };
        let mut body = Rect::new(margin, 14.0, page.width - 2.0 * margin, page.height - 24.0);
        let mut pen = Pen::new(palette, CAPTION.size);
        let mut title = match slide.of {
            1 => exhibit.title,
            all => say!("debrief-slide-of", title = exhibit.title, number = slide.number, all = all),
        };
        if let Some(figures) = self.starting_figures().filter(|_| slide.topic == Topic::Prices) {
            title = format!("{title} · {figures}");
        }
        let mut top = body.y + pen.write(&title, Rect { height: 0.0, ..body }, Font::bold(26.0), palette.accent);
        let lines = if shape > 1.0 { 3 } else { 2 };
        let on_one_line =
            [52.0, 46.0, 41.0].map(Font::bold).into_iter().find(|font| font.width(&exhibit.headline) <= body.width);
        let font = on_one_line.unwrap_or(Font::bold(44.0));
        let head = Rect { y: top, height: lines as f32 * font.line_height(), ..body };
        top += pen.write(&exhibit.headline, head, font, palette.ink) + 12.0;
        let foot = CAPTION.wrapped(&exhibit.caption, body.width, 3 * lines).len() as f32 * CAPTION.line_height();
        pen.write(&exhibit.caption, Rect { y: body.bottom() - foot, height: foot, ..body }, CAPTION, palette.muted);
        body = Rect { y: top, height: body.bottom() - foot - 12.0 - top, ..body };

        let content = exhibit.content.part(slide.items.clone());
        if !matches!(content, Content::Rules(_)) {
            pen.layer.fill(Outline::rounded(body, 16.0), palette.surface);
            body = body.grown(-18.0);
        }
        let em = match content {
            Content::Lines(_) => LINES_TYPE,
            _ => CHART_TYPE
                .into_iter()
                .find(|em| body.width >= content.least_width(*em) && content.height(body.width, *em) <= body.height)
                .unwrap_or(CHART_TYPE[5]),
        };
        pen.layer.append(content.draw(body, em, palette));
        Scene::from(pen.layer).placed(Placement::fitting(page, room, 0.05..=10.0))
    }
}
