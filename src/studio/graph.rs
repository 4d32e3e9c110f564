//! A strategy's graph, only to look at.

use crate::base::scene::{Palette, Placement, Rect, Scene, Size};
use crate::base::text::say;
use crate::engine::diagram::{self, Diagram, Highlights};
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{Graph, Source};
use crate::studio::editor::outline_in_words;
use crate::studio::view::{Gap, Group, Length, Picture, View, heading, quiet};

const MARGIN: f32 = 12.0;
const MOST_PARTS: usize = 12;
/// Below this scale, a block's words are hard to read. A wider graph is scrolled.
const READABLE: f32 = 0.75;
/// A graph that is spread out further is tidied, or nobody would find its blocks.
const FARTHEST: f32 = 6000.0;

/// A graph that is laid out.
pub struct Drawing {
    graph: Graph,
    diagram: Diagram,
    area: Rect,
}

impl Drawing {
    pub fn new(graph: &Graph, source: &Source, library: &BlockLibrary) -> Self {
        let mut graph = graph.with_values(&source.document.knobs);
        diagram::place_missing(&mut graph, library);
        let mut diagram = Diagram::of(&graph, library);
        if diagram.bounds().width.max(diagram.bounds().height) > FARTHEST {
            diagram::tidy(&mut graph, library);
            diagram = Diagram::of(&graph, library);
        }
        Self { area: diagram.bounds().grown(MARGIN), graph, diagram }
    }

    /// For those who cannot see it.
    pub fn outline(&self, library: &BlockLibrary) -> Vec<String> {
        outline_in_words(&self.graph, library, &self.diagram)
    }

    /// In the middle of `room`, and enlarged `most` times at most.
    pub fn scene(&self, room: Rect, most: f32, palette: &Palette) -> Scene {
        let placement = Placement::fitting(self.area, room.size(), 0.001..=most);
        let scene = self.diagram.scene(&Highlights::default(), self.area, placement.scale, palette);
        scene.placed(Placement { shift: placement.shift + room.top_left(), ..placement })
    }

    fn picture<'a, M>(self, name: &str, width: impl Into<Length>, height: impl Into<Length>) -> Picture<'a, M> {
        let picture =
            Picture::new(width, height, move |surface| self.scene(Rect::of_size(surface.size), 1.0, surface.palette));
        picture.named(say!("graph-of", name = name))
    }
}

/// The bundled blocks, and those that travel with the strategy.
pub fn library_of(source: &Source) -> BlockLibrary {
    BlockLibrary::bundled().clone().with_those_of(source)
}

/// A strategy that has been handed in, as [`whole`] shows it.
pub fn of_entry<'a, M>(source: &Source, room: f32) -> View<'a, M> {
    whole(source, &library_of(source), room)
}

/// With its sub-strategies, and large enough to read. So it may be wider than `room`, and belongs in something that scrolls.
pub fn whole<'a, M>(source: &Source, library: &BlockLibrary, room: f32) -> View<'a, M> {
    let document = &source.document;
    let mut parts = Group::column(None::<View<'a, M>>).gap(Gap::Tight);
    for (part, graph) in document.graphs().take(MOST_PARTS) {
        let drawing = Drawing::new(graph, source, library);
        let Size { width, height } = drawing.area.size();
        let scale = (room / width).clamp(READABLE, 1.0).min(FARTHEST / width.max(height));
        let name = part.unwrap_or(&document.name);
        let shown_width =
            if width * scale > room + 1.0 { Length::Points((width * scale).floor()) } else { Length::Fill };
        let outline = drawing.outline(library);
        let picture = drawing.picture(name, shown_width, (height * scale).floor());
        parts = parts.push(part.map(heading)).push(picture.described(outline));
    }
    let left_out = document.graphs().count().saturating_sub(MOST_PARTS);
    parts.push((left_out > 0).then(|| quiet(say!("and-more", count = left_out)))).into()
}
