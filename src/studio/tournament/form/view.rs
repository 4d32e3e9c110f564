//! How the settings and the list of players look.

use iced::widget::tooltip::Position;
use iced::widget::{column, container, responsive, row};
use iced::{Center, Element, Fill};

use super::{Field, Form, Message, Player};
use crate::arena::tournament::System;
use crate::arena::workshop::Group;
use crate::base::limits;
use crate::base::text::{say, text};
use crate::studio::tournament::Message as Outer;
use crate::studio::tournament::rules::title_of;
use crate::window::look::{GAP, TIGHT, WIDE};
use crate::window::old::{
    Icon, Mood, Press, Tone, body, button, choices, complaint, field, filler, labelled, list_item, notice, quiet,
    scrolling, shaded, shortened, strong, with_hint,
};

impl Form {
    pub fn settings_view(&self) -> Element<'_, Outer> {
        let system = self.setup.system;
        let name = field(&system.title().to_string(), &self.setup.name, false, |name| Outer::Form(Message::Name(name)));
        let systems = choices(
            System::ALL.map(|other| (other.title().to_string(), other == system, Outer::Form(Message::System(other)))),
        );
        let input = |name: String, hint: String, which: Field| {
            let input = field("", &self.typed[which as usize], self.number(which).is_err(), move |typed| {
                Outer::Form(Message::Type(which, typed))
            });
            with_hint(labelled(name, input).width(Fill), hint, Position::Bottom)
        };
        let numbers = row![
            input(say!("field-games"), say!("field-games-about"), Field::Games),
            input(say!("field-opening"), say!("field-opening-about"), Field::Opening),
            input(say!("field-seed"), say!("field-seed-about"), Field::Seed),
        ];
        let rules =
            row![body(self.rules_in_words()).width(Fill), button(say!("change"), Outer::EditRules).padding([3, 9])];
        let settings = column![
            labelled(say!("name"), name),
            column![systems, quiet(self.setup.rules_in_words().to_string())].spacing(GAP),
            numbers.spacing(GAP),
            labelled(say!("house-rules"), rules.spacing(GAP)),
        ];
        let count = self.ticked().filter(|player| player.refusal.is_none()).count();
        let state = match self.settings() {
            Err(cause) => complaint(cause.to_string()),
            Ok(_) if count < 2 => quiet(say!("tick-two")),
            Ok(setup) => {
                quiet(say!("plan", players = count, games = text!("count-games", count = setup.planned_games(count))))
            }
        };
        let run = |label: iced::widget::Text<'static>, as_show| {
            Press::new(
                label.width(Fill).center(),
                (count >= 2 && self.settings().is_ok()).then_some(Outer::Run { as_show }),
            )
            .width(Fill)
        };
        let show = with_hint(run(body(say!("run-as-show")), true), say!("run-as-show-about"), Position::Top);
        column![scrolling(settings.spacing(WIDE)).height(Fill), state, run(strong(say!("run")), false).primary(), show]
            .spacing(GAP)
            .into()
    }

    fn rules_in_words(&self) -> String {
        let rules = self.folder_rules.clone().and(&self.setup.rules);
        let forbid = (!rules.forbid.is_empty()).then(|| {
            say!("rules-forbid", names = rules.forbid.iter().map(|name| title_of(name)).collect::<Vec<_>>().join(", "))
        });
        let steps = (rules.max_steps < limits::STEPS).then(|| say!("rules-steps", steps = rules.max_steps));
        let all: Vec<String> = forbid.into_iter().chain(steps).collect();
        if all.is_empty() { say!("rules-none") } else { all.join(" ") }
    }

    pub fn players_view(&self) -> Element<'_, Outer> {
        responsive(|room| self.list(room.width > 560.0)).into()
    }

    fn list(&self, is_wide: bool) -> Element<'_, Outer> {
        let numbered: Vec<(usize, &Player)> = self.players.iter().enumerate().collect();
        let trouble = self.trouble.as_ref().map(|error| notice(Mood::Bad, body(error.to_string())).width(Fill));
        let waiting = self
            .empty_folders
            .first()
            .map(|folder| notice(Mood::Tip, body(say!("folder-still-empty", folder = folder.file_name()))).width(Fill));
        let mut list = column![trouble, waiting];
        for members in numbered.chunk_by(|a, b| a.1.listed.group == b.1.listed.group) {
            let (group, has_all) = (
                members[0].1.listed.group,
                members.iter().all(|(_, player)| self.is_ticked(player) || player.refusal.is_some()),
            );
            let all = button(
                if has_all { say!("tick-none") } else { say!("tick-all") },
                Outer::Form(Message::TickAll(group, !has_all)),
            );
            let title = match &self.source {
                Some(path) if group == Group::Listed => {
                    say!("listed-in", file = path.file_name())
                }
                _ => group.title().to_string(),
            };
            let head = row![quiet(title), filler(), all.tone(Tone::Quiet).padding([1, 8])].align_y(Center);
            list = list.push(container(head).padding([TIGHT, 0.0]));
            list = list.extend(members.iter().map(|&(index, player)| self.player_view(index, player, is_wide)));
        }
        scrolling(list.spacing(1)).height(Fill).into()
    }

    fn player_view(&self, index: usize, player: &Player, is_wide: bool) -> Element<'_, Outer> {
        let is_ticked = self.is_ticked(player);
        let tick = if is_ticked { Icon::Ticked } else { Icon::Unticked }.view();
        let warning = |words: &str| shaded(quiet(shortened(words, 1400.0)), Mood::Warning.shade());
        let (sign, about) = match (&player.refusal, &player.near_copy) {
            (Some(reason), _) if player.listed.candidate.is_skipped => {
                (Mood::Tip.sign(), quiet(shortened(&say!("skipped-here", reason = reason), 1400.0)))
            }
            (Some(cause), _) => (Mood::Warning.sign(), warning(cause)),
            (None, Some(likeness)) => (tick, warning(likeness)),
            (None, None) => (tick, quiet(shortened(&player.listed.about, 900.0))),
        };
        let name = body(shortened(&player.listed.title, 240.0));
        let line =
            if is_wide { row![sign, name.width(244), about.width(Fill)] } else { row![sign, column![name, about]] };
        let line = line.spacing(GAP).align_y(Center);
        if player.refusal.is_some() {
            return container(line).padding([4, 8]).into();
        }
        list_item(line, is_ticked, Outer::Form(Message::Tick(index, !is_ticked))).padding([4, 8]).into()
    }
}
