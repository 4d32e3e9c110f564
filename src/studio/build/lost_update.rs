//! A lost game beside the graph: it is found, played up to its turning point, and then tried again after each edit.

use std::sync::Arc;
use std::time::Duration;

use super::lost::{Message, ShownGame};
use super::message::{self, TAB_CONTENT, Tab};
use super::state::Build;
use crate::arena::analysis::lost_game::{Duel, LostGame};
use crate::arena::analysis::meter;
use crate::base::text::text;
use crate::engine::player::{Effort, PlayerSpec};
use crate::games::catalog;
use crate::studio::board::BoardState;
use crate::studio::reply::{Focus, Reply};
use crate::studio::view::Mood;
use crate::teach::lessons::Assessment;

const PACE: Duration = Duration::from_millis(420);
/// Of a long game, only so many moves before the stop are played.
const RUN_UP: usize = 10;

impl Build {
    /// Shows the game that best brings out the lesson's idea.
    pub(super) fn show_failed_try(&mut self, assessment: &Assessment) -> Reply<message::Message> {
        let (Some(lesson), Some(strategy)) = (self.lesson().cloned(), self.editor.report().checked.clone()) else {
            return Reply::none();
        };
        if assessment.is_solved || assessment.games.is_empty() || lesson.game.coach.is_none() {
            return Reply::none();
        }
        let duel = |played| Duel {
            played,
            own: PlayerSpec::Graph(strategy.clone()),
            opponent: lesson.opponent().clone(),
            opponent_name: lesson.opponent_name(),
        };
        let duels = assessment.games.iter().cloned().map(duel).collect();
        let search = self.lost.search(None, move |job| async move {
            let guide = lesson.solution.clone().and_then(|solution| catalog::check(Arc::new(solution)).checked);
            Ok(LostGame::most_telling(&lesson.game, duels, guide.as_ref(), Effort::ANY, &job).await)
        });
        search.map(message::Message::Lost)
    }

    pub(super) fn update_lost(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Find(rung) => return self.find_lost_game(rung),
            Message::Found(number, found) => {
                let is_awaited = number == self.lost.searches_begun;
                let Some((_, rung)) = self.lost.search.take_if(|_| is_awaited) else { return Reply::none() };
                return match found {
                    Ok(Some(game)) => self.show_lost_game(game).into(),
                    Ok(None) => match rung.and_then(|rung| catalog::rungs(&self.editor.game).nth(rung)) {
                        Some(opponent) => Reply::tell(Mood::Good, text!("lost-none-against", name = opponent.title())),
                        None => Reply::tell(Mood::Good, text!("lost-none")),
                    },
                    Err(error) => Reply::tell(Mood::Bad, error),
                };
            }
            Message::Show(game) => return self.show_lost_game(game).into(),
            Message::Due => {
                self.lost.ticker.has_come();
                if let Some(shown) = &mut self.lost.shown
                    && let Some(goal) = shown.heading_for
                {
                    shown.plies = goal.min(shown.plies + 1);
                    shown.heading_for = (shown.plies < goal).then_some(goal);
                    self.board = BoardState::arriving();
                }
            }
            Message::GoTo(plies) => {
                if let Some(shown) = &mut self.lost.shown {
                    let plies = plies.min(shown.game.played.moves.len());
                    self.board = if plies == shown.plies + 1 { BoardState::arriving() } else { BoardState::default() };
                    shown.plies = plies;
                    shown.heading_for = None;
                }
            }
            Message::PlayToEnd => {
                if let Some(shown) = &mut self.lost.shown {
                    shown.heading_for = Some(shown.game.played.moves.len()).filter(|end| shown.plies < *end);
                }
            }
            Message::Close => self.close_lost_game(),
        }
        Reply::none()
    }

    /// The other tabs are about the position at the stop.
    pub(super) fn return_to_stop(&mut self) {
        if let Some(shown) = &mut self.lost.shown {
            shown.plies = shown.game.stop();
            shown.heading_for = None;
        }
    }

    fn find_lost_game(&mut self, rung: Option<usize>) -> Reply<Message> {
        let Some(strategy) = self.editor.report().checked.clone() else {
            return Reply::tell(Mood::Warning, text!("why-needs-strategy"));
        };
        let game = self.editor.game.clone();
        self.lost.search(rung, move |job| async move {
            meter::find_lost_game(&game, &PlayerSpec::Graph(strategy), rung, &job).await
        })
    }

    /// The probe stays at the stop, wherever the board is, so that every edit is tried there.
    pub fn show_lost_game(&mut self, game: Arc<LostGame>) -> Focus {
        let stop = game.stop();
        self.set_position(game.played.moves[..stop].to_vec(), game.chosen());
        self.probe.chance = game.chance.clone();
        self.probe.played = game.chosen();
        self.tab = Tab::Lost;
        let fingerprint = self.editor.report().checked.as_ref().map(|strategy| strategy.fingerprint());
        let heading_for = (stop > 0).then_some(stop);
        self.lost.shown = Some(ShownGame { game, plies: stop.saturating_sub(RUN_UP), heading_for, fingerprint });
        Focus::Group(TAB_CONTENT)
    }

    pub(super) fn await_next_move(&mut self) -> Reply<Message> {
        let is_playing = self.lost.shown.as_ref().is_some_and(ShownGame::is_playing);
        self.lost.ticker.next(is_playing, PACE, Message::Due)
    }
}
