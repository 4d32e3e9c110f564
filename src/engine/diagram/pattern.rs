//! A painted pattern as a small picture.

use crate::base::scene::{Layer, Outline, Palette, Point, Rect, Size, point};
use crate::engine::strategy::declaration::{Cell, Pattern, Roles};

const CELL: f32 = 17.0;

pub fn size(pattern: &Pattern) -> Size {
    let [across, upwards] = pattern.span();
    Size { width: CELL * across.count() as f32, height: CELL * upwards.count() as f32 }
}

pub fn paint(layer: &mut Layer, pattern: &Pattern, top_left: Point, roles: Roles, palette: &Palette) {
    let [across, upwards] = pattern.span();
    for (right, up) in across.clone().flat_map(|right| upwards.clone().map(move |up| (right, up))) {
        let corner = top_left + point(f32::from(right - across.start()), f32::from(upwards.end() - up)) * CELL;
        let area = Rect::new(corner.x, corner.y, CELL, CELL).grown(-0.75);
        paint_square(layer, pattern, (right, up), area, roles, palette);
    }
}

/// One square of a pattern's grid.
pub fn paint_square(
    layer: &mut Layer,
    pattern: &Pattern,
    offset: (i8, i8),
    area: Rect,
    roles: Roles,
    palette: &Palette,
) {
    if offset == (0, 0) {
        layer.fill(Outline::rounded(area, 3.0), palette.ink);
        layer.fill(arrow(area, 0.28), palette.surface);
        return;
    }
    layer.fill(Outline::rounded(area, 3.0), palette.surface.mixed(palette.line, 0.45));
    if let Some(cell) = pattern.0.get(&offset) {
        paint_cell(layer, real(*cell, roles), area, palette);
    }
}

/// Where the roles are swapped, a file's "mine" are really the opponent's. It is its own inverse.
pub fn real(cell: Cell, roles: Roles) -> Cell {
    match (roles, cell) {
        (Roles::Swapped, Cell::Mine) => Cell::Theirs,
        (Roles::Swapped, Cell::Theirs) => Cell::Mine,
        _ => cell,
    }
}

/// Each kind has a shape of its own.
pub fn paint_cell(layer: &mut Layer, cell: Cell, area: Rect, palette: &Palette) {
    let centre = area.centre();
    let radius = area.width * 0.36;
    match cell {
        Cell::Mine => layer.fill(Outline::circle(centre, radius), palette.accent),
        Cell::Theirs => {
            for arm in [point(0.75, 0.75), point(0.75, -0.75)] {
                layer.stroke(
                    Outline::Line(vec![centre - arm * radius, centre + arm * radius]),
                    palette.bad,
                    radius * 0.5,
                );
            }
        }
        Cell::Empty => layer.stroke(Outline::circle(centre, radius * 0.85), palette.muted, radius * 0.25),
        Cell::Playable => layer.fill(arrow(area, 0.3), palette.good),
    }
}

fn arrow(area: Rect, reach: f32) -> Outline {
    let corners = [point(-1.0, -0.7), point(1.0, -0.7), point(0.0, 1.0)];
    Outline::Polygon(corners.map(|corner| area.centre() + corner * (reach * area.width)).to_vec())
}
