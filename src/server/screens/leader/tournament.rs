//! The settings of the class's tournament, and what only the leader is told about it.

use super::message::{Message, TournamentChange};
use crate::arena::tournament::{self, Results, Setup, System};
use crate::base::chance::Seed;
use crate::base::number;
use crate::base::text::{Text, say, text};
use crate::server::class::Class;
use crate::server::commands::Command;
use crate::server::limits;
use crate::server::snapshot::Snapshot;
use crate::studio::view::{
    Align, Gap, Group, Length, Mood, Side, View, body, button, choices, column, complaint, field, flow, heading,
    notice, quiet, row, scrolling, small,
};

pub const FORM_WIDTH: f32 = 300.0;

/// Its numbers are as typed.
pub struct TournamentForm {
    system: System,
    games: String,
    opening: String,
    /// Once the leader has asked for a new draw.
    seed: Option<Seed>,
}

impl TournamentForm {
    pub fn new(usual: &Setup) -> Self {
        Self { system: usual.system, games: usual.games.to_string(), opening: usual.opening.to_string(), seed: None }
    }

    pub fn change(&mut self, change: TournamentChange) {
        match change {
            TournamentChange::System(system) => {
                if self.games == self.system.usual_games().to_string() {
                    self.games = system.usual_games().to_string();
                }
                self.system = system;
            }
            TournamentChange::Games(typed) => self.games = typed,
            TournamentChange::Opening(typed) => self.opening = typed,
        }
    }

    /// Takes a seed that pairs the last knockout's entrants differently.
    pub fn draw_anew(&mut self, snapshot: &Snapshot) {
        if let Some(last) = last_knockout(snapshot) {
            self.seed = Some(tournament::seed_for_another_draw(last.lineup.entrants.len(), last.setup.seed));
        }
    }

    fn games(&self, usual: &Setup) -> Result<u64, Text> {
        number::parse_whole(&self.games, 1, limits::GAMES_EACH).and_then(|games| usual.check_games(games))
    }

    pub fn settings(&self, usual: &Setup) -> Result<Setup, Text> {
        let named = |field: Text| move |cause| text!("in-field", field = field, cause = cause);
        let [games_field, _] = usual.games_field();
        Ok(Setup {
            // At tables the form offers no other.
            system: if usual.has_tables() { System::AllVsAll } else { self.system },
            games: self.games(usual).map_err(named(games_field))?,
            opening: usual.read_opening(&self.opening).map_err(named(text!("field-opening")))?,
            seed: self.seed.unwrap_or(usual.seed),
            ..usual.clone()
        })
    }

    pub fn view(&self, snapshot: &Snapshot) -> Group<'_, Message> {
        let usual = &snapshot.setup;
        let systems = System::ALL.map(|system| {
            (system.title().to_string(), system == self.system, Message::Tournament(TournamentChange::System(system)))
        });
        let [games, about_games] = usual.games_field().map(|words| words.to_string());
        let games = field(games, &self.games, |typed| Message::Tournament(TournamentChange::Games(typed)))
            .wrong(self.games(usual).is_err());
        let opening =
            field(say!("field-opening"), &self.opening, |typed| Message::Tournament(TournamentChange::Opening(typed)))
                .wrong(usual.read_opening(&self.opening).is_err());
        let numbers = row![
            View::from(games.labelled().width(Length::Fill)).hint(about_games, Side::Below),
            View::from(opening.labelled().width(Length::Fill)).hint(say!("field-opening-about"), Side::Below),
        ];
        let settings = self.settings(usual);
        let rules = Setup { system: self.system, ..Setup::clone(usual) }.rules_in_words();
        let buttons = if snapshot.running.is_some() {
            flow![button(say!("stop-tournament"), Message::Do(Command::StopTournament))]
        } else {
            let if_sound = |message| settings.is_ok().then_some(message);
            let has_draw = !usual.has_tables() && self.system == System::Knockout && last_knockout(snapshot).is_some();
            flow![
                button(say!("run-as-show"), if_sound(Message::StartAsShow)).primary(),
                button(say!("run"), if_sound(Message::StartTournament)),
                has_draw.then(|| button(say!("leader-new-draw"), if_sound(Message::NewDraw))),
            ]
        };
        let [_, entries] = snapshot.class.head_count();
        let is_short = usual.has_tables() && entries < usual.seats();
        let filling = if entries == 0 && usual.ranks_by_profit() {
            Some(quiet(say!("tables-server-rehearses")))
        } else {
            is_short.then(|| quiet(say!("tables-server-fills-up", firms = usual.seats())))
        };
        let form = column![
            column![(!usual.has_tables()).then(|| choices(systems)), quiet(rules), filling],
            numbers.align_y(Align::Start),
            settings.err().map(complaint),
            buttons,
            View::Divider,
            hand_ins(&snapshot.class),
        ];
        column![scrolling(form.gap(Gap::Wide)).height(Length::Fill)]
    }
}

fn last_knockout(snapshot: &Snapshot) -> Option<&Results> {
    let results: &Results = &snapshot.shown_tournament()?.results;
    (results.setup.system == System::Knockout).then_some(results)
}

/// Each button says what it will do, so that a second tap cannot take the first back.
fn hand_ins<'a>(class: &Class) -> Group<'a, Message> {
    let [teams, entries] = class.head_count();
    let close = if class.is_closed { say!("open-hand-ins") } else { say!("close-hand-ins") };
    let reveal = if class.is_revealed { say!("hide-graphs") } else { say!("reveal-graphs") };
    column![
        heading(say!("head-count", teams = teams, entries = entries)),
        body(say!("class-state", closed = u32::from(class.is_closed), revealed = u32::from(class.is_revealed))),
        flow![
            button(close, Message::Do(Command::CloseHandIns(!class.is_closed))),
            button(reveal, Message::Do(Command::RevealGraphs(!class.is_revealed))),
        ],
    ]
}

/// What the table does not say, and the room need not see.
pub fn notes<'a>(snapshot: &Snapshot) -> View<'a, Message> {
    let mut notes = Vec::from_iter(snapshot.tournament_error.clone().map(|error| (Mood::Warning, error)));
    if snapshot.running.is_none()
        && let Some(tournament) = snapshot.shown_tournament()
    {
        notes.extend(tournament.results.lineup.likenesses.iter().map(|note| (Mood::Tip, note.to_string())));
    }
    if notes.is_empty() {
        return View::Nothing;
    }
    let notes = notes.into_iter().map(|(mood, note)| notice(mood, small(note)).width(Length::Fill));
    scrolling(Group::column(notes).gap(Gap::Tight)).max_height(150.0).into()
}
