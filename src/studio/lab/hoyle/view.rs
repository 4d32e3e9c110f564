//! How Hoyle's bench looks.

use super::advisor_table::advisor_table;
use super::bench::{HoyleBench, Message};
use crate::base::text::say;
use crate::engine::game::{Move, Outcome};
use crate::engine::player::characters;
use crate::games::catalog::{self, Ability};
use crate::studio::board::Board;
use crate::studio::lab::parts::{bench, game_choices, introduction, open_buttons, result_in_words};
use crate::studio::view::{
    Align, Button, ButtonSize, Gap, Group, Length, Mood, Tint, Tone, View, button, centred, checkbox, choices, column,
    face, flow, heading, labelled, notice, quiet, row, scrolling, steps, strong,
};
use crate::teach::learn::hoyle::Contest;

/// With the table beside it, it just fits on a tablet.
const BOARD_SIDE: f32 = 212.0;

impl HoyleBench {
    pub fn view(&self) -> View<'_, Message> {
        let test = self.test();
        let mood = if test.is_passed() {
            Mood::Good
        } else if self.is_test_over() {
            Mood::Warning
        } else {
            Mood::Tip
        };
        let (board, commented) = match self.person.as_ref().and_then(|person| person.under_way.as_deref()) {
            // Comments on a person's own position would be hints.
            Some(moves) => (self.own_game(moves), None),
            None => (self.replay(), Some(self.shown_moves())),
        };
        let results = test.contests.iter().enumerate().map(|(place, contest)| self.result(place, contest));
        let portrait = characters::of_bundled("hoyle").filter(|_| self.person.is_none());
        let portrait = portrait.map(|own| if test.is_passed() { own.glad() } else { own });
        let score =
            column![notice(mood, strong(test.in_words())).width(Length::Fill), Group::flow(results).gap(Gap::Hair)];
        let head = row![portrait.map(|own| face(own, 64.0)), score.width(Length::Fill)];
        let board = board.gap(Gap::Tight).align_x(Align::Centre).width(BOARD_SIDE);
        let table = advisor_table(test, commented, self.person.is_some());
        let work = column![head, flow![board, table].gap(Gap::Normal).align_y(Align::Start)];
        bench(self.controls(), scrolling(work))
    }

    fn controls(&self) -> Group<'_, Message> {
        let game = &self.test().game;
        let is_person = self.person.is_some();
        let is_small = game.has(Ability::FewPositions);
        let takers = [
            ("Hoyle".to_owned(), !is_person, Message::TakeTest { is_person: false }),
            (say!("you"), is_person, Message::TakeTest { is_person: true }),
        ];
        let games = catalog::usual_games().into_iter().filter(|game| game.advisors.is_some());
        column![
            introduction("Hoyle".to_owned(), if is_person { say!("test-about-person") } else { say!("test-about") }),
            game_choices(games, game, |game| Message::Choose { game, learns: true }),
            (!is_small).then(|| quiet(say!("test-unpassable"))),
            is_small.then(|| labelled(say!("test-taker"), choices(takers))),
            self.actions().push(button(say!("start-again"), Message::Restart)),
            (!is_person).then(|| self.learning()),
        ]
    }

    fn actions(&self) -> Group<'_, Message> {
        if let Some(person) = &self.person {
            let can_begin = person.under_way.is_none() && !self.is_test_over();
            return flow![button(say!("test-next"), can_begin.then_some(Message::NextContest)).primary()];
        }
        if self.running.is_some() {
            return flow![button(say!("pause"), Message::Pause)];
        }
        flow![
            button(say!("test-run"), (!self.is_test_over()).then_some(Message::Run { goes_on: true })).primary(),
            button(say!("test-one"), Message::Run { goes_on: false }),
        ]
    }

    fn learning(&self) -> Group<'_, Message> {
        let flip = Message::Choose { game: self.hoyle.test.game.clone(), learns: !self.hoyle.learns };
        column![
            checkbox(say!("test-learns"), self.hoyle.learns, flip),
            quiet(self.hoyle.test.knowledge_in_words()),
            open_buttons(Message::OpenIn),
            self.edited.is_some().then(|| button(say!("test-take-edited"), Message::TakeEdited))
        ]
    }

    fn own_game(&self, moves: &[Move]) -> Group<'_, Message> {
        let takes_moves = self.running.is_none();
        let board = Board { takes_moves, state: self.board, ..Board::new(&self.test().game, moves) };
        column![heading(say!("your-turn")), board.view(BOARD_SIDE, Message::Board)]
    }

    fn shown_moves(&self) -> &[Move] {
        let contest = self.test().contests.get(self.shown_contest);
        contest.and_then(|contest| contest.moves.get(..self.shown_plies)).unwrap_or_default()
    }

    fn replay(&self) -> Group<'_, Message> {
        let game = &self.test().game;
        let moves = self.shown_moves();
        let board = column![Board::new(game, moves).view(BOARD_SIDE, Message::Board)];
        let Some(contest) = self.test().contests.get(self.shown_contest) else { return board };
        let all = contest.moves.len();
        let caption = column![
            quiet(say!("test-contest", number = self.shown_contest + 1, shown = moves.len(), all = all)),
            steps(moves.len(), all, |plies| Message::Look { contest: self.shown_contest, plies })
        ];
        let gave_up = moves.len() == all && game.rules.position(moves).outcome.is_none();
        board.push(caption.gap(Gap::Zero).align_x(Align::Centre)).push(gave_up.then(|| quiet(say!("test-resigned"))))
    }

    fn result(&self, place: usize, contest: &Contest) -> Button<'_, Message> {
        let sign = match contest.outcome {
            Outcome::Won(winner) if winner == contest.seat => strong("+").tint(Tint::Good),
            Outcome::Won(_) => strong("×").tint(Tint::Bad),
            Outcome::Drawn => strong("=").tint(Tint::Good),
        };
        let look = Message::Look { contest: place, plies: contest.moves.len() };
        Button::new(centred(sign).width(16.0).height(19.0), look)
            .size(ButtonSize::Bare)
            .tone(if place == self.shown_contest { Tone::Chosen } else { Tone::Plain })
            .named(say!("test-result", number = place + 1, result = result_in_words(contest.outcome, contest.seat)))
    }
}
