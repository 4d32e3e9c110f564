//! A decision between two options, as a strip for each firm.

use super::firms::{SMALL, Tag, draw_token, hue, width_of, write_tags};
use super::lines::TITLE_RISE;
use super::timeline::Timeline;
use crate::base::scene::{Layer, Outline, Palette, Rect, point};
use crate::engine::game::Trading;

/// What a firm's strip takes, if there is room.
pub const PITCH: f32 = 22.0;

/// The second option is a tall, solid bar, and the first a thin line. The latest choices take at most `room` in the title's line.
pub fn draw(layer: &mut Layer, timeline: &Timeline<'_>, decision: usize, frame: Rect, room: f32, palette: &Palette) {
    let pitch = frame.height / timeline.firms as f32;
    let mut latest = Vec::new();
    for seat in timeline.seats() {
        let y = frame.y + pitch * (seat.index() as f32 + 0.5);
        let lane = Rect { y: y - 0.4 * pitch, height: 0.8 * pitch, ..frame };
        draw_token(layer, seat, point(frame.x - 14.0, y), (0.4 * pitch).min(5.0), palette);
        layer.fill(Outline::rounded(lane, 0.0), palette.ground);
        let is_second = |trading: &Trading| trading.options.get(decision) == Some(&1);
        let choices: Vec<bool> = timeline.tradings(seat).map(is_second).collect();
        let mut round = 1;
        for run in choices.chunk_by(|a, b| a == b) {
            let first = timeline.strip(lane, round);
            let height = if run[0] { lane.height } else { lane.height / 6.0 };
            let bar = Rect::new(first.x, y - height / 2.0, first.width * run.len() as f32, height);
            layer.fill(Outline::rounded(bar, 0.0), hue(seat, palette));
            round += run.len();
        }
        for (round, _) in timeline.slips.iter().filter(|(_, slipped)| *slipped == seat) {
            layer.stroke(Outline::circle(timeline.strip(lane, *round).centre(), 4.0), palette.ink, 1.2);
        }
        let label = timeline.tradings(seat).last().and_then(|trading| timeline.option_label(decision, trading));
        latest.extend(label.map(|label| Tag { seat: Some(seat), words: label.to_owned(), font: SMALL }));
    }
    if width_of(&latest) <= room {
        write_tags(layer, &latest, point(frame.right(), frame.y - TITLE_RISE), palette);
    }
}
