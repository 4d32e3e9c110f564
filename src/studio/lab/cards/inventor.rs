//! Inventing a card: paint a small board, see where the card would play, and name it.

use crate::base::scene::{Layer, Outline, Rect, Size};
use crate::base::text::{Text, say};
use crate::engine::game::Seat;
use crate::games::tic_tac_toe::invented::{InventedCard, Square, Squares};
use crate::studio::lab::card_views::{Look, card_view};
use crate::studio::lab::parts::introduction;
use crate::studio::view::{
    Align, Gap, Group, Length, Mood, Picture, Surface, Target, body, card, checkbox, column, field, heading, list_item,
    name_and_about, notice, row,
};
use crate::teach::learn::cards::{
    CardFace, CardSet, NAME_LETTERS, Shelf, boards_that_fit, draw_square, draw_squares, square_area, tidy_name,
};

const BOARD_SIDE: f32 = 290.0;
const MOST_EXAMPLES: usize = 5;

#[derive(Clone, Debug)]
pub enum Message {
    Brush(Square),
    Paint(usize),
    Turns(bool),
    Name(String),
}

pub struct Inventor {
    pub number: u8,
    pub is_new: bool,
    /// With its name as typed.
    draft: InventedCard,
    brush: Square,
    examples: Vec<Squares>,
}

impl Inventor {
    pub fn new(number: u8, cards: &CardSet) -> Self {
        let known = cards.0.get(&number).cloned();
        let is_new = known.is_none();
        let draft = known.unwrap_or(InventedCard { name: String::new(), squares: Squares::default(), turns: true });
        Self { number, is_new, examples: boards_that_fit(&draft), draft, brush: Square::Play }
    }

    pub fn card(&self) -> InventedCard {
        InventedCard { name: tidy_name(&self.draft.name), ..self.draft }
    }

    pub fn objection(&self, shelf: &Shelf) -> Option<Text> {
        shelf.objection_to(self.number, &self.card())
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::Brush(brush) => return self.brush = brush,
            Message::Name(typed) => return self.draft.name = typed.chars().take(NAME_LETTERS).collect(),
            Message::Turns(turns) => self.draft.turns = turns,
            Message::Paint(place) => {
                if let Some(square) = self.draft.squares.get_mut(place) {
                    *square = if *square == self.brush { Square::Any } else { self.brush };
                }
            }
        }
        self.examples = boards_that_fit(&self.draft);
    }

    /// The card as it will look, and its name.
    pub fn naming(&self) -> Group<'_, Message> {
        let preview = card_view(CardFace::invented(self.number, &self.card()), Seat::First, Look::Plain, 160.0);
        let name = field(say!("invent-name"), &self.draft.name, Message::Name).placeholder(say!("invent-name-example"));
        column![
            introduction(say!("invent-card"), say!("invent-about")),
            column![preview].width(Length::Fill).align_x(Align::Centre),
            name.labelled(),
        ]
        .gap(Gap::Wide)
    }

    pub fn painting(&self) -> Group<'_, Message> {
        let brushes = [
            (Square::Play, say!("invent-play-about")),
            (Square::Mine, say!("invent-mine-about")),
            (Square::Theirs, say!("invent-theirs-about")),
            (Square::Empty, say!("invent-empty-about")),
        ]
        .map(|(brush, about)| {
            let content = row![sign(brush), name_and_about(&title_of(brush), &about)];
            list_item(content, brush == self.brush, Message::Brush(brush)).named(title_of(brush))
        });
        let turns = checkbox(say!("invent-turns"), self.draft.turns, Message::Turns(!self.draft.turns));
        let tools = Group::column(brushes).push(turns).gap(Gap::Tight).width(Length::Fill);
        column![
            heading(say!("invent-paint")),
            card(row![self.board(), tools].gap(Gap::Wide).turning()).padding(Gap::Wide, Gap::Wide).width(Length::Fill),
            self.examples(),
        ]
        .gap(Gap::Wide)
    }

    fn board(&self) -> Picture<'_, Message> {
        let squares = self.draft.squares;
        let area = |size: Size| {
            let side = size.width.min(size.height) - 4.0;
            Rect::around(Rect::of_size(size).centre(), side, side)
        };
        let draw = move |Surface { size, palette, hover, .. }| {
            let mut layer = Layer::default();
            let mut areas = (0..9).map(|place| square_area(area(size), place));
            if let Some(square) = areas.find(|square| hover.is_some_and(|at| square.contains(at))) {
                layer.fill(Outline::rounded(square.grown(-4.0), 10.0), palette.tint(palette.accent));
            }
            draw_squares(&mut layer, &squares, Seat::First, area(size), palette);
            layer.into()
        };
        let targets = move |size| {
            let target = |(place, square): (usize, Square)| {
                let name = say!("move-in-tic-tac-toe", name = place + 1);
                let target = Target::new(name, square_area(area(size), place), Message::Paint(place));
                Target { value: Some(title_of(square)), ..target }
            };
            squares.into_iter().enumerate().map(target).collect()
        };
        Picture::new(BOARD_SIDE, BOARD_SIDE, draw).named(say!("invent-board")).targets(targets)
    }

    fn examples(&self) -> Group<'_, Message> {
        if self.examples.is_empty() && self.draft.squares.contains(&Square::Play) {
            return notice(Mood::Warning, body(say!("invent-never-fits"))).width(Length::Fill);
        }
        // Until the card plays anywhere, empty boards show where the examples will come.
        let examples = if self.examples.is_empty() { &[[Square::Any; 9]; MOST_EXAMPLES] } else { &self.examples[..] };
        let boards = examples.iter().take(MOST_EXAMPLES).map(|squares| {
            card(Picture::new(110.0, 110.0, move |Surface { size, palette, .. }| {
                let mut layer = Layer::default();
                draw_squares(&mut layer, squares, Seat::First, Rect::of_size(size).grown(-2.0), palette);
                layer.into()
            }))
        });
        column![heading(say!("invent-examples")), Group::flow(boards)]
    }
}

fn title_of(square: Square) -> String {
    match square {
        Square::Any => say!("invent-any"),
        Square::Mine => say!("invent-mine"),
        Square::Theirs => say!("invent-theirs"),
        Square::Empty => say!("invent-empty"),
        Square::Play => say!("invent-play"),
    }
}

fn sign<'a>(square: Square) -> Picture<'a, Message> {
    Picture::new(40.0, 40.0, move |Surface { size, palette, .. }| {
        let mut layer = Layer::default();
        layer.fill(Outline::rounded(Rect::of_size(size), 8.0), palette.ground);
        draw_square(&mut layer, square, Seat::First, Rect::of_size(size), palette);
        layer.into()
    })
}
