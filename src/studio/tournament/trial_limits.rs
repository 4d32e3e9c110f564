//! How large a tournament may be on a class server, where its games take a whole class's processor and the team's share of the disk.

use crate::arena::tournament::{Lineup, Setup};
use crate::base::text::{Text, text};

const PLAYERS: usize = 32;
const GAMES: u64 = 20_000;

pub fn check(setup: &Setup, lineup: &Lineup) -> Result<(), Text> {
    let players = lineup.entrants.len();
    if players > PLAYERS {
        return Err(text!("trial-too-many-players", limit = PLAYERS));
    }
    let games = setup.planned_games(players);
    if games > GAMES { Err(text!("trial-too-many-games", games = games, limit = GAMES)) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use crate::base::storage::Location;
    use crate::base::text::say;
    use crate::studio::host::Visit;
    use crate::studio::testing::Driver;
    use crate::testing::{adding, file};

    /// With so many strategies of its own, all of which play.
    fn team_with(strategies: u32) -> Driver {
        let folder = Location::in_memory();
        for number in 1..=strategies {
            file(&folder, &format!("{number}.yaml"), &format!("name: Idea {number}\n{}", adding(1)));
        }
        let mut driver = Driver::visit(&folder, Visit { is_in_class: true, ..Visit::default() });
        driver.press(&say!("screen-tournament"));
        for name in (1..=strategies).map(|number| format!("Idea {number}")) {
            if !driver.is_chosen(&name) {
                driver.press(&name);
            }
        }
        driver
    }

    #[test]
    fn a_team_is_told_when_its_tournament_is_too_large() {
        team_with(2).type_into(&say!("field-games"), "1000000").press(&say!("run")).see(&say!(
            "trial-too-many-games",
            games = 1_000_000_u64,
            limit = super::GAMES
        ));
        team_with(33)
            .type_into(&say!("field-games"), "2")
            .press(&say!("run"))
            .see(&say!("trial-too-many-players", limit = super::PLAYERS));
    }
}
