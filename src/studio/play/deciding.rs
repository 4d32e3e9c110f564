//! A person's turn in a market with many options or several decisions: all are set on one panel, and then confirmed.

use super::message::Message;
use super::state::{Draft, Play};
use crate::base::text::say;
use crate::engine::game::{MarketDecision, Move, Seat};
use crate::studio::board::decision_control;
use crate::studio::reply::Reply;
use crate::studio::view::{Align, Button, ButtonSize, Gap, Group, Length, column, quiet, row, strong};

impl Play {
    /// Otherwise a press on the board is the whole turn.
    pub(super) fn decides_on_panel(&self) -> bool {
        let decisions = self.game.rules.market_decisions();
        decisions.len() > 1 || decisions.iter().any(|decision| !decision.has_few_options())
    }

    /// The person who is to choose, or will be next.
    pub(super) fn chooser(&self) -> Option<Seat> {
        if self.current.is_over() {
            return None;
        }
        let rounds = self.game.rules.market_rounds(self.current.moves());
        let is_in_business = |seat: &Seat| {
            rounds.last().is_none_or(|round| round[seat.index()].as_ref().is_some_and(|trading| !trading.went_bust))
        };
        let people = self.all_seats().filter(|seat| self.machine_in(*seat).is_none()).filter(is_in_business);
        let mover = self.current.mover();
        people.min_by_key(|seat| seat.index() < mover.index())
    }

    /// Moves that lead to this firm's turn in the round under way. The earlier firms' are made up, so they give nothing away.
    fn moves_to_turn_of(&self, seat: Seat, decisions: &[MarketDecision]) -> Vec<Move> {
        let mut moves = self.current.open_moves(self.current.moves().len()).to_vec();
        while self.game.rules.position(&moves).mover.index() < seat.index() {
            moves.extend(decisions.iter().map(|decision| decision.options[0].stands_for));
        }
        moves
    }

    /// Until the person changes them, they are those of the last round.
    fn drafted(&self, seat: Seat, decisions: &[MarketDecision]) -> Vec<usize> {
        if let Some(draft) = self.draft.as_ref().filter(|draft| draft.seat == seat) {
            return draft.options.clone();
        }
        let last_round = self.game.rules.market_rounds(self.current.moves()).pop();
        let middle = |decision: &MarketDecision| decision.options.len() / 2;
        match last_round.and_then(|mut round| round[seat.index()].take()) {
            Some(trading) => trading.options,
            None => self.game.rules.first_offer().unwrap_or_else(|| decisions.iter().map(middle).collect()),
        }
    }

    pub(super) fn set_option(&mut self, decision: usize, option: usize) {
        let Some(seat) = self.chooser() else { return };
        let decisions = self.game.rules.market_decisions();
        let mut options = self.drafted(seat, &decisions);
        if decisions.get(decision).is_some_and(|decision| option < decision.options.len()) {
            options[decision] = option;
            self.draft = Some(Draft { seat, options });
        }
    }

    pub(super) fn confirm(&mut self, seat: Seat) -> Reply<Message> {
        if !self.awaits_person() || self.current.mover() != seat {
            return Reply::none();
        }
        let decisions = self.game.rules.market_decisions();
        let options = self.drafted(seat, &decisions);
        // The game may have been taken over in the middle of a strategy's turn.
        self.current.go_back_to(self.current.turn_start(self.current.moves().len()));
        let luck = self.luck();
        for (decision, option) in decisions.iter().zip(&options) {
            self.current.play(decision.options[*option].stands_for, luck);
        }
        // The next person at this device must not see it.
        self.draft = self.lone_person().map(|_| Draft { seat, options });
        self.begin_turn()
    }

    pub(super) fn decision_panel(&self) -> Option<Group<'_, Message>> {
        let seat = self.chooser().filter(|_| self.decides_on_panel() && self.looking_back.is_none())?;
        let decisions = self.game.rules.market_decisions();
        let mut moves = self.moves_to_turn_of(seat, &decisions);
        let mut cells = Vec::new();
        for (place, (decision, chosen)) in decisions.iter().zip(self.drafted(seat, &decisions)).enumerate() {
            let control = decision_control(decision, chosen, move |option| Message::SetOption(place, option));
            let candidate = decision.options[chosen].stands_for;
            let outlook = self.game.artist.outlook(&moves, candidate).map(quiet);
            cells.push(column![control, outlook].gap(Gap::Hair).width(Length::Shares(2)));
            moves.push(candidate);
        }
        let label = match self.lone_person() {
            Some(_) => say!("confirm-choice"),
            None => say!("confirm-choice-of", firm = self.game.seat_in_words(seat)),
        };
        // It stays enabled while the rivals choose, or it would lose the keyboard's focus in every round.
        let label = strong(label).align(Align::Centre).width(Length::Fill);
        let confirm = Button::new(label, Message::Confirm(seat)).primary().size(ButtonSize::Large).width(Length::Fill);
        cells.push(column![confirm].width(Length::Shares(if decisions.len() == 1 { 1 } else { 2 })));
        let mut panel = column![].width(Length::Fill).max_width(860.0);
        let mut cells = cells.into_iter();
        while let Some(first) = cells.next() {
            panel = panel.push(row![first, cells.next()].gap(Gap::Wide).width(Length::Fill).turning());
        }
        Some(panel)
    }
}
