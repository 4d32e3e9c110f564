//! How a game shows itself.

use super::moves::Move;
use super::notation::Notation;
use super::playthrough::Playthrough;
use super::seat::Seat;
use crate::base::scene::{Layer, Palette, Point, Rect, Size};
use crate::base::text::{Argument, Text, text};

/// A board in its own units.
#[derive(Clone, Debug)]
pub struct BoardPicture {
    pub area: Rect,
    pub layer: Layer,
    /// One for each move of the game that can have a score, legal now or not.
    pub spots: Vec<Spot>,
}

impl BoardPicture {
    pub fn unlabelled(mut self) -> Self {
        self.layer.labels.clear();
        self
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub stands_for: Move,
    /// Where a move begins with picking a piece up, that piece's square.
    pub from: Option<Rect>,
    /// A click in here makes the move.
    pub target: Rect,
    /// Where the move's score is written.
    pub label: Rect,
}

impl Spot {
    /// Among a market's many options there is no room for figures. Each has an upright strip, and its score is a bar.
    pub fn has_bar(&self) -> bool {
        self.label.width > 0.0 && self.label.width == self.target.width && self.label.height > self.label.width
    }
}

/// A cell of the board, for those who cannot see it.
#[derive(Clone, Debug)]
pub struct NamedCell {
    /// Where it is and what it holds, such as "Column 4, row 2: yellow".
    pub name: Text,
    pub area: Rect,
}

impl NamedCell {
    pub fn new(place: impl Into<Argument>, content: Option<Text>, area: Rect) -> Self {
        Self { name: text!("cell-holds", place = place, content = content.unwrap_or(text!("cell-empty"))), area }
    }
}

/// What to show besides the position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    /// A legal move to show as a faint token.
    pub preview: Option<Move>,
    /// How much of its way the last move has still to go, from 1 down to 0.
    pub unfinished: f32,
    /// Where the picture will be shown, for one that lays itself out to fit.
    pub room: Option<Size>,
    /// For a small picture: no room is left around the board for scores and names.
    pub is_bare: bool,
    /// A move of the piece that has been picked up. Where it can go is drawn after all else.
    pub picked: Option<Move>,
    /// The picked move's square is chosen too. The moves that share it, as promotions do, are laid out to choose from.
    pub is_placed: bool,
    /// Seen from the second seat, where a board has sides.
    pub is_turned: bool,
    /// The move before is not marked, where that would distract.
    pub hides_last_move: bool,
    /// In a market, the firm that stands out.
    pub viewer: Option<Seat>,
    /// A market's options are left out, where nobody chooses on the board.
    pub hides_choices: bool,
    /// A market is titled by the rounds that are settled, where the next may not have opened.
    pub looks_back: bool,
    /// A market's round and profits so far are left out, where they stand beside the picture.
    pub hides_head: bool,
}

impl Marks {
    /// The size of a token that is being put down. It swells a little beyond 1 before it settles there.
    pub fn growth(self) -> f32 {
        1.0 + self.unfinished.powi(2) * (1.7 - 2.5 * self.unfinished)
    }
}

pub trait Pictured: Notation {
    /// Draws the position, with the last move outlined and a winning row marked.
    fn picture(&self, state: &Self::State, last: Option<Move>, marks: Marks, palette: &Palette) -> BoardPicture;

    /// For a game in which only the position before shows what the last move took.
    fn picture_after(
        &self,
        _before: &Self::State,
        last: Move,
        state: &Self::State,
        marks: Marks,
        palette: &Palette,
    ) -> BoardPicture {
        self.picture(state, Some(last), marks, palette)
    }

    /// Draws a seat's token. The two must differ in shape as well as in colour.
    fn draw_token(&self, layer: &mut Layer, seat: Seat, centre: Point, radius: f32, palette: &Palette);

    /// The picture's cells, in rows from the top left.
    fn cells(&self, state: &Self::State, marks: Marks) -> Vec<Vec<NamedCell>>;

    /// What a seat's tokens look like, in a word.
    fn look_of(&self, seat: Seat) -> Text;

    /// A word about the position that a beginner would not see, such as a check. Each draw has one that says why.
    fn comment(&self, _state: &Self::State) -> Option<Text> {
        None
    }

    /// What the game calls a seat, such as White, if it has its own word.
    fn side_of(&self, _seat: Seat) -> Option<Text> {
        None
    }

    /// Words for a move whose notation a beginner could not read.
    fn gloss_of(&self, _named: Move) -> Option<Text> {
        None
    }
}

/// [`Pictured`] for callers that are not generic.
pub trait Artist: Send + Sync {
    fn board(&self, moves: &[Move], marks: Marks, palette: &Palette) -> BoardPicture;

    fn token(&self, seat: Seat, area: Rect, palette: &Palette) -> Layer;

    /// See [`Pictured::cells`].
    fn cells_after(&self, moves: &[Move], marks: Marks) -> Vec<Vec<NamedCell>>;

    /// See [`Pictured::look_of`].
    fn token_in_words(&self, seat: Seat) -> Text;

    /// See [`Pictured::comment`].
    fn comment_after(&self, moves: &[Move]) -> Option<Text>;

    /// What the last moves brought, in a game where their names would not say.
    fn recap_after(&self, _moves: &[Move]) -> Option<Text> {
        None
    }

    /// What a move would bring, as far as the mover can tell.
    fn outlook(&self, _moves: &[Move], _candidate: Move) -> Option<Text> {
        None
    }

    /// See [`Pictured::side_of`].
    fn side_of(&self, _seat: Seat) -> Option<Text> {
        None
    }

    /// See [`Pictured::gloss_of`].
    fn gloss_of(&self, _named: Move) -> Option<Text> {
        None
    }
}

impl<G: Pictured> Artist for G {
    fn board(&self, moves: &[Move], marks: Marks, palette: &Palette) -> BoardPicture {
        let playthrough = Playthrough::after(self, moves);
        let preview = marks.preview.filter(|candidate| self.is_legal(playthrough.state(), *candidate));
        let marks = Marks { preview, ..marks };
        match playthrough.state_before().zip(playthrough.moves().last()).filter(|_| !marks.hides_last_move) {
            Some((before, last)) => self.picture_after(before, *last, playthrough.state(), marks, palette),
            None => self.picture(playthrough.state(), None, marks, palette),
        }
    }

    fn token(&self, seat: Seat, area: Rect, palette: &Palette) -> Layer {
        let mut layer = Layer::default();
        self.draw_token(&mut layer, seat, area.centre(), area.width.min(area.height) / 2.0 - 1.0, palette);
        layer
    }

    fn cells_after(&self, moves: &[Move], marks: Marks) -> Vec<Vec<NamedCell>> {
        self.cells(Playthrough::after(self, moves).state(), marks)
    }

    fn token_in_words(&self, seat: Seat) -> Text {
        self.look_of(seat)
    }

    fn comment_after(&self, moves: &[Move]) -> Option<Text> {
        let playthrough = Playthrough::after(self, moves);
        let is_repetition = playthrough.outcome().is_some() && self.outcome(playthrough.state()).is_none();
        if is_repetition { Some(text!("comment-repetition")) } else { self.comment(playthrough.state()) }
    }

    fn side_of(&self, seat: Seat) -> Option<Text> {
        Pictured::side_of(self, seat)
    }

    fn gloss_of(&self, named: Move) -> Option<Text> {
        Pictured::gloss_of(self, named)
    }
}
