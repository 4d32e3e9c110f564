//! Which part of the canvas is in view.

use crate::base::scene::{Placement, Point, Rect, Size, point};

const SMALLEST: f32 = 0.1;
const LARGEST: f32 = 2.5;
const MARGIN: f32 = 22.0;
/// The least scale at which a block can be read.
pub const READABLE: f32 = 0.6;
/// The least scale at which a finger hits an exit.
pub const TAPPABLE: f32 = 0.8;

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub placement: Placement,
    pub size: Size,
    content: Rect,
    /// Until the user moves it, it keeps the whole graph in view as the canvas changes size.
    is_fitting: bool,
    /// What it shows instead, if the whole graph would have less than this scale.
    preferred: Option<(Rect, f32)>,
}

impl Default for Camera {
    fn default() -> Self {
        let placement = Placement { scale: 1.0, shift: Point::default() };
        Self {
            placement,
            size: Size { width: 800.0, height: 600.0 },
            content: Rect::default(),
            is_fitting: true,
            preferred: None,
        }
    }
}

impl Camera {
    /// Tells it how large the graph is.
    pub fn frame(&mut self, content: Rect) {
        self.content = content;
        if self.is_fitting {
            let preferred = self.preferred;
            self.fit();
            if let Some((area, scale)) = preferred {
                self.prefer(area, scale);
            }
        }
    }

    /// Shows this part of the graph, with room below it, unless all of it fits at `scale` or larger.
    pub fn prefer(&mut self, area: Rect, scale: f32) {
        self.preferred = Some((area, scale));
        if self.placement.scale >= scale {
            return;
        }
        let mut shift = point(self.size.width / 2.0, 0.55 * self.size.height) - area.centre() * scale;
        // No room stays empty above or beside the graph while some of it is out of sight.
        let content = self.content.grown(MARGIN);
        let (at_left, at_right) = (-content.x * scale, self.size.width - content.right() * scale);
        shift.x = if at_right < at_left { shift.x.clamp(at_right, at_left) } else { (at_left + at_right) / 2.0 };
        shift.y = shift.y.min(-content.y * scale);
        self.placement = Placement { scale, shift };
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.frame(self.content);
    }

    /// What was midway between the sides stays so, as when a tablet is turned.
    pub fn resize_around_middle(&mut self, size: Size) {
        self.placement.shift.x += (size.width - self.size.width) / 2.0;
        self.resize(size);
    }

    /// A small graph stands at the top, where there is room below it to build on.
    pub fn fit(&mut self) {
        let content = self.content.grown(MARGIN);
        // A large canvas shows larger blocks, rather than more empty room.
        let largest = (self.size.height / 680.0).min(self.size.width / 800.0).clamp(1.0, 1.3);
        self.placement = Placement::fitting(content, self.size, SMALLEST..=largest);
        self.placement.shift.y = -content.y * self.placement.scale;
        self.is_fitting = true;
        self.preferred = None;
    }

    /// Like [`Camera::fit`], but what would then be too small to read shows only its top left corner.
    pub fn fit_from_corner(&mut self) {
        self.fit();
        if self.placement.scale < READABLE {
            self.placement = Placement { scale: READABLE, shift: self.content.grown(MARGIN).top_left() * -READABLE };
            self.hold();
        }
    }

    /// Keeps the view as it is, whatever the graph does next.
    pub fn hold(&mut self) {
        self.is_fitting = false;
    }

    pub fn pan(&mut self, by: Point) {
        self.placement.shift = self.placement.shift + by;
        self.hold();
    }

    /// What lies under `fixed` stays there.
    pub fn zoom(&mut self, factor: f32, fixed: Point) {
        let under = self.placement.back(fixed);
        let scale = (self.placement.scale * factor).clamp(SMALLEST, LARGEST);
        self.placement = Placement { scale, shift: fixed - under * scale };
        self.hold();
    }

    /// Takes the view that a host has moved to by itself.
    pub fn follow(&mut self, scale: f32, shift: Point) {
        self.placement = Placement { scale: scale.clamp(SMALLEST, LARGEST), shift };
        self.hold();
    }

    /// For each area, whether it is among the `most` that lie nearest to the view.
    pub fn nearest(&self, areas: impl Iterator<Item = Rect>, most: usize) -> Vec<bool> {
        let middle = self.visible().centre();
        let mut distances: Vec<(usize, f32)> = areas.map(|area| area.centre().distance(middle)).enumerate().collect();
        let mut is_near = vec![true; distances.len()];
        if distances.len() > most {
            distances.select_nth_unstable_by(most, |a, b| a.1.total_cmp(&b.1));
            for (place, _) in &distances[most..] {
                is_near[*place] = false;
            }
        }
        is_near
    }

    /// Pans as little as it takes to bring `area` into view.
    pub fn reveal(&mut self, area: Rect) {
        let shown = self.placement.rect(area).grown(MARGIN * self.placement.scale / 2.0);
        let needed = |start: f32, end: f32, room: f32| if start < 0.0 { -start } else { (room - end).min(0.0) };
        let by =
            point(needed(shown.x, shown.right(), self.size.width), needed(shown.y, shown.bottom(), self.size.height));
        if by != Point::default() {
            self.pan(by);
        }
    }

    pub fn screen(&self) -> Rect {
        Rect::of_size(self.size)
    }

    pub fn visible(&self) -> Rect {
        Rect::spanning(self.placement.back(Point::default()), self.placement.back(self.screen().bottom_right()))
    }
}
