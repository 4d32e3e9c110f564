//! A board with a player's scores written on it.

mod cells;
mod score;

pub use cells::lies_on_cell;
pub use score::Score;

use self::score::write_score;
use crate::base::number;
use crate::base::scene::{Align, Font, Layer, Outline, Palette, Point, Rect, point};
use crate::engine::game::{BoardPicture, Move, Spot};
use crate::engine::interpreter::best_moves;
use crate::engine::player::Opinion;
use crate::engine::search::mcts::Estimate;

/// A strategy's points, or an engine's chances, in which a draw counts half.
pub fn scores(opinion: &Opinion) -> Vec<Score> {
    match opinion {
        Opinion::None => Vec::new(),
        Opinion::Scores(ratings) => {
            let best: Vec<Move> = best_moves(ratings).collect();
            let score = |rating: &crate::engine::interpreter::Rating| Score {
                of: rating.candidate,
                words: rating.score.map(number::brief),
                is_best: best.contains(&rating.candidate),
                worth: rating.score,
            };
            ratings.iter().map(score).collect()
        }
        Opinion::Chances(advice) => {
            let tried = advice.estimates.iter().filter(|estimate| estimate.visits > 0);
            let score = |estimate: &Estimate| Score {
                of: estimate.candidate,
                words: Some(number::percent(estimate.chances())),
                is_best: estimate.candidate == advice.best,
                worth: Some(estimate.chances()),
            };
            tried.map(score).collect()
        }
    }
}

/// For a board that someone is playing on, where very many would hide the moves.
pub fn scores_in_play(opinion: &Opinion) -> Vec<Score> {
    const MOST: usize = 12;
    let scores = scores(opinion);
    if scores.len() <= MOST { scores } else { Vec::new() }
}

/// The best scores are filled and bold. The moves in `ringed` get a ring.
pub fn write_scores(picture: &mut BoardPicture, scores: &[Score], ringed: &[Move], palette: &Palette) {
    if picture.spots.first().is_some_and(Spot::has_bar) {
        return draw_bars(picture, scores, ringed, palette);
    }
    gather_on_pieces(picture, scores);
    cells::write_on_cells(picture, scores, ringed, palette);
    let layer = &mut picture.layer;
    for spot in picture.spots.iter().filter(|spot| !lies_on_cell(spot)) {
        let area = spot.label;
        if area.width == 0.0 {
            continue;
        } else if ringed.contains(&spot.stands_for) {
            layer.fill(Outline::rounded(area.grown(2.5), 9.0), palette.seats[0]);
        }
        let Some(score) = scores.iter().find(|score| score.of == spot.stands_for) else { continue };
        write_score(layer, score, area, (0.7 * area.height).min(13.5), palette);
    }
}

/// The lowest score has the shortest bar, and a veto a red stub. Only the ringed scores and the best are written out.
fn draw_bars(picture: &mut BoardPicture, scores: &[Score], ringed: &[Move], palette: &Palette) {
    let worths = || scores.iter().filter_map(|score| score.worth);
    let (low, high) = (worths().fold(f64::MAX, f64::min), worths().fold(f64::MIN, f64::max));
    let mut written = Vec::new();
    for spot in &picture.spots {
        let Some(score) = scores.iter().find(|score| score.of == spot.stands_for) else { continue };
        let strip = spot.label;
        let (share, color) = match score.worth {
            _ if score.words.is_none() => (0.0, palette.bad),
            // Halved, so that the widest span of scores is still finite.
            Some(worth) if low < high => (
                ((worth / 2.0 - low / 2.0) / (high / 2.0 - low / 2.0)) as f32,
                palette.muted.mixed(palette.surface, 0.5),
            ),
            _ => (1.0, palette.muted.mixed(palette.surface, 0.5)),
        };
        let height = 2.5 + (strip.height - 2.5) * share;
        let width = if strip.width > 4.0 { strip.width - 1.5 } else { strip.width };
        let bar = Rect::new(strip.centre().x - width / 2.0, strip.bottom() - height, width, height);
        let is_ringed = ringed.contains(&score.of);
        let color = if score.is_best {
            palette.accent
        } else if is_ringed {
            palette.ink
        } else {
            color
        };
        picture.layer.fill(Outline::rounded(bar, 0.0), color);
        if is_ringed {
            written.insert(0, (score, strip));
        } else if score.is_best && !written.iter().any(|(earlier, _): &(&Score, Rect)| earlier.is_best) {
            written.push((score, strip));
        }
    }
    let mut taken: Vec<Rect> = Vec::new();
    for (score, strip) in written {
        let font = Font { size: 12.0, bold: score.is_best };
        let half = score.words.as_ref().map_or(6.0, |words| font.width(words) / 2.0) + 5.0;
        let x = strip.centre().x.max(picture.area.x + half + 3.0).min(picture.area.right() - half - 3.0);
        let area = Rect::around(point(x, strip.y - 10.0), 2.0 * half, 16.0);
        if !taken.iter().any(|other| other.overlaps(area)) {
            write_score(&mut picture.layer, score, area, font.size, palette);
            taken.push(area);
        }
    }
}

/// The first move is the recommended one, and the others are to be avoided.
pub fn write_tips(picture: &mut BoardPicture, tips: &[Move], palette: &Palette) {
    for spot in &picture.spots {
        if let Some(place) = tips.iter().position(|tip| *tip == spot.stands_for) {
            if let Some(from) = spot.from {
                picture.layer.arrow(
                    from.centre(),
                    spot.target.centre(),
                    if place == 0 { palette.good } else { palette.bad },
                    4.0,
                );
            }
            let at = spot.from.map_or(spot.label.centre(), |from| (from.centre() + spot.target.centre()) * 0.5);
            draw_tip(&mut picture.layer, place, at, palette);
        }
    }
}

/// A move that was made, and the one to make instead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Correction {
    pub played: Move,
    pub wanted: Move,
}

/// Frames both moves. The wanted one has a tick, so that the two differ in more than colour.
pub fn write_correction(picture: &mut BoardPicture, correction: Correction, palette: &Palette) {
    for (marked, color) in [(correction.played, palette.bad), (correction.wanted, palette.good)] {
        let Some(spot) = picture.spots.iter().find(|spot| spot.stands_for == marked) else { continue };
        // A target may reach beyond a bare board.
        let Rect { x, y, width, height } = spot.target.grown(-1.5);
        let top = y.max(picture.area.y);
        let frame = Rect::new(x, top, width, (y + height).min(picture.area.bottom()) - top);
        picture.layer.stroke(Outline::rounded(frame, 10.0), palette.surface, 9.0);
        picture.layer.stroke(Outline::rounded(frame, 10.0), color, 5.0);
        if let Some(from) = spot.from {
            picture.layer.arrow(from.centre(), frame.centre(), color, 4.0);
        }
        if marked == correction.wanted {
            let at = point((frame.right() - 2.0).min(picture.area.right() - 11.0), frame.y + 11.0);
            picture.layer.fill(Outline::circle(at, 13.0), palette.surface);
            draw_tip(&mut picture.layer, 0, at, palette);
        }
    }
}

/// A tick in a circle for the tip in place 0, and a square with a letter for each other. Both are 22 units wide.
pub fn draw_tip(layer: &mut Layer, place: usize, centre: Point, palette: &Palette) {
    if place == 0 {
        layer.fill(Outline::circle(centre, 11.0), palette.good);
        let tick = [point(-5.0, 0.5), point(-1.5, 4.0), point(5.0, -4.0)].map(|corner| centre + corner);
        layer.stroke(Outline::Line(tick.to_vec()), palette.on_accent, 2.4);
    } else {
        layer.fill(Outline::rounded(Rect::around(centre, 19.0, 19.0), 3.0), palette.bad);
        let letter = char::from(b'A' + place as u8 - 1);
        layer.label(letter, centre, Align::Centre, Font::bold(13.0), palette.on_accent);
    }
}

/// Several pieces may reach one square. So until one is picked up, each piece carries the score of its best move,
/// and the other moves' labels get no room.
pub fn gather_on_pieces(picture: &mut BoardPicture, scores: &[Score]) {
    if picture.spots.windows(2).all(|pair| pair[0].from == pair[1].from) {
        return;
    }
    let worth =
        |spot: &Spot| scores.iter().find(|score| score.of == spot.stands_for).map(|score| (score.is_best, score.worth));
    for moves in picture.spots.chunk_by_mut(|a, b| a.from == b.from).filter(|moves| moves[0].from.is_some()) {
        let best = moves
            .iter()
            .max_by(|a, b| worth(a).partial_cmp(&worth(b)).unwrap_or(std::cmp::Ordering::Equal))
            .map(|spot| spot.stands_for);
        for spot in moves {
            spot.label = match spot.from {
                Some(own) if best == Some(spot.stands_for) => {
                    Rect::new(own.x + 2.0, own.y, own.width - 4.0, 0.36 * own.height)
                }
                _ => Rect::default(),
            };
        }
    }
}
