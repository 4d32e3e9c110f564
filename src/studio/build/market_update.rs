//! Steps through a market on Build's board. The firm that is to choose is the user's, and strategies answer for the others.

use std::sync::Arc;

use super::market::{MarketTrial, Message, Rivals};
use super::message::Tab;
use super::state::Build;
use crate::base::chance::Seed;
use crate::base::text::Text;
use crate::engine::game::{Move, Seat};
use crate::engine::interpreter::best_moves;
use crate::engine::strategy::Source;
use crate::engine::strategy::check::Checked;
use crate::games::catalog::{self, AnyGame, Named};
use crate::studio::reply::Reply;
use crate::studio::view::Mood;

/// For one choice. The screen waits for a whole round of them.
const MOST_STEPS: u64 = 1_000_000;

impl Build {
    /// One rival's single choice is quickly made by hand. Any more would be a chore.
    pub(super) fn rivals(&self) -> Rivals {
        let rules = &self.editor.game.rules;
        let is_simple = rules.seats() == 2 && matches!(&rules.market_decisions()[..], [one] if one.has_few_options());
        self.market.rivals.clone().unwrap_or(if is_simple { Rivals::ByHand } else { Rivals::Mixed })
    }

    /// The place of the decision that is due.
    pub(super) fn due_decision(&self) -> usize {
        self.probe.moves.len() % self.editor.game.rules.market_decisions().len().max(1)
    }

    pub(super) fn update_market<M: 'static>(&mut self, message: Message) -> Reply<M> {
        let decisions = self.editor.game.rules.market_decisions().len();
        match message {
            Message::ChooseRivals => self.market.is_choosing_rivals = true,
            Message::Rivals(rivals) => self.market = MarketTrial { rivals: Some(rivals), is_choosing_rivals: false },
            Message::PlayTurn => return self.play_own_until(decisions),
            Message::Decision(place) => return self.play_own_until(place),
            Message::Explain(rated) => {
                self.probe.explained = Some(rated);
                self.probe.compared = self.probe.compared.filter(|other| *other != rated);
                self.probe.step = None;
                self.tab = Tab::Why;
            }
            Message::TakeBack => self.take_back_turn(),
        }
        Reply::none()
    }

    /// Goes back or on to a decision of this turn. The place after the last one ends the turn.
    fn play_own_until<M: 'static>(&mut self, place: usize) -> Reply<M> {
        let mut moves = self.probe.moves.clone();
        let wanted = moves.len() - self.due_decision() + place;
        let me = self.editor.game.rules.position(&moves).mover;
        moves.truncate(wanted);
        while moves.len() < wanted {
            match self.own_choice(&moves) {
                Ok(Some(chosen)) => moves.push(chosen),
                Ok(None) => break,
                Err(cause) => return Reply::tell(Mood::Warning, cause),
            }
        }
        let reply = self.show_after_rivals(moves, me);
        if self.tab == Tab::Why {
            self.probe.explained = self.own_choice(&self.probe.moves).ok().flatten();
        }
        reply
    }

    /// The user has chosen this on the board.
    pub(super) fn play_in_market<M: 'static>(&mut self, chosen: Move) -> Reply<M> {
        let position = self.editor.game.rules.position(&self.probe.moves);
        if !position.legal.contains(&chosen) {
            return Reply::none();
        }
        self.show_after_rivals([&self.probe.moves[..], &[chosen]].concat(), position.mover)
    }

    /// The rivals choose until it is `me` again. If that firm has gone bust, each chooses once.
    fn show_after_rivals<M: 'static>(&mut self, mut moves: Vec<Move>, me: Seat) -> Reply<M> {
        let game = self.editor.game.clone();
        let mut reply = Reply::none();
        for _ in 0..(game.rules.seats() - 1) * game.rules.market_decisions().len() {
            let mover = game.rules.position(&moves).mover;
            if mover == me {
                break;
            }
            match self.rivals_choice(&moves, mover) {
                Ok(Some(chosen)) => moves.push(chosen),
                Ok(None) => break,
                Err(cause) => {
                    reply = Reply::tell(Mood::Warning, cause);
                    break;
                }
            }
        }
        self.set_position(moves, None);
        reply
    }

    /// To the same firm's decision before this one. By hand, that is any firm's.
    fn take_back_turn(&mut self) {
        let (rules, moves) = (&self.editor.game.rules, &self.probe.moves);
        let position = rules.position(moves);
        let movers = rules.movers(moves);
        let plies = match self.rivals() {
            Rivals::ByHand => moves.len().saturating_sub(1),
            _ if position.outcome.is_some() => rules.open_plies(&moves[..moves.len() - 1]),
            _ => movers.iter().rposition(|mover| *mover == position.mover).unwrap_or(0),
        };
        self.set_position(moves[..plies].to_vec(), None);
    }

    fn own_choice(&self, moves: &[Move]) -> Result<Option<Move>, Text> {
        let strategy = self.editor.report().checked.clone().ok_or_else(|| Text::new("why-needs-strategy"))?;
        choice(&self.editor.game, &strategy, moves, MOST_STEPS.min(self.editor.rules().max_steps))
    }

    /// `None` leaves it to the user.
    fn rivals_choice(&self, moves: &[Move], rival: Seat) -> Result<Option<Move>, Text> {
        let game = &self.editor.game;
        let bundled: Vec<&Arc<Source>> = catalog::bundled(game).collect();
        let source = match self.rivals() {
            Rivals::ByHand => None,
            Rivals::LikeMine => return self.own_choice(moves),
            Rivals::Mixed => bundled.iter().cycle().nth(rival.index().saturating_sub(1)),
            Rivals::Bundled(stem) => bundled.iter().find(|source| source.label() == stem),
        };
        match source.and_then(|source| Named::Bundled(Arc::clone(source)).checked().ok()) {
            Some(strategy) => choice(game, &strategy, moves, MOST_STEPS),
            None => Ok(None),
        }
    }
}

/// One of the moves that the board would show as the best. `None` once the game is over.
fn choice(game: &AnyGame, strategy: &Checked, moves: &[Move], max_steps: u64) -> Result<Option<Move>, Text> {
    let ratings = game.players.ratings_with(strategy, moves, Seed(0).chance(), max_steps)?;
    let mut best: Vec<Move> = best_moves(&ratings).collect();
    if best.is_empty() {
        best = ratings.iter().map(|rating| rating.candidate).collect();
    }
    Ok(Seed(moves.len() as u64).chance().pick(&best))
}
