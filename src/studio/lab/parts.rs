//! What the benches have in common.

use std::sync::Arc;

use iced::widget::{Column, Row, container, row};
use iced::{Center, Element, Fill};

use crate::base::chart::LineChart;
use crate::base::scene::{Placement, Rect, Scene};
use crate::base::text::say;
use crate::engine::game::{Marks, Move, Seat};
use crate::engine::strategy::Document;
use crate::games::catalog::AnyGame;
use crate::studio::reply::Reply;
use crate::studio::request::{Intent, Request, Screen};
use crate::teach::learn::Opponent;
use crate::window::look::{self, GAP, TIGHT, WIDE};
use crate::window::old::{Icon, Picture, Press, Tone, body, button, choices, labelled, panel, rule_down, scrolling};

/// Controls on the left, and the work on the right.
pub fn bench<'a, M: 'a>(controls: Column<'a, M>, work: impl Into<Element<'a, M>>) -> Element<'a, M> {
    row![
        panel(scrolling(controls.spacing(GAP + 4.0)), 300),
        rule_down(),
        container(work).padding(WIDE - 2.0).width(Fill).height(Fill)
    ]
    .into()
}

pub fn buttons<'a, M: 'a>(buttons: Row<'a, M>) -> Element<'a, M> {
    buttons.spacing(TIGHT + 2.0).wrap().into()
}

pub fn switch<'a, M: Clone + 'a>(label: String, is_on: bool, flip: M) -> Element<'a, M> {
    let face = row![if is_on { Icon::Ticked } else { Icon::Unticked }.view(), body(label)].spacing(GAP).align_y(Center);
    Press::new(face, Some(flip)).tone(Tone::Quiet).padding([2, 2]).into()
}

pub fn game_chips<'a, M: Clone + 'a>(
    games: impl Iterator<Item = &'static AnyGame>,
    chosen: &AnyGame,
    choose: fn(AnyGame) -> M,
) -> Element<'a, M> {
    labelled(
        say!("which-game"),
        choices(games.map(|game| (game.title().to_string(), game == chosen, choose(game.clone())))),
    )
    .into()
}

pub fn opponent_chips<'a, M: Clone + 'a>(chosen: Opponent, choose: impl Fn(Opponent) -> M) -> Element<'a, M> {
    let all = [
        (Opponent::Random, say!("sparring-random")),
        (Opponent::Watchful, say!("sparring-watchful")),
        (Opponent::Perfect, say!("sparring-perfect")),
    ];
    labelled(say!("opponent"), choices(all.map(|(opponent, name)| (name, opponent == chosen, choose(opponent))))).into()
}

pub fn small_board<'a, M: 'a>(game: &AnyGame, moves: Vec<Move>, side: f32) -> Element<'a, M> {
    let game = game.clone();
    let draw = move |size, palette: &_, _| {
        let board = game.artist.board(&moves, Marks { is_bare: true, ..Marks::default() }, palette).unlabelled();
        Scene::from(board.layer).placed(Placement::into_area(board.area, Rect::of_size(size)))
    };
    Picture::new(side, side, draw).into()
}

pub fn card<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> container::Container<'a, M> {
    container(content).padding(GAP).style(look::card)
}

pub fn chart<'a, M: 'a>(course: LineChart, height: f32) -> Element<'a, M> {
    card(Picture::new(Fill, height, move |size, palette, _| course.draw(size, palette).into())).into()
}

/// What was learned is an ordinary strategy, to be saved, asked why and entered in a tournament from there.
pub fn keep_buttons<'a, M: Clone + 'a>(keep: fn(Screen) -> M) -> Element<'a, M> {
    buttons(row![
        button(say!("open-in-build"), keep(Screen::Build)),
        button(say!("play-against-it"), keep(Screen::Play))
    ])
}

/// `seat` is the one that it has learned to play in.
pub fn keep<M>(document: Document, then: Screen, seat: Seat) -> Reply<M> {
    Request::Do(Intent::OpenLearned(Arc::new(document), then, seat)).into()
}
