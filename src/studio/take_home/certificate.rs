//! The page for the wall. It names a place only on the podium, and leaves most of the paper white.

use super::paper::{PALETTE, ink, muted, square};
use super::praise::praise;
use super::team::Team;
use crate::base::face::Face;
use crate::base::scene::celebration::star;
use crate::base::scene::pdf::A4;
use crate::base::scene::{Align, Color, Font, Layer, Outline, Point, Rect, Scene, point};
use crate::base::text::{say, text};

const MIDDLE: f32 = A4.width / 2.0;
const TEXT_WIDTH: f32 = 430.0;
const PODIUM: usize = 3;
const SILVER: Color = Color { rgb: [0xcf, 0xd5, 0xde], alpha: 1.0 };
const BRONZE: Color = Color { rgb: [0xe6, 0xa6, 0x6e], alpha: 1.0 };
/// Left of the mascot: how far from the middle, how far down, and how large. The right side mirrors them.
const STARS: [(f32, f32, f32); 6] = [
    (150.0, 215.0, 17.0),
    (205.0, 190.0, 9.0),
    (190.0, 275.0, 22.0),
    (150.0, 325.0, 10.0),
    (210.0, 350.0, 13.0),
    (165.0, 392.0, 8.0),
];

pub fn page(team: &Team<'_>) -> Scene {
    let mut layer = Layer::default();
    let place = team.standing.rank.filter(|rank| *rank <= PODIUM);
    let (top, heading_y) = match team.face {
        Some(face) => {
            decorate(&mut layer, face, place);
            (452.0, 112.0)
        }
        None => {
            layer.stroke(Outline::rounded(Rect::of_size(A4).grown(-36.0), 0.0), PALETTE.ink, 1.2);
            layer.stroke(Outline::rounded(Rect::of_size(A4).grown(-41.0), 0.0), PALETTE.muted, 0.4);
            layer.stroke(
                Outline::Line(vec![point(MIDDLE - 40.0, 262.0), point(MIDDLE + 40.0, 262.0)]),
                PALETTE.ink,
                1.2,
            );
            (330.0, 210.0)
        }
    };
    let line = |y: f32, height: f32| Rect::around(point(MIDDLE, y), TEXT_WIDTH, height);
    let is_firm = team.face.is_none();
    let heading = if is_firm { say!("take-home-certificate-business") } else { say!("take-home-certificate") };
    ink(&heading, Font::bold(if is_firm { 40.0 } else { 58.0 })).write(
        &mut layer,
        line(heading_y, 80.0),
        Align::Centre,
    );
    muted(&say!("take-home-for"), Font::regular(15.0)).write(&mut layer, line(top, 22.0), Align::Centre);
    ink(&team.name, Font::bold(44.0)).write(&mut layer, line(top + 52.0, 80.0), Align::Centre);

    let feat = match place {
        Some(rank) if team.shares_its_rank() => text!("take-home-shared-place", rank = rank),
        Some(rank) => text!("take-home-place", rank = rank),
        None if is_firm => text!("take-home-built-business"),
        None => text!("take-home-built"),
    };
    let banner = line(top + 122.0, 44.0);
    if !is_firm {
        layer.fill(Outline::rounded(Rect { y: banner.y + 3.0, ..banner }, 22.0), team.color().shaded());
        layer.fill(Outline::rounded(banner, 22.0), team.color());
    }
    let feat = feat.to_string();
    ink(&feat, Font::bold(21.0)).write(
        &mut layer,
        Rect::around(banner.centre(), TEXT_WIDTH - 40.0, 30.0),
        Align::Centre,
    );
    ink(&praise(team).to_string(), Font::regular(17.0)).write(&mut layer, line(top + 188.0, 48.0), Align::Centre);
    muted(&team.occasion(), Font::regular(12.0)).write(&mut layer, line(692.0, 32.0), Align::Centre);
    foot(&mut layer, &team.date);
    layer.into()
}

fn decorate(layer: &mut Layer, face: Face, place: Option<usize>) {
    let color = face.color.color();
    layer.stroke(Outline::rounded(Rect::of_size(A4).grown(-34.0), 28.0), color, 11.0);
    layer.stroke(Outline::rounded(Rect::of_size(A4).grown(-46.0), 18.0), color.shaded(), 1.0);
    let mut colors = PALETTE.brights.iter().take(6).chain([&PALETTE.gold]).cycle();
    for (aside, y, radius) in STARS {
        for (x, color) in [MIDDLE - aside, MIDDLE + aside].into_iter().zip(&mut colors) {
            layer.fill(star(point(x, y), radius), *color);
        }
    }
    let centre = point(MIDDLE, 295.0);
    layer.fill(Outline::circle(centre, 122.0), Color::WHITE.mixed(color, 0.22));
    face.glad().draw(layer, square(centre, 200.0));
    if let Some(rank) = place {
        medal(layer, centre + point(96.0, 78.0), rank, color);
    }
}

fn medal(layer: &mut Layer, centre: Point, rank: usize, ribbon: Color) {
    let metal = match rank {
        1 => PALETTE.gold,
        2 => SILVER,
        _ => BRONZE,
    };
    for side in [-1.0, 1.0] {
        let corners = [(2.0, 10.0), (22.0, 4.0), (36.0, 54.0), (23.0, 50.0), (16.0, 62.0)];
        layer.fill(Outline::Polygon(corners.map(|(x, y)| centre + point(side * x, y)).to_vec()), ribbon.shaded());
    }
    layer.fill(Outline::circle(centre, 36.0), metal.shaded());
    layer.fill(Outline::circle(centre, 30.0), metal);
    layer.label(rank.to_string(), centre, Align::Centre, Font::bold(36.0), Color::BLACK);
}

/// The date, and a line for the leader to sign on.
fn foot(layer: &mut Layer, date: &str) {
    for (x, caption) in [(MIDDLE - 120.0, say!("take-home-date")), (MIDDLE + 120.0, say!("take-home-signature"))] {
        layer.stroke(Outline::Line(vec![point(x - 85.0, 756.0), point(x + 85.0, 756.0)]), PALETTE.muted, 0.7);
        layer.label(caption, point(x, 768.0), Align::Centre, Font::regular(10.0), PALETTE.muted);
    }
    layer.label(date, point(MIDDLE - 120.0, 743.0), Align::Centre, Font::regular(14.0), PALETTE.ink);
}
