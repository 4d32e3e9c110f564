//! The small pictures of the kinds of rule, and of the shapes of board.

use crate::base::scene::{Curve, Layer, Outline, Palette, Placement, Point, Rect, Scene, point};
use crate::games::defined::definition::{Board, Shape, Victims, Way};
use crate::studio::designer::model::{Goal, Idea};
use crate::studio::view::Picture;

/// A cell's column, and its row from the top.
type Spot = (u8, u8);

/// The rows of a small board, and an arrow on it. `x` is the player's piece, and `+` where one arrives. `o` is the
/// opponent's, and `!` one that is taken. `#` is a goal.
fn sketch(idea: Idea) -> (&'static str, Option<(Spot, Spot)>) {
    match idea {
        Idea::Move(Way::Place) => ("..o .+. x..", None),
        Idea::Move(Way::Drop) => ("... .+. xox", Some(((1, 0), (1, 1)))),
        Idea::Move(Way::Step) => ("... .+. x..", Some(((0, 2), (1, 1)))),
        Idea::Move(Way::Slide) => ("...+ .... .... x...", Some(((0, 3), (3, 0)))),
        Idea::Move(Way::Hop) => ("... xo+ ...", Some(((0, 1), (2, 1)))),
        Idea::Take(Victims::EnclosedRow) => ("....+ ...!. ..!.. .!... x....", None),
        Idea::Take(Victims::EnclosedPiece) => ("... x!+ ...", None),
        Idea::Take(Victims::EnclosedPair) => (".... x!!+ .... ....", None),
        Idea::Take(Victims::SurroundedGroup) => ("!!x !+. x..", None),
        Idea::Take(Victims::Neighbours) => (".!. !+! .!.", None),
        Idea::End(Goal::Line) => ("...x .ox. .xo. x.o.", None),
        Idea::End(Goal::Connect) => ("##x# .xx. .xo. #x##", None),
        Idea::End(Goal::Reach) => ("#+# ... .x.", Some(((1, 2), (1, 0)))),
        Idea::End(Goal::Captured) => ("!.. .x! !..", None),
        Idea::End(Goal::PiecesLeft) => ("o.o .x. oo.", None),
        Idea::End(Goal::NoMove) => ("... oo. xo.", None),
        Idea::End(Goal::MostPieces) => ("xxo xxo xox", None),
    }
}

pub fn of_idea<'a, M>(idea: Idea, side: f32) -> Picture<'a, M> {
    Picture::new(side, side, move |surface| draw(idea, side, surface.palette).into())
}

fn draw(idea: Idea, side: f32, palette: &Palette) -> Layer {
    let (rows, arrow) = sketch(idea);
    let cell = (side - 4.0) / rows.split(' ').count() as f32;
    let centre = |(column, row): Spot| point(f32::from(column) + 0.5, f32::from(row) + 0.5) * cell + point(2.0, 2.0);
    let mut layer = Layer::default();
    layer.fill(Outline::rounded(Rect::new(0.0, 0.0, side, side), side / 6.0), palette.tint(palette.accent));
    for (row, signs) in (0..).zip(rows.split(' ')) {
        for (column, sign) in (0..).zip(signs.chars()) {
            draw_sign(&mut layer, sign, centre((column, row)), cell, palette);
        }
    }
    let Some((from, to)) = arrow.map(|(from, to)| (centre(from), centre(to))) else { return layer };
    let width = side / 26.0;
    if idea == Idea::Move(Way::Hop) {
        let (up, end) = (point(0.0, -1.3 * cell), to + point(-0.1 * cell, -0.45 * cell));
        layer.stroke(
            Outline::Curve(Curve([from, from + up, to + up + point(-0.4 * cell, 0.0), end])),
            palette.ink,
            width,
        );
        layer.arrow(end, to, palette.ink, width);
    } else {
        layer.arrow(from, to, palette.ink, width);
    }
    layer
}

fn draw_sign(layer: &mut Layer, sign: char, centre: Point, cell: f32, palette: &Palette) {
    let (token, [own, opponents]) = (Outline::circle(centre, 0.4 * cell), palette.seats);
    match sign {
        'x' => {
            layer.fill(token.clone(), own);
            layer.stroke(token, own.shaded(), 0.8);
        }
        '+' => {
            layer.fill(token.clone(), own.faded(0.55));
            layer.stroke(token, palette.accent, 0.12 * cell);
        }
        'o' => layer.fill(token, opponents),
        '!' => {
            layer.fill(token, opponents);
            for arm in [point(0.18, 0.18), point(0.18, -0.18)] {
                layer.stroke(
                    Outline::Line(vec![centre - arm * cell, centre + arm * cell]),
                    palette.surface,
                    0.12 * cell,
                );
            }
        }
        '#' => layer.fill(
            Outline::rounded(Rect::around(centre, 0.85 * cell, 0.85 * cell), 0.2 * cell),
            palette.gold.faded(0.6),
        ),
        _ => layer.fill(Outline::circle(centre, 0.1 * cell), palette.muted.faded(0.5)),
    }
}

pub fn of_shape<'a, M>(shape: Shape, width: f32, height: f32) -> Picture<'a, M> {
    Picture::new(width, height, move |surface| {
        let size = match shape {
            Shape::Hexagon => 2,
            _ => 3,
        };
        let (mut layer, mut areas) = (Layer::default(), Vec::new());
        for cell in Board::new(shape, size).cells() {
            let (column, row) = (10.0 * cell.column as f32, 10.0 * cell.row as f32);
            let centre =
                if shape.has_hexagons() { point(column + row / 2.0, -0.866 * row) } else { point(column, -row) };
            let corner = |sixth: u8| {
                let (sin, cos) = (f32::from(sixth) * std::f32::consts::FRAC_PI_3).sin_cos();
                centre + point(sin, cos) * 5.1
            };
            let outline = match shape {
                Shape::Square => Outline::rounded(Rect::around(centre, 8.8, 8.8), 1.5),
                _ => Outline::Polygon((0..6).map(corner).collect()),
            };
            layer.fill(outline, surface.palette.accent);
            areas.push(Rect::around(centre, 11.0, 11.0));
        }
        let all = areas.into_iter().reduce(Rect::union).unwrap_or(Rect::of_size(surface.size));
        Scene::from(layer).placed(Placement::fitting(all, surface.size, 0.1..=4.0))
    })
}
