//! What Play does with each message and key.

use super::coaching;
use super::message::{Message, Occupant};
use super::state::Play;
use crate::arena::workshop::Listed;
use crate::engine::game::{Move, Seat};
use crate::engine::player::PlayerSpec;
use crate::games::catalog::AnyGame;
use crate::studio::board::{BoardEvent, BoardState};
use crate::studio::editor::Command;
use crate::studio::game_in_progress::GameInProgress;
use crate::studio::reply::Reply;
use crate::studio::request::{FromGame, Intent, Request, Screen};
use crate::studio::shortcut::Shortcut;

impl Play {
    pub fn enter(&mut self, roster: Vec<Listed>) -> Reply<Message> {
        self.keep_opponent(&roster);
        self.roster = roster;
        let turn = if self.thinking.is_some() { Reply::none() } else { self.begin_turn() };
        turn.and(self.consult_coach())
    }

    /// A game goes on against the same opponent when another strategy is opened in the editor.
    fn keep_opponent(&mut self, new_roster: &[Listed]) {
        let Some(before) = self.roster.iter().find(|listed| listed.is_edited) else { return };
        let file = &before.candidate.file;
        let is_another_edited = new_roster.iter().any(|now| now.is_edited && now.title != before.title);
        let is_still_listed = new_roster.iter().any(|now| now.candidate.file == *file && !now.is_edited);
        if self.current.moves().is_empty() || !is_another_edited || !is_still_listed {
            return;
        }
        for occupant in &mut self.seats {
            if *occupant == Occupant::Edited {
                *occupant = Occupant::Listed(file.clone());
            }
        }
    }

    /// A new game, with the edited strategy in this seat and a person in the other.
    pub fn challenge(&mut self, seat: Seat) {
        if self.set.is_some() {
            return;
        }
        self.clear_board();
        self.seats[seat.index()] = Occupant::Edited;
        self.seats[seat.other().index()] = Occupant::Person;
        self.is_paused = false;
    }

    pub fn change_scenario(&mut self, game: &AnyGame) {
        if self.game != *game && self.set.is_none() && self.guest.is_none() {
            self.game = game.clone();
            self.clear_board();
        }
    }

    pub(super) fn clear_board(&mut self) {
        self.current = GameInProgress::new(&self.game);
        self.fit_seats();
        self.thinking = None;
        self.is_stalled = false;
        self.coaching.reset();
        self.forget_undone_moves();
    }

    fn forget_undone_moves(&mut self) {
        self.looking_back = None;
        self.draft = None;
        self.board = BoardState::default();
        self.reviewing = None;
        self.story = None;
        self.finding_rules = None;
        self.closest_rules.clear();
        self.review = None;
    }

    pub fn key(&mut self, shortcut: Shortcut) -> Reply<Message> {
        match self.message_for(shortcut) {
            Some(message) => self.update(message),
            None => Reply::none(),
        }
    }

    fn message_for(&self, shortcut: Shortcut) -> Option<Message> {
        match shortcut {
            // The first digit of a price would be taken for the price.
            Shortcut::Digit(_) if self.decides_on_panel() => None,
            Shortcut::Digit(digit) => {
                let played = self.current.legal_move_named(&digit.to_string())?;
                Some(Message::Board(BoardEvent::Play(played)))
            }
            Shortcut::Edit(Command::Undo | Command::Delete) => Some(Message::TakeBack),
            Shortcut::Edit(Command::Escape) => Some(Message::Coach(coaching::Message::CloseLine)),
            // The board has nothing to press just now, so it lets the arrow through that was meant for it.
            Shortcut::Edit(Command::Walk { .. }) if self.awaits_reply() => None,
            Shortcut::Edit(Command::Walk { heading, .. }) if self.game.coach.is_some() => {
                let step = |shown: usize| if heading.is_backwards() { shown.saturating_sub(1) } else { shown + 1 };
                Some(match &self.coaching.film {
                    Some(film) => Message::Coach(coaching::Message::Wind(step(film.shown))),
                    None => Message::Show(step(self.open_moves().len())),
                })
            }
            _ => None,
        }
    }

    /// Whether a person is waiting for the machine's move.
    fn awaits_reply(&self) -> bool {
        self.thinking.is_some() && self.has_person() && self.looking_back.is_none()
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        if !self.allows(&message) {
            return Reply::none();
        }
        self.handle(message).and(self.consult_coach())
    }

    /// Lets the coach follow the position that is shown, unless a machine is about to change it.
    pub(super) fn consult_coach(&mut self) -> Reply<Message> {
        let is_still = self.looking_back.is_some() || (self.thinking.is_none() && !self.current.is_over());
        let position = is_still.then(|| self.open_moves().to_vec());
        self.coaching.follow(&self.game, position).map(Message::Coach).and(self.tick())
    }

    fn handle(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Board(event) => self.follow_board(event),
            Message::Decided(request, decision) => {
                self.hear_of_turn(request, |thinking| thinking.decision = Some(decision))
            }
            Message::PauseOver(request) => self.hear_of_turn(request, |thinking| thinking.is_pause_over = true),
            Message::Choosing(seat) => {
                self.choosing = seat;
                Reply::none()
            }
            Message::Seat(seat, occupant) => self.seat(seat, occupant),
            Message::Level(engine) => {
                let person = self.lone_person().unwrap_or(Seat::First);
                self.seats[person.index()] = Occupant::Person;
                self.seat(person.other(), Occupant::Listed(engine))
            }
            Message::SetOption(decision, option) => {
                self.set_option(decision, option);
                Reply::none()
            }
            Message::Confirm(seat) => self.confirm(seat),
            Message::DrawRivals => {
                self.draw_rivals();
                self.new_game()
            }
            Message::SwapSeats => {
                self.seats.swap(0, 1);
                self.new_game()
            }
            Message::NewGame => self.new_game(),
            Message::TakeBack => {
                let mut seats = self.all_seats().collect::<Vec<_>>();
                if self.has_person() {
                    seats.retain(|seat| self.machine_in(*seat).is_none());
                }
                self.current.take_back(&seats);
                self.play_on_from_earlier()
            }
            Message::Retry(ply) => {
                self.current.go_back_to(ply);
                self.play_on_from_earlier()
            }
            Message::PauseOrResume => {
                self.is_paused = !self.is_paused;
                self.begin_turn()
            }
            Message::Show(plies) => {
                self.show_position(plies);
                Reply::none()
            }
            Message::Tick => {
                self.ticker.has_come();
                self.notice_lost_work()
            }
            Message::TryAgain => {
                self.coaching.reset();
                if self.is_stalled { self.begin_turn() } else { Reply::none() }
            }
            Message::StopReview => {
                self.reviewing = None;
                Reply::none()
            }
            Message::Told(moves, story) => {
                if moves != self.current.moves() {
                    return Reply::none();
                }
                self.reviewing = None;
                self.story = Some(story);
                self.start_review()
            }
            Message::Reviewed(moves, review) => {
                if moves == self.current.moves() {
                    self.reviewing = None;
                    self.review = Some(review);
                }
                Reply::none()
            }
            Message::RulesFound(moves, found) => {
                if moves == self.current.moves() {
                    self.closest_rules = found;
                }
                Reply::none()
            }
            Message::OpenRule(seat) => self.open_closest_rule(seat),
            Message::Explain(ply) => match self.current.moves().get(ply) {
                Some(played) => self.explain(ply, *played),
                None => Reply::none(),
            },
            Message::Inspect => {
                let moves = self.open_moves().to_vec();
                Request::Do(Intent::Inspect { source: None, game: self.game.clone(), moves, explain: None, from: None })
                    .into()
            }
            Message::NewMarket => Request::NewMarket.into(),
            Message::Rules => Request::HowToPlay.into(),
            Message::LookInsideGuest => match self.guest_document() {
                Some(document) => Request::Do(Intent::OpenLearned(document, Screen::Build, Seat::First)).into(),
                None => Reply::none(),
            },
            Message::AnswerGuest => Request::AnswerGuest.into(),
            Message::SendGuestAway => Request::SendGuestAway.into(),
            Message::Coach(message) => self.coaching.update(message, &self.game).map(Message::Coach),
        }
    }

    fn follow_board(&mut self, event: BoardEvent) -> Reply<Message> {
        self.board.follow(event);
        match event {
            BoardEvent::Play(chosen) if self.awaits_person() && self.current.position().legal.contains(&chosen) => {
                let luck = self.luck();
                self.current.play(chosen, luck);
                self.show_move_arriving();
                self.begin_turn()
            }
            BoardEvent::Explain { rated, .. } => match self.last_opinion() {
                Some(opinion) => self.explain(opinion.ply, rated),
                None => Reply::none(),
            },
            BoardEvent::Play(_) | BoardEvent::Pick(_) => Reply::none(),
        }
    }

    fn seat(&mut self, seat: Seat, occupant: Occupant) -> Reply<Message> {
        let Some(seated) = self.seats.get_mut(seat.index()) else { return Reply::none() };
        *seated = occupant;
        self.choosing = None;
        self.is_paused = false;
        // The newcomer plays on from where a forfeit had ended the game.
        self.current.go_back_to(self.current.moves().len());
        self.begin_turn()
    }

    fn new_game(&mut self) -> Reply<Message> {
        self.current.go_back_to(0);
        self.forget_undone_moves();
        self.seed = self.seed.with(self.requests);
        self.is_paused = false;
        self.seat_latest_entries().and(self.begin_turn())
    }

    fn play_on_from_earlier(&mut self) -> Reply<Message> {
        self.forget_undone_moves();
        self.is_paused = !self.has_person();
        self.begin_turn()
    }

    fn show_position(&mut self, plies: usize) {
        let all = self.current.moves().len();
        let is_next = plies == self.open_moves().len() + 1 && plies <= all;
        self.board = if is_next { BoardState::arriving() } else { BoardState::default() };
        self.looking_back = if plies < all { Some(plies) } else { None };
    }

    /// Opens Build on the strategy that had the turn with this ply, with one of its moves explained.
    fn explain(&self, ply: usize, rated: Move) -> Reply<Message> {
        let Some(opinion) = self.current.opinion_at(ply) else { return Reply::none() };
        let PlayerSpec::Graph(strategy) = &opinion.machine else { return Reply::none() };
        let intent =
            Intent::Inspect {
                source: Some(strategy.clone()),
                game: self.game.clone(),
                moves: self.current.moves()[..ply].to_vec(),
                explain: Some(rated),
                from: self.current.moves().get(ply).map(|played| {
                    FromGame::Move(self.game.rules.without_luck(*played), Some(self.seed_at(ply).chance()))
                }),
            };
        Request::Do(intent).into()
    }
}
