//! What the coach says of a move in a game that is written as a file.

use super::definition::{Capture, Effect, Passing, Victims};
use super::rules::{DefinedGame, State};
use super::sight::{Landing, Way, moves_of};
use super::terrain::Terrain;
use crate::base::text::{Text, text};
use crate::engine::coach::{Coached, Stance, threats};
use crate::engine::game::{Game, HasGrid, Move, Seat, Tactics};

impl Coached for DefinedGame {
    fn remark(&self, state: &State, candidate: Move, stance: Stance) -> Option<Text> {
        if let Some(urgent) = threats::remark(self, state, candidate, stance) {
            return Some(urgent);
        }
        let after = self.play(state, candidate);
        let landing = Landing::of(self, state, candidate).filter(|_| self.outcome(&after).is_none())?;
        let review = Review { game: self, me: state.mover(), before: state, after, landing };
        match stance {
            Stance::Recommended => review.merit(),
            Stance::Avoided => review.drawback(),
            Stance::Neutral => review.drawback().or_else(|| review.merit()),
        }
    }

    /// Lines and connections have most room in the centre.
    fn taste(&self, state: &State, candidate: Move) -> i32 {
        let is_built_up = self.rules.takings.is_empty() && !self.rules.moves_pieces() && !self.rules.only_drops();
        match Landing::of(self, state, candidate) {
            Some(landing) if is_built_up => -i32::from(landing.terrain.from_centre[landing.place]),
            _ => 0,
        }
    }
}

/// Of a move after which the game goes on.
struct Review<'a> {
    game: &'a DefinedGame,
    me: Seat,
    before: &'a State,
    after: State,
    landing: Landing<'a>,
}

impl Review<'_> {
    fn merit(&self) -> Option<Text> {
        let (rules, them) = (&self.game.rules, self.me.other());
        let taken = self.before.pieces(them) & !self.after.pieces(them);
        let flipped =
            (taken & self.after.pieces(self.me)).places().filter(|place| *place != self.landing.place).count();
        if self.are_corners_safe() && self.terrain().corners.contains(self.landing.place) {
            Some(text!("remark-takes-corner"))
        } else if rules.passing != Passing::Never && moves_of(self.game, &self.after, them).is_empty() {
            Some(text!("remark-forces-pass"))
        } else if let Some(remark) = self.about_ways() {
            Some(remark)
        } else if let Some(remark) = self.about_lines() {
            Some(remark)
        } else if flipped > 0 {
            Some(text!("remark-flips", count = flipped))
        } else if taken.count() > 1 || taken.count() == 1 && self.has_quiet_move() {
            Some(text!("remark-takes-pieces", count = taken.count()))
        } else {
            None
        }
    }

    fn drawback(&self) -> Option<Text> {
        if self.are_corners_safe() && self.can_they_take_corner(&self.after) && !self.can_they_take_corner(self.before)
        {
            Some(text!("remark-gives-corner"))
        } else if self.spoils_a_move() {
            Some(text!("remark-spoils-move"))
        } else {
            None
        }
    }

    fn terrain(&self) -> &Terrain {
        self.landing.terrain
    }

    /// Where pieces are only ever flipped by enclosing them in a row, a corner is kept for good.
    fn are_corners_safe(&self) -> bool {
        let rules = &self.game.rules;
        let encloses = |victims| !matches!(victims, Victims::Neighbours | Victims::SurroundedGroup);
        !rules.takings.is_empty()
            && rules.takings.iter().all(|taking| taking.effect == Effect::Flip && encloses(taking.victims))
            && rules.moves.iter().all(|rule| rule.capture == Capture::Never)
    }

    fn can_they_take_corner(&self, state: &State) -> bool {
        let (game, them) = (self.game, self.me.other());
        let state = state.with_mover(them);
        let mut cells = moves_of(game, &state, them).into_iter().filter_map(|legal| game.landing(&state, legal));
        cells.any(|cell| self.terrain().corners.contains(game.layout.place(cell)))
    }

    /// Whether a move that I could safely have made instead would lose from now on.
    fn spoils_a_move(&self) -> bool {
        let loses = |state, candidate| self.game.would_lose(state, self.me, candidate);
        let mut others = moves_of(self.game, self.before, self.me).into_iter();
        others.any(|other| loses(&self.after, other) && !loses(self.before, other))
    }

    /// Where every move captures, that is no news.
    fn has_quiet_move(&self) -> bool {
        let theirs = |state: &State| state.pieces(self.me.other());
        let mut moves = moves_of(self.game, self.before, self.me).into_iter();
        moves.any(|legal| theirs(&self.game.play(self.before, legal)) == theirs(self.before))
    }

    fn about_ways(&self) -> Option<Text> {
        let lengths = |seat: Seat| {
            [self.before, &self.after].map(|state| Way::of(self.game, state, seat).map_or(u32::MAX, |way| way.length))
        };
        let ([mine_before, mine], [theirs_before, theirs]) = (lengths(self.me), lengths(self.me.other()));
        let connects = self.terrain().goals[self.me.index()].iter().all(|goal| goal.sides().len() == 2);
        if theirs > theirs_before {
            Some(text!("remark-longer-way"))
        } else if mine < mine_before && connects {
            Some(text!("remark-connection-needs", count = mine))
        } else if mine < mine_before {
            Some(text!("remark-nearer-goal"))
        } else {
            None
        }
    }

    /// An open line that is two short of winning must be answered.
    fn about_lines(&self) -> Option<Text> {
        let open_line = |seat: Seat| {
            let rule = self.terrain().lines[seat.index()].as_ref().filter(|rule| rule.wins && rule.length > 4)?;
            self.landing.rows(seat).find(|row| row.open_ends == 2 && row.length + 2 >= rule.length)
        };
        if self.game.rules.only_drops() || !self.game.rules.takings.is_empty() {
            return None;
        }
        match (open_line(self.me), open_line(self.me.other())) {
            (mine, Some(theirs)) if mine.as_ref().is_none_or(|mine| mine.length < theirs.length) => {
                Some(text!("remark-stops-open-line", length = theirs.length))
            }
            (mine, _) => Some(text!("remark-open-line", length = mine?.length)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::game::{Playthrough, Rules};
    use crate::games::catalog;

    /// On the last of the moves.
    fn remark(name: &str, moves: &str, stance: Stance) -> String {
        let game = DefinedGame::new(&catalog::game(name).unwrap().definition().unwrap().rules).unwrap();
        let moves = game.read_moves(moves).unwrap();
        let (last, before) = moves.split_last().unwrap();
        game.remark(Playthrough::after(&game, before).state(), *last, stance)
            .map_or(String::new(), |fact| fact.to_string())
    }

    #[test]
    fn a_good_move_is_praised_for_what_it_does() {
        for (name, moves, said) in [
            ("reversi", "d3", "It flips one piece."),
            ("reversi", "d3 c3 b3 b2 b1 a1", "It takes a corner, where nothing can be flipped."),
            ("hex", "f6 a1 f7", "Your connection then needs 9 more cells."),
            ("hex:size=4", "c1 a2 d4 b2 c2", "It makes your opponent’s way to the goal longer."),
            ("gomoku", "g8 a1 h8 a3 i8", "It makes a line of 3 with both ends open."),
            (
                "gomoku",
                "g8 a1 h8 a3 i8 j8",
                "It takes the cell where your opponent would get a line of 4 with both ends open.",
            ),
            ("yavalath", "c5 e4 d5 e6 f5", "It threatens to win, and your opponent would lose by blocking it."),
            ("clobber", "a1a2", ""),
        ] {
            assert_eq!(remark(name, moves, Stance::Recommended), said, "{name}: {moves}");
        }
    }

    #[test]
    fn a_move_to_avoid_is_never_praised() {
        assert_eq!(remark("reversi", "d3", Stance::Avoided), "");
        assert_eq!(remark("reversi", "d3 c3 c4 e3 b2", Stance::Avoided), "It lets your opponent take a corner.");
        assert!(remark("yavalath", "e5 a5 f5", Stance::Avoided).starts_with("It costs you a safe move"));
        assert_eq!(remark("yavalath", "e5 a5 f5 a7 g5", Stance::Avoided), "It loses at once.");
    }

    #[test]
    fn two_threats_are_not_called_unstoppable_where_a_capture_stops_both() {
        let name = "own-game:{size: 7, takes: [{capture: neighbours}]}";
        assert!(remark(name, "c4 a1 d4 a7 e4 b4", Stance::Recommended).starts_with("It blocks your opponent"));
    }
}
