//! A strategy's graph, or a chart, as an SVG or PNG file.

use super::figure::Figure;
use crate::base::problem::Problem;
use crate::base::scene::png::{MOST_PIXELS, png};
use crate::base::scene::svg::svg;
use crate::base::scene::{Palette, Rect, Scene};
use crate::base::storage::Location;
use crate::base::text::text;
use crate::engine::diagram::{self, Diagram, Highlights};
use crate::engine::strategy::Graph;
use crate::engine::strategy::declaration::BlockLibrary;

const MARGIN: f32 = 16.0;

pub enum PictureKind {
    Svg,
    Png,
}

impl PictureKind {
    pub fn of(path: &Location) -> Result<Self, Problem> {
        match path.extension().as_deref() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            _ => Err(Problem::with_file(path, text!("picture-ending"))),
        }
    }
}

/// The file's ending decides its kind.
pub fn save_picture(graph: &Graph, library: &BlockLibrary, path: &Location) -> Result<(), Problem> {
    save_picture_within(graph, library, path, MOST_PIXELS)
}

pub fn save_picture_within(
    graph: &Graph,
    library: &BlockLibrary,
    path: &Location,
    most_pixels: f32,
) -> Result<(), Problem> {
    let (scene, area) = graph_picture(graph, library);
    save(&scene, area, path, most_pixels)
}

pub fn graph_picture(graph: &Graph, library: &BlockLibrary) -> (Scene, Rect) {
    let mut graph = graph.clone();
    diagram::place_missing(&mut graph, library);
    let diagram = Diagram::of(&graph, library);
    let area = diagram.bounds().grown(MARGIN);
    (diagram.scene(&Highlights::default(), area, 1.0, &Palette::LIGHT), area)
}

pub fn save_figure(figure: &dyn Figure, width: f32, path: &Location) -> Result<(), Problem> {
    let area = Rect::new(0.0, 0.0, width, figure.height().max(320.0));
    save(&figure.draw(area.size(), &Palette::LIGHT).into(), area, path, MOST_PIXELS)
}

fn save(scene: &Scene, area: Rect, path: &Location, most_pixels: f32) -> Result<(), Problem> {
    let ground = Palette::LIGHT.surface;
    let content = match PictureKind::of(path)? {
        PictureKind::Svg => svg(scene, area, ground).into_bytes(),
        PictureKind::Png => {
            png(scene, area, ground, most_pixels).ok_or_else(|| Problem::with_file(path, text!("picture-failed")))?
        }
    };
    path.write(&content)
}
