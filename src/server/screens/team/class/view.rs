//! The Class screen, and what the class adds to the studio's frame.

use super::message::{Message, Tab};
use super::screen::ClassScreen;
use super::{entry, hand_in};
use crate::base::text::say;
use crate::server::class::Team;
use crate::studio::shell::Studio;
use crate::studio::view::{
    Align, Button, ButtonSize, Gap, Group, Icon, Length, Mood, Tint, TypeSize, View, announcement, body, button, card,
    column, face, flow, heading, icon_and_label, notice, quiet, row, scrolling, small, strong, tabs, title,
};
use crate::studio::{face_picker, scenario};

/// With less, the team's cards are one below another.
const ROOM_FOR_TWO: f32 = 900.0;
const WIDEST: f32 = 1100.0;

impl ClassScreen {
    pub(super) fn own_team(&self) -> Option<&Team> {
        self.snapshot.class.team(self.team).ok()
    }

    fn has_faces(&self) -> bool {
        self.snapshot.setup.game.market().is_none()
    }

    pub fn view(&self, studio: &Studio) -> View<'_, Message> {
        let Some(team) = self.own_team() else { return body(say!("no-such-team")).into() };
        let mut names = vec![(say!("our-team"), Tab::Team), (say!("class-results"), Tab::Results)];
        if self.snapshot.class.is_revealed {
            names.push((say!("all-graphs"), Tab::Graphs));
        }
        let names = tabs(names.into_iter().map(|(name, tab)| (name, tab == self.tab, Message::Tab(tab))));
        let content = match self.tab {
            Tab::Team => scrolling(self.team_cards(team, studio)).height(Length::Fill).into(),
            Tab::Results => self.results.view().map(Message::Results),
            Tab::Graphs => scrolling(self.graphs()).height(Length::Fill).into(),
        };
        let margin = if self.width < ROOM_FOR_TWO { Gap::Normal } else { Gap::Vast };
        let content = column![content].width(Length::Fill).height(Length::Fill).padding(Gap::Normal, margin);
        column![row![names].bar(), View::Divider, content].gap(Gap::Zero).into()
    }

    fn team_cards(&self, team: &Team, studio: &Studio) -> Group<'_, Message> {
        let entry = section(self.entry(team, studio));
        let devices = section(devices(team, self.has_faces()));
        let versions = (!team.versions.is_empty()).then(|| {
            let id = team.id;
            let list = self
                .versions
                .view(|number| Message::Download(id, number), |number| Some(Message::OpenCopy(id, number)));
            section(column![heading(say!("tool-versions")), list])
        });
        let cards = if self.width < ROOM_FOR_TWO {
            column![entry, versions, devices]
        } else if versions.is_none() {
            row![entry, devices].align_y(Align::Start)
        } else {
            row![column![entry, devices].gap(Gap::Wide).width(Length::Fill), versions].align_y(Align::Start)
        };
        let record = self.results.own_summary().map(|summary| section(column![summary.map(Message::ToResults)]));
        let story = self.snapshot.setup.game.market().map(|market| section(scenario::story(&market.scenario)));
        let cards = column![story, cards.gap(Gap::Wide).width(Length::Fill), record];
        column![cards.gap(Gap::Wide).width(Length::Fill).max_width(WIDEST)].width(Length::Fill).align_x(Align::Centre)
    }

    fn entry(&self, team: &Team, studio: &Studio) -> Group<'_, Message> {
        let name = studio.open_strategy().document.name.clone();
        let comparison = if self.is_handed_in(studio) {
            row![Mood::Good, body(say!("open-is-entry", name = name)).width(Length::Fill)]
        } else if team.entry.is_some() {
            row![Mood::Tip, body(say!("open-is-not-entry", name = name)).width(Length::Fill)]
        } else {
            row![body(say!("open-can-be-entry", name = name)).width(Length::Fill)]
        };
        let is_closed = self.snapshot.class.is_closed;
        let game = &self.snapshot.setup.game;
        let which_game: View<'_, Message> = match studio.other_game_warning(game) {
            Some(warning) => notice(Mood::Warning, body(warning)).width(Length::Fill).into(),
            None => body(say!("class-plays", game = game.title())).into(),
        };
        let show_graph = team.strategy().map(|_| button(say!("show-graph"), Message::ShowGraph(team.id)));
        column![
            column![title(entry::headline(team)), self.versions.latest_name().map(strong)].gap(Gap::Hair),
            which_game,
            entry::flaw(&self.snapshot, team),
            is_closed.then(|| notice(Mood::Warning, body(say!("hand-ins-are-closed"))).width(Length::Fill)),
            comparison,
            flow![(!is_closed).then(|| self.hand_in_with(studio)), show_graph].gap(Gap::Normal),
        ]
    }

    /// Whether the open strategy plays as the entry does.
    fn is_handed_in(&self, studio: &Studio) -> bool {
        let entry = self.own_team().filter(|team| team.takes_part()).and_then(Team::strategy);
        entry.zip(studio.runnable_strategy()).is_some_and(|(entry, open)| entry.fingerprint() == open.fingerprint())
    }

    /// It is never disabled, so that it keeps the focus.
    fn hand_in_with(&self, studio: &Studio) -> Button<'_, Message> {
        let message = Message::HandIn(hand_in::Message::Begin);
        if self.hand_in.is_under_way {
            button(say!("handing-in"), message)
        } else if self.is_handed_in(studio) {
            icon_and_label(Icon::Check, say!("is-handed-in"), message)
        } else if studio.is_in_lesson() {
            // There, the next step is to test the strategy.
            button(say!("hand-in-now"), message)
        } else {
            button(say!("hand-in-now"), message).primary()
        }
    }

    /// For Build's toolbar.
    pub fn hand_in_button(&self, studio: &Studio) -> View<'_, Message> {
        self.hand_in_with(studio).size(ButtonSize::Menu).into()
    }

    fn graphs(&self) -> Group<'_, Message> {
        let teams = self.snapshot.class.teams.iter().filter(|team| team.strategy().is_some());
        let buttons = teams.map(|team| {
            let content = row![self.has_faces().then(|| face(team.face(), 32.0)), body(&team.name)];
            Button::new(content, Message::ShowGraph(team.id)).named(say!("graph-of", name = &team.name))
        });
        column![body(say!("all-graphs-about")), Group::flow(buttons).gap(Gap::Normal)].width(Length::Fill)
    }

    /// Below the top bar of every screen. News comes last, so that it moves nothing under a finger.
    pub fn strip(&self) -> View<'_, Message> {
        let Some(team) = self.own_team() else { return View::Nothing };
        let news = if self.snapshot.running.is_some() {
            Some(say!("class-tournament-running"))
        } else {
            (self.has_news && !self.snapshot.has_secret_results()).then(|| say!("class-tournament-over"))
        };
        let choose = (self.has_faces() && team.chosen_face.is_none())
            .then(|| button(say!("face-choose-teams"), Message::ChooseFace).small());
        let line = flow![
            self.has_faces().then(|| face(team.face(), 24.0)),
            strong(&team.name).size(TypeSize::Small),
            choose,
            quiet(say!("leader-sees-work")),
            news.as_ref().map(|news| small(news).tint(Tint::Accent)),
            news.map(announcement),
        ];
        let line = line.gap(Gap::Snug).align_y(Align::Centre).width(Length::Fill).padding(Gap::Hair, Gap::Wide);
        column![line, View::Divider].gap(Gap::Zero).into()
    }
}

fn section(content: Group<'_, Message>) -> Group<'_, Message> {
    card(content.gap(Gap::Wide).width(Length::Fill)).width(Length::Fill).padding(Gap::Wide, Gap::Wide)
}

fn devices<'a>(team: &Team, has_face: bool) -> Group<'a, Message> {
    let buttons =
        flow![button(say!("add-device"), Message::AddDevice), button(say!("leave-class"), Message::AskToSignOut)];
    let mascot =
        has_face.then(|| face_picker::opener(team.face(), team.chosen_face.is_some(), 56.0, Message::ChooseFace));
    column![heading(&team.name), mascot, body(say!("leader-sees-work-about")), buttons.gap(Gap::Normal)]
}
