//! What both of a team's pages say about it.

use std::time::SystemTime;

use super::paper::PALETTE;
use crate::arena::tournament::{Results, Standing};
use crate::base::date;
use crate::base::face::Face;
use crate::base::scene::Color;
use crate::base::text::printable;
use crate::engine::strategy::check::Checked;

pub struct Team<'a> {
    pub results: &'a Results,
    pub standing: &'a Standing,
    pub strategy: &'a Checked,
    pub name: String,
    /// A firm has none.
    pub face: Option<Face>,
    pub date: String,
}

impl<'a> Team<'a> {
    /// `None` for an engine or a bundled strategy.
    pub fn of(results: &'a Results, standing: &'a Standing, time: SystemTime) -> Option<Self> {
        let entrant = results.lineup.entrants.get(standing.entrant).filter(|entrant| entrant.is_team())?;
        let seconds = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
        Some(Self {
            results,
            standing,
            strategy: entrant.spec.checked()?,
            name: printable(results.name(standing.entrant)),
            face: results.face(standing.entrant),
            date: date::day_in_words(seconds).to_string(),
        })
    }

    pub fn color(&self) -> Color {
        self.face.map_or(PALETTE.muted, |face| face.color.color())
    }

    pub fn shares_its_rank(&self) -> bool {
        self.results.standings.iter().filter(|other| other.rank == self.standing.rank).count() > 1
    }

    /// The tournament and its game.
    pub fn occasion(&self) -> String {
        format!("{} · {}", self.results.setup.name, self.results.setup.game.full_title())
    }
}
