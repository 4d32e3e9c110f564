//! A mascot, its colour and its expression.

use serde::{Deserialize, Serialize};

use super::drawing;
use super::kinds::{Expression, FaceColor, Mascot};
use crate::base::chance::Seed;
use crate::base::scene::{Layer, Placement, Rect, Scene, svg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Face {
    pub mascot: Mascot,
    #[serde(rename = "colour")]
    pub color: FaceColor,
    #[serde(skip)]
    pub expression: Expression,
}

impl Face {
    pub const fn new(mascot: Mascot, color: FaceColor) -> Self {
        Self { mascot, color, expression: Expression::Calm }
    }

    /// For someone who has not chosen. The same name always gets the same animal, in a bright colour.
    pub fn of_name(name: &str) -> Self {
        let mut chance = Seed(0).with_text(&name.trim().to_lowercase()).chance();
        // The machines are left to the engines.
        let (_, mascot) = Mascot::ALL[chance.below(Mascot::Alien as usize)];
        let (_, color) = FaceColor::ALL[chance.below(FaceColor::Brown as usize)];
        Self::new(mascot, color)
    }

    pub fn glad(self) -> Self {
        Self { expression: Expression::Glad, ..self }
    }

    pub fn sad(self) -> Self {
        Self { expression: Expression::Sad, ..self }
    }

    /// As large as fits, in the middle of `area`. It has no ground and no words, and suits both palettes.
    pub fn draw(self, layer: &mut Layer, area: Rect) {
        layer.append(self.scene(area));
    }

    /// An ornament for a line of HTML, whose style sheet gives the class `face` its size.
    pub fn svg(self) -> String {
        let Rect { x, y, width, height } = drawing::AREA;
        let shapes: String = svg::elements(&drawing::draw(self.mascot, self.color, self.expression)).collect();
        format!(
            r#"<svg class="face" aria-hidden="true" viewBox="{x} {y} {width} {height}" stroke-linecap="round" stroke-linejoin="round">{shapes}</svg>"#
        )
    }

    pub fn scene(self, area: Rect) -> Scene {
        let drawn = drawing::draw(self.mascot, self.color, self.expression);
        Scene::from(drawn).placed(Placement::into_area(drawing::AREA, area))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scene::{Outline, Point};

    fn all() -> impl Iterator<Item = Face> {
        let calm = Mascot::ALL.into_iter().map(|(_, mascot)| Face::new(mascot, FaceColor::Blue));
        calm.flat_map(|face| [face, face.glad(), face.sad()])
    }

    fn points_on(outline: &Outline) -> Vec<Point> {
        let corners = |area: Rect| vec![area.top_left(), area.bottom_right()];
        match outline {
            Outline::Rect { area, .. } => corners(*area),
            Outline::Circle { centre, radius } => corners(Rect::around(*centre, 2.0 * radius, 2.0 * radius)),
            Outline::Line(points) | Outline::Polygon(points) => points.clone(),
            Outline::Curve(curve) => curve.samples().collect(),
            Outline::Blob(points) => {
                Outline::arcs(points).flat_map(|[a, b, c]| [a, (a + b * 2.0 + c) * 0.25]).collect()
            }
        }
    }

    #[test]
    fn every_face_stays_in_its_area_and_looks_like_no_other() {
        let area = Rect::new(10.0, 20.0, 60.0, 60.0);
        let mut seen = Vec::new();
        for face in all() {
            let scene = face.scene(area);
            for shape in scene.layers.iter().flat_map(|layer| &layer.shapes) {
                assert!(points_on(&shape.outline).iter().all(|at| area.contains(*at)), "{face:?}: {shape:?}");
            }
            assert!(!seen.contains(&scene), "{face:?}");
            seen.push(scene);
        }
    }

    #[test]
    fn each_mascot_and_colour_has_its_own_word_and_a_title() {
        for (word, mascot) in Mascot::ALL {
            assert_eq!((mascot.word(), mascot.title().to_string().to_lowercase().as_str()), (word, word));
        }
        for (word, color) in FaceColor::ALL {
            assert_eq!((color.word(), color.title().to_string().to_lowercase().as_str()), (word, word));
        }
    }

    #[test]
    fn a_class_that_has_not_chosen_gets_many_faces() {
        let faces: std::collections::HashSet<Face> = (1..=12).map(|n| Face::of_name(&format!("Team {n}"))).collect();
        assert!(faces.len() >= 11, "{faces:?}");
        assert_eq!(Face::of_name(" OWLS"), Face::of_name("Owls"));
    }
}
