//! A mascot, its colour and its expression.

use super::drawing;
use super::kinds::{Expression, FaceColor, Mascot};
use crate::base::chance::Seed;
use crate::base::scene::{Layer, Placement, Rect, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face {
    pub mascot: Mascot,
    pub color: FaceColor,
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

    pub fn scene(self, area: Rect) -> Scene {
        let drawn = drawing::draw(self.mascot, self.color, self.expression);
        Scene::from(drawn).placed(Placement::into_area(drawing::AREA, area))
    }
}
