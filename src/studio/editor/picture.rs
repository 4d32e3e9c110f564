//! The canvas as a scene: the graph, its badges, and the gesture under way.

use super::gesture::GestureKind;
use super::state::Editor;
use super::tips;
use crate::base::scene::{Layer, Outline, Palette, Rect, Scene, Size};
use crate::engine::diagram::{self, Badge, Highlights, Hit, Port};
use crate::engine::strategy::Detail;
use crate::engine::strategy::check::Finding;

impl Editor {
    /// The findings that point at a node of the graph on the canvas, with that node.
    pub fn findings_here(&self) -> impl Iterator<Item = (&String, &Finding)> {
        self.report.findings.iter().filter_map(|finding| {
            let place = finding.place.as_ref()?;
            let node = place.node.as_ref()?;
            self.shows_own(place.part.as_deref()).then_some((node, finding))
        })
    }

    pub fn canvas_size(&self) -> Size {
        self.camera.size
    }

    fn zoom(&self) -> f32 {
        self.camera.placement.scale
    }

    /// `highlights` holds what others have to show, such as a run.
    pub fn scene(&self, highlights: Highlights, palette: &Palette) -> Scene {
        let highlights = self.with_own_highlights(highlights);
        let mut scene = self.diagram.scene(&highlights, self.camera.visible(), self.zoom(), palette);
        scene.layers.extend(self.gesture_layer(palette));
        scene.placed(self.camera.placement)
    }

    pub(super) fn with_own_highlights(&self, mut highlights: Highlights) -> Highlights {
        highlights.selected = self.state.selection.iter().cloned().collect();
        highlights
            .marked
            .extend(self.selected_wire.iter().chain(&self.gesture.over_wire).chain(self.wiring_from()).cloned());
        let mut add_badge = |id: String, badge: Badge| {
            let worst = highlights.badges.entry(id).or_insert(badge);
            *worst = badge.max(*worst);
        };
        if !self.is_read_only() {
            for tip in tips::skipped_rules(&self.shown, self.library()) {
                add_badge(tip.node, Badge::Tip);
            }
        }
        for (id, finding) in self.findings_here() {
            let badge = if finding.problem.is_error() { Badge::Error } else { Badge::Warning };
            add_badge(id.clone(), badge);
            if let Some(Detail::Exit(exit)) = finding.place.as_ref().map(|place| &place.detail) {
                highlights.faulty.insert(Port::exit(id, exit), badge);
            }
        }
        highlights
    }

    fn gesture_layer(&self, palette: &Palette) -> Option<Layer> {
        let began = self.camera.placement.back(self.gesture.began);
        let at = self.camera.placement.back(self.gesture.at);
        let mut layer = Layer::default();
        match &self.gesture.kind {
            GestureKind::Carrying { .. } => return self.carried().map(|card| card.alone(self.zoom(), palette)),
            GestureKind::Boxing => {
                let outline = Outline::rounded(Rect::spanning(began, at), 2.0);
                layer.fill(outline.clone(), palette.accent.faded(0.1));
                layer.stroke(outline, palette.accent, 1.0 / self.zoom());
            }
            GestureKind::Wiring { from, .. } => {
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
            GestureKind::Idle | GestureKind::Panning | GestureKind::Moving(_) => return None,
        }
        Some(layer)
    }
}
