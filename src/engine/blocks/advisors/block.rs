//! An Advisor as a block.

use std::sync::Arc;

use super::advisor::{ALL, Advisor, Power};
use super::council::Council;
use crate::engine::game::Tactics;
use crate::engine::interpreter::{Block, Change, Cursor, Run, Stop};
use crate::engine::strategy::declaration::Arguments;
use crate::engine::strategy::knowledge::Knowledge;

pub fn make<G: Tactics>(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<G>>> {
    let (advisor, _) = ALL.into_iter().find(|(_, own)| name.strip_prefix("advisor-") == Some(own))?;
    let points = if advisor.power() == Power::Vetoes { 0.0 } else { arguments.number("points") };
    Some(Box::new(AdvisorBlock { advisor, points, knowledge: arguments.knowledge() }))
}

struct AdvisorBlock {
    advisor: Advisor,
    points: f64,
    knowledge: Arc<Knowledge>,
}

impl<G: Tactics> Block<G> for AdvisorBlock {
    fn run(&self, game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
        const DECIDED: usize = 1;
        let council = Council::new(game, &self.knowledge);
        let strength = if game.is_legal(&at.state, at.current) {
            council.comment(self.advisor, &at.state, at.current)
        } else {
            0.0
        };
        run.spend(council.positions_seen())?;
        match self.advisor.power() {
            _ if strength == 0.0 => Ok(0),
            Power::Vetoes => Err(Stop::Veto),
            Power::Decides => {
                run.score = self.points;
                Ok(DECIDED)
            }
            Power::Votes => {
                Change::Add(self.points * strength).apply(&mut run.score);
                Ok(0)
            }
        }
    }

    fn is_simple(&self) -> bool {
        false
    }
}
