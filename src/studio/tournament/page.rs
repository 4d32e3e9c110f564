//! Which of its pages the screen shows, and how each is laid out.

use iced::widget::text::Wrapping;
use iced::widget::{center, column, container, row};
use iced::{Center, Element, Fill, Right};

use super::{Message, Page, Tournament};
use crate::base::text::say;
use crate::window::look::{GAP, WIDE};
use crate::window::old::section;
use crate::window::old::{
    Dialog, Icon, Tone, button, heading, icon_and_label, panel, progress, quiet, rule_down, shortened, title,
};

impl Tournament {
    pub fn view(&self, _width: f32) -> Element<'_, Message> {
        if let Some((running, words)) = &self.running {
            let (done, total) = running.0.progress();
            let state = column![
                heading(words.to_string()),
                progress(running.share_done()),
                quiet(if total > 0 { say!("games-done", done = done, total = total) } else { String::new() }),
                button(say!("cancel"), Message::Cancel)
            ];
            return center(state.spacing(WIDE).align_x(Center).max_width(420)).into();
        }
        let back = icon_and_label(Icon::Back, say!("to-setup"), Message::ToSetup).tone(Tone::Quiet);
        let page = match (&self.page, &self.viewer) {
            (Page::Results, Some(viewer)) => {
                let results = &viewer.played.results;
                let head = row![
                    back,
                    column![title(shortened(&results.setup.name, 300.0)), quiet(results.summary().to_string())]
                        .width(Fill),
                    (results.is_business() && viewer.what_if.is_none())
                        .then(|| button(say!("what-if"), Message::WhatIf)),
                    button(say!("open-report"), Message::OpenReport),
                    if results.is_complete {
                        button(say!("start-show"), Message::StartShow)
                    } else {
                        button(
                            say!("play-the-rest"),
                            results.lineup.check_rules(&results.setup).ok().map(|()| Message::Resume),
                        )
                    }
                    .primary(),
                ];
                column![head.spacing(GAP).align_y(Center), viewer.view().map(Message::Viewer)]
            }
            (Page::Progress(_, progress), _) => {
                column![row![back, title(&progress.title)].spacing(GAP).align_y(Center), section::view(progress, None)]
            }
            _ => return self.setup_page(),
        };
        container(page.spacing(GAP)).padding([GAP, 20.0]).into()
    }

    fn setup_page(&self) -> Element<'_, Message> {
        let item = |label, message| button(label, message).tone(Tone::Quiet).padding([6, 9]);
        let files = row![
            item(say!("new"), Message::New),
            item(say!("open"), Message::Browse),
            item(say!("save"), Message::Save)
        ];
        let place = quiet(say!("working-in", folder = self.folder.to_string())).wrapping(Wrapping::WordOrGlyph);
        let results = self.viewer.as_ref().map(|_| button(say!("to-results"), Message::ToResults).padding([3, 9]));
        let for_leader = |label, message| (!self.is_teams()).then(|| button(label, message).padding([3, 9]));
        let buttons = row![
            results,
            for_leader(say!("new-workshop"), Message::NewWorkshop),
            for_leader(say!("class-server"), Message::Serve)
        ];
        let buttons = container(buttons.spacing(GAP).wrap().align_x(Right)).align_right(Fill);
        let players = column![
            row![heading(say!("who-plays")), buttons].spacing(GAP).align_y(Center),
            self.form.players_view(),
            quiet(say!("drop-hint"))
        ];
        row![
            panel(column![files.spacing(2), self.form.settings_view()].spacing(GAP), 330),
            rule_down(),
            container(players.spacing(GAP)).padding([10, 16]).width(Fill),
            rule_down(),
            panel(column![container(self.earlier.view()).height(Fill), place].spacing(GAP), 236)
        ]
        .into()
    }

    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        self.rules.as_ref().map(|rules| rules.dialog())
    }

    /// Show mode, which takes the whole window.
    pub fn stage(&self) -> Option<Element<'_, Message>> {
        self.stage.as_ref().map(|stage| stage.view().map(Message::Stage))
    }
}
