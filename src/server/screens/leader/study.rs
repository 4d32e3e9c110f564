//! The learning study: the form that begins one, and the latest one's findings.

use super::message::{Message, Question, StudyChange};
use crate::base::chart::{self, Bar};
use crate::base::number;
use crate::base::text::say;
use crate::games::catalog::{self, AnyGame};
use crate::server::class::{Study, StudyGame};
use crate::server::commands::Command;
use crate::server::snapshot::Snapshot;
use crate::server::study::{phase_title, seconds_per_move};
use crate::studio::view::{
    Align, Gap, Group, Length, Picture, Table, body, button, card, choices, column, field, heading, labelled, quiet,
    row, title,
};

const USUAL_GAMES: u64 = 4;
const USUAL_LEVEL: usize = 3;
const NO_FIGURE: &str = "–";

pub struct StudyForm {
    /// An engine's name. One that the game lacks counts as the usual level.
    opponent: String,
    /// The games in each phase, as typed.
    phases: [String; 3],
}

impl Default for StudyForm {
    fn default() -> Self {
        Self { opponent: String::new(), phases: [USUAL_GAMES; 3].map(|games| games.to_string()) }
    }
}

impl StudyForm {
    pub fn change(&mut self, change: StudyChange) {
        match change {
            StudyChange::Opponent(name) => self.opponent = name,
            StudyChange::Games(phase, typed) => self.phases[phase] = typed,
        }
    }

    pub fn view(&self, snapshot: &Snapshot) -> Group<'_, Message> {
        let game = &snapshot.setup.game;
        let controls = if snapshot.class.open_study().is_some() {
            let end = button(say!("leader-end-study"), Message::Open(Question::EndStudy));
            row![body(say!("leader-study-open")).width(Length::Fill), end]
        } else if let Err(why_no_coach) = game.coach() {
            column![body(why_no_coach)]
        } else {
            self.settings(game)
        };
        column![
            column![title(say!("study")), body(say!("study-about"))].gap(Gap::Tight),
            card(controls).padding(Gap::Wide, Gap::Wide).width(Length::Fill),
            snapshot.class.studies.last().map(findings),
        ]
    }

    fn settings(&self, game: &AnyGame) -> Group<'_, Message> {
        let levels: Vec<String> = game.levels().iter().map(|engine| engine.name()).collect();
        let usual = levels.get(USUAL_LEVEL - 1).or(levels.last());
        let opponent = levels.iter().find(|name| **name == self.opponent).or(usual).cloned().unwrap_or_default();
        let options = (1_u32..).zip(&levels).map(|(number, name)| {
            let choose = Message::Study(StudyChange::Opponent(name.clone()));
            (say!("study-level", number = number), *name == opponent, choose)
        });
        let options = choices(options);
        let fields = self.phases.iter().enumerate().map(|(phase, typed)| {
            let games = field(phase_title(phase), typed, move |typed| Message::Study(StudyChange::Games(phase, typed)));
            games.labelled().width(Length::Fill)
        });
        let begin = Message::Do(Command::BeginStudy { opponent, phases: self.phases.clone() });
        column![
            column![body(say!("leader-games-in-phases")), Group::row(fields).align_y(Align::End)].gap(Gap::Tight),
            labelled(say!("opponent"), options),
            button(say!("study-begin"), begin).primary(),
        ]
        .gap(Gap::Wide)
    }
}

fn findings<'a>(study: &Study) -> Group<'a, Message> {
    let finished = study.games.values().filter(|games| games.len() == study.length()).count();
    let phases: Vec<Phase> = (0..study.phases.len()).map(|phase| Phase::of(study, phase)).collect();
    let bars: Vec<Bar> = phases.iter().map(Phase::bar).collect();
    let chart = Picture::new(Length::Fill, chart::outcomes_height(bars.len()), move |surface| {
        chart::outcomes(&bars, surface.size, surface.palette).into()
    });
    let table = Table {
        head: vec![
            say!("leader-phase"),
            say!("field-games"),
            say!("column-won"),
            say!("study-score"),
            say!("study-seconds"),
        ],
        rows: phases.iter().map(Phase::row).collect(),
        faces: Vec::new(),
        word_columns: vec![0],
        marked_row: None,
    };
    let levels = catalog::game(&study.game).map(|game| game.levels()).unwrap_or_default();
    let opponent = levels.iter().find(|level| level.name() == study.opponent);
    let opponent = opponent.map_or_else(|| study.opponent.clone(), |level| level.title());
    let download = button(say!("study-download"), Message::DownloadStudies);
    let content = column![
        row![heading(say!("study-findings")).width(Length::Fill), download],
        quiet(say!("study-progress", begun = study.games.len(), finished = finished, opponent = opponent)),
        (finished > 0).then(|| column![chart.named(say!("study-findings")), table]),
    ];
    card(content).padding(Gap::Wide, Gap::Wide).width(Length::Fill)
}

struct Phase<'a> {
    title: String,
    games: Vec<&'a StudyGame>,
}

impl<'a> Phase<'a> {
    fn of(study: &'a Study, phase: usize) -> Self {
        let mut games = Vec::new();
        for (pseudonym, number, game) in study.all_games() {
            // Otherwise slow players would count before and not after, which would look like learning.
            let has_finished = study.games[pseudonym].len() == study.length();
            if has_finished && study.phase_of(number) == phase {
                games.push(game);
            }
        }
        Self { title: phase_title(phase).to_string(), games }
    }

    fn won_drawn_lost(&self) -> [u64; 3] {
        [0, 1, 2].map(|result| self.games.iter().filter(|game| game.result == result).count() as u64)
    }

    fn bar(&self) -> Bar {
        Bar { name: self.title.clone(), games: self.won_drawn_lost() }
    }

    fn row(&self) -> Vec<String> {
        let mut row = vec![self.title.clone(), self.games.len().to_string()];
        if self.games.is_empty() {
            row.extend([NO_FIGURE; 3].map(str::to_owned));
            return row;
        }
        let count = self.games.len() as f64;
        let [won, ..] = self.won_drawn_lost();
        let points: Option<f64> = self.games.iter().map(|game| game.score.map(|[own, _]| own)).sum();
        row.push(number::percent(won as f64 / count));
        row.push(points.map_or_else(|| NO_FIGURE.to_owned(), |points| number::tenths(points / count)));
        row.push(number::tenths(seconds_per_move(self.games.iter().copied())));
        row
    }
}
