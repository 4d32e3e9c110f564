//! The canvas as a scene: the graph, its badges, and the gesture under way.

use super::gesture::Kind;
use super::{Editor, tips};
use crate::base::scene::{Layer, Outline, Palette, Point, Rect, Scene, Size};
use crate::engine::diagram::{self, Badge, Highlights, Hit, Port};
use crate::engine::strategy::Detail;
use crate::engine::strategy::check::Finding;

impl Editor {
    /// The findings that point at a node of the graph on the canvas, with that node.
    pub fn findings_here(&self) -> impl Iterator<Item = (&String, &Finding)> {
        let part = self.state.trail.last().and_then(|view| view.part.as_ref());
        self.report.findings.iter().filter(|_| !self.is_read_only()).filter_map(move |finding| {
            Some((finding.place.as_ref().filter(|place| place.part.as_ref() == part)?.node.as_ref()?, finding))
        })
    }

    pub fn canvas_size(&self) -> Size {
        self.camera.size
    }

    pub fn zoom(&self) -> f32 {
        self.camera.placement.scale
    }

    /// Where a point of the canvas is on the screen.
    #[cfg(test)]
    pub fn on_screen(&self, at: Point) -> Point {
        self.camera.placement.point(at)
    }

    /// `highlights` holds what others have to show, such as a run.
    pub fn scene(&self, mut highlights: Highlights, palette: &Palette) -> Scene {
        highlights.selected = self.state.selection.iter().cloned().collect();
        highlights
            .marked
            .extend(self.selected_wire.iter().chain(&self.gesture.over_wire).chain(self.wiring_from()).cloned());
        let tips = tips::skipped_rules(&self.shown, self.library())
            .into_iter()
            .filter(|_| !self.is_read_only())
            .map(|tip| (tip.node, Badge::Tip));
        let problems = self
            .findings_here()
            .map(|(id, finding)| (id.clone(), if finding.problem.is_error() { Badge::Error } else { Badge::Warning }));
        for (id, badge) in tips.chain(problems) {
            highlights.badges.entry(id).and_modify(|worst| *worst = badge.max(*worst)).or_insert(badge);
        }
        let mut scene = self.diagram.scene(&highlights, self.camera.visible(), self.zoom(), palette);
        scene.layers.extend(self.faulty_exits(palette));
        scene.layers.extend(self.gesture_layer(palette));
        scene.placed(self.camera.placement)
    }

    /// A ring around each exit that a finding points at.
    fn faulty_exits(&self, palette: &Palette) -> Option<Layer> {
        let mut layer = Layer::default();
        for (id, finding) in self.findings_here() {
            let Some(Detail::Exit(exit)) = finding.place.as_ref().map(|place| &place.detail) else { continue };
            let Some(socket) = self.diagram.socket(&Port::exit(id, exit)) else { continue };
            let color = if finding.problem.is_error() { palette.bad } else { palette.warning };
            layer.stroke(Outline::circle(socket, 6.0), color, 3.0);
        }
        (!layer.shapes.is_empty()).then_some(layer)
    }

    fn gesture_layer(&self, palette: &Palette) -> Option<Layer> {
        let [began, at]: [Point; 2] = [self.gesture.began, self.gesture.at].map(|at| self.camera.placement.back(at));
        let mut layer = Layer::default();
        match &self.gesture.kind {
            Kind::Carrying { .. } => return self.carried().map(|card| card.alone(self.zoom(), palette)),
            Kind::Boxing => {
                let outline = Outline::rounded(Rect::spanning(began, at), 2.0);
                layer.fill(outline.clone(), palette.accent.faded(0.1));
                layer.stroke(outline, palette.accent, 1.0 / self.zoom());
            }
            Kind::Wiring { from, .. } => {
                let end = match self.hit(self.gesture.at) {
                    Hit::Port(port) if port == *from => return None,
                    Hit::Card(id) | Hit::Port(Port::Exit { node: id, .. }) if from.node() != Some(&id) => {
                        self.diagram.card(&id)?.inlet()
                    }
                    _ => at,
                };
                diagram::wire_with_arrow(
                    &mut layer,
                    diagram::curve(self.diagram.socket(from)?, end),
                    palette.accent,
                    3.0,
                );
            }
            Kind::Idle | Kind::Panning | Kind::Moving(_) => return None,
        }
        Some(layer)
    }
}
