//! The dialog in which a trainer sets the market.

use iced::widget::tooltip::Position;
use iced::widget::{Column, Row, column, container, row};
use iced::{Bottom, Element, Fill};

use super::look::{GAP, SMALL, TIGHT};
use super::section;
use super::widgets::{
    Dialog, Mood, body, button, choices, field, labelled, notice, quiet, scrolling, strong, with_hint,
};
use crate::arena::report::business::{payoffs, yardsticks};
use crate::arena::report::sections::Section;
use crate::base::number;
use crate::base::text::{Language, Text, say};
use crate::games::catalog::{AnyGame, Dial, Scenario};

#[derive(Clone, Debug)]
pub enum Message {
    Take(Scenario),
    Type(Dial, String),
    ShowPayoffs(bool),
}

pub struct ScenarioForm {
    game: AnyGame,
    /// The bundled ones, and the trainer's own from earlier on.
    offered: Vec<Scenario>,
    typed: Vec<(Dial, String)>,
    /// While they are shown in place of the fields.
    payoffs: Option<Section>,
}

impl ScenarioForm {
    /// `None` if the game has no scenarios. `used` are the games that the window has been in, the latest last.
    pub fn new(game: &AnyGame, used: &[AnyGame]) -> Option<Self> {
        const MOST_OWN: usize = 3;
        let now = game.scenario()?;
        let mut offered: Vec<Scenario> =
            Scenario::bundled(now.trade).iter().map(|(_, bundled)| bundled.clone()).collect();
        let used = used.iter().rev().filter_map(|game| game.scenario()).filter(|used| used.trade == now.trade);
        offered.extend(used.filter(|used| !offered.contains(used)).take(MOST_OWN).cloned().collect::<Vec<_>>());
        let mut form = Self { game: game.clone(), offered, typed: Vec::new(), payoffs: None };
        form.update(Message::Take(now.clone()));
        Some(form)
    }

    pub fn update(&mut self, message: Message) {
        let shows_payoffs = if let Message::ShowPayoffs(shown) = message { shown } else { self.payoffs.is_some() };
        match message {
            Message::ShowPayoffs(_) => {}
            Message::Take(scenario) => {
                let typed = |dial| (dial, scenario.get(dial).map(number::show_in_field).unwrap_or_default());
                self.typed = scenario.trade.dials().map(typed).collect();
            }
            Message::Type(dial, text) => {
                self.typed.iter_mut().filter(|(own, _)| *own == dial).for_each(|(_, typed)| typed.clone_from(&text))
            }
        }
        let shown = self.scenario().ok().filter(|_| shows_payoffs);
        self.payoffs = shown.map(|scenario| Section { title: String::new(), parts: payoffs(&scenario) });
    }

    fn scenario(&self) -> Result<Scenario, (Dial, Text)> {
        let mut scenario = self.offered[0].clone();
        for (dial, typed) in &self.typed {
            let value = dial.read(typed, |typed| number::parse_field(typed, Language::current()));
            scenario = scenario.with(*dial, value.map_err(|cause| (*dial, cause))?);
        }
        scenario.check().map(|()| scenario)
    }

    /// The game in the scenario as typed, if that is sound.
    pub fn game(&self) -> Option<AnyGame> {
        self.scenario().ok().map(|scenario| self.game.under(scenario))
    }

    /// `apply` is told whether the scenario is for the whole folder, which a team's never is.
    pub fn dialog<'a, M: Clone + 'a>(
        &'a self,
        wrap: fn(Message) -> M,
        apply: fn(bool) -> M,
        close: M,
        is_for_team: bool,
    ) -> Dialog<'a, M> {
        let scenario = self.scenario();
        let own = self.offered.iter().position(Scenario::is_own).unwrap_or(0);
        let offer = |(place, offered): (usize, &Scenario)| {
            let number = if offered.is_own() && place > own { format!(" {}", place - own + 1) } else { String::new() };
            (
                format!("{}{number}", offered.title()),
                scenario.as_ref() == Ok(offered),
                wrap(Message::Take(offered.clone())),
            )
        };
        let input = |(dial, typed): &'a (Dial, String)| {
            let is_wrong = scenario.as_ref().is_err_and(|(wrong, _)| wrong == dial);
            let input = field(&dial.when_off(), typed, is_wrong, move |text| wrap(Message::Type(*dial, text)));
            let input = input.on_submit_maybe(scenario.is_ok().then(|| apply(false)));
            container(with_hint(labelled(dial.title().to_string(), input), dial.help().to_string(), Position::Top))
                .width(Fill)
                .into()
        };
        let group = |(title, dials): &(&'static str, &[Dial])| {
            let inputs = self.typed.iter().filter(|(dial, _)| dials.contains(dial)).map(input);
            let spaces = (dials.len()..5).map(|_| container("").width(Fill).into());
            let title = container(strong(Text::new(*title).to_string())).width(104).padding([5, 0]);
            row![title, Row::with_children(inputs.chain(spaces)).spacing(GAP).align_y(Bottom)].align_y(Bottom).into()
        };
        let verdict: Element<'a, M> = match &scenario {
            Ok(scenario) => {
                let lines = yardsticks(scenario)
                    .into_iter()
                    .chain(scenario.caveat())
                    .map(|words| body(words.to_string()).size(SMALL).into());
                notice(Mood::Tip, Column::with_children(lines)).width(Fill).into()
            }
            Err((dial, cause)) => {
                notice(Mood::Bad, body(format!("{}: {cause}", dial.title())).size(SMALL)).width(Fill).into()
            }
        };
        let about = scenario
            .as_ref()
            .ok()
            .filter(|scenario| !scenario.is_own())
            .map_or_else(|| " ".to_owned(), |bundled| bundled.about().to_string());
        let groups = Column::with_children(self.offered[0].trade.dial_groups().iter().map(group)).spacing(GAP);
        let content = column![
            column![choices(self.offered.iter().enumerate().map(offer)), quiet(about)].spacing(TIGHT),
            self.payoffs
                .as_ref()
                .map_or_else(|| scrolling(groups).height(Fill).into(), |payoffs| section::view(payoffs, None)),
            verdict,
        ];
        let other_view = if self.payoffs.is_some() { say!("scenario-settings") } else { say!("scenario-payoffs") };
        let mut dialog = Dialog::new(say!("scenario"), content.spacing(GAP), close.clone())
            .width(900.0)
            .max_height(if self.typed.len() > 10 { 640.0 } else { 430.0 })
            .button(button(other_view, scenario.is_ok().then(|| wrap(Message::ShowPayoffs(self.payoffs.is_none())))))
            .button(button(say!("cancel"), close));
        if !is_for_team {
            dialog = dialog.button(with_hint(
                button(say!("scenario-for-folder"), scenario.is_ok().then(|| apply(true))),
                say!("scenario-for-folder-about"),
                Position::Top,
            ));
        }
        dialog.button(button(say!("rules-apply"), scenario.is_ok().then(|| apply(false))).primary())
    }
}
