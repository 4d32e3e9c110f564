//! What Play keeps, and what follows from that.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::coaching::Coaching;
use super::message::Occupant;
use super::opponents::{Entry, SetGame};
use crate::arena::analysis::closest_rule::ClosestRule;
use crate::arena::analysis::review::Review;
use crate::arena::analysis::story::Story;
use crate::arena::workshop::{Group, Listed};
use crate::base::chance::Seed;
use crate::base::face::Face;
use crate::base::text::Text;
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::player::{Decision, PlayerSpec};
use crate::engine::strategy::Document;
use crate::games::catalog::AnyGame;
use crate::studio::board::BoardState;
use crate::studio::face_picker;
use crate::studio::game_in_progress::{GameInProgress, MachineOpinion};
use crate::studio::running::{Running, Ticker};

pub struct Play {
    pub game: AnyGame,
    /// The seat for which the list of players is open.
    pub choosing: Option<Seat>,
    /// The team's, for a person who plays, and for its strategies that have none.
    pub own_face: Face,
    pub(super) roster: Vec<Listed>,
    pub(super) entries: Vec<Entry>,
    pub(super) set: Option<Set>,
    pub(super) guest: Option<Guest>,
    /// One for each of the game's seats.
    pub(super) seats: Vec<Occupant>,
    pub(super) draft: Option<Draft>,
    pub(super) current: GameInProgress,
    pub(super) board: BoardState,
    /// While an earlier position is shown: how many moves led to it.
    pub(super) looking_back: Option<usize>,

    pub(super) thinking: Option<Thinking>,
    /// The host has dropped a machine's work, so the game waits until the user tries again.
    pub(super) is_stalled: bool,
    /// Counts the turns that have begun, so that an answer to an earlier one can be told.
    pub(super) requests: u64,
    /// Two machines wait after a move is taken back, or they would make it again at once.
    pub(super) is_paused: bool,
    pub(super) seed: Seed,

    /// The search for a finished game's turning point.
    pub(super) reviewing: Option<Running>,
    pub(super) story: Option<Story>,
    /// By perfect play, in a game that has a solver. It follows the story, and can take long.
    pub(super) review: Option<Review>,
    pub(super) finding_rules: Option<Running>,
    /// After a market, for each person.
    pub(super) closest_rules: Vec<(Seat, ClosestRule)>,
    pub(super) ticker: Ticker,
    pub(super) coaching: Coaching,
}

pub(super) struct Set {
    /// As it was set.
    pub game: SetGame,
    pub opponent: Listed,
    /// The user's own game, which comes back afterwards.
    pub put_aside: SavedGame,
}

/// A strategy that has come in a link.
pub(super) struct Guest {
    pub saved: SavedGuest,
    pub document: Arc<Document>,
    pub listed: Listed,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct SavedGuest {
    /// As the link held it.
    pub(super) yaml: Arc<str>,
    /// The user's own game, which comes back afterwards.
    pub(super) put_aside: Box<SavedGame>,
}

/// A game as a host can store it. It holds no seed and no sealed move.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct SavedGame {
    /// Its full name.
    pub game: String,
    pub moves: String,
    pub(super) seats: Vec<Occupant>,
    pub(super) is_paused: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guest: Option<SavedGuest>,
}

/// The options that a person has set in a market, by their places.
pub(super) struct Draft {
    pub seat: Seat,
    pub options: Vec<usize>,
}

/// A machine's turn. It moves once it has decided and its pause is over, whichever comes later.
pub(super) struct Thinking {
    pub machine: PlayerSpec,
    pub running: Running,
    pub decision: Option<Result<Decision, Text>>,
    pub is_pause_over: bool,
}

impl Play {
    pub fn new(game: &AnyGame, seed: Seed) -> Self {
        let mut play = Self {
            game: game.clone(),
            choosing: None,
            own_face: face_picker::SUGGESTED,
            roster: Vec::new(),
            entries: Vec::new(),
            set: None,
            guest: None,
            seats: Vec::new(),
            draft: None,
            current: GameInProgress::new(game),
            board: BoardState::default(),
            looking_back: None,
            thinking: None,
            is_stalled: false,
            requests: 0,
            is_paused: false,
            seed,
            reviewing: None,
            story: None,
            review: None,
            finding_rules: None,
            closest_rules: Vec::new(),
            ticker: Ticker::default(),
            coaching: Coaching::default(),
        };
        play.fit_seats();
        play
    }

    pub(super) fn all_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::up_to(self.seats.len())
    }

    pub(super) fn has_many_firms(&self) -> bool {
        self.seats.len() > 2
    }

    /// `None` for a person. If a seat's strategy is gone, the weakest bundled one steps in.
    pub(super) fn machine_in(&self, seat: Seat) -> Option<&Listed> {
        let found = match &self.seats[seat.index()] {
            Occupant::Person => return None,
            _ if self.set.is_some() => self.set.as_ref().map(|set| &set.opponent),
            Occupant::Entry(_) => self.entry_in(seat).map(|entry| &entry.listed),
            Occupant::Guest => self.guest.as_ref().map(|guest| &guest.listed),
            Occupant::Edited => self.roster.iter().find(|listed| listed.is_edited),
            Occupant::Listed(file) => self.roster.iter().find(|listed| listed.candidate.file == *file),
        };
        found.or_else(|| self.roster.iter().find(|listed| listed.group == Group::Bundled))
    }

    pub(super) fn entry_in(&self, seat: Seat) -> Option<&Entry> {
        self.entries.iter().find(|entry| self.seats[seat.index()] == Occupant::Entry(entry.id))
    }

    /// Whether nothing may be shown of how the seat's machine thinks. In a set game, that would be advice.
    pub(super) fn is_secret(&self, seat: Seat) -> bool {
        self.set.is_some() || self.entry_in(seat).is_some_and(|entry| entry.is_secret)
    }

    /// In a market, working the rival's rule out is half the game, and a name such as "Undercutter" would tell it.
    pub(super) fn is_hidden_rival(&self, seat: Seat) -> bool {
        matches!(self.seats[seat.index()], Occupant::Listed(_))
            && self.game.market().is_some()
            && self.has_person()
            && !self.current.is_over()
    }

    pub(super) fn has_person(&self) -> bool {
        self.seats.contains(&Occupant::Person)
    }

    /// The seat of a person who plays against machines alone.
    pub(super) fn lone_person(&self) -> Option<Seat> {
        let mut people = self.all_seats().filter(|seat| self.machine_in(*seat).is_none());
        people.next().filter(|_| people.next().is_none())
    }

    pub(super) fn awaits_person(&self) -> bool {
        let shows_another_position = self.looking_back.is_some() || self.coaching.film.is_some();
        !shows_another_position && !self.current.is_over() && self.machine_in(self.current.mover()).is_none()
    }

    pub(super) fn shown_plies(&self) -> usize {
        self.looking_back.unwrap_or(self.current.moves().len())
    }

    /// The moves that are shown, as far as everyone may know them.
    pub(super) fn open_moves(&self) -> &[Move] {
        self.current.open_moves(self.shown_plies())
    }

    /// Behind the latest of the open moves that a machine made, unless that is a hidden rival.
    pub(super) fn last_opinion(&self) -> Option<&MachineOpinion> {
        let movers = self.game.rules.movers(self.open_moves());
        let is_open = |ply: usize| movers.get(ply).is_some_and(|mover| !self.is_hidden_rival(*mover));
        self.current.opinions().iter().rfind(|opinion| is_open(opinion.ply))
    }

    /// Whether Build can show the reasons for the move with this ply.
    pub(super) fn can_explain(&self, ply: usize) -> bool {
        self.current.opinion_at(ply).is_some_and(|opinion| matches!(opinion.machine, PlayerSpec::Graph(_)))
    }

    /// Drawn anew for each turn, or taking a move back would show the future.
    pub(super) fn luck(&self) -> Seed {
        self.seed.with_text("luck").with(self.requests)
    }

    /// For a machine's own chance, at the turn after so many moves.
    pub(super) fn seed_at(&self, ply: usize) -> Seed {
        self.seed.with(ply as u64)
    }

    pub(super) fn show_move_arriving(&mut self) {
        let has_person_won =
            matches!(self.current.outcome(), Some(Outcome::Won(seat)) if self.machine_in(seat).is_none());
        self.board = if self.looking_back.is_some() {
            BoardState::default()
        } else if has_person_won && self.game.market().is_none() {
            BoardState::celebrating()
        } else {
            BoardState::arriving()
        };
    }
}
