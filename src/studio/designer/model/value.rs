//! What fills a blank in a rule's sentence: its words, and what could stand there instead.

use super::rule::{Idea, sides_of};
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::games::defined::definition::{
    Area, Board, Capture, Colour, Directions, Effect, Forcing, Kind, Part, Passing, Region, Rulebook, Verdict, word_for,
};
use crate::games::defined::sentences;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Idea(Idea),
    Added(Kind),
    /// `None` is any kind, as in the next.
    Mover(Option<Kind>),
    Counted {
        kind: Option<Kind>,
        is_one: bool,
    },
    Directions(Directions),
    Capture(Capture),
    Again(bool),
    /// With its place among the rule's areas.
    Area(usize, Area),
    Effect(Effect),
    Player(Option<Seat>),
    Verdict(Verdict),
    Number(Count, u16),
    Forcing(Forcing),
    Passing(Passing),
}

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    Line,
    /// That arrive, or are captured.
    Pieces,
    Left,
    /// 0 sets no limit.
    InHand,
    Plies,
}

impl Count {
    /// As a file allows.
    pub fn range(self) -> std::ops::RangeInclusive<u16> {
        match self {
            Self::Line => 2..=Board::LARGEST.into(),
            Self::Pieces => 1..=u8::MAX.into(),
            Self::Left | Self::InHand => 0..=u8::MAX.into(),
            Self::Plies => 2..=Rulebook::MOST_LONGEST,
        }
    }

    fn usual(self) -> &'static [u16] {
        match self {
            Self::Line => &[3, 4, 5, 6],
            Self::Pieces => &[1, 2, 3, 5, 10],
            Self::Left => &[0, 1, 2, 3],
            Self::InHand => &[0, 3, 4, 6, 9, 12],
            Self::Plies => &[20, 50, 100, Rulebook::USUAL_LONGEST, Rulebook::MOST_LONGEST],
        }
    }
}

impl Value {
    /// They fit into the sentence.
    pub fn words(&self) -> String {
        let kind_word = |kind: Option<Kind>| kind.map_or("any", |kind| word_for(&Kind::WORDS, kind));
        let yes_or_no = |holds: bool| if holds { "yes" } else { "no" };
        match self {
            Self::Idea(idea) => say!("design-idea-words", idea = idea.word()),
            Self::Added(kind) => say!("design-added", kind = kind_word(Some(*kind))),
            Self::Mover(kind) => say!("design-mover", kind = kind_word(*kind)),
            Self::Counted { kind, is_one } => {
                say!("design-counted", kind = kind_word(*kind), single = yes_or_no(*is_one))
            }
            Self::Directions(set) if set.words().len() > 2 => say!("design-some-directions"),
            Self::Directions(set) => sentences::directions(*set).to_string(),
            Self::Capture(capture) => say!("design-capture", capture = word_for(&Capture::WORDS, *capture)),
            Self::Again(again) => say!("design-again", again = yes_or_no(*again)),
            Self::Area(_, area) if *area == Area::of(Region::Everywhere) => say!("design-any-cell"),
            Self::Area(_, area) if area.0.len() > 3 => say!("design-marked-cells"),
            Self::Area(_, area) => sentences::area(area).to_string(),
            Self::Effect(effect) => say!("design-effect", effect = word_for(&Effect::WORDS, *effect)),
            Self::Player(seat) => say!("design-player", seat = seat.map_or(0, |seat| seat.index() + 1)),
            Self::Verdict(verdict) => say!("design-verdict", verdict = word_for(&Verdict::WORDS, *verdict)),
            Self::Number(Count::InHand, 0) => say!("design-no-limit"),
            Self::Number(_, number) => number.to_string(),
            Self::Forcing(forcing) => say!("design-forcing-words", forcing = word_for(&Forcing::WORDS, *forcing)),
            Self::Passing(passing) => say!("design-passing-words", passing = word_for(&Passing::WORDS, *passing)),
        }
    }

    /// Numbers, directions and areas have only the usual ones here, and controls of their own for the rest.
    pub fn options(&self, board: &Board) -> Vec<Self> {
        let kinds = || [None].into_iter().chain(Kind::ALL.map(Some));
        match self {
            Self::Idea(idea) => idea.list().ideas().into_iter().map(Self::Idea).collect(),
            Self::Added(_) => Kind::ALL.map(Self::Added).to_vec(),
            Self::Mover(_) => kinds().map(Self::Mover).collect(),
            Self::Counted { is_one, .. } => kinds().map(|kind| Self::Counted { kind, is_one: *is_one }).collect(),
            Self::Directions(_) => usual_directions(board).into_iter().map(Self::Directions).collect(),
            Self::Capture(_) => Capture::WORDS.map(|(_, capture)| Self::Capture(capture)).to_vec(),
            Self::Again(_) => [false, true].map(Self::Again).to_vec(),
            Self::Area(place, _) => usual_areas(board).into_iter().map(|area| Self::Area(*place, area)).collect(),
            Self::Effect(_) => Effect::WORDS.map(|(_, effect)| Self::Effect(effect)).to_vec(),
            Self::Player(_) => [None, Some(Seat::First), Some(Seat::Second)].map(Self::Player).to_vec(),
            Self::Verdict(_) => Verdict::WORDS.map(|(_, verdict)| Self::Verdict(verdict)).to_vec(),
            Self::Number(count, _) => count.usual().iter().map(|number| Self::Number(*count, *number)).collect(),
            Self::Forcing(_) => Forcing::WORDS.map(|(_, forcing)| Self::Forcing(forcing)).to_vec(),
            Self::Passing(_) => Passing::WORDS.map(|(_, passing)| Self::Passing(passing)).to_vec(),
        }
    }
}

fn usual_directions(board: &Board) -> Vec<Directions> {
    let usual: &[&str] = if board.shape.has_hexagons() {
        &["all", "forward", "sideways"]
    } else {
        &["all", "straight", "diagonal", "forward", "forward-diagonal", "sideways"]
    };
    Directions::WORDS.into_iter().filter(|(word, _)| usual.contains(word)).map(|(_, set)| set).collect()
}

fn usual_areas(board: &Board) -> Vec<Area> {
    use Region::{Centre, Corners, Edge, Everywhere, FarRow, HomeRows};
    let regions = [Everywhere, Centre, Corners, Edge, FarRow, HomeRows(1), HomeRows(2)];
    let mut areas: Vec<Area> = regions.iter().chain(sides_of(board.shape)).map(|region| Area::of(*region)).collect();
    if !board.shape.has_hexagons() {
        areas.extend(
            [Colour::Dark, Colour::Light].map(|colour| Area(vec![Part { region: Everywhere, colour: Some(colour) }])),
        );
    }
    areas
}
