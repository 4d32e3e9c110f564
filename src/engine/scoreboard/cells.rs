//! Scores on a board's empty cells, of which there may be hundreds.

use super::score::{Score, draw_veto, write_score};
use crate::base::scene::{Font, Layer, Outline, Palette, Point, Rect, point};
use crate::engine::game::{BoardPicture, Move, Spot};

/// Up to so many cells across, a board is shown at full size.
const ROOMY: f32 = 9.5;
/// So many figures can be read on such a board, and so many on a larger one.
const MANY: usize = 36;
const FEW: usize = 14;
const BEST_FEW: usize = 5;

/// Whether the move's score has the move's whole cell.
pub fn lies_on_cell(spot: &Spot) -> bool {
    spot.label == spot.target && !spot.has_bar()
}

/// Of many, each is a dot that grows larger and stronger with its rank, and only the best few and the ringed are written.
pub fn write_on_cells(picture: &mut BoardPicture, scores: &[Score], ringed: &[Move], palette: &Palette) {
    let scored = |spot: &Spot| Some((scores.iter().find(|score| score.of == spot.stands_for)?, spot.target));
    let mut cells: Vec<(&Score, Rect)> =
        picture.spots.iter().filter(|spot| lies_on_cell(spot)).filter_map(scored).collect();
    let Some(&(_, cell)) = cells.first() else { return };
    let across = picture.area.width.max(picture.area.height) / cell.width;
    let has_room = cells.len() <= if across <= ROOMY { MANY } else { FEW };
    let worth = |score: &Score| score.worth.unwrap_or(f64::MIN);
    let off_centre = |cell: &Rect| cell.centre().distance(picture.area.centre());
    cells.sort_by(|(a, cell_a), (b, cell_b)| {
        (ringed.contains(&b.of), b.is_best)
            .cmp(&(ringed.contains(&a.of), a.is_best))
            .then(worth(b).total_cmp(&worth(a)))
            .then(off_centre(cell_a).total_cmp(&off_centre(cell_b)))
    });
    let mut ranks: Vec<f64> = cells.iter().filter_map(|(score, _)| score.worth).collect();
    ranks.sort_by(f64::total_cmp);
    ranks.dedup();
    if !has_room {
        for (score, cell) in &cells {
            draw_dot(&mut picture.layer, score, &ranks, cell.centre(), palette);
        }
    }
    // A large board is shown smaller.
    let size = 13.5 * (across / ROOMY).clamp(1.0, 1.8);
    let mut written: Vec<(&Score, Rect)> = Vec::new();
    for (place, (score, cell)) in cells.into_iter().enumerate() {
        let is_ringed = ringed.contains(&score.of);
        // The lowest score is most often that of all the cells that are not special.
        let is_telling = place == 0 || score.worth > ranks.first().copied();
        let is_wanted = is_ringed || is_telling && place < BEST_FEW + ringed.len();
        let words = score.words.as_deref().unwrap_or_default();
        let width = if has_room { cell.width - 6.0 } else { Font::bold(size).width(words).max(size) + 9.0 };
        let half = width / 2.0;
        let x = cell.centre().x.max(picture.area.x + half).min(picture.area.right() - half);
        let area = Rect::around(point(x, cell.centre().y), width, 1.5 * size);
        if has_room || is_ringed || is_wanted && !written.iter().any(|(_, other)| other.overlaps(area)) {
            if is_ringed {
                picture.layer.fill(Outline::rounded(area.grown(0.22 * size), 9.0), palette.seats[0]);
            }
            write_score(&mut picture.layer, score, area, size, palette);
            written.push((score, area));
        }
    }
}

/// By rank and not by amount, since one winning move would make all others look alike. The lowest gets none.
fn draw_dot(layer: &mut Layer, score: &Score, ranks: &[f64], centre: Point, palette: &Palette) {
    if score.words.is_none() {
        return draw_veto(layer, centre, 8.0, palette);
    }
    let rank = ranks.partition_point(|lower| Some(*lower) < score.worth);
    if rank > 0 {
        let share = rank as f32 / (ranks.len() - 1) as f32;
        let strength = if score.is_best { 1.0 } else { 0.15 + 0.45 * share };
        layer.fill(Outline::circle(centre, 5.0 + 8.0 * share), palette.accent.faded(strength));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scored(side: usize, worth: impl Fn(usize) -> f64) -> Layer {
        let spot = |place: usize| {
            let cell = Rect::new(44.0 * (place % side) as f32, 44.0 * (place / side) as f32, 44.0, 44.0);
            Spot { stands_for: Move::at(place), from: None, target: cell, label: cell }
        };
        let places = || 0..side * side;
        let best = places().map(&worth).fold(f64::MIN, f64::max);
        let score = |place| {
            let worth = worth(place);
            Score { of: Move::at(place), words: Some(worth.to_string()), is_best: worth == best, worth: Some(worth) }
        };
        let area = Rect::new(0.0, 0.0, 44.0 * side as f32, 44.0 * side as f32);
        let mut picture = BoardPicture { area, layer: Layer::default(), spots: places().map(spot).collect() };
        write_on_cells(&mut picture, &places().map(score).collect::<Vec<_>>(), &[Move(0)], &Palette::LIGHT);
        picture.layer
    }

    #[test]
    fn a_large_board_writes_the_ringed_and_the_best_few_and_a_small_one_all() {
        let figures = |layer: Layer| layer.labels.into_iter().map(|label| label.text).collect::<Vec<_>>();
        let spread = |place: usize| if place.is_multiple_of(20) { place as f64 } else { 1.0 };
        assert_eq!(figures(scored(15, spread)), ["0", "220", "200", "180", "160", "140"]);
        assert_eq!(figures(scored(15, |_| 7.0)), ["7"]);
        assert_eq!(figures(scored(5, spread)).len(), 25);
    }
}
