//! What the class opens over a team's page.

use super::message::Message;
use super::screen::{ClassScreen, Shown};
use crate::base::text::say;
use crate::server::class::{Team, TeamId, User};
use crate::server::invitation::Invitation;
use crate::server::limits;
use crate::server::screens::versions::Versions;
use crate::server::screens::way_in;
use crate::studio::graph;
use crate::studio::view::{
    Dialog, Gap, Length, Mood, body, button, column, heading, notice, quiet, scrolling, shortened,
};

const GRAPH_DIALOG: f32 = 960.0;
/// What a dialog's margins take of its width.
const MARGINS: f32 = 90.0;

impl ClassScreen {
    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        if let Some(dialog) = self.hand_in.dialog() {
            return Some(dialog.map(Message::HandIn));
        }
        match self.shown.as_ref()? {
            Shown::Graph(team, versions) => self.graph_dialog(*team, versions),
            Shown::DeviceCode(code) => Some(self.code_dialog(self.own_team()?, code)),
            Shown::SignOutQuestion => Some(
                Dialog::new(say!("leave-class"), body(say!("leave-class-question")), Message::Close)
                    .button(button(say!("cancel"), Message::Close))
                    .button(button(say!("leave-class-now"), Message::SignOut).primary()),
            ),
        }
    }

    fn graph_dialog(&self, id: TeamId, versions: &Versions) -> Option<Dialog<'_, Message>> {
        let team = self.snapshot.class.readable(id, User::Team(self.team)).ok()?;
        let room = self.width.min(GRAPH_DIALOG) - MARGINS;
        let content = column![
            team.strategy().map(|strategy| graph::of_entry(&strategy.source, room)),
            heading(say!("tool-versions")),
            versions.view(|number| Message::Download(id, number), |number| Some(Message::OpenCopy(id, number))),
        ];
        let dialog =
            Dialog::new(shortened(&team.name, 0.7 * room), scrolling(content.width(Length::Fill)), Message::Close);
        let open = button(say!("open-copy"), Message::OpenCopy(id, team.versions.len()));
        Some(dialog.width(GRAPH_DIALOG).max_height(900.0).button(open.primary()))
    }

    fn code_dialog(&self, team: &Team, code: &str) -> Dialog<'_, Message> {
        let invitation = Invitation { code: code.to_owned(), ..self.state.invitation() };
        let warning = team.has_most_devices().then(|| say!("join-oldest-will-go", limit = limits::DEVICES));
        let content = column![
            way_in::view(&invitation),
            body(say!("return-code-about", name = &team.name, minutes = limits::RETURN_CODE_MINUTES)),
            quiet(say!("device-code-cancels")),
            warning.map(|words| notice(Mood::Warning, body(words))),
        ];
        Dialog::new(say!("add-device"), scrolling(content.gap(Gap::Wide)), Message::Close).width(520.0)
    }
}
