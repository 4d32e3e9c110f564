//! An outline as lines and curves, for the files that know no other shapes.

use tiny_skia::{Path, PathBuilder};

use super::geometry::{Point, Rect, point};
use super::layers::Outline;

/// `None` if there is nothing to draw.
pub fn of(outline: &Outline) -> Option<Path> {
    let mut path = PathBuilder::new();
    match outline {
        Outline::Rect { area, radius } => rounded(&mut path, *area, radius.min(area.width.min(area.height) / 2.0)),
        Outline::Circle { centre, radius } => {
            rounded(&mut path, Rect::around(*centre, 2.0 * radius, 2.0 * radius), *radius)
        }
        Outline::Curve(curve) => {
            let [start, rest @ ..] = curve.0;
            path.move_to(start.x, start.y);
            cubic(&mut path, rest);
        }
        Outline::Blob(corners) => {
            for (index, [start, handle, end]) in Outline::arcs(corners).enumerate() {
                if index == 0 {
                    path.move_to(start.x, start.y);
                }
                cubic(&mut path, [(start + handle * 2.0) * (1.0 / 3.0), (end + handle * 2.0) * (1.0 / 3.0), end]);
            }
            path.close();
        }
        Outline::Line(corners) | Outline::Polygon(corners) => {
            let (first, rest) = corners.split_first()?;
            path.move_to(first.x, first.y);
            for corner in rest {
                path.line_to(corner.x, corner.y);
            }
            if matches!(outline, Outline::Polygon(_)) {
                path.close();
            }
        }
    }
    path.finish()
}

fn cubic(path: &mut PathBuilder, [a, b, c]: [Point; 3]) {
    path.cubic_to(a.x, a.y, b.x, b.y, c.x, c.y);
}

fn rounded(path: &mut PathBuilder, area: Rect, radius: f32) {
    /// How far from its corner a quarter circle's handle lies, in radii.
    const HANDLE: f32 = 0.4477;
    let corners = [point(area.right(), area.y), area.bottom_right(), point(area.x, area.bottom()), area.top_left()];
    let ways = [point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0), point(0.0, -1.0)].map(|way| way * radius);
    path.move_to(area.x + radius, area.y);
    for (side, corner) in corners.into_iter().enumerate() {
        let into = ways[side];
        let onwards = ways[(side + 1) % 4];
        path.line_to(corner.x - into.x, corner.y - into.y);
        cubic(path, [corner - into * HANDLE, corner + onwards * HANDLE, corner + onwards]);
    }
    path.close();
}
