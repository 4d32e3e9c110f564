//! A board with a player's scores written on it.

use crate::base::number;
use crate::game::{BoardPicture, Move};
use crate::interpreter::best_moves;
use crate::player::Opinion;
use crate::scene::{Align, Font, Outline, Palette, point};

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub of: Move,
    /// `None` is a veto.
    pub words: Option<String>,
    pub is_best: bool,
}

/// A strategy's points, or an engine's chances, in which a draw counts half.
pub fn scores(opinion: &Opinion) -> Vec<Score> {
    match opinion {
        Opinion::None => Vec::new(),
        Opinion::Scores(ratings) => {
            let best: Vec<Move> = best_moves(ratings).collect();
            let score = |rating: &crate::interpreter::Rating| Score {
                of: rating.candidate,
                words: rating.score.map(number::brief),
                is_best: best.contains(&rating.candidate),
            };
            ratings.iter().map(score).collect()
        }
        Opinion::Chances(advice) => {
            let tried = advice.estimates.iter().filter(|estimate| estimate.visits > 0);
            let chances = tried.map(|estimate| (estimate.candidate, number::percent(estimate.chances())));
            chances.map(|(of, words)| Score { of, words: Some(words), is_best: of == advice.best }).collect()
        }
    }
}

/// The best scores are filled and bold. The moves in `ringed` get a ring.
pub fn write_scores(picture: &mut BoardPicture, scores: &[Score], ringed: &[Move], palette: &Palette) {
    let layer = &mut picture.layer;
    for spot in &picture.spots {
        let (area, centre) = (spot.label, spot.label.centre());
        if ringed.contains(&spot.stands_for) {
            layer.fill(Outline::rounded(area.grown(2.5), 9.0), palette.seats[0]);
        }
        let Some(score) = scores.iter().find(|score| score.of == spot.stands_for) else { continue };
        let (ground, ink) = if score.is_best {
            (palette.accent, palette.on_accent)
        } else {
            (palette.surface.mixed(palette.line, 0.6), palette.ink)
        };
        layer.fill(Outline::rounded(area, 7.0), ground);
        let Some(words) = &score.words else {
            [point(4.5, 4.5), point(4.5, -4.5)]
                .into_iter()
                .for_each(|arm| layer.stroke(Outline::Line(vec![centre - arm, centre + arm]), palette.bad, 2.2));
            continue;
        };
        let usual = Font { size: (0.7 * area.height).min(13.5), bold: score.is_best };
        let font = Font { size: usual.size * ((area.width - 4.0) / usual.width(words)).min(1.0), ..usual };
        layer.label(words.clone(), centre, Align::Centre, font, ink);
    }
}
