//! A knockout's bracket.

use super::figure::{Figure, write_fitted};
use crate::arena::tournament::Results;
use crate::base::face::Face;
use crate::base::scene::{Align, Font, Layer, Outline, Palette, Rect, Size, point};
use crate::base::text::say;

const HEAD: f32 = 30.0;
const SIDE: f32 = 23.0;
const FACE: f32 = 21.0;
const GUTTER: f32 = 22.0;
const NARROWEST_COLUMN: f32 = 180.0;
const WIDEST_COLUMN: f32 = 260.0;

pub struct Bracket {
    /// Each round's title and meetings.
    rounds: Vec<(String, Vec<Meeting>)>,
}

struct Meeting {
    sides: [Side; 2],
    pairing: Option<usize>,
}

struct Side {
    /// `None` while it is not known, and for the empty place beside a bye.
    name: Option<String>,
    face: Option<Face>,
    score: String,
    goes_on: bool,
}

impl Bracket {
    /// From the first round with `most` places or fewer. Only the first `revealed` rounds have their results.
    pub fn of(results: &Results, most: usize, revealed: usize) -> Self {
        let mut places = results.bracket.clone();
        let mut rounds = Vec::new();
        for round in 0..places.len().max(1).ilog2() as usize {
            let meet = |two: &[Option<usize>]| {
                let place = match two {
                    [Some(one), Some(other)] if round < revealed => results.meeting(*one, *other),
                    _ => None,
                };
                let pairing = place.map(|place| &results.pairings[place]);
                let has_bye = round == 0 && two[1].is_none();
                let winner = if has_bye { two[0] } else { pairing.and_then(|pairing| pairing.winner) };
                let side = |entrant: Option<usize>| {
                    let goes_on = entrant.is_some() && entrant == winner;
                    let score = match pairing {
                        None if goes_on => say!("bye"),
                        None => String::new(),
                        Some(pairing) if pairing.tally.played() == 0 => String::new(),
                        Some(pairing) => {
                            let [of_a, of_b] = results.points_in(pairing);
                            let points = results.show_points(if entrant == Some(pairing.a) { of_a } else { of_b });
                            if goes_on && pairing.by_lot { say!("by-lot", points = points) } else { points }
                        }
                    };
                    let face = entrant.and_then(|entrant| results.face(entrant));
                    Side { face, name: entrant.map(|entrant| results.name(entrant).to_owned()), score, goes_on }
                };
                (Meeting { sides: [side(two[0]), side(two[1])], pairing: place }, winner)
            };
            let (meetings, winners): (Vec<_>, _) = places.chunks(2).map(meet).unzip();
            if places.len() <= most {
                rounds.push((results.round_title(round).to_string(), meetings));
            }
            places = winners;
        }
        Self { rounds }
    }

    #[cfg(feature = "server")]
    pub fn usual_width(&self) -> f32 {
        WIDEST_COLUMN * self.rounds.len() as f32 - GUTTER
    }

    fn card(&self, size: Size, round: usize, meeting: usize) -> Rect {
        let column = ((size.width + GUTTER) / self.rounds.len() as f32).min(WIDEST_COLUMN);
        let middle = HEAD + (size.height - HEAD) * (meeting as f32 + 0.5) / self.rounds[round].1.len() as f32;
        Rect::new(column * round as f32, middle - SIDE, column - GUTTER, 2.0 * SIDE).grown(-0.5)
    }

    fn cards(&self, size: Size) -> impl Iterator<Item = (usize, usize, Rect, &Meeting)> {
        self.rounds.iter().enumerate().flat_map(move |(round, (_, meetings))| {
            meetings
                .iter()
                .enumerate()
                .map(move |(index, meeting)| (round, index, self.card(size, round, index), meeting))
        })
    }
}

impl Figure for Bracket {
    fn height(&self) -> f32 {
        HEAD + (2.0 * SIDE + 10.0) * self.rounds.first().map_or(1, |(_, meetings)| meetings.len()) as f32
    }

    fn least_width(&self) -> f32 {
        NARROWEST_COLUMN * self.rounds.len() as f32 - GUTTER
    }

    fn draw(&self, size: Size, palette: &Palette) -> Layer {
        let mut layer = Layer::default();
        for (round, index, card, meeting) in self.cards(size) {
            if index == 0 {
                layer.label(
                    &self.rounds[round].0,
                    point(card.centre().x, 12.0),
                    Align::Centre,
                    Font::bold(13.0),
                    palette.muted,
                );
            }
            if round + 1 < self.rounds.len() {
                let (from, to, bend) =
                    (card.centre().y, self.card(size, round + 1, index / 2), card.right() + GUTTER / 2.0);
                let corners = [
                    point(card.right(), from),
                    point(bend, from),
                    point(bend, to.centre().y),
                    point(to.x, to.centre().y),
                ];
                layer.stroke(Outline::Line(corners.into()), palette.line.mixed(palette.muted, 0.3), 1.5);
            }
            layer.fill(Outline::rounded(card, 6.0), palette.surface);
            for (side, top) in meeting.sides.iter().zip([card.y, card.centre().y]) {
                let (area, font) =
                    (Rect { y: top, height: card.height / 2.0, ..card }, Font { size: 13.0, bold: side.goes_on });
                let is_out = !side.goes_on && meeting.sides.iter().any(|other| other.goes_on);
                let ink = if is_out { palette.muted } else { palette.ink };
                let y = area.centre().y;
                if side.goes_on {
                    layer.fill(Outline::rounded(area.grown(-2.0), 4.0), palette.tint(palette.good));
                }
                let mut left = area.x + 8.0;
                if let Some(face) = side.face {
                    let shown = if is_out { face.sad() } else { face };
                    shown.draw(&mut layer, Rect::around(point(area.x + 14.0, y), FACE, FACE));
                    left += FACE;
                }
                let room = area.right() - left - 14.0 - font.width(&side.score);
                let name = side.name.as_deref().unwrap_or("");
                write_fitted(&mut layer, name, point(left, y), room, Align::Left, font, ink);
                layer.label(&side.score, point(area.right() - 8.0, y), Align::Right, font, ink);
            }
            layer.stroke(Outline::rounded(card, 6.0), palette.line.mixed(palette.muted, 0.3), 1.0);
        }
        layer
    }

    fn pairings(&self, size: Size) -> Vec<(Rect, usize)> {
        self.cards(size).filter_map(|(_, _, card, meeting)| Some((card, meeting.pairing?))).collect()
    }

    fn places_of(&self, name: &str, size: Size) -> Vec<Rect> {
        let mut places = Vec::new();
        for (_, _, card, meeting) in self.cards(size) {
            for (side, y) in meeting.sides.iter().zip([card.y, card.centre().y]) {
                if side.name.as_deref() == Some(name) {
                    places.push(Rect { y, height: card.height / 2.0, ..card }.grown(-1.5));
                }
            }
        }
        places
    }
}
