//! Which of its subpages the screen shows, and how each is laid out.

use super::message::Message;
use super::results::Viewer;
use super::screen::{Busy, Subpage, Tournament, Venue};
use super::{collecting_view, form_view};
use crate::base::scene::Font;
use crate::base::text::say;
use crate::studio::desk::Desk;
use crate::studio::view::{
    Align, Button, ButtonSize, Dialog, Gap, Group, Icon, Length, TypeSize, View, button, centred, column, flow,
    heading, icon_and_label, quiet, row, shortened, split, title,
};
use crate::studio::{section, take_home};

const SETTINGS_WIDTH: f32 = 330.0;
const EARLIER_WIDTH: f32 = 236.0;
/// With less room between the panels, a player's description goes under its name.
const WIDE_LIST: f32 = 594.0;
/// With the button before it, and the margins.
const ROOM_FOR_NAME: f32 = 520.0;
/// A button's padding, and the gap to the next.
const AROUND_LABEL: f32 = 42.0;

impl Tournament {
    pub fn view(&self, width: f32) -> View<'_, Message> {
        if let Some(busy) = &self.busy {
            return busy_view(busy);
        }
        let subpage = match (&self.subpage, &self.viewer) {
            (Subpage::Results, Some(viewer)) => {
                column![
                    results_head(viewer, self.venue, !self.is_teams(), width),
                    viewer.view(width).map(Message::Viewer)
                ]
            }
            (Subpage::Desk, _) if let Some(desk) = &self.desk => {
                column![desk_head(desk), desk.view(width - 16.0).map(Message::Desk)]
            }
            (Subpage::Progress(_, progress), _) => {
                column![row![back_button(), title(&progress.title)], section::view(progress, None)]
            }
            _ => return self.setup_view(width),
        };
        subpage.padding(Gap::Normal, Gap::Vast).into()
    }

    fn setup_view(&self, width: f32) -> View<'_, Message> {
        let command = |label, message: Message| button(label, message).quiet().size(ButtonSize::Menu);
        let shows_files = self.venue == Venue::Computer;
        let commands = row![
            command(say!("new"), Message::New),
            shows_files.then(|| command(say!("open"), Message::Browse)),
            shows_files.then(|| command(say!("save"), Message::Save))
        ];
        let is_leaders = !self.is_teams();
        let buttons = flow![
            self.viewer.is_some().then(|| button(say!("to-results"), Message::ToResults).small()),
            self.has_desk().then(|| button(say!("desk"), Message::ShowDesk).small()),
            (self.venue == Venue::Site).then(|| button(say!("invite"), Message::InviteClass).small()),
            is_leaders.then(|| button(say!("collect"), Message::ShowHandIns).small()),
            (is_leaders && shows_files).then(|| button(say!("new-workshop"), Message::NewWorkshop).small()),
            (is_leaders && shows_files).then(|| button(say!("class-server"), Message::Serve).small())
        ];
        let is_wide = width - SETTINGS_WIDTH - EARLIER_WIDTH > WIDE_LIST;
        let head = row![heading(say!("who-plays")), buttons.gap(Gap::Normal).width(Length::Fill).align_x(Align::End)];
        let players = column![
            if is_leaders { head.turning() } else { head },
            form_view::players(&self.form, is_wide, shows_files).map(Message::Form),
            shows_files.then(|| quiet(say!("drop-hint")))
        ];
        let earlier = self.earlier.view(self.venue == Venue::Site).height(Length::Fill).map(Message::Earlier);
        let place = shows_files.then(|| quiet(say!("working-in", folder = self.folder.to_string())));
        split(players.padding(Gap::Normal, Gap::Wide).width(Length::Fill))
            .panel_before(
                say!("panel-settings"),
                column![commands.gap(Gap::Hair), form_view::settings(&self.form, self.hides_seed)],
                SETTINGS_WIDTH,
            )
            .panel_after(say!("panel-earlier"), column![earlier, place], EARLIER_WIDTH)
            .into()
    }

    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        let shows_files = self.venue == Venue::Computer;
        if let Some(rules) = &self.rules {
            return Some(rules.dialog(shows_files).map(Message::Rules));
        }
        if let Some(collecting) = &self.collecting {
            return Some(collecting_view::dialog(collecting, &self.form, !shows_files).map(Message::Collect));
        }
        if let Some(dialog) = self.shown_desk().and_then(Desk::dialog) {
            return Some(dialog.map(Message::Desk));
        }
        Some(self.question.as_ref()?.dialog())
    }

    /// Show mode, which takes the whole window.
    pub fn stage(&self) -> Option<View<'_, Message>> {
        Some(self.slideshow.as_ref()?.view().map(Message::Slideshow))
    }
}

fn busy_view(Busy { running, title }: &Busy) -> View<'_, Message> {
    let (done, total) = running.job.progress();
    let state = column![
        heading(title),
        View::Progress(running.share_done()),
        quiet(if total > 0 { say!("games-done", done = done, total = total) } else { String::new() }),
        button(say!("cancel"), Message::Cancel)
    ];
    centred(state.gap(Gap::Wide).align_x(Align::Centre).max_width(420.0)).padding(Gap::Wide, Gap::Wide).into()
}

fn back_button<'a>() -> Button<'a, Message> {
    icon_and_label(Icon::Back, say!("to-setup"), Message::ToSetup).quiet()
}

fn desk_head<'a>(desk: &Desk) -> Group<'a, Message> {
    let name = title(desk.head_count().unwrap_or_else(|| say!("desk"))).width(Length::Fill);
    row![back_button(), name, button(say!("collect"), Message::ShowHandIns)].turning()
}

/// Its buttons go into a line of their own where they would squeeze the name.
fn results_head(viewer: &Viewer, venue: Venue, is_leaders: bool, width: f32) -> Group<'_, Message> {
    let results = &viewer.played.results;
    let name = column![title(shortened(&results.setup.name, 300.0)), quiet(results.summary())];
    let offers_tables = venue == Venue::Site && viewer.played.folder.is_some();
    let main_action = if results.is_complete {
        button(say!("start-show"), Message::StartShow)
    } else {
        let can_resume = results.lineup.check_rules(&results.setup).is_ok();
        button(say!("play-the-rest"), can_resume.then_some(Message::Resume))
    };
    let buttons = [
        offers_tables.then(|| button(say!("tables"), Message::AskWhichTable)),
        Some(button(say!("open-report"), Message::OpenReport)),
        (is_leaders && take_home::is_on_offer(results)).then(|| button(say!("take-home"), Message::TakeHome)),
        Some(main_action.primary()),
    ];
    let font = Font::bold(TypeSize::Body.points());
    let taken: f32 = buttons.iter().flatten().map(|one| font.width(one.accessible_name()) + AROUND_LABEL).sum();
    let head = row![back_button(), name.gap(Gap::Zero).width(Length::Fill)];
    if width - taken > ROOM_FOR_NAME {
        head.extend(buttons)
    } else {
        column![head, Group::flow(buttons).gap(Gap::Normal).width(Length::Fill)]
    }
}
