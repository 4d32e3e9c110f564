//! The frame of the leader's page: its tabs, and the notices that concern them all.

use super::message::{Message, Question, Tab};
use super::state::Leader;
use super::{cards, invitation, settings, tournament};
use crate::base::text::say;
use crate::server::commands::Command;
use crate::server::room::Shown;
use crate::studio::guides::Guide;
use crate::studio::tournament::slideshow;
use crate::studio::view::{
    Align, Button, Gap, Group, Icon, Length, Mood, Page, Tone, View, announcement, body, button, column, notice, row,
    scrolling, split, tabs, tool,
};

/// Longer lines are hard to read.
const WIDEST_FORM: f32 = 760.0;

impl Leader {
    pub fn view(&self) -> Page<'_, Message> {
        self.language.make_current();
        let screen = match self.tab {
            Tab::Room => cards::view(&self.state, &self.snapshot.class, &self.room, &self.thumbnails, self.width),
            Tab::Invitation => narrow(invitation::view(&self.state.invitation(), &self.snapshot)),
            Tab::Live => self.live.view(&self.snapshot, &self.room, self.width).map(Message::Live),
            Tab::Tournament if let Some(show) = self.show() => show.view().map(Message::Show),
            Tab::Tournament => {
                let results = column![tournament::notes(&self.snapshot), self.results.view().map(Message::Results)];
                let results = results.padding(Gap::Wide, Gap::Wide).width(Length::Fill).height(Length::Fill);
                split(results)
                    .panel_before(say!("leader-settings"), self.tournament.view(&self.snapshot), tournament::FORM_WIDTH)
                    .into()
            }
            Tab::Study => narrow(self.study.view(&self.snapshot)),
            Tab::Settings => narrow(settings::view(&self.state, &self.snapshot, self.typed_steps.as_deref())),
        };
        let screen = column![self.top_bar(), View::Divider, self.notices(), screen, self.latest_call()].gap(Gap::Zero);
        let toast = self.toast.as_ref().map(|(mood, lines)| {
            let close = tool(Icon::Close, say!("close"), Message::Expire(self.toasts_shown));
            notice(*mood, row![Group::column(lines.iter().map(body)).max_width(620.0), close]).into()
        });
        let dialog = self.shown_dialog().or_else(|| Some(self.live.dialog(&self.snapshot)?.map(Message::Live)));
        Page { screen: screen.into(), dialog, toast }
    }

    fn top_bar(&self) -> Group<'_, Message> {
        let has_live = self.snapshot.setup.game.market().is_some() || !self.snapshot.class.live_markets.all.is_empty();
        let offered = Tab::ALL.into_iter().filter(|tab| *tab != Tab::Live || has_live || self.tab == Tab::Live);
        let all = tabs(offered.map(|tab| (tab.title(), tab == self.tab, Message::Go(tab))));
        let pause = if self.room.is_paused {
            button(say!("leader-resume"), Message::Pause(false)).primary()
        } else {
            button(say!("leader-pause"), Message::Pause(true))
        };
        let asking = self.snapshot.class.teams.iter().filter(|team| self.room.asks_for_help(team.id)).count();
        let calls = (asking > 0 && self.tab != Tab::Room)
            .then(|| button(say!("leader-teams-ask", count = asking), Message::Go(Tab::Room)).tone(Tone::Chosen));
        let help = tool(Icon::Help, say!("help"), Message::Open(Question::Guide(Guide::Leaders)));
        row![all, View::Spacer, calls, pause, help].header().gap(Gap::Wide).padding(Gap::Snug, Gap::Wide)
    }

    fn notices(&self) -> Option<Group<'_, Message>> {
        let Self { snapshot, room, .. } = self;
        let mut notices = Vec::new();
        if room.is_paused {
            notices.push(line(Mood::Warning, say!("leader-paused"), None));
        }
        if let Some(shown) = room.on_projector
            && let Ok(team) = snapshot.class.team(shown.team())
        {
            let words = match shown {
                Shown::Graph(_) => say!("leader-graph-shown", name = &team.name),
                Shown::Game(_) => say!("leader-game-shown", name = &team.name),
            };
            notices.push(line(Mood::Tip, words, Some(button(say!("leader-take-off"), Message::PutOnProjector(None)))));
        }
        if self.show().is_some() && room.on_projector.is_none() && self.tab != Tab::Tournament {
            let end = button(say!("leader-take-off"), Message::Show(slideshow::Message::Leave));
            notices.push(line(Mood::Tip, say!("leader-show-shown"), Some(end)));
        }
        if snapshot.class.shows_live() && self.tab != Tab::Live {
            notices.push(line(
                Mood::Tip,
                say!("live-is-shown"),
                Some(button(say!("live-back"), Message::Go(Tab::Live))),
            ));
        }
        if snapshot.has_turned_away
            && !snapshot.class.admits_other_networks
            && matches!(self.tab, Tab::Room | Tab::Live)
        {
            let admit = button(say!("admit-other-networks"), Message::Do(Command::AdmitOtherNetworks(true)));
            notices.push(line(Mood::Warning, say!("other-network-refused"), Some(admit)));
        }
        notices.extend(snapshot.renaming_error.clone().map(|error| line(Mood::Warning, error, None)));
        let has_any = !notices.is_empty();
        has_any.then(|| Group::column(notices).gap(Gap::Tight).padding(Gap::Snug, Gap::Wide).width(Length::Fill))
    }

    /// For a screen reader, which would not notice a card moving.
    fn latest_call(&self) -> View<'_, Message> {
        let calls = self.snapshot.class.teams.iter().filter_map(|team| {
            let asked_at = self.room.teams.get(&team.id)?.asked_for_help_at?;
            Some((asked_at, &team.name))
        });
        announcement(calls.max().map(|(_, name)| say!("leader-team-asks", name = name)).unwrap_or_default()).into()
    }
}

fn line<'a>(mood: Mood, words: String, action: Option<Button<'a, Message>>) -> Group<'a, Message> {
    notice(mood, row![body(words).width(Length::Fill), action.map(Button::small)]).width(Length::Fill)
}

fn narrow(content: Group<'_, Message>) -> View<'_, Message> {
    let content = content.gap(Gap::Wide).width(Length::Fill).max_width(WIDEST_FORM).padding(Gap::Wide, Gap::Wide);
    scrolling(column![content].width(Length::Fill).align_x(Align::Centre)).height(Length::Fill).into()
}
