//! The board while the rules are tried out.

use super::board_panel::is_about_board;
use super::parts::thumbnail;
use crate::base::text::say;
use crate::engine::game::{Outcome, Seat};
use crate::games::catalog::AnyGame;
use crate::studio::board::{Board, ScoreUse, portrait};
use crate::studio::designer::message::{Message, Tab};
use crate::studio::designer::state::Designer;
use crate::studio::designer::trial::{self, Opponent, Trial};
use crate::studio::game_in_progress::GameInProgress;
use crate::studio::view::{
    Align, Gap, Group, Icon, Length, Mood, Picture, View, announcement, body, button, choices, column, flow, heading,
    notice, quiet, row, strong, tool,
};

const OPPONENTS: [(&str, Opponent); 4] =
    [("easy", Opponent::Easy), ("hard", Opponent::Hard), ("friend", Opponent::Friend), ("watch", Opponent::Watch)];

impl Designer {
    pub(super) fn trial_view(&self, is_narrow: bool) -> Group<'_, Message> {
        match &self.trial.playing {
            Some((game, current)) => column![self.trial.view(game, current, is_narrow).map(Message::Trial)],
            None => self.unplayable(),
        }
    }

    fn unplayable(&self) -> Group<'_, Message> {
        let fault = self.design.faults().first();
        let tab = if fault.is_some_and(is_about_board) { Tab::Board } else { Tab::Rules };
        let words = column![
            strong(say!("design-unplayable")),
            fault.map(|fault| body(&fault.cause)),
            (tab != self.tab).then(|| button(say!("design-show-fault"), Message::Show(tab)).small()),
        ];
        let board = thumbnail(self.design.rules().clone(), 0.0, 0.0);
        column![
            notice(Mood::Warning, words.gap(Gap::Tight)),
            Picture { width: Length::Fill, height: Length::Fill, ..board }
        ]
    }
}

impl Trial {
    fn view(&self, game: &AnyGame, current: &GameInProgress, is_narrow: bool) -> Group<'_, trial::Message> {
        let board = Board {
            state: self.board,
            takes_moves: !current.is_over() && self.machine_in(current.mover()).is_none(),
            score_use: ScoreUse::Nothing,
            ..Board::new(game, current.moves())
        };
        let (seat, status) = self.status(current);
        let face = |seat| self.machine_in(seat).map(|machine| machine.face());
        let head = row![seat.map(|seat| portrait(game, seat, face(seat), 36.0)), heading(&status)].height(38.0);
        let comment = game.artist.comment_after(current.moves()).map(|comment| comment.to_string());
        let last_move = current.moves().last().map(|last| game.move_in_words(*last).to_string());
        let news: Vec<String> = [last_move, Some(status), comment.clone()].into_iter().flatten().collect();
        let opponents = OPPONENTS.map(|(word, opponent)| {
            (say!("design-opponent", opponent = word), opponent == self.opponent, trial::Message::Against(opponent))
        });
        let if_begun = |message| (!current.moves().is_empty()).then_some(message);
        let command = |icon, name: String, message: Option<trial::Message>| {
            if is_narrow { tool(icon, name, message) } else { button(name, message).small().into() }
        };
        let commands = row![
            command(Icon::First, say!("new-game"), if_begun(trial::Message::Restart)),
            (self.opponent != Opponent::Watch).then(|| command(
                Icon::Back,
                say!("take-back"),
                if_begun(trial::Message::TakeBack)
            )),
            self.lone_person().map(|_| command(Icon::People, say!("swap-seats"), Some(trial::Message::SwapSeats))),
        ];
        let (head, commands) = if is_narrow {
            (head.push(View::Spacer).push(commands.gap(Gap::Zero)).width(Length::Fill).height(Length::Fit), None)
        } else {
            (head, Some(commands.gap(Gap::Tight)))
        };
        column![
            head,
            board.view(Length::Fill, trial::Message::Board),
            row![comment.map(quiet), announcement(news.join("\n"))].height(18.0),
            flow![choices(opponents), commands].align_x(Align::Centre),
        ]
        .gap(Gap::Tight)
        .align_x(Align::Centre)
    }

    fn lone_person(&self) -> Option<Seat> {
        matches!(self.opponent, Opponent::Easy | Opponent::Hard).then_some(self.person)
    }

    /// With the seat that it is about.
    fn status(&self, current: &GameInProgress) -> (Option<Seat>, String) {
        let (you, mover) = (self.lone_person(), current.mover());
        let name = |seat| match self.machine_in(seat).filter(|_| you.is_some()) {
            Some(machine) => machine.title(),
            None => say!("design-player", seat = seat.index() + 1),
        };
        match current.outcome() {
            Some(Outcome::Won(seat)) if you == Some(seat) => (you, say!("you-win")),
            Some(Outcome::Won(seat)) => (Some(seat), say!("wins", name = name(seat))),
            Some(Outcome::Drawn) => (None, say!("draw")),
            None if you == Some(mover) => (you, say!("your-turn")),
            None if you.is_some() => (Some(mover), say!("is-thinking", name = name(mover))),
            None => (Some(mover), say!("is-to-move", name = name(mover))),
        }
    }
}
