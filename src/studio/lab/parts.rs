//! What the benches have in common.

use std::sync::Arc;

use crate::base::chart::LineChart;
use crate::base::scene::{Placement, Rect, Scene};
use crate::base::text::say;
use crate::engine::game::{Marks, Move, Outcome, Seat};
use crate::engine::strategy::Document;
use crate::games::catalog::AnyGame;
use crate::studio::reply::Reply;
use crate::studio::request::{Intent, Request, Screen};
use crate::studio::view::{
    Frame, Gap, Group, Length, Mood, Picture, Surface, View, body, button, card, choices, column, flow, labelled,
    scrolling, split, title,
};
use crate::teach::learn::Opponent;

/// Controls on the left, and the work on the right.
pub fn bench<'a, M: 'a>(controls: Group<'a, M>, work: impl Into<View<'a, M>>) -> View<'a, M> {
    let work = column![work.into()].padding(Gap::Wide, Gap::Wide).width(Length::Fill).height(Length::Fill);
    split(work).panel_before(say!("panel-controls"), scrolling(controls.gap(Gap::Wide)), 300.0).into()
}

/// What a bench is for, under its name.
pub fn introduction<'a, M>(name: String, about: String) -> Group<'a, M> {
    column![title(name), body(about)].gap(Gap::Tight)
}

/// On the ground of a notice, without its sign.
pub fn highlighted<M>(mood: Mood, group: Group<'_, M>) -> Group<'_, M> {
    Group { frame: Some(Frame::Notice(mood)), ..group }
}

pub fn game_choices<'a, M>(
    games: impl Iterator<Item = AnyGame>,
    chosen: &AnyGame,
    choose: fn(AnyGame) -> M,
) -> Group<'a, M> {
    let options = games.map(|game| (game.title().to_string(), game == *chosen, choose(game)));
    labelled(say!("which-game"), choices(options))
}

pub fn opponents() -> [(Opponent, String); 3] {
    [
        (Opponent::Random, say!("sparring-random")),
        (Opponent::Watchful, say!("sparring-watchful")),
        (Opponent::Perfect, say!("sparring-perfect")),
    ]
}

pub fn small_board<'a, M>(game: &AnyGame, moves: Vec<Move>, side: f32) -> Picture<'a, M> {
    let name = if moves.is_empty() {
        say!("lab-board-empty")
    } else {
        say!("lab-board-after", moves = game.rules.names(&moves).join(" "))
    };
    let game = game.clone();
    let draw = move |Surface { size, palette, .. }| {
        let board = game.artist.board(&moves, Marks { is_bare: true, ..Marks::default() }, palette).unlabelled();
        Scene::from(board.layer).placed(Placement::into_area(board.area, Rect::of_size(size)))
    };
    Picture::new(side, side, draw).named(name)
}

pub fn chart<'a, M>(name: String, chart: LineChart, height: impl Into<Length>) -> Group<'a, M> {
    card(
        Picture::new(Length::Fill, height, move |surface| chart.draw(surface.size, surface.palette).into()).named(name),
    )
}

pub fn result_in_words(outcome: Outcome, seat: Seat) -> String {
    match outcome {
        Outcome::Won(winner) if winner == seat => say!("result-win"),
        Outcome::Won(_) => say!("result-loss"),
        Outcome::Drawn => say!("result-draw"),
    }
}

/// What was learned is an ordinary strategy, to be saved, asked why and entered in a tournament from there.
pub fn open_buttons<'a, M>(open_in: fn(Screen) -> M) -> Group<'a, M> {
    flow![button(say!("open-in-build"), open_in(Screen::Build)), button(say!("play-against-it"), open_in(Screen::Play))]
}

/// `seat` is the one that it has learned to play in.
pub fn open_learned<M>(document: Document, screen: Screen, seat: Seat) -> Reply<M> {
    Request::Do(Intent::OpenLearned(Arc::new(document), screen, seat)).into()
}
