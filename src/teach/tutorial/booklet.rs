//! Chapters of captioned pictures, as one web page and as a PDF.

use maud::{DOCTYPE, PreEscaped, html};

use crate::base::problem::Problem;
use crate::base::scene::pdf::{A4, pdf};
use crate::base::scene::svg::svg;
use crate::base::scene::{Align, Color, Font, Layer, Palette, Placement, Rect, Scene, point};
use crate::base::storage::Location;
use crate::base::text::{Language, printable};

const MARGIN: f32 = 42.0;
const GAP: f32 = 16.0;
const COLUMNS: usize = 3;
const WIDTH: f32 = A4.width - 2.0 * MARGIN;
const CAPTION: Font = Font::regular(9.5);
const HEADING: Font = Font::bold(14.0);
const MOST_LINES: usize = 9;

pub struct Booklet {
    pub title: String,
    pub intro: String,
    pub chapters: Vec<Chapter>,
    pub foot: String,
}

pub struct Chapter {
    pub title: String,
    pub panels: Vec<Panel>,
    /// Each panel has the page's whole width.
    pub is_wide: bool,
    pub starts_page: bool,
}

pub struct Panel {
    scene: Scene,
    area: Rect,
    caption: String,
}

impl Chapter {
    pub fn new(title: String, panels: Vec<Panel>) -> Self {
        Self { title, panels, is_wide: false, starts_page: false }
    }
}

impl Panel {
    pub fn new((scene, area): (Scene, Rect), caption: String) -> Self {
        Self { scene, area: area.grown(3.0), caption }
    }
}

impl Booklet {
    /// Writes `STEM.html` and `STEM.pdf`.
    pub fn save(&self, folder: &Location, stem: &str) -> Result<[Location; 2], Problem> {
        let page = folder.join(format!("{stem}.html"));
        let print = folder.join(format!("{stem}.pdf"));
        page.write(self.html())?;
        print.write(pdf(&self.title, &self.pages()))?;
        Ok([page, print])
    }

    fn html(&self) -> String {
        const STYLE: &str = "body { max-width: 1000px; margin: 0 auto; padding: 16px; font: 16px/1.4 'Noto Sans', system-ui, sans-serif; color: #1c2333 }
h2 { margin: 28px 0 10px; color: #3654d6 } p { color: #5b667c } figure { margin: 0; break-inside: avoid } svg { width: 100%; height: auto }
div { display: grid; grid-template-columns: repeat(auto-fill, minmax(260px, 1fr)); gap: 22px } .wide { display: block } .wide svg { width: auto; max-width: 100% }
.apart { break-before: page; margin-top: 60vh }";
        let page = html! {
            (DOCTYPE)
            html lang=(Language::current().code()) {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                title { (printable(&self.title)) }
                style { (PreEscaped(STYLE)) }
                h1 { (printable(&self.title)) }
                p { (printable(&self.intro)) }
                @for chapter in &self.chapters {
                    h2.apart[chapter.starts_page] { (printable(&chapter.title)) }
                    div.wide[chapter.is_wide] {
                        @for panel in &chapter.panels {
                            figure {
                                (PreEscaped(svg(&panel.scene, panel.area, Color::WHITE)))
                                figcaption { (printable(&panel.caption)) }
                            }
                        }
                    }
                }
                p { (printable(&self.foot)) }
            }
        };
        page.into_string()
    }

    fn pages(&self) -> Vec<Scene> {
        let mut paper = Paper { pages: vec![Scene::default()], y: MARGIN };
        let palette = &Palette::LIGHT;
        paper.paragraph(&self.title, Font::bold(22.0), palette.ink);
        paper.paragraph(&self.intro, CAPTION, palette.muted);
        for chapter in &self.chapters {
            let columns = if chapter.is_wide { 1 } else { COLUMNS };
            let width = (WIDTH - GAP * (columns - 1) as f32) / columns as f32;
            let tallest = if chapter.is_wide { 0.72 * A4.height } else { 1.05 * width };
            let height =
                |panel: &Panel| (panel.area.height * width.min(panel.area.width) / panel.area.width).min(tallest);
            for (place, row) in chapter.panels.chunks(columns).enumerate() {
                let picture = row.iter().map(height).fold(0.0, f32::max);
                let lines =
                    row.iter().map(|panel| CAPTION.wrapped(&panel.caption, width, MOST_LINES).len()).max().unwrap_or(0);
                let whole = picture + 3.0 + lines as f32 * CAPTION.line_height();
                if place == 0 {
                    paper.make_room(if chapter.starts_page { A4.height } else { whole + 30.0 });
                    paper.paragraph(&chapter.title, HEADING, palette.accent);
                } else {
                    paper.make_room(whole);
                }
                for (panel, column) in row.iter().zip(0u8..) {
                    let area = Rect::new(MARGIN + f32::from(column) * (width + GAP), paper.y, width, picture);
                    paper.add(panel.scene.clone().placed(Placement::into_area(panel.area, area)));
                    paper.write(&panel.caption, Rect { y: area.bottom() + 3.0, ..area }, CAPTION, palette.ink);
                }
                paper.y += whole + 0.7 * GAP;
            }
        }
        paper.paragraph(&self.foot, CAPTION, palette.muted);
        paper.pages
    }
}

struct Paper {
    pages: Vec<Scene>,
    /// How far down the last page is filled.
    y: f32,
}

impl Paper {
    fn make_room(&mut self, height: f32) {
        if self.y + height > A4.height - 0.75 * MARGIN {
            self.pages.push(Scene::default());
            self.y = MARGIN;
        }
    }

    fn add(&mut self, scene: Scene) {
        if let Some(page) = self.pages.last_mut() {
            page.layers.extend(scene.layers);
        }
    }

    fn write(&mut self, words: &str, area: Rect, font: Font, color: Color) {
        let mut layer = Layer::default();
        for (line, row) in font.wrapped(words, area.width, MOST_LINES).into_iter().zip(0u8..) {
            layer.label(
                line,
                point(area.x, area.y + font.line_height() * (f32::from(row) + 0.5)),
                Align::Left,
                font,
                color,
            );
        }
        self.add(layer.into());
    }

    fn paragraph(&mut self, words: &str, font: Font, color: Color) {
        let height = font.wrapped(words, WIDTH, MOST_LINES).len() as f32 * font.line_height();
        self.make_room(height);
        self.write(words, Rect::new(MARGIN, self.y, WIDTH, height), font, color);
        self.y += height + 6.0;
    }
}
