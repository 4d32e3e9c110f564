//! A strategy's graph, or a chart, as an SVG or PNG file.

use std::path::Path;

use resvg::{tiny_skia, usvg};

use super::bracket::Bracket;
use super::figure::Figure;
use crate::base::problem::Problem;
use crate::base::store;
use crate::base::text::{Text, text};
use crate::diagram::{self, Diagram, Highlights};
use crate::scene::svg::svg;
use crate::scene::{Layer, Palette, Rect, Scene, font};
use crate::strategy::Graph;
use crate::strategy::declaration::Shelf;
use crate::tournament::Results;

const MARGIN: f32 = 16.0;
/// Sharp on a projector and on paper.
const PIXELS_PER_UNIT: f32 = 2.0;
const MOST_PIXELS: f32 = 32e6;
const LONGEST_SIDE: f32 = 16_000.0;

pub enum PictureKind {
    Svg,
    Png,
}

impl PictureKind {
    pub fn of(path: &Path) -> Result<Self, Problem> {
        match path.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            _ => Err(Problem::with_file(path, text!("picture-ending"))),
        }
    }
}

/// The file's ending decides its kind.
pub fn save_picture(graph: &Graph, shelf: &Shelf, path: &Path) -> Result<(), Problem> {
    let (scene, area) = graph_picture(graph, shelf);
    save(&scene, area, path)
}

pub fn graph_picture(graph: &Graph, shelf: &Shelf) -> (Scene, Rect) {
    let mut graph = graph.clone();
    diagram::place_missing(&mut graph, shelf);
    let diagram = Diagram::of(&graph, shelf);
    let area = diagram.bounds().grown(MARGIN);
    (diagram.scene(&Highlights::default(), area, 1.0, &Palette::LIGHT), area)
}

/// From the first round with `most` places or fewer.
pub fn bracket_picture(results: &Results, most: usize) -> (Layer, Rect) {
    let bracket = Bracket::of(results, most, usize::MAX);
    let area = Rect::new(0.0, 0.0, 0.72 * bracket.usual_width(), bracket.height());
    (bracket.draw(area.size(), &Palette::LIGHT), area)
}

pub fn save_figure(figure: &dyn Figure, width: f32, path: &Path) -> Result<(), Problem> {
    let area = Rect::new(0.0, 0.0, width, figure.height().max(320.0));
    save(&figure.draw(area.size(), &Palette::LIGHT).into(), area, path)
}

fn save(scene: &Scene, area: Rect, path: &Path) -> Result<(), Problem> {
    let drawing = svg(scene, area, Palette::LIGHT.surface);
    let content = match PictureKind::of(path)? {
        PictureKind::Svg => Ok(drawing.into_bytes()),
        PictureKind::Png => png(&drawing),
    };
    store::write(path, &content.map_err(|message| Problem::with_file(path, message))?)
}

fn png(drawing: &str) -> Result<Vec<u8>, Text> {
    let failed = |detail: String| text!("picture-failed", detail = detail);
    let mut fonts = usvg::fontdb::Database::new();
    font::FILES.into_iter().for_each(|file| fonts.load_font_data(file.to_vec()));
    let fonts = usvg::FontdbResolver::new(|| fonts);
    let resolvers = usvg::Resolvers { font: &fonts, ..Default::default() };
    let tree = usvg::Tree::from_str(drawing, &usvg::Options::default(), &resolvers)
        .map_err(|error| failed(error.to_string()))?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = PIXELS_PER_UNIT.min((MOST_PIXELS / (width * height)).sqrt()).min(LONGEST_SIDE / width.max(height));
    let mut pixels = tiny_skia::Pixmap::new((width * scale).ceil() as u32, (height * scale).ceil() as u32)
        .ok_or_else(|| failed(String::new()))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(|error| failed(error.to_string()))
}
