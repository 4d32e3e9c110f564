//! The dialog in which a trainer sets the market.

use super::section;
use super::view::{
    Align, Dialog, Gap, Group, Length, Mood, Side, View, button, choices, column, field, labelled, notice, quiet, row,
    scrolling, small, strong,
};
use crate::arena::report::business::{payoffs, yardsticks};
use crate::arena::report::sections::Section;
use crate::base::number;
use crate::base::text::{Language, Text, say};
use crate::games::catalog::{AnyGame, Dial, Scenario};

/// Of the trainer's own scenarios from earlier on, so many are offered.
const MOST_OWN: usize = 3;
const FIELDS_IN_A_ROW: usize = 5;

#[derive(Clone, Debug)]
pub enum Message {
    Change(Change),
    /// For everyone who works in the folder, or only here and now.
    Apply {
        is_for_folder: bool,
    },
    Close,
}

#[derive(Clone, Debug)]
pub enum Change {
    Take(Scenario),
    Type(Dial, String),
    ShowPayoffs(bool),
}

pub struct ScenarioForm {
    game: AnyGame,
    /// The bundled ones, and then the trainer's own.
    offered: Vec<Scenario>,
    typed: Vec<(Dial, String)>,
    /// While they are shown in place of the fields.
    payoffs: Option<Section>,
}

/// The scenario as typed, or the dial that is wrong, and why.
type Reading = Result<Scenario, (Dial, Text)>;

impl ScenarioForm {
    /// `None` if the game has no scenarios. `used` are the games that the studio has been in, the latest last.
    pub fn new(game: &AnyGame, used: &[AnyGame]) -> Option<Self> {
        let now = &game.market()?.scenario;
        let mut offered: Vec<Scenario> =
            Scenario::bundled(now.trade).iter().map(|(_, bundled)| bundled.clone()).collect();
        let used = used.iter().rev().filter_map(|game| Some(&game.market()?.scenario));
        let own: Vec<Scenario> =
            used.filter(|used| used.trade == now.trade && !offered.contains(used)).take(MOST_OWN).cloned().collect();
        offered.extend(own);
        let mut form = Self { game: game.clone(), offered, typed: Vec::new(), payoffs: None };
        form.change(Change::Take(now.clone()));
        Some(form)
    }

    pub fn change(&mut self, change: Change) {
        let mut shows_payoffs = self.payoffs.is_some();
        match change {
            Change::ShowPayoffs(is_shown) => shows_payoffs = is_shown,
            Change::Take(scenario) => {
                let shown = |dial: Dial, value| {
                    dial.word_for(value).map_or_else(|| number::show_in_field(value), str::to_owned)
                };
                let typed = |dial| (dial, scenario.get(dial).map(|value| shown(dial, value)).unwrap_or_default());
                self.typed = scenario.trade.dials().map(typed).collect();
            }
            Change::Type(dial, text) => {
                if let Some((_, typed)) = self.typed.iter_mut().find(|(own, _)| *own == dial) {
                    *typed = text;
                }
            }
        }
        self.payoffs = match self.read() {
            Ok(scenario) if shows_payoffs => {
                Some(Section { title: say!("scenario-payoffs"), parts: payoffs(&scenario) })
            }
            _ => None,
        };
    }

    fn read(&self) -> Reading {
        let mut scenario = self.offered[0].clone();
        for (dial, typed) in &self.typed {
            let value = dial.read(typed, |typed| number::parse_field(typed, Language::current()));
            scenario = scenario.with(*dial, value.map_err(|cause| (*dial, cause))?);
        }
        scenario.check()?;
        Ok(scenario)
    }

    /// The game in the scenario as typed, if that is sound.
    pub fn game(&self) -> Option<AnyGame> {
        self.read().ok().map(|scenario| self.game.under(scenario))
    }

    /// A team cannot set the market for the whole folder.
    pub fn dialog(&self, is_for_team: bool) -> Dialog<'_, Message> {
        let reading = self.read();
        let if_sound = |message| reading.is_ok().then_some(message);
        let (middle, other_view) = match &self.payoffs {
            Some(payoffs) => (section::view(payoffs, None), say!("scenario-settings")),
            None => (scrolling(self.fields(&reading)).height(Length::Fill).into(), say!("scenario-payoffs")),
        };
        let show_other = Message::Change(Change::ShowPayoffs(self.payoffs.is_none()));
        let mut dialog =
            Dialog::new(say!("scenario"), column![self.offers(&reading), middle, verdict(&reading)], Message::Close)
                .width(900.0)
                .max_height(if self.typed.len() > 2 * FIELDS_IN_A_ROW { 640.0 } else { 430.0 })
                .button(button(other_view, if_sound(show_other)))
                .button(button(say!("cancel"), Message::Close));
        if !is_for_team {
            let for_folder = button(say!("scenario-for-folder"), if_sound(Message::Apply { is_for_folder: true }));
            dialog = dialog.button(for_folder.hint(say!("scenario-for-folder-about")));
        }
        dialog.button(button(say!("rules-apply"), if_sound(Message::Apply { is_for_folder: false })).primary())
    }

    fn offers(&self, reading: &Reading) -> Group<'_, Message> {
        let mut options = Vec::new();
        let mut own_so_far = 0;
        for offered in &self.offered {
            let mut title = offered.title().to_string();
            if offered.is_own() {
                own_so_far += 1;
                if own_so_far > 1 {
                    title = format!("{title} {own_so_far}");
                }
            }
            options.push((title, reading.as_ref() == Ok(offered), Message::Change(Change::Take(offered.clone()))));
        }
        let about = match reading {
            Ok(scenario) if !scenario.is_own() => scenario.about().to_string(),
            // The line keeps its room, so that the fields stay where they are.
            _ => " ".to_owned(),
        };
        column![choices(options), quiet(about)].gap(Gap::Tight)
    }

    fn fields(&self, reading: &Reading) -> Group<'_, Message> {
        let mut groups = column![];
        for (title, dials) in self.offered[0].trade.dial_groups() {
            let title = column![strong(Text::new(*title))].width(104.0).padding(Gap::Tight, Gap::Zero);
            let mut fields = row![].align_y(Align::End);
            for (dial, typed) in self.typed.iter().filter(|(dial, _)| dials.contains(dial)) {
                let input = field(dial.title(), typed, |text| Message::Change(Change::Type(*dial, text)))
                    .placeholder(dial.when_off())
                    .wrong(reading.as_ref().is_err_and(|(wrong, _)| wrong == dial))
                    .on_submit(reading.is_ok().then_some(Message::Apply { is_for_folder: false }));
                fields = fields.push(View::from(labelled(dial.title(), input)).hint(dial.help(), Side::Above));
            }
            fields = fields.extend((dials.len()..FIELDS_IN_A_ROW).map(|_| View::Spacer));
            groups = groups.push(row![title, fields.turning()].gap(Gap::Zero).align_y(Align::End).turning());
        }
        groups
    }
}

fn verdict<'a>(reading: &Reading) -> Group<'a, Message> {
    let shown = match reading {
        Ok(scenario) => {
            let lines = yardsticks(scenario).into_iter().chain(scenario.caveat()).map(small);
            notice(Mood::Tip, Group::column(lines).gap(Gap::Zero))
        }
        Err((dial, cause)) => notice(Mood::Bad, small(format!("{}: {cause}", dial.title()))),
    };
    shown.width(Length::Fill)
}
