//! How a duel looks: the board between the two decks, and the ten results below.

use super::bench::{DuelBench, Message};
use crate::base::face::Face;
use crate::base::scene::celebration::confetti;
use crate::base::scene::{Align as LabelAlign, Font, Layer, Outline, Rect};
use crate::base::text::say;
use crate::engine::game::{Outcome, Seat};
use crate::games::tic_tac_toe::TicTacToe;
use crate::studio::board::{Board, token};
use crate::studio::lab::card_views::{Look, card_view, pile_in_play};
use crate::studio::lab::parts::{bench, introduction, small_board};
use crate::studio::view::{
    Align, Button, ButtonSize, Gap, Group, Icon, Length, Mood, Picture, Surface, Tone, TypeSize, View, button, card,
    choices, column, face, flow, heading, labelled, notice, quiet, row, scrolling, small, strong, tool,
};
use crate::teach::learn::any_game;
use crate::teach::learn::cards::{CardFace, GAMES_IN_DUEL};

const CARD_WIDTH: f32 = 84.0;
const RESULT_SIDE: f32 = 52.0;

impl DuelBench {
    pub fn view(&self) -> View<'_, Message> {
        let table = row![self.side_view(Seat::First), self.table(), self.side_view(Seat::Second)];
        let passed = Seat::BOTH.into_iter().filter(|seat| self.has_passed(*seat)).map(|seat| {
            notice(Mood::Good, strong(say!("duel-passed", name = &self.side(seat).name))).width(Length::Fill)
        });
        let results = Group::flow((0..GAMES_IN_DUEL).map(|game| self.result(game))).gap(Gap::Tight);
        let work = column![results.align_y(Align::Start)].extend(passed).push(table.align_y(Align::Start).turning());
        bench(self.controls(), scrolling(work.gap(Gap::Wide)))
    }

    fn controls(&self) -> Group<'_, Message> {
        let seats = [(Seat::First, say!("duel-crosses")), (Seat::Second, say!("duel-circles"))].map(|(seat, name)| {
            let options = self.contestants.iter().enumerate().map(|(place, deck)| {
                (deck.name.clone(), place == self.seated[seat.index()], Message::Seat(seat, place))
            });
            labelled(name, choices(options))
        });
        column![introduction(say!("lab-duel"), say!("duel-about"))]
            .extend(seats)
            .push(flow![button(say!("swap-seats"), Message::Swap), button(say!("start-again"), Message::Restart)])
    }

    fn is_game_over(&self) -> bool {
        self.steps == self.all_steps()
    }

    fn outcome_in_words(&self, outcome: Outcome) -> String {
        outcome.winner().map_or(say!("draw"), |winner| say!("wins", name = &self.side(winner).name))
    }

    fn table(&self) -> Group<'_, Message> {
        let game = self.game();
        let moves = &game.moves[..self.steps.min(game.moves.len())];
        let state = if self.is_game_over() {
            self.outcome_in_words(game.outcome)
        } else {
            say!("duel-game", number = self.shown + 1, all = GAMES_IN_DUEL)
        };
        let board = Board { state: self.board, ..Board::new(&any_game(TicTacToe::Usual), moves) };
        let has_more = self.finished < GAMES_IN_DUEL;
        let step = if self.is_game_over() {
            button(say!("test-next"), has_more.then_some(Message::Step))
        } else {
            button(say!("duel-step"), Message::Step)
        };
        let party = self.celebration.map(|animation| {
            let draw = |Surface { size, palette, unfinished, .. }| confetti(Rect::of_size(size), unfinished, palette);
            Picture::new(Length::Fill, Length::Fill, move |surface| draw(surface).into()).animation(Some(animation))
        });
        column![
            heading(state).align(Align::Centre),
            View::Layers(vec![board.view(280.0, |_| Message::Nothing), party.into()]),
            row![tool(Icon::Back, say!("replay-back"), self.steps.checked_sub(1).map(Message::Wind)), step.primary()],
            button(say!("duel-all"), has_more.then_some(Message::PlayAll)),
        ]
        .align_x(Align::Centre)
        .width(284.0)
    }

    /// With the pile of its latest turn.
    fn side_view(&self, seat: Seat) -> Group<'_, Message> {
        let side = self.side(seat);
        let game = self.game();
        let latest_ply = (0..self.steps).rfind(|ply| ply % 2 == seat.index());
        let pile = match latest_ply {
            Some(ply) => pile_in_play(&side.deck, &side.cards, &game.moves[..ply], CARD_WIDTH),
            None => Group::flow(side.deck.0[0].iter().map(|card| {
                card_view(CardFace::of(*card, &side.cards), seat, Look::Plain, CARD_WIDTH)
                    .named(side.cards.title(*card))
            })),
        };
        let turn = latest_ply.unwrap_or(0) / 2 + 1;
        let is_stuck = self.is_game_over() && game.stuck == Some(seat);
        let portrait = match game.outcome.winner().filter(|_| self.is_game_over()) {
            Some(winner) if winner == seat => Face::of_name(&side.name).glad(),
            Some(_) => Face::of_name(&side.name).sad(),
            None => Face::of_name(&side.name),
        };
        let wins = strong(self.wins(seat)).size(TypeSize::Huge);
        let content = column![
            row![face(portrait, 72.0), wins].gap(Gap::Wide),
            row![token(&any_game(TicTacToe::Usual), seat, 20.0), heading(&side.name)].gap(Gap::Snug),
            View::Divider,
            quiet(say!("deck-turn", turn = turn)),
            pile,
            is_stuck.then(|| notice(Mood::Warning, small(say!("deck-stuck", turn = turn)))),
        ];
        card(content.align_x(Align::Centre).width(Length::Fill)).width(Length::Fill)
    }

    fn result(&self, place: usize) -> View<'_, Message> {
        let Some(game) = self.games[..self.finished].get(place) else { return unplayed(place + 1).into() };
        let rules = any_game(TicTacToe::Usual);
        let sign = match game.outcome.winner() {
            Some(winner) => token(&rules, winner, 18.0),
            None => strong("=").into(),
        };
        let content = column![small_board(&rules, game.moves.clone(), RESULT_SIDE), row![sign].height(20.0)];
        Button::new(content.gap(Gap::Hair).align_x(Align::Centre), Message::Look(place))
            .size(ButtonSize::Bare)
            .tone(if place == self.shown { Tone::Chosen } else { Tone::Quiet })
            .named(say!("test-result", number = place + 1, result = self.outcome_in_words(game.outcome)))
            .into()
    }
}

/// As large as a result, so that nothing moves when a game ends.
fn unplayed<'a>(number: usize) -> Picture<'a, Message> {
    Picture::new(RESULT_SIDE + 8.0, RESULT_SIDE + 30.0, move |Surface { size, palette, .. }| {
        let area = Rect::of_size(size).grown(-2.0);
        let mut layer = Layer::default();
        layer.dash(Outline::rounded(area, 10.0), palette.muted.faded(0.6), 1.5);
        layer.label(number.to_string(), area.centre(), LabelAlign::Centre, Font::bold(18.0), palette.muted);
        layer.into()
    })
}
