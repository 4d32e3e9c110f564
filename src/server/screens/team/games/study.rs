//! A team in the learning study. The class holds its game, and each of the team's pages can only add to that.

use std::sync::Arc;
use std::time::Instant;

use super::stopwatch::Stopwatch;
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::games::catalog;
use crate::server::class::{ADVISED_PHASE, Class, Study, StudyGame, TeamId};
use crate::server::refusal::Refusal;
use crate::server::state::ServerState;
use crate::studio::play::SetGame;
use crate::studio::request::Request;
use crate::studio::shell::{self, Studio};
use crate::studio::view::{Gap, Length, Mood, View, body, button, notice, row};

/// The study's number from 1, and that of the game in it from 0.
type Number = (usize, usize);

pub struct Participant {
    state: Arc<ServerState>,
    team: TeamId,
    /// The game as the class had it when this page last looked.
    known: Option<SetGame>,
    stopwatch: Stopwatch,
}

impl Participant {
    pub fn new(state: Arc<ServerState>, team: TeamId) -> Self {
        Self { state, team, known: None, stopwatch: Stopwatch::default() }
    }

    /// Stores a move that was made in Play, and then brings Play to the game as the class has it.
    pub fn watch(&mut self, studio: &mut Studio) {
        let shown = studio.play().set_game();
        if let (Some(shown), Some(known)) = (&shown, &self.known)
            && shown.moves != known.moves
        {
            let milliseconds = self.stopwatch.take_milliseconds(Instant::now());
            let stored = self.state.change_blocking(|class, _| add_moves(class, self.team, known, shown, milliseconds));
            if let Err(refusal) = stored {
                studio.send(shell::Message::Request(Request::Tell(Mood::Warning, refusal.message().to_string())));
            }
        }
        let class = self.state.snapshot().class;
        let number = match &shown {
            Some(shown) if class.open_study().is_some() && shown.number.0 == class.studies.len() => Some(shown.number),
            _ if studio.shows_play() => next_number(&class, self.team),
            _ => None,
        };
        self.show(number.and_then(|number| self.game(&class, number)), studio);
    }

    pub fn leave(&mut self, number: Number, studio: &mut Studio) {
        if self.known.as_ref().is_some_and(|known| known.number == number) {
            let class = self.state.snapshot().class;
            self.show(next_number(&class, self.team).and_then(|next| self.game(&class, next)), studio);
        }
    }

    fn show(&mut self, wanted: Option<SetGame>, studio: &mut Studio) {
        match (studio.play().set_game(), &wanted) {
            (Some(shown), Some(wanted)) if shown.number == wanted.number && shown.moves == wanted.moves => {}
            (_, Some(wanted)) => {
                self.stopwatch = Stopwatch::default();
                studio.begin_set_game(wanted.clone());
            }
            (Some(_), None) => studio.end_set_game(),
            (None, None) => {}
        }
        // From when the person first sees the position, but for the leader's pauses.
        if self.state.room.is_paused() {
            self.stopwatch.stop(Instant::now());
        } else if let Some(set) = wanted.as_ref().filter(|_| studio.shows_play())
            && set.game.rules.position(&set.moves).mover == set.person
        {
            self.stopwatch.run(Instant::now());
        }
        self.known = wanted;
    }

    /// As far as it has come.
    fn game(&self, class: &Class, number: Number) -> Option<SetGame> {
        let study = class.open_study()?;
        let game = match &self.known {
            Some(known) if known.number.0 == number.0 => known.game.clone(),
            _ => catalog::game(&study.game).ok()?,
        };
        Some(SetGame {
            number,
            opponent: game.levels().into_iter().find(|level| level.name() == study.opponent)?,
            person: if number.1.is_multiple_of(2) { Seat::First } else { Seat::Second },
            seed: self.state.study_seed.with(self.team.into()).with(number.0 as u64).with(number.1 as u64),
            allows_coach: study.phase_of(number.1) == ADVISED_PHASE,
            moves: game.rules.read_moves(study.progress_in(self.team, number.1).0).unwrap_or_default(),
            game,
        })
    }

    /// `go` leads to Play, and `leave` on from a game that is over.
    pub fn banner<'a, M: 'a>(&self, studio: &Studio, go: M, leave: fn(Number) -> M) -> View<'a, M> {
        let class = self.state.snapshot().class;
        let Some(study) = class.open_study() else { return View::Nothing };
        let next = study.next_game(self.team);
        let shown = self.known.as_ref().map(|known| known.number).filter(|_| studio.shows_play());
        let (words, action) = match (shown, next) {
            (Some((_, game)), _) if Some(game) == next => (progress(study, game), None),
            (Some(over), Some(_)) => (progress(study, over.1), Some((say!("study-next"), leave(over)))),
            (Some(over), None) => (say!("study-thanks"), Some((say!("study-leave"), leave(over)))),
            (None, Some(game)) => (progress(study, game), Some((say!("study-go"), go))),
            (None, None) => return View::Nothing,
        };
        let action = action.map(|(name, message)| button(name, message).primary().small());
        let notice = notice(Mood::Tip, row![body(words).width(Length::Fill), action].width(Length::Fill));
        row![notice.width(Length::Fill)].padding(Gap::Tight, Gap::Normal).width(Length::Fill).into()
    }
}

fn next_number(class: &Class, team: TeamId) -> Option<Number> {
    Some((class.studies.len(), class.open_study()?.next_game(team)?))
}

fn progress(study: &Study, game: usize) -> String {
    if study.phase_of(game) == ADVISED_PHASE {
        say!("study-with", number = game + 1, all = study.length())
    } else {
        say!("study-without", number = game + 1, all = study.length())
    }
}

/// Takes the game from `known` to `shown`, unless another of the team's pages has moved first.
fn add_moves(class: &mut Class, team: TeamId, known: &SetGame, shown: &SetGame, time: u32) -> Result<(), Refusal> {
    class.team(team)?;
    let is_under_way = next_number(class, team) == Some(known.number);
    let Some(study) = class.studies.last_mut().filter(|_| is_under_way) else { return Ok(()) };
    let rules = &known.game.rules;
    let (stored, times) = study.progress_in(team, known.number.1);
    if rules.read_moves(stored).unwrap_or_default() != known.moves || !shown.moves.starts_with(&known.moves) {
        return Ok(());
    }
    let person = known.person;
    let mut milliseconds = times.to_vec();
    if rules.position(&known.moves).mover == person {
        milliseconds.push(time);
    }
    let moves = rules.names(&shown.moves).join(" ");
    let position = rules.position(&shown.moves);
    let Some(outcome) = position.outcome else {
        study.keep_unfinished(team, moves, milliseconds);
        return Ok(());
    };
    let score = position.payoffs.map(|points| [points[person.index()], points[person.other().index()]]);
    let started = person == Seat::First;
    Ok(study.record(team, StudyGame { started, result: outcome.place_for(person), score, moves, milliseconds })?)
}
