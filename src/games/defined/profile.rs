//! The abilities that follow from a game's rules. They decide which blocks it gets.

use super::definition::{Capture, Condition, Definition, Forcing, Rulebook, Verdict};
use crate::engine::ability::{Ability, GameProfile};

pub fn profile(definition: &Definition) -> GameProfile {
    let abilities: Vec<_> = Ability::ALL.into_iter().filter(|ability| has(&definition.rules, *ability)).collect();
    GameProfile::new(definition.family, &abilities)
}

fn has(rules: &Rulebook, ability: Ability) -> bool {
    let ends = |verdict: Verdict, fits: fn(&Condition) -> bool| {
        rules.endings.iter().any(|ending| ending.verdict == verdict && fits(&ending.condition))
    };
    let has_hexagons = rules.board.shape.has_hexagons();
    match ability {
        Ability::Turns | Ability::DecidingMoves | Ability::Centre | Ability::Cells | Ability::GameFile => true,
        Ability::SharedMoves => !rules.moves_pieces(),
        Ability::Placing => !rules.moves_pieces() && rules.takings.is_empty(),
        Ability::Lines => rules.line().is_some(),
        Ability::WinningLines => ends(Verdict::Win, |condition| matches!(condition, Condition::Line(_))),
        Ability::LosingMoves => {
            ends(Verdict::Lose, is_made_by_the_mover)
                || ends(Verdict::Win, |condition| matches!(condition, Condition::NoMove | Condition::PiecesLeft(_)))
        }
        Ability::Gravity => rules.only_drops(),
        Ability::FlatBoard => !rules.only_drops(),
        Ability::Squares => !has_hexagons,
        Ability::Hexagons => has_hexagons,
        Ability::MovingPieces => rules.moves_pieces(),
        Ability::Takes => !rules.takings.is_empty() || rules.moves.iter().any(|rule| rule.capture != Capture::Never),
        Ability::Mobility => rules.moves_pieces() || rules.forcing != Forcing::Never,
        Ability::Goals => {
            ends(Verdict::Win, |condition| matches!(condition, Condition::Connect(_) | Condition::Reach { .. }))
        }
        Ability::Connections => ends(Verdict::Win, |condition| matches!(condition, Condition::Connect(_))),
        _ => false,
    }
}

fn is_made_by_the_mover(condition: &Condition) -> bool {
    matches!(condition, Condition::Line(_) | Condition::Connect(_) | Condition::Reach { .. } | Condition::Captured(_))
}
